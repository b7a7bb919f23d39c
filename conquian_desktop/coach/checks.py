"""Quick judgements of a person's move, for coach mode and for challenges."""

from dataclasses import replace
from typing import Any

from conquian_desktop.coach.advice import bot_of, weigh
from conquian_desktop.coach.review import Grade, Verdict, grade, verdict_of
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
    """A move that `best` has weighed needs no search. One that is `equal` to it is no error."""
    choices, same = best.choices if best else (), rules_of(game).same_move
    own = next((choice for choice in choices if same(choice.move, move)), None)
    if best is None or own is None:
        graded = grade(game, view, move)
    else:
        verdict = verdict_of(game, choices[0].chances.value - own.chances.value, own.error)
        if own is not choices[0]:  # the reason was given against another move
            best = best._replace(reason=bot_of(game).explain(view, choices[0], own))
        graded = Grade(Verdict.BEST if own is choices[0] else verdict, move, own.chances, best)
    if graded and equal and graded.verdict.is_error:
        return replace(graded, verdict=Verdict.FINE)
    return graded
