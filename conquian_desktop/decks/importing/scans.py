"""Where the cards lie in a picture that holds several: a sheet, a scan or a photo."""

from __future__ import annotations

from itertools import pairwise
from math import dist
from statistics import fmean
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPolygonF, QTransform

Point = tuple[float, float]  # in parts of the picture's width and height
Outline = tuple[Point, ...]  # a card's four corners, clockwise from its top left

WHOLE: Outline = ((0, 0), (1, 0), (1, 1), (0, 1))


def box(left: float, top: float, right: float, bottom: float) -> Outline:
    return (left, top), (right, top), (right, bottom), (left, bottom)


def middle(outline: Outline) -> Point:
    return sum(x for x, _ in outline) / 4, sum(y for _, y in outline) / 4


def size_of(outline: Outline, width: float = 1, height: float = 1) -> tuple[float, float]:
    """A card's width and height, in a picture of that size."""
    a, b, c, d = ((x * width, y * height) for x, y in outline)
    return (dist(a, b) + dist(d, c)) / 2, (dist(a, d) + dist(b, c)) / 2


def polygon(outline: Outline, width: float = 1, height: float = 1) -> QPolygonF:
    return QPolygonF([QPointF(x * width, y * height) for x, y in outline])


def is_convex(outline: Outline) -> bool:
    """And clockwise, so that a card cut along it is neither folded nor mirrored."""
    corners = zip(outline, (*outline[1:], outline[0]), (*outline[2:], *outline[:2]), strict=True)
    return all(
        (b[0] - a[0]) * (c[1] - b[1]) - (b[1] - a[1]) * (c[0] - b[0]) > 1e-5 for a, b, c in corners
    )


def is_card_shaped(shape: float) -> bool:
    """By width over height. A phone's photos are just outside this, at 9:16 and 3:4."""
    return 0.57 < shape < 0.74


def rolled(outline: Outline, corners: int) -> Outline:
    """The same card, with its top left that many corners further clockwise."""
    return outline[corners:] + outline[:corners]


def turned(outline: Outline) -> Outline:
    """After the picture's quarter turn clockwise. What is then at the top left comes first."""
    return tuple((1 - y, x) for x, y in (outline[3], *outline[:3]))


def unturned(outline: Outline, turns: int) -> Outline:
    """The same corners, in the same order, before the picture was turned that often."""
    for _ in range(turns):
        outline = tuple((y, 1 - x) for x, y in outline)
    return outline


class Grid(NamedTuple):
    outline: Outline  # around all of it
    columns: int
    rows: int
    cards: int  # the last row may be partly filled
    gap_across: float = 0  # in parts of a card's width
    gap_down: float = 0
    empty: tuple[int, ...] = ()  # cells among the first `cards`, where another row ends early

    def cells(self) -> list[list[Outline]]:
        onto = QTransform()
        QTransform.squareToQuad(polygon(self.outline), onto)
        width = 1 / (self.columns + (self.columns - 1) * self.gap_across)
        height = 1 / (self.rows + (self.rows - 1) * self.gap_down)
        rows: list[list[Outline]] = []
        for at in range(min(self.cards, self.columns * self.rows)):
            row, column = divmod(at, self.columns)
            x, y = column * width * (1 + self.gap_across), row * height * (1 + self.gap_down)
            corners = (onto.map(QPointF(*corner)) for corner in box(x, y, x + width, y + height))
            rows += [[]] * (column == 0)
            if at not in self.empty:
                rows[-1].append(tuple((corner.x(), corner.y()) for corner in corners))
        return [row for row in rows if row]


