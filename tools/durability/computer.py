"""The program below its window and its presenter, as cheap to launch and to use as can be."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from conquian_desktop.coach import advice
from conquian_desktop.games.registry import rules_of
from conquian_desktop.play import daily, new_games, puzzles
from conquian_desktop.play.modes.daily import DailyMode
from conquian_desktop.play.modes.mode import Mode, Practice
from conquian_desktop.play.modes.puzzle import PuzzleMode
from conquian_desktop.play.modes.stack import ModeStack
from conquian_desktop.play.saver import GameSaver
from conquian_desktop.presentation.games import Games
from conquian_desktop.storage.filing import catch_up
from conquian_desktop.storage.history import Entry
from conquian_desktop.storage.notes import Notes, Player
from conquian_desktop.storage.records import Record
from conquian_desktop.storage.settings import Settings
from conquian_desktop.storage.writer import Writer
from conquian_desktop.words import Phrase

RIVAL = "rabbit"


class _BareSession:
    """What `Games` needs of a session, with no table to lay."""

    def __init__(self, modes: ModeStack) -> None:
        self.modes, self.enter, self.leave = modes, modes.enter, modes.leave

    @property
    def mode(self) -> Mode:
        return self.modes.top

    @contextmanager
    def change(self) -> Iterator[None]:
        yield

    def lay_table(self) -> None:
        pass

    def say(self, sentence: Phrase) -> None:
        pass


class _Unsaved:
    now = Settings()

    def change(self, **changes: Any) -> None:
        self.now = replace(self.now, **changes)


class Computer:
    """One launch on a home."""

    def __init__(self, home: Path, writer: Writer | None = None) -> None:
        self.saver = GameSaver(home, writer=writer)
        self.profiles, self.modes = self.saver.profiles, ModeStack(self.saver)
        self.games = Games(_BareSession(self.modes), self.saver, _Unsaved())  # type: ignore[arg-type]
        self.people = self.games.people
        self.warnings: list[str] = []
        self.saver.warning.connect(lambda notice: self.warnings.append(str(notice)))

    def start(self) -> "Computer":
        self.games.start()
        if self.saver.owns_home:
            catch_up(self.profiles)
        return self

    def quit(self) -> None:
        self.saver.close(self.modes.live)

    @property
    def record(self) -> Record:
        return self.modes.top.match.record

    def new_game(self, *people: str, match: bool = False) -> Record:
        """Conquian for these profiles, or for the current one against a rival of the ladder."""
        seated = [Player(human=True, profile=p) for p in people or [self.profiles.current.id]]
        table = Notes(players=(*seated, Player(level="easy", character=RIVAL))[:2])
        rules = rules_of("conquian")
        options = rules.options({"first_to": 2} if match else {})
        self.games.play(record := new_games.new_record(rules, options, table))
        return record

    def play_daily(self, deal: daily.DailyDeal) -> None:
        self._over_the_game(DailyMode(deal, self.saver, lambda deal: None))

    def try_puzzle(self, puzzle: puzzles.Puzzle) -> None:
        self._over_the_game(PuzzleMode(puzzle, self.profiles))

    def _over_the_game(self, mode: Mode) -> None:
        while self.modes.top.depth > Practice.depth:
            self.modes.leave()
        self.modes.enter(mode)

    def open_row(self, person: str, entry: Entry) -> None:
        self.games.open_record(self.profiles.history(person).record(entry), entry.seat, person)

    def move(self, count: int = 1, winner: int | None = None) -> None:
        """Make moves of this deal and save once. All but `winner` make the plainest moves."""
        match = self.modes.top.match
        sitting = match.sitting
        for _ in range(count):
            if sitting.outcome:
                break
            if not (move := sitting.chance_move()):
                view = sitting.state.view(sitting.to_move or 0)
                move = sitting.game.plain_move(view)
                if view.seat == winner:
                    move = advice.choose(sitting.game.name, view, "greedy", 0)
            match.push(move)
        self.modes.save()

    def finish_deal(self, winner: int | None = None) -> None:
        self.move(1000, winner)

    def win_match(self) -> None:
        self.finish_deal(0)
        while not self.record.sitting.finished:
            self.modes.next_deal()
            self.finish_deal(0)

    def take_hint(self) -> None:
        self.modes.top.match.mark_helped()
        self.modes.save()
