"""The slow steps of deck work. They run in another process, which keeps the source open."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSize

from conquian_desktop.decks.art.drawing import RasterReader, draw_picture
from conquian_desktop.decks.errors import DeckError
from conquian_desktop.decks.importing.bundles import read_file
from conquian_desktop.decks.importing.found import Found
from conquian_desktop.decks.importing.headless import start_qt
from conquian_desktop.decks.importing.pictures import CARD_SIDE, Picture, encoded, kept_picture
from conquian_desktop.decks.importing.sources import Source

FELT_SIDE = 2560
_SAMPLE_SIDE = 240

_source = lru_cache(maxsize=1)(Source)


def attempt(step: Callable[..., Any], *arguments: Any) -> tuple[Any, DeckError | None]:
    start_qt()
    try:
        return step(*arguments), None
    except DeckError as error:
        return None, error


def understand(path: Path) -> Found:
    return _source(path).found


def picture_from_source(path: Path, name: str) -> Picture:
    return _source(path).picture(name)


def picture_from_file(file: Path, side: int = CARD_SIDE) -> Picture:
    return kept_picture(read_file(file, file.name), file.name, side)


def felt_from_file(file: Path) -> Picture:
    picture = picture_from_file(file, FELT_SIDE)
    # The table reads its felt as plain pixels, with no regard for EXIF.
    image = (
        draw_picture(picture.data, QSize(FELT_SIDE, FELT_SIDE))
        if picture.suffix == ".svg"
        else RasterReader(picture.data).read()
    )
    assert image is not None
    return encoded(image, ".png" if image.hasAlphaChannel() else ".jpg")


def samples(path: Path, cards: tuple[str, ...]) -> list[Picture]:
    """A few cards of an installed theme; none if it can't be read."""
    try:
        source = Source(path)
        names = [source.found.used[card] for card in cards if card in source.found.claims]
        if source.sheet:
            return [source.sheet.picture(name, _SAMPLE_SIDE) for name in names]
        return [source.picture(name) for name in names]
    except DeckError:
        return []
