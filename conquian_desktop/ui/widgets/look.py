"""The panels and buttons on the felt: smoked glass in the dark look, and paper in the light."""

from functools import lru_cache
from math import ceil
from time import monotonic

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetrics,
    QGuiApplication,
    QInputDevice,
    QKeyEvent,
    QLinearGradient,
    QMouseEvent,
    QMoveEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QShowEvent,
)
from PySide6.QtWidgets import QPushButton, QWidget

from conquian_desktop import folders
from conquian_desktop.decks.art.drawing import draw_picture, smooth_painter
from conquian_desktop.ui.widgets.theme import colours

GOLD, ON_GOLD, GILT = QColor("#ffd45e"), QColor("#241a00"), QColor("#c9a14a")
GLASS = 0.93  # how much of the felt a panel hides
_SHADOW, _DROP = QColor(0, 0, 0, 70), 2  # and how many pixels it shows below
_PORTRAIT = 1.5  # lines
_FINGER = 40  # pixels
_TOUCH_SCREEN = QInputDevice.DeviceType.TouchScreen
ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def finger_size() -> int:
    """The least height of a control: enough for a finger, if there is a touch screen."""
    return _FINGER * any(device.type() == _TOUCH_SCREEN for device in QInputDevice.devices())


def see_through(colour: QColor, opacity: float) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), round(255 * opacity))


@lru_cache(maxsize=64)
def _picture(name: str, pixels: int, ink: int | None = None) -> QPixmap:
    """A square drawing among the assets, all in one ink if that is given."""
    data = (folders.assets() / f"{name}.svg").read_bytes()
    image = draw_picture(data, QSize(pixels, pixels))
    if image is None:
        return QPixmap()
    if ink is not None:
        with QPainter(image) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
            painter.fillRect(image.rect(), QColor.fromRgba(ink))
    return QPixmap.fromImage(image)


def draw_sharp(painter: QPainter, middle: QPointF, pixmap: QPixmap) -> None:
    """Pixel for pixel, on the screen that is painted now."""
    ratio = painter.deviceTransform().m11()
    size = pixmap.size().toSizeF() / ratio
    corner = middle - QPointF(size.width(), size.height()) / 2
    corner = (corner * ratio).toPoint().toPointF() / ratio
    painter.drawPixmap(QRectF(corner, size), pixmap, QRectF(pixmap.rect()))


def draw_icon(painter: QPainter, name: str, middle: QPointF, side: float, ink: QColor) -> None:
    pixels = max(round(side * painter.deviceTransform().m11()), 1)
    draw_sharp(painter, middle, _picture(f"icons/{name}", pixels, ink.rgba()))


def draw_plaque(
    painter: QPainter, box: QRectF, radius: float, fill: QColor, edge: QColor, width: float = 1
) -> None:
    """Lit from above, with its edge and its shadow inside the box."""
    face = box.adjusted(width / 2, width / 2, -width / 2, -width / 2 - _DROP)
    radius = min(radius, face.height() / 2)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(see_through(_SHADOW, _SHADOW.alphaF() * fill.alphaF()))
    painter.drawRoundedRect(face.translated(0, _DROP), radius, radius)
    light = QLinearGradient(0, face.top(), 0, face.top() + min(face.height(), 90))
    light.setColorAt(0, fill.lighter(128 if fill.lightnessF() < 0.5 else 108))
    light.setColorAt(1, fill)
    painter.setBrush(light)
    painter.setPen(QPen(edge, width))
    painter.drawRoundedRect(face, radius, radius)


class FeltPanel(QWidget):
    """A rounded plaque with a gilt edge. Clicks on it never reach the cards beneath."""

    opacity = GLASS
    edge_width = 1.0

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setCursor(Qt.CursorShape.ArrowCursor)

    def set_text_size(self, font: QFont) -> None:
        """The table's own direction is fixed, so the language's is taken here too."""
        self.setLayoutDirection(QGuiApplication.layoutDirection())
        self.setFont(font)

    def paintEvent(self, event: QPaintEvent) -> None:
        fill, radius = see_through(colours().window, self.opacity), self.fontMetrics().height()
        with smooth_painter(self) as painter:
            draw_plaque(painter, QRectF(self.rect()), radius, fill, GILT, self.edge_width)


