"""Shows what the coach has to say during play, and passes the answers on."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication

from conquian_desktop.presentation.coaching.coach_status import WHY
from conquian_desktop.presentation.coaching.session import CoachedSession
from conquian_desktop.presentation.table.coach_rows import CoachStatus
from conquian_desktop.ui.panels.coach_bar import CoachBar
from conquian_desktop.ui.table.view import TableView
from conquian_desktop.ui.widgets.card_index import Indexes
from conquian_desktop.ui.widgets.speech import announce


class CoachControls(QObject):
    """The coach's bar, kept up with the snapshot."""

    def __init__(
        self, session: CoachedSession, view: TableView, commands: dict[str, QAction]
    ) -> None:
        super().__init__(view)
        self._view, table = view, view.table_scene
        self._session, self._commands = session, commands
        self._shown: CoachStatus | None = None
        self.bar = CoachBar(lambda: Indexes.of(table.images.art), view.viewport())
        self.bar.pressed.connect(self._press)
        self.bar.previewed.connect(session.hints.preview)
        self.bar.chosen.connect(session.hints.choose)
        self.bar.taken.connect(view.setFocus)
        table.model.updated.connect(self._show)

    def _press(self, name: str) -> None:
        if name == WHY.name:
            self._commands[name].trigger()
        else:
            self._session.press(name)

    def _show(self) -> None:
        status, before = self._view.table_scene.model.snapshot.coach, self._shown
        self._shown = status
        if status is None and before is None:
            return
        # Or Qt would hand the keyboard to whatever comes after a button that goes.
        same_controls = status and before and status._replace(chosen=0) == before._replace(chosen=0)
        focused = QApplication.focusWidget()
        if not same_controls and focused and self.bar.isAncestorOf(focused):
            self._view.setFocus()
        self.bar.show_status(status)
        if status and status.title and not same_controls:
            if not before or (status.title, status.words) != (before.title, before.words):
                announce(self.bar, f"{status.title} {status.words}")
            # A button that was pressed by key and is still there keeps the keyboard.
            stays = (row for row in status.buttons if self.bar.buttons[row] is focused)
            main = (row for row in status.buttons if row.main)
            if row := next(stays, None) or next(main, None):
                self.bar.buttons[row].setFocus()
