"""Conquian's forty cards and their melds. A mask is a set of cards, one bit for each."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import combinations

from conquian_desktop.rules.cards import SUITS, Card, Cards

RANKS = "A234567JQK"
PACK: Cards = tuple(rank + suit for suit in SUITS for rank in RANKS)
BIT = {card: 1 << index for index, card in enumerate(PACK)}
WHOLE_PACK = (1 << len(PACK)) - 1

Melds = tuple[Cards, ...]
Layout = tuple[int, ...]  # melds as masks


def mask_of(cards: Iterable[Card]) -> int:
    mask = 0
    for card in cards:
        mask |= BIT[card]
    return mask


def bits_in(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest
        mask ^= lowest


def cards_in(mask: int) -> Cards:
    """A run comes out low to high."""
    return tuple(PACK[bit.bit_length() - 1] for bit in bits_in(mask))


@cache
def all_melds(longest_run: int) -> frozenset[int]:
    sets = (
        mask_of(rank + suit for suit in suits)
        for rank in RANKS
        for size in (3, 4)
        for suits in combinations(SUITS, size)
    )
    runs = (
        mask_of(rank + suit for rank in RANKS[low : low + size])
        for suit in SUITS
        for size in range(3, longest_run + 1)
        for low in range(len(RANKS) - size + 1)
    )
    return frozenset((*sets, *runs))


@cache
def _melds_by_lowest(longest_run: int) -> dict[int, list[int]]:
    found: dict[int, list[int]] = {bit: [] for bit in BIT.values()}
    for meld in sorted(all_melds(longest_run), reverse=True):
        found[meld & -meld].append(meld)
    return found


def is_meld(cards: Cards, longest_run: int) -> bool:
    if len(set(cards)) != len(cards) or not all(card in BIT for card in cards):
        return False
    return mask_of(cards) in all_melds(longest_run)


def extends(card: Card, meld: Cards, longest_run: int) -> bool:
    return is_meld((*meld, card), longest_run)


@lru_cache(maxsize=256)
def layouts(needed: int, optional: int, longest_run: int) -> tuple[Layout, ...]:
    """Every way to meld all of `needed` and any of `optional`."""
    by_lowest = _melds_by_lowest(longest_run)

    def rest(cards: int) -> list[Layout]:
        if not cards:
            return [()]
        lowest = cards & -cards
        found = [] if lowest & needed else rest(cards ^ lowest)
        for meld in by_lowest[lowest]:
            if meld & cards == meld:
                found += [(meld, *others) for others in rest(cards ^ meld)]
        return found

    return tuple(rest(needed | optional))


def is_dead_end(melded: int, goal: int, longest_run: int, gone: int = 0) -> bool:
    """Whether no cards outside `gone` could ever bring these melded cards to the goal."""
    melds = [meld for meld in all_melds(longest_run) if not meld & gone]

    def completes(used: int, room: int) -> bool:
        left = melded & ~used
        if left.bit_count() > room:
            return False
        lowest = left & -left
        return room == 0 or any(
            completes(used | meld, room - meld.bit_count())
            for meld in melds
            if not meld & used and meld.bit_count() <= room and (meld & lowest or not left)
        )

    return not completes(0, goal)
