"""Messages at the top of the felt. They never stop play, and never hide a lesson's words."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QFont, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from conquian_desktop.ui.table import paint
from conquian_desktop.ui.widgets.layouts import Stretch, hbox, vbox
from conquian_desktop.ui.widgets.look import FeltPanel, TableButton
from conquian_desktop.ui.widgets.speech import announce
from conquian_desktop.ui.widgets.text import plain_label
from conquian_desktop.words import Phrase

_TO_NOTICE, _FOR_A_LETTER = 6000, 70  # milliseconds
_MOST_WAITING = 8


class Notice(NamedTuple):
    """A message, with what its two buttons say and do."""

    text: Phrase  # a first line of its own is a heading
    action: Phrase | None = None
    act: Callable[[], object] | None = None
    dismissal: Phrase = Phrase("Close")
    dismissed: Callable[[], object] | None = None
    stays: bool = False  # until it is dismissed, or a new deal comes after it has been read


class NoticePanel(FeltPanel):
    """One notice, or nothing. By itself it is what a lesson pins up."""

    changed = Signal()  # it needs placing anew
    opacity = 1.0

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.notice: Notice | None = None
        self.heading, self.label = plain_label(), plain_label()
        self.heading.setForegroundRole(QPalette.ColorRole.Link)
        self.action, self.dismiss = TableButton(main=True), TableButton()
        words = vbox(Stretch(), self.heading, self.label, Stretch(), spacing=0)
        hbox((words, 1), self.dismiss, self.action, on=self, margins=(16, 4, 10, 6), spacing=8)
        self.action.clicked.connect(self._act)
        self.dismiss.clicked.connect(self._dismiss)
        self.hide()

    def set_text_size(self, font: QFont) -> None:
        super().set_text_size(font)
        self.heading.setFont(paint.sized(font, 1, bold=True))

    def show_notice(self, notice: Notice | None) -> None:
        self.notice = notice
        focused = QApplication.focusWidget()
        stays = notice and (focused is not self.action or notice.action)
        if focused and self.isAncestorOf(focused) and not stays and (felt := self.parentWidget()):
            felt.setFocus()
        if notice:
            heading, _, words = str(notice.text).partition("\n")
            self.heading.setText(heading if words else "")
            self.heading.setVisible(bool(words))
            self.label.setText(words or heading)
            self.setAccessibleName(str(notice.text))
            self.action.setText(str(notice.action or ""))
            self.action.setVisible(notice.action is not None)
            self.dismiss.setText(str(notice.dismissal))
        self.setVisible(notice is not None)
        self.changed.emit()

    def _act(self) -> None:
        self._answer(self.notice and self.notice.act)

    def _dismiss(self) -> None:
        self._answer(self.notice and self.notice.dismissed)

    def _answer(self, then: Callable[[], object] | None) -> None:
        if then:
            then()


class NoticeBar(NoticePanel):
    """Passing messages. The latest shows first, and goes once there has been time to read it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.pinned = NoticePanel(parent)
        self.notices: list[Notice] = []  # the last is on show
        self.reading = QTimer(self, singleShot=True)
        self.reading.timeout.connect(self._expire)

    def usual_width(self) -> int:
        """For its words in one line, and its buttons."""
        buttons = (button for button in (self.action, self.dismiss) if not button.isHidden())
        words = self.fontMetrics().horizontalAdvance(self.label.text())
        return words + sum(button.sizeHint().width() + 8 for button in buttons) + 36

    def say(self, text: Phrase) -> None:
        self.post(Notice(text))

    def warn(self, text: Phrase) -> None:
        """Of something lost or not saved, which the player must not miss."""
        self.post(Notice(text, stays=True))

    def post(self, notice: Notice) -> None:
        others = (old for old in self.notices if old.text != notice.text)
        self.notices = [*others, notice][-_MOST_WAITING:]
        self._show_latest()
        announce(self, str(notice.text))

    def pin(self, notice: Notice | None) -> None:
        before = self.pinned.notice
        if _words(before) == _words(notice):
            self.pinned.notice = notice
            return
        self.pinned.show_notice(notice)
        if notice:
            announce(self.pinned, str(notice.text))

    def withdraw(self, notice: Notice | None) -> None:
        if notice in self.notices:
            self.notices.remove(notice)
            self._show_latest()

    def clear(self) -> None:
        self.notices = []
        self._show_latest()

    def withdraw_read(self) -> None:
        """New cards are on the table."""
        if not self.reading.isActive():
            self.withdraw(self.notice)

    def reword(self) -> None:
        self.pinned.show_notice(self.pinned.notice)
        self.show_notice(self.notice)

    def _show_latest(self) -> None:
        notice = self.notices[-1] if self.notices else None
        self.show_notice(notice)
        self.reading.stop()
        if notice:
            self.reading.start(_TO_NOTICE + _FOR_A_LETTER * len(str(notice.text)))

    def _expire(self) -> None:
        in_use = self.underMouse() or self.action.hasFocus() or self.dismiss.hasFocus()
        if in_use or QApplication.activeModalWidget():
            self.reading.start(_TO_NOTICE)
        elif self.notice and not self.notice.stays:
            self.withdraw(self.notice)

    def _answer(self, then: Callable[[], object] | None) -> None:
        self.withdraw(self.notice)
        super()._answer(then)


def _words(notice: Notice | None) -> object:
    return notice and (notice.text, notice.action, notice.dismissal)
