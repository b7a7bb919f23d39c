"""The legal moves of the seat to move."""

from collections.abc import Iterator

from conquian_desktop.games.conquian.rules.melds import (
    BIT,
    Layout,
    Melds,
    cards_in,
    extends,
    layouts,
    mask_of,
)
from conquian_desktop.games.conquian.rules.moves import Discard, Exchange, Force, Move, Pass, Take
from conquian_desktop.games.conquian.rules.table import Phase, Table
from conquian_desktop.rules.cards import joined, without
from conquian_desktop.rules.game import View


def in_place(layout: Layout, before: Melds) -> Melds:
    """The layout's melds, each as near as can be to where its cards lay."""

    def place(meld: int) -> int:
        shared = [(meld & mask_of(old)).bit_count() for old in before]
        return shared.index(max(shared)) if max(shared, default=0) > 1 else len(before)

    return tuple(map(cards_in, sorted(layout, key=place)))


def take_layouts(view: View[Table]) -> tuple[Layout, ...]:
    table = view.table
    if table.face_up is None or table.phase not in (Phase.OFFER, Phase.FORCED):
        return ()
    needed = mask_of(table.melded(view.seat)) | BIT[table.face_up]
    return layouts(needed, mask_of(view.hand), table.options.longest_run)


def pass_layouts(view: View[Table]) -> tuple[Layout, ...]:
    melded = mask_of(view.table.melded(view.seat))
    return layouts(melded, mask_of(view.hand), view.table.options.longest_run)


def legal_moves(view: View[Table]) -> Iterator[Move]:
    """Each once, up to the order of melds. A bare pass comes first."""
    table, seat = view.table, view.seat
    mine = table.melds[seat]
    if table.phase is Phase.EXCHANGE:
        yield from (Exchange(seat, card) for card in view.hand)
    elif table.phase is Phase.HIT:
        yield from (Discard(seat, card) for card in view.hand)
    elif table.phase is not Phase.FORCED:
        yield Pass(seat)
    if table.can_force:
        yield Force(seat)
    if table.phase is Phase.OFFER:
        for layout in pass_layouts(view):
            if set(layout) != set(map(mask_of, mine)):
                yield Pass(seat, in_place(layout, mine))
    exposed = table.melds[table.after(seat)] if table.options.hitting else ()
    for layout in take_layouts(view):
        melds = in_place(layout, mine)
        hand = without(view.hand, joined(melds))
        if not hand:
            yield Take(seat, melds)
        for card in hand:
            yield Take(seat, melds, card)
            for index, meld in enumerate(exposed):
                if extends(card, meld, table.options.longest_run):
                    yield Take(seat, melds, card, index)
