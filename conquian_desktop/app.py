"""Builds the objects and wires them together."""

import logging
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication, QDialog

from conquian_desktop import __version__, folders
from conquian_desktop.desktop.desktop import CallBack, LaterLaunches, QuitSignals
from conquian_desktop.desktop.language import use_language
from conquian_desktop.desktop.memory import release_memory, settle_memory
from conquian_desktop.desktop.preferences import Preferences
from conquian_desktop.desktop.worker import Worker
from conquian_desktop.play.modes.stack import ModeStack
from conquian_desktop.play.new_games import chosen_players
from conquian_desktop.play.saver import GameSaver
from conquian_desktop.presentation.coaching.session import CoachedSession
from conquian_desktop.presentation.games import Games
from conquian_desktop.presentation.home.activities import Activities
from conquian_desktop.presentation.home.home import HomePresenter
from conquian_desktop.storage.home_lock import hand_over
from conquian_desktop.storage.settings_file import SettingsFile
from conquian_desktop.storage.writer import BackgroundWriter, Writer
from conquian_desktop.ui.models.table import TableModel
from conquian_desktop.ui.widgets.key_repeat import KeyRepeatGuard
from conquian_desktop.ui.window.dialog_opener import DialogOpener
from conquian_desktop.ui.window.game_commands import GameCommands
from conquian_desktop.ui.window.home_controls import HomeControls
from conquian_desktop.ui.window.main_window import MainWindow
from conquian_desktop.words import Phrase

APP_ID = "conquian-desktop"
_LONGEST_LOG = 1_000_000


class Program(QObject):
    """One window with its game. The application must exist."""

    def __init__(self, worker: Worker | None = None, writer: Writer | None = None) -> None:
        super().__init__()
        self._call_back = call_back = CallBack(self)
        writer = writer or BackgroundWriter(call_back)
        self.preferences = Preferences(SettingsFile(folders.settings_folder()), writer)
        use_language(self.preferences.now.language, self.preferences.now.arabic_digits)
        self.worker = worker or Worker(self)
        first_name = chosen_players(self.preferences.now, 1)[0].name
        self.saver = GameSaver(folders.data_folder(), first_name, writer, call_back)
        model = TableModel(self)
        self.profiles = self.saver.profiles
        self.modes = ModeStack(self.saver)
        self.session = CoachedSession(self.modes, self.worker, self._new_timer, model.show)
        self.window = window = MainWindow(self.session, model, self.preferences)
        self.games = games = Games(self.session, self.saver, self.preferences)
        self.activities = Activities(self.session, self.saver)
        presenter = HomePresenter(self.activities, games, self.saver, self.preferences)
        self.home = HomeControls(window, presenter)
        self.commands = GameCommands(window, games)
        self.opener = DialogOpener(window, games, presenter)
        KeyRepeatGuard(window)
        self._show_people()
        games.people.changed.connect(self._show_people)
        window.view.painted.connect(self._after_first_frame, Qt.ConnectionType.QueuedConnection)
        window.closing.connect(self.close)
        if self.preferences.notice:
            window.notices.warn(self.preferences.notice)
        games.start()

    def _show_people(self) -> None:
        self.window.appearance.show_people(self.games.people.rows)

    def _new_timer(self, timeout: Callable[[], None]) -> QTimer:
        timer = QTimer(self, singleShot=True)
        timer.timeout.connect(timeout)
        return timer

    def _after_first_frame(self) -> None:
        if self.window.isVisible():
            QApplication.setWindowIcon(QIcon(str(folders.assets() / "icons" / "conquian.svg")))
            self.worker.start()
            self.window.model.cards.modelReset.connect(release_memory)
            self.window.appearance.sounds.prepare()

    def serve_desktop(self) -> None:
        """What the first frame needn't wait for, and only a real launch wants."""
        QuitSignals(self).received.connect(self.quit)
        if self.window.isVisible() and self.saver.owns_home:
            launches = LaterLaunches(self.saver.lock, self)
            launches.asked.connect(self.come_forward)
            self.window.closing.connect(launches.stop)
            launches.listen()
            self.saver.catch_up()

    def come_forward(self, file: Path | None) -> None:
        window = self.window
        window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
        for widget in filter(None, (window, QApplication.activeModalWidget())):
            widget.raise_()
            widget.activateWindow()
        if file:
            self.opener.open_path(file)

    def save_all(self) -> None:
        """The desktop session is about to end, unless somebody stops that."""
        geometry = bytes(self.window.saveGeometry().toBase64().data()).decode()
        if not QApplication.activeModalWidget():  # it may be previewing settings
            self.preferences.change(window=geometry)
        self.modes.save()
        self.saver.writer.flush()

    def quit(self) -> None:
        self.close_windows()
        QApplication.exit()

    def close_windows(self) -> None:
        if self.window.isVisible():
            for dialog in reversed(self.window.findChildren(QDialog)):
                if dialog.isVisible():
                    dialog.reject()  # or settings that it only previews would be saved
            self.window.close()

    def close(self) -> None:
        self.session.stop()
        self._call_back.stop()
        self.saver.close(self.modes.live)
        self.worker.stop()

    def report(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        """Qt would only print an exception in a slot."""
        logging.getLogger(__name__).error("Unexpected error", exc_info=(kind, error, trace))
        log = folders.data_folder() / "errors.log"
        with suppress(OSError):
            mode = "w" if log.exists() and log.stat().st_size > _LONGEST_LOG else "a"
            with log.open(mode, encoding="utf-8", errors="replace") as file:
                file.writelines([f"Version {__version__}\n", *traceback.format_exception(error)])
        sorry = Phrase("Something went wrong in the program. The details are in {file}.")
        self.window.notices.warn(sorry.fill(file=str(log)))


class Application(QApplication):
    """macOS sends a file that is opened from Finder as an event, not as an argument."""

    opened = Signal(object)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.opened.emit(Path(event.file()))
        return super().event(event)


def application() -> Application:
    # macOS also sends each argument as a file to open, and Qt drops only those that it was given.
    app = Application(sys.argv if sys.platform == "darwin" else sys.argv[:1])
    app.setApplicationName(APP_ID)
    app.setApplicationVersion(__version__)
    app.setDesktopFileName(APP_ID)
    return app


def run(file: Path | None) -> int:
    if hand_over(folders.data_folder(), file):
        return 0
    app = application()
    program = Program()
    app.aboutToQuit.connect(program.close_windows)
    app.commitDataRequest.connect(program.save_all)
    program.window.view.painted.connect(program.serve_desktop, Qt.ConnectionType.QueuedConnection)
    sys.excepthook = program.report
    app.opened.connect(program.opener.open_path)
    if not file:
        program.home.greet()
    program.window.show()
    if file:
        program.opener.open_path(file)
    settle_memory()
    return app.exec()
