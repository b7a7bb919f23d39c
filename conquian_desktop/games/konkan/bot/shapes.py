"""The shapes of many hands at once: how near each is to going out, and which cards would help.

The figures are quick estimates for the judge. They miss the rarer uses of a joker.
"""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from conquian_desktop.games.konkan.bot.hands import Hand
from conquian_desktop.games.konkan.bot.masks import (
    ANY,
    BIT,
    REAL,
    WILD,
    WORTH,
    Ends,
    Flags,
    Ints,
    Pairs,
    Unseen,
    bridges,
    count,
    less,
    live,
    pairs_of,
    unplaced,
)
from conquian_desktop.rules.cards import FACES, Card

_DISCARD: dict[Card | None, int] = {None: 0, **{card: BIT[card] for card in FACES}}
_WORTH = np.array([*WORTH, 0])
_LACKING_A_RUN = 15  # is as bad as lacking so many points
_WITHIN_ONE_MELD, _WITHIN_ONE_CARD = 33, 11  # points
_NEAR_A_HAND = 3  # cards in no meld


class Shapes(NamedTuple):
    """A row for each hand, after its discard. Cards are masks, and leave out the jokers."""

    discard: Ints  # 0 if there is none
    once: Ints
    twice: Ints
    jokers: Ints
    size: Ints
    down: Ints
    # The table, as in `Ends`, and the cards not seen, as in `Unseen`.
    fits: Ints
    tops: Ints
    bottoms: Ints
    swaps: Ints
    both_unseen: Ints
    either_unseen: Ints
    # By the way of melding that leaves the fewest cards loose: in no meld, and fitting none.
    melded: Ints  # cards
    melds: Ints
    value: Ints
    spare_jokers: Ints
    loose: Ints
    loose_twice: Ints
    loose_size: Ints
    paired: Ints  # the cards that make a pair with a loose one
    completing: Ints  # and a meld with two
    unmelded: Ints  # the fewest cards that new melds alone leave
    short: Ints  # of the opening, in points
    lacks_run: Ints
    # The cards that would...
    two_fewer: Ints  # ...meld two loose cards
    one_fewer: Ints  # ...meld at least one
    fitting: Ints  # ...at least not be loose themselves
    opening: Ints  # ...let the seat go down
    out: Ints  # ...let it go out, if drawn
    out_by_pickup: Ints
    hand: Ints  # ...make a Hand

    @property
    def ready(self) -> Flags:
        """Whether the seat is down, or could go down."""
        return np.asarray((self.short | self.lacks_run) == 0)

    @property
    def unseen(self) -> Unseen[Ints]:
        return Unseen(self.both_unseen, self.either_unseen)

    def only(self, rows: Ints) -> "Shapes":
        return Shapes(*(column[rows] for column in self))


class _Ways(NamedTuple):
    """A row for each way of melding a hand."""

    once: Ints  # the cards that it leaves
    twice: Ints
    jokers: Ints
    held: Pairs[Ints]  # what those wait for
    can_spare: Flags  # whether a meld has a fourth card
    has_melds: Flags
    own: Ends[Ints]


class _Waits(NamedTuple):
    loose: Ints
    loose_twice: Ints
    size: Ints
    pairs: Pairs[Ints]
    two_fewer: Ints
    one_fewer: Ints
    fitting: Ints
    out: Ints
    out_by_pickup: Ints


def _waits(ways: _Ways, table: Ends[Ints]) -> _Waits:
    loose, loose_twice = unplaced(table, ways.once, ways.twice)
    lays_off = (loose != ways.once) | (loose_twice != ways.twice)
    size = count(loose) + count(loose_twice)
    pairs = pairs_of(loose) if lays_off.any() else ways.held
    own, has_joker = ways.own, ways.jokers > 0
    two, melding = pairs.runs | pairs.sets, ways.held.runs | ways.held.sets
    own_bridges, table_bridges = bridges(own, pairs), bridges(table, pairs)
    # A card that is picked up must go into a new meld.
    new_one = melding & pairs.near | own_bridges | pairs.near * has_joker
    new_any = melding | new_one | own.every
    one, wild = new_one | table_bridges, WILD | own.swaps | table.swaps
    two, one = (two | wild) * (two != 0), (one | wild) * (one != 0)
    fitting = new_any | table.every | wild
    # Melding the last two leaves nothing to discard, unless some other card can be spared.
    is_stuck = (size == 2) & ~(lays_off | has_joker | ways.can_spare)
    one = np.where(is_stuck, one & ~two | own_bridges | table_bridges, one | two)
    two *= ~is_stuck
    # By the number of loose cards: none, one, two, three and more.
    place, nothing = (np.minimum(size, 4), np.arange(len(size))), np.zeros_like(size)
    out = np.array([nothing | ANY, fitting, one, two, nothing])[place]
    last = new_any | WILD * ways.has_melds
    picked = np.array([last, last, one & (new_one | WILD), two & ~table.swaps, nothing])[place]
    return _Waits(loose, loose_twice, size, pairs, two, one, fitting, out, picked)


