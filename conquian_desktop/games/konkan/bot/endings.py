"""The ways in which a round can end for a seat, and what each means for the match.

An ending is whether the seat's side goes out, whether a Hand doubles the score, and the losers'
penalty before doubling: the side's own, or else the mean of the other sides'.
"""

from bisect import bisect_right
from functools import lru_cache
from itertools import product
from math import log
from typing import NamedTuple

import numpy as np

from conquian_desktop.games.bots.network import Floats
from conquian_desktop.games.konkan.rules.game import GAME
from conquian_desktop.games.konkan.rules.options import Options
from conquian_desktop.games.konkan.rules.table import Table
from conquian_desktop.rules.game import Outcome

_PENALTIES = (0, 10, 25, 50, 100, 200, 400)
_ENDINGS = list(product((False, True), (1, 2), _PENALTIES))
GOES_OUT = np.array([out for out, _, _ in _ENDINGS])
TIMES = np.array([times for _, times, _ in _ENDINGS], np.float32)
PENALTY = np.array([penalty for _, _, penalty in _ENDINGS], np.float32)
_MARGINS = np.where(GOES_OUT, 1, -1) * TIMES * (PENALTY + 30)
_WORST, _BEST = _ENDINGS.index((False, 2, 100)), _ENDINGS.index((True, 2, 100))
_BETWEEN = [_ENDINGS.index((out, 1, penalty)) for out in (False, True) for penalty in (10, 100)]
_BETWEEN += [_ENDINGS.index(each) for each in ((True, 1, 50), (True, 2, 25), (False, 1, 50))]
# What holding on for a Hand may gain, and what it may lose, as pairs of endings.
_HOLDING_ON = np.array(
    [
        [_ENDINGS.index((True, 2, 50)), _ENDINGS.index((True, 1, 50))],
        [_ENDINGS.index((False, 1, 10)), _ENDINGS.index((False, 1, 100))],
    ]
)

USUAL_OUT = _ENDINGS.index((True, 1, 25))

POINT = 1 / 5000  # of a match: points still count a little when it is as good as settled
# How far one round between experts moves two sides apart, in points, as a logistic curve's scale.
_SWING = {2: 75, 3: 58, 4: 52, 5: 48}
_PARTNERS_SWING = 105
# What a seat loses when another goes out: if it is down now, and if not, as a part of the penalty.
_DOWN_LOSES, _NOT_DOWN_LOSES = 16, 0.6


def ending(outcome: Outcome, options: Options, seat: int) -> Floats:
    """A finished round, in the judge's terms."""
    side = options.side_of(seat)
    out, times = outcome.winner in side, 1 if outcome.finish in ("out", "void") else 2
    rivals = [score for other, score in enumerate(outcome.scores) if other not in side]
    penalty = (sum(rivals) / len(rivals) if out else outcome.scores[seat]) / times
    return shared(out, times, penalty)


def shared(out: bool, times: int, penalty: float) -> Floats:
    """One ending, with its penalty shared between the two nearest that the judge knows."""
    shares, first = np.zeros_like(PENALTY), _ENDINGS.index((out, times, 0))
    above = min(bisect_right(_PENALTIES, penalty), len(_PENALTIES) - 1)
    low, high = _PENALTIES[above - 1 : above + 1]
    part = min((penalty - low) / (high - low), 1)
    shares[first + above - 1 : first + above + 1] = 1 - part, part
    return shares


def points(options: Options) -> Floats:
    """The side's score in each ending."""
    return np.asarray(TIMES * np.where(GOES_OUT, -options.out_bonus, PENALTY), np.float32)


def _rivals(options: Options, seat: int) -> list[int]:
    """One seat of each other side."""
    return [1 - seat % 2] if options.partners else [s for s in range(options.players) if s != seat]


def _doubt(options: Options, rounds: int) -> float:
    swing = _PARTNERS_SWING if options.partners else _SWING[options.players]
    return float(swing * (options.out_bonus + options.not_down_penalty + 30) / 160 * rounds**0.5)


def win_after(table: Table, outcome: Outcome, seat: int) -> float:
    """The chance of the match once this round has ended so."""
    standing, options = GAME.settle(table, outcome), table.options
    if standing.winners:
        return (seat in standing.winners) * len(options.side_of(seat)) / len(standing.winners)
    if options.knock_out:
        return float(_last_left(options, np.array(standing.totals)[:, None], seat, 0.01)[0])
    leads = [[standing.totals[rival] - standing.totals[seat]] for rival in _rivals(options, seat)]
    return float(_chance(np.array(leads), _doubt(options, options.rounds - standing.scored))[0])


