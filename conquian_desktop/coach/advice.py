"""The move that a level or a character would make, and the hint."""

from random import Random
from typing import Any

from conquian_desktop.games.bots.bot import Bot, Hint, WeighedMove
from conquian_desktop.games.bots.characters import level_and_style
from conquian_desktop.games.registry import kit_of
from conquian_desktop.rules.game import Move, View


def bot_of(game: str) -> Bot:
    return kit_of(game).bot()


def _random(view: View[Any], seed: int) -> Random:
    # The hand is in the seed so that one seed doesn't make the same slip at every turn.
    return Random(f"{seed}/{view.hand}/{view.stock_size}/{view.hand_sizes}")


def choose(game: str, view: View[Any], player: str, seed: int) -> Move:
    """`player` is a level or a character's id."""
    level, style = level_and_style(player)
    return bot_of(game).choose(view, level, _random(view, seed), style)


def weigh(
    game: str, view: View[Any], seed: int = 0, played: Move | None = None
) -> list[WeighedMove]:
    """The one evaluation behind the expert's move, the hint and the review."""
    return bot_of(game).weigh(view, _random(view, seed), played)


def hint(game: str, view: View[Any], seed: int = 0) -> Hint:
    best, *rivals = choices = weigh(game, view, seed)
    reason = bot_of(game).explain(view, best, rivals[0] if rivals else None, rivals[1:])
    return Hint(best.move, reason, tuple(choices))


def warm_up(game: str) -> None:
    bot_of(game)
