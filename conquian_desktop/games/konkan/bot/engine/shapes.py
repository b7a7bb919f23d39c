"""The shape of a hand: how near it is to going out, and which cards would help.

The figures are quick estimates for the judge. They miss the rarer uses of a joker.
"""

from typing import NamedTuple

from conquian_desktop.games.konkan.bot.engine.masks import (
    ANY,
    WILD,
    Pile,
    copies,
    faces,
    minus,
    pairs_of,
    size_of,
    thirds_of,
    worth_at_least,
)
from conquian_desktop.games.konkan.bot.engine.melds import (
    Ends,
    all_ends,
    beyond,
    bridges,
    unplaced,
)
from conquian_desktop.games.konkan.bot.engine.sight import Rules
from conquian_desktop.games.konkan.bot.engine.ways import Way, best_first, melds_of

_MOST_LAYOUTS, _MOST_READ = 16, 8  # for a hand, and for each of its discards
_LACKING_A_RUN = 15  # is as bad as lacking so many points
_WITHIN_ONE_MELD, _WITHIN_ONE_CARD = 33, 11  # points
_NEAR_A_HAND = 3  # cards in no meld
_SMALL_HAND = 8


class Layout(NamedTuple):
    """One of the better ways to meld a hand."""

    way: Way
    melds: int
    ends: Ends  # of those melds
    loose: int  # real cards that are in no meld, and fit none on the table


class Waits(NamedTuple):
    """The cards that would..."""

    two_fewer: int  # ...meld two loose cards
    one_fewer: int  # ...meld at least one
    fitting: int  # ...at least not be loose themselves
    out: int  # ...let the seat go out, if drawn
    by_pickup: int  # ...and if picked up


class Shape(NamedTuple):
    """A hand after its discard, by the layout that leaves the fewest cards loose."""

    hand: Pile
    layout: Layout
    loose: Pile  # with the jokers that are in no meld
    unmelded: int  # the fewest real cards that new melds alone leave
    short: int  # of the opening, in points
    lacks_run: bool
    waits: Waits
    opening: int  # the cards that would let the seat go down
    for_a_hand: int  # and those that would make a Hand


def layouts_of(ways: list[Way], table: Ends, discards: bool) -> list[Layout]:
    """The best first. For a hand that `discards`, each leaves a real card to discard."""
    must_leave = discards and ways[0].left.once > 0
    wanted = [index for index in range(len(ways)) if ways[index].left.once or not must_leave]
    most = 99
    found = []
    for index in best_first(ways, wanted, table)[:_MOST_LAYOUTS]:
        loose, melds = unplaced(table, ways[index].left), melds_of(ways, index)
        size = size_of(loose) - loose.jokers
        most = min(most, size + 2)
        if size <= most:
            found.append(Layout(ways[index], len(melds), all_ends(melds), size))
    return found


def spare_cards(hand: Pile, layouts: list[Layout], table: Ends, is_down: bool) -> int:
    """The discards that are worth a thought. A card that frees a joker is the last to go."""
    left = loose = 0
    for layout in layouts:
        if layout.loose <= layouts[0].loose + 1 or size_of(hand) < _SMALL_HAND:
            left |= layout.way.left.once
            loose |= unplaced(table, layout.way.left).once
    if not is_down and size_of(layouts[0].way.left) <= _NEAR_A_HAND + 1:
        loose |= layouts[0].way.left.once  # a Hand has no use for a card that fits the table
    return loose & ~table.swaps or left & ~table.swaps or left or faces(hand)


def _loose(left: Pile, table: Ends) -> Pile:
    """What can't be laid off, even by putting a spare joker between it and a run."""
    loose = unplaced(table, left)
    reached = beyond(table) & loose.once * (loose.jokers > 0)
    return minus(loose, reached & -reached | WILD) if reached else loose


def _waits(layout: Layout, left: Pile, loose: Pile, table: Ends) -> Waits:
    own, has_joker = layout.ends, loose.jokers > 0
    size, pairs, melding = size_of(loose) - loose.jokers, pairs_of(loose.once), thirds_of(left.once)
    own_bridges, table_bridges = bridges(own, pairs), bridges(table, pairs)
    # Melding every loose card leaves nothing to discard, unless some other card can be spared.
    spares = size_of(loose) < size_of(left) or layout.way.melded > 3 * layout.melds
    with_joker = pairs.near * (has_joker and (size > 1 or spares))
    # A card that is picked up must go into a new meld.
    new_one = melding & pairs.near | own_bridges | with_joker
    new_any = melding | new_one | own.every
    wild = WILD | own.swaps | table.swaps
    two, one = pairs.runs | pairs.sets, new_one | table_bridges
    two, one = (two | wild) * (two > 0), (one | wild) * (one > 0)
    fitting = new_any | table.every | wild | (beyond(table) | beyond(own)) * has_joker
    if size == 2 and not (spares or has_joker):
        two, one = 0, one & ~two | own_bridges | table_bridges
    one |= two
    if size > 3:
        return Waits(two, one, fitting, 0, 0)
    last = new_any | WILD * (layout.melds > 0)
    out = (ANY, fitting, one, two)[size]
    by_pickup = (last, last, one & (new_one | WILD), two & ~table.swaps)[size]
    return Waits(two, one, fitting, out, by_pickup)


