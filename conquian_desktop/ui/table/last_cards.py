"""The cards as they were last drawn, kept from one launch to the next, which then draws none.

They are bare pixels in the system's cache folder, named for all that shaped them. So a file is
either right or never asked for, and losing them costs nothing but time.
"""

import zlib
from collections.abc import Iterable
from contextlib import suppress

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage, QPixmap

from conquian_desktop import __version__, folders
from conquian_desktop.decks.art.card_art import CardArt
from conquian_desktop.rules.cards import Card

_FORMAT = QImage.Format.Format_ARGB32_Premultiplied
_SUFFIX = ".pixels"


class LastCards:
    def __init__(self, art: CardArt) -> None:
        self._folder = folders.cache_folder()
        self._stamp = zlib.crc32(ascii((__version__, art.sources())).encode())

    def _name(self, card: Card | None, size: QSize) -> str:
        return f"{self._stamp:08x}-{card or 'back'}-{size.width()}x{size.height()}{_SUFFIX}"

    def find(self, card: Card | None, size: QSize) -> QPixmap | None:
        try:
            kept = (self._folder / self._name(card, size)).read_bytes()
        except OSError:
            return None
        pixels, check = kept[:-4], kept[-4:]
        if len(pixels) != 4 * size.width() * size.height() or check != _check(pixels):
            return None
        return QPixmap.fromImage(QImage(pixels, size.width(), size.height(), _FORMAT).copy())

    def keep(self, cards: Iterable[tuple[Card | None, QPixmap]]) -> None:
        """In place of those that were kept before."""
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            for old in self._folder.glob(f"*{_SUFFIX}"):
                old.unlink()
            for card, pixmap in cards:
                image = pixmap.toImage().convertToFormat(_FORMAT)
                pixels = bytes(image.constBits())
                (self._folder / self._name(card, image.size())).write_bytes(pixels + _check(pixels))


def _check(pixels: bytes) -> bytes:
    return zlib.crc32(pixels).to_bytes(4, "big")
