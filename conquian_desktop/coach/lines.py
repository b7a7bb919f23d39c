"""Show me: an imagined deal in which one move goes wrong, and a better one doesn't."""

from typing import Any, NamedTuple

from conquian_desktop.coach.advice import bot_of, random_for
from conquian_desktop.games.bots import budget
from conquian_desktop.games.bots.bot import Chances
from conquian_desktop.games.registry import rules_of
from conquian_desktop.rules.game import Move, State, View

_DEALS, _FEWEST_DEALS = 32, 8  # imagined
_ENOUGH = 5  # deals that show the difference, from which to take a typical one
_GLANCE = 0.2  # the part of the usual samples with which a line's end is judged


class Line(NamedTuple):
    """A few moves that the rules accept, and how the seat stands after them."""

    moves: tuple[Move, ...]  # the seat's own first
    chances: Chances  # with the imagined hands known


class Demonstration(NamedTuple):
    """Two lines from one imagined deal, which fits all that the seat has seen."""

    start: State[Any]
    worse: Line
    better: Line

    @property
    def gap(self) -> float:
        return self.better.chances.value - self.worse.chances.value


class _Step(NamedTuple):
    move: Move
    after: State[Any]
    chosen: bool  # from more than one


def _played_on(game: str, state: State[Any], first: Move) -> list[_Step]:
    bot, rules = bot_of(game), rules_of(game)
    steps = [_Step(first, rules.apply(state, first), True)]
    most = bot.LINE_MOVES * len(state.hands)
    while len(steps) <= most and (seat := steps[-1].after.table.to_move) is not None:
        state = steps[-1].after
        move = bot.quick_move(view := state.view(seat))
        steps.append(_Step(move, rules.apply(state, move), bot.is_choice(view)))
    return steps


def _demonstration(game: str, start: State[Any], seat: int, moves: list[Move]) -> Demonstration:
    both = [_played_on(game, start, move) for move in moves]
    # Both stop at the last thing that happens in either.
    length = 1 + max(
        index
        for steps in both
        for index, step in enumerate(steps)
        if step.chosen or step.after.table.outcome
    )
    with budget.scaled(_GLANCE):
        worse, better = (
            Line(tuple(step.move for step in steps), bot_of(game).outlook(steps[-1].after, seat))
            for steps in (each[:length] for each in both)
        )
    return Demonstration(start, worse, better)


def show_me(game: str, view: View[Any], worse: Move, better: Move) -> Demonstration | None:
    """A typical deal among those in which `worse` soon goes wrong; None if it never does."""
    bot, found = bot_of(game), []
    for start in bot.imagine(view, random_for(view, 0), budget.samples(_DEALS, _FEWEST_DEALS)):
        budget.check()
        shown = _demonstration(game, start, view.seat, [worse, better])
        if shown.gap >= bot.MISTAKE:
            found.append(shown)
        if len(found) == _ENOUGH:
            break
    return sorted(found, key=lambda each: each.gap)[len(found) // 2] if found else None
