"""Konkans: the one that a hand is nearest to, laying it, and reading a seat that asks."""

from math import log
from typing import NamedTuple

from conquian_desktop.games.konkan.bot.engine.masks import (
    ACES,
    ANY,
    ONE_SUIT,
    RANKS,
    REAL,
    WILD,
    Pile,
    copies,
    each,
    faces,
    minus,
    ranks_of,
    suit_of,
)
from conquian_desktop.games.konkan.bot.engine.melds import MaskMeld, span
from conquian_desktop.games.konkan.bot.engine.plans import Plan, laying
from conquian_desktop.games.konkan.bot.engine.sight import Other, Rules
from conquian_desktop.games.konkan.rules.melds import HIGH_ACE
from conquian_desktop.games.konkan.rules.options import HAND_SIZE

_SHORTEST = 10  # of a konkan's run, which has ten cards or eleven
_ROUND_ENDS = 0.15  # roughly, in a turn
_DEAD = 0.05  # copies: the discards may yet be shuffled back
# How the odds of an asker's suit change with each card of it that the asker has picked up, has
# thrown or passed, or can no longer get.
_PICKED, _REFUSED, _GONE = 9.0, 0.55, 0.7


class Aim(NamedTuple):
    """The konkan that a hand is likeliest to make."""

    promise: float  # the logarithm of a rough chance
    lacking: int  # cards
    wanted: int  # the real cards that would bring it nearer


def _promise(live: list[int], jokers: int, unseen: Pile) -> float:
    """`live` has the copies of each card that is lacking. Jokers stand in for the scarcest."""
    live.sort()
    promise, hoped, rate = 0.0, unseen.jokers * 0.7, 2 / max(copies(unseen, ANY), 8)
    for count in live[jokers:]:
        hoped += max(count, _DEAD)
        promise += log(rate * hoped / (rate * hoped + _ROUND_ENDS))
    return promise


