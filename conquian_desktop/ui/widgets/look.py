"""The look of the widgets that lie on the table or frame it. It is dark in every theme."""

from time import monotonic

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import (
    QColor,
    QGuiApplication,
    QIcon,
    QInputDevice,
    QMouseEvent,
    QMoveEvent,
    QPainter,
    QPixmap,
    QShowEvent,
)
from PySide6.QtWidgets import QPushButton, QWidget

from conquian_desktop import folders
from conquian_desktop.decks.art.drawing import draw_picture

REMARK = "color: #ffd45e"
DARK = """
QFrame#bar { background: #1b1f1e; }
QFrame#notice { background: #27332f; }
QFrame#panel { background: #1b1f1e; border: 2px solid #ffd45e; border-radius: 10px; }
QLabel { color: #ffffff; }
QLabel#news { color: #cfd3cd; }
QLabel#title { color: #ffd45e; }
QPushButton {
    color: #ffffff; background: #3b4341; border: 2px solid #59625f; border-radius: 7px;
    padding: 0.3em 0.9em;
}
QPushButton:hover { background: #4a5451; }
QPushButton:checked { background: #59625f; border-color: #ffd45e; }
QPushButton:disabled { color: #9aa09d; background: #262b2a; border-color: #333938; }
QPushButton[main="true"] {
    color: #241a00; background: #ffd45e; border-color: #ffd45e; font-weight: bold;
}
QPushButton[main="true"]:hover { background: #ffe293; }
QPushButton#way { color: #241a00; background: #ffd45e; border-color: #ffd45e; padding: 0; }
QPushButton#way:hover { background: #ffe9ad; }
QPushButton:focus, QPushButton#way:focus { border-color: #4fc3ff; }
"""


_FINGER = 40  # pixels
_TOUCH_SCREEN = QInputDevice.DeviceType.TouchScreen


def finger_size() -> int:
    """The least height of a control: enough for a finger, if there is a touch screen."""
    return _FINGER * any(device.type() == _TOUCH_SCREEN for device in QInputDevice.devices())


def tinted_icon(name: str, size: QSize, ink: QColor) -> QIcon:
    """`size` is in device pixels. A null icon if the picture is broken."""
    image = draw_picture((folders.assets() / "icons" / f"{name}.svg").read_bytes(), size)
    if image is None:
        return QIcon()
    with QPainter(image) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(image.rect(), ink)
    return QIcon(QPixmap.fromImage(image))


class TableButton(QPushButton):
    """A click leaves the keyboard with the table, and a double click counts once."""

    def __init__(self, parent: QWidget | None = None, main: bool = False) -> None:
        super().__init__(parent)
        self.setProperty("main", main)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setMinimumHeight(finger_size())
        self._still_since = 0.0  # when it last appeared, moved or was pressed

    def showEvent(self, event: QShowEvent) -> None:
        self._still_since = monotonic()

    def moveEvent(self, event: QMoveEvent) -> None:
        self._still_since = monotonic()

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