def _opening_cards(ways: _Ways, short: Ints, lacks_run: Flags) -> Ints:
    """Any card at all, if the melds are enough already."""
    enough = _WORTH[np.minimum((short + 2) // 3, len(WORTH))]
    found = (ways.held.runs | ways.held.sets * ~lacks_run) & enough * (short <= _WITHIN_ONE_MELD)
    longer = ways.own.every & _WORTH[np.minimum(short, len(WORTH))]
    found |= longer * (~lacks_run & (short <= _WITHIN_ONE_CARD))
    return np.where((short > 0) | lacks_run, (found | WILD) * (found != 0), ANY)


def columns(rows: Sequence[Sequence[int]]) -> Ints:
    found = np.fromiter(chain.from_iterable(rows), np.int64, len(rows) * len(rows[0]))
    return found.reshape(len(rows), -1).T.copy()


def _facts(hand: Hand) -> tuple[int, ...]:
    knowledge = hand.knowledge
    down, options = knowledge.down, knowledge.table.options
    opening = (0, False) if down else (knowledge.table.opening, options.opening_needs_run)
    cards = hand.once, hand.twice, hand.jokers, len(hand.cards)
    picks_any = down and options.pickup_lay_off
    return *cards, down, *opening, picks_any, *knowledge.ends, *knowledge.unseen


def shapes_of(hands: Sequence[Hand]) -> Shapes:
    """A row for each discard of each hand."""
    discard = np.array([_DISCARD[card] for hand in hands for card in hand.discards])
    facts = columns([_facts(hand) for hand in hands]).repeat([len(h.discards) for h in hands], 1)
    once, twice, jokers, size, down, needed, needs_run, picks_any, *rest = facts
    table, unseen = Ends(*rest[:4]), Unseen(*rest[4:])
    once, twice = less(once, twice, discard & REAL)
    jokers, size = jokers - (discard == WILD), size - (discard != 0)

    # From here until they are joined again, there is a row for each way of melding each of those.
    counts = np.array([each for hand in hands for each in hand.way_counts])
    firsts, of = counts.cumsum() - counts, np.arange(len(counts)).repeat(counts)
    rows = columns([way for hand in hands for way in hand.ways])
    left, left_twice, spare, melded, value, has_run, melds, *own = rows
    left, left_twice = less(left, left_twice, discard[of] & REAL)
    spare -= discard[of] == WILD
    ways = _Ways(left, left_twice, spare, pairs_of(left), melded > 3 * melds, melds > 0, Ends(*own))
    waits = _waits(ways, Ends(*(ends[of] for ends in table)))
    short, lacks_run = np.maximum(needed[of] - value, 0), needs_run[of] > has_run
    opens = _opening_cards(ways, short, lacks_run)
    hand = np.zeros_like(left)
    if (is_near := (down[of] == 0) & (size[of] - melded <= _NEAR_A_HAND)).any():
        hand = _waits(ways, Ends(hand, hand, hand, hand)).out * is_near

    def least(figures: Ints) -> Ints:
        """The first way of each hand with its lowest figure."""
        return np.minimum.reduceat(figures * len(of) + np.arange(len(of)), firsts) % len(of)

    best, nearest = least(waits.size), least(2 * (short + _LACKING_A_RUN * lacks_run) - lacks_run)
    # A way that leaves one more card loose must meld one more, to be as good.
    behind = waits.size - waits.size[best][of]
    level, by_one, by_two = behind == 0, behind == 1, behind == 2
    two = waits.two_fewer * level
    one = waits.one_fewer * level | waits.two_fewer * by_one
    fitting = waits.fitting * level | waits.one_fewer * by_one | waits.two_fewer * by_two
    each = np.array(
        [two, one, fitting, opens, waits.out & opens, waits.out_by_pickup & opens, hand]
    )
    two, one, fitting, opening, out, by_pickup, hand = np.bitwise_or.reduceat(each, firsts, 1)
    return Shapes(
        discard=discard,
        once=once,
        twice=twice,
        jokers=jokers,
        size=size,
        down=down,
        fits=table.every,
        tops=table.tops,
        bottoms=table.bottoms,
        swaps=table.swaps,
        both_unseen=unseen.both,
        either_unseen=unseen.either,
        melded=melded[best],
        melds=melds[best],
        value=value[best],
        spare_jokers=spare[best],
        loose=waits.loose[best],
        loose_twice=waits.loose_twice[best],
        loose_size=waits.size[best],
        paired=waits.pairs.near[best],
        completing=(waits.pairs.runs | waits.pairs.sets)[best],
        unmelded=size - melded[firsts],
        short=short[nearest],
        lacks_run=lacks_run[nearest].astype(np.int64),
        two_fewer=two,
        one_fewer=one,
        fitting=fitting | one,
        opening=opening * (opening != ANY),
        out=out | hand,
        out_by_pickup=np.where(picks_any, out, by_pickup) | hand,
        hand=hand,
    )


def promise(shapes: Shapes) -> NDArray[np.float64]:
    """Each hand's worth by rule of thumb, counted in loose cards."""
    wanted = [shapes.two_fewer, shapes.one_fewer, shapes.paired, shapes.out, shapes.opening]
    two, one, near, out, opening = live(shapes.unseen, np.array(wanted))
    worth = 0.08 * two + 0.05 * one + 0.004 * near
    worth += 0.1 * (out > 0) + 0.03 * opening
    worth += 0.05 * count(shapes.paired & shapes.loose) + 1.5 * shapes.jokers
    high = 0.015 * count(shapes.loose & WORTH[9])
    worth += np.where(shapes.ready, -high, high - 0.012 * shapes.short - 0.35 * shapes.lacks_run)
    return np.asarray(worth - shapes.loose_size, np.float64)
