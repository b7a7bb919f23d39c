"""Counts the gestures, the waiting and the handovers in Conquian deals: `python -m tools.pace`.

The table runs without a window, on a simulated clock. The people choose as the medium level does
and never hurry the table. Their thinking takes no time, and nor does the computer's.
"""

import argparse
from collections.abc import Callable
from statistics import median, quantiles
from types import SimpleNamespace
from typing import Any, NamedTuple

from conquian_desktop.coach import advice
from conquian_desktop.games.registry import rules_of
from conquian_desktop.play import house_rules
from conquian_desktop.play.modes.stack import mode_for
from conquian_desktop.play.new_games import new_record
from conquian_desktop.storage.notes import Notes, Player
from conquian_desktop.storage.records import Record
from tests.driver.headless import HeadlessTable

GAME = rules_of("conquian")


class Pace(NamedTuple):
    """What one deal asked of its people."""

    gestures: int
    waiting: float  # seconds, once the cards are dealt
    handovers: int  # times that the computer changed hands, the first included
    covers: int  # those, and the times that the same person lifted the cover again


class SimulatedTimer:
    """A timer that only notes how long it would run."""

    def __init__(self, table: "TimedTable", timeout: Callable[[], None]) -> None:
        self.table, self.timeout = table, timeout
        self.due: int | None = None

    def start(self, milliseconds: int) -> None:
        self.due = self.table.now + milliseconds

    def stop(self) -> None:
        self.due = None


class TimedTable(HeadlessTable):
    """A table whose timers ring in the order of a simulated clock."""

    now = 0  # milliseconds

    def _new_timer(self, timeout: Callable[[], None]) -> SimulatedTimer:
        self.timers.append(timer := SimulatedTimer(self, timeout))
        return timer

    def step(self) -> bool:
        """One request or timer. False if nothing is on its way."""
        if self.worker.waiting:
            request = self.worker.waiting.pop(0)
            request.answered(request.function(*request.arguments))
        elif started := [timer for timer in self.timers if timer.due is not None]:
            timer = min(started, key=lambda each: each.due)
            self.now, timer.due = timer.due, None
            timer.timeout()
        else:
            return False
        return True

    def think(self) -> None:
        """A person looks at a new card before choosing, which is not waiting."""
        now = self.now
        while self.session.card_is_new:
            self.step()
        self.now = now


def _gestures_for(table: TimedTable, move: Any) -> int:
    """Makes the move. Melding takes a click on an offer, and then the discard."""
    written = GAME.write_move(move)
    if written == {"seat": move.seat, "do": "pass"}:
        table.selection.press("pass")
        return 1
    table.session.accept(SimpleNamespace(move=move))
    return 1 + ("discard" in written or (written["do"] == "pass"))


def pace_of(record: Record) -> Pace:
    table = TimedTable()
    table.session.enter(mode_for(record))
    state, gestures, viewers = table.session.table_state, 0, list[int]()
    dealing = max((timer.due or 0 for timer in table.timers), default=0)
    while not state.over:
        table.snapshots[:-1] = []
        passes_itself = "so it passes" in str(table.snapshot.bar.prompt)
        if table.snapshot.cover:
            viewers.append(table.mode.viewer)
            table.session.uncover()
        elif state.waits_to_turn:
            gestures += 1
            table.selection.turn_stock()
        elif state.your_turn and not passes_itself:
            table.think()
            move = advice.choose(GAME.name, state.draft.view, "medium", 0)
            gestures += _gestures_for(table, move)
        elif not table.step():
            raise RuntimeError("the table has come to a stop")
    handovers = sum(one != other for one, other in zip([None, *viewers], viewers, strict=False))
    return Pace(gestures, (table.now - dealing) / 1000, handovers, len(viewers))


def deal(preset: str, people: int, computers: int, number: int) -> Record:
    chosen = next(each for each in GAME.presets if each.name == preset)
    options = GAME.options(house_rules.with_preset(GAME, chosen, people + computers))
    players = (Player(human=True),) * people + (Player(level="medium"),) * computers
    return new_record(GAME, options, Notes(players=players, skip_passes=True), number)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=100, help="numbered from 1")
    numbers = range(1, parser.parse_args().deals + 1)
    for preset, people, computers, figures in (
        ("classic", 1, 1, ("gestures", "waiting")),
        ("mexican", 3, 0, ("handovers", "covers")),
        ("mexican", 2, 1, ("handovers", "covers")),
    ):
        paces = [pace_of(deal(preset, people, computers, number)) for number in numbers]
        print(f"{preset}, people: {people}, computers: {computers}")
        for figure in figures:
            values = [getattr(pace, figure) for pace in paces]
            print(f"  {figure}: median {median(values):g}, 90% {quantiles(values, n=10)[-1]:g}")


if __name__ == "__main__":
    main()
