"""Where everything lies: a pure function of the table's size and its zones."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from conquian_desktop.drafts.piles import NEW_MELD, PILE, STOCK, Kind, TableStyle, Zone, hand_of
from conquian_desktop.presentation.snapshot import ZoneRow
from conquian_desktop.ui.table.box import Box

INDEX = 0.27  # the part of a card's width that shows its index
_MELD_STEPS = (0.46, 0.38, 0.31)
_MELD_GAP = 0.34
_PANEL = 6.4  # lines, for the end of a deal


class Measures(NamedTuple):
    width: float
    height: float
    aspect: float  # of a card: width over height
    line: float  # the height of a line of text
    card_size: float = 1


@dataclass
class Layout:
    areas: dict[Zone, Box] = field(default_factory=dict)
    cards: dict[Zone, list[Box]] = field(default_factory=dict)
    plates: dict[int, Box] = field(default_factory=dict)  # by seat
    groups: list[Box] = field(default_factory=list)  # of the viewer's hand
    free_space: Box = field(default_factory=Box)  # a drop anywhere here starts a meld
    offers: Box = field(default_factory=Box)
    panel: Box = field(default_factory=Box)  # for the end of a deal
    caption: Box = field(default_factory=Box)


def _fan(x: float, y: float, count: int, w: float, h: float, step: float) -> list[Box]:
    return [Box(x + place * step, y, w, h) for place in range(count)]


def _flow(sizes: Sequence[int], width: float, w: float, step: float) -> list[list[int]]:
    """The melds' indices, in rows that fit."""
    rows: list[list[int]] = [[]]
    used = 0.0
    for index, size in enumerate(sizes):
        span = w * (1 + (size - 1) * step + _MELD_GAP)
        if used + span > width and rows[-1]:
            rows.append([])
            used = 0
        rows[-1].append(index)
        used += span
    return rows


def _fit(
    sizes: Sequence[int], room: Box, tallest: float, aspect: float, below: float
) -> tuple[float, float, list[list[int]]]:
    """The largest cards, and then the widest fan, at which the melds fit."""
    h = tallest
    while True:
        for step in _MELD_STEPS:
            rows = _flow(sizes, room.w, h * aspect, step)
            widest = h * aspect * (1 + (max(sizes) - 1) * step + _MELD_GAP)
            high = len(rows) * h + (len(rows) - 1) * (0.12 * h + below)
            if (high <= room.h + 0.5 and widest <= room.w) or h < 8:
                return h, step, rows
        h *= 0.92


def _melds(
    layout: Layout,
    melds: Sequence[tuple[Zone, int]],
    room: Box,
    tallest: float,
    m: Measures,
    below: float = 0,
) -> None:
    if not melds:
        return
    sizes = [size for _, size in melds]
    h, step, rows = _fit(sizes, room, min(tallest, room.h), m.aspect, below)
    w, pitch = h * m.aspect, 1.12 * h + below
    top = room.y + (room.h - h - (len(rows) - 1) * pitch) / 2
    for number, row in enumerate(rows):
        spans = [w * (1 + (sizes[index] - 1) * step) for index in row]
        x = room.x + (room.w - sum(spans) - w * _MELD_GAP * (len(row) - 1)) / 2
        for index, span in zip(row, spans, strict=True):
            zone, y = melds[index][0], top + number * pitch
            layout.cards[zone] = _fan(x, y, sizes[index], w, h, w * step)
            layout.areas[zone] = Box(x, y, span, h).grown(0.045 * h)
            x += span + w * _MELD_GAP


def _with_free_place(
    melds: list[tuple[Zone, int]], rows: dict[Zone, ZoneRow]
) -> list[tuple[Zone, int]]:
    return [*melds, (NEW_MELD, 2 if melds else 5)] if NEW_MELD in rows else melds


def _own_piles(rows: dict[Zone, ZoneRow]) -> list[Zone]:
    return [zone for zone in rows if zone.kind is Kind.OWN]


def _stack(layout: Layout, row: ZoneRow, box: Box) -> None:
    """A pile grows a little thicker with its cards."""
    rise = box.h * 0.0016 * min(1, 24 / max(row.size, 1))
    layout.areas[row.zone] = box
    layout.cards[row.zone] = [box.moved(-rise * place, -rise * place) for place in range(row.size)]


