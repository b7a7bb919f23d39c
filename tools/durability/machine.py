"""A Hypothesis state machine that uses the program as a family would, on a failing disk."""

import os
import random
import sys
import traceback
from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import ExitStack
from copy import deepcopy
from datetime import date
from functools import wraps
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from conquian_desktop.play import daily, ladder, puzzles
from conquian_desktop.play.modes.daily import DailyMode
from conquian_desktop.play.modes.puzzle import PuzzleMode
from conquian_desktop.storage.copies import sitting_id
from conquian_desktop.storage.filing import unfiled_rows
from conquian_desktop.storage.history_rows import UNDONE, Row
from conquian_desktop.storage.profiles import Profile
from conquian_desktop.storage.records import record_bytes
from conquian_desktop.storage.saves import PRACTICE
from tools.durability.computer import RIVAL, Computer
from tools.durability.disk import Disk, Killed, SteppedWriter
from tools.durability.promises import UNTOUCHED, Found, Key, Promises, copy_in, copy_of, stock_of

STEPS = 50  # in one home
_IN_MEMORY = "/dev/shm" if Path("/dev/shm").is_dir() else None  # SQLite syncs by itself
_DAILY = daily.deals_of(date(2027, 1, 1))[:2]
_ANY = st.integers(0, 11)
counts = Counter[str]()


def step(**strategies: Any) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """A rule that a kill may cut short, and after which every promise is checked."""

    def decorate(action: Callable[..., None]) -> Callable[..., None]:
        @wraps(action)
        def run(self: "Family", **chosen: Any) -> None:
            counts["steps"] += 1
            try:
                action(self, **chosen)
                self.watch_the_table(action.__name__)
                if not self.slow:
                    self.writer.flush()
            except Killed:
                self.crash()
            self.check()

        return rule(**strategies)(run)

    return decorate


def _one_of(items: Any, choice: int) -> Any:
    return items[choice % len(items)]


