"""The room that one seat takes: its plate, its hand, its counters and a cell for each meld."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from conquian_desktop.games.table.piles import TableStyle
from conquian_desktop.ui.table.box import Box

INDEX = 0.27  # the part of a card's width that shows its index
MELD_GAP = 0.22  # between two cells, in card widths
HEAP = 1.55  # the height of a heap of counters, in their widths
_ROW_GAP = 0.17  # in card heights


class Measures(NamedTuple):
    width: float
    height: float
    aspect: float  # of a card: width over height
    line: float  # the height of a line of text
    card_size: float = 1
    compact: bool = False  # with small plates, for a small table

    @property
    def gap(self) -> float:
        return max(3, min(self.width, self.height) * 0.012)

    @property
    def readable(self) -> float:
        """The least height at which a card's index is easily read."""
        return 3 * min(self.line, max(15.6, self.height / 36)) * min(self.card_size, 1)

    @property
    def plate(self) -> Box:
        """Its size, portrait included. Above it is room for a speech bubble."""
        width, height = (9.2, 2.4) if self.compact else (12.4, 3.3)
        return Box(
            0, 0.6 * self.line, min(width * self.line, 0.23 * self.width), height * self.line
        )

    @property
    def counter(self) -> float:
        """The width of one."""
        return (1.15 if self.compact else 1.7) * self.line


class Needs(NamedTuple):
    """What a table must find room for. It stays the same through a deal, so nothing shifts."""

    style: TableStyle
    players: int
    piles: int  # in the middle
    open_hands: bool
    melds: int  # for each seat
    panel: float = 0  # lines, once the deal is over

    def cell_width(self, card_width: float) -> float:
        """Five cards if a long run may be folded, and otherwise as many as one can have."""
        cards = 5 if self.style.shared_melds else 8
        return card_width * (1 + (cards - 1) * INDEX + 0.02 + MELD_GAP)


class Seat(NamedTuple):
    whole: Box
    plate: Box
    hand: Box
    counters: Box
    cells: tuple[Box, ...]  # in the order that they are filled

    def moved_to(self, x: float, y: float) -> Seat:
        dx, dy = x - self.whole.x, y - self.whole.y
        whole, plate, hand, counters = (box.moved(dx, dy) for box in self[:4])
        return Seat(whole, plate, hand, counters, tuple(c.moved(dx, dy) for c in self.cells))


def cells_in(first: Box, count: int, columns: int) -> list[Box]:
    pitch = first.h * (1 + _ROW_GAP)
    return [first.moved(n % columns * first.w, n // columns * pitch) for n in range(count)]


def middle_first(cells: Sequence[Box]) -> tuple[Box, ...]:
    """A row of cells, so that a few melds lie in front of their seat."""
    order = sorted(range(len(cells)), key=lambda n: abs(n - (len(cells) - 1) / 2))
    return tuple(cells[n] for n in order)


def one_row_width(m: Measures, needs: Needs) -> float:
    """The least that takes a plate with a face-down hand and the counters beside it."""
    chips = (2 * m.counter + 0.4 * m.line) * needs.style.counters
    return m.plate.w + 0.4 * m.line + 1.02 * m.plate.h * m.aspect + chips


def _head(
    m: Measures, needs: Needs, card: float, width: float, two_rows: bool = False
) -> tuple[Box, Box, Box]:
    """The plate, the hand and the counters: in one row if they fit `width`, and else in two."""
    plate, gap, heap = m.plate, 0.4 * m.line, HEAP * m.counter + 0.45 * m.line
    chips = (2 * m.counter + gap) * needs.style.counters
    if needs.open_hands:
        high, spread = 0.86 * card, 1 + 0.29 * (needs.style.most_cards - 1)
        least = plate.w + gap + 0.9 * high * m.aspect * spread + chips
    else:
        high, spread = max(0.9 * plate.h, 0.62 * card), 4.8
        least = one_row_width(m, needs)
    beside = least <= width and not two_rows
    room = width - chips - (plate.w + gap) * beside
    wide = min(high * m.aspect * spread, room)
    high = min(high, wide / (spread if needs.open_hands else 1.45) / m.aspect)
    if beside:
        tall = max(plate.h, high)
        x = (width - plate.w - gap - wide + chips) / 2
        plate = plate.moved(x, (tall - plate.h) / 2)
        hand, x = Box(plate.right + gap, plate.middle[1] - high / 2, wide, high), x - chips
    else:
        high = high if needs.open_hands else min(high, 0.8 * plate.h)
        tall = max(high, heap * needs.style.counters)
        plate = plate.moved((width - plate.w) / 2, 0)
        hand = Box((width - wide + chips) / 2, plate.bottom + gap + (tall - high) / 2, wide, high)
        x = hand.x - chips
    tall = heap if needs.style.counters else 0
    return plate, hand, Box(x, hand.middle[1] - tall / 2, max(chips - gap, 0), tall)


def seat_above_melds(m: Measures, needs: Needs, card: float, columns: int, least: float) -> Seat:
    """`card` is the height of a meld's cards. The seat is at least `least` wide."""
    cell = needs.cell_width(card * m.aspect)
    width = max(columns * cell, m.plate.w, least)
    if columns < needs.melds:  # under a wide plate there is room to fold fewer runs
        cell = min(width / columns, 1.4 * cell)
    plate, hand, counters = _head(m, needs, card, width)
    top = max(plate.bottom, hand.bottom, counters.bottom) + 0.2 * m.line + 0.07 * card
    cells = cells_in(Box((width - columns * cell) / 2, top, cell, card), needs.melds, columns)
    whole = Box(0, 0, width, cells[-1].bottom + 0.06 * card)
    ordered = middle_first(cells) if columns == needs.melds else tuple(cells)
    return Seat(whole, plate, hand, counters, ordered)


def seat_beside_melds(m: Measures, needs: Needs, card: float, width: float) -> Seat | None:
    """One low row, for a table that is short of height."""
    cell = needs.cell_width(card * m.aspect)
    room = width - needs.melds * cell
    two_rows = not needs.open_hands and card > 1.9 * m.plate.h
    if room < (m.plate.w if two_rows else one_row_width(m, needs)) + 0.3 * m.line:
        return None
    wide = min(room - 0.3 * m.line, (1.1 if two_rows else 2.3) * m.plate.w)
    plate, hand, counters = _head(m, needs, card, wide, two_rows)
    if two_rows:
        cell = min((width - wide - 0.3 * m.line) / needs.melds, 1.3 * cell)
    left = max(plate.right, hand.right) + 0.3 * m.line
    high = max(plate.bottom, hand.bottom, 1.12 * card)
    y = (high - card) / 2 if two_rows else high - 1.06 * card
    high = max(high, counters.bottom)
    first = Box(min(left, room), y, cell, card)
    cells = cells_in(first, needs.melds, needs.melds)
    return Seat(Box(0, 0, cells[-1].right, high), plate, hand, counters, tuple(cells))
