"""Buttons that are a picture with a few words."""

from functools import cache

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QIcon, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QStyle, QWidget

from conquian_desktop import folders
from conquian_desktop.ui.widgets.style import rounded
from conquian_desktop.ui.widgets.theme import colours

_Align = Qt.AlignmentFlag
_MARGIN = 5


@cache
def asset_icon(folder: str, name: str) -> QIcon:
    """A null icon if there is no such picture."""
    file = folders.assets() / folder / f"{name}.svg"
    return QIcon(str(file)) if file.is_file() else QIcon()


class PictureButton(QAbstractButton):
    """The picture stands over the title, and is as large as the button allows."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.title = self.note = ""
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._wanted = QSize(5, 5) * self.fontMetrics().height()

    def show_as(self, icon: QIcon, title: object, note: object = "") -> None:
        self.title, self.note = str(title), str(note)
        self.setIcon(icon)
        self.setAccessibleName(self.title)
        self.setAccessibleDescription(self.note)
        self.update()

    def size_in_lines(self, across: float, down: float) -> None:
        line = self.fontMetrics().height()
        self._wanted = QSize(round(across * line), round(down * line))

    def sizeHint(self) -> QSize:
        return self._wanted

    def minimumSizeHint(self) -> QSize:
        return QSize(self._wanted.width() // 2, self._wanted.height())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter on the one that is already chosen is left for the dialog."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not self.isChecked():
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setOpacity(1 if self.isEnabled() else 0.4)
            self.draw_ground(painter)
            self.draw_face(painter, self.rect().adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN))
            by_keyboard = self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
            if self.hasFocus() and by_keyboard:
                rounded(painter, self.rect(), None, colours().focus, 2.5, 9)

    def draw_ground(self, painter: QPainter) -> None:
        if self.isChecked() or self.underMouse():
            fill = colours().accent if self.isChecked() else colours().hover
            rounded(painter, self.rect(), fill, radius=9)

    def draw_face(self, painter: QPainter, box: QRect) -> None:
        line = self.fontMetrics().height()
        self.icon().paint(painter, box.adjusted(0, 0, 0, -line - 2))
        ink = colours().on_accent if self.isChecked() else colours().text
        self.write(painter, box, self.title, ink, _Align.AlignHCenter | _Align.AlignBottom, True)

    def write(
        self, painter: QPainter, box: QRect, text: str, ink: QColor, align: _Align, bold: bool
    ) -> None:
        font = QFont(self.font())
        font.setBold(bold)
        painter.setFont(font)
        painter.setPen(ink)
        fitting = QFontMetrics(font).elidedText(text, Qt.TextElideMode.ElideRight, box.width())
        painter.drawText(box, align, fitting)


class DescribedButton(PictureButton):
    """The picture stands beside the title and a note of two lines."""

    def draw_face(self, painter: QPainter, box: QRect) -> None:
        theme, side, direction = colours(), box.height(), self.layoutDirection()
        picture = QRect(box.topLeft(), QSize(side, side))
        self.icon().paint(painter, QStyle.visualRect(direction, box, picture))
        words = QStyle.visualRect(direction, box, box.adjusted(side + 2 * _MARGIN, 0, 0, 0))
        ink = theme.on_accent if self.isChecked() else theme.text
        self.write(painter, words, self.title, ink, _Align.AlignLeading | _Align.AlignTop, True)
        painter.setFont(self.font())
        painter.setPen(theme.on_accent if self.isChecked() else theme.soft)
        below = words.adjusted(0, self.fontMetrics().height(), 0, _MARGIN)
        painter.drawText(below, _Align.AlignLeading | Qt.TextFlag.TextWordWrap, self.note)
