"""Saves each mode's game after every move, and files the real ones in the history."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLockFile, QObject, Signal

from conquian_desktop.play.modes import Live, Mode, Practice
from conquian_desktop.play.new_games import fresh_id
from conquian_desktop.storage.autosave import Autosave
from conquian_desktop.storage.files import cause_of
from conquian_desktop.storage.records import Record
from conquian_desktop.words import Phrase

if TYPE_CHECKING:
    from conquian_desktop.storage.history import History


class GameSaver(QObject):
    notice = Signal(object)

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder
        self._files = {
            kind.save_name: Autosave(folder, kind.save_name) for kind in (Live, Practice)
        }
        self._lock = QLockFile(str(folder / "autosave.lock"))
        self._lock.setStaleLockTime(0)  # only the death of its owner frees it
        self._reported: set[str] = set()
        self._filed: object = None

    @property
    def history(self) -> "History":
        from conquian_desktop.storage.history import History  # late: start-up doesn't need SQLite

        return History(self._folder)

    def load(self) -> list[Record]:
        """The saved games, the real one first."""
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            if self._lock.tryLock(0) or self._lock.error() != QLockFile.LockError.LockFailedError:
                return list(filter(None, map(self._load, self._files.values())))
            self._report(
                Phrase(
                    "The game is open in another window too. "
                    "This one's game goes to the history when you quit."
                )
            )
        except OSError as error:
            self.cannot_save(error)
        for file in self._files.values():
            file.writable = False
        return []

    def _load(self, file: Autosave) -> Record | None:
        record, notice = file.load()
        if notice:
            self._report(notice)
        if record:
            record.notes.id = record.notes.id or fresh_id()
            self._filed = self._filed or record.sitting.state
        return record

    def save(self, mode: Mode) -> None:
        sitting = mode.match.sitting
        # The history first: a kill between the two then loses a move, not a game.
        due = mode.counts and sitting.finished and self._filed is not sitting.state
        if due and self._add_to_history(mode):
            self._filed = sitting.state
        try:
            if mode.save_name:
                self._files[mode.save_name].save(mode.match.record)
        except OSError as error:
            self.cannot_save(error)

    def put_away(self, mode: Mode) -> None:
        sitting = mode.match.sitting
        deals = sitting.deals if sitting.is_match else sitting.deals[-1:]
        begun = any(move.seat in mode.match.people for played in deals for move in played.moves)
        if mode.counts and begun and not sitting.finished and self._add_to_history(mode):
            kept = Phrase(
                "Your unfinished game is kept in the history, where you can take it up again."
            )
            self.notice.emit(kept)
        try:
            if mode.save_name and not mode.counts:
                self._files[mode.save_name].remove()
        except OSError as error:
            self.cannot_save(error)

    def close(self, live: Mode) -> None:
        self.save(live)
        if not self._files[live.save_name].writable:
            self.put_away(live)
        self._lock.unlock()

    def cannot_save(self, error: Exception) -> None:
        unsaved = Phrase("Nothing can be saved in {folder} ({cause}). You can still play.")
        self._report(unsaved.fill(folder=str(self._folder), cause=cause_of(error)), "unsaved")

    def _add_to_history(self, mode: Mode) -> bool:
        from conquian_desktop.storage.history import HistoryError, Unusable

        for _attempt in range(2):  # a damaged file is replaced by the first
            try:
                self.history.add(mode.match.record.last_game())
            except HistoryError as error:
                self._report(error.args[0], "unsaved" if isinstance(error, Unusable) else "")
            else:
                return True
        return False

    def _report(self, notice: Phrase, topic: str = "") -> None:
        """Each trouble is reported once."""
        if (topic or notice.text) not in self._reported:
            self._reported.add(topic or notice.text)
            self.notice.emit(notice)
