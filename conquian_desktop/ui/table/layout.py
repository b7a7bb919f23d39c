"""Where every card lies: a pure function of the table's size and its zones."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import reduce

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
from conquian_desktop.ui.table.seating import Seating, seat_players
from conquian_desktop.ui.table.seats import INDEX, MELD_GAP, Measures, Needs, Seat

_TIGHTEST_STEP, _WIDEST_STEP = 0.215, 0.5  # of a meld's fan, in card widths
_LEAST_BACK = 0.13  # what shows of each card of a face-down hand that is spread
_TIGHTEST_JOIN = 0.6  # from the last card of a group in the hand to the first of the next
_PANEL, _PANEL_ROW = 6.6, 1.35  # lines


@dataclass
class Layout:
    areas: dict[Zone, Box] = field(default_factory=dict)
    cards: dict[Zone, list[Box]] = field(default_factory=dict)
    seats: dict[int, Seat] = field(default_factory=dict)
    groups: list[Box] = field(default_factory=list)  # of the viewer's hand
    free_space: Box = field(default_factory=Box)  # a drop anywhere here starts a meld
    offers: Box = field(default_factory=Box)
    panel: Box = field(default_factory=Box)  # the middle, which is free once the deal is over
    standing: Box = field(default_factory=Box)  # for the pool and the round
    counter: float = 0  # the width of one

    @property
    def plates(self) -> dict[int, Box]:
        return {number: seat.plate for number, seat in self.seats.items()}


def _fan(x: float, y: float, count: int, w: float, h: float, step: float) -> list[Box]:
    return [Box(x + place * step, y, w, h) for place in range(count)]


def _steps(row: ZoneRow, room: float, folds: bool) -> list[float]:
    """How much shows of each card but the last, in card widths.

    A run that is too long for its cell is folded: its ends and its jokers tell all of it.
    """
    count = row.size - 1
    even = min(room / max(count, 1), _WIDEST_STEP)
    if even >= _TIGHTEST_STEP or not folds:
        return [even] * count
    shown = {0, *row.jokers} - {count}
    for place in (count - 1, 1, count - 2):
        if (len(shown) + 1) * INDEX + (count - len(shown) - 1) * 0.045 <= room:
            shown.add(place)
    wide = min(INDEX, 0.85 * room / len(shown))
    rest = (room - wide * len(shown)) / max(count - len(shown), 1)
    return [wide if place in shown else rest for place in range(count)]


def _meld(layout: Layout, row: ZoneRow, cell: Box, aspect: float, folds: bool) -> None:
    w = cell.h * aspect
    steps = _steps(row, cell.w / w - 1 - MELD_GAP, folds)
    span = w * (1 + sum(steps))
    cards = [Box(cell.middle[0] - span / 2, cell.y, w, cell.h)]
    for step in steps:
        cards.append(cards[-1].moved(step * w, 0))
    layout.cards[row.zone] = cards[: row.size]
    layout.areas[row.zone] = cards[0].joined(cards[-1]).grown(0.045 * cell.h)


def _cells(seat: Seat, count: int) -> Sequence[Box]:
    """While a turn is being built it may have more groups than a seat can lay. They shrink."""
    if count <= len(seat.cells):
        return seat.cells
    left, right = min(cell.x for cell in seat.cells), max(cell.right for cell in seat.cells)
    first, wide = seat.cells[0], (right - left) / count
    high = min(first.h, 1.25 * first.h * wide / first.w)
    return _fan(left, first.middle[1] - high / 2, count, wide, high, wide)


def _new_meld(layout: Layout, seat: Seat, used: int, aspect: float) -> None:
    """In the next free cell, or else after the last."""
    last = max(seat.cells)
    w = last.h * aspect
    if used < len(seat.cells):
        cell = seat.cells[used]
        wide = min(cell.w - MELD_GAP * w, 2.3 * w)
        area = Box(cell.middle[0] - wide / 2, cell.y, wide, cell.h)
    else:
        area = Box(last.right + 0.04 * w, last.y, 0.62 * w, last.h)
    layout.areas[NEW_MELD], layout.cards[NEW_MELD] = area, []


def _stack(layout: Layout, row: ZoneRow, box: Box) -> None:
    """A pile grows a little thicker with its cards."""
    rise = box.h * 0.0016 * min(1, 24 / max(row.size, 1))
    layout.areas[row.zone] = box
    layout.cards[row.zone] = [box.moved(-rise * place, -rise * place) for place in range(row.size)]


def _own_hand(layout: Layout, row: ZoneRow, room: Box, m: Measures, grouped: bool) -> None:
    sizes = [size for size, _ in row.groups] or [0]
    steps, joins, ends = sum(sizes) - len(sizes), len(sizes) - 1, 0.7 if grouped else 0
    w = min(room.h * m.aspect, room.w / (1 + ends + steps * INDEX + joins * _TIGHTEST_JOIN))
    spare = room.w / w - 1 - ends
    # Groups lie apart if there is room, and otherwise just show more of their last card.
    join = min(1.1, max((spare - steps * 0.44) / max(joins, 1), _TIGHTEST_JOIN))
    spare -= joins * join
    # It lies in the middle of the table if the cards can still be told apart there.
    centred = spare - max(2 * room.middle[0] - m.width, 0) / w
    spread = max(centred, min(spare, (0.68 if grouped else 1.05) * steps))
    step = w * min(0.8 if grouped else 1.05, spread / max(steps, 1))
    h, span = w / m.aspect, w * (1 + joins * join) + steps * step
    x = max(min((m.width - span) / 2, room.right - span), room.x + ends * w / 2)
    layout.areas[row.zone], layout.cards[row.zone] = room, []
    for number, size in enumerate(filter(None, sizes)):
        layout.cards[row.zone] += _fan(x, room.bottom - h, size, w, h, step)
        last = min(join, 1) if number < joins else 1
        layout.groups.append(Box(x, room.bottom - h, last * w + (size - 1) * step, h))
        x += (size - 1) * step + join * w


def _spread_hand(row: ZoneRow, seat: Seat, aspect: float) -> Box | None:
    """A seat that has laid nothing holds its cards where its melds will lie, if that is roomier."""
    cells = reduce(Box.joined, seat.cells)
    least_width = 1 + MELD_GAP + (INDEX if row.open else _LEAST_BACK) * max(row.size - 1, 0)
    high = min(cells.h, 1.3 * seat.cells[0].h, cells.w / least_width / aspect)
    wide = cells.w - MELD_GAP * high * aspect
    room = Box(cells.middle[0] - wide / 2, cells.y, wide, high)
    return room if high > 1.15 * seat.hand.h else None


def _others_hand(layout: Layout, row: ZoneRow, seat: Seat, aspect: float, laid: bool) -> None:
    spread = None if laid else _spread_hand(row, seat, aspect)
    room, steps = spread or seat.hand, max(row.size - 1, 0)
    w = room.h * aspect
    step = min((0.5 if row.open else 0.42) * w, (room.w - w) / max(steps, 1))
    if not row.open and step * steps < 0.6 * w:  # so tight a fan is a smudge: square it up
        step = min(step, 0.08 * w / max(steps, 1))
    span = w + step * steps
    x = room.x + (room.w - span) / 2 * (bool(spread) or room.x < seat.plate.right)
    layout.areas[row.zone] = Box(x, room.y, span, room.h)
    layout.cards[row.zone] = _fan(x, room.y, row.size, w, room.h, step)


def _in_middle(row: ZoneRow) -> bool:
    """The face-up card keeps its place there even while it lies by a seat."""
    return row.zone == PILE or (row.zone.kind in STACKED and row.owner is None)


def in_exchange(zones: Sequence[ZoneRow]) -> bool:
    """The face-up card's place then lies by the seat that is given a card."""
    return any(row.zone == PILE and row.owner is not None for row in zones)