class Family(RuleBasedStateMachine):
    def __init__(self) -> None:
        super().__init__()
        self._exits, self.disk, self.promises = ExitStack(), Disk(), Promises()
        self.folder = Path(self._exits.enter_context(TemporaryDirectory(dir=_IN_MEMORY)))
        self._exits.enter_context(self.disk.in_use())
        self.slow = False
        self.files: list[Path] = []
        self.exports: list[tuple[Path, str, Promises]] = []
        self.leaving: set[str] = set()  # profiles whose removal may have been cut short
        self.arriving: tuple[str, Promises] | None = None
        self.helped: set[Key] = set()  # games and puzzles
        self.stored_help: set[Key] = set()
        self.rehearsals: set[str] = set()
        self._rows: dict[str, dict[str, Any]] = {}
        self._rows_as_of = -1

    @initialize(cards=st.integers(0, 10**6))
    def begin(self, cards: int) -> None:
        self._exits.enter_context(patch.object(os, "urandom", random.Random(cards).randbytes))
        self.launch()
        self.you.profiles.add("B")
        self.writer.flush()

    def teardown(self) -> None:
        self.disk.life = None
        self._exits.close()

    def launch(self) -> None:
        self.writer, self._rows_as_of = SteppedWriter(), -1
        self.you = Computer(self.folder / "home", self.writer)
        self.you.start()

    def crash(self) -> None:
        """Launch after a kill, or after quitting with writes left undone."""
        counts["kills" if self.disk.life == 0 else "quits on a full disk"] += 1
        self.disk.life = None
        self.launch()
        found, there = self.found(), set(self.everybody)
        for person in {key[0] for key in self.promises.games} - there:
            assert all(
                g.least == UNTOUCHED for k, g in self.promises.games.items() if k[0] == person
            )
            self.promises.forget(person)
        self.promises.check_after_crash(found)
        unsure = self.leaving | (there - self.known if self.arriving else set())
        for key in (*found.filed, *found.playable):
            if key[0] in unsure and key not in self.promises.games:
                self.promises.take_as_found(key, found)
                self.promises.unhelped_wins[key[0]] = True
        self.helped, self.arriving = set(self.stored_help), None

    @property
    def everybody(self) -> list[str]:
        return [profile.id for profile in self.you.profiles.all]

    def watch_the_table(self, action: str) -> None:
        mode = self.you.modes.top
        record, notes = mode.match.record, mode.match.notes
        current = self.you.profiles.current.id
        assert current in {player.profile for player in self.you.modes.live.match.notes.players}
        is_daily = isinstance(mode, DailyMode)
        if not (mode.counts or is_daily) or sitting_id(record) in self.rehearsals:
            return
        for seat in notes.people:
            if (person := notes.players[seat].profile) in self.everybody:
                key, copy = (person, stock_of(record)), copy_of(record, seat)
                known = self.promises.games.get(key)
                if not known and copy.far == UNTOUCHED:
                    continue
                may_begin = action in ("play", "finish", "open_file")
                assert known or may_begin, f"{action} gave {person} another's game"
                if is_daily and known and known.result:
                    continue  # the first result stands
                assert copy.helped or key not in self.helped or copy.result, "help is forgotten"
                self.promises.saw(key, copy)
                if record.sitting.is_match and copy.result == "won" and key not in self.helped:
                    self.promises.unhelped_wins[person] = True

    def found(self) -> Found:
        saver, found = self.you.saver, Found({}, defaultdict(list))
        if self._rows_as_of != self.disk.rows_stored:
            self._rows, self._rows_as_of = {}, self.disk.rows_stored
        for person in self.everybody:
            if person not in self._rows:
                history = saver.profiles.history(person)
                self._rows[person] = {}
                for row in history.rows() if history.exists else ():
                    self._rows[person][row.id] = copy_in(row)
                for _, row in unfiled_rows(saver.profiles, person):
                    _lay_over(self._rows[person], row)
            rows = dict(self._rows[person])
            for row in saver.filing.on_the_way(person):
                _lay_over(rows, row)
            for game, (stock, copy) in rows.items():
                if game.partition("/")[0] not in self.rehearsals:
                    found.filed[person, stock].append(copy)
            dailies = (saver.saves.named(person, deal.save_name) for deal in _DAILY)
            for record in filter(None, (saver.game_of(person), *(d and d.record for d in dailies))):
                if sitting_id(record) not in self.rehearsals:
                    key, seat = (person, stock_of(record)), saver.profiles.seats_in(record.notes)
                    found.playable[key] = copy_of(record, seat[person])
        return found

    def check(self) -> None:
        found, profiles = self.found(), self.you.profiles
        self.promises.check(found)
        self.known = set(self.everybody)
        for person in self.everybody:
            progress = profiles.progress(person)
            won = ladder.rungs(progress, "conquian")[RIVAL] is ladder.Rung.WON
            assert self.promises.unhelped_wins[person] or not won, "a rung that wasn't earned"
            if person in self.leaving:
                continue
            results = daily.results(progress, _DAILY[0].day)
            for deal, stock in _DAILY_STOCKS.items():
                filed = [copy.result for copy in found.results((person, stock))]
                kept = [results[deal].outcome] if deal in results else []
                assert filed == kept or (not (self.writer.idle or filed)), (filed, kept)
                assert deal not in results or results[deal].helped or not self._late(person, stock)
            attempts = progress.section("puzzles")
            assert all(k[1] in attempts for k in self.helped if k[0] == person and "/" in k[1])
        if self.writer.idle:
            self.promises.all_is_stored()
            self.stored_help = set(self.helped)

    def _late(self, person: str, stock: str) -> bool:
        return (person, stock) in self.helped

    def _note_help(self) -> None:
        record = self.you.record
        if not record.sitting.finished and sitting_id(record) not in self.rehearsals:
            for person in self.you.profiles.seats_in(record.notes):
                game = self.promises.games.get(key := (person, stock_of(record)))
                if not (game and game.result):
                    self.helped.add(key)

    @property
    def _playing(self) -> bool:
        return bool(self.you.modes.top.save_name)

    @step(moves=st.integers(1, 6))
    def play(self, moves: int) -> None:
        if self._playing:
            self.you.move(moves)

    @step(winner=st.sampled_from([None, 0, 0, 1]))
    def finish(self, winner: int | None) -> None:
        if self._playing:
            self.you.finish_deal(winner)
            while (
                winner == 0 and self.you.modes.top.counts and not self.you.record.sitting.finished
            ):
                self.watch_the_table("finish")
                self.you.modes.next_deal()
                self.you.finish_deal(winner)
            counts["games finished"] += self.you.record.sitting.finished
            if self.you.record.sitting.is_match and self.you.record.sitting.winners == (0,):
                self._check_rung()

    def _check_rung(self) -> None:
        notes = self.you.record.notes
        if notes.players[1].character == RIVAL and not notes.practice:
            counts["rungs won"] += 1
            progress = self.you.profiles.progress(notes.players[0].profile)
            assert ladder.rungs(progress, "conquian")[RIVAL] is not ladder.Rung.OPEN

    @step()
    def next_deal(self) -> None:
        if self.you.record.sitting.outcome and self.you.modes.top.counts:
            self.you.modes.next_deal()

    @step(undo=st.booleans())
    def take_help(self, undo: bool) -> None:
        mode = self.you.modes.top
        if isinstance(mode, PuzzleMode):
            self.helped.add((self.you.profiles.current.id, mode.puzzle.id))
            self.you.take_hint()
        elif self._playing and (not mode.match.sitting.outcome or (mode.counts and undo)):
            if undo and len(mode.match.own_moves) > 1 and mode.match.can_undo:
                mode.match.undo(lambda: False)
            elif mode.match.sitting.outcome:
                return
            if mode.save_name != PRACTICE:
                self._note_help()
            self.you.take_hint()

    @step(who=_ANY, others=st.sampled_from(["", "", "person", "own"]), match=st.booleans())
    def new_game(self, who: int, others: str, match: bool) -> None:
        current, other = self.you.profiles.current.id, _one_of(self.everybody, who)
        people = {"": [current], "own": [other], "person": list(dict.fromkeys([other, current]))}
        self.you.new_game(*people[others], match=match)
        self.you.move(3)
        self.watch_the_table("play")

    @step(mode=st.sampled_from(["daily", "daily", "puzzle", "practice", "review", "leave"]), n=_ANY)
    def change_mode(self, mode: str, n: int) -> None:
        you, deal = self.you, _one_of(_DAILY, n)
        if mode == "daily" and deal not in daily.results(you.profiles.progress(), deal.day):
            you.play_daily(deal)
        elif mode == "puzzle":
            you.try_puzzle(puzzles.mined("conquian")[n % 2])
        elif mode == "practice" and you.record.sitting.outcome:
            you.games.from_next_seat()
        elif mode == "review" and you.record.sitting.outcome:
            you.games.review()
        else:
            you.modes.leave()

    @step(n=_ANY)
    def rehearse_a_daily_deal(self, n: int) -> None:
        deal = _one_of(_DAILY, n)
        if self.you.record.sitting.options != deal.options:
            return
        self.you.games.play_number(deal.number)
        self.rehearsals.add(self.you.record.notes.id)
        for person in self.you.profiles.seats_in(self.you.record.notes):
            if deal not in daily.results(self.you.profiles.progress(person), deal.day):
                self.helped.add((person, _DAILY_STOCKS[deal]))

    @step(who=_ANY)
    def switch(self, who: int) -> None:
        person = _one_of(self.everybody, who)
        waiting = self.you.saver.game_of(person)
        self.you.people.choose(person)
        assert waiting in (None, self.you.modes.live.match.record)

    @step(who=_ANY, n=_ANY)
    def open_history_row(self, who: int, n: int) -> None:
        history = self.you.profiles.history(person := _one_of(self.everybody, who))
        entries = history.entries() if history.exists else []
        if entries := [each for each in entries if each.result == "unfinished"] or entries:
            self.you.open_row(person, _one_of(entries, n))

    @step(save=st.booleans(), n=_ANY)
    def open_file(self, save: bool, n: int) -> None:
        record = self.you.record
        if not save and self.files:
            self.you.games.open_file(_one_of(self.files, n))
        elif self.you.modes.top.counts and sitting_id(record) not in self.rehearsals:
            self.files.append(self.folder / f"{len(self.files)}.conquian")
            self.files[-1].write_bytes(record_bytes(record))

    @step(who=_ANY, act=st.sampled_from(["add", "export", "export", "import", "import", "remove"]))
    def change_profiles(self, who: int, act: str) -> None:
        person, people = _one_of(self.everybody, who), self.you.people
        if act == "add" and len(self.everybody) < 4:
            people.save("", f"P{who}", "", False)
        elif act == "export" and person not in self.leaving:
            path = self.folder / f"{len(self.exports)}.conquian-profile"
            people.export_to(person, path)()()
            if path.exists():
                self.exports.append((path, person, deepcopy(self.promises)))
        elif act == "import" and self.exports and len(self.everybody) < 4:
            self._import(*_one_of(self.exports, who))
        elif act == "remove" and len(self.everybody) > 1:
            self.writer.flush()
            before, leaving = self.promises.games, set(self.leaving)
            self.leaving.add(person)
            self.promises.forget(person)
            if people.remove(person):
                self.promises.games, self.leaving = before, leaving
            else:
                counts["removals"] += 1

    def _import(self, path: Path, exported: str, then: Promises) -> None:
        self.arriving = exported, then
        person = self.you.people.import_from(path)()().person
        self._rows_as_of = -1
        if person:
            counts["imports"] += 1
            self.promises.unhelped_wins[person] = then.unhelped_wins[exported]
            for (owner, stock), game in then.games.items():
                if owner == exported:
                    for copy in filter(None, (game.result, game.now)):
                        self.promises.saw((person, stock), copy)
        self.arriving = None

    @step()
    def quit(self) -> None:
        self.you.quit()
        if self.writer.idle:
            self.promises.all_is_stored()
            self.launch()
        else:
            self.crash()

    @step(writes=st.integers(0, 25))
    def be_killed(self, writes: int) -> None:
        self.disk.life = writes

    @step(room=st.none() | st.none() | st.integers(0, 6), slow=st.sampled_from([0, 0, 1]))
    def change_the_disk(self, room: int | None, slow: int) -> None:
        self.disk.room, self.slow = room, bool(slow)