def _chance(leads: Floats, doubt: float) -> Floats:
    """`leads` has a row for each rival."""
    return np.asarray(1 / (1 + np.exp(np.minimum(-leads / doubt, 30)).sum(0)), np.float32)


def _last_left(options: Options, totals: Floats, seat: int, blur: float) -> Floats:
    """The chance of a knock-out match. `totals` has a row for each seat."""
    room = options.knock_out + 0.5 - totals
    odds = np.exp(2.6 * np.sqrt(room.clip(0) / options.not_down_penalty + 0.5))
    odds /= 1 + np.exp((-room / blur).clip(max=60))
    return np.asarray(odds[seat] / odds.sum(0), np.float32)


def _wins(
    options: Options, totals: tuple[int, ...], rounds: int, down: frozenset[int], seat: int
) -> Floats:
    if limit := options.knock_out:
        others = sum(total <= limit for total in totals) - 1
        lost = np.where(GOES_OUT, TIMES * PENALTY, TIMES * 50 * (others - 1) / others)
        after = np.array(totals)[:, None] + lost
        after[seat] = totals[seat] + points(options)
        return _last_left(options, after, seat, 4)
    rivals = _rivals(options, seat)
    leads = np.array([[totals[rival] - totals[seat]] for rival in rivals]) - points(options)
    is_down = np.array([[rival in down] for rival in rivals])
    loses = np.where(is_down, _DOWN_LOSES, _NOT_DOWN_LOSES * options.not_down_penalty)
    # With several rivals, the ending doesn't say what each of them scores.
    doubt = float(np.hypot(_doubt(options, rounds), 3 if len(rivals) == 1 else 9))
    when_out = _chance(leads + TIMES * PENALTY * loses / loses.mean(), doubt)
    # Seats that are down go out more often, but can't make a Hand.
    shares = np.where(is_down, np.where(TIMES == 1, 2, 0.001), 1)
    beaten = np.zeros_like(when_out)
    for winner, share in zip(np.eye(len(rivals))[:, :, None], shares / shares.sum(0), strict=True):
        scores = TIMES * np.where(winner, -options.out_bonus, loses)
        beaten += share * _chance(leads + scores, doubt)
    return np.where(GOES_OUT, when_out, beaten)


class _Prospects(NamedTuple):
    wins: Floats
    worths: Floats
    stakes: tuple[float, ...]


@lru_cache(maxsize=4096)
def _prospects(
    options: Options, totals: tuple[int, ...], rounds: int, down: frozenset[int], seat: int
) -> _Prospects:
    won = _wins(options, totals, rounds, down, seat)
    worth = np.asarray(won + _MARGINS * POINT, np.float32)
    ranks = 2 * (worth[_BETWEEN] - worth[_WORST]) / at_stake(worth) - 1
    gain, risk = worth[_HOLDING_ON[:, 0]] - worth[_HOLDING_ON[:, 1]]
    return _Prospects(won, worth, (*ranks.tolist(), log(gain / risk) / 2, float(at_stake(worth))))


def _for_seat(table: Table, seat: int) -> _Prospects:
    rounds_to_come = table.options.rounds - table.standing.scored - 1
    # With one rival side, the ending says all: who is down adds nothing.
    several = table.options.players > 2 and not table.options.partners
    down = table.down - {seat} if several else frozenset()
    return _prospects(table.options, table.standing.totals, rounds_to_come, down, seat)


def wins(table: Table, seat: int) -> Floats:
    """The chance of winning the match after each ending."""
    return _for_seat(table, seat).wins


def worths(table: Table, seat: int) -> Floats:
    """What moves are compared by: the match, and a very little for the points."""
    return _for_seat(table, seat).worths


def stakes(table: Table, seat: int) -> tuple[float, ...]:
    """What matters now: how some usual endings rank between the worst and the best, how well a
    gamble on a Hand pays, and how much the round can change."""
    return _for_seat(table, seat).stakes


def at_stake(worth: Floats) -> Floats:
    """For one seat's worths, or for a row of them each."""
    return worth[..., _BEST] - worth[..., _WORST]
