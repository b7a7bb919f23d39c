"""Moves are shown one step at a time, so that a person can follow them."""

from collections import deque
from collections.abc import Iterable

from conquian_desktop.games.table.narration import MoveStep

# Milliseconds for a card to travel, and for a step to be taken in.
PACES = {"off": (0, 0), "fast": (130, 280), "normal": (240, 700), "slow": (420, 1400)}
_DEAL_TRAVELS, _CUT_TRAVELS = 7, 6


class MovePlayback:
    """The steps of a deal that the table has shown, and those of the last move that it has not."""

    def __init__(self, shown: Iterable[MoveStep] = ()) -> None:
        self.shown = list(shown)
        self.waiting: deque[MoveStep] = deque()
        self.running = False  # the table is at the last step shown, and behind the game
        self.pause_after = False  # the last step too needs time to be seen
        self.holds_last = False  # the last step waits for the viewer to make it

    @property
    def held(self) -> bool:
        return self.holds_last and len(self.waiting) == 1

    def advance(self, count: int) -> list[MoveStep]:
        count = min(count, len(self.waiting) - self.holds_last)
        steps = [self.waiting.popleft() for _ in range(count)]
        self.shown += steps
        self.running = bool(self.waiting or (steps and self.pause_after))
        return steps


def time_to_see(step: MoveStep, viewer: int, pause: int) -> int:
    """Milliseconds. A pass moves no card, and the viewer knows their own moves."""
    if step.turns:
        return pause * 2 // 3  # the card stays on show
    own, passes = step.seat == viewer and step.sound != "deal", not step.sound
    return pause // (1 + own + passes)


def time_to_deal(pause: int, with_cut: bool) -> int:
    travel = next((travel for travel, usual in PACES.values() if usual == pause), pause // 3)
    return travel * (_DEAL_TRAVELS + _CUT_TRAVELS * with_cut)
