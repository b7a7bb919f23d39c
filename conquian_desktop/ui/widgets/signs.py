"""The signs of a review. Each differs in colour and in shape, and stands out on light and dark."""

from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from conquian_desktop.coach.review import Verdict
from conquian_desktop.presentation.coaching.moments import Turn

Sign = Verdict | Turn

_WHITE, _BLACK = QColor("#ffffff"), QColor("#241a00")
COLOURS: dict[Sign, QColor] = {
    Verdict.BEST: QColor("#1f72cf"),
    Verdict.FINE: QColor("#2b8540"),
    Verdict.SLIP: QColor("#e8a317"),
    Verdict.MISTAKE: QColor("#d3302b"),
    Turn.GOOD_LUCK: QColor("#8e58d8"),
    Turn.BAD_LUCK: QColor("#8e58d8"),
    Turn.FOR: QColor("#6b7674"),
    Turn.AGAINST: QColor("#6b7674"),
}


def _points(*corners: tuple[float, float]) -> list[QPointF]:
    return [QPointF(x, y) for x, y in corners]


def _draw_turn(painter: QPainter, turn: Turn) -> None:
    if turn in (Turn.GOOD_LUCK, Turn.BAD_LUCK):
        painter.drawPolygon(_points((0, -56), (56, 0), (0, 56), (-56, 0)))
    else:
        painter.drawRoundedRect(QRectF(-42, -42, 84, 84), 14, 14)
    tip = -1 if turn in (Turn.GOOD_LUCK, Turn.FOR) else 1
    painter.setBrush(_WHITE)
    painter.drawPolygon(_points((0, 24 * tip), (22, -13 * tip), (-22, -13 * tip)))


def _draw_verdict(painter: QPainter, verdict: Verdict) -> None:
    painter.drawEllipse(QPointF(), 50, 50)
    if verdict is Verdict.BEST:
        rays = ((36 if n % 2 == 0 else 15, n * pi / 5) for n in range(10))
        painter.setBrush(_WHITE)
        painter.drawPolygon(_points(*((r * sin(angle), -r * cos(angle)) for r, angle in rays)))
    elif verdict is Verdict.FINE:
        painter.setPen(QPen(_WHITE, 13, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
        painter.drawPolyline(_points((-23, 2), (-7, 19), (24, -18)))
    else:
        font, slip = QFont(painter.font()), verdict is Verdict.SLIP
        font.setPixelSize(76 if slip else 66)
        font.setBold(True)
        painter.setFont(font)
        painter.setPen(_BLACK if slip else _WHITE)
        painter.drawText(QRectF(-60, -60, 120, 120), Qt.AlignmentFlag.AlignCenter, "??"[slip:])


def draw_sign(painter: QPainter, middle: QPointF, size: float, sign: Sign) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(middle)
    painter.scale(size / 100, size / 100)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(COLOURS[sign])
    if isinstance(sign, Turn):
        _draw_turn(painter, sign)
    else:
        _draw_verdict(painter, sign)
    painter.restore()


class SignLabel(QWidget):
    """Its words stand beside it, so a screen reader has nothing to read here."""

    def __init__(self, lines: float, sign: Sign | None = None) -> None:
        """Its size is in lines of text."""
        super().__init__()
        self._lines, self.sign = lines, sign
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def show_sign(self, sign: Sign | None) -> None:
        self.sign = sign
        self.setVisible(sign is not None)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(1, 1) * round(self._lines * self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.sign:
            with QPainter(self) as painter:
                draw_sign(painter, QRectF(self.rect()).center(), 0.88 * self.height(), self.sign)
