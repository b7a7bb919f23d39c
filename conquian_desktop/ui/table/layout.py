"""Where every card lies: a pure function of the table's size and its zones."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import reduce
from math import ceil

from conquian_desktop.games.table.piles import (
    NEW_MELD,
    PILE,
    STACKED,
    STOCK,
    Kind,
    TableStyle,
    Zone,
)
from conquian_desktop.presentation.table.snapshot import ZoneRow
from conquian_desktop.ui.table.box import Box
from conquian_desktop.ui.table.controls import Controls
from conquian_desktop.ui.table.fans import hidden_fan, open_fan, own_fan
from conquian_desktop.ui.table.meld_rows import lay_row, next_slot
from conquian_desktop.ui.table.seating import seat_players
from conquian_desktop.ui.table.seats import INDEX, MELD_GAP, SPARE, Measures, Needs, Seat


@dataclass
class Layout:
    """The place of everything on the table, in the viewport's pixels."""

    table: Box = field(default_factory=Box)
    areas: dict[Zone, Box] = field(default_factory=dict)
    cards: dict[Zone, list[Box]] = field(default_factory=dict)
    turns: dict[Zone, list[float]] = field(default_factory=dict)  # of a fan's cards, in degrees
    seats: dict[int, Seat] = field(default_factory=dict)
    groups: list[list[Box]] = field(default_factory=list)  # the cards of the viewer's hand
    free_space: Box = field(default_factory=Box)  # a drop anywhere here starts a meld
    offers: Box = field(default_factory=Box)
    panel: Box = field(default_factory=Box)  # for the result, which covers only the piles
    controls: Controls = field(default_factory=Controls)
    pool: Box = field(default_factory=Box)
    counter: float = 0  # the width of one
    named: bool = True  # False while a lesson's or a puzzle's words lie in the name's place

    @property
    def plates(self) -> dict[int, Box]:
        return {number: seat.plate for number, seat in self.seats.items()}


def _stack(layout: Layout, row: ZoneRow, box: Box) -> None:
    """A pile grows a little thicker with its cards."""
    rise = box.h * 0.0018 * min(1, 24 / max(row.size, 1)) * (row.zone == STOCK)
    layout.areas[row.zone] = box
    layout.cards[row.zone] = [box.moved(-rise * place, -rise * place) for place in range(row.size)]


def _in_middle(row: ZoneRow) -> bool:
    """The face-up card keeps its place there even while it lies by a seat."""
    return row.zone == PILE or (row.zone.kind in STACKED and row.owner is None)


def in_exchange(zones: Sequence[ZoneRow]) -> bool:
    """The face-up card's place then lies by the seat that is given a card."""
    return any(row.zone == PILE and row.owner is not None for row in zones)


def needs_of(style: TableStyle, zones: Sequence[ZoneRow]) -> Needs:
    players = sum(row.zone.kind is Kind.HAND for row in zones)
    return Needs(style, players, piles=sum(map(_in_middle, zones)))


def _piles(layout: Layout, zones: Sequence[ZoneRow], places: Sequence[Box], aspect: float) -> None:
    middle = sorted(filter(_in_middle, zones), key=lambda r: (r.zone == PILE, r.zone == STOCK))
    for row, box in zip(middle, places, strict=True):
        _stack(layout, row, box)
    for row in zones:
        if row.zone.kind in STACKED and row.owner is not None:
            first = layout.seats[row.owner].rows[0]
            w = first.h * aspect
            _stack(layout, row, first._replace(x=first.middle[0] - w / 2, w=w))
            if row.target:  # a card for a player may be dropped anywhere on their seat
                layout.areas[row.zone] = layout.seats[row.owner].whole


