"""The room that one seat takes: its plate, its hidden hand, its counters and its rows of melds."""

from __future__ import annotations

from math import ceil
from typing import NamedTuple

from conquian_desktop.games.table.piles import TableStyle
from conquian_desktop.ui.table.box import Box

# In card widths.
INDEX = 0.27  # the part of a card that shows its index
MELD_GAP = 0.25
SLOT = 2.25  # the room for a usual meld, with the gap after it
SPARE = 0.9  # after the last slot of a row: for a new meld, or the last cards of an open hand

HEAP = 1.55  # the height of a heap of counters, in their widths
_ROW_GAP = 0.16  # in card heights


class Measures(NamedTuple):
    """The sizes that a layout starts from, in pixels."""

    width: float
    height: float
    aspect: float  # of a card: width over height
    line: float  # the height of a line of text
    card_size: float = 1
    compact: bool = False  # with small plates, for a small table
    under_panel: bool = False  # a lesson's words, say, lie along the top strip

    @property
    def gap(self) -> float:
        return max(3, min(self.width, self.height) * 0.012)

    @property
    def plate(self) -> Box:
        """A plate's size, portrait included. Above it is room for a speech bubble."""
        width, height = (9.4, 2.8) if self.compact else (12.8, 3.7)
        return Box(
            0, 0.45 * self.line, min(width * self.line, 0.23 * self.width), height * self.line
        )

    @property
    def counter(self) -> float:
        """The width of one counter."""
        return (1.1 if self.compact else 1.6) * self.line


class Needs(NamedTuple):
    """What a table must find room for. It stays the same through a game, so nothing shifts."""

    style: TableStyle
    players: int
    piles: int  # in the middle

    @property
    def melds(self) -> int:
        """The most that one seat can lay."""
        return max(self.style.most_cards // 3, 2)

    @property
    def roomiest(self) -> float:
        """A row with width to spare takes up to so many times what it needs."""
        return 1.45 if self.players == 2 else 1.25

    def row_width(self, rows: int) -> float:
        """The least, in card widths, when a seat's melds lie in so many rows."""
        slots = ceil(self.melds / rows)
        return slots * SLOT + SPARE * (rows == 1 and slots < 4)


class Seat(NamedTuple):
    whole: Box
    plate: Box
    hand: Box
    counters: Box
    rows: tuple[Box, ...]  # each as high as a meld's cards

    def moved_to(self, x: float, y: float) -> Seat:
        dx, dy = x - self.whole.x, y - self.whole.y
        whole, plate, hand, counters = (box.moved(dx, dy) for box in self[:4])
        return Seat(whole, plate, hand, counters, tuple(row.moved(dx, dy) for row in self.rows))


def _head(m: Measures, needs: Needs) -> Seat:
    """A seat without its rows: the counters, the plate and the hidden hand, side by side."""
    gap, heap = 0.3 * m.line, HEAP * m.counter + 0.45 * m.line
    wide = 2 * m.counter * needs.style.counters
    plate = m.plate.moved(wide + gap * needs.style.counters, 0)
    counters = Box(0, plate.middle[1] - heap / 2, wide, heap)
    hand = Box(plate.right + gap, plate.y, min(1.5 * m.aspect, 1.1) * plate.h, plate.h)
    return Seat(Box(0, 0, hand.right, plate.bottom + 0.2 * m.line), plate, hand, counters, ())


def seat_above_melds(m: Measures, needs: Needs, card: float, rows: int, room: float = 0) -> Seat:
    """`card` is the height of a meld's cards. The rows spread into `room`, if that is wider."""
    head, needed = _head(m, needs), needs.row_width(rows) * card * m.aspect
    width = max(head.whole.w, needed, min(room, needs.roomiest * needed))
    head = head.moved_to((width - head.whole.w) / 2, 0)
    first = Box(0, head.whole.bottom + 0.07 * card, width, card)
    lying = tuple(first.moved(0, n * card * (1 + _ROW_GAP)) for n in range(rows))
    return head._replace(whole=Box(0, 0, width, lying[-1].bottom + 0.1 * card), rows=lying)


def seat_beside_melds(m: Measures, needs: Needs, card: float, room: float) -> Seat:
    """One low row, for a table that is wider than it is high."""
    head, needed = _head(m, needs), needs.row_width(1) * card * m.aspect
    left, high = head.whole.w + 0.5 * m.line, max(head.whole.h, 1.18 * card)
    row = Box(left, (high - card) / 2, max(needed, min(room - left, needs.roomiest * needed)), card)
    head = head.moved_to(0, (high - head.whole.h) / 2)
    return head._replace(whole=Box(0, 0, row.right, high), rows=(row,))
