"""Work for other processes. It is apart so that they load no Qt, as in the game."""

import time
from itertools import count, islice
from typing import Any

from conquian_desktop.coach import advice
from conquian_desktop.rules.game import Move, View
from conquian_desktop.storage.records import Record
from tests.driver.positions import played


def keep_thinking(game: str, view: View[Any]) -> None:
    """The expert's moves, one after another, for a second."""
    until = time.monotonic() + 1
    while time.monotonic() < until:
        advice.choose(game, view, "expert", time.monotonic_ns())


def your_deal(deals: int) -> list[Record]:
    """Five seats, just dealt, with you to move first."""
    records = (played("konkan", number, lambda _: True, players=5) for number in count(1))
    return list(islice((record for record in records if record.sitting.to_move == 0), deals))


def about_to_win() -> tuple[Record, Move]:
    """Five seats, and the move with which you go out."""
    ended = ((number, played("konkan", number, players=5).sitting) for number in count(1))
    number, whole = next((number, each) for number, each in ended if each.moves[-1].seat == 0)
    last = len(whole.moves) - 1
    return played("konkan", number, lambda s: len(s.moves) == last, players=5), whole.moves[last]
