"""The decks that can be chosen: the built-in ones and the player's own."""

from __future__ import annotations

import re
from pathlib import Path
from typing import NamedTuple

from conquian_desktop import folders
from conquian_desktop.decks.built_in import BUILT_IN
from conquian_desktop.decks.manifest import stored_manifest
from conquian_desktop.rules.cards import Cards
from conquian_desktop.storage.settings import Settings
from conquian_desktop.words import Phrase

BACK = "back"  # stands beside the card codes wherever a deck's pictures are listed
FULL_PACK = "full-pack"  # a subfolder of faces that replace others when all 52 are in play
PICTURE_SUFFIXES = (".svg", ".svgz", ".png", ".webp", ".jpg", ".jpeg", ".gif", ".bmp")

BACKS = {
    "lattice": Phrase("Lattice", meaning="card back"),
    "talavera": Phrase("Talavera", meaning="card back"),
    "zellige": Phrase("Zellige", meaning="card back"),
    "sunburst": Phrase("Sunburst", meaning="card back"),
}

_OWN_ID = re.compile(r"own-[a-z0-9-]+")


class Deck(NamedTuple):
    id: str
    name: str
    suits: str
    folder: Path
    built_in: bool
    author: str = ""
    licence: str = ""
    add_index: Cards = ()
    notice: Phrase | None = None  # its deck.toml is damaged or newer, and is never written to


def own_decks_folder() -> Path:
    return folders.data_folder() / "decks"


def built_in_deck(deck_id: str) -> Deck:
    """A suit family's name is also the id of its standard deck."""
    name, suits, _ = BUILT_IN[deck_id]
    return Deck(deck_id, str(name), suits, folders.assets() / "decks" / deck_id, built_in=True)


def find_deck(deck_id: str) -> Deck | None:
    if deck_id in BUILT_IN:
        return built_in_deck(deck_id)
    if not _OWN_ID.fullmatch(deck_id):
        return None
    folder = own_decks_folder() / deck_id
    if not pictures_in(folder):
        return None
    # Late, since the built-in decks start without it.
    about, notice = stored_manifest(folder)
    return Deck(
        id=deck_id,
        name=about.name or deck_id,
        suits=about.suits or "french",
        folder=folder,
        built_in=False,
        author=about.author,
        licence=about.licence,
        add_index=about.add_index,
        notice=notice,
    )


def deck_for(settings: Settings, game: str) -> Deck:
    """The chosen deck, or the game's usual one if that has vanished."""
    return find_deck(settings.deck_of(game)) or built_in_deck(Settings().deck_of(game))


def all_decks() -> list[Deck]:
    """The built-in decks, then the player's by name."""
    found = (find_deck(folder.name) for folder in own_decks_folder().glob("own-*"))
    own = sorted(filter(None, found), key=lambda deck: (deck.name.casefold(), deck.id))
    return [*map(built_in_deck, BUILT_IN), *own]


def pictures_in(folder: Path) -> dict[str, Path]:
    """A deck folder's pictures by card code, or by `BACK`."""
    try:
        files = sorted(folder.iterdir(), key=str)
    except OSError:
        return {}
    return {
        BACK if file.stem.lower() == BACK else file.stem.upper(): file
        for file in files
        if file.suffix.lower() in PICTURE_SUFFIXES
    }
