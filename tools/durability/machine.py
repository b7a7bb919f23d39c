"""A Hypothesis state machine that uses the program as a family would, on a failing disk."""

import re
import sys
import traceback
from collections import Counter
from copy import deepcopy
from pathlib import Path
from random import Random

from hypothesis import HealthCheck, Phase, note, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from conquian_desktop.play import daily, puzzles
from conquian_desktop.storage.copies import sitting_id
from conquian_desktop.storage.records import record_bytes
from tools.durability.disk import Killed
from tools.durability.household import DAILY, DAILY_STOCKS, Household, counts
from tools.durability.promises import Promises, stock_of

STEPS = 50  # in one home
_MOST_PROFILES = 3
_WEIGHTS = {
    "play": 14, "finish": 9, "take_help": 8, "new_game": 7, "daily_deal": 4, "puzzle": 1,
    "practise": 2, "leave": 3, "rehearse": 1, "switch": 12, "open_row": 6, "save_record": 4,
    "open_record": 5, "add": 2, "export": 2, "take_in": 2, "remove": 2, "quit": 2, "doom": 5,
    "fill_the_disk": 3, "free_the_disk": 5, "change_the_pace": 3,
}  # fmt: skip


class Family(RuleBasedStateMachine):
    """Every promise is checked after every step.

    One rule chooses the action, by weight. With a rule for each, Hypothesis leaves many out of
    each home, and a fault needs several to meet.
    """

    home: Household

    @initialize(cards=st.integers(0, 2**32))
    def begin(self, cards: int) -> None:
        self.home, self.chance = Household(cards), Random(cards)
        self.records: list[Path] = []
        self.exports: list[tuple[Path, str, Promises]] = []

    @rule(luck=st.integers(0, 999))
    def step(self, luck: int) -> None:
        self.chance.seed(self.chance.getrandbits(32) + luck)
        home, (action,) = self.home, self.chance.choices(list(_WEIGHTS), list(_WEIGHTS.values()))
        self.you = home.you
        counts["steps"] += 1
        note(action)
        try:
            getattr(self, action)()
            home.watch_the_table(may_begin=action in ("play", "finish", "open_record"))
            if not home.slow:
                home.writer.flush()
        except Killed:
            note("killed")
            home.crash()
        home.check()

    def teardown(self) -> None:
        if hasattr(self, "home"):
            self.home.close()

    def _anybody(self) -> str:
        return self.chance.choice(self.home.everybody)

    def _go_on(self) -> None:
        """Come to a deal that is being played."""
        while not self.you.modes.top.save_name or self.you.record.sitting.outcome:
            self.you.modes.next_deal() if self.you.modes.top.counts else self.you.modes.leave()

    def play(self) -> None:
        self._go_on()
        self.you.move(self.chance.randint(2, 6))

    def finish(self) -> None:
        self._go_on()
        winner = 0 if self.you.record.sitting.is_match else None
        for _ in range(self.chance.choice((1, 3))):
            self.you.finish_deal(winner)
            if self.you.record.sitting.finished or not self.you.modes.top.counts:
                break
            self.home.watch_the_table(may_begin=True)
            self.you.modes.next_deal()
        counts["games finished"] += self.you.record.sitting.finished

    def take_help(self) -> None:
        mode, home = self.you.modes.top, self.home
        if mode.counts and mode.match.can_undo and self.chance.random() < 0.4:
            mode.match.undo(lambda: False)
        elif not mode.save_name or mode.match.sitting.outcome:
            return
        record = mode.match.record
        if not record.notes.practice and sitting_id(record) not in home.rehearsals:
            for person in self.you.profiles.seats_in(record.notes):
                game = home.promises.games.get(key := (person, stock_of(record)))
                if not (game and game.result):
                    home.helped.add(key)
        self.you.take_hint()

    def new_game(self) -> None:
        current, other = self.you.profiles.current.id, self._anybody()
        people = self.chance.choice([[current], [other], list(dict.fromkeys([other, current]))])
        self.you.new_game(*people, match=self.chance.random() < 0.3)
        self.you.move(3)
        self.home.watch_the_table(may_begin=True)

    def _unplayed(self, person: str = "") -> list[daily.DailyDeal]:
        done = self.you.profiles.progress(person).get(daily.OWN, DAILY[0].day.isoformat()) or {}
        return [deal for deal in DAILY if deal.key not in done]

    def daily_deal(self) -> None:
        if deals := self._unplayed():
            self.you.play_daily(self.chance.choice(deals))
            self.you.move(self.chance.choice((3, 3, 1000)))
            self.home.watch_the_table(may_begin=True)

    def puzzle(self) -> None:
        self.you.try_puzzle(puzzle := self.chance.choice(puzzles.mined("conquian")[:3]))
        self.home.helped.add((self.you.profiles.current.id, puzzle.id))
        self.you.take_hint()

    def practise(self) -> None:
        if self.you.record.sitting.outcome:
            self.chance.choice((self.you.games.from_next_seat, self.you.games.review))()

    def leave(self) -> None:
        self.you.modes.leave()

    def rehearse(self) -> None:
        if self.you.record.sitting.is_match:
            return
        deal = self.chance.choice(DAILY)
        self.you.games.play_number(deal.number)
        self.home.rehearsals.add(self.you.record.notes.id)
        for person in self.you.profiles.seats_in(self.you.record.notes):
            if deal in self._unplayed(person):
                self.home.helped.add((person, DAILY_STOCKS[deal]))

    def switch(self) -> None:
        waiting = self.you.saver.game_of(person := self._anybody())
        self.you.people.choose(person)
        assert waiting in (None, self.you.modes.live.match.record)

    def open_row(self) -> None:
        history = self.you.profiles.history(person := self._anybody())
        entries = history.entries() if history.exists else []
        if entries := [each for each in entries if each.result == "unfinished"][-2:] or entries:
            self.you.open_row(person, self.chance.choice(entries))
            if self.you.modes.top.counts:
                self.you.move(2)

    def save_record(self) -> None:
        record = self.you.record
        if self.you.modes.top.counts and sitting_id(record) not in self.home.rehearsals:
            self.records.append(self.home.folder / f"{len(self.records)}.conquian")
            self.records[-1].write_bytes(record_bytes(record))

    def open_record(self) -> None:
        if self.records:
            self.you.games.open_file(self.chance.choice(self.records[-2:]))

    def add(self) -> None:
        if len(self.home.everybody) < _MOST_PROFILES:
            self.you.people.save("", f"P{self.chance.getrandbits(16)}", "", False)

    def export(self) -> None:
        if (person := self._anybody()) not in self.home.leaving:
            path = self.home.folder / f"{len(self.exports)}.conquian-profile"
            self.you.people.export_to(person, path)()()
            if path.exists():
                self.exports.append((path, person, deepcopy(self.home.promises)))

    def take_in(self) -> None:
        home = self.home
        if not self.exports or len(home.everybody) > _MOST_PROFILES:
            return
        path, exported, then = self.exports[-1]
        home.importing = True
        person, home.importing = self.you.people.import_from(path)()().person, False
        if person:
            counts["imports"] += 1
            home.promises.unhelped_wins[person] = then.unhelped_wins[exported]
            for (owner, stock), game in then.games.items():
                for copy in filter(None, (game.result, game.now) if owner == exported else ()):
                    home.promises.saw((person, stock), copy)

    def remove(self) -> None:
        home, person = self.home, self._anybody()
        if len(home.everybody) > 1:
            home.writer.flush()
            before, leaving = home.promises.games, set(home.leaving)
            home.leaving.add(person)
            home.promises.forget(person)
            if self.you.people.remove(person):
                home.promises.games, home.leaving = before, leaving
            else:
                counts["removals"] += 1

    def quit(self) -> None:
        self.you.quit()
        if self.home.writer.idle:
            self.home.promises.all_is_stored()
            self.home.launch()
        else:
            self.home.crash()

    def doom(self) -> None:
        self.home.disk.life = self.chance.randrange(40)

    def fill_the_disk(self) -> None:
        self.home.disk.room = self.chance.randrange(8)

    def free_the_disk(self) -> None:
        self.home.disk.room = None

    def change_the_pace(self) -> None:
        """On a slow disk, the writes of several steps wait together."""
        self.home.slow = not self.home.slow and self.chance.random() < 0.6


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
            faults[-1] = re.sub(r"\nstate.step\(.*\)\n", " ", faults[-1])
            print(faults[-1], file=sys.stderr, flush=True)
        print(f"{counts['steps']} steps, {len(faults)} faults", file=sys.stderr, flush=True)
    return counts, faults
