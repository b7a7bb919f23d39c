"""Lies over the table while the computer goes from one person to the next."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import (
    QGuiApplication,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPalette,
)
from PySide6.QtWidgets import QWidget

from conquian_desktop.presentation.table.snapshot import Cover
from conquian_desktop.ui.table import paint
from conquian_desktop.ui.table.view import TableView
from conquian_desktop.ui.widgets.layouts import vbox
from conquian_desktop.ui.widgets.look import FeltPanel, TableButton, see_through
from conquian_desktop.ui.widgets.speech import announce
from conquian_desktop.ui.widgets.text import plain_label
from conquian_desktop.ui.widgets.theme import colours
from conquian_desktop.words import tr

_VEIL = 0.45  # how much of the table it hides


class CoverPanel(QWidget):
    """It says whose turn is next, and what they have missed. Any click lifts it."""

    lifted = Signal()

    def __init__(self, view: TableView) -> None:
        super().__init__(view.viewport())
        self._view = view
        self._cover: Cover | None = None
        self._panel = FeltPanel(self)
        self._panel.opacity, self._panel.edge_width = 1.0, 2.0
        self._panel.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation, False)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.title, self.recap, self.button = plain_label(), plain_label(), TableButton(main=True)
        self.title.setForegroundRole(QPalette.ColorRole.Link)
        self._portrait = plain_label()
        labels = self._portrait, self.title, self.recap
        for label in labels:
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        column = vbox(*labels, on=self._panel, margins=(20, 14, 20, 16), spacing=10)
        column.addWidget(self.button, 0, Qt.AlignmentFlag.AlignCenter)
        self.setFocusProxy(self.button)
        self.button.clicked.connect(self.lifted)
        view.table_scene.laid_out.connect(self._place)
        view.table_scene.pictures.drawn.connect(self._place)
        self.hide()

    def show_cover(self, cover: Cover | None) -> None:
        before, self._cover = self._cover, cover
        self.setVisible(cover is not None)
        self._place()
        if bool(cover) != bool(before):
            # Whatever gives the table the keyboard must give it to the cover.
            self._view.setFocusProxy(self.button if cover else None)  # type: ignore[arg-type]
            self._view.setFocus()
        if cover and (before is None or before.title != cover.title):
            announce(self, f"{self.title.text()}. {self.recap.text()}")

    def _place(self) -> None:
        if self._cover is None:
            return
        table = self._view.table_scene
        self.title.setFont(paint.sized(table.text, 1.7, bold=True))
        self.recap.setFont(table.text)
        self.button.setFont(table.text)
        self._show_portrait()
        fitting = max(int(self._view.height() / table.line / 2) - 6, 1)
        recap = [str(sentence) for sentence in self._cover.recap]
        self.title.setText(str(self._cover.title))
        self.recap.setText("\n".join(["…"] * (len(recap) > fitting) + recap[-fitting:]))
        self.recap.setVisible(bool(recap))
        self.button.setText(tr("Show my cards"))
        self.setAccessibleName(self.title.text())
        self.button.setAccessibleDescription(f"{self.title.text()}. {self.recap.text()}")
        self.setLayoutDirection(QGuiApplication.layoutDirection())
        self.setGeometry(self._view.rect())
        width = min(round(28 * table.line), self.width() - 20)
        self._panel.resize(width, self._panel.heightForWidth(width))
        # Over the face-down hand, so that the cards in the middle still show.
        spare = self.size() - self._panel.size()
        above_sentence = table.layout.controls.prompt.y - 4 - self._panel.height()
        self._panel.move(spare.width() // 2, max(round(above_sentence), 0))
        self.lower()  # Home and the drawer stay in reach

    def _show_portrait(self) -> None:
        """Of the person whose turn it is, as large as it is on their plate."""
        table, ratio = self._view.table_scene, self.devicePixelRatioF()
        seat = table.model.snapshot.viewer
        file = table.pictures.portrait(table.model.snapshot.seats[seat], seat)
        side = round(table.layout.plates[seat].h) if table.layout.seats else 1
        self._portrait.setPixmap(table.pictures.small(file, side, ratio))
        self._portrait.setFixedHeight(side)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), see_through(colours().window, _VEIL))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.lifted.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Its first half was the last person's move."""
