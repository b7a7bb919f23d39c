"""The end of a deal, as a panel on the table. The hands lie open around it."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QGuiApplication
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout

from conquian_desktop.presentation.snapshot import DealResult
from conquian_desktop.ui.table.view import TableView
from conquian_desktop.ui.widgets.look import DARK, TableButton
from conquian_desktop.ui.widgets.text import plain_label
from conquian_desktop.words import tr


class EndPanel(QFrame):
    def __init__(self, view: TableView) -> None:
        super().__init__(view)
        self._view = view
        self.setObjectName("panel")
        self.setStyleSheet(DARK)
        self.title, self.scores = plain_label(), plain_label()
        self.title.setObjectName("title")
        self.next, self.review, self.dealt = TableButton(main=True), TableButton(), TableButton()
        column, buttons = QVBoxLayout(self), QHBoxLayout()
        column.setContentsMargins(14, 6, 14, 8)
        column.setSpacing(4)
        for label in (self.title, self.scores):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            column.addWidget(label)
        for button in (self.dealt, self.review, self.next):
            buttons.addWidget(button)
        column.addLayout(buttons)
        view.table.laid_out.connect(self._place)
        self.hide()

    def show_result(self, result: DealResult | None) -> None:
        if result is None:
            self.hide()
            return
        self.title.setText(" ".join(map(str, result.headline)))
        # A line may break between two players, but not inside one.
        self.scores.setText("    ".join(str(line).replace(" ", "\u00a0") for line in result.scores))
        self.next.setText(str(result.next_label))
        self.review.setText(tr("Review"))
        self.dealt.setText(tr("As dealt"))
        self.setLayoutDirection(QGuiApplication.layoutDirection())
        self.show()
        self._place()

    def _place(self) -> None:
        if self.isHidden():
            return
        table = self._view.table
        large = QFont(table.text)
        large.setPixelSize(round(table.text.pixelSize() * 1.35))
        large.setBold(True)
        self.title.setFont(large)
        for widget in (self.scores, self.next, self.review, self.dealt):
            widget.setFont(table.text)
        room = table.layout.panel
        wanted = (28 + 6 * len(table.seats)) * table.line
        width = round(min(room.w, max(wanted, self.minimumSizeHint().width())))
        height = max(self.heightForWidth(width), round(room.h))
        y = room.y + (room.h - height) / 2
        self.setGeometry(round(room.x + (room.w - width) / 2), round(y), width, height)
        self.raise_()