def _own_hand(layout: Layout, row: ZoneRow, room: Box, m: Measures, grouped: bool) -> None:
    sizes = [size for size, _ in row.groups] or [0]
    steps, ends = sum(sizes) - len(sizes), 0.9 if grouped else 0
    # The last card of each group shows whole, so many groups need smaller cards.
    w = min(room.h * m.aspect, room.w / (len(sizes) * 1.1 + steps * INDEX + ends))
    step = min(0.8 * w, (room.w - w * (len(sizes) * 1.1 + ends)) / max(steps, 1))
    h = w / m.aspect
    x = room.x + (room.w - w * (len(sizes) * 1.1 - 0.1) - steps * step) / 2
    layout.areas[row.zone], layout.cards[row.zone] = room, []
    for size in filter(None, sizes):
        layout.cards[row.zone] += _fan(x, room.bottom - h, size, w, h, step)
        layout.groups.append(Box(x, room.bottom - h, w + (size - 1) * step, h))
        x = layout.groups[-1].right + 0.1 * w


def _opponent(layout: Layout, row: ZoneRow, column: Box, m: Measures, stacked: bool) -> None:
    assert row.zone.seat is not None
    plate_w, plate_h = min(10.5 * m.line, column.w if stacked else column.w * 0.66), 2.4 * m.line
    h = column.h - plate_h - 3 if stacked else column.h
    room = column.w if stacked else column.w - plate_w - 0.4 * m.line
    w = min(h * m.aspect, room / (1 + (INDEX if row.open else 0.06) * max(row.size - 1, 0)))
    step = min((0.55 if row.open else 0.3) * w, (room - w) / max(row.size - 1, 1))
    span = w + step * max(row.size - 1, 0)
    if stacked:
        plate = Box(column.x + (column.w - plate_w) / 2, column.y, plate_w, plate_h)
        x, y = column.x + (column.w - span) / 2, plate.bottom + 3
    else:
        # The plate stays put as the hand shrinks.
        left = column.x + max(room - max(span, 5 * w), 0) / 2
        plate = Box(left, column.y + (column.h - plate_h) / 2, plate_w, plate_h)
        x, y = plate.right + 0.4 * m.line, column.y + (h - w / m.aspect) / 2
    layout.plates[row.zone.seat] = plate
    layout.areas[row.zone] = Box(x, y, span, w / m.aspect)
    layout.cards[row.zone] = _fan(x, y, row.size, w, w / m.aspect, step)


def lay_out(m: Measures, style: TableStyle, zones: Sequence[ZoneRow], viewer: int) -> Layout:
    layout, rows = Layout(), {row.zone: row for row in zones}
    hands = [row for row in zones if row.zone.kind is Kind.HAND]
    others = hands[viewer + 1 :] + hands[:viewer]
    others = others if style.clockwise else others[::-1]
    gap = max(6, m.height * 0.016)
    inner = Box(0, 0, m.width, m.height).grown(-gap)
    shown = any(row.open for row in others)
    stacked = shown and len(others) > 1
    top = max(2.4 * m.line, inner.h * (0.14 if shown else 0.095))
    top += 2.4 * m.line - inner.h * 0.03 if stacked else 0
    width = (inner.w - gap * (len(others) - 1)) / len(others)
    columns = [Box(inner.x + n * (width + gap), inner.y, width, top) for n in range(len(others))]
    for row, column in zip(others, columns, strict=True):
        _opponent(layout, row, column, m, stacked)
    # Cards that are wider than tall would crowd the table at full height.
    scale = min(1, 0.8 / m.aspect) * m.card_size
    hand_h = min((inner.h - top) * 0.275, inner.w * 0.19) * scale
    hand = Box(inner.x, inner.bottom - hand_h, inner.w, hand_h)
    _own_hand(layout, rows[hand_of(viewer)], hand, m, style.hand_groups)
    rest = Box(inner.x, inner.y + top + gap, inner.w, hand.y - inner.y - top - gap)
    melds: dict[int | None, list[tuple[Zone, int]]] = {}
    for row in zones:
        if row.zone.kind is Kind.MELD:
            melds.setdefault(row.zone.seat, []).append((row.zone, row.size))
    if style.shared_melds:
        layout.plates[viewer] = _shared_table(
            layout, rows, melds.get(None, []), rest, m, min(scale, 1)
        )
    else:
        layout.plates[viewer] = _own_tables(
            layout, rows, melds.get(viewer, []), rest, m, min(scale, 1)
        )
        for row, column in zip(others, columns, strict=True):
            room = Box(column.x, rest.y, column.w, layout.offers.y - rest.y - 2 * gap)
            _melds(layout, melds.get(row.zone.seat, []), room, room.h * min(scale, 1), m)
    return layout


