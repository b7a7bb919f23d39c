"""One card in the scene. Its pixmap holds its shadow and marks, so Qt alone draws it."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem, QWidget

from conquian_desktop.decks.art.drawing import smooth_painter
from conquian_desktop.games.table.piles import Kind
from conquian_desktop.presentation.table.snapshot import CardRow
from conquian_desktop.ui.table import paint
from conquian_desktop.ui.table.box import Box
from conquian_desktop.ui.table.card_marks import CardMarks, marks_of, paint_marks
from conquian_desktop.ui.table.images import CardImages, blank
from conquian_desktop.ui.table.motion import Pose

# Around the card, as a part of its width: where it lies, and where it is carried.
_MARGIN, _CARRIED_MARGIN = 0.06, 0.2
_SHADOW, _DEEP_SHADOW = QColor(0, 0, 0, 13), QColor(0, 0, 0, 11)
_FINE = 1.5  # a turned card has at least so many pixels to a point, or turning it would blur it
_EYE = 4  # how far from the table it is seen, in card heights


def placing(pose: Pose, width: float, height: float, margin: float = 0) -> QTransform:
    """Takes a picture of a card of that size, with a margin around it, to the pose."""
    transform = QTransform.fromTranslate(*pose.box.middle).rotate(pose.turn)
    if pose.flip:
        transform.rotate(pose.flip, Qt.Axis.YAxis, _EYE * pose.box.h)
    transform.scale(pose.box.w / width, pose.box.h / height)
    return transform.translate(-margin - width / 2, -margin - height / 2)


def _pixels(row: CardRow, box: Box, ratio: float) -> tuple[int, int]:
    ratio = max(ratio, _FINE) if row.zone.kind is Kind.HAND else ratio
    return max(round(box.w * ratio), 1), max(round(box.h * ratio), 1)


class CardItem(QGraphicsPixmapItem):
    """A card's picture, and where it is at this moment."""

    def __init__(self, surface: QWidget) -> None:
        super().__init__()
        self._surface = surface
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.pose = Pose(Box())
        self.row: CardRow | None = None  # as it is painted
        self.resting: object = None  # how the scene last left it, until anything moves it
        self._look: object = None
        self._shows: object = None  # the part of the look that no size or deck changes
        self._face: tuple[object, QPixmap | None] = None, None  # so that a lift draws no picture
        self.upright = QPixmap()  # with its shadow and marks
        self._askew = False  # whether a turned copy is on show in its place
        self.pixels = (1, 1, 0)  # the card's width and height, and the margin

    @property
    def box(self) -> Box:
        return self.pose.box

    def covers(self, x: float, y: float) -> bool:
        middle = QPointF(*self.box.middle)
        at = QTransform().rotate(-self.pose.turn).map(QPointF(x, y) - middle) + middle
        return self.box.contains(at.x(), at.y())

    def prepare(self, row: CardRow, box: Box, ratio: float, images: CardImages) -> None:
        """Have the face ready for the moment that the card turns over, or comes to this size."""
        size = _pixels(row, box, ratio)
        if self._face[0] != (images.art, row.card, *size):
            images.order(row.card, QSize(*size))

    def draw(
        self,
        row: CardRow,
        box: Box,
        ratio: float,
        images: CardImages,
        shared: dict[object, QPixmap],
        carried: bool = False,
    ) -> None:
        """Paint the card as it will look when it is as large as `box`."""
        width, height = _pixels(row, box, ratio)
        marks = marks_of(row)
        look = (images.art, row.card, width, height, marks, carried)
        self.row, self.resting = row, None
        if look == self._look:
            return
        # Scaling what is on show costs nothing, and will do until there is time to draw.
        size, urgent = QSize(width, height), self._shows != (row.card, marks, carried)
        kept, face = self._face
        if kept != look[:4] or face is None:
            face = images.exact(row.card, size, urgent)
            self._face = look[:4], face if row.zone.kind is Kind.HAND else None
        meant = [images.exact(card, size, urgent) for card in marks.freed_by]
        final = face is not None and None not in meant
        if not (final or urgent):
            self._look = None
            self.setTransformationMode(Qt.TransformationMode.FastTransformation)
            return
        self.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        margin = round(width * (_CARRIED_MARGIN if carried else _MARGIN)) + 1
        if look not in shared:
            card, badges = Box(margin, margin, width, height), list(filter(None, meant))
            index = paint.index_of(images.art)
            shared[look] = _drawn(marks, card, face or blank(size), badges, index, carried)
        self._repaint_place()
        self._use(shared[look])
        self._shows = (row.card, marks, carried) if final else None
        self._look, self.pixels = look if final else None, (width, height, margin)

    def _use(self, upright: QPixmap) -> None:
        self.upright, self._askew = upright, False
        self.setPixmap(upright)

    @property
    def final(self) -> bool:
        """Whether its pixmap is the true one, and no stand-in."""
        return self._look is not None

    def _repaint_place(self) -> None:
        if self.isVisible():
            self._surface.update(self.sceneBoundingRect().toAlignedRect().adjusted(-1, -1, 1, 1))

    def clear(self) -> None:
        self._repaint_place()
        self.hide()
        self.resting = None
        if self.row is not None:
            self._use(QPixmap())
            self._look = self._shows = self.row = None
            self._face = None, None

    def put(self, pose: Pose, ratio: float, rests: bool = False) -> None:
        (width, height, margin), box = self.pixels, pose.box
        self.pose, self.resting = pose, None
        self._repaint_place()
        if self._askew:
            self._use(self.upright)
        same_size = abs(box.w * ratio - width) < 1 and abs(box.h * ratio - height) < 1
        if same_size and not (pose.turn or pose.flip):
            # On whole device pixels, so that it stays sharp.
            x, y = ((round(at * ratio) - margin) / ratio for at in box[:2])
            self.setTransform(QTransform(1 / ratio, 0, 0, 1 / ratio, x, y))
        elif rests:
            self._lay_askew(placing(pose, width, height, margin), ratio)
        else:
            self.setTransform(placing(pose, width, height, margin))
        self._repaint_place()

    def _lay_askew(self, placed: QTransform, ratio: float) -> None:
        """Turning a picture takes long, so it is done once, and not for all that passes over it."""
        on_screen = placed * QTransform.fromScale(ratio, ratio)
        room = on_screen.mapRect(QRectF(self.upright.rect())).toAlignedRect()
        turned = paint.clear_pixmap(room.width(), room.height())
        with smooth_painter(turned) as painter:
            painter.setTransform(on_screen * QTransform.fromTranslate(-room.x(), -room.y()))
            painter.drawPixmap(0, 0, self.upright)
        self._askew = True
        self.setPixmap(turned)
        self.setTransform(
            QTransform(1 / ratio, 0, 0, 1 / ratio, room.x() / ratio, room.y() / ratio)
        )


@lru_cache(maxsize=8)
def _shadow(card: Box, deep: bool) -> QPixmap:
    pixmap = paint.clear_pixmap(card.w + 2 * card.x, card.h + 2 * card.y)
    colour, drop = (_DEEP_SHADOW, 0.6) if deep else (_SHADOW, 0.25)
    steps = 10 if deep else 6
    with smooth_painter(pixmap) as painter:
        for step in range(steps):
            spread = card.x * (1 - drop) * ((step + 1) / steps) ** 1.4
            paint.frame(painter, card.grown(spread).moved(0, card.y * drop), None, colour)
    return pixmap


def _drawn(
    marks: CardMarks, card: Box, face: QPixmap, meant: list[QPixmap], index: Box, carried: bool
) -> QPixmap:
    pixmap = _shadow(card, carried).copy()
    with smooth_painter(pixmap) as painter:
        painter.drawPixmap(round(card.x), round(card.y), face)
        paint_marks(painter, marks, card, index, meant)
    return pixmap
