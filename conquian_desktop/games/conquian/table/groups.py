"""A seat's melds while they are being rearranged. A group need not be a meld yet."""

from typing import NamedTuple

from conquian_desktop.games.conquian.rules.legal import in_place, pass_layouts, take_layouts
from conquian_desktop.games.conquian.rules.melds import (
    BIT,
    Melds,
    all_melds,
    cards_in,
    is_meld,
    mask_of,
)
from conquian_desktop.games.conquian.rules.table import Phase, Table
from conquian_desktop.rules.cards import Cards, joined, rank_of, without
from conquian_desktop.rules.game import View
from conquian_desktop.rules.refusal import Reason, Refusal
from conquian_desktop.words import Phrase

_MOST_WAYS = 6


class GroupReason(Reason):
    NOT_TOGETHER = Phrase("A meld is cards of one rank, or cards in a row in one suit.")
    SET_OF_THREE = Phrase("A set of three can't lend a card.")
    RUN_BROKEN = Phrase("A run can lend a card only if each part that is left has three or more.")
    NO_MELD = Phrase("You don't have the cards to make a meld of that.")


class _Way(NamedTuple):
    melds: Melds
    home: int  # the meld with the face-up card, as a mask
    spent: int  # the cards that leave the hand


def _is_set(group: Cards) -> bool:
    return len(set(map(rank_of, group))) == 1


def less(group: Cards, cards: Cards) -> Melds:
    """What is left of a group. A run falls into the stretches on either side of a gap."""
    left = without(group, cards)
    if left == group or _is_set(group) or not is_meld(group, 10):
        return (left,) if left else ()
    stretches: list[Cards] = [()]
    for card in group:
        stretches[-1:] = [stretches[-1], ()] if card in cards else [(*stretches[-1], card)]
    return tuple(filter(None, stretches))


def merged(cards: Cards, longest_run: int) -> Melds:
    """The cards in order: one group, or two runs if they are too long for one."""
    group = cards_in(mask_of(cards))
    too_long = len(group) > longest_run and is_meld(group, 10)
    return (group[:5], group[5:]) if too_long else (group,)


def check_group(view: View[Table], group: Cards) -> None:
    """Refuse a group that no legal move has in one meld."""
    table, mask = view.table, mask_of(group)
    layouts = take_layouts(view) + (pass_layouts(view) if table.phase is Phase.OFFER else ())
    if any(meld & mask == mask for layout in layouts for meld in layout):
        return
    if not any(meld & mask == mask for meld in all_melds(table.options.longest_run)):
        raise Refusal(GroupReason.NOT_TOGETHER)
    for meld in table.melds[view.seat]:
        lends = 0 < len(set(meld) & set(group)) < len(meld) and len(group) > 1
        if lends and not is_meld(tuple({*meld, *group}), 10):
            if _is_set(meld) and len(meld) == 3:
                raise Refusal(GroupReason.SET_OF_THREE)
            if not _is_set(meld) and min(map(len, less(meld, group))) < 3:
                raise Refusal(GroupReason.RUN_BROKEN)
    raise Refusal(GroupReason.NO_MELD)


def ways_to_take(view: View[Table]) -> list[Melds]:
    """A winning layout if there is one.

    Otherwise each way that lays no more than it must, and then the longest run and the longest set.
    """
    table = view.table
    mine, hand = table.melds[view.seat], mask_of(view.hand)
    old = set(map(mask_of, mine))
    layouts = sorted(
        take_layouts(view),
        key=lambda layout: ((sum(layout) & hand).bit_count(), len(set(layout) - old)),
    )
    least: list[_Way] = []
    longest: dict[bool, _Way] = {}  # by whether it is a set
    for layout in layouts:
        assert table.face_up is not None
        home = next(meld for meld in layout if meld & BIT[table.face_up])
        way = _Way(in_place(layout, mine), home, sum(layout) & hand)
        if len(joined(way.melds)) == table.options.goal:
            return [way.melds]
        if not any(_is_thriftier(other, way) for other in least):
            least.append(way)
        kind = _is_set(cards_in(home))
        if kind not in longest or home.bit_count() > longest[kind].home.bit_count():
            longest[kind] = way
    others = [way for way in least if way not in longest.values()]
    kept = [*others[: _MOST_WAYS - len(longest)], *longest.values()]
    ordered = dict.fromkeys((*least, *longest.values()))
    return [way.melds for way in ordered if way in kept]


def _is_thriftier(one: _Way, other: _Way) -> bool:
    """Whether `one` makes much the same meld, from no other cards of the hand."""
    return not one.spent & ~other.spent and (one.home & other.home).bit_count() > 1
