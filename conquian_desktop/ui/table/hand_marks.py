"""The labels over the groups of the viewer's hand."""

from PySide6.QtGui import QFont

from conquian_desktop.presentation.snapshot import ZoneRow
from conquian_desktop.ui.table import paint
from conquian_desktop.ui.table.layout import Layout
from conquian_desktop.ui.table.paint import Mark


def group_labels(zones: list[ZoneRow], grouped: bool, layout: Layout, font: QFont) -> list[Mark]:
    """Over each group of the viewer's hand, what it is worth."""
    hand = next(row for row in zones if row.groups)
    if not grouped or [worth for _, worth in hand.groups] == [None]:
        return []
    return [
        paint.label(
            font,
            "–" if worth is None else str(worth),
            box.middle[0],
            box.y - font.pixelSize() * 1.6,
            worth is not None,
        )
        for box, (_, worth) in zip(layout.groups, hand.groups, strict=True)
    ]
