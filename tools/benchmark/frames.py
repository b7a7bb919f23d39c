"""What each frame costs while cards are dealt and dragged and a win is celebrated."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QPoint

from conquian_desktop.presentation.background import Request
from conquian_desktop.presentation.table.snapshot import Win
from conquian_desktop.words import Phrase
from tests.driver.positions import crowded_konkan
from tests.driver.window import Driver, turn_events
from tools.benchmark.table import apart
from tools.benchmark.thinking import about_to_win, keep_thinking, your_deal

_MOVES_EACH = 40  # of the mouse, in a drag
_FRAME = 0.016  # seconds between two moves of the mouse


class Frame(NamedTuple):
    """Milliseconds from the event that began it until it has been handed to the screen."""

    wall: float
    cpu: float  # of the window's thread


class Frames(QObject):
    """Runs the window's events, and times each turn of them that paints the table."""

    def __init__(self, you: Driver) -> None:
        super().__init__()
        self._you, self._painted = you, False
        self.times: list[Frame] = []
        you.view.viewport().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        self._painted |= event.type() == QEvent.Type.Paint
        return False

    def turn(self, action: Callable[[], object] = tuple) -> None:
        self._painted, wall, cpu = False, time.perf_counter(), time.thread_time()
        action()
        turn_events()
        if not self._painted:  # the repaint that those events asked for
            turn_events()
        if self._painted:
            took = time.perf_counter() - wall, time.thread_time() - cpu
            self.times.append(Frame(*(1000 * each for each in took)))

    def run_for(self, seconds: float) -> None:
        until = time.monotonic() + seconds
        while time.monotonic() < until:
            time.sleep(0.001)
            self.turn()

    def until_still(self) -> None:
        while self._you.scene.moving or self._you.scene.images.behind:
            self.run_for(_FRAME)


@contextmanager
def expert_thinking(you: Driver) -> Iterator[None]:
    """The thinking process searches without pause, in the position that is now on the table."""
    worker, arguments = you.program.worker, (you.sitting.game.name, you.table_state.draft.view)

    def think(answer: object = None) -> None:
        worker.ask(Request("benchmark", keep_thinking, arguments, think))

    think()
    yield
    assert worker.busy
    worker.forget("benchmark")


def crowd_the_table(you: Driver) -> None:
    you.program.games.play(apart(crowded_konkan))
    you.settle()
    assert you.table_state.your_turn


def dragging(you: Driver, times: int) -> list[Frame]:
    """With the card's rise under the pointer, its lift, and its glide back."""
    frames, rng = Frames(you), Random(1)
    for _ in range(times):
        start = you.corner(rng.choice(you.table_state.ids_in(you.table_state.own_hand)))
        frames.turn(partial(you.move, start))
        frames.until_still()
        you.press(start)
        frames.turn(partial(you.move, start + QPoint(0, -20)))
        assert any(row.target for row in you.snapshot.zones)
        end = you.middle(rng.choice(you.snapshot.zones).zone)
        for step in range(_MOVES_EACH):
            frames.turn(partial(you.move, start + (end - start) * (step / _MOVES_EACH)))
            frames.run_for(_FRAME)
        frames.turn(partial(you.release, QPoint(-9, -9)))
        frames.until_still()
    return frames.times


def dealing(you: Driver, times: int) -> list[Frame]:
    frames = Frames(you)
    for record in apart(your_deal, times):
        you.program.games.play(record)
        assert you.scene.table_cards.dealing
        frames.until_still()
    return frames.times


def celebrating(you: Driver, times: int) -> list[Frame]:
    """A round that you win, with its hands turned up and its scores, and then a konkan's show."""
    frames, (record, move) = Frames(you), apart(about_to_win)
    you.program.games.play(record)
    frames.until_still()
    frames.times.clear()
    you.make(move)
    while not you.snapshot.result or you.scene.moving:
        frames.run_for(_FRAME)
    for _ in range(times):
        you.window.model.show(you.snapshot._replace(win=Win(4, Phrase("Konkan!"))))
        assert you.scene.effects.celebrating
        frames.until_still()
    return frames.times
