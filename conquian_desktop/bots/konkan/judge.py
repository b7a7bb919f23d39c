"""The trained judge: for each choice, the chance of each ending of the round."""

import numpy as np
from numpy.typing import NDArray

from conquian_desktop.bots.konkan.choices import Choice
from conquian_desktop.bots.konkan.endings import GOES_OUT, TIMES, at_stake
from conquian_desktop.bots.konkan.features import as_if_alone, describe
from conquian_desktop.bots.konkan.knowledge import SeatKnowledge
from conquian_desktop.bots.network import Floats, Network, layers_of, trained
from conquian_desktop.rules.konkan.moves import Draw

# A sure end is given up only for a clear gain, such as when going out now would lose the match.
_A_SURE_END = 0.04
_OWN_SHARE = 0.6
# The endings that can follow, by finish.
_POSSIBLE = np.array([TIMES > 0, GOES_OUT & (TIMES == 1), GOES_OUT & (TIMES == 2)], np.float32)

Finishes = NDArray[np.int8]


def finishes_of(knowledge: SeatKnowledge, choices: list[Choice]) -> Finishes:
    """For each choice, 0 if play goes on, 1 if it goes out, and 2 if it makes a Hand."""

    def finish(choice: Choice) -> int:
        if isinstance(choice.move, Draw) or not choice.goes_out:
            return 0
        return 1 if knowledge.down or any(step.on is not None for step in choice.move.steps) else 2

    return np.array([finish(choice) for choice in choices], np.int8)


def judged(network: Network, features: Floats, finishes: Finishes) -> Floats:
    """The network's word, less the endings that the rules leave no room for."""
    endings = layers_of(network, features)[-1]
    if finishes.any():
        endings = (endings + 1e-12) * _POSSIBLE[finishes]
        endings /= endings.sum(1, keepdims=True)
    return endings


def endings_of(knowledge: SeatKnowledge, choices: list[Choice]) -> Floats:
    features, finishes = describe(knowledge, choices), finishes_of(knowledge, choices)
    network = trained("konkan")["judge"]
    endings = judged(network, features, finishes)
    if knowledge.table.options.partners and (goes_on := finishes == 0).any():
        # A side's result says little about one seat's move, so the judge has learned the gaps
        # between moves poorly for partners. It also weighs what each does for the seat itself.
        gaps = (judged(network, as_if_alone(features, knowledge), finishes) - endings)[goes_on]
        endings[goes_on] += _OWN_SHARE * (gaps - gaps.mean(0))
    return endings


def values(endings: Floats, worth: Floats, choices: list[Choice]) -> Floats:
    sure = np.array([choice.goes_out for choice in choices], np.float32)
    return np.asarray(endings @ worth + sure * (_A_SURE_END * at_stake(worth)), np.float32)
