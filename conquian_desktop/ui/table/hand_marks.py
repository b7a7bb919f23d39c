"""A bracket over each meld in the viewer's hand, with a tab that counts it and lays it."""

from functools import partial

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QFont, QPainter, QPen

from conquian_desktop.presentation.table.snapshot import ZoneRow
from conquian_desktop.ui.table import paint
from conquian_desktop.ui.table.box import Box
from conquian_desktop.ui.table.layout import Layout
from conquian_desktop.ui.table.paint import Mark
from conquian_desktop.words import isolate, tr


def meld_tabs(zones: list[ZoneRow], layout: Layout, font: QFont) -> dict[int, Mark]:
    """By the group's number."""
    hand, tabs = next(row for row in zones if row.groups), {}
    for number, (box, (_, worth)) in enumerate(zip(layout.groups, hand.groups, strict=False)):
        if worth is not None:
            text = tr("Lay {points}", points=worth) if hand.may_lay else isolate(worth)
            y = box.y - font.pixelSize() * 1.75
            tabs[number] = paint.label(font, text, box.middle[0], y, hand.may_lay)
    return tabs


def _bracket(painter: QPainter, box: Box) -> None:
    painter.setPen(QPen(paint.GOLD, 2, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
    corners = (box.x, box.bottom), (box.x, box.y), (box.right, box.y), (box.right, box.bottom)
    painter.drawPolyline([QPointF(*corner) for corner in corners])


def group_labels(zones: list[ZoneRow], grouped: bool, layout: Layout, font: QFont) -> list[Mark]:
    marks: list[Mark] = []
    for number, tab in meld_tabs(zones, layout, font).items() if grouped else ():
        group, y = layout.groups[number], tab[0].middle[1]
        box = Box(group.x + 3, y, group.w - 6, group.y - y - 4)
        marks += [(box.grown(2), partial(_bracket, box=box)), tab]
    return marks
