"""A bracket over each meld in the viewer's hand, with a tab that counts it and lays it."""

from collections.abc import Collection, Sequence
from functools import partial

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen

from conquian_desktop.presentation.table.snapshot import ZoneRow
from conquian_desktop.ui.table import paint
from conquian_desktop.ui.table.box import Box
from conquian_desktop.ui.table.card_item import placing
from conquian_desktop.ui.table.layout import Layout
from conquian_desktop.ui.table.motion import Pose
from conquian_desktop.ui.table.paint import Inks, Lettering, Mark
from conquian_desktop.words import isolate, tr

_ABOVE = 1.05  # from the cards up to the bracket, in lines


def _bracket_points(layout: Layout, hand: ZoneRow, number: int, line: float) -> list[QPointF]:
    """From beside the group's first card, along the curve of the fan, to beside its last."""
    cards, turns = layout.cards[hand.zone], layout.turns[hand.zone]
    first = sum(map(len, layout.groups[:number]))
    last = first + len(layout.groups[number]) - 1
    shown = min(cards[last + 1].x - cards[last].x, cards[last].w) if cards[last + 1 :] else None

    def point(place: int, across: float, up: float) -> QPointF:
        card = cards[place]
        return placing(Pose(card, turns[place]), card.w, card.h).map(QPointF(across, -up * line))

    end = (shown or cards[last].w) - 4
    top = (point(place, 4, _ABOVE) for place in range(first, last + 1))
    return [point(first, 4, 0.3), *top, point(last, end, _ABOVE), point(last, end, 0.3)]


def meld_tabs(
    zones: Sequence[ZoneRow], layout: Layout, font: QFont, inks: Inks = paint.DARK
) -> dict[int, Mark]:
    """By the group's number. A tab says "Lay" only if a click would lay the meld.

    It is never yellow, which urges a move: keeping the meld may be better.
    """
    hand, tabs = next(row for row in zones if row.groups), {}
    for number, (_, worth) in enumerate(hand.groups[: len(layout.groups)]):
        if worth is not None:
            layable = number in hand.layable
            pen = Lettering(font, inks).sized(1, bold=layable)
            text = tr("Lay {points}", points=worth) if layable else isolate(worth)
            _, start, *_, end, _ = _bracket_points(layout, hand, number, pen.line)
            at = (start + end) / 2
            tabs[number] = paint.label(pen, text, at.x(), at.y() - 0.68 * pen.line)
    return tabs


def _bracket(painter: QPainter, points: list[QPointF], ink: QColor, width: float) -> None:
    painter.setPen(QPen(ink, width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
    painter.drawPolyline(points)


def group_marks(
    zones: Sequence[ZoneRow], layout: Layout, pen: Lettering, late: Collection[int]
) -> list[Mark]:
    """The brackets and tabs, but for the `late` groups, whose cards are still on their way."""
    hand, marks = next(row for row in zones if row.groups), list[Mark]()
    for number, tab in meld_tabs(zones, layout, *pen).items():
        if number not in late:
            bold = number in hand.layable
            ink, width = (pen.inks.text, pen.line / 7) if bold else (pen.inks.soft, pen.line / 12)
            points = _bracket_points(layout, hand, number, pen.line)
            xs, ys = [at.x() for at in points], [at.y() for at in points]
            reach = Box(min(xs), min(ys)).joined(Box(max(xs), max(ys))).grown(width)
            marks += [(reach, partial(_bracket, points=points, ink=ink, width=width)), tab]
    return marks