class TableButton(QPushButton):
    """A pill with words, an icon or both. The main one is gold.

    A click leaves the keyboard with the table, and a double click counts once.
    """

    def __init__(self, parent: QWidget | None = None, main: bool = False, icon: str = "") -> None:
        super().__init__(parent)
        self.main, self.icon_name = main, icon
        self.portraits: tuple[str, ...] = ()  # of characters, in the icon's place
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setMinimumHeight(finger_size())
        self._still_since = 0.0  # when it last appeared, moved or was pressed

    def _bold(self) -> QFont:
        font = QFont(self.font())
        font.setWeight(QFont.Weight.Bold if self.main else QFont.Weight.DemiBold)
        return font

    def _picture_width(self) -> float:
        if self.portraits:
            return self.fontMetrics().height() * _PORTRAIT * (0.2 + 0.8 * len(self.portraits))
        return 1.1 * self.fontMetrics().height() * bool(self.icon_name)

    def width_with(self, text: str) -> int:
        line, picture = self.fontMetrics().height(), self._picture_width()
        words = QFontMetrics(self._bold()).horizontalAdvance(text)
        return ceil(words + picture + (1.3 + 0.3 * bool(picture)) * line)

    def sizeHint(self) -> QSize:
        height = max(round(1.9 * self.fontMetrics().height()), finger_size())
        least = height * (2.3 if self.main else 1.5)
        return QSize(
            round(max(self.width_with(self.text()), least)) if self.text() else height, height
        )

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def _paint_face(self, painter: QPainter) -> QColor:
        """Gives the ink that can be read on it."""
        theme, box = colours(), QRectF(self.rect())
        if self.isDown():
            box.adjust(1, 1.5, -1, 0.5)
        pointed = self.underMouse() or self.isDown()
        if not self.isEnabled():
            fill, edge, ink = see_through(theme.window, 0.5), see_through(GILT, 0.3), theme.disabled
        elif self.main:
            fill, edge, ink = GOLD.lighter(112 if pointed else 98), GOLD.darker(150), ON_GOLD
        else:
            fill, edge, ink = theme.hover if pointed else theme.button, GILT, theme.text
            fill = fill if isinstance(self.parent(), FeltPanel) or pointed else theme.window
        width = 1.0
        if self.isChecked():
            edge, ink, width = theme.accent, theme.accent, 2.2
        if self.hasFocus():
            edge, width = theme.focus, 3.5
        draw_plaque(painter, box, self.height(), fill, edge, width)
        return ink

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            ink = self._paint_face(painter)
            box = QRectF(self.rect()).adjusted(0, self.isDown(), 0, self.isDown() - _DROP)
            if self.text():
                self._paint_words(painter, box, ink)
            elif self.icon_name:
                draw_icon(painter, self.icon_name, box.center(), 0.54 * box.height(), ink)

    def _paint_words(self, painter: QPainter, box: QRectF, ink: QColor) -> None:
        painter.setFont(self._bold())
        painter.setPen(ink)
        metrics, picture = painter.fontMetrics(), self._picture_width()
        lead = picture + 0.3 * metrics.height() if picture else 0
        text = metrics.elidedText(
            self.text(), Qt.TextElideMode.ElideRight, int(box.width() - lead - 8)
        )
        ahead = QPointF(-1 if self.isRightToLeft() else 1, 0)
        painter.drawText(box.translated(ahead * lead / 2), Qt.AlignmentFlag.AlignCenter, text)
        middle = box.center() - ahead * (metrics.horizontalAdvance(text) + lead - picture) / 2
        side = _PORTRAIT * metrics.height()
        for place, name in enumerate(self.portraits):
            shift = QPointF(0.8 * side * (place - (len(self.portraits) - 1) / 2), 0)
            pixels = round(side * painter.deviceTransform().m11())
            draw_sharp(painter, middle + shift, _picture(f"portraits/{name}", pixels))
        if self.icon_name:
            draw_icon(painter, self.icon_name, middle, picture, ink)

    def showEvent(self, event: QShowEvent) -> None:
        self._still_since = monotonic()

    def moveEvent(self, event: QMoveEvent) -> None:
        self._still_since = monotonic()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter would otherwise fall through to the table, and lift a card."""
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._still_since = monotonic()
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Its second half would fall on whatever the first has brought up.

        But Qt takes any two quick taps for a double one, even when the first was elsewhere.
        """
        interval = QGuiApplication.styleHints().mouseDoubleClickInterval() / 1000
        was_here = monotonic() - self._still_since > interval
        if was_here and event.pointingDevice().type() == _TOUCH_SCREEN:
            self.mousePressEvent(event)
