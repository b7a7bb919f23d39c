"""What is painted on the felt under the cards, and over them."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from conquian_desktop.drafts.piles import NEW_MELD, Kind
from conquian_desktop.presentation.snapshot import SeatRow, Snapshot, ZoneRow
from conquian_desktop.ui.table import paint
from conquian_desktop.ui.table.box import Box
from conquian_desktop.ui.table.hand_marks import group_labels
from conquian_desktop.ui.table.layout import Layout
from conquian_desktop.ui.table.paint import Mark
from conquian_desktop.words import tr

_TRAY, _GLOW = QColor(0, 0, 0, 48), QColor(255, 212, 94, 60)
_START, _END = Qt.AlignmentFlag.AlignLeading, Qt.AlignmentFlag.AlignTrailing


def _framed(
    box: Box, edge: QColor | None, fill: QColor | None, width: float = 1.5, dashed: bool = False
) -> Mark:
    return box.grown(width), partial(
        paint.frame, box=box, edge=edge, fill=fill, width=width, dashed=dashed
    )


def _plate(painter: QPainter, box: Box, seat_row: SeatRow, font: QFont) -> None:
    paint.frame(painter, box, paint.GOLD if seat_row.acts else None, paint.PLATE, 2)
    inner = box.grown(-0.09 * box.h)
    inner = Box(inner.x + 0.08 * box.h, inner.y, inner.w - 0.16 * box.h, inner.h / 2)
    bold, small = QFont(font), QFont(font)
    bold.setBold(True)
    small.setPixelSize(round(font.pixelSize() * 0.88))
    name = tr("▸ {name}", name=seat_row.name) if seat_row.acts else str(seat_row.name)
    aside = " · ".join(
        str(part) for part in (seat_row.level, seat_row.deals and tr("Dealer")) if part
    )
    lines = ((name, aside, bold), (str(seat_row.progress), str(seat_row.score), font))
    for number, (main, minor, main_font) in enumerate(lines):
        line = inner.moved(0, number * inner.h)
        room = line.w - QFontMetricsF(main_font).horizontalAdvance(main) - 0.15 * box.h
        if number == 0 and seat_row.deals and QFontMetricsF(small).horizontalAdvance(minor) > room:
            minor = tr("Dealer")
        needed = QFontMetricsF(small).horizontalAdvance(minor)
        # A long name gives way to the level; the score gives way to the progress.
        shown = needed if number == 0 or needed <= room else 0
        right_to_left = painter.layoutDirection() == Qt.LayoutDirection.RightToLeft
        own = Box(line.x + shown * right_to_left, line.y, line.w - shown - 2, line.h)
        painter.setFont(main_font)
        paint.write(
            painter, own, main, paint.GOLD if seat_row.acts and not number else paint.TEXT, _START
        )
        if shown:
            painter.setFont(small)
            paint.write(painter, line, minor, paint.SOFT_TEXT, _END)


def grip_of(area: Box) -> Box:
    """The tab that a whole meld is dragged by."""
    return Box(area.x - 0.085 * area.h, area.y + 0.25 * area.h, 0.12 * area.h, 0.5 * area.h)


def _grip(painter: QPainter, box: Box) -> None:
    paint.frame(painter, box, None, paint.PLATE)
    for part in (0.3, 0.5, 0.7):
        dot = Box(box.x + box.w * 0.42, box.y + box.h * part, 0, 0).grown(box.w * 0.14)
        paint.frame(painter, dot, None, paint.SOFT_TEXT)


def _under_zone(row: ZoneRow, area: Box, line: float) -> list[Mark]:
    if row.target:
        lit = area if row.zone.kind in (Kind.MELD, Kind.NEW_MELD) else area.grown(0.25 * line)
        return [_framed(lit, paint.GOLD, _GLOW, 2.5, dashed=True)]
    if row.zone.kind is Kind.MELD:
        return [_framed(area, paint.WARNING if row.unfinished else None, _TRAY, 2, dashed=True)]
    if row.zone.kind is Kind.HAND:
        return []
    return [_framed(area.grown(-1), paint.FAINT, QColor(0, 0, 0, 22), dashed=row.zone == NEW_MELD)]


def _caption(row: ZoneRow, area: Box, font: QFont, width: float) -> Mark | None:
    line = font.pixelSize() * 1.3
    if row.zone == NEW_MELD:
        roomy = area.w > QFontMetricsF(font).horizontalAdvance(str(row.title)) + line
        text = str(row.title) if roomy else "+"
        return paint.label(
            font, text, area.middle[0], area.middle[1] - 0.6 * line, bool(row.target)
        )
    if row.zone.kind is Kind.HAND and not row.groups:
        hidden = row.size and not row.open
        return (
            paint.label(font, str(row.size), area.right - line, area.bottom - line)
            if hidden
            else None
        )
    if words := row.target or row.caption:
        inside = row.zone.kind in (Kind.MELD, Kind.HAND)
        y = area.bottom - 0.55 * line if inside else area.bottom + 0.3 * line
        return paint.label(font, str(words), area.middle[0], y, bool(row.target), width)
    return None


def marks(
    seats: list[SeatRow],
    zones: list[ZoneRow],
    snapshot: Snapshot,
    layout: Layout,
    font: QFont,
    width: float,
) -> tuple[list[Mark], list[Mark]]:
    """Those under the cards, and those over them."""
    line = font.pixelSize() * 1.3
    under: list[Mark] = []
    over: list[Mark] = []
    for seat, seat_row in enumerate(seats):
        box = layout.plates[seat]
        under.append((box.grown(2), partial(_plate, box=box, seat_row=seat_row, font=font)))
    for row in zones:
        area = layout.areas[row.zone]
        under += _under_zone(row, area, line)
        if row.zone.kind is Kind.MELD and row.zone.seat == snapshot.viewer:
            under.append((grip_of(area), partial(_grip, box=grip_of(area))))
        if caption := _caption(row, area, font, width):
            if row.zone.kind not in (Kind.MELD, Kind.HAND):
                under.append(caption)
            elif not any(caption[0].overlap(box) for box, _ in over):
                over.append(caption)
    if snapshot.caption:
        under.append(
            paint.label(font, str(snapshot.caption), layout.caption.middle[0], layout.caption.y)
        )
    return under + group_labels(zones, snapshot.style.hand_groups, layout, font), over
