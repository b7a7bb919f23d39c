"""The trained judge: for each choice, the chance of each ending of the round."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from conquian_desktop.games.bots.network import Floats, Network, layers_of, trained
from conquian_desktop.games.konkan.bot.choices import Candidates, Decision, choices_in
from conquian_desktop.games.konkan.bot.endings import GOES_OUT, TIMES, at_stake, worths
from conquian_desktop.games.konkan.bot.features import as_if_alone, describe
from conquian_desktop.games.konkan.bot.masks import Ints
from conquian_desktop.games.konkan.rules.moves import Draw, Play

# A sure end is given up only for a clear gain, such as when going out now would lose the match.
_A_SURE_END = 0.04
_OWN_SHARE = 0.6
# The endings that can follow, by finish.
_POSSIBLE = np.array([TIMES > 0, GOES_OUT & (TIMES == 1), GOES_OUT & (TIMES == 2)], np.float32)


def finishes_of(choices: Candidates) -> Ints:
    """For each choice, 0 if play goes on, 1 if it goes out, and 2 if it makes a Hand."""
    found = choices.goes_out.astype(np.int64)
    for row in np.flatnonzero(found).tolist():
        plan = choices.candidates[choices.candidate_of[row]].plan
        found[row] += plan.is_hand(choices.seats[choices.seat_of[row]].down)
    return found


def judged(network: Network, features: Floats, finishes: Ints) -> Floats:
    """The network's word, less the endings that the rules leave no room for."""
    endings = layers_of(network, features)[-1]
    if finishes.any():
        endings = (endings + 1e-12) * _POSSIBLE[finishes]
        endings /= endings.sum(1, keepdims=True)
    return endings


def endings_of(choices: Candidates) -> Floats:
    features, finishes = describe(choices), finishes_of(choices)
    network = trained("konkan")["judge"]
    endings = judged(network, features, finishes)
    if choices.seats[0].table.options.partners and (goes_on := finishes == 0).any():
        # A side's result says little about one seat's move, so the judge has learned the gaps
        # between moves poorly for partners. It also weighs what each does for the seat itself.
        gaps = (judged(network, as_if_alone(features, choices), finishes) - endings)[goes_on]
        seat_of = choices.seat_of[goes_on]
        totals = np.zeros((len(choices.seats), gaps.shape[1]), np.float32)
        np.add.at(totals, seat_of, gaps)
        endings[goes_on] += _OWN_SHARE * (
            gaps - totals[seat_of] / np.bincount(seat_of)[seat_of, None]
        )
    return endings


def worths_of(choices: Candidates) -> Floats:
    """What each ending is worth to the seat that chooses, with a row for each choice."""
    return np.array([worths(each.table, each.seat) for each in choices.seats])[choices.seat_of]


def bonuses(choices: Candidates, worth: Floats) -> Floats:
    """What each move's value has besides its endings."""
    return np.asarray(choices.goes_out * (_A_SURE_END * at_stake(worth)), np.float32)


def values(choices: Candidates, endings: Floats) -> Floats:
    worth = worths_of(choices)
    return np.asarray((endings * worth).sum(1) + bonuses(choices, worth), np.float32)


class Advice(NamedTuple):
    move: Draw | Play
    endings: Floats
    goes_out: bool


def advice(decisions: Sequence[Decision]) -> list[Advice]:
    """The best move of each, from one matrix of features and one call of the network."""
    choices = choices_in(decisions)
    endings, goes_out = endings_of(choices), choices.goes_out
    order = np.lexsort((-values(choices, endings), choices.seat_of))
    best = order[np.searchsorted(choices.seat_of, np.arange(len(decisions)))].tolist()
    return [Advice(choices.move(row), endings[row], bool(goes_out[row])) for row in best]
