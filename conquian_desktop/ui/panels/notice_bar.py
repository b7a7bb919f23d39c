"""Messages above the table. They wait their turn, and never stop play."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtGui import QFont
from PySide6.QtWidgets import QFrame, QHBoxLayout

from conquian_desktop.ui.widgets.look import DARK, TableButton
from conquian_desktop.ui.widgets.text import announce, plain_label
from conquian_desktop.words import Phrase


class Notice(NamedTuple):
    text: Phrase
    action: Phrase | None = None
    act: Callable[[], object] | None = None
    dismissal: Phrase = Phrase("Close")
    dismissed: Callable[[], object] | None = None


class NoticeBar(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("notice")
        self.setStyleSheet(DARK)
        self.notices: list[Notice] = []  # the last is on show
        self._pinned: Notice | None = None  # on show when there is no other
        self.label, self.action, self.dismiss = plain_label(), TableButton(main=True), TableButton()
        row = QHBoxLayout(self)
        row.setContentsMargins(14, 4, 12, 4)
        row.addWidget(self.label, 1)
        row.addWidget(self.action)
        row.addWidget(self.dismiss)
        self.action.clicked.connect(self._act)
        self.dismiss.clicked.connect(self._dismiss)
        self.hide()

    def set_text_size(self, font: QFont) -> None:
        for widget in (self.label, self.action, self.dismiss):
            widget.setFont(font)

    def say(self, text: Phrase) -> None:
        self.post(Notice(text))

    def post(self, notice: Notice) -> None:
        self.notices = [*(old for old in self.notices if old.text != notice.text), notice][-8:]
        self.reword()
        announce(self, str(notice.text))

    def pin(self, notice: Notice | None) -> None:
        before, self._pinned = self._pinned, notice
        if (before and before.text) != (notice and notice.text):
            self.reword()
            if notice:
                announce(self, str(notice.text))

    @property
    def _on_show(self) -> Notice | None:
        return self.notices[-1] if self.notices else self._pinned

    def withdraw(self, notice: Notice | None) -> None:
        if notice in self.notices:
            self.notices.remove(notice)
            self.reword()

    def clear(self) -> None:
        self.notices = []
        self.reword()

    def reword(self) -> None:
        if notice := self._on_show:
            self.label.setText(str(notice.text))
            self.action.setText(str(notice.action or ""))
            self.action.setVisible(notice.action is not None)
            self.dismiss.setText(str(notice.dismissal))
        self.setVisible(notice is not None)

    def _act(self) -> None:
        self._close(self._on_show and self._on_show.act)

    def _dismiss(self) -> None:
        self._close(self._on_show and self._on_show.dismissed)

    def _close(self, then: Callable[[], object] | None) -> None:
        del self.notices[-1:]
        self.reword()
        if then:
            then()
