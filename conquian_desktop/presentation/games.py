"""The operations that put a game on the table, as the window asks for them."""

from pathlib import Path

from conquian_desktop.play import help_given, new_games, reopening
from conquian_desktop.play.modes.mode import Replay
from conquian_desktop.play.modes.stack import mode_for
from conquian_desktop.play.profile_switch import ProfileSwitch, SettingsInForce
from conquian_desktop.play.saver import GameSaver
from conquian_desktop.presentation.people import People
from conquian_desktop.presentation.table.session import TableSession
from conquian_desktop.storage.files import cause_of, write_whole
from conquian_desktop.storage.notes import Notes, Player
from conquian_desktop.storage.records import (
    SUFFIX,
    BadRecord,
    Record,
    load_for_window,
    record_bytes,
)
from conquian_desktop.words import Phrase


class Games:
    """Starts, opens, replays and saves games. `notice` and `warning` are for the player."""

    record_ending = SUFFIX

    def __init__(self, session: TableSession, saver: GameSaver, settings: SettingsInForce) -> None:
        self._session, self._saver, self._settings = session, saver, settings
        self._profiles = saver.profiles
        self._switch = ProfileSwitch(saver, settings, session.modes, session.lay_table)
        self.people = People(saver)
        self.notice, self.warning, self.filed = saver.notice, saver.warning, saver.filed

    def start(self) -> None:
        """Lay the table as it was left."""
        self._switch.start()

    @property
    def on_show(self) -> tuple[Record, int]:
        """The record and the deal that are on the table."""
        return self._session.mode.match.record, self._session.mode.deal

    @property
    def number_to_offer(self) -> int | None:
        """The number of the deal on show, unless it is a task that could be rehearsed with it."""
        mode = self._session.mode
        if mode.counts or mode.state.table.outcome or (isinstance(mode, Replay) and mode.reveals):
            return mode.match.notes.numbers.get(mode.deal)
        return None

    @property
    def record_name(self) -> str:
        """A file name for the record on show."""
        return f"{self.on_show[0].sitting.game.name}-{self.number_to_offer or 1}{SUFFIX}"

    def play(self, record: Record) -> None:
        """A game that the current profile has no seat in makes its first person the current one."""
        seats = self._profiles.seats_in(record.notes)
        with self._session.change():
            if not record.notes.practice and self._profiles.current.id not in seats:
                self._profiles.choose(next(iter(seats)))
            self._session.enter(mode_for(record))
            if record.notes.practice:
                self._session.say(Phrase("This is practice: it won't count in your statistics."))

    def play_usual(self) -> None:
        self.play(self._switch.usual_game())

    def play_number(self, number: int) -> None:
        """Deal by the rules on show. The people are those of the real game, never a replay's."""
        sitting, table = self.on_show[0].sitting, self._session.modes.live.match.notes
        seats = sitting.options.players
        if len(table.players) != seats:
            others = [p for seat, p in enumerate(table.players) if seat not in table.people]
            others += [Player()] * seats
            table = Notes(players=(self._profiles.current.player, *others)[:seats])
        record = new_games.new_record(sitting.game, sitting.options, table, number)
        for person in self._profiles.seats_in(record.notes):
            help_given.note_seen(self._profiles.progress(person), record)
        self.play(record)

    def open_file(self, path: Path) -> None:
        try:
            record = load_for_window(path)
        except BadRecord as bad:
            cannot = Phrase("{file} can't be opened. {cause}", file=path.name, cause=bad.with_place)
            self.warning.emit(cannot)
            return
        if record.sitting.finished:
            help_given.note_seen(self._profiles.progress(), record)
            self._session.enter(Replay(record))
        else:
            self.play(reopening.from_file(self._saver, record))

    def open_record(self, record: Record, seat: int | None = None, profile_id: str = "") -> None:
        """Replay a finished game of that person's history from `seat`, or take up an unfinished."""
        if not record.sitting.finished and seat not in record.sitting.standing.out:
            seats, current = self._profiles.seats_in(record.notes), self._profiles.current.id
            there = [person for person in seats if seat in (None, seats[person])] or [current]
            person = profile_id or (current if current in there else there[0])
            seat = seats.get(person, record.notes.people[0]) if seat is None else seat
            record = reopening.from_history(self._saver, record, person, seat)
            if not record.sitting.finished:
                self.play(record)
                return
        self._session.enter(Replay(record, viewer=seat))

    def save_file(self, path: Path) -> None:
        data = record_bytes(self.on_show[0])

        def write() -> None:
            try:
                write_whole(path, data)
            except OSError as error:
                unsaved = Phrase("{file} can't be saved: {cause}")
                self._saver.warn(unsaved.fill(file=path.name, cause=cause_of(error)))

        self._saver.writer.once(write)

    def review(self) -> None:
        self._session.enter(Replay(*self.on_show, self._session.mode.viewer))

    def play_on(self) -> None:
        """Practise from the position of the replay on show."""
        mode = self._session.mode
        self.play(new_games.branch(*self.on_show, mode.position, mode.viewer))
        if len(mode.match.people) > 1:
            alone = Phrase("This is practice: the computer plays the other people's cards.")
            self.notice.emit(alone)

    def from_next_seat(self) -> None:
        self.play(new_games.from_next_seat(*self.on_show))

    def go_on(self) -> None:
        """Go on from a lesson or a daily deal to the next of its kind."""
        self._session.modes.next_deal()
        self._session.lay_table()

    def leave(self) -> None:
        self._session.leave()
