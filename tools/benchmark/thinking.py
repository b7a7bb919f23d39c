"""Work for the thinking process. It is apart so that the process loads no Qt, as in the game."""

import time
from typing import Any

from conquian_desktop.coach import advice
from conquian_desktop.rules.game import View


def keep_thinking(game: str, view: View[Any]) -> None:
    """The expert's moves, one after another, for a second."""
    until = time.monotonic() + 1
    while time.monotonic() < until:
        advice.choose(game, view, "expert", time.monotonic_ns())
