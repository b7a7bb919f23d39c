"""A picture that cards are cut out of."""

from functools import cached_property
from math import ceil

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QTransform

from conquian_desktop.decks.art.drawing import RasterReader, clear_image, is_svg, smooth_painter
from conquian_desktop.decks.importing import svg
from conquian_desktop.decks.importing.pictures import CARD_SIDE, Picture, decoded, encoded, open_svg
from conquian_desktop.decks.importing.scans import WHOLE, Cut, Outline, Scan, polygon, size_of

_DETAIL_SIDE = 6000  # pixels; thirteen cards across it are still sharp on a 4K table
_SEARCH_SIDE, _LONE_SEARCH_SIDE = 1100, 500
_SMALL_ON_PAGE = 0.6  # a card's printed frame takes up more of the card than this
_CLOTH_FRINGE = 0.008  # of a card's width, shaved off all round
_KEEP = Qt.AspectRatioMode.KeepAspectRatio
_SMOOTH = Qt.TransformationMode.SmoothTransformation


class CardsPicture:
    """NumPy is imported late, since the window imports this module for the steps' sake."""

    def __init__(self, data: bytes, file: str) -> None:
        self._data, self._file = svg.unpacked(data, file), file
        self._overviews: dict[int, QImage] = {}
        self._renderer = None
        if is_svg(self._data):
            self._renderer = open_svg(self._data, svg.contents_of(self._data, file), file)
        self.size = (
            self._renderer.defaultSize() if self._renderer else RasterReader(data).upright_size()
        )

    @cached_property
    def _pixels(self) -> QImage:
        return self._drawn(_DETAIL_SIDE)

    def _drawn(self, side: int) -> QImage:
        if not self._renderer:
            return decoded(self._data, self._file, side)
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

    def lone_card(self, photos: bool = False) -> Cut | None:
        """The card, if it sits small on the page. With `photos`, it may nearly fill a photo."""
        from conquian_desktop.decks.finding.cards import aspect_of_cards, lone_card

        image = self._drawn(_LONE_SEARCH_SIDE)
        if not (found := lone_card(image)):
            return None
        outline, share, photo = found
        if share > _SMALL_ON_PAGE and not (photos and photo):
            return None
        scan = Scan(self._file, image.width() / image.height(), (outline,), photo=photo)
        if photo and aspect_of_cards([scan]) > 1:
            scan = scan.turn()
        return Cut(self._file, scan.outlines[0], aspect_of_cards([scan]), scan.turns, photo)

    def card(self, cut: Cut) -> Picture:
        page, outline = self._around(cut.as_stored())
        image = straightened(page, outline, cut.aspect, _CLOTH_FRINGE * cut.photo)
        if cut.photo:
            from conquian_desktop.decks.finding.cards import evenly_lit

            return encoded(evenly_lit(image), ".jpg")
        return encoded(image)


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
