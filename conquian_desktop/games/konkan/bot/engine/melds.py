"""Melds as masks: their values, and the cards that fit them."""

from typing import NamedTuple

from conquian_desktop.games.konkan.bot.engine.masks import (
    ACES,
    NOT_ACES,
    ONE_SUIT,
    RANKS,
    Pairs,
    Pile,
    down,
    minus,
    points_of,
    ranks_of,
    suit_of,
    up,
)
from conquian_desktop.games.konkan.rules.melds import HIGH_ACE, LONGEST_RUN

FULL_SET = 4


class MaskMeld(NamedTuple):
    """A set or a run."""

    cards: int  # the real ones
    jokers: int
    low: int  # a run's first place, from 1 for the low ace; 0 for a set
    size: int


class Ends(NamedTuple):
    """The real cards that fit some melds."""

    every: int
    tops: int  # those that lengthen a run upwards, and leave room for another
    bottoms: int
    swaps: int  # those that free a joker


def span(suit: int, low: int, size: int) -> int:
    """The cards of a suit in so many places from `low` up."""
    places = ((1 << size) - 1) << low - 1
    return (places & ONE_SUIT | places >> RANKS) * ACES & suit


def value_of(meld: MaskMeld, low_ace: int) -> int:
    if not meld.low:
        return meld.size * points_of(meld.cards & -meld.cards)
    return points_of(span(ONE_SUIT, meld.low, meld.size)) - (11 - low_ace) * (meld.low == 1)


def _grows_up(run: MaskMeld) -> bool:
    return run.size < LONGEST_RUN and run.low + run.size <= HIGH_ACE


def _grows_down(run: MaskMeld) -> bool:
    return run.size < LONGEST_RUN and run.low > 1


def ends_of(meld: MaskMeld) -> Ends:
    if not meld.low:
        missing = ranks_of(meld.cards) & ~meld.cards
        if meld.size < FULL_SET:
            return Ends(missing, 0, 0, 0)
        swaps = missing * (meld.jokers == 1)
        return Ends(swaps, 0, 0, swaps)
    suit = suit_of(meld.cards)
    swaps = span(suit, meld.low, meld.size) & ~meld.cards
    top = span(suit, meld.low + meld.size, 1) if _grows_up(meld) else 0
    bottom = span(suit, meld.low - 1, 1) if _grows_down(meld) else 0
    return Ends(swaps | top | bottom, top & NOT_ACES, bottom & NOT_ACES, swaps)


def all_ends(melds: list[MaskMeld]) -> Ends:
    every = tops = bottoms = swaps = 0
    for meld in melds:
        ends = ends_of(meld)
        every, swaps = every | ends.every, swaps | ends.swaps
        tops, bottoms = tops | ends.tops, bottoms | ends.bottoms
    return Ends(every, tops, bottoms, swaps)


def with_card(meld: MaskMeld, card: int) -> MaskMeld:
    """The meld with a real card that fits it. A joker that this frees is gone."""
    cards, ends = meld.cards | card, ends_of(meld)
    if card & ends.swaps:
        return MaskMeld(cards, meld.jokers - 1, meld.low, meld.size)
    below = meld.low > 1 and card == span(suit_of(card), meld.low - 1, 1)
    return MaskMeld(cards, meld.jokers, meld.low - below, meld.size + 1)


def with_joker(meld: MaskMeld) -> list[MaskMeld]:
    """What the meld can become with one more joker."""
    found = []
    if _grows_up(meld) if meld.low else meld.size < FULL_SET:
        found.append(MaskMeld(meld.cards, meld.jokers + 1, meld.low, meld.size + 1))
    if _grows_down(meld):
        found.append(MaskMeld(meld.cards, meld.jokers + 1, meld.low - 1, meld.size + 1))
    return found


def bridges(ends: Ends, loose: Pairs) -> int:
    """The cards that would join one of the loose cards to a run."""
    return ends.tops & loose.below | ends.bottoms & loose.above


def beyond(ends: Ends) -> int:
    """The cards that are one card away from a run."""
    return up(ends.tops) | down(ends.bottoms)


def unplaced(ends: Ends, pile: Pile) -> Pile:
    """What is left of the pile once all the real cards that fit are laid off."""
    fits, tops, bottoms = pile.once & ends.every, ends.tops, ends.bottoms
    while fits:
        pile = minus(pile, fits)
        tops, bottoms = up(tops & fits & NOT_ACES), down(bottoms & fits & NOT_ACES)
        fits = pile.once & (tops | bottoms)
    return pile
