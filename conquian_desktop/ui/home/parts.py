"""What the pages of the home page are made of. Sizes go by the text, which goes by the window."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFont, QIcon, QKeyEvent, QPainter, QPaintEvent, QPalette, QPen
from PySide6.QtWidgets import (
    QAbstractButton,
    QButtonGroup,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QSizePolicy,
    QStyle,
    QWidget,
)

from conquian_desktop.ui.widgets.layouts import Gap, Part, Stretch, hbox, vbox
from conquian_desktop.ui.widgets.style import rounded
from conquian_desktop.ui.widgets.text import plain_label
from conquian_desktop.ui.widgets.theme import colours
from conquian_desktop.words import digits

_RADIUS = 12
_ARROWS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def text(
    words: object, size: float, bold: bool = False, soft: bool = False, centred: bool = False
) -> QLabel:
    label, font = plain_label(words), QFont()
    font.setPixelSize(round(size))
    font.setBold(bold)
    label.setFont(font)
    if soft:
        label.setForegroundRole(QPalette.ColorRole.PlaceholderText)
    # Absolute, or a Latin name would go to the other side of an Arabic page.
    side = QStyle.visualAlignment(label.layoutDirection(), Qt.AlignmentFlag.AlignLeading)
    label.setAlignment(
        (Qt.AlignmentFlag.AlignHCenter if centred else side) | Qt.AlignmentFlag.AlignVCenter
    )
    return label


class Picture(QWidget):
    def __init__(self, icon: QIcon, width: float, height: float) -> None:
        super().__init__()
        self._icon = icon
        self.setFixedSize(round(width), round(height))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._icon.paint(painter, self.rect())


class Badge(QWidget):
    """A ring with a number in it, or a tick once the thing is done."""

    def __init__(self, size: float, number: object = "", done: bool = False) -> None:
        super().__init__()
        self._number, self.done = digits(str(number)), done
        self.setFixedSize(round(size), round(size))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, box, size = colours(), QRectF(self.rect()), self.width()
        with QPainter(self) as painter:
            if self.done:
                rounded(painter, box, theme.good, radius=size / 2)
                painter.setPen(QPen(theme.base, size / 9, c=Qt.PenCapStyle.RoundCap))
                tick = (QPointF(0.28, 0.53), QPointF(0.44, 0.68), QPointF(0.73, 0.35))
                painter.drawPolyline([point * size for point in tick])
                return
            rounded(painter, box, theme.base, theme.edge, 1.5, size / 2)
            font = QFont(self.font())
            font.setPixelSize(round(size * 0.46))
            font.setBold(True)
            painter.setFont(font)
            painter.setPen(theme.soft)
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, self._number)


class Meter(QWidget):
    """How much of something is done."""

    def __init__(self, share: float, height: float) -> None:
        super().__init__()
        self._share = share
        self.setFixedHeight(round(height))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, whole, radius = colours(), self.rect(), self.height() / 2
        done = whole.adjusted(0, 0, -round((1 - self._share) * (self.width() - self.height())), 0)
        with QPainter(self) as painter:
            rounded(painter, whole, theme.line, radius=radius)
            if self._share:
                done = QStyle.visualRect(self.layoutDirection(), whole, done)
                rounded(painter, done, theme.good, radius=radius)


class Panel(QFrame):
    def __init__(self, em: float, *parts: Part) -> None:
        super().__init__()
        vbox(*parts, on=self, margins=(round(0.8 * em),) * 4, spacing=round(0.15 * em))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            rounded(painter, self.rect(), colours().base, colours().line, radius=_RADIUS)


class Tile(QAbstractButton):
    """A large button with a layout of its own. Arrows lead to the nearest tile that way."""

    def __init__(
        self, name: str, title: object, note: object, chosen: Callable[[], object]
    ) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setAccessibleName(str(title))
        self.setAccessibleDescription(str(note))
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.clicked.connect(lambda: chosen())

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = colours()
        fill = theme.hover if self.underMouse() or self.isDown() else theme.base
        edge, width = (theme.accent, 3) if self.hasFocus() else (theme.line, 1)
        with QPainter(self) as painter:
            rounded(painter, self.rect(), fill, edge, width, _RADIUS)

    def mouseDoubleClickEvent(self, event: object) -> None:
        """Its second half would fall on the page that the first has opened."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in _ENTER and not event.isAutoRepeat():
            self.click()
        elif key in _ARROWS:
            self._focus_towards(*_ARROWS[key])
        else:
            super().keyPressEvent(event)

    def _focus_towards(self, x: int, y: int) -> None:
        window = self.window()
        ahead: list[tuple[int, int, Tile]] = []
        here = self.mapTo(window, self.rect().center())
        for tile in window.findChildren(Tile):
            step = tile.mapTo(window, tile.rect().center()) - here
            along, across = step.x() * x + step.y() * y, abs(step.x() * y + step.y() * x)
            if tile.isVisible() and along > (self.width() if x else self.height()) / 2:
                ahead.append((along + 2 * across, len(ahead), tile))
        if ahead:
            min(ahead)[2].setFocus(Qt.FocusReason.TabFocusReason)


def fill_row(
    tile: Tile, em: float, before: QWidget, *after: QWidget, share: float | None = None
) -> Tile:
    """Lay a tile out as a row: a picture or a badge, then its title over its note."""
    lines: list[Part] = [text(tile.accessibleName(), 1.1 * em, bold=True)]
    if tile.accessibleDescription():
        lines.append(text(tile.accessibleDescription(), 0.92 * em, soft=True))
    if share is not None:
        lines += [Gap(round(0.25 * em)), Meter(share, 0.4 * em)]
    words = vbox(Stretch(), *lines, Stretch(), spacing=round(0.1 * em))
    margins = round(0.8 * em), round(0.55 * em), round(0.9 * em), round(0.55 * em)
    hbox(before, (words, 1), *after, on=tile, margins=margins, spacing=round(0.8 * em))
    return tile


def grid(widgets: Sequence[QWidget], across: int, em: float) -> QGridLayout:
    layout = QGridLayout()
    layout.setSpacing(round(0.7 * em))
    for place, widget in enumerate(widgets):
        layout.addWidget(widget, *divmod(place, across))
    for column in range(across):
        layout.setColumnStretch(column, 1)
    return layout


class Button(QPushButton):
    """Outside a dialog, Qt's own buttons don't answer to Enter."""

    def __init__(self, name: str, words: object, pressed: Callable[[], object]) -> None:
        super().__init__(str(words).replace("&", "&&"))
        self.setObjectName(name)
        self.setAutoDefault(False)
        self.clicked.connect(lambda: pressed())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ENTER and not event.isAutoRepeat():
            self.click()
        else:
            super().keyPressEvent(event)

    def with_picture(self, icon: QIcon, size: float) -> "Button":
        self.setText(f" {self.text()}")
        self.setIcon(icon)
        self.setIconSize(QSize(round(size), round(size)))
        return self


def choice(
    name: str, titles: dict[str, object], now: str, chosen: Callable[[str], object]
) -> QHBoxLayout:
    """A row of buttons, one of which is down."""
    row = QHBoxLayout()
    row.setSpacing(4)
    group = QButtonGroup(row)
    for key, title in titles.items():
        button = Button(f"{name}-{key}", title, partial(chosen, key))
        button.setCheckable(True)
        button.setChecked(key == now)
        group.addButton(button)
        row.addWidget(button)
    return row
