"""The ways in which a round can end for a seat, and what each means for the match.

An ending is whether the seat's side goes out, whether a Hand doubles the score, and the losers'
penalty before doubling: the side's own, or else the mean of the other sides'. Apart from those
stand a konkan by either side, and a rival's going out before the seat moves again, which costs
exactly what it holds.
"""

from math import exp, log, sqrt
from typing import NamedTuple

from conquian_desktop.games.konkan.bot.engine.sight import Rules, Seat, Sight, is_last_round

PENALTIES = (0, 10, 22, 40, 65, 100, 140, 200, 400)
_EACH = len(PENALTIES)
THEIR_OUT, THEIR_HAND, OUR_OUT, OUR_HAND, OUR_KONKAN = range(0, 4 * _EACH + 1, _EACH)
THEIR_KONKAN, OUT_AT_ONCE, HAND_AT_ONCE, ENDINGS = range(OUR_KONKAN + 1, OUR_KONKAN + 5)

POINT = 1 / 10_000  # of a match: points still count a little when it is as good as settled
# How far one round between experts moves two sides apart, in points, as a logistic curve's scale:
# for partners, and then by the number of seats.
_SWING = (105, 0, 75, 58, 52, 48)
# How fast the odds of being the last left grow with the root of a seat's room, by the seats in.
_ROOM = (0.0, 0.0, 1.9, 2.5, 2.9, 3.2)
_LEAST_ROOM = 0.5  # in penalties: a seat at the limit can still go out every time
# What a seat loses when another goes out: if it is down now, and if not, as a part of the penalty.
_DOWN_LOSES, _NOT_DOWN_LOSES = 16.0, 0.6
_BONUS_HAND = 2.2  # what a Hand multiplies the score by under `bonus_hands`, on average


class Prospects(NamedTuple):
    """What each ending but the last two means to one seat."""

    wins: list[float]  # the chance of the match
    points: list[float]  # the side's score
    worths: list[float]  # what moves are compared by: the match, and a very little for the points
    worst: float  # the worth of being caught by a Hand before going down
    stake: float  # and how much more making such a Hand is worth


def log_odds(rules: Rules, seats: int, total: float, blur: float) -> float:
    """A side's odds of the match with this total after the round, up to a factor common to all.

    `blur` is how many points the total may be wrong by.
    """
    if rules.limit:
        room = rules.limit + 0.5 - total
        odds = _ROOM[seats] * sqrt(max(room, 0.0) / rules.not_down_penalty + _LEAST_ROOM)
        return odds - log(1 + exp(min(-room / blur, 60.0)))
    swing = _SWING[0 if rules.partners else seats] * (rules.out_bonus + rules.not_down_penalty + 30)
    return -total / sqrt((swing / 160) ** 2 * rules.rounds_to_come + blur**2)


def _loses(seat: Seat, rules: Rules) -> float:
    if seat.asking:
        return 1.0 * rules.not_down_penalty
    return _DOWN_LOSES if seat.down else _NOT_DOWN_LOSES * rules.not_down_penalty


def _rivals(sight: Sight) -> list[Seat]:
    """One seat of each other side."""
    return [other.seat for other in sight.others[: 1 if sight.rules.partners else 9]]


def _chance(sight: Sight, rivals: list[Seat], own: float, scores: list[float]) -> float:
    rules, seats = sight.rules, len(sight.others) + 1
    # With several rivals, an ending doesn't say what each of them scores.
    blur = 2.5 if len(rivals) == 1 else 9.0
    ours = log_odds(rules, seats, sight.own.total + own, 2.0 if rules.limit else blur)
    odds = 1.0
    for index, rival in enumerate(rivals):
        odds += exp(min(log_odds(rules, seats, rival.total + scores[index], blur) - ours, 60.0))
    return 1 / odds


def times_of(rules: Rules, doubled: bool) -> float:
    return (_BONUS_HAND if rules.bonus_hands else 2.0) if doubled else 1.0


def win_if_beaten(sight: Sight, doubled: bool, penalty: float) -> float:
    """The chance of the match if a rival goes out, and the side pays this before doubling."""
    rules, rivals, chance, total = sight.rules, _rivals(sight), 0.0, 0.0
    times = times_of(rules, doubled)
    for index, winner in enumerate(rivals):
        # Seats that are down go out more often, but can't make a Hand.
        share = 0.001 if winner.asking or (winner.down and doubled) else 1.0 + winner.down
        scores = [times * _loses(rival, rules) for rival in rivals]
        scores[index] = -times * rules.out_bonus
        chance, total = (
            chance + share * _chance(sight, rivals, times * penalty, scores),
            total + share,
        )
    return chance / total


def _win_if_out(sight: Sight, doubled: bool, penalty: float) -> float:
    rules, rivals, usual = sight.rules, _rivals(sight), 0.0
    times = times_of(rules, doubled)
    for rival in rivals:
        usual += _loses(rival, rules) / len(rivals)
    # No rival pays more than the penalty for not going down, unless the mean is more.
    most, over, under = max(penalty, 1.0 * rules.not_down_penalty), 0.0, 0
    scores = []
    for rival in rivals:
        scores.append(penalty * _loses(rival, rules) / usual)
        over, under = over + max(scores[-1] - most, 0.0), under + (scores[-1] < most)
    paid = [times * min(score + over / max(under, 1), most) for score in scores]
    return _chance(sight, rivals, -times * rules.out_bonus, paid)


def worth_if_beaten(sight: Sight, win: float, doubled: bool, penalty: float) -> float:
    return win - times_of(sight.rules, doubled) * (penalty + 30) * POINT


def full_penalty(rules: Rules) -> float:
    """What a side pays that is not down."""
    return 1.0 * rules.not_down_penalty * (1 + rules.partners)


def prospects_of(sight: Sight) -> Prospects:
    rules = sight.rules
    wins = []
    points = []
    worths = []
    full = full_penalty(rules)
    for ending in range(THEIR_KONKAN + 1):
        is_konkan, is_ours = ending >= OUR_KONKAN, OUR_OUT <= ending <= OUR_KONKAN
        doubled = is_konkan or ending // _EACH % 2 == 1
        penalty = full if is_konkan else 1.0 * PENALTIES[ending % _EACH]
        times = times_of(rules, doubled)
        if is_konkan and is_last_round(rules):
            wins.append(1.0 * is_ours)
        elif is_ours:
            wins.append(_win_if_out(sight, doubled, penalty))
        else:
            wins.append(win_if_beaten(sight, doubled, penalty))
        points.append(times * (-rules.out_bonus if is_ours else penalty))
        worths.append(wins[-1] + (1 if is_ours else -1) * times * (penalty + 30) * POINT)
    worst = worth_if_beaten(sight, win_if_beaten(sight, True, full), True, full)
    best = _win_if_out(sight, True, full) + 2 * (full + 30) * POINT
    return Prospects(wins, points, worths, worst, best - worst)


def add_ending(chances: list[float], first: int, penalty: float, chance: float) -> None:
    """Share a chance between the two endings from `first` on whose penalties are nearest."""
    above = 1
    while above < _EACH - 1 and PENALTIES[above] < penalty:
        above += 1
    low, high = PENALTIES[above - 1], PENALTIES[above]
    part = min((penalty - low) / (high - low), 1.0)
    chances[first + above - 1] += chance * (1 - part)
    chances[first + above] += chance * part
