"""Every way to meld part of a hand, found exactly.

A hand is one integer with three bits for each face: two count its copies, and the third is a
guard that a subtraction clears when the hand lacks a card.
"""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from conquian_desktop.games.konkan.rules.melds import (
    HIGH_ACE,
    LONGEST_RUN,
    Meld,
    rank_at,
    read_meld,
)
from conquian_desktop.rules.cards import FACES, JOKER, RANKS, SUITS, Card, Cards

_UNIT = {card: 1 << 3 * index for index, card in enumerate(FACES)}
GUARDS = 4 * sum(_UNIT.values())
_PLACES = {rank: 1 << place for place, rank in enumerate(RANKS, 1)} | {"A": 2 | 1 << HIGH_ACE}
# Any longer run is two of these end to end, each with its two real cards.
_SIZES = range(3, 7)


class Packing(NamedTuple):
    """Melds that a hand can lay together."""

    count: int  # type: ignore[assignment]
    value: int
    has_run: bool
    used: int
    melds: tuple[Meld, ...]


def counted(cards: Iterable[Card]) -> int:
    return sum(map(_UNIT.__getitem__, cards))


def holds(used: int, card: Card) -> bool:
    return bool(used & 3 * _UNIT[card])


def _with_jokers(cards: Cards, held: list[bool], jokers: int) -> Iterator[Cards]:
    """`cards` with jokers for those not held, and for any others as far as jokers last."""
    present = [index for index, is_held in enumerate(held) if is_held]
    for spare in range(min(jokers - len(cards) + len(present), len(present) - 2) + 1):
        for real in combinations(present, len(present) - spare):
            yield tuple(card if index in real else JOKER for index, card in enumerate(cards))


def _single(cards: Cards, low_ace: int) -> Packing:
    meld = read_meld(cards)
    return Packing(len(cards), meld.value(low_ace), meld.is_run, counted(cards), (meld,))


@lru_cache(maxsize=8192)
def _runs(suit: str, places: int, jokers: int, low_ace: int) -> tuple[Packing, ...]:
    best: dict[int, Packing] = {}
    for size in _SIZES:
        for low in range(1, HIGH_ACE - size + 2):
            if (places >> low & (1 << size) - 1).bit_count() >= max(size - jokers, 2):
                span = range(low, low + size)
                held = [bool(places >> place & 1) for place in span]
                for cards in _with_jokers(tuple(rank_at(p) + suit for p in span), held, jokers):
                    run = _single(cards, low_ace)
                    if run.used not in best or run.value >= best[run.used].value:
                        best[run.used] = run
    return tuple(best.values())


@cache
def _sets(rank: str, suits: frozenset[str], jokers: int) -> tuple[Packing, ...]:
    return tuple(
        _single((*(rank + suit for suit in chosen), *(JOKER,) * wild), 0)
        for size in range(2, len(suits) + 1)
        for chosen in combinations(sorted(suits), size)
        for wild in range(jokers + 1)
        if 3 <= size + wild <= len(SUITS)
    )


def _melds_in(hand: Cards, low_ace: int, most_jokers: int) -> list[Packing]:
    jokers = min(hand.count(JOKER), most_jokers)
    places = dict.fromkeys(SUITS, 0)
    suits: dict[str, set[str]] = {}
    for card in hand:
        if card != JOKER:
            places[card[1]] |= _PLACES[card[0]]
            suits.setdefault(card[0], set()).add(card[1])
    found = [run for suit in SUITS for run in _runs(suit, places[suit], jokers, low_ace)]
    for rank in sorted(suits):
        if len(suits[rank]) + jokers >= 3:
            found += _sets(rank, frozenset(suits[rank]), jokers)
    return found


def packings(hand: Cards, low_ace: int, most_jokers: int) -> list[Packing]:
    """For each set of cards that can be melded, its most valuable melds, with and without a run."""
    whole = counted(hand) | GUARDS
    best = {0: Packing(0, 0, False, 0, ())}
    for size, worth, is_run, cards, meld in _melds_in(hand, low_ace, most_jokers):
        room = whole - cards
        for _copy in range(2 if (room - cards) & GUARDS == GUARDS else 1):
            fitting = [each for each in best.values() if (room - each[3]) & GUARDS == GUARDS]
            for count, value, has_run, used, melds in fitting:
                run = has_run or is_run
                key = (used + cards) * 2 + run
                if key not in best or best[key][1] < value + worth:
                    best[key] = Packing(
                        count + size, value + worth, run, used + cards, melds + meld
                    )
    return list(best.values())


def joined_up(melds: tuple[Meld, ...], most_jokers: int) -> tuple[Meld, ...]:
    """The same melds, with runs that meet made into one."""
    for low in melds:
        for high in melds:
            meet = low.is_run and high.is_run and low.places.stop == high.low
            cards = low.cards + high.cards
            fits = len(cards) <= LONGEST_RUN and cards.count(JOKER) <= most_jokers
            if meet and fits and low.card_at(1) == high.card_at(1):
                rest = list(melds)
                rest.remove(high)
                rest[rest.index(low)] = Meld(cards, low.low)
                return joined_up(tuple(rest), most_jokers)
    return melds
