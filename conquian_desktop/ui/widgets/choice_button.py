"""A move, perhaps with its chances. Pointing at it, or focusing it, previews the move."""

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from conquian_desktop.coach.review import Verdict
from conquian_desktop.games.bots.bot import Chances
from conquian_desktop.presentation.coaching.move_words import chances_words
from conquian_desktop.ui.widgets.card_label import CardLabel, DeckIndexes
from conquian_desktop.ui.widgets.layouts import Stretch, vbox
from conquian_desktop.ui.widgets.signs import COLOURS
from conquian_desktop.ui.widgets.style import rounded
from conquian_desktop.ui.widgets.text import soft_label
from conquian_desktop.ui.widgets.theme import colours
from conquian_desktop.words import Phrase

_MARGIN, _GAUGE = 8, 5


class ChoiceButton(QAbstractButton):
    """A button whose title has pictures of cards."""

    pointed = Signal(bool)  # False when the pointer leaves it
    focused = Signal()

    def __init__(self, indexes: DeckIndexes) -> None:
        super().__init__()
        self._chances: Chances | None = None
        self._marked = False
        self.title, self.figures = CardLabel(indexes), soft_label()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keyboard where it is
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._column = vbox(self.title, Stretch(), self.figures, on=self, spacing=0)

    def show_choice(self, title: Phrase, chances: Chances | None, marked: bool) -> None:
        self._chances, self._marked = chances, marked
        self.title.show_words(title)
        self.figures.setText(str(chances_words(chances)) if chances else "")
        self.figures.setVisible(chances is not None)
        self._column.setContentsMargins(_MARGIN, 5, _MARGIN, _GAUGE + 8 if chances else 6)
        self.setAccessibleName(f"{title} {self.figures.text()}".strip())
        self.update()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Enter, QEvent.Type.Leave):
            self.pointed.emit(event.type() == QEvent.Type.Enter)
        elif event.type() == QEvent.Type.FocusIn:
            self.focused.emit()
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = colours(self.palette())
        edge = theme.focus if self.hasFocus() else theme.accent if self._marked else theme.line
        with QPainter(self) as painter:
            fill = theme.hover if self.underMouse() else theme.button
            rounded(painter, self.rect(), fill, edge, 2, 7)
            if self._chances:
                self._draw_gauge(painter, self._chances)

    def _draw_gauge(self, painter: QPainter, chances: Chances) -> None:
        """Wins fill it from the start of the line, and losses from its end."""
        width, outline = self.width() - 2 * _MARGIN, QPainterPath()
        gauge = QRectF(_MARGIN, self.height() - _GAUGE - 6, width, _GAUGE)
        outline.addRoundedRect(gauge, 2, 2)
        painter.setClipPath(outline)
        if self.isRightToLeft():
            painter.translate(self.width(), 0)
            painter.scale(-1, 1)
        win, loss = chances.win, chances.loss or 0
        painter.fillRect(gauge, colours(self.palette()).disabled)
        painter.fillRect(gauge.adjusted(0, 0, (win - 1) * width, 0), COLOURS[Verdict.FINE])
        painter.fillRect(gauge.adjusted((1 - loss) * width, 0, 0, 0), COLOURS[Verdict.MISTAKE])
