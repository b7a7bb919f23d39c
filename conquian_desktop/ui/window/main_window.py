"""The main window: a menu bar, and the table with all that lies on its felt."""

from functools import partial

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow

from conquian_desktop.decks.art.card_art import CardArt
from conquian_desktop.decks.library import built_in_deck
from conquian_desktop.desktop.preferences import Preferences
from conquian_desktop.presentation.coaching.session import CoachedSession
from conquian_desktop.presentation.table.replay import show_move
from conquian_desktop.presentation.table.selection import Selection
from conquian_desktop.ui.dialogs.sizes import DialogSizes
from conquian_desktop.ui.models.table import TableModel
from conquian_desktop.ui.panels.notice_bar import NoticeBar
from conquian_desktop.ui.panels.prompt_bar import PromptBar
from conquian_desktop.ui.table.view import TableView
from conquian_desktop.ui.widgets.card_index import Indexes
from conquian_desktop.ui.widgets.file_drop import accept_files
from conquian_desktop.ui.widgets.speech import announce
from conquian_desktop.ui.widgets.text import Retranslator
from conquian_desktop.ui.window.actions import Switches, key_text, make_actions
from conquian_desktop.ui.window.appearance import Appearance
from conquian_desktop.ui.window.coach_controls import CoachControls
from conquian_desktop.ui.window.drawer_controls import DrawerControls
from conquian_desktop.ui.window.lists_dock import ListsDock
from conquian_desktop.ui.window.placement import Placement
from conquian_desktop.ui.window.play_controls import PlayControls
from conquian_desktop.ui.window.sorting import Sorting
from conquian_desktop.ui.window.theming import Theming
from conquian_desktop.words import Phrase

_USUAL_SIZE = QSize(1280, 800)
_FRAME = QSize(16, 48)  # room for the borders and title bar, unknown until the window is shown
_DIALOG = "dialog"  # as a reason to pause


class MainWindow(QMainWindow):
    """It builds the controls and wires them to the session. Play pauses behind its dialogs."""

    dropped = Signal(object)  # a path, or several
    closing = Signal()
    principle_asked = Signal(str)  # by its id

    def __init__(
        self, session: CoachedSession, model: TableModel, preferences: Preferences
    ) -> None:
        super().__init__()
        self.session = session
        self.preferences = preferences
        self.theming = Theming(preferences, self)
        self.wording = Retranslator()
        self.model, self.selection = model, Selection(session)
        self.commands = commands = make_actions(self, self.wording)
        self.view = view = TableView(model, self.selection, CardArt(built_in_deck("french")))
        self.setCentralWidget(view)
        self.appearance = Appearance(preferences, session, view.table_scene)
        self.indexes = lambda: Indexes.of(view.table_scene.images.art)
        self.notices = NoticeBar(view.viewport())
        self.bar = PromptBar(self.indexes, view.viewport())
        self.lists_dock = ListsDock(self, view, preferences)
        self.controls = PlayControls(
            self, session, view, self.bar, commands, self.lists_dock.focused_card
        )
        self.coach, self.drawer = (
            CoachControls(session, view, commands),
            DrawerControls(view, commands, preferences),
        )
        self.placement = Placement(
            view, commands, self.bar, self.notices, self.coach.bar, self.drawer
        )
        self._sorting, self._switches = (
            Sorting(model, commands),
            Switches(commands, preferences, self),
        )
        self._dialog_sizes = DialogSizes(preferences, self)
        self.wording.bind(view.setAccessibleName, Phrase("Table"))
        self.wording.bind(self.bar.setAccessibleName, Phrase("What you can do now"))
        described = Phrase(
            "Arrows move among the cards, and Space lifts and drops them. X discards, H gives a "
            "hint, and Tab leads to the other moves. {keys} shows the table as lists.",
            keys=key_text(commands["show_lists"]),
        )
        self.wording.bind(view.setAccessibleDescription, described)
        self.setAcceptDrops(True)
        self.setAnimated(False)
        self._connect()
        if not self.restoreGeometry(QByteArray.fromBase64(preferences.now.window.encode())):
            self.resize(_USUAL_SIZE.boundedTo(self.screen().availableSize() - _FRAME))
        self._follow_full_screen()
        view.setFocus()

    def _connect(self) -> None:
        self.commands["quit"].triggered.connect(self.close)
        self.commands["full_screen"].triggered.connect(self._toggle_full_screen)
        self.commands["why"].triggered.connect(self._explain)
        self.controls.escaped.connect(self._escape)
        self.placement.drawer_placed.connect(self.controls.offers.keep_clear_of)
        self.controls.offered.connect(self.placement.order_for_tab)
        self.view.painted.connect(self.theming.use_style, Qt.ConnectionType.QueuedConnection)
        self.theming.changed.connect(self.appearance.show_felt)
        self.drawer.move_chosen.connect(self._show_move)
        self.appearance.reworded.connect(self.reword)
        self.appearance.notice.connect(self.notices.warn)
        self.model.updated.connect(self._follow_game)
        self.model.cards.modelReset.connect(self.notices.withdraw_read)
        self.view.focus_moved.connect(partial(announce, self.view))

    def _follow_game(self) -> None:
        self.setWindowTitle(f"{self.model.snapshot.title} – Conquian Desktop")
        self.commands["auto_pass"].setVisible(not self.model.snapshot.style.draws)
        for sound in self.model.snapshot.sounds:
            self.appearance.sounds.play(sound)

    def _explain(self) -> None:
        """Why? opens the principle that the coach has named. With none, it shows the line."""
        if principle := self.model.snapshot.principle:
            self.principle_asked.emit(principle)
        elif self.model.snapshot.replay is None:  # a review answers for its chosen moment
            self.commands["show_me"].trigger()

    def _show_move(self, position: int) -> None:
        self.view.let_go()
        show_move(self.session, position)

    def reword(self) -> None:
        self.view.let_go()
        for part in (self.wording, self.notices, self.drawer, self.lists_dock, self.model):
            part.reword()
        self.view.table_scene.repaint_all()
        self.placement.place()

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _escape(self) -> None:
        if self.drawer.is_open and self.view.isEnabled():
            self.commands["drawer"].trigger()
        elif self.isFullScreen():
            self._toggle_full_screen()

    def _follow_full_screen(self) -> None:
        """The felt is then the whole screen. The menus' keys are the window's, and still work."""
        self.commands["full_screen"].setChecked(self.isFullScreen())
        if not self.menuBar().isNativeMenuBar():
            self.menuBar().setVisible(not self.isFullScreen())

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowBlocked:
            self.session.pause(_DIALOG)
        elif event.type() == QEvent.Type.WindowUnblocked:
            self._dialog_sizes.save()
            self.session.resume(_DIALOG)
        elif event.type() == QEvent.Type.WindowStateChange:
            self._follow_full_screen()
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Escape comes here when nothing else had a use for it."""
        if event.key() == Qt.Key.Key_Escape:
            self._escape()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.isVisible():
            self.view.fit()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        accept_files(event)

    def dropEvent(self, event: QDropEvent) -> None:
        from conquian_desktop.decks.importing.sources import looks_like_deck  # it needs NumPy

        if files := accept_files(event):
            # Several pictures dropped together are one deck.
            together = len(files) > 1 and looks_like_deck(files[0])
            self.dropped.emit(tuple(files) if together else files[0])

    def closeEvent(self, event: QCloseEvent) -> None:
        self.preferences.change(window=bytes(self.saveGeometry().toBase64().data()).decode())
        self.closing.emit()
