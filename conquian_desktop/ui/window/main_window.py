"""The main window: the table, with its bars and panels around it."""

from functools import partial

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QFont,
    QFontInfo,
    QResizeEvent,
)
from PySide6.QtWidgets import QMainWindow, QVBoxLayout, QWidget

from conquian_desktop.decks.art.card_art import CardArt
from conquian_desktop.decks.library import built_in_deck
from conquian_desktop.desktop.preferences import Preferences
from conquian_desktop.presentation.coaching.session import CoachedSession
from conquian_desktop.presentation.table.selection import Selection
from conquian_desktop.storage.records import SUFFIX
from conquian_desktop.ui.dialogs.sizes import DialogSizes
from conquian_desktop.ui.models.table import TableModel
from conquian_desktop.ui.panels.notice_bar import NoticeBar
from conquian_desktop.ui.panels.prompt_bar import PromptBar
from conquian_desktop.ui.table.view import TableView
from conquian_desktop.ui.widgets.file_drop import accept_files
from conquian_desktop.ui.widgets.text import Retranslator, announce
from conquian_desktop.ui.window.actions import key_text, make_actions
from conquian_desktop.ui.window.appearance import Appearance
from conquian_desktop.ui.window.coach_controls import CoachControls
from conquian_desktop.ui.window.docks import Docks
from conquian_desktop.ui.window.play_controls import PlayControls
from conquian_desktop.ui.window.theming import Theming
from conquian_desktop.ui.window.toolbar import Toolbar
from conquian_desktop.words import Phrase

_USUAL_SIZE = QSize(1280, 800)
_FRAME = QSize(16, 48)  # room for the borders and title bar, unknown until the window is shown
_DIALOG = "dialog"  # as a reason to pause
_LOWEST_TABLE = 180  # under a lesson, on the smallest screen
_NARROW = 1000  # below this, the side panel gives way to the table
_SHORT = 480  # and below this the toolbar, whose commands are all in the menus


class MainWindow(QMainWindow):
    dropped = Signal(object)  # a path, or several
    move_chosen = Signal(int)  # in the log: how many moves had been made
    closing = Signal()

    def __init__(
        self, session: CoachedSession, model: TableModel, preferences: Preferences
    ) -> None:
        super().__init__()
        self.session = session
        self.preferences = preferences
        self.theming = Theming(preferences, self)
        self.wording = Retranslator()
        self.model, self.selection = model, Selection(session)
        self.view = TableView(self.model, self.selection, CardArt(built_in_deck("french")))
        self.notices, self.bar = NoticeBar(), PromptBar()
        self.toolbar = Toolbar(self)
        self.commands = make_actions(self, self.toolbar, self.wording)
        self.view.painted.connect(self.theming.use_style, Qt.ConnectionType.QueuedConnection)
        self.appearance = Appearance(preferences, session, self.view.table_scene)
        self.docks = Docks(self, self.view, self.commands, preferences)
        self.controls = PlayControls(
            self, session, self.view, self.bar, self.commands, self.docks.focused_card
        )
        self._centre = QWidget()
        self.setCentralWidget(self._centre)
        self.column = QVBoxLayout(self._centre)
        self.column.setContentsMargins(0, 0, 0, 0)
        self.column.setSpacing(0)
        for widget in (self.notices, self.view, self.bar):
            self.column.addWidget(widget, widget is self.view)
        self.view.setMinimumHeight(_LOWEST_TABLE)
        self.wording.bind(self.view.setAccessibleName, Phrase("Table"))
        described = Phrase(
            "Arrows move among the cards. {keys} shows the table as lists.",
            keys=key_text(self.commands["show_lists"]),
        )
        self.wording.bind(self.view.setAccessibleDescription, described)
        self.setAcceptDrops(True)
        self.setAnimated(False)
        self.coach = CoachControls(self)
        self._dialog_sizes = DialogSizes(preferences, self)
        self._connect()
        if not self.restoreGeometry(QByteArray.fromBase64(preferences.now.window.encode())):
            self.resize(_USUAL_SIZE.boundedTo(self.screen().availableSize() - _FRAME))
        self._give_way(self.size(), QSize())  # before it is shown, or they would hold it open
        self._fit_text()  # and so that the table is laid out only once
        self.view.setFocus()

    def _connect(self) -> None:
        self.commands["quit"].triggered.connect(self.close)
        self.commands["full_screen"].triggered.connect(self._toggle_full_screen)
        self.theming.changed.connect(self.toolbar.follow_theme)
        self.docks.move_chosen.connect(self.move_chosen)
        self.appearance.reworded.connect(self.reword)
        self.appearance.notice.connect(self.notices.say)
        self.model.updated.connect(self._follow_game)
        self.bar.pressed.connect(self._explain_button)
        self.view.focus_moved.connect(partial(announce, self.view))

    def _follow_game(self) -> None:
        self.setWindowTitle(f"{self.model.snapshot.title} – Conquian Desktop")
        for sound in self.model.snapshot.sounds:
            self.appearance.sounds.play(sound)

    def _explain_button(self, name: str) -> None:
        """This one lies among the moves, but changes a setting."""
        if name == "auto_pass":
            self.notices.say(
                Phrase("Passes with no choice are now made for you. The Move menu turns that off.")
            )

    def reword(self) -> None:
        self.view.let_go()
        self.wording.reword()
        self.toolbar.fit_words()
        self.notices.reword()
        self.docks.reword()
        self.model.reword()
        self.view.table_scene.repaint_all()
        self._fit_text()

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _fit_text(self) -> None:
        font = QFont(self.font())
        growth = max(1, min(self.height() / 720, self.width() / 1100)) ** 0.8
        font.setPixelSize(round(max(QFontInfo(font).pixelSize() + 1, 13) * growth))
        self.bar.set_text_size(font)
        self.notices.set_text_size(font)
        side = QFont(self.font())
        side.setPixelSize(round(max(QFontInfo(side).pixelSize(), 13) * growth**0.6))
        self.docks.fit(side)
        # Now, or the table would be painted at several sizes.
        layouts = self.notices.layout(), self.column, self.layout(), self.column
        for layout in filter(None, layouts):
            layout.activate()

    def _give_way(self, size: QSize, before: QSize) -> None:
        narrow = size.width() < _NARROW
        if not before.isValid() or narrow != (before.width() < _NARROW):
            self.docks.give_way(narrow)
        self.toolbar.setVisible(size.height() >= _SHORT)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowBlocked:
            self.session.pause(_DIALOG)
        elif event.type() == QEvent.Type.WindowUnblocked:
            self._dialog_sizes.save()
            self.session.resume(_DIALOG)
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._give_way(event.size(), event.oldSize())
        self._fit_text()
        if self.isVisible():
            self.view.fit()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        accept_files(event)

    def dropEvent(self, event: QDropEvent) -> None:
        if files := accept_files(event):
            # Several pictures dropped together are one deck.
            alone = len(files) == 1 or files[0].suffix.lower() in (SUFFIX, ".json")
            self.dropped.emit(files[0] if alone else tuple(files))

    def closeEvent(self, event: QCloseEvent) -> None:
        self.preferences.change(window=bytes(self.saveGeometry().toBase64().data()).decode())
        self.closing.emit()
