"""What each choice is worth, by the trained judge.

The judge gives the chances of a round's endings. An ending is whether the seat goes out, and its
margin: how many points it gains on the other seats, on average.
"""

import numpy as np

from conquian_desktop.bots.konkan.choices import Choice
from conquian_desktop.bots.konkan.features import describe
from conquian_desktop.bots.konkan.hands import SeatKnowledge
from conquian_desktop.bots.network import Floats, layers_of, trained
from conquian_desktop.rules.game import Outcome
from conquian_desktop.rules.konkan.table import Table

_BEATEN, _OUT = (-260, -130, -85, -40, 0, 50, 150), (30, 70, 130, 260)
MARGINS = np.array(_BEATEN + _OUT, np.float32)
GOES_OUT = np.arange(len(MARGINS)) >= len(_BEATEN)

_A_ROUNDS_SWING = 55  # points, as the scale of a logistic curve
_A_MATCH = 600  # points: they still count a little when the match is as good as settled


def chances(knowledge: SeatKnowledge, choices: list[Choice]) -> Floats:
    return layers_of(trained("konkan")["judge"], describe(knowledge, choices))[-1]


def ending(outcome: Outcome, seat: int) -> Floats:
    """A finished round in the judge's terms: shared between the two nearest margins."""
    scores = outcome.scores
    margin = (sum(scores) - scores[seat]) / (len(scores) - 1) - scores[seat]
    possible = GOES_OUT if outcome.winner == seat else ~GOES_OUT
    shares = np.zeros_like(MARGINS)
    shares[possible] = [np.interp(margin, MARGINS[possible], row) for row in np.eye(possible.sum())]
    return shares


def worths(table: Table, seat: int) -> Floats:
    """What each ending is worth: mostly the chance of then winning the match."""
    totals = table.standing.totals
    behind = totals[seat] - min(total for other, total in enumerate(totals) if other != seat)
    rounds_to_come = table.options.rounds - table.standing.scored - 1
    doubt = _A_ROUNDS_SWING * (rounds_to_come + 0.08 * (len(totals) - 1)) ** 0.5
    worth = (1 + np.tanh((MARGINS - behind) / doubt / 2)) / 2 + MARGINS / _A_MATCH
    return np.asarray(worth, np.float32)