class Scan(NamedTuple):
    """The outlines of the cards in one picture."""

    file: str
    shape: float  # the picture's width over its height, once turned
    outlines: tuple[Outline, ...] = ()  # in no order
    grid: Grid | None = None  # in place of the outlines
    turns: int = 0  # quarter turns clockwise that set the cards upright
    right_to_left: bool = False
    photo: bool = False  # so its light is uneven, and it may be taken at a slant

    def rows(self) -> list[list[Outline]]:
        """The cards in the order in which they are read."""
        rows = self.grid.cells() if self.grid else _in_rows(self.outlines)
        return [row[::-1] if self.right_to_left else row for row in rows]

    def cards(self) -> list[Outline]:
        return [card for row in self.rows() for card in row]

    def loosened(self) -> Scan:
        return self._replace(outlines=tuple(self.cards()), grid=None)

    def gridded(self) -> Scan:
        """A grid through the corner cards, or else one for a baraja over the whole picture."""
        rows = _in_rows(tuple(map(_as_it_lies, self.outlines)))
        if len(self.outlines) < 4:
            return self._replace(grid=Grid(WHOLE, 10, 4, 40))
        columns = max(map(len, rows))
        first, last, full = rows[0], rows[-1], [row for row in rows if len(row) == columns][-1]
        (x, y), (left, bottom), (full_left, full_bottom) = full[-1][2], last[0][3], full[0][3]
        far = x + left - full_left, y + bottom - full_bottom
        outline: Outline = first[0][0], first[-1][1], far, last[0][3]
        outline = outline if is_convex(outline) else WHOLE
        sizes = zip(size_of(outline), size_of(first[0]), (columns, len(rows)), strict=True)
        gaps = [min(1, max(0, (span / card - n) / max(1, n - 1))) for span, card, n in sizes]
        cards = columns * (len(rows) - 1) + len(last)
        return self._replace(grid=Grid(outline, columns, len(rows), cards, gaps[0], gaps[1]))

    def vacancy(self) -> Outline:
        """A box like the cards, in a gap of a row if there is one, or else in the middle."""
        width, height = (
            size_of(_as_it_lies(self.outlines[0])) if self.outlines else (0.2 / self.shape, 0.3)
        )
        pairs = [pair for row in _in_rows(self.outlines) for pair in pairwise(map(middle, row))]
        gaps = [middle((a, a, b, b)) for a, b in pairs if b[0] - a[0] > 1.8 * width]
        x, y = gaps[0] if gaps else (0.5, 0.5)
        return box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    def turn(self) -> Scan:
        grid = self.grid
        if grid:
            cells = grid.rows * grid.columns
            grid = Grid(
                turned(grid.outline), grid.rows, grid.columns, cells, grid.gap_down, grid.gap_across
            )
        outlines = tuple(map(turned, self.outlines))
        turns = (self.turns + 1) % 4
        return self._replace(shape=1 / self.shape, outlines=outlines, grid=grid, turns=turns)


class Cut(NamedTuple):
    """One card of a picture."""

    file: str
    outline: Outline
    aspect: float  # the same for a whole deck
    turns: int = 0
    photo: bool = False

    def as_stored(self) -> Outline:
        """The same corners in the picture before it was turned."""
        return unturned(self.outline, self.turns)


def _as_it_lies(card: Outline) -> Outline:
    """From the corner that is top left in the picture, whichever way up the card is."""
    ways = (rolled(card, corners) for corners in range(4))
    return max(ways, key=lambda way: (way[1][0] - way[0][0]) / (dist(way[0], way[1]) or 1))


def _in_rows(cards: tuple[Outline, ...]) -> list[list[Outline]]:
    if not cards:
        return []
    # Rows slope as the cards' top and bottom edges do, when the camera was held askew.
    lying = {card: _as_it_lies(card) for card in cards}
    slopes = sorted(
        (b[1] - a[1] + c[1] - d[1]) / (b[0] - a[0] + c[0] - d[0]) for a, b, c, d in lying.values()
    )
    slope = fmean(slopes[len(slopes) // 4 : len(slopes) - len(slopes) // 4])

    def level(card: Outline) -> float:
        x, y = middle(card)
        return y - slope * x

    rows: list[list[Outline]] = []
    for card in sorted(cards, key=middle):
        row = min(rows, key=lambda row: abs(level(row[-1]) - level(card)), default=None)
        if row and abs(level(row[-1]) - level(card)) < size_of(lying[card])[1] / 2:
            row.append(card)
        else:
            rows.append([card])
    return sorted(rows, key=lambda row: sum(map(level, row)) / len(row))
