"""The trained judge: for each choice, the chance of each ending, and so of the match."""

from typing import NamedTuple

import numpy as np

from conquian_desktop.games.bots.network import Network, layers_of
from conquian_desktop.games.konkan.bot.engine.choices import (
    HAND,
    KONKAN,
    OUT,
    Choice,
    gives_a_win,
)
from conquian_desktop.games.konkan.bot.engine.endings import (
    HAND_AT_ONCE,
    OUR_HAND,
    OUR_KONKAN,
    OUR_OUT,
    OUT_AT_ONCE,
    THEIR_KONKAN,
    Prospects,
    times_of,
    win_if_beaten,
    worth_if_beaten,
)
from conquian_desktop.games.konkan.bot.engine.features import describe, situation
from conquian_desktop.games.konkan.bot.engine.masks import points_in
from conquian_desktop.games.konkan.bot.engine.sight import Sight

# A sure end is given up only for a clear gain, such as when going out now would lose the match.
_A_SURE_END = 0.02
_POINTS_A_CARD = 6  # in a partner's hand


class Judged(NamedTuple):
    """A choice, and what the judge expects of it."""

    choice: Choice
    is_gift: bool  # whether the next seat visibly goes out with its discard
    at_risk: int  # what the side pays if a rival goes out at once
    features: list[float]
    endings: list[float]  # their chances
    win: float  # the chance of the match
    points: float  # the side's score to expect
    value: float  # what moves are compared by


def answers(network: Network, common: list[float], rows: list[list[float]]) -> list[list[float]]:
    """The network's chances for each row of features, with `common` put before it."""
    features = np.array([common + row for row in rows], np.float32)
    found: list[list[float]] = layers_of(network, features)[-1].tolist()
    return found


def _partner_risks(sight: Sight) -> int:
    if not sight.rules.partners:
        return 0
    partner = sight.others[1].seat
    return partner.size * _POINTS_A_CARD if partner.down else sight.rules.not_down_penalty


def at_risk(sight: Sight, choice: Choice) -> int:
    rules = sight.rules
    penalty = points_in(choice.shape.hand, rules.joker_penalty)
    return (penalty if choice.down else rules.not_down_penalty) + _partner_risks(sight)


def _keep_possible(sight: Sight, choice: Choice, is_gift: bool, endings: list[float]) -> None:
    """Take out the endings that the rules leave no room for."""
    first, last = 0, len(endings)
    if choice.finish == KONKAN:
        first, last = OUR_KONKAN, THEIR_KONKAN
    elif choice.finish:
        first, last = (OUR_OUT, OUR_HAND) if choice.finish == OUT else (OUR_HAND, OUR_KONKAN)
    elif is_gift:
        first = THEIR_KONKAN if sight.others[0].seat.asking else OUT_AT_ONCE
        last = first + 1
    rival_may = partner_may = False  # make a Hand
    for other in sight.others:
        rival_may |= not (other.seat.down or other.is_partner)
        partner_may |= other.is_partner and not other.seat.down
    we_may, total = partner_may or choice.finish >= HAND or not choice.down, 0.0
    for ending in range(len(endings)):
        is_ours = OUR_OUT <= ending <= OUR_KONKAN
        is_hand = ending >= OUR_HAND if is_ours else OUR_HAND - OUR_OUT <= ending != OUT_AT_ONCE
        may = not is_hand or (we_may if is_ours else rival_may)
        may = may and (sight.rules.konkan > 0 or not OUR_KONKAN <= ending <= THEIR_KONKAN)
        endings[ending] = endings[ending] + 1e-12 if may and first <= ending < last else 0.0
        total += endings[ending]
    for ending in range(len(endings)):
        endings[ending] /= total


def _expected(
    sight: Sight,
    prospects: Prospects,
    endings: list[float],
    penalty: int,
    beaten: tuple[float, float],
) -> tuple[float, float, float]:
    """The chance of the match, the score and the worth. `beaten` is the chance of the match if a
    rival goes out at once, and if it makes a Hand at once."""
    win = points = value = 0.0
    for ending in range(OUT_AT_ONCE):
        win += endings[ending] * prospects.wins[ending]
        points += endings[ending] * prospects.points[ending]
        value += endings[ending] * prospects.worths[ending]
    for ending in range(OUT_AT_ONCE, HAND_AT_ONCE + 1):
        doubled, then = ending == HAND_AT_ONCE, beaten[ending - OUT_AT_ONCE]
        win += endings[ending] * then
        points += endings[ending] * times_of(sight.rules, doubled) * penalty
        value += endings[ending] * worth_if_beaten(sight, then, doubled, 1.0 * penalty)
    return win, points, value


def judged(
    network: Network, sight: Sight, prospects: Prospects, choices: list[Choice], weaker: float
) -> list[Judged]:
    """What the judge says of each choice. `weaker` is 0 except in training."""
    risked, beaten = [-1], [(0.0, 0.0)]
    rows = []
    gifts = []
    for choice in choices:
        penalty = at_risk(sight, choice)
        if penalty == risked[-1]:
            beaten.append(beaten[-1])
        else:
            wins = (
                win_if_beaten(sight, False, 1.0 * penalty),
                win_if_beaten(sight, True, 1.0 * penalty),
            )
            beaten.append(wins)
        risked.append(penalty)
        gifts.append(gives_a_win(sight, choice))
        worth = worth_if_beaten(sight, beaten[-1][0], False, 1.0 * penalty)
        rows.append(describe(sight, choice, gifts[-1], (worth - prospects.worst) / prospects.stake))
    said = answers(network, situation(sight, prospects, weaker), rows)
    found = []
    for index, choice in enumerate(choices):
        endings, penalty = said[index], risked[index + 1]
        _keep_possible(sight, choice, gifts[index], endings)
        win, points, value = _expected(sight, prospects, endings, penalty, beaten[index + 1])
        value += _A_SURE_END * prospects.stake * (choice.finish > 0)
        found.append(
            Judged(choice, gifts[index], penalty, rows[index], endings, win, points, value)
        )
    return found
