"""A deck's cards as images."""

from __future__ import annotations

from functools import cached_property
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from conquian_desktop import folders
from conquian_desktop.decks.art.drawing import as_card, aspect_of, draw_own_picture, draw_picture
from conquian_desktop.decks.library import BACK, BACKS, FULL_PACK, Deck, built_in_deck, pictures_in
from conquian_desktop.rules.cards import Card

STANDARD_ASPECT = {"french": 63 / 88, "spanish": 61 / 95}


def _read(file: Path | None) -> bytes:
    try:
        return file.read_bytes() if file else b""
    except OSError:
        return b""


def _drawn(file: Path | None, size: QSize, built_in: bool = True) -> QImage | None:
    if file and built_in:
        return draw_own_picture(file, size)
    data = _read(file)
    return draw_picture(data, size) if data else None


def _files(deck: Deck, full_pack: bool) -> dict[str, Path]:
    return pictures_in(deck.folder) | (pictures_in(deck.folder / FULL_PACK) if full_pack else {})


class CardArt:
    """Draws afresh on each call and shares no Qt object, so any thread may use it.

    `back` is a key of `BACKS`, or "" for the deck's own. `full_pack` says that tens are in play.
    """

    def __init__(self, deck: Deck, back: str = "", full_pack: bool = False) -> None:
        self.deck = deck
        self.back = back if back in BACKS else ""
        self.full_pack = full_pack
        self._own = _files(deck, full_pack)

    @cached_property
    def aspect(self) -> float:
        """Width over height."""
        if not self.deck.built_in:
            # The middle of a few, so that one photo does not set the shape of the deck.
            faces = [file for card, file in self._own.items() if self._sets_shape(card)]
            aspects = sorted(filter(None, (aspect_of(_read(file)) for file in faces[:5])))
            if aspects:
                return aspects[len(aspects) // 2]
        return STANDARD_ASPECT[self.deck.suits]

    def sources(self) -> object:
        """Differs whenever the images may: with the deck, its files and the choices made."""
        try:
            files = [(slot, file.stat().st_mtime_ns) for slot, file in self._own.items()]
        except OSError:
            files = []
        deck = self.deck
        return deck.id, deck.suits, deck.add_index, self.back, self.full_pack, files

    def image(self, card: Card | None, size: QSize) -> QImage:
        """The card, or the back for None, in an image of exactly `size` pixels."""
        slot = card or BACK
        if card is None and self.back:
            file = folders.assets() / "backs" / f"{self.back}-{self.deck.suits}.svg"
            if (chosen := _drawn(file, size)) is not None:
                return _built_in_card(chosen, size)
        picture = _drawn(self._own.get(slot), size, self.deck.built_in)
        if picture is None:
            return _built_in_card(self._stand_in(slot, size), size)
        if self.deck.built_in:
            return _built_in_card(picture, size)
        return self.with_picture(slot, picture, size)

    def with_picture(self, slot: str, picture: QImage, size: QSize) -> QImage:
        """How that card of a player's deck looks with this picture on it."""
        return as_card(picture, size, self._stand_in(slot, size) if self._indexed(slot) else None)

    def _sets_shape(self, slot: str) -> bool:
        return slot != BACK and slot not in self.deck.add_index

    def _indexed(self, slot: str) -> bool:
        if slot in self.deck.add_index:
            return True
        # A baraja's courts are numbered 10 to 12, which misleads once a borrowed ten is in play.
        court = self.deck.suits == "spanish" and slot[0] in "JQK"
        return court and self.full_pack and "T" + slot[1:] not in self._own

    @cached_property
    def _standard(self) -> dict[str, Path]:
        return _files(built_in_deck(self.deck.suits), self.full_pack)

    def _stand_in(self, slot: str, size: QSize) -> QImage | None:
        return _drawn(self._standard.get(slot), size)


def _built_in_card(picture: QImage | None, size: QSize) -> QImage:
    """Built-in art has its own paper and corners, unless it must fill another shape."""
    return picture if picture is not None and picture.size() == size else as_card(picture, size)