_DAILY_STOCKS = {deal: stock_of(deal.record(Profile(""))) for deal in _DAILY}


def _lay_over(rows: dict[str, Any], row: Row) -> None:
    """Count a game that is on its way to a history as that will."""
    stock, copy = copy_in(row)
    before = rows[row.id][1] if row.id in rows else None
    if before and before.result and not copy.result:
        rows[row.id + UNDONE] = stock, copy
    elif copy.result or not before or before.far <= copy.far:
        rows[row.id] = stock, copy


def run(home: Path, steps: int, number: int) -> tuple[Counter[str], list[str]]:
    """Take at least so many steps, in homes of its own. A fault comes with the steps to it."""
    counts.clear()
    faults = []
    while counts["steps"] < steps:
        limits = settings(
            max_examples=max(1, min(100, (steps - counts["steps"]) // STEPS)),
            stateful_step_count=STEPS,
            database=None,
            deadline=None,
            suppress_health_check=list(HealthCheck),
            phases=[Phase.generate],
        )
        seeded = seed(f"{number}/{counts['steps']}")(lambda: Family())
        try:
            run_state_machine_as_test(seeded, settings=limits)
        except Exception as error:
            faults.append("".join(traceback.format_exception(error, limit=-3)))
            print(faults[-1], file=sys.stderr, flush=True)
    return counts, faults