def _opening_cards(layout: Layout, left: Pile, needed: int, rules: Rules) -> int:
    """Any card at all, if the melds are enough already."""
    short = max(needed - layout.way.value, 0)
    lacks_run = needed > 0 and rules.needs_run > 0 and not layout.way.has_run
    if not (short or lacks_run):
        return ANY
    pairs = pairs_of(left.once)
    found = (pairs.runs | pairs.sets * (not lacks_run)) & worth_at_least((short + 2) // 3)
    found *= short <= _WITHIN_ONE_MELD
    if short <= _WITHIN_ONE_CARD and not lacks_run:
        found |= layout.ends.every & worth_at_least(short)
    return (found | WILD) * (found > 0)


def shape_of(
    ways: list[Way], layouts: list[Layout], discard: int, table: Ends, needed: int, rules: Rules
) -> Shape:
    """`discard` is 0, or a card that one of the layouts leaves."""
    hand = minus(ways[0].left, discard)
    read = [each for each in layouts if not discard or faces(each.way.left) & discard][:_MOST_READ]
    looses = [_loose(minus(each.way.left, discard), table) for each in read]
    sizes = [size_of(loose) - loose.jokers for loose in looses]
    best = sizes.index(min(sizes))
    two = one = fitting = out = by_pickup = opening = for_a_hand = 0
    for index, layout in enumerate(read):
        left, behind = minus(layout.way.left, discard), sizes[index] - sizes[best]
        waits = _waits(layout, left, looses[index], table)
        # A layout that leaves one more card loose must meld one more, to be as good.
        gains = (waits.two_fewer, waits.one_fewer, waits.fitting, 0)
        two |= gains[0] * (behind == 0)
        one |= gains[1 - behind] if behind < 2 else 0
        fitting |= gains[2 - behind] if behind < 3 else 0
        opens = _opening_cards(layout, left, needed, rules)
        opening, out = opening | opens, out | waits.out & opens
        by_pickup |= waits.by_pickup & opens
        if needed and size_of(left) - left.jokers <= _NEAR_A_HAND:
            for_a_hand |= _waits(layout, left, left, Ends(0, 0, 0, 0)).out
    unmelded, nearest, short, lacks_run = size_of(hand), 999, 0, False
    for way in ways if needed else ways[:0]:
        if not discard or faces(way.left) & discard:
            unmelded = min(unmelded, size_of(way.left) - way.left.jokers - (0 < discard < WILD))
            lacks = rules.needs_run > 0 and not way.has_run
            gap = max(needed - way.value, 0)
            if gap + _LACKING_A_RUN * lacks < nearest:
                nearest, short, lacks_run = gap + _LACKING_A_RUN * lacks, gap, lacks
    if rules.pickup_lay_off and not needed:
        by_pickup = out
    waits = Waits(two, one, fitting | one, out | for_a_hand, by_pickup | for_a_hand)
    opening *= opening != ANY
    return Shape(
        hand, read[best], looses[best], unmelded, short, lacks_run, waits, opening, for_a_hand
    )


def loose_count(shape: Shape) -> int:
    return size_of(shape.loose) - shape.loose.jokers


def is_ready(shape: Shape) -> bool:
    """Whether the seat is down, or could go down."""
    return not (shape.short or shape.lacks_run)


def promise(shape: Shape, unseen: Pile) -> float:
    """The hand's worth by rule of thumb, counted in loose cards."""
    paired, waits = pairs_of(shape.loose.once).near, shape.waits
    worth = 0.08 * copies(unseen, waits.two_fewer) + 0.05 * copies(unseen, waits.one_fewer)
    worth += 0.004 * copies(unseen, paired) + 0.03 * copies(unseen, shape.opening)
    worth += 0.1 * (copies(unseen, waits.out) > 0) + 1.5 * shape.hand.jokers
    worth += 0.05 * (paired & shape.loose.once).bit_count()
    high = 0.015 * (shape.loose.once & worth_at_least(9)).bit_count()
    worth += -high if is_ready(shape) else high - 0.012 * shape.short - 0.35 * shape.lacks_run
    return worth - loose_count(shape)
