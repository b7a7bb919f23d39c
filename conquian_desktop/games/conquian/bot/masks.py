"""Melds in whole arrays of masks at once. A mask has ten bits for each suit, the ace lowest."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from conquian_desktop.games.conquian.bot.knowledge import PAIRS, ends_of
from conquian_desktop.games.conquian.rules.melds import WHOLE_PACK, all_melds

Masks = NDArray[np.int64]
Indexes = NDArray[np.int64]
Flags = NDArray[np.bool_]

_SUIT = (1 << 10) - 1
_ACES = 1 | 1 << 10 | 1 << 20 | 1 << 30
_BUT_ACES = WHOLE_PACK ^ _ACES
_BUT_KINGS = _BUT_ACES >> 1
_ACE_TO_JACK = _BUT_KINGS & _BUT_KINGS >> 1

# For each card's place, the melds of three that hold it, padded with a mask that nobody holds.
TRIPLES = np.array(
    [[card | pair for pair in pairs] + [-1] * (6 - len(pairs)) for card, pairs in PAIRS.items()]
)


def count(cards: Masks) -> Masks:
    return np.bitwise_count(cards).astype(np.int64)


def above(cards: Masks) -> Masks:
    return cards << 1 & _BUT_ACES


def below(cards: Masks) -> Masks:
    return cards >> 1 & _BUT_KINGS


def beside(cards: Masks) -> Masks:
    return above(cards) | below(cards)


def ranks_with(cards: Masks, least: int) -> Masks:
    """All four cards of each rank of which there are at least so many."""
    other = cards >> 20
    both, either = cards & other, cards | other
    if least == 1:
        found = either | either >> 10
    elif least == 2:
        found = both | both >> 10 | either & either >> 10
    elif least == 3:
        found = both & either >> 10 | either & both >> 10
    else:
        found = both & both >> 10
    return (found & _SUIT) * _ACES


def in_runs(cards: Masks) -> Masks:
    return _with_two_above(cards & cards >> 1 & cards >> 2 & _ACE_TO_JACK)


def _with_two_above(lowest: Masks) -> Masks:
    return lowest | lowest << 1 | lowest << 2


def in_sets(cards: Masks) -> Masks:
    return cards & ranks_with(cards, 3)


def run_fits(cards: Masks) -> Masks:
    """The cards that would make a run with two of these."""
    up, down = above(cards), below(cards)
    return up & down | above(cards & up) | below(cards & down)


def fits(cards: Masks) -> Masks:
    """The cards that would make a meld with two of these."""
    return run_fits(cards) | ranks_with(cards, 2)


def arranged(cards: Masks) -> tuple[Masks, Masks]:
    """The runs and the sets that hold the most cards, of two quick tries: runs first, and sets."""
    runs, sets = in_runs(cards), in_sets(cards)
    sets_after, runs_after = in_sets(cards ^ runs), in_runs(cards ^ sets)
    runs_first = np.bitwise_count(runs | sets_after) >= np.bitwise_count(sets | runs_after)
    return np.where(runs_first, runs, runs_after), np.where(runs_first, sets_after, sets)


def lendable(runs: Masks, sets: Masks) -> Masks:
    """The cards that their melds could spare."""
    long = runs & above(runs) & below(runs & below(runs))
    inner = long | long << 1
    return beside(inner) & ~inner | sets & ranks_with(sets, 4)


def each_card(cards: Masks) -> tuple[Indexes, Masks]:
    """Every bit of every mask, in order, and the index of the mask that it is from."""
    bits = np.unpackbits(cards.astype("<i8").view(np.uint8), bitorder="little")
    places = np.flatnonzero(bits.view(np.bool_))
    return places >> 6, 1 << (places & 63)


class Lookup:
    """A table from masks to masks. A hash turns most strangers away before the slow search."""

    def __init__(self, keys: Masks, values: Masks) -> None:
        self.keys, self.values = keys, values  # the keys are sorted
        self._possible = np.zeros(1 << 22, np.bool_)
        self._possible[self._hash(keys)] = True

    @staticmethod
    def _hash(masks: Masks) -> Indexes:
        return masks * 0x1E3779B97F4A7C15 >> 41 & (1 << 22) - 1

    def get(self, masks: Masks, missing: int = 0) -> Masks:
        found = np.full(len(masks), missing)
        tried = np.flatnonzero(self._possible.take(self._hash(masks)))
        wanted = masks[tried]
        places = np.minimum(self.keys.searchsorted(wanted), len(self.keys) - 1)
        found[tried] = np.where(self.keys[places] == wanted, self.values[places], missing)
        return found


def _merged(keys: Masks, values: Masks, merge: np.ufunc) -> tuple[Masks, Masks]:
    order = keys.argsort()
    keys, starts = np.unique(keys[order], return_index=True)
    return keys, merge.reduceat(values[order], starts)


@cache
def _meldable(size: int, longest_run: int) -> tuple[Masks, Masks]:
    """The sets of so many cards that can be melded whole, and the ends that no layout closes."""
    if size < 3:
        return (np.zeros(int(size == 0), np.int64),) * 2
    sets, ends = [], []
    for meld in all_melds(longest_run):
        if meld.bit_count() <= size:
            rest, their_ends = _meldable(size - meld.bit_count(), longest_run)
            apart = rest & (meld | (meld & -meld) - 1) == 0  # the meld has the lowest card
            sets.append(rest[apart] | meld)
            ends.append((their_ends[apart] | ends_of(meld, longest_run)) & ~sets[-1])
    return _merged(np.concatenate(sets), np.concatenate(ends), np.bitwise_and)


@cache
def ends_table(longest_run: int) -> Lookup:
    """The table from melded cards to the cards that extend them however they lie."""
    sets, ends = zip(*(_meldable(size, longest_run) for size in range(11)), strict=True)
    return Lookup(*_merged(np.concatenate(sets), np.concatenate(ends), np.bitwise_and))


def winning_sets(goal: int) -> Masks:
    return _meldable(goal, 8)[0]  # a longer run is two short ones end to end


@cache
def waits_table(goal: int) -> Lookup:
    """The table from a seat's hand and melds together to the cards that would win."""
    winning = winning_sets(goal)
    index, card = each_card(winning)
    return Lookup(*_merged(winning[index] ^ card, card, np.bitwise_or))
