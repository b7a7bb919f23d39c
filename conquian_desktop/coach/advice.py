"""The move that a level or a character would make, the hint, and the table's marks."""

from collections.abc import Sequence
from random import Random
from typing import Any

from conquian_desktop.games.bots.bot import Bot, Hint, Insight, WeighedMove
from conquian_desktop.games.bots.characters import level_and_style
from conquian_desktop.games.bots.principles import Reason
from conquian_desktop.games.registry import kit_of
from conquian_desktop.rules.cards import Cards
from conquian_desktop.rules.game import Move, View


def bot_of(game: str) -> Bot:
    return kit_of(game).bot()


def random_for(view: View[Any], seed: int) -> Random:
    # The hand is in the seed so that one seed doesn't make the same slip at every turn.
    return Random(f"{seed}/{view.hand}/{view.stock_size}/{view.hand_sizes}")


def choose(game: str, view: View[Any], player: str, seed: int) -> Move:
    """The move of `player`, which is a level or a character's id."""
    level, style = level_and_style(player)
    return bot_of(game).choose(view, level, random_for(view, seed), style)


def weigh(
    game: str, view: View[Any], seed: int = 0, played: Move | None = None
) -> list[WeighedMove]:
    """The one evaluation behind the expert's move, the hint and the review."""
    return bot_of(game).weigh(view, random_for(view, seed), played)


def explain(
    game: str,
    view: View[Any],
    best: WeighedMove,
    other: WeighedMove | None,
    later: Sequence[WeighedMove] = (),
    laid: Cards = (),
) -> Reason:
    """Why `best` beats `other`, as `Bot.reason` has it."""
    return bot_of(game).reason(view, best, other, later, laid)


def hint_from(game: str, view: View[Any], choices: Sequence[WeighedMove], laid: Cards = ()) -> Hint:
    """The hint for moves that have been weighed."""
    best, *rivals = choices
    reason = explain(game, view, best, rivals[0] if rivals else None, rivals[1:], laid)
    return Hint(best.move, reason.sentence, tuple(choices), reason.principle)


def hint(game: str, view: View[Any], seed: int = 0, laid: Cards = ()) -> Hint:
    """The expert's move and its reason. `laid` are the cards melded so far in this turn."""
    return hint_from(game, view, weigh(game, view, seed), laid)


def insight(game: str, view: View[Any], seed: int = 0) -> Insight:
    """Each discard's danger, the cards waited for, and what the others probably hold."""
    return bot_of(game).insight(view, random_for(view, seed))


def warm_up(game: str) -> None:
    bot_of(game)
