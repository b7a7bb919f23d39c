"""A picture that cards are cut out of."""

from functools import cached_property
from math import ceil

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QTransform
from PySide6.QtSvg import QSvgRenderer

from conquian_desktop.decks.art.drawing import clear_image, is_svg, smooth_painter
from conquian_desktop.decks.errors import DeckError
from conquian_desktop.decks.importing import svg
from conquian_desktop.decks.importing.by_looks import Look
from conquian_desktop.decks.importing.pictures import (
    CARD_SIDE,
    HEAVY_RASTER,
    Picture,
    Raster,
    encoded,
    kept_picture,
    open_svg,
    suffix_for,
)
from conquian_desktop.decks.importing.scans import WHOLE, Cut, Outline, Scan, polygon, size_of

_DETAIL_SIDE = 6000  # pixels; thirteen cards across it are still sharp on a 4K table
_HEAVY_SIDE = 4000  # the same, where the whole picture is in memory beside it for a moment
_HEAVY_PIXELS = 16 * 10**6
_SEARCH_SIDE, _LONE_SEARCH_SIDE, _LOOK_SIDE = 1100, 700, 280
_SMALLEST_PHOTO = 320  # pixels on its longer side
_CLOTH_FRINGE = 0.012  # of a card's width, shaved off all round
_KEEP = Qt.AspectRatioMode.KeepAspectRatio
_SMOOTH = Qt.TransformationMode.SmoothTransformation


