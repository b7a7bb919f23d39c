"""Understanding what a player brings: a folder, a zip, a theme or a cardset."""

from __future__ import annotations

import os
from contextlib import nullcontext, suppress
from dataclasses import replace
from pathlib import Path, PurePosixPath

from conquian_desktop.decks.art.drawing import is_svg
from conquian_desktop.decks.errors import DeckError
from conquian_desktop.decks.importing import svg
from conquian_desktop.decks.importing.bundles import (
    LoneFile,
    head_of,
    is_litter,
    open_bundle,
    read_file,
)
from conquian_desktop.decks.importing.found import Found
from conquian_desktop.decks.importing.limits import check_bytes
from conquian_desktop.decks.importing.names import recognise
from conquian_desktop.decks.importing.pictures import Picture, kept_picture
from conquian_desktop.decks.importing.sheets import SHEET_SUFFIXES, Sheet
from conquian_desktop.decks.importing.themes import (
    KDE_INDEX,
    PYSOL_CONFIG,
    kde_index,
    pysol_config,
    sheet_title,
)
from conquian_desktop.decks.library import BACK, FULL_PACK, PICTURE_SUFFIXES, own_decks_folder
from conquian_desktop.decks.manifest import (
    MANIFEST,
    Manifest,
    parse_manifest,
    stored_manifest,
    tidy_name,
)
from conquian_desktop.rules.cards import JOKER
from conquian_desktop.words import Phrase

_DESCRIPTIONS = (MANIFEST, KDE_INDEX, PYSOL_CONFIG)
_SEVERAL = Phrase("{file} holds several decks, such as {one} and {other}. Import one at a time.")
_FEW = 4  # with no more faces than this, the pictures may be previews beside a sheet
_MOST_SHEETS = 8  # tried in a folder that doesn't say which is its sheet


def looks_like_deck(path: Path) -> bool:
    """Whether to offer an import, rather than open it as a game record."""
    try:
        if not path.is_file():
            return path.is_dir()
        head = head_of(path)
    except OSError:
        return False
    if head.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"{"):
        return False
    return (
        head.startswith(b"PK\3\4")
        or path.suffix.lower() in (".zip", *PICTURE_SUFFIXES)
        or path.name.lower() in _DESCRIPTIONS
    )


def _has_suffix(name: str, suffixes: tuple[str, ...]) -> bool:
    return PurePosixPath(name).suffix.lower() in suffixes


