"""Understanding what a player brings: a folder, a zip, a theme, a cardset, a sheet or photos."""

import os
from contextlib import nullcontext, suppress
from dataclasses import replace
from functools import cache, cached_property, lru_cache
from pathlib import Path, PurePosixPath

from conquian_desktop.decks.art.drawing import RasterReader, is_svg
from conquian_desktop.decks.errors import DeckError
from conquian_desktop.decks.importing import by_looks, formats, svg
from conquian_desktop.decks.importing.bundles import (
    Location,
    LoneFile,
    head_of,
    is_litter,
    open_bundle,
    read_file,
)
from conquian_desktop.decks.importing.by_looks import Look
from conquian_desktop.decks.importing.card_photos import CardPhotos, offer_outlines
from conquian_desktop.decks.importing.cutting import CardsPicture
from conquian_desktop.decks.importing.found import Found, ImportChoices
from conquian_desktop.decks.importing.limits import check_bytes
from conquian_desktop.decks.importing.names import Word, recognise
from conquian_desktop.decks.importing.ordering import in_order
from conquian_desktop.decks.importing.picture_sets import picture_sets
from conquian_desktop.decks.importing.pictures import Picture
from conquian_desktop.decks.importing.scans import Cut
from conquian_desktop.decks.importing.sheets import SHEET_SUFFIXES, Sheet, names_suits
from conquian_desktop.decks.importing.themes import (
    KDE_INDEX,
    PYSOL_CONFIG,
    kde_index,
    pysol_config,
    sheet_title,
)
from conquian_desktop.decks.importing.unknown_words import unknown_words
from conquian_desktop.decks.importing.unnamed import Unnamed
from conquian_desktop.decks.importing.vocabulary import calls_itself_spanish
from conquian_desktop.decks.library import BACK, FULL_PACK, own_decks_folder
from conquian_desktop.decks.manifest import (
    MANIFEST,
    Manifest,
    parse_manifest,
    stored_manifest,
    tidy_name,
)
from conquian_desktop.rules.cards import JOKER, SUITS
from conquian_desktop.words import Phrase

NO_CARD = Phrase(
    "No card was found in {file}. Pictures need names that tell their rank and "
    "suit, such as AS.png, queen_of_hearts.jpg or 12_bastos.svg."
)

_DESCRIPTIONS = (MANIFEST, KDE_INDEX, PYSOL_CONFIG)
_SEVERAL = Phrase("{file} holds several decks, such as {one} and {other}. Import one at a time.")
_FEW = 4  # with no more faces than this, the pictures may be previews beside a sheet
_MOST_SHEETS = 8  # tried in a folder that doesn't say which is its sheet
_VECTOR = 10**9  # counts as this many pixels


def looks_like_deck(path: Location) -> bool:
    """Whether to offer an import, rather than open it as a game record."""
    if isinstance(path, tuple):
        return any(map(looks_like_deck, path))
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
        or path.suffix.lower() in (".zip", *formats.KNOWN_SUFFIXES)
        or path.name.lower() in _DESCRIPTIONS
    )


