"""The shape of a hand: how near it is to going out, and which cards would bring it nearer.

The figures are quick estimates for the judge. They miss the rarer uses of a joker.
"""

from typing import NamedTuple

from conquian_desktop.bots.konkan.knowledge import SeatKnowledge
from conquian_desktop.bots.konkan.masks import (
    ANY,
    BIT,
    REAL,
    WILD,
    WORTH,
    Ends,
    cards_of,
    ends_of,
    mask_of,
    pairs_of,
    size_of,
)
from conquian_desktop.bots.konkan.plans import ways_to_meld
from conquian_desktop.rules.cards import JOKER, Card, Cards
from conquian_desktop.rules.konkan.solver import Packing, counted

_MOST_WAYS = 6
_NO_ENDS = Ends()
_REAL_COUNTS = 3 * REAL


class Shape(NamedTuple):
    cards: int  # the hand, as counts
    packing: Packing  # the melds that leave the fewest cards loose
    loose: int  # as counts: the cards in no meld, and with no place on the table
    unmelded: int  # the fewest cards that new melds alone leave
    short: int  # of the opening, in points
    lacks_run: bool
    # Masks of the cards that would...
    two_fewer: int  # ...meld two loose cards
    one_fewer: int  # ...meld at least one
    fitting: int  # ...at least not be loose themselves
    opening: int  # ...let the seat go down
    out: int  # ...let it go out, if drawn
    out_by_pickup: int
    hand: int  # ...make a Hand

    @property
    def ready(self) -> bool:
        """Whether the seat is down, or could go down."""
        return not self.short and not self.lacks_run


class _Waits(NamedTuple):
    loose: int
    size: int
    two_fewer: int
    one_fewer: int
    fitting: int
    out: int
    out_by_pickup: int


def _waits(left: int, packing: Packing, own: Ends, table: Ends) -> _Waits:
    """For one way of melding a hand, which leaves `left`."""
    loose = table.unplaced(left) & _REAL_COUNTS
    size, pairs, held = size_of(loose), pairs_of(mask_of(loose)), pairs_of(mask_of(left) & REAL)
    two, melding = pairs.runs | pairs.sets, held.runs | held.sets
    # A card that is picked up must go into a new meld.
    new_one = melding & pairs.near | own.bridges(pairs) | (pairs.near if left >= WILD else 0)
    new_any = melding | new_one | own.every
    one, wild = new_one | table.bridges(pairs), WILD | own.swaps | table.swaps
    two, one = two and two | wild, one and one | wild
    fitting = new_any | table.every | wild
    if size == 3:
        out, picked = two, two & ~table.swaps
    elif size == 2:
        # Melding both leaves nothing to discard, unless some other card can be spared.
        if not (left != loose or packing.count > 3 * len(packing.melds)):
            two, one = 0, one & ~two | own.bridges(pairs) | table.bridges(pairs)
        out, picked = one | two, (one | two) & (new_one | WILD)
    elif size < 2:
        out, picked = fitting if size else ANY, new_any | WILD * bool(packing.count)
    else:
        out = picked = 0
    return _Waits(loose, size, two, one | two, fitting, out, picked)


def _opening_cards(left: int, packing: Packing, own: Ends, short: int, lacks_run: bool) -> int:
    if short > 33:
        return 0
    held = pairs_of(mask_of(left) & REAL)
    new = (held.runs if lacks_run else held.runs | held.sets) & WORTH[(short + 2) // 3]
    longer = 0 if lacks_run or short > 11 else own.every & WORTH[short]
    return (new | longer) and new | longer | WILD


class Hand:
    """Some cards, at the table that `knowledge` describes."""

    def __init__(self, knowledge: SeatKnowledge, cards: Cards) -> None:
        self._knowledge = knowledge
        self._counts = counted(cards)
        self._ways = ways_to_meld(cards, knowledge.table.options.low_ace)
        self._needed = 0 if knowledge.down else knowledge.table.opening
        self._needs_run = not knowledge.down and knowledge.table.options.opening_needs_run
        self._ends: dict[int, Ends] = {}

    def _best_ways(self, counts: int) -> list[Packing]:
        found: list[Packing] = []
        guarded = counts | 4 * ANY
        for way in self._ways:
            if found and (len(found) == _MOST_WAYS or way.count < found[0].count - 3):
                break
            if (guarded - way.used) & 4 * ANY == 4 * ANY:
                found.append(way)
        return found

    def spare_cards(self) -> Cards:
        """The cards that are worth a thought as the discard."""
        ways = [way for way in self._best_ways(self._counts) if way.used != self._counts]
        left = loose = 0
        for way in ways:
            if way.count >= ways[0].count - 1 or size_of(self._counts) < 8:
                left |= mask_of(self._counts - way.used)
                loose |= mask_of(self._knowledge.ends.unplaced(self._counts - way.used))
        return cards_of(loose & REAL or left & REAL or mask_of(self._counts) & REAL) or (JOKER,)

    def shape(self, without: Card | None = None) -> Shape:
        knowledge, counts = self._knowledge, self._counts - (BIT[without] if without else 0)
        ways, size = self._best_ways(counts), size_of(counts)
        found, lacks = [], []
        opening = out = by_pickup = hand = 0
        for way in ways:
            left = counts - way.used
            own = self._ends.get(id(way)) or self._ends.setdefault(id(way), ends_of(way.melds))
            waits = _waits(left, way, own, knowledge.ends)
            short, lacks_run = max(self._needed - way.value, 0), self._needs_run and not way.has_run
            opens = ANY
            if short or lacks_run:
                opens = _opening_cards(left, way, own, short, lacks_run)
            opening |= opens
            out |= waits.out & opens
            by_pickup |= waits.out_by_pickup & opens
            if not knowledge.down and size - way.count <= 3:
                hand |= _waits(left, way, own, _NO_ENDS).out
            found.append(waits)
            lacks.append((short + 15 * lacks_run, short, lacks_run))
        sizes = [waits.size for waits in found]
        fewest = min(sizes)
        two = one = fitting = 0
        for waits in found:
            if waits.size == fewest:
                two, one = two | waits.two_fewer, one | waits.one_fewer
                fitting |= waits.fitting
            elif waits.size == fewest + 1:
                one, fitting = one | waits.two_fewer, fitting | waits.one_fewer
            elif waits.size == fewest + 2:
                fitting |= waits.two_fewer
        if knowledge.down and knowledge.table.options.pickup_lay_off:
            by_pickup = out
        best, (_, short, lacks_run) = sizes.index(fewest), min(lacks)
        return Shape(
            counts,
            ways[best],
            found[best].loose,
            size - ways[0].count,
            short,
            lacks_run,
            two,
            one | two,
            fitting | one | two,
            0 if opening == ANY else opening,
            out | hand,
            by_pickup | hand,
            hand,
        )


def promise(knowledge: SeatKnowledge, shape: Shape) -> float:
    """A hand's worth by rule of thumb, counted in loose cards."""
    live, loose = knowledge.live, mask_of(shape.loose)
    near = pairs_of(loose).near
    worth = 0.08 * live(shape.two_fewer) + 0.05 * live(shape.one_fewer) + 0.004 * live(near)
    worth += 0.1 * (live(shape.out) > 0) + 0.03 * live(shape.opening)
    worth += 0.05 * (near & loose).bit_count() + 1.5 * (shape.cards // WILD)
    high = 0.015 * (loose & WORTH[9]).bit_count()
    worth += -high if shape.ready else high - 0.012 * shape.short - 0.35 * shape.lacks_run
    return worth - size_of(shape.loose)
