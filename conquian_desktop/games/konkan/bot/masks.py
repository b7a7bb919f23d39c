"""Sets of cards as integers, so that a whole hand's neighbours take a few shifts to find.

A *mask* has one bit for each face. The same functions serve one mask and a whole array of them.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from conquian_desktop.games.konkan.rules.laying import additions
from conquian_desktop.games.konkan.rules.melds import Meld, penalty
from conquian_desktop.rules.cards import FACES, JOKER, RANKS, SUITS, Card, Cards

Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]
M = TypeVar("M", int, Ints)

BIT = {card: 1 << index for index, card in enumerate(FACES)}
POINTS = {card: penalty(card, 0) for card in FACES}
WILD = BIT[JOKER]
REAL = WILD - 1
ANY = REAL | WILD


def mask_of(cards: Iterable[Card]) -> int:
    return sum(map(BIT.__getitem__, set(cards)))


# The real cards that are worth at least so many points.
WORTH = [mask_of(card for card in FACES[:-1] if POINTS[card] >= least) for least in range(13)]
_DIGITS = np.array([1, 2, 4, 8])
_WITH_DIGIT = np.array([mask_of(c for c in FACES if POINTS[c] & digit) for digit in _DIGITS])

_SUIT = len(RANKS)  # bits
_ACES, _KINGS = (mask_of(rank + suit for suit in SUITS) for rank in "AK")
_NOT_ACES, _NOT_KINGS = REAL - _ACES, REAL - _KINGS
_ONE_SUIT = mask_of(FACES[:_SUIT])


def copies_in(cards: Iterable[Card]) -> tuple[int, int]:
    """The faces that are there at least once, and those that are there twice."""
    once = twice = 0
    for bit in map(BIT.__getitem__, cards):
        twice |= once & bit
        once |= bit
    return once, twice


def less(once: M, twice: M, taken: M) -> tuple[M, M]:
    """The same two masks, without one copy of each of `taken`."""
    return once & ~taken | twice, twice & ~taken


def count(masks: Ints) -> Ints:
    return np.bitwise_count(masks).astype(np.int64)


def points_of(masks: Ints) -> Ints:
    """A joker counts nothing."""
    return np.asarray(count(masks[:, None] & _WITH_DIGIT) @ _DIGITS, np.int64)


def cards_of(mask: int) -> Cards:
    cards = []
    while mask:
        lowest = mask & -mask
        cards.append(FACES[lowest.bit_length() - 1])
        mask -= lowest
    return tuple(cards)


def _up(mask: M) -> M:
    """Each card one rank higher. The ace follows the king, and the two follows the ace."""
    return (mask & _NOT_KINGS) << 1 | (mask & _KINGS) >> _SUIT - 1


def _down(mask: M) -> M:
    return (mask & _NOT_ACES) >> 1 | (mask & _ACES) << _SUIT - 1


class Pairs(NamedTuple, Generic[M]):
    """What some real cards are waiting for."""

    runs: M  # the cards that make a run with two of them
    sets: M  # and a set
    near: M  # the cards that make a pair with one of them
    below: M  # the cards just under them
    above: M


def pairs_of(mask: M) -> Pairs[M]:
    up, down = _up(mask), _down(mask)
    # No run has an ace in its middle.
    two_up, two_down = _up(up & _NOT_ACES), _down(down & _NOT_ACES)
    runs = (up & down & _NOT_ACES) | (up & two_up) | (down & two_down)
    both, either = mask & mask >> 2 * _SUIT, mask | mask >> 2 * _SUIT
    twice = ((both | both >> _SUIT | either & either >> _SUIT) & _ONE_SUIT) * _ACES
    once = ((either | either >> _SUIT) & _ONE_SUIT) * _ACES
    near = up | down | two_up | two_down | twice | once & ~mask
    return Pairs(runs, twice & ~mask, near, down, up)


def in_sets(mask: int) -> int:
    """Those of some real cards that are there in three suits or four."""
    both, either = mask & mask >> 2 * _SUIT, mask | mask >> 2 * _SUIT
    return mask & ((both & either >> _SUIT | either & both >> _SUIT) & _ONE_SUIT) * _ACES


class Ends(NamedTuple, Generic[M]):
    """The real cards that fit some melds."""

    every: M
    tops: M  # those that lengthen a run upwards, and leave room for another
    bottoms: M
    swaps: M  # those that free a joker


def bridges(ends: Ends[M], loose: Pairs[M]) -> M:
    """The cards that would join one of the loose cards to a run."""
    return ends.tops & loose.below | ends.bottoms & loose.above


def unplaced(ends: Ends[M], once: M, twice: M) -> tuple[M, M]:
    """What is left of these cards once all that fit are laid off."""
    fits, tops, bottoms = once & ends.every, ends.tops, ends.bottoms
    while fits if isinstance(fits, int) else fits.any():
        once, twice = less(once, twice, fits)
        tops, bottoms = _up(tops & fits & _NOT_ACES), _down(bottoms & fits & _NOT_ACES)
        fits = once & (tops | bottoms)
    return once, twice


@lru_cache(maxsize=4096)
def _ends(cards: Cards, low: int | None) -> tuple[int, int, int, int]:
    every = tops = bottoms = swaps = 0
    for card, _, place, frees in additions(Meld(cards, low)):
        bit = BIT[card] & REAL
        every |= bit
        if frees:
            swaps |= bit
        elif low is not None and place < 0:
            bottoms |= bit & _NOT_ACES
        elif low is not None:
            tops |= bit & _NOT_ACES
    return every, tops, bottoms, swaps


def ends_of(melds: tuple[Meld, ...]) -> Ends[int]:
    every = tops = bottoms = swaps = 0
    for meld in melds:
        fits, above, below, frees = _ends(meld.cards, meld.low)
        every, tops, bottoms, swaps = every | fits, tops | above, bottoms | below, swaps | frees
    return Ends(every, tops, bottoms, swaps)


@lru_cache(maxsize=4096)
def meld_mask(cards: Cards) -> int:
    """Its real cards."""
    return mask_of(cards) & REAL


class Unseen(NamedTuple, Generic[M]):
    """The faces that may be in the stock, or hidden in another hand."""

    both: M  # with neither copy seen
    either: M  # with one seen at most


def live(unseen: Unseen[Ints], masks: Ints | int) -> Ints:
    """How many copies of these cards are unseen."""
    found = np.bitwise_count(unseen.both & masks) + np.bitwise_count(unseen.either & masks)
    return np.asarray(found, np.int64)
