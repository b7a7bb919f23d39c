"""Sets of cards as integers, so that a whole hand's neighbours take a few shifts to find.

A *mask* has one bit for each face, in the order of `FACES`. A card is a mask of one bit.
"""

from typing import NamedTuple

RANKS = 13
WILD = 1 << 4 * RANKS  # the joker
REAL = WILD - 1
ANY = REAL | WILD
ONE_SUIT = (1 << RANKS) - 1
ACES = REAL // ONE_SUIT
_KINGS = ACES << RANKS - 1
NOT_ACES, _NOT_KINGS = REAL - ACES, REAL - _KINGS


class Pile(NamedTuple):
    """Some of the cards of two packs."""

    once: int  # the real faces that are there
    twice: int  # and those of which both copies are
    jokers: int


def plus(pile: Pile, cards: int) -> Pile:
    """The pile with one more copy of each of these cards."""
    real = cards & REAL
    return Pile(pile.once | real, pile.twice | pile.once & real, pile.jokers + (cards > REAL))


def minus(pile: Pile, cards: int) -> Pile:
    """The pile without one copy of each of these cards that it holds."""
    jokers = pile.jokers - (cards > REAL and pile.jokers > 0)
    return Pile(pile.once & ~cards | pile.twice, pile.twice & ~cards, jokers)


def merged(one: Pile, other: Pile) -> Pile:
    twice = one.twice | other.twice | one.once & other.once
    return Pile(one.once | other.once, twice, one.jokers + other.jokers)


def faces(pile: Pile) -> int:
    return pile.once | WILD * (pile.jokers > 0)


def copies(pile: Pile, cards: int) -> int:
    """How many of these cards the pile holds."""
    real = (pile.once & cards).bit_count() + (pile.twice & cards).bit_count()
    return real + pile.jokers * (cards > REAL)


def size_of(pile: Pile) -> int:
    return pile.once.bit_count() + pile.twice.bit_count() + pile.jokers


def each(cards: int) -> list[int]:
    """The mask's cards, one by one."""
    found = []
    while cards:
        found.append(cards & -cards)
        cards &= cards - 1
    return found


def points_of(cards: int) -> int:
    """What these cards cost in a hand. A joker counts nothing here."""
    # Each term is the ranks, from the ace up, whose points have that binary digit.
    ones, twos = cards & 0b0000101010101 * ACES, cards & 0b1111001100111 * ACES
    fours, eights = cards & 0b0000001111000 * ACES, cards & 0b1111110000001 * ACES
    return ones.bit_count() + 2 * twos.bit_count() + 4 * fours.bit_count() + 8 * eights.bit_count()


def points_in(pile: Pile, joker_penalty: int) -> int:
    return points_of(pile.once) + points_of(pile.twice) + pile.jokers * joker_penalty


def worth_at_least(points: int) -> int:
    """The real cards that count so many points or more."""
    if points > 10:
        return ACES * (points == 11)
    return (ONE_SUIT & -(1 << max(points - 1, 0)) | 1) * ACES


def suit_of(cards: int) -> int:
    """The whole suit of some real cards of one suit."""
    return ONE_SUIT << (cards.bit_length() - 1) // RANKS * RANKS


def ranks_of(cards: int) -> int:
    """All four suits of each rank among these cards."""
    either = (cards & REAL) | (cards & REAL) >> 2 * RANKS
    return ((either | either >> RANKS) & ONE_SUIT) * ACES


def up(cards: int) -> int:
    """Each card one rank higher. The ace follows the king, and the two follows the ace."""
    return (cards & _NOT_KINGS) << 1 | (cards & _KINGS) >> RANKS - 1


def down(cards: int) -> int:
    return (cards & NOT_ACES) >> 1 | (cards & ACES) << RANKS - 1


class Pairs(NamedTuple):
    """What some real cards are waiting for."""

    runs: int  # the cards that make a run with two of them
    sets: int  # and a set
    near: int  # the cards that make a pair with one of them
    below: int  # the cards just under them
    above: int


def pairs_of(cards: int) -> Pairs:
    cards &= REAL
    above, below = up(cards), down(cards)
    # No run has an ace in its middle.
    two_above, two_below = up(above & NOT_ACES), down(below & NOT_ACES)
    runs = (above & below & NOT_ACES) | (above & two_above) | (below & two_below)
    both, either = cards & cards >> 2 * RANKS, cards | cards >> 2 * RANKS
    twice = ((both | both >> RANKS | either & either >> RANKS) & ONE_SUIT) * ACES
    once = ((either | either >> RANKS) & ONE_SUIT) * ACES
    near = above | below | two_above | two_below | twice | once & ~cards
    return Pairs(runs, twice & ~cards, near, below, above)


def thirds_of(cards: int) -> int:
    """The real cards that make a meld with two of these."""
    pairs = pairs_of(cards)
    return pairs.runs | pairs.sets
