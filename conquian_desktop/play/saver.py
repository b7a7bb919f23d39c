"""Keeps each game from its first move until it is filed, and grants what its result earns."""

import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path

from conquian_desktop.play import daily, help_given, ladder
from conquian_desktop.play.events import Event
from conquian_desktop.play.modes.mode import Mode
from conquian_desktop.storage.backed_up import cannot_save
from conquian_desktop.storage.copies import game_id, is_under_way, sitting_id
from conquian_desktop.storage.filing import Filing, catch_up
from conquian_desktop.storage.history import History
from conquian_desktop.storage.home_lock import lock_of
from conquian_desktop.storage.profiles import Profiles
from conquian_desktop.storage.records import Record
from conquian_desktop.storage.saves import DAILY, PRACTICE, REAL, SavedGame, Saves
from conquian_desktop.storage.writer import Job, Writer
from conquian_desktop.words import Phrase

_OTHER_WINDOW = Phrase(
    "The game is open in another window too. This one's game goes to the history when you quit."
)
_GIVEN_UP = Phrase("Your unfinished game is kept in the history, where you can take it up again.")


def _goes_on_as(saved: Record, record: Record) -> bool:
    """Whether the record can take the saved game's file without a game being lost."""
    if saved.sitting.finished:
        return sitting_id(saved) == sitting_id(record)
    return game_id(saved) == game_id(record)


