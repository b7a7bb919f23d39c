"""The move that a level would make, and the hint."""

from random import Random
from typing import Any

from conquian_desktop.bots.bot import Bot, Hint
from conquian_desktop.games.registry import kit_of
from conquian_desktop.rules.game import Move, View


def bot_of(game: str) -> Bot:
    return kit_of(game).bot()


def choose(game: str, view: View[Any], level: str, seed: int) -> Move:
    # The hand is in the seed so that one seed doesn't make the same slip at every turn.
    rng = Random(f"{seed}/{view.hand}/{view.stock_size}/{view.hand_sizes}")
    return bot_of(game).choose(view, level, rng)


def hint(game: str, view: View[Any]) -> Hint:
    move = choose(game, view, "expert", 0)
    return Hint(move, bot_of(game).explain(view, move))


def warm_up(game: str) -> None:
    bot_of(game)
