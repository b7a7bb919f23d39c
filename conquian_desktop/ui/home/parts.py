"""What the pages of the home page are made of. Sizes go by the text, which goes by the window."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QIcon, QKeyEvent, QPainter, QPaintEvent, QPalette, QPen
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

from conquian_desktop.presentation.home.values import Item
from conquian_desktop.ui.home.pictures import GOLD, INK, PAPER
from conquian_desktop.ui.widgets.layouts import Gap, Part, Stretch, hbox, vbox
from conquian_desktop.ui.widgets.style import rounded
from conquian_desktop.ui.widgets.text import plain_label
from conquian_desktop.ui.widgets.theme import DARK_COLOURS, colours
from conquian_desktop.words import digits, tr

RADIUS = 12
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
    """A bar that shows how much of something is done."""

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
    """A quiet card with its parts in a column."""

    def __init__(self, em: float, *parts: Part) -> None:
        super().__init__()
        vbox(*parts, on=self, margins=(round(0.8 * em),) * 4, spacing=round(0.15 * em))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            rounded(painter, self.rect(), colours().base, colours().line, radius=RADIUS)


class Tile(QAbstractButton):
    """A large button with a layout of its own. Arrows lead to the nearest tile that way."""

    marked = False  # it is the one chosen, or the one to take up next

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
        edge, width = (theme.accent, 2.5) if self.marked else (theme.line, 1)
        with QPainter(self) as painter:
            rounded(painter, self.rect(), fill, edge, width, RADIUS)
            if self.shows_focus:
                rounded(painter, self.rect(), None, theme.focus, 2.5, RADIUS)

    @property
    def shows_focus(self) -> bool:
        by_keyboard = self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        return self.hasFocus() and by_keyboard

    def mouseDoubleClickEvent(self, event: object) -> None:
        """Its second half would fall on the page that the first has opened."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not _answers(self, event):
            super().keyPressEvent(event)


def _focus_towards(start: QWidget, x: int, y: int) -> bool:
    """Move the keyboard to the nearest tile or button that lies that way, if there is one."""
    window = start.window()
    ahead: list[tuple[int, int, QWidget]] = []

    def place(widget: QWidget) -> QRect:
        return QRect(widget.mapTo(window, QPoint()), widget.size())

    here = place(start)
    for other in (*window.findChildren(Tile), *window.findChildren(Button)):
        step = place(other).center() - here.center()
        along, across = step.x() * x + step.y() * y, abs(step.x() * y + step.y() * x)
        usable = other.isVisible() and other.isEnabled()
        if usable and along > (here.width() if x else here.height()) / 2:
            ahead.append((along + 2 * across, len(ahead), other))
    if ahead:
        min(ahead)[2].setFocus(Qt.FocusReason.TabFocusReason)
    return bool(ahead)


def _answers(button: QAbstractButton, event: QKeyEvent) -> bool:
    """Whether the key was Enter or an arrow, which Qt's own buttons don't answer to as we want."""
    key = Qt.Key(event.key())
    if key in _ENTER and not event.isAutoRepeat():
        button.click()
    elif key in _ARROWS:
        event.setAccepted(_focus_towards(button, *_ARROWS[key]))  # or else the page scrolls
    return key in _ENTER or key in _ARROWS


class Pill(Tile):
    """A round button that can be read on felt. The main one is gold."""

    def __init__(self, item: Item, em: float, chosen: Callable[[], object], main: bool) -> None:
        super().__init__(item.key, item.title, item.note, chosen)
        self.marked, font = main, QFont()
        font.setPixelSize(round((1.3 if main else 1) * em))
        font.setBold(main)
        self.setFont(font)
        width = self.fontMetrics().horizontalAdvance(item.title) + (4 if main else 2.2) * em
        self.setFixedSize(round(width), round((3 if main else 2.5) * em))

    def paintEvent(self, event: QPaintEvent) -> None:
        lit, radius = self.underMouse() or self.isDown(), self.height() / 2
        fill = GOLD.lighter(100 + 8 * lit) if self.marked else QColor(255, 255, 255, 22 + 28 * lit)
        with QPainter(self) as painter:
            rounded(painter, self.rect(), fill, radius=radius)
            if self.shows_focus:
                rounded(painter, self.rect(), None, DARK_COLOURS.focus, 3, radius)
            painter.setPen(INK if self.marked else PAPER)
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self.accessibleName())


class Heading(Tile):
    """The name of the person's game, which leads to the choice of another."""

    def __init__(self, name: str, size: float, chosen: Callable[[], object]) -> None:
        super().__init__("game", name, tr("Change your game"), chosen)
        self.setToolTip(self.accessibleDescription())
        font = QFont()
        font.setPixelSize(round(size))
        font.setBold(True)
        self.setFont(font)
        self._name = self.fontMetrics().elidedText(
            name, Qt.TextElideMode.ElideRight, round(13 * size)
        )
        width = self.fontMetrics().horizontalAdvance(self._name) + 1.7 * size
        self.setFixedSize(round(width), round(max(1.6 * size, 36)))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, size = colours(), self.font().pixelSize()
        words = self.rect().adjusted(round(0.3 * size), 0, -round(0.3 * size), 0)
        x = 0.65 * size if self.isRightToLeft() else self.width() - 0.65 * size
        tip = QPointF(x, self.height() / 2 + 0.2 * size)
        with QPainter(self) as painter:
            fill = theme.hover if self.underMouse() else None
            rounded(painter, self.rect(), fill, theme.focus if self.shows_focus else None, 2, 9)
            painter.setPen(theme.text)
            painter.drawText(
                words, Qt.AlignmentFlag.AlignLeading | Qt.AlignmentFlag.AlignVCenter, self._name
            )
            painter.setPen(QPen(theme.accent, size / 10, c=Qt.PenCapStyle.RoundCap))
            painter.drawPolyline(
                [tip + QPointF(side, -abs(side)) * 0.2 * size for side in (-1, 0, 1)]
            )


def fill_row(
    tile: Tile, em: float, before: QWidget, *after: QWidget, share: float | None = None
) -> Tile:
    """Lay a tile out as a row: a picture or a badge, then its title over its note."""
    lines: list[Part] = [text(tile.accessibleName(), 1.08 * em, bold=True)]
    if tile.accessibleDescription():
        lines.append(text(tile.accessibleDescription(), 0.92 * em, soft=True))
    if share is not None:
        lines += [Gap(round(0.25 * em)), Meter(share, 0.3 * em)]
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
    """An ordinary button that answers to Enter and the arrows, as a tile does."""

    def __init__(self, name: str, words: object, pressed: Callable[[], object]) -> None:
        super().__init__(str(words).replace("&", "&&"))
        self.setObjectName(name)
        self.setAutoDefault(False)
        self.clicked.connect(lambda: pressed())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not _answers(self, event):
            super().keyPressEvent(event)

    def with_picture(self, icon: QIcon, size: float) -> "Button":
        self.setText(f" {self.text()}")
        self.setIcon(icon)
        self.setIconSize(QSize(round(size), round(size)))
        return self


def choice(
    name: str, titles: Mapping[str, object], now: str, chosen: Callable[[str], object]
) -> QHBoxLayout:
    """A row of buttons, one of which is down."""
    row = QHBoxLayout()
    row.setSpacing(4)
    group = QButtonGroup(row)
    for key, title in titles.items():
        button = Button(f"{name}-{key}", title, partial(chosen, key))
        button.setCheckable(True)
        button.setChecked(key == now)
        button.setMinimumWidth(1)  # so that a digit's button is no wider than it needs
        group.addButton(button)
        row.addWidget(button)
    return row
