"""The ways in which a hand can lie in new melds."""

from typing import NamedTuple

from conquian_desktop.games.konkan.bot.engine.masks import (
    ACES,
    ONE_SUIT,
    RANKS,
    Pile,
    each,
    points_in,
    ranks_of,
    size_of,
    suit_of,
)
from conquian_desktop.games.konkan.bot.engine.melds import (
    FULL_SET,
    Ends,
    MaskMeld,
    span,
    unplaced,
    value_of,
)
from conquian_desktop.games.konkan.bot.engine.sight import Rules
from conquian_desktop.games.konkan.rules.melds import HIGH_ACE, LONGEST_RUN

_INDEX = (1 << 20) - 1  # the part of a sorting key that says which way it is
_MOST_GIVEN_UP = 6  # cards, by a way that melds fewer than another, for the sake of lay-offs


class Way(NamedTuple):
    """Melds that a hand can lay together: one meld, and those of an earlier way."""

    left: Pile
    melded: int  # cards
    value: int
    has_run: bool
    earlier: int  # its index; -1 for the first way, which melds nothing
    meld: MaskMeld


def _add_runs(found: list[MaskMeld], cards: int, jokers: int, in_sets: int) -> None:
    """`cards` are of one suit. Any longer run is two of these end to end.

    A joker also stands in for a card that is held, if another meld may need that card.
    """
    suit = suit_of(cards)
    places = cards // (suit & ACES)
    places |= (places & 1) << RANKS
    for size in range(3, 7 if jokers == 2 else 6):
        for low in range(1, HIGH_ACE - size + 2):
            held = places >> low - 1 & (1 << size) - 1
            wild = size - held.bit_count()
            # A joker goes below a run only where it can't go above, or counts for more.
            is_tidy = held & 1 == 1 or low == 1 or low + size > HIGH_ACE
            if wild > min(jokers, size - 2) or not is_tidy or (size == 6 and wild < 2):
                continue
            real = span(suit, low, size) & cards
            found.append(MaskMeld(real, wild, low, size))
            if wild < min(jokers, size - 2):
                lowest = span(suit, low, 1) * (1 < low <= HIGH_ACE - size)
                for card in each(real & ~lowest & (in_sets if size > 3 else real)):
                    found.append(MaskMeld(real & ~card, wild + 1, low, size))


def _add_sets(found: list[MaskMeld], cards: int, jokers: int) -> None:
    """`cards` are of one rank."""
    some = cards
    while some:
        real = some.bit_count()
        for wild in range(max(3 - real, 0), min(jokers, FULL_SET - real) + 1):
            if real >= 2:
                found.append(MaskMeld(some, wild, 0, real + wild))
        some = (some - 1) & cards


def _melds_in(hand: Pile, most_jokers: int) -> list[MaskMeld]:
    found, jokers = [MaskMeld(0, 0, 0, 0)], min(hand.jokers, most_jokers)
    least, in_sets = 2 if jokers else 3, 0
    for rank in each(ranks_of(hand.once) & ONE_SUIT):
        cards = hand.once & rank * ACES
        if cards.bit_count() >= least:
            _add_sets(found, cards, jokers)
        in_sets |= cards * (cards.bit_count() + hand.jokers > 3)
    for shift in range(0, 4 * RANKS, RANKS):
        if (hand.once & ONE_SUIT << shift).bit_count() >= least:
            _add_runs(found, hand.once & ONE_SUIT << shift, jokers, in_sets)
    return found[1:]


def ways_to_meld(hand: Pile, rules: Rules) -> list[Way]:
    ways = [Way(hand, 0, 0, False, -1, MaskMeld(0, 0, 0, 0))]
    for meld in _melds_in(hand, rules.most_jokers):
        cards, value, index = meld.cards, value_of(meld, rules.low_ace), 0
        while index < len(ways):  # which grows, so that a meld can be laid twice
            way = ways[index]
            once, twice, jokers = way.left
            if once & cards == cards and jokers >= meld.jokers:
                left = Pile(once & ~cards | twice, twice & ~cards, jokers - meld.jokers)
                has_run = way.has_run or meld.low > 0
                ways.append(
                    Way(left, way.melded + meld.size, way.value + value, has_run, index, meld)
                )
            index += 1
    return ways


def melds_of(ways: list[Way], index: int) -> list[MaskMeld]:
    found = []
    while index > 0:
        found.append(ways[index].meld)
        index = ways[index].earlier
    return found[::-1]


def joined_up(melds: list[MaskMeld], most_jokers: int) -> list[MaskMeld]:
    """The same melds, with runs that meet made into one."""
    melds, pair = melds.copy(), 0
    while pair < len(melds) ** 2:
        first, second = divmod(pair, len(melds))
        low, high, pair = melds[first], melds[second], pair + 1
        size, jokers = low.size + high.size, low.jokers + high.jokers
        meet = low.low > 0 and low.low + low.size == high.low
        fits = size <= LONGEST_RUN and jokers <= most_jokers
        if meet and fits and suit_of(low.cards) == suit_of(high.cards):
            melds[first], pair = MaskMeld(low.cards | high.cards, jokers, low.low, size), 0
            melds.pop(second)
    return melds


def best_first(ways: list[Way], wanted: list[int], table: Ends) -> list[int]:
    """Some ways' indices, by the cards, then the jokers, then the points that each leaves loose."""
    most = 0
    keys = []
    for index in wanted:
        most = max(most, ways[index].melded)
    for index in wanted:
        if ways[index].melded >= most - _MOST_GIVEN_UP:
            loose = unplaced(table, ways[index].left)
            burden = (size_of(loose) - loose.jokers) * 4 + 2 - loose.jokers
            keys.append((burden * 256 + points_in(loose, 0)) * (_INDEX + 1) + index)
    keys.sort()
    return [key & _INDEX for key in keys]