class Source:
    """Raises `DeckError` unless a card is found. A picture is checked when it is asked for."""

    def __init__(self, path: Path) -> None:
        if path.name.lower() in _DESCRIPTIONS and looks_like_deck(path) and path.is_file():
            path = path.parent
        self._path = path
        self._label = Path(os.path.realpath(path)).name
        self._bundle = open_bundle(path)
        self._names = [name for name in self._bundle.names if not is_litter(name)]
        self._read: set[str] = set()  # descriptions and sheets
        self._unpacked: dict[str, int] = {}
        self.sheet: Sheet | None = None
        self.found = found = self._understand()
        in_use = {*self._read, *found.used.values(), *found.full_pack.values()}
        found.ignored = [name for name in self._bundle.names if name not in in_use]
        found.about = replace(found.about, name=found.about.name or tidy_name(self._bundle.title))

    def picture(self, name: str) -> Picture:
        if self.sheet:
            return self.sheet.picture(name)
        data = self._bundle.read(name)
        data = svg.unpacked(data, name)
        self._unpacked[name] = len(data)
        check_bytes(sum(self._unpacked.values()), self._label)
        return kept_picture(data, name)

    def _description(self, called: str) -> tuple[bytes, str] | None:
        spellings = (called, f"{called}.txt")  # Notepad adds that, and Windows hides it
        files = [name for name in self._names if PurePosixPath(name).name.lower() in spellings]
        top = [name for name in files if name.count("/") == min(n.count("/") for n in files)]
        if len({PurePosixPath(name).parent for name in top}) > 1:
            raise DeckError(_SEVERAL.fill(file=self._label, one=top[0], other=top[1]))
        self._read.update(top[:1])
        return (self._bundle.read(top[0]), top[0]) if top else None

    def _understand(self) -> Found:
        about, sheets = Manifest(), [n for n in self._names if _has_suffix(n, SHEET_SUFFIXES)]
        stated, cardset = "", None
        if manifest := self._description(MANIFEST):
            stored = self._path.parent == own_decks_folder()  # a copy is how it is mended
            about = stored_manifest(self._path)[0] if stored else parse_manifest(*manifest)
        elif index := self._description(KDE_INDEX) or self._index_beside():
            about, stated = kde_index(index[0])
        elif config := self._description(PYSOL_CONFIG):
            cardset = pysol_config(*config)
        found = self._in_files(cardset or about)
        if cardset:  # its other pictures are shadows and empty piles
            found = replace(found, spare=[], theme=True)
        faces = found.claims.keys() - {BACK, JOKER}
        if stated or len(faces) <= _FEW:
            named = [name for name in sheets if PurePosixPath(name).name == stated]
            # Beside a few cards, a faulty SVG that nothing points to is just another stray file.
            with suppress(DeckError) if faces and not stated else nullcontext():
                found = self._in_sheet(named or sheets[:_MOST_SHEETS], about) or found
        if not found.claims.keys() - {BACK}:
            raise DeckError(
                Phrase(
                    "No card was found in {file}. Pictures need names that tell their rank and "
                    "suit, such as AS.png, queen_of_hearts.jpg or 12_bastos.svg.",
                    file=self._label,
                )
            )
        unknown = Phrase("{file} has a setting called “{key}”, which means nothing here.")
        found.warnings += [unknown.fill(file=MANIFEST, key=key) for key in about.unknown_keys]
        return found

    def _index_beside(self) -> tuple[bytes, str] | None:
        """A KDE theme's sheet, chosen by itself, still has its name."""
        index = self._path.parent / KDE_INDEX
        if isinstance(self._bundle, LoneFile) and index.is_file():
            data = read_file(index, KDE_INDEX)
            if kde_index(data)[1] == self._path.name:
                return data, KDE_INDEX
        return None

    def _in_files(self, about: Manifest) -> Found:
        pictures = [name for name in self._names if _has_suffix(name, PICTURE_SUFFIXES)]
        extra = [name for name in pictures if PurePosixPath(name).parent.name == FULL_PACK]
        if len(extra) == len(pictures):
            extra = []
        plain = sorted(set(pictures) - set(extra))
        lone = isinstance(self._bundle, LoneFile)
        claims, suits = recognise(plain, "" if lone else self._bundle.title)
        claimed = {name for names in claims.values() for name in names}
        return Found(
            replace(about, suits=about.suits or suits),
            claims,
            full_pack={card: names[0] for card, names in recognise(extra).claims.items()},
            spare=[name for name in plain if name not in claimed],
        )

    def _in_sheet(self, names: list[str], about: Manifest) -> Found | None:
        sheets = {}
        for name in names:
            data = self._bundle.read(name)
            if not is_svg(data) and len(names) == 1 and name.lower().endswith(".svgz"):
                raise DeckError(svg.BROKEN.fill(file=name))
            if is_svg(data) and len((sheet := Sheet(data, name)).claims) > 1:
                sheets[name] = sheet
        if not sheets:
            return None
        name, *others = sheets
        if others:
            raise DeckError(_SEVERAL.fill(file=self._label, one=name, other=others[0]))
        self.sheet = sheet = sheets[name]
        self._read.add(name)
        title = about.name or sheet_title(PurePosixPath(name).stem)
        about = replace(about, name=title, suits=about.suits or "french")
        return Found(about, sheet.claims, warnings=sheet.warnings, theme=True)
