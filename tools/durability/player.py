"""The process that gets killed: the whole program, used at random in every mode, unpainted.

It reports each thing that it is about to store, as (what, value), so that the next launch can be
compared with it. It lets the writer's thread finish one change before it makes the next, as a
person's pace does on an ordinary disk.
"""

import json
import os
import zlib
from collections.abc import Callable
from datetime import date
from multiprocessing.connection import Connection
from random import Random
from types import SimpleNamespace
from typing import Any, NamedTuple

from conquian_desktop import app
from conquian_desktop.coach import advice
from conquian_desktop.games.registry import rules_of
from conquian_desktop.play import daily, new_games, puzzles
from conquian_desktop.play.match import Match
from conquian_desktop.play.modes.daily import DailyMode
from conquian_desktop.play.modes.mode import Live, Practice
from conquian_desktop.play.saver import GameSaver
from conquian_desktop.play.your_game import with_rules
from conquian_desktop.storage.copies import is_under_way
from conquian_desktop.storage.notes import Notes, Player
from conquian_desktop.storage.records import Record, write_record
from conquian_desktop.storage.saves import DAILY
from tests.driver.window import LocalWorker, turn_events

READY = "ready"
_TABLES = (
    ("conquian", {}),
    ("conquian", {"first_to": 2}),
    ("conquian", {"players": 3, "hand_size": 8, "exchange": True}),
    ("konkan", {"players": 2, "rounds": 1}),
    ("konkan", {"partners": True, "rounds": 2}),
)
_MOST_PROFILES = 3


class Position(NamedTuple):
    game: str  # its id in the history
    moves: int  # a checksum of them
    owners: tuple[str, ...]  # the profiles that must not lose it

    @classmethod
    def of(cls, record: Record) -> "Position":
        game, notes = record.last_game(), record.notes
        moves = zlib.crc32(json.dumps(write_record(game)["deals"]).encode())
        played = not notes.practice and (game.sitting.finished or is_under_way(game))
        return cls(
            game.notes.id, moves, tuple(p.profile for p in notes.players if p.profile and played)
        )


def _unless_over(record: Record | None) -> Position | None:
    """A daily deal's last move is saved, and then its save is removed: either may be found."""
    return Position.of(record) if record and not record.sitting.outcome else None


def _then(function: Callable[..., None], after: Callable[[], None]) -> Callable[..., None]:
    def both(*arguments: Any) -> None:
        function(*arguments)
        after()

    return both


def _first(before: Callable[[], None], function: Callable[..., None]) -> Callable[..., None]:
    def both(*arguments: Any) -> None:
        before()
        function(*arguments)

    return both


class RandomPlayer:
    def __init__(self, pipe: Connection, seed: int) -> None:
        self._pipe, self._rng = pipe, Random(seed)
        self._reported: dict[str, object] = {}
        self.program = program = app.Program(LocalWorker())
        self._session, self._profiles = program.session, program.profiles
        program.saver.catch_up()
        for notice in program.window.notices.notices:
            self._report("notice", str(notice.text))
        program.saver.warning.connect(lambda notice: self._report("notice", str(notice)))
        self._report_table()
        self._report("volume", program.preferences.now.volume)
        self._report("profiles", len(self._profiles.all))
        for profile in self._profiles.all:
            self._report(f"progress {profile.id}", self._solved(profile.id))
            for game in program.saver.saves.of(profile.id, DAILY):
                self._report(f"{DAILY} {profile.id} {game.name}", _unless_over(game.record))
        self._report(READY, None)
        # After each move too, so that a move that is never saved is missed.
        Match.push = _then(Match.push, self._report_table)
        GameSaver.save = _first(self._report_table, GameSaver.save)
        GameSaver.put_away = _first(self._report_table, GameSaver.put_away)

    def _report(self, what: str, value: object) -> None:
        if self._reported.get(what) != value:
            self.program.saver.writer.flush()
        self._reported[what] = value
        self._pipe.send((what, value))

    def _report_table(self) -> None:
        modes = self.program.modes.modes
        at = {type(mode): Position.of(mode.match.record) for mode in modes if mode.save_name}
        self._report("practice", at.get(Practice))
        if Live in at:
            self._report("game", at[Live])
        if modes and isinstance(mode := modes[-1], DailyMode) and mode.save_name:
            position = _unless_over(mode.match.record)
            self._report(f"{DAILY} {self._profiles.current.id} {mode.save_name}", position)

    def _solved(self, profile_id: str) -> int:
        return int(self._profiles.progress(profile_id).section("trial").get("solved", 0))

    def act(self) -> None:
        games, session = self.program.games, self._session
        self._pipe.send(("mode", type(session.mode).__name__))
        actions = {
            self._play_on: 150,
            self._new_game: 2,
            session.undo: 3,
            session.leave: 4,
            games.review: 1,
            self._practise: 1,
            self._take_a_lesson: 1,
            self._play_a_daily_deal: 2,
            self._try_a_puzzle: 1,
            self._change_a_setting: 3,
            self._make_progress: 3,
            self._switch_profile: 2,
        }
        self._rng.choices(list(actions), list(actions.values()))[0]()
        turn_events()

    def _play_on(self) -> None:
        session, table = self._session, self._session.table_state
        if table.waits_for_viewer:
            session.uncover()
        elif table.waits_to_turn:
            session.turn_card()
        elif table.over:
            session.next_deal()
        elif table.your_turn:
            move = advice.choose(
                session.mode.match.sitting.game.name, table.draft.view, "greedy", 0
            )
            session.accept(SimpleNamespace(move=move))

    def _new_game(self) -> None:
        name, rules = self._rng.choice(_TABLES)
        options, everybody = rules_of(name).options(rules), self._profiles.all
        people = self._rng.sample(everybody, min(self._rng.choice((1, 1, 2)), len(everybody)))
        players = [Player(human=True, profile=each.id) for each in people]
        players += [Player()] * (options.players - len(players))
        table = Notes(players=tuple(players))
        self.program.games.play(new_games.new_record(rules_of(name), options, table))

    def _take_a_lesson(self) -> None:
        yours = with_rules(self._rng.choice(_TABLES)[0], {})
        self.program.activities.teach(yours, self._rng.randrange(4))

    def _practise(self) -> None:
        self.program.games.play(new_games.from_next_seat(*self.program.games.on_show))

    def _play_a_daily_deal(self) -> None:
        self.program.activities.play_daily(self._rng.choice(daily.deals_of(date(2027, 1, 1))))

    def _try_a_puzzle(self) -> None:
        self.program.activities.solve(puzzles.mined("conquian"))

    def _change_a_setting(self) -> None:
        self._report("volume", volume := self._rng.randrange(101))
        self.program.preferences.change(volume=volume)

    def _make_progress(self) -> None:
        person = self._profiles.current.id
        self._report(f"progress {person}", solved := self._solved(person) + 1)
        self._profiles.progress().put("trial", "solved", solved)

    def _switch_profile(self) -> None:
        if (count := len(self._profiles.all)) < _MOST_PROFILES:
            self._report("profiles", count + 1)
            self._report(f"progress {self._profiles.add(f'Person {count}').id}", 0)
        self._profiles.choose(self._rng.choice(self._profiles.all).id)


def play_until_killed(home: str, pipe: Connection, seed: int) -> None:
    os.environ["CONQUIAN_HOME"] = home
    # The quickest player, so that much of the time goes on saving.
    choose = advice.choose
    advice.warm_up, advice.choose = len, lambda game, view, *_: choose(game, view, "greedy", 0)
    _application = app.application()
    player = RandomPlayer(pipe, seed)
    while True:
        player.act()