def needs_of(style: TableStyle, zones: Sequence[ZoneRow], viewer: int) -> Needs:
    hands = [row for row in zones if row.zone.kind is Kind.HAND]
    over = all(row.zone != NEW_MELD for row in zones)
    return Needs(
        style,
        players=len(hands),
        piles=sum(map(_in_middle, zones)),
        open_hands=over or any(row.open for row in hands if row.zone.seat != viewer),
        melds=style.most_cards // 3,
        panel=(_PANEL + _PANEL_ROW * len(hands)) * over,
    )


def _piles(layout: Layout, zones: Sequence[ZoneRow], seating: Seating, aspect: float) -> None:
    middle = sorted(filter(_in_middle, zones), key=lambda r: (r.zone == PILE, r.zone == STOCK))
    for row, box in zip(middle, seating.piles, strict=True):
        _stack(layout, row, box)
    for row in zones:
        if row.zone.kind in STACKED and row.owner is not None:
            cell = layout.seats[row.owner].cells[0]
            w = cell.h * aspect
            _stack(layout, row, Box(cell.middle[0] - w / 2, cell.y, w, cell.h))
            if row.target:  # a card for a player may be dropped anywhere on their seat
                layout.areas[row.zone] = layout.seats[row.owner].whole


def lay_out(m: Measures, style: TableStyle, zones: Sequence[ZoneRow], viewer: int) -> Layout:
    needs = needs_of(style, zones, viewer)
    seating, turn = seat_players(m, needs), 1 if style.clockwise else -1
    if seating.card < m.readable:
        # On so small a table it is better that melds shift now and then than that none can be read.
        laid = Counter(row.owner for row in zones if row.zone.kind is Kind.MELD)
        seating = seat_players(m, needs._replace(melds=min(max(2, *laid.values(), 0), needs.melds)))
    layout = Layout(
        seats={(viewer + turn * n) % needs.players: seat for n, seat in enumerate(seating.seats)},
        free_space=seating.meld_row.grown(0.3 * m.line),
        offers=seating.offers,
        panel=seating.panel,
        standing=seating.standing,
        counter=seating.counter,
    )
    _piles(layout, zones, seating, m.aspect)
    lying: dict[int, list[ZoneRow]] = {seat: [] for seat in layout.seats}
    for row in zones:
        if row.zone.kind is Kind.MELD or (row.owner is not None and row.zone.kind is not Kind.HAND):
            lying[viewer if row.owner is None else row.owner].append(row)
    giving = in_exchange(zones)
    for row in zones:
        if row.zone.kind is Kind.HAND and row.zone.seat == viewer:
            _own_hand(layout, row, layout.seats[viewer].hand, m, style.hand_groups)
        elif row.zone.kind is Kind.HAND and (holder := row.zone.seat) is not None:
            _others_hand(layout, row, layout.seats[holder], m.aspect, giving or bool(lying[holder]))
    for seat, rows in lying.items():
        for row, cell in zip(rows, _cells(layout.seats[seat], len(rows)), strict=False):
            if row.zone.kind is Kind.MELD:
                _meld(layout, row, cell, m.aspect, style.shared_melds)
    if not needs.panel:
        _new_meld(layout, layout.seats[viewer], len(lying[viewer]), m.aspect)
    return layout