def _melds(
    layout: Layout,
    melds: Sequence[ZoneRow],
    seat: Seat,
    needs: Needs,
    aspect: float,
    is_viewer: bool,
) -> list[Box]:
    """Lay a seat's melds, and give what they leave free of each row."""
    free, count = [], len(seat.rows)
    slots, folds = ceil(needs.melds / count), needs.style.shared_melds
    # The rest of a seat's cards lie in its last row when they are shown, and the viewer's never do.
    rest = max(needs.style.most_cards - sum(meld.size for meld in melds), 1)
    kept, wanted = (SPARE, len(melds) < slots) if is_viewer else (0, 1 + MELD_GAP + INDEX * rest)
    for number, row in enumerate(seat.rows):
        in_row, end = melds[number::count], row.x
        laid = lay_row(in_row, row, slots, aspect, folds, kept, wanted * (number == count - 1))
        for meld, cards in zip(in_row, laid, strict=True):
            area = reduce(Box.joined, cards) if cards else row._replace(x=end, w=1)
            layout.cards[meld.zone], layout.areas[meld.zone] = cards, area.grown(0.045 * area.h)
            end = area.right
        free.append(row._replace(x=end, w=row.right - end))
    return free


def _own_hand(layout: Layout, row: ZoneRow, room: Box, aspect: float, grouped: bool) -> None:
    sizes = [size for size, _ in row.groups if size]
    cards, layout.turns[row.zone] = own_fan(sizes, room, layout.table.middle[0], aspect, grouped)
    layout.areas[row.zone], layout.cards[row.zone] = room, cards
    for size in sizes:
        layout.groups.append(cards[:size])
        cards = cards[size:]


def _others_hand(layout: Layout, row: ZoneRow, seat: Seat, free: list[Box], aspect: float) -> None:
    """An open hand lies where the seat's melds leave room, so that they need not move."""
    if row.open:
        gap = MELD_GAP * seat.rows[0].h * aspect / 2
        rooms = [room._replace(x=room.x + gap, w=room.w - gap) for room in reversed(free)]
        fan = open_fan(row.size, [*rooms, seat.hand], aspect)
    else:
        fan = hidden_fan(row.size, seat.hand, aspect)
    layout.cards[row.zone], layout.turns[row.zone] = fan
    layout.areas[row.zone] = reduce(Box.joined, fan.cards) if row.open and row.size else seat.hand


def lay_out(
    m: Measures,
    style: TableStyle,
    zones: Sequence[ZoneRow],
    viewer: int,
    left_handed: bool = False,
    corner: tuple[float, float] = (0, 0),
) -> Layout:
    """The table has its top left at `corner`, and the size that `m` gives."""
    needs, table = needs_of(style, zones), Box(0, 0, m.width, m.height)
    seating, turn = seat_players(m, needs), 1 if style.clockwise else -1
    if left_handed:
        seating = seating.mirrored(table)
    seating = seating.moved(*corner)
    layout = Layout(
        table.moved(*corner),
        seats={(viewer + turn * n) % needs.players: seat for n, seat in enumerate(seating.seats)},
        free_space=seating.seats[0].rows[0].grown(0.1 * seating.card),
        offers=seating.middle.offers,
        panel=seating.middle.whole,
        controls=seating.controls,
        pool=seating.middle.pool,
        counter=seating.counter,
    )
    _piles(layout, zones, seating.middle.piles, m.aspect)
    melds: dict[int, list[ZoneRow]] = {number: [] for number in layout.seats}
    for row in zones:
        if row.zone.kind is Kind.MELD:
            melds[viewer if row.owner is None else row.owner].append(row)
    free = {
        number: _melds(layout, melds[number], seat, needs, m.aspect, number == viewer)
        for number, seat in layout.seats.items()
    }
    giving = {row.owner for row in zones if row.zone.kind in STACKED}
    for row in zones:
        if row.zone == NEW_MELD:
            own, used = layout.seats[viewer].rows[0], len(melds[viewer])
            after = free[viewer][0].x if used else 0
            layout.areas[NEW_MELD] = next_slot(own, needs.melds, m.aspect, used, after)
            layout.cards[NEW_MELD] = []
        elif row.zone.kind is Kind.HAND and row.zone.seat == viewer:
            _own_hand(layout, row, layout.seats[viewer].hand, m.aspect, style.hand_groups)
        elif row.zone.kind is Kind.HAND and (holder := row.zone.seat) is not None:
            rooms = free[holder]
            if holder in giving:  # a card of the exchange lies in the middle of the first row
                first = rooms[0]
                rooms = [first._replace(w=(first.w - first.h * m.aspect) / 2), *rooms[1:]]
            _others_hand(layout, row, layout.seats[holder], rooms, m.aspect)
    return layout