def _own_tables(
    layout: Layout,
    rows: dict[Zone, ZoneRow],
    mine: list[tuple[Zone, int]],
    room: Box,
    m: Measures,
    scale: float,
) -> Box:
    """From the top: the others' melds, the stock and the face-up card, and the viewer's.

    Gives the place of the viewer's plate, as `_shared_table` does.
    """
    unit = room.h - 2.9 * m.line
    middle = Box(room.x, room.y + 0.325 * unit + 0.3 * m.line, room.w, 0.355 * unit)
    h = min(middle.h * scale, room.w / 8 / m.aspect)
    w = h * m.aspect
    pitch = max(1.35 * w, 5 * m.line)
    pile = Box(room.x + (room.w - w) / 2, middle.bottom - h, w, h)
    for place, zone in enumerate((PILE, STOCK, *_own_piles(rows))):
        _stack(layout, rows[zone], pile.moved(-place * pitch, 0))
    layout.offers = Box(
        pile.right + 0.3 * w, middle.y, room.right - pile.right - 0.3 * w, middle.h + m.line
    )
    layout.panel = Box(room.x, middle.y - 0.3 * m.line, room.w, middle.h + 1.9 * m.line)
    layout.caption = Box(room.x, middle.y, 4.5 * m.line, 1.3 * m.line)
    y, high = middle.bottom + 2 * m.line, 0.31 * unit
    plate = Box(room.x, y + high / 2 - 1.2 * m.line, 8.5 * m.line, 2.4 * m.line)
    side = plate.w + m.line
    own = Box(
        room.x + side, y, room.w - side * (2 if room.w > 55 * m.line or not mine else 1), high
    )
    layout.free_space = Box(room.x, y - 0.3 * m.line, room.w, high + 0.6 * m.line)
    _melds(layout, _with_free_place(mine, rows), own, high * scale, m)
    return plate


def _shared_table(
    layout: Layout,
    rows: dict[Zone, ZoneRow],
    melds: list[tuple[Zone, int]],
    room: Box,
    m: Measures,
    scale: float,
) -> Box:
    """The stock and the discards at the left, everybody's melds beside them, and a strip below."""
    share = 0.26 if len(melds) <= 3 else 0.17
    strip_h = max(2.6 * m.line, room.h * share) if NEW_MELD in rows else (_PANEL - 1.9) * m.line
    strip = Box(room.x, room.bottom - strip_h - 1.6 * m.line, room.w, strip_h)
    h = min(room.h * 0.34 * scale, room.w / 10 / m.aspect)
    w = h * m.aspect
    pitch = max(1.2 * w, 5.2 * m.line)
    stock = Box(room.x + (pitch - w) / 2, room.y + (strip.y - room.y - h) / 2, w, h)
    stacks = (*_own_piles(rows), STOCK, PILE)
    for place, zone in enumerate(stacks):
        _stack(layout, rows[zone], stock.moved(place * pitch, 0))
    left = room.x + len(stacks) * pitch + 0.5 * m.line
    layout.caption = Box(room.x, room.y + 0.2 * m.line, 2 * pitch, 1.3 * m.line)
    plate = Box(room.x, strip.bottom - 2.4 * m.line, min(2 * pitch, 10.5 * m.line), 2.4 * m.line)
    layout.offers = Box(left, strip.y, room.right - left, strip.h)
    layout.panel = Box(
        left, room.bottom - (_PANEL + 0.2) * m.line, room.right - left, _PANEL * m.line
    )
    table = Box(left, room.y + 0.3 * m.line, room.right - left, strip.y - room.y - 0.9 * m.line)
    layout.free_space = table.joined(layout.offers)
    _melds(layout, _with_free_place(melds, rows), table, h * 0.92, m, 0.35 * m.line)
    return plate