class GameSaver:
    """The one way in which play reaches the disk.

    A person has one real game, one practice and any number of daily deals under way. A game
    leaves its place only by `_finish` or `_give_up`, which file it first.
    """

    def __init__(
        self,
        folder: Path,
        first_name: str = "",
        writer: Writer | None = None,
        call_back: Callable[[Job], object] = lambda job: job(),
    ) -> None:
        """`call_back` runs a function on the caller's thread, where all the events are sent."""
        self.notice: Event[[Phrase]] = Event()
        self.warning: Event[[Phrase]] = Event()  # something has gone wrong
        self.filed: Event[[]] = Event()  # a game has reached a history
        self.profiles_changed: Event[[]] = Event()
        self._folder, self._call_back = folder, call_back
        self.lock = lock_of(folder)
        self.owns_home = self.lock.acquire()
        self._reported: set[str] = set()
        self._early: list[Phrase] | None = []  # notices from before anybody could listen
        self.writer = writer or Writer()
        self.writer.failed = self.cannot_save
        changed = self.profiles_changed.emit
        self.profiles = Profiles(folder, self.report, first_name, changed, self.writer)
        self.saves = Saves(self.profiles, self.owns_home)
        self.filing = Filing(self.profiles, partial(call_back, self.filed.emit))
        self.profiles_changed.connect(self._take_in_new_profiles)

    @property
    def history(self) -> History:
        """The current profile's."""
        return self.profiles.history()

    def load(self) -> list[Record]:
        """Read the saves, do what a kill or a full disk left undone, and return `on_the_table`."""
        early, self._early = self._early or [], None
        for notice in (*early, *([] if self.owns_home else [_OTHER_WINDOW])):
            self.report(notice)
        shown = self.saves.load()
        self._settle()
        if shown and self.profiles.current.id not in shown.people:
            self.profiles.choose(shown.owner)
        return self.on_the_table()

    def on_the_table(self) -> list[Record]:
        """The current profile's real game and practice, where it has them."""
        person = self.profiles.current.id
        games = (*self.saves.of(person, REAL), *self.saves.of(person, PRACTICE))
        return [game.record for game in games]

    def game_of(self, profile_id: str) -> Record | None:
        """The person's real game."""
        return next((game.record for game in self.saves.of(profile_id, REAL)), None)

    def saved(self, name: str) -> Record | None:
        """The current profile's daily deal of that name, if it is under way."""
        game = self.saves.named(self.profiles.current.id, name)
        return game.record if game else None

    def has_played(self, profile_id: str = "") -> bool:
        """Whether the person has ever moved in a game."""
        person = profile_id or self.profiles.current.id
        records = [game.record for game in self.saves.games if person in game.people]
        if any(is_under_way(r) or r.sitting.deals[0].outcome for r in records):
            return True
        return bool(self.filing.on_the_way(person)) or self.profiles.history(person).exists

    def save(self, mode: Mode) -> None:
        """Call this after every change to a mode's game. A game that is over is finished."""
        if not mode.save_name:
            return
        game = self._place_of(mode)
        self._share_help(game)
        self.saves.store(game)
        self._take_over(game)
        if game.kind == REAL:
            if not self.saves.of(self.profiles.current.id, PRACTICE):
                self.saves.clear_the_table(PRACTICE)
            if not game.file.writable and is_under_way(game.record):
                self.filing.keep_unfiled(game.record)
        self._finish(game)

    def put_away(self, mode: Mode) -> None:
        """Practice ends when it is left. Any other game waits in its place."""
        for game in self.saves.games[:]:
            if game.kind == PRACTICE and game.record is mode.match.record:
                self.saves.remove(game)

    def remove_profile(self, profile_id: str) -> None:
        """A game with other people stays theirs. May raise `OSError`."""
        if len(self.profiles.all) == 1:
            return
        if error := self.writer.flush():  # another person's result may depend on these files
            raise error
        self.saves.vacate(profile_id)
        self.profiles.remove(profile_id)

    def catch_up(self) -> threading.Thread:
        """Bring the histories up to date in the background. Quitting needn't wait for it."""
        work = partial(catch_up, self.profiles) if self.owns_home else None
        thread = threading.Thread(target=work, daemon=True)
        thread.start()
        return thread

    def close(self, live: Mode) -> None:
        """Return once the last write has been made, or has failed again."""
        self.save(live)
        for game in self.saves.games[:]:
            if game.kind == REAL and not game.file.writable:
                self._give_up(game)
        self.filing.retry()
        self.writer.close()
        self.lock.release()

    def cannot_save(self, error: Exception) -> None:
        self.report(cannot_save(self._folder, error))

    def warn(self, notice: Phrase) -> None:
        """Send a warning from any thread."""
        self._call_back(partial(self.warning.emit, notice))

    def report(self, notice: Phrase) -> None:
        """Tell the player of a trouble once, whatever its cause next time. Any thread may."""
        self._call_back(partial(self._report, notice))

    def _report(self, notice: Phrase) -> None:
        topic = notice.text + str(notice.values.get("file", ""))
        if self._early is not None:
            self._early.append(notice)
        elif topic not in self._reported:
            self._reported.add(topic)
            self.warning.emit(notice)

    def _place_of(self, mode: Mode) -> SavedGame:
        """The mode's saved game, which is made if it has none."""
        record, current = mode.match.record, self.profiles.current.id
        for game in self.saves.games:
            if game.record is record:
                return game
        kind = mode.save_name if mode.save_name in (REAL, PRACTICE) else DAILY
        if kind != REAL and len(record.notes.people) == 1:
            record.notes.seat_profile(record.notes.people[0], current)
        self.profiles.name_people(record.notes)
        people = list(self.profiles.seats_in(record.notes)) if kind == REAL else [current]
        owner = current if current in people else people[0]
        name = mode.save_name if kind == DAILY else ""
        for game in self.saves.games:
            same = game.name == name if name else _goes_on_as(game.record, record)
            if same and game.kind == kind and game.owner in people:
                game.record = record
                return game
        return self.saves.add(record, owner, name)

    def _take_over(self, game: SavedGame) -> None:
        """Give up the other games of this kind that any of its people have."""
        people = set(filter(self.profiles.get, game.people))
        for other in self.saves.games[:]:
            if other is not game and other.kind == game.kind != DAILY and other.people & people:
                self._give_up(other)

    def _share_help(self, game: SavedGame) -> None:
        """Help with these cards anywhere is help with this deal, and the other way round."""
        record = game.record
        deal = len(record.sitting.deals) - 1
        knows = help_given.has_seen if game.kind == DAILY else help_given.had_help
        for progress in map(self.profiles.progress, filter(self.profiles.get, game.people)):
            if game.kind == PRACTICE or deal in record.notes.helped:
                help_given.note_help(progress, record)
            elif not record.sitting.outcome and knows(progress, record):
                record.notes.helped.add(deal)

    def _finish(self, game: SavedGame) -> None:
        """File a game that is over, and grant what it earns. This is safe to repeat."""
        record, sitting = game.record, game.record.sitting
        over = sitting.outcome if game.kind == DAILY else sitting.finished
        if game.kind == PRACTICE or not over or game.ended_at is sitting.state:
            return
        game.ended_at = sitting.state
        self.filing.file(record)
        if game.kind == REAL:
            ladder.mark_rungs(self.profiles, record)
        elif deal := daily.deal_named(game.name):
            result = daily.result_of(sitting, bool(record.notes.helped))
            daily.keep_result(self.profiles.progress(game.owner), deal, result)
        # The save is the proof of what was earned, so it isn't replaced until that is stored.
        for person in filter(self.profiles.get, game.people):
            self.writer.write(sitting_id(record), self.profiles.progress(person).store)
        if game.kind == DAILY:
            self.saves.remove(game)

    def _give_up(self, game: SavedGame) -> None:
        if game.kind != PRACTICE and is_under_way(game.record):
            self.notice.emit(_GIVEN_UP)
            self.filing.file(game.record)
        self.saves.remove(game)

    def _take_in_new_profiles(self) -> None:
        if self._early is None:
            self.saves.read_new_profiles()
            self._settle()

    def _settle(self) -> None:
        """Finish the games that are over, and give up any that a later one has taken over from."""
        for game in self.saves.games[:]:
            self._finish(game)
        for game in self.saves.games[::-1]:
            if self._has_a_result(game):
                self._give_up(game)
            elif game in self.saves.games:
                self._take_over(game)

    def _has_a_result(self, game: SavedGame) -> bool:
        """Whether a daily deal's result was stored without its last moves, or by another window."""
        deal = daily.deal_named(game.name) if game.kind == DAILY else None
        return bool(deal and deal in daily.results(self.profiles.progress(game.owner), deal.day))
