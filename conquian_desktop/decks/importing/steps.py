"""The slow steps of deck work. They run in another process, which keeps the source open."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSize, QSizeF, Qt

from conquian_desktop.decks.art.drawing import RasterReader, draw_picture
from conquian_desktop.decks.art.framing import Framing, framed
from conquian_desktop.decks.errors import DeckError
from conquian_desktop.decks.importing import formats
from conquian_desktop.decks.importing.bundles import Location, read_file
from conquian_desktop.decks.importing.cutting import CardsPicture
from conquian_desktop.decks.importing.draft import Face
from conquian_desktop.decks.importing.found import Found, ImportChoices
from conquian_desktop.decks.importing.headless import start_qt
from conquian_desktop.decks.importing.names import recognise
from conquian_desktop.decks.importing.pictures import CARD_SIDE, Picture, encoded, kept_picture
from conquian_desktop.decks.importing.scans import Cut
from conquian_desktop.decks.importing.sources import Source
from conquian_desktop.decks.library import BACK

FELT_SIDE = 2560
_SAMPLE_SIDE, _OVERVIEW_SIDE = 240, 2200
_PHOTO_SIDE = 3000  # leaves room to zoom in

_source = lru_cache(maxsize=1)(Source)


def attempt(step: Callable[..., Any], *arguments: Any) -> tuple[Any, DeckError | None]:
    start_qt()
    try:
        return step(*arguments), None
    except DeckError as error:
        return None, error


def pictures_to_search(location: Location) -> list[str]:
    """Each is a step of its own, to show progress."""
    return _source(location).to_search()


def search(location: Location, name: str) -> None:
    _source(location).search(name)


def understand(location: Location, choices: ImportChoices) -> Found:
    return _source(location).read(choices)


def picture_from_source(location: Location, name: str, cut: Cut | None, trim: bool) -> Picture:
    return _source(location).picture(name, cut, trim)


def overview(location: Location, name: str, one_card: bool) -> Picture:
    """A picture to correct the outlines on."""
    image = _source(location).page(name).overview(_OVERVIEW_SIDE // (1 + one_card))
    return encoded(image, ".png" if image.hasAlphaChannel() else ".jpg")


def picture_from_file(file: Path, side: int = CARD_SIDE) -> Picture:
    return kept_picture(read_file(file, file.name), file.name, side)


def face_from_file(file: Path, aspect: float) -> Face:
    """For one card of a deck whose cards have that shape."""
    page = CardsPicture(read_file(file, file.name), file.name)
    named = formats.is_picture(file.name) and recognise([file.name]).claims.keys() - {BACK}
    return _face(page, file.as_posix(), aspect, bool(named))


def face_from_photo(data: bytes, origin: str, aspect: float) -> Face:
    return _face(CardsPicture(data, origin), origin, aspect, named=False)


def _face(page: CardsPicture, origin: str, aspect: float, named: bool) -> Face:
    """A picture that is `named` after a card is one, and shows which."""
    cut = page.lone_card() if page.may_be_photo or not named else None
    if cut and (cut.photo or not named):  # a real card, on a cloth or a scanner
        return Face(origin, page.card(cut._replace(aspect=aspect)), chosen=True)
    if named:
        return Face(origin, page.whole(), chosen=True)
    photo = page.whole(_PHOTO_SIDE)
    return reframed(Face(origin, photo, indexed=True), Framing(), aspect)


def reframed(face: Face, framing: Framing, aspect: float) -> Face:
    whole = face.uncropped or face.picture
    size = QSizeF(aspect, 1).scaled(CARD_SIDE, CARD_SIDE, Qt.AspectRatioMode.KeepAspectRatio)
    card = framed(
        CardsPicture(whole.data, face.origin).overview(_PHOTO_SIDE), framing, size.toSize()
    )
    picture = encoded(card, ".jpg" if whole.suffix == ".jpg" else ".png")
    return Face(face.origin, picture, face.indexed, None, whole, framing, chosen=True)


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
