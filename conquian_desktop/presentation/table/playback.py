"""Moves are shown one step at a time, so that a person can follow them."""

from collections import deque
from collections.abc import Iterable

from conquian_desktop.games.table.narration import MoveStep

# Milliseconds for a card to travel, and for a step to be taken in.
PACES = {"off": (0, 0), "fast": (130, 280), "normal": (240, 700), "slow": (420, 1400)}


class MovePlayback:
    def __init__(self, shown: Iterable[MoveStep] = ()) -> None:
        self.shown = list(shown)
        self.waiting: deque[MoveStep] = deque()
        self.running = False  # the table is at the last step shown, and behind the game
        self.pause_after = False  # the last step too needs time to be seen

    def advance(self, count: int) -> list[MoveStep]:
        steps = [self.waiting.popleft() for _ in range(min(count, len(self.waiting)))]
        self.shown += steps
        self.running = bool(self.waiting or (steps and self.pause_after))
        return steps