def _aim_with(run: int, hand: Pile, unseen: Pile) -> Aim:
    rest, room = minus(hand, run).once, HAND_SIZE - run.bit_count()
    best, group = -1, 0
    for rank in each(ranks_of(rest) & ONE_SUIT | 1):
        cards = rank * ACES
        promise = 16 * min((cards & rest).bit_count(), room) + copies(unseen, cards & ~rest)
        if promise > best:
            best, group = promise, cards
    short = max(room - (group & rest).bit_count(), 0)
    live = [copies(unseen, card) for card in each(run & ~hand.once)]
    for _ in range(short):
        live.append(copies(unseen, group & ~rest) // short)
    lacking = max(len(live) - hand.jokers, 0)
    wanted = run & ~hand.once | group & ~rest * (short > 0)
    return Aim(_promise(live, hand.jokers, unseen), lacking, wanted)


def longest_suit(hand: Pile) -> int:
    """The most ranks that the hand holds of one suit."""
    most = 0
    for shift in range(0, 4 * RANKS, RANKS):
        most = max(most, (hand.once & ONE_SUIT << shift).bit_count())
    return most


def aim_of(hand: Pile, unseen: Pile) -> Aim:
    most, best = longest_suit(hand), Aim(-1e9, HAND_SIZE, 0)
    for shift in range(0, 4 * RANKS, RANKS):
        held = (hand.once & ONE_SUIT << shift).bit_count()
        for size in range(_SHORTEST, _SHORTEST + 2 * (held >= most - 1)):
            for low in range(1, HIGH_ACE - size + 2):
                run = span(ONE_SUIT << shift, low, size)
                if (run & hand.once).bit_count() >= held - 2 or low == 3:
                    aim = _aim_with(run, hand, unseen)
                    best = aim if aim.promise > best.promise else best
    return best


def _in_two(run: MaskMeld) -> list[MaskMeld]:
    """A run with two jokers as two runs with one each, if it can be cut so."""
    suit = suit_of(run.cards)
    found: list[MaskMeld] = []
    for size in range(3, run.size - 2):
        cards = span(suit, run.low, size) & run.cards
        if size - cards.bit_count() == 1 and not len(found):
            found.append(MaskMeld(cards, 1, run.low, size))
            found.append(MaskMeld(run.cards & ~cards, 1, run.low + size, run.size - size))
    return found


def _konkan_of(kept: Pile, rules: Rules) -> list[MaskMeld]:
    """These fourteen cards as a konkan's melds, if they are one."""
    for shift in range(0, 4 * RANKS, RANKS):
        suit = ONE_SUIT << shift
        others = kept.once & ~suit
        if not others or ranks_of(others).bit_count() > 4 or kept.twice & ~suit:
            continue
        # The set holds every card of the other suits, and perhaps one of this suit.
        for group in (others, others | ranks_of(others) & kept.once):
            rest = minus(kept, group)
            for size in range(_SHORTEST, _SHORTEST + 2):
                for low in range(1, HIGH_ACE - size + 2):
                    wild = HAND_SIZE - size - group.bit_count()
                    fits = not rest.twice and not rest.once & ~span(suit, low, size)
                    if fits and group.bit_count() >= 2 and 0 <= wild <= rules.most_jokers:
                        run = MaskMeld(rest.once, kept.jokers - wild, low, size)
                        melds = [run] if run.jokers <= rules.most_jokers else _in_two(run)
                        if run.jokers >= 0 and len(melds):
                            melds.append(MaskMeld(group, wild, 0, HAND_SIZE - size))
                            return melds
    return [MaskMeld(0, 0, 0, 0)][:0]


def konkan_plan(start: Plan, picked: int, rules: Rules) -> Plan:
    """The plan that lays a konkan, or `start`, which has no steps, if its hand holds none."""
    hand = start.left
    if longest_suit(hand) + hand.jokers >= _SHORTEST and copies(hand, ANY) > HAND_SIZE:
        for discard in each(faces(hand))[::-1]:
            melds = _konkan_of(minus(hand, discard), rules)
            if len(melds) and (not picked or copies(minus(hand, discard), picked)):
                return laying(start, melds, rules)
    return start


def suit_chances(asker: Other, unseen: Pile) -> list[float]:
    """For each suit, the chance that it is the one which a seat that asks is collecting."""
    known, total = asker.seat.known.once, 0.0
    odds = []
    for shift in range(0, 4 * RANKS, RANKS):
        suit = ONE_SUIT << shift
        refused = (suit & asker.thrown & ~known).bit_count()
        refused += (suit & asker.passed & ~known).bit_count()
        gone = (suit & ~unseen.once & ~known).bit_count()
        odds.append(_PICKED ** (suit & known).bit_count() * _REFUSED**refused * _GONE**gone)
        total += odds[-1]
    return [each_suit / total for each_suit in odds]


def likeliest_suit(chances: list[float]) -> int:
    return ONE_SUIT << RANKS * chances.index(max(chances))


def not_wanted(asker: Other) -> int:
    """The cards that a seat which asks has shown that it holds already, or has no use for."""
    return (asker.seat.known.once | asker.thrown | asker.passed) & REAL


def wanted_by(asker: Other, chances: list[float], card: int) -> float:
    """Roughly how likely a seat that asks is to have a place in its run for this card."""
    if card == WILD or card & not_wanted(asker):
        return 1.0 * (card == WILD)
    suit, runs = suit_of(card), 0
    for low in range(1, HIGH_ACE - _SHORTEST + 2):
        runs += card & span(suit, low, _SHORTEST) > 0
    return chances[(card.bit_length() - 1) // RANKS] * (runs + 1) / 6


def out_of_reach(asker: Other, suit: int, unseen: Pile) -> int:
    """The fewest cards of a run in this suit that the asker lacks, and that nobody can draw."""
    gone, fewest = suit & ~unseen.once & ~asker.seat.known.once, _SHORTEST
    for low in range(1, HIGH_ACE - _SHORTEST + 2):
        fewest = min(fewest, (span(suit, low, _SHORTEST) & gone).bit_count())
    return fewest
