"""Saves each mode's game after every move, and files the real ones in the history."""

import threading
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from conquian_desktop.play.modes.mode import Live, Mode, Practice
from conquian_desktop.play.new_games import fresh_id
from conquian_desktop.storage.autosave import Autosave
from conquian_desktop.storage.backed_up import cannot_save
from conquian_desktop.storage.filing import catch_up, file_game, keep_unfiled
from conquian_desktop.storage.history import History
from conquian_desktop.storage.home_lock import lock_of
from conquian_desktop.storage.profiles import SAVES, UNFILED, Profiles
from conquian_desktop.storage.records import Record
from conquian_desktop.words import Phrase

WAITING = "waiting"  # the save of a person's game while somebody else has the table
_ON_THE_TABLE = (Live.save_name, Practice.save_name)  # any other save belongs to one profile


def is_under_way(record: Record) -> bool:
    """Whether a person has moved in a game that isn't over."""
    sitting, people = record.sitting, record.notes.people
    deals = sitting.deals if sitting.is_match else sitting.deals[-1:]
    return not sitting.finished and any(m.seat in people for deal in deals for m in deal.moves)


class GameSaver(QObject):
    notice = Signal(object)
    filed = Signal()  # a game has gone into the history
    profiles_changed = Signal()

    def __init__(self, folder: Path, first_name: str = "") -> None:
        super().__init__()
        self._folder = folder
        self.lock = lock_of(folder)
        self.owns_home = self.lock.acquire()
        self._reported: set[str] = set()
        self._early: list[Phrase] | None = []  # notices from before anybody could listen
        self.profiles = Profiles(folder, self.report, first_name, self.profiles_changed.emit)
        self._files: dict[Path, Autosave] = {}
        self._filed: object = None
        self.not_to_file: Mode | None = None  # it is leaving the table, but nobody gave it up

    @property
    def history(self) -> "History":
        """The current profile's."""
        return self.profiles.history()

    def load(self) -> list[Record]:
        """The saved games, the real one first."""
        early, self._early = self._early or [], None
        for notice in early:
            self.report(notice)
        if not self.owns_home:
            self.report(
                Phrase(
                    "The game is open in another window too. "
                    "This one's game goes to the history when you quit."
                )
            )
        records = list(filter(None, map(self.saved, _ON_THE_TABLE)))
        if records:
            self.already_filed(records[0])
            self._forget_second_copy(records[0])
        return records

    def _forget_second_copy(self, record: Record) -> None:
        """A kill while people changed over can leave the table's game waiting as well."""
        for owner in self.profiles.seats_in(record.notes):
            if (waiting := self.saved(WAITING, owner)) and waiting.notes.id == record.notes.id:
                self.forget(WAITING, owner)

    def already_filed(self, record: Record) -> None:
        """A saved game that is over went into the history when it ended."""
        self._filed = record.sitting.state

    def save_file(self, name: str, profile_id: str = "") -> Autosave:
        own = self.profiles.folder_of(profile_id) / SAVES
        file = Autosave(self._folder if name in _ON_THE_TABLE else own, name)
        file.writable = self.owns_home
        return self._files.setdefault(file.path, file)

    def saved(self, name: str, profile_id: str = "") -> Record | None:
        file = self.save_file(name, profile_id)
        try:
            record, notice = file.load() if self.owns_home else (None, None)
        except OSError as error:
            file.writable = False
            self.cannot_save(error)
            return None
        if notice:
            self.report(notice)
        if record:
            record.notes.id = record.notes.id or fresh_id()
        return record

    def forget(self, name: str, profile_id: str = "") -> None:
        try:
            self.save_file(name, profile_id).remove()
        except OSError as error:
            self.cannot_save(error)

    def save(self, mode: Mode) -> None:
        record = mode.match.record
        if mode.counts:
            self._name_the_owner(record)
            # The history first: a kill between the two then loses a move, not a game.
            due = record.sitting.finished and self._filed is not record.sitting.state
            if due and self.file_game(record):
                self._filed = record.sitting.state
        if not mode.save_name:
            return
        file = self.save_file(mode.save_name)
        try:
            file.save(record)
        except OSError as error:
            self.cannot_save(error)
        if mode.counts and not file.writable and is_under_way(record):
            keep_unfiled(self.profiles, record.last_game())

    def _name_the_owner(self, record: Record) -> None:
        """So that the game stays theirs when another profile becomes the current one."""
        for profile, seat in self.profiles.seats_in(record.notes).items():
            record.notes.seat_profile(seat, profile)

    def put_away(self, mode: Mode) -> None:
        if mode.counts and mode is not self.not_to_file:
            self.give_up(mode.match.record)
        if mode.save_name == Practice.save_name:
            self.forget(mode.save_name)

    def give_up(self, record: Record) -> None:
        if is_under_way(record) and self.file_game(record):
            kept = Phrase(
                "Your unfinished game is kept in the history, where you can take it up again."
            )
            self.notice.emit(kept)

    def file_game(self, record: Record) -> bool:
        filed = file_game(self.profiles, record.last_game())
        if filed:
            self.filed.emit()
        return filed

    def catch_up(self) -> threading.Thread:
        """Bring the histories up to date in the background. Quitting needn't wait for it."""

        def work() -> None:
            folders = [self.profiles.folder_of(profile.id) for profile in self.profiles.all]
            stored = (
                path for f in folders for name in ("history*", UNFILED) for path in f.glob(name)
            )
            if self.owns_home and any(stored):
                catch_up(self.profiles)

        thread = threading.Thread(target=work, daemon=True)
        thread.start()
        return thread

    def close(self, live: Mode) -> None:
        self.save(live)
        if not self.save_file(live.save_name).writable:
            self.put_away(live)
        self.lock.release()

    def cannot_save(self, error: Exception) -> None:
        self.report(cannot_save(self._folder, error))

    def report(self, notice: Phrase) -> None:
        """Each trouble is reported once, whatever its cause the next time."""
        topic = notice.text + str(notice.values.get("file", ""))
        if self._early is not None:
            self._early.append(notice)
        elif topic not in self._reported:
            self._reported.add(topic)
            self.notice.emit(notice)
