"""Grading a player's move against the expert's, from the player's own view only."""

import statistics
from dataclasses import dataclass
from enum import Enum
from random import Random
from typing import Any

from conquian_desktop.bots.bot import Hint
from conquian_desktop.coach.advice import bot_of, hint
from conquian_desktop.games.registry import rules_of
from conquian_desktop.rules.game import Move, View
from conquian_desktop.words import Phrase

_NOISE = 2.5  # standard errors; a deal has several choices, so 2 would cry wolf
_SLIP, _MISTAKE = 0.02, 0.08


class Verdict(Enum):
    BEST = Phrase("Same as the expert")
    GOOD = Phrase("No clear difference")
    SLIP = Phrase("Slip")
    MISTAKE = Phrase("Mistake")


@dataclass(frozen=True)
class Grade:
    verdict: Verdict
    chance: float  # of winning the deal after the move that was made
    better: Hint


def verdict_of(losses: list[float]) -> Verdict:
    """`losses` is how much worse the move did than the expert's, in each imagined deal."""
    loss = statistics.fmean(losses)
    noise = _NOISE * statistics.stdev(losses) / len(losses) ** 0.5
    if loss <= max(noise, _SLIP):
        return Verdict.GOOD
    return Verdict.MISTAKE if loss >= _MISTAKE else Verdict.SLIP


def grade(game: str, view: View[Any], played: Move) -> Grade | None:
    """None if there was no real choice. Both moves are tried on the same imagined deals."""
    bot, rules = bot_of(game), rules_of(game)
    if not bot.is_choice(view):
        return None
    best = hint(game, view)
    same = rules.same_move(played, best.move)
    chances, losses = [], []
    for world in range(bot.WORLDS):
        state = bot.imagine(view, Random(world))
        made = bot.prospects(rules.apply(state, played), view.seat, Random(world))
        chances.append(made.chance)
        if not same:
            other = bot.prospects(rules.apply(state, best.move), view.seat, Random(world))
            losses.append(other.worth - made.worth)
    return Grade(Verdict.BEST if same else verdict_of(losses), statistics.fmean(chances), best)
