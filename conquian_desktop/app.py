"""Builds the objects and wires them together."""

import gc
import logging
import signal
import sys
from contextlib import suppress
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon, QPixmapCache
from PySide6.QtWidgets import QApplication

from conquian_desktop import __version__, folders
from conquian_desktop.play.keeper import Keeper
from conquian_desktop.play.new_games import usual_record
from conquian_desktop.play.session import Session
from conquian_desktop.services.language import use_language
from conquian_desktop.services.preferences import Preferences
from conquian_desktop.services.worker import Worker
from conquian_desktop.storage.settings import SettingsFile
from conquian_desktop.ui.dialogs.opener import DialogOpener
from conquian_desktop.ui.window.game_commands import Games
from conquian_desktop.ui.window.main_window import MainWindow
from conquian_desktop.words import Phrase

APP_ID = "conquian-desktop"
_LONGEST_LOG = 1_000_000


class Program(QObject):
    """One window with its game. The application must exist."""

    def __init__(self, worker: Worker | None = None) -> None:
        super().__init__()
        self.preferences = Preferences(SettingsFile(folders.settings_folder()))
        use_language(self.preferences.now.language)
        self.worker = worker or Worker(self)
        self.session = Session(self.worker, self)
        self.keeper = Keeper(folders.data_folder(), self.session)
        self.window = window = MainWindow(self.session, self.preferences)
        self.games = Games(window, self.keeper)
        self.opener = DialogOpener(window, self.games, self.keeper)
        self.keeper.notice.connect(window.notices.tell)
        self.preferences.unsaved.connect(self.keeper.cannot_save)
        window.view.painted.connect(self._after_first_frame, Qt.ConnectionType.QueuedConnection)
        window.closing.connect(self.close)
        self.games.offer_tutorial()
        if self.preferences.notice:
            window.notices.tell(self.preferences.notice)
        self.session.open(self.keeper.load() or usual_record(self.preferences.now))

    def _after_first_frame(self) -> None:
        if self.window.isVisible():
            QApplication.setWindowIcon(QIcon(str(folders.assets() / "icons" / "conquian.svg")))
            self.window.toolbar.draw_icons()
            self.worker.start()
            self.window.appearance.sounds.prepare()

    def close(self) -> None:
        self.games.end_lesson()
        self.keeper.close()
        self.session.pause()
        self.worker.stop()

    def report(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        """Qt would only print an exception in a slot."""
        import traceback

        logging.getLogger(__name__).error("Unexpected error", exc_info=(kind, error, trace))
        log = folders.data_folder() / "errors.log"
        with suppress(OSError):
            mode = "w" if log.exists() and log.stat().st_size > _LONGEST_LOG else "a"
            with log.open(mode, encoding="utf-8", errors="replace") as file:
                file.writelines([f"Version {__version__}\n", *traceback.format_exception(error)])
        sorry = Phrase("Something went wrong in the program. The details are in {file}.")
        self.window.notices.tell(sorry.fill(file=str(log)))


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


def settle_memory() -> None:
    QPixmapCache.setCacheLimit(1024)  # kB; it would fill with old buttons' pictures
    gc.freeze()  # a full collection over Qt's wrappers would drop a frame
    gc.enable()


def run(file: Path | None) -> int:
    # Every move is already saved, so Ctrl+C may end the program at once.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    app = application()
    program = Program()
    sys.excepthook = program.report
    app.opened.connect(program.opener.open_path)
    program.window.show()
    if file:
        program.opener.open_path(file)
    settle_memory()
    return app.exec()