class Source:
    """What a player brought, open for reading.

    Raises `DeckError` unless it may hold a card. A picture is checked when it is asked for.
    """

    def __init__(self, location: Location) -> None:
        path = location[0].parent if isinstance(location, tuple) else location
        if path.name.lower() in _DESCRIPTIONS and looks_like_deck(path) and path.is_file():
            location = path = path.parent
        self._path = path
        self.label = Path(os.path.realpath(path)).name
        self._bundle = open_bundle(location)
        self._names = [name for name in self._bundle.names if not is_litter(name)]
        self._read: set[str] = set()  # descriptions and sheets
        self._unpacked: dict[str, int] = {}
        self._about, self._cardset = Manifest(), False
        self.page = lru_cache(maxsize=1)(self._open_page)
        self._lone_card = cache(lambda name: self.page(name).lone_card())
        self._look = cache(self._take_look)
        self._photos = CardPhotos(self.page)
        self._words: tuple[Word, ...] = ()
        self.sheet: Sheet | None = None  # a theme's, whose cards have names
        self.unnamed: Unnamed | None = None
        self.unreadable = formats.unreadable_note(self._names)
        self._understand()

    @cached_property
    def found(self) -> Found:
        return self.read(ImportChoices())

    def read(self, choices: ImportChoices) -> Found:
        suits = choices.suits or self._about.suits
        if self.sheet:
            about = replace(self._about, suits=suits or "french")
            found = Found(about, self.sheet.claims, warnings=[*self.sheet.warnings], theme=True)
        else:
            found = self._by_name(suits, choices)
            found = found if self.unnamed else self._by_looks(found, suits, choices)
        if self.unnamed:
            found.claims = {slot: found.claims[slot] for slot in {BACK, JOKER} & {*found.claims}}
            found = self.unnamed.place(found, suits, choices)
        if not (self.sheet or found.theme):
            self._cut_out(found, choices)
        in_use = {*self._read, *found.used.values(), *found.full_pack.values()}
        found.ignored = [name for name in self._bundle.names if name not in in_use]
        found.about = replace(found.about, name=found.about.name or tidy_name(self._bundle.title))
        unknown = Phrase("{file} has a setting called “{key}”, which means nothing here.")
        found.warnings += [unknown.fill(file=MANIFEST, key=key) for key in self._about.unknown_keys]
        if note := formats.unreadable_note(self._names, cards_missing=len(found.claims) < 40):
            found.warnings.insert(0, note)
        return found

    def picture(self, name: str, cut: Cut | None = None, trim: bool = False) -> Picture:
        """`cut` and `trim` are as in `Found`."""
        if self.sheet:
            return self.sheet.picture(name)
        if cut := cut or (self._lone_card(name) if trim else None):
            return self.page(cut.file).card(cut)
        return self.page(name).whole()

    def to_search(self) -> list[str]:
        """The pictures that `read` will look for cards in, which is the slow part."""
        if self.unnamed:
            return self.unnamed.to_scan or self.unnamed.pictures()
        if self.sheet or self._cardset:
            return []
        used = self._by_name(self._about.suits, ImportChoices()).used.values()
        return [name for name in used if formats.suffix_of(name) not in SHEET_SUFFIXES]

    def search(self, name: str) -> None:
        if self.unnamed and self.unnamed.to_scan:
            self.unnamed.scan(name)
        else:
            self._photos.scan(name)

    def _bytes(self, name: str) -> bytes:
        data = svg.unpacked(self._bundle.read(name), name)
        self._unpacked[name] = len(data)
        check_bytes(sum(self._unpacked.values()), self.label)
        return data

    def _open_page(self, name: str) -> CardsPicture:
        return CardsPicture(self._bytes(name), name)

    def _take_look(self, name: str, cut: Cut | None) -> Look:
        try:
            return self.page(cut.file if cut else name).look(cut)
        except DeckError:
            return Look(paper=1, ink=0)  # told when the picture is asked for

    def _cut_out(self, found: Found, choices: ImportChoices) -> None:
        """For pictures of one card each."""
        found.trim = True  # for a photo that is named as the back, or is picked later
        if found.scans:
            return
        names = self.unnamed.pictures(found.picture_set) if self.unnamed else [*found.used.values()]
        rasters = [name for name in names if formats.suffix_of(name) not in SHEET_SUFFIXES]
        if scans := self._photos.scans(in_order(rasters)):
            corrected = {scan.file: scan for scan in choices.scans}
            offer_outlines(found, tuple(corrected.get(scan.file, scan) for scan in scans))
            return
        # Drawings are all made alike, so a few speak for the set.
        faces = [name for slot, name in found.used.items() if slot not in (BACK, JOKER)]
        tried = faces[:: max(1, len(faces) // 3)][:3]
        found.trim = bool(tried) and all(map(self._lone_card, tried))
        if found.trim:
            found.warnings.append(Phrase("The cards were cut out of the blank space around them."))

    def _by_looks(self, found: Found, suits: str, choices: ImportChoices) -> Found:
        """Checks what the names left to a guess: the family, and the unknown words' suits."""
        if not (found.suits_guessed or self._words):
            return found

        def look_of(name: str) -> Look:
            return self._look(name, self._lone_card(name) if self._photos.scan(name) else None)

        few = {slot: name for slot, name in found.used.items() if slot[0] in "2345"}
        if by_looks.look_french(map(look_of, few.values())):
            guessed = {word.suit for word in self._words}
            moves = by_looks.french_suits(few, look_of, set(SUITS) - guessed)
            words = tuple(word._replace(suit=moves.get(word.suit, "")) for word in self._words)
            return self._by_name(suits or "french", choices._replace(words=choices.words or words))
        no_tens = not any(slot[0] == "T" for slot in found.claims)
        return self._by_name("spanish", choices) if self._words and no_tens and not suits else found

    def _description(self, called: str) -> tuple[bytes, str] | None:
        spellings = (called, f"{called}.txt")  # Notepad adds that, and Windows hides it
        files = [name for name in self._names if PurePosixPath(name).name.lower() in spellings]
        top = [name for name in files if name.count("/") == min(n.count("/") for n in files)]
        if len({PurePosixPath(name).parent for name in top}) > 1:
            raise DeckError(_SEVERAL.fill(file=self.label, one=top[0], other=top[1]))
        self._read.update(top[:1])
        return (self._bundle.read(top[0]), top[0]) if top else None

    def _understand(self) -> None:
        stated = ""
        if manifest := self._description(MANIFEST):
            stored = self._path.parent == own_decks_folder()  # a copy is how it is mended
            self._about = stored_manifest(self._path)[0] if stored else parse_manifest(*manifest)
        elif index := self._description(KDE_INDEX) or self._index_beside():
            self._about, stated = kde_index(index[0])
        elif (config := self._description(PYSOL_CONFIG)) and (cardset := pysol_config(*config)):
            self._about, self._cardset = cardset, True
        if not self._about.suits and calls_itself_spanish(self._about.name):
            self._about = replace(self._about, suits="spanish")
        named = self._by_name(self._about.suits, ImportChoices())
        faces = named.claims.keys() - {BACK, JOKER}
        if stated or len(faces) <= _FEW:
            sheets = [name for name in self._names if formats.suffix_of(name) in SHEET_SUFFIXES]
            pointed = [name for name in sheets if PurePosixPath(name).name == stated]
            # Beside a few cards, a faulty SVG that nothing points to is just another stray file.
            with suppress(DeckError) if faces and not stated else nullcontext():
                self._open_sheet(pointed or sheets[:_MOST_SHEETS])
        if not self.sheet and len(named.spare) >= 3 and not self._cardset:
            self._words = unknown_words(self._pictures(), self._title)
            if self._words:
                return
        # Some names only seem to tell a card: 1.png to 40.png in a folder called Gold, a stray
        # 4d2c.jpg among forty, or photos of whole suits called oros-1.jpg and copas-1.jpg.
        one_suit = len({card[1] for card in faces}) == 1
        outnumbered = len(named.spare) >= 24 and (one_suit or len(faces) <= _FEW)
        if self.sheet or (len(faces) > _FEW and not outnumbered):
            return
        seeming = [name for slot in faces for name in named.claims[slot]]
        unnamed = Unnamed(named.spare + seeming, self.page, self._pixels, self._photos, self._look)
        if unnamed.could_be_deck and (not faces or outnumbered or self._holds_several(seeming[0])):
            self.unnamed = unnamed
        elif not named.claims.keys() - {BACK}:
            raise DeckError(self.unreadable or NO_CARD.fill(file=self.label))

    def _holds_several(self, name: str) -> bool:
        """Whether it is a photo of several cards, or a sheet, whatever its name seems to say."""
        with suppress(DeckError):
            if self._pixels(name) in range(2 * 10**5, _VECTOR):
                scan = self.page(name).scan()
                return len(scan.cards()) > (_FEW if scan.photo else 23)
        return False

    def _index_beside(self) -> tuple[bytes, str] | None:
        """A KDE theme's sheet, chosen by itself, still has its name."""
        index = self._path.parent / KDE_INDEX
        if isinstance(self._bundle, LoneFile) and index.is_file():
            data = read_file(index, KDE_INDEX)
            if kde_index(data)[1] == self._path.name:
                return data, KDE_INDEX
        return None

    @property
    def _title(self) -> str:
        return "" if isinstance(self._bundle, LoneFile) else self._bundle.title

    def _pictures(self) -> list[str]:
        return list(filter(formats.is_picture, self._names))

    def _by_name(self, suits: str, choices: ImportChoices) -> Found:
        pictures = self._pictures()
        extra = [name for name in pictures if PurePosixPath(name).parent.name == FULL_PACK]
        if len(extra) == len(pictures):
            extra = []
        plain = sorted(set(pictures) - set(extra))
        words = choices.words or self._words
        named = recognise(plain, self._title, suits, choices.reading, words)
        claimed = {name for names in named.claims.values() for name in names}
        found = Found(
            replace(self._about, suits=named.suits),
            named.claims,
            full_pack={card: names[0] for card, names in recognise(extra).claims.items()},
            # A cardset's other pictures are shadows and empty piles.
            spare=[name for name in plain if name not in claimed and not self._cardset],
            theme=self._cardset,
        )
        found.offer_numberings(named)
        found.offer_words(words, settled=choices.words_settled)
        sets = picture_sets(named.claims, self._pixels)
        found.claims = found.offer_sets(sets, choices.picture_set) or named.claims
        return found

    def _pixels(self, name: str) -> int:
        try:
            data = self._bundle.read(name)
        except DeckError:
            return 0
        if is_svg(data):
            return _VECTOR
        size = RasterReader(data).size()
        return size.width() * size.height()

    def _open_sheet(self, names: list[str]) -> None:
        sheets = {}
        for name in names:
            data = self._bundle.read(name)
            if not is_svg(data) and len(names) == 1 and name.lower().endswith(".svgz"):
                raise DeckError(svg.BROKEN.fill(file=name))
            plain = svg.unpacked(data, name) if is_svg(data) else b""
            if names_suits(plain) and len((sheet := Sheet(plain, name)).claims) > 1:
                sheets[name] = sheet
        if sheets:
            name, *others = sheets
            if others:
                raise DeckError(_SEVERAL.fill(file=self.label, one=name, other=others[0]))
            self.sheet = sheets[name]
            self._read.add(name)
            title = self._about.name or sheet_title(PurePosixPath(name).stem)
            self._about = replace(self._about, name=title)
