"""A seat's melds while they are being rearranged. A group need not be a meld yet."""

from conquian_desktop.rules.cards import Cards, joined, rank_of, without
from conquian_desktop.rules.conquian.legal import in_place, pass_layouts, take_layouts
from conquian_desktop.rules.conquian.melds import BIT, Melds, all_melds, cards_in, is_meld, mask_of
from conquian_desktop.rules.conquian.table import Phase, Table
from conquian_desktop.rules.game import View
from conquian_desktop.rules.refusal import Reason, Refusal
from conquian_desktop.words import Phrase

_MOST_WAYS = 6


class GroupReason(Reason):
    NOT_TOGETHER = Phrase("A meld is cards of one rank, or cards in a row in one suit.")
    SET_OF_THREE = Phrase("A set of three can't lend a card.")
    RUN_BROKEN = Phrase("A run can lend a card only if each part that is left has three or more.")
    NO_MELD = Phrase("You don't have the cards to make a meld of that.")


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
    """A winning layout if there is one; otherwise each way that lays no more than it must."""
    table = view.table
    mine, hand = table.melds[view.seat], mask_of(view.hand)
    old = set(map(mask_of, mine))
    layouts = sorted(
        take_layouts(view),
        key=lambda layout: ((sum(layout) & hand).bit_count(), len(set(layout) - old)),
    )
    ways: list[tuple[int, int]] = []
    found: list[Melds] = []
    for layout in layouts:
        assert table.face_up is not None
        melds = in_place(layout, mine)
        if len(joined(melds)) == table.options.goal:
            return [melds]
        home = next(meld for meld in layout if meld & BIT[table.face_up])
        spent = sum(layout) & hand
        if not any(not fewer & ~spent and (other & home).bit_count() > 1 for other, fewer in ways):
            ways.append((home, spent))
            found.append(melds)
    return found[:_MOST_WAYS]
