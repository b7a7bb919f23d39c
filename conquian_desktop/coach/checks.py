"""Quick judgements of a person's move, for coach mode and for challenges."""

from dataclasses import replace
from typing import Any

from conquian_desktop.coach.advice import bot_of, weigh
from conquian_desktop.coach.review import Grade, Verdict, grade, grade_among, verdict_of
from conquian_desktop.games.bots.bot import Hint
from conquian_desktop.games.registry import rules_of
from conquian_desktop.rules.game import Move, View


def harmless_moves(game: str, view: View[Any]) -> list[Move] | bool:
    """Some moves that are no mistake, or True if no move can be one."""
    if not bot_of(game).is_choice(view):
        return True
    choices = weigh(game, view)
    best = choices[0].chances.value
    return [
        move
        for move, chances, error in choices
        if verdict_of(game, best - chances.value, error) is not Verdict.MISTAKE
    ]


def grade_try(
    game: str, view: View[Any], move: Move, best: Hint | None, equal: bool
) -> Grade | None:
    """A try's grade. One that `best` has weighed needs no search, and an `equal` one is fine."""
    same = rules_of(game).same_move
    if best and any(same(choice.move, move) for choice in best.choices):
        graded: Grade | None = grade_among(game, view, best.choices, move)
    else:
        graded = grade(game, view, move)
    if graded and equal and graded.verdict.is_error:
        return replace(graded, verdict=Verdict.FINE)
    return graded
