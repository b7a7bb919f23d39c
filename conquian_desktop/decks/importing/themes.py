"""The card themes of other programs: their descriptions, and where they are installed."""

import os
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import platformdirs

from conquian_desktop.decks.errors import DeckError
from conquian_desktop.decks.manifest import Manifest, decode_text, tidy_name
from conquian_desktop.words import Phrase

KDE_INDEX = "index.desktop"
PYSOL_CONFIG = "config.txt"


class Theme(NamedTuple):
    name: str
    maker: str  # the program that it came with
    path: Path


def kde_index(data: bytes) -> tuple[Manifest, str]:
    """What the theme says about itself, and its sheet's file name."""
    lines = re.findall(r"^[ \t]*(\w+)[ \t]*=(.*)", decode_text(data), re.MULTILINE)
    keys = {key.lower(): value.strip() for key, value in reversed(lines)}
    return Manifest(tidy_name(keys.get("name", "")), keys.get("author", "")), keys.get("svg", "")


def pysol_config(data: bytes, file: str) -> Manifest | None:
    """None for some other program's config.txt."""
    first, second, *_ = [*decode_text(data).strip().split("\n", 2), ""]
    fields = [field.strip() for field in first.split(";")]
    if not fields[0].lower().endswith("cardset"):
        return None
    if fields[3:4] not in ([], ["1"]):  # the oldest cardsets give no type
        other = Phrase("{file} describes a PySol cardset that is not a 52-card deck.")
        raise DeckError(other.fill(file=file))
    return Manifest(tidy_name(second.partition(";")[2]))


def sheet_title(stem: str) -> str:
    words = stem.replace("_", " ").replace("-", " ")
    return tidy_name(words[:1].upper() + words[1:])


def _data_folders() -> list[Path]:
    shared = platformdirs.site_data_dir(multipath=True).split(os.pathsep)
    return [platformdirs.user_data_path(), *map(Path, shared)]


def _pysol_folders() -> list[Path]:
    """Where PySolFC keeps the cardsets that a player has added; the second is on Windows."""
    roaming = os.environ.get("APPDATA")
    return [Path.home() / ".PySolFC", *([Path(roaming) / "PySolFC"] if roaming else [])]


def installed_themes() -> list[Theme]:
    themes = []
    cardsets = [file for own in _pysol_folders() for file in own.glob(f"cardsets/*/{PYSOL_CONFIG}")]
    for data in _data_folders():
        for index in data.glob(f"carddecks/*/{KDE_INDEX}"):
            with suppress(OSError):
                name = kde_index(index.read_bytes())[0].name
                themes.append(Theme(name or index.parent.name, "KDE", index.parent))
        for sheet in data.glob("aisleriot/cards/*.svg*"):
            themes.append(Theme(sheet_title(sheet.stem), "Aisleriot", sheet))
        for folder in ("PySolFC", "pysolfc", "games/pysolfc"):
            cardsets += data.glob(f"{folder}/cardset-*/{PYSOL_CONFIG}")
    for config in cardsets:
        with suppress(OSError, DeckError):
            if about := pysol_config(config.read_bytes(), config.name):
                themes.append(Theme(about.name or config.parent.name, "PySol", config.parent))
    distinct = {os.path.realpath(theme.path): theme for theme in themes}
    return sorted(distinct.values(), key=lambda theme: (theme.name.casefold(), theme.maker))