class CardsPicture:
    """One picture, drawn at the sizes that finding and cutting its cards need.

    NumPy is imported late, since the window imports this module for the steps' sake.
    """

    def __init__(self, data: bytes, file: str) -> None:
        self._data, self._file = svg.unpacked(data, file), file
        self._overviews: dict[int, QImage] = {}
        self._raster = None if is_svg(self._data) else Raster(data, file)
        # Only a JPEG can be decoded small. Any other large picture is decoded once, and its
        # file is let go of.
        self._heavy = False
        if self._raster and self._raster.format != "jpeg":
            size = self._raster.size
            self._heavy = size.width() * size.height() > _HEAVY_PIXELS or len(data) > HEAVY_RASTER
            self._data = b"" if self._heavy else data
        self._fault: DeckError | None = None

    @cached_property
    def _renderer(self) -> QSvgRenderer | None:
        if self._raster:
            return None
        return open_svg(self._data, svg.contents_of(self._data, self._file), self._file)

    @property
    def size(self) -> QSize:
        """Upright."""
        if self._renderer:
            return self._renderer.defaultSize()
        assert self._raster
        return self._raster.size

    @property
    def may_be_photo(self) -> bool:
        if not self._raster or max(self.size.width(), self.size.height()) < _SMALLEST_PHOTO:
            return False
        # A screenshot or an editor's PNG has a channel for transparency, and doesn't use it.
        return (
            self._raster.opaque or self.overview(_LONE_SEARCH_SIDE).pixelColor(0, 0).alpha() == 255
        )

    @cached_property
    def _pixels(self) -> QImage:
        if not (self._heavy and self._raster):
            return self._drawn(_DETAIL_SIDE)
        if not self._fault:
            try:
                return self._raster.read(_HEAVY_SIDE)
            except DeckError as fault:
                self._fault = fault
        raise self._fault

    def _drawn(self, side: int) -> QImage:
        if self._heavy:
            longest = max(self._pixels.width(), self._pixels.height())
            return (
                self._pixels.scaled(side, side, _KEEP, _SMOOTH) if longest > side else self._pixels
            )
        if not self._renderer:
            return Raster(self._data, self._file).read(side)
        image = clear_image(self._renderer.viewBoxF().size().scaled(side, side, _KEEP).toSize())
        with smooth_painter(image) as painter:
            self._renderer.render(painter, QRectF(image.rect()))
        return image

    def _around(self, outline: Outline) -> tuple[QImage, Outline]:
        """Enough of the page to cut this from. One large card of a drawing is drawn by itself."""
        part = polygon(outline).boundingRect()
        if not self._renderer or part.height() * part.width() < 0.04:
            return self._pixels, outline
        page = self._renderer.viewBoxF().size()
        shape = QSizeF(part.width() * page.width(), part.height() * page.height())
        image = clear_image(shape.scaled(CARD_SIDE, CARD_SIDE, _KEEP).toSize())
        width, height = image.width() / part.width(), image.height() / part.height()
        with smooth_painter(image) as painter:
            whole = QRectF(-part.x() * width, -part.y() * height, width, height)
            self._renderer.render(painter, whole)
        return image, tuple(
            ((x - part.x()) / part.width(), (y - part.y()) / part.height()) for x, y in outline
        )

    def overview(self, side: int) -> QImage:
        if side not in self._overviews:
            self._overviews[side] = self._drawn(side)
        return self._overviews[side]

    def scan(self) -> Scan:
        from conquian_desktop.decks.finding.cards import find_cards

        return find_cards(self.overview(_SEARCH_SIDE), self._file)

    def lone_cards(self) -> Scan | None:
        """For a picture of one card. None if there is plainly nothing around that card."""
        from conquian_desktop.decks.finding.cards import find_lone_cards

        return find_lone_cards(self.overview(_LONE_SEARCH_SIDE), self._file)

    def lone_card(self) -> Cut | None:
        """The card, if just one lies on a cloth or sits small on a page."""
        from conquian_desktop.decks.finding.cards import aspect_of_cards

        scan = self.lone_cards()
        if not scan or len(scan.outlines) != 1:
            return None
        return Cut(self._file, scan.outlines[0], aspect_of_cards([scan]), scan.turns, scan.photo)

    def whole(self, side: int = CARD_SIDE) -> Picture:
        if self._heavy and self._raster:
            return encoded(self._drawn(side), suffix_for(self._raster.format))
        return kept_picture(self._data, self._file, side)

    def card(self, cut: Cut) -> Picture:
        page, outline = self._around(cut.as_stored())
        return encoded(_cut_out(page, outline, cut), ".jpg" if cut.photo else ".png")

    def look(self, cut: Cut | None) -> Look:
        """Of one card in the picture, or else of all of it."""
        from conquian_desktop.decks.finding.looks import look_of

        if not cut:
            return look_of(self.overview(_LOOK_SIDE))
        large = max(size_of(cut.outline)) > 0.4
        page = self.overview(_LONE_SEARCH_SIDE if large else 2 * _SEARCH_SIDE)
        return look_of(_cut_out(page, cut.as_stored(), cut))


def _cut_out(page: QImage, outline: Outline, cut: Cut) -> QImage:
    from conquian_desktop.decks.finding.lighting import evenly_lit

    card = straightened(page, outline, cut.aspect, _CLOTH_FRINGE * cut.photo)
    return evenly_lit(card) if cut.photo else card


def straightened(page: QImage, outline: Outline, aspect: float, shaved: float = 0) -> QImage:
    """What lies inside the outline, as an upright card with all the detail that it has."""
    longest = max(size_of(outline, page.width(), page.height()))
    size = QSizeF(aspect, 1).scaled(longest, longest, _KEEP).toSize().expandedTo(QSize(1, 1))
    image, onto, edge = clear_image(size), QTransform(), ceil(shaved * size.width())
    corners = polygon(WHOLE, size.width() + 2 * edge, size.height() + 2 * edge)
    QTransform.quadToQuad(
        polygon(outline, page.width(), page.height()), corners.translated(-edge, -edge), onto
    )
    with smooth_painter(image) as painter:
        painter.setTransform(onto)
        painter.drawImage(0, 0, page)
    return image.scaled(CARD_SIDE, CARD_SIDE, _KEEP, _SMOOTH) if longest > CARD_SIDE else image
