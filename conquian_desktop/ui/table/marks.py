"""What is painted on the felt under the cards, and over them."""

from functools import partial

from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from conquian_desktop.games.table.piles import NEW_MELD, STACKED, Kind
from conquian_desktop.presentation.table.snapshot import SeatRow, Snapshot, ZoneRow
from conquian_desktop.ui.table import paint
from conquian_desktop.ui.table.box import Box
from conquian_desktop.ui.table.hand_marks import group_labels
from conquian_desktop.ui.table.layout import Layout, in_exchange
from conquian_desktop.ui.table.paint import Mark
from conquian_desktop.ui.table.pictures import Pictures
from conquian_desktop.ui.table.plates import plate_marks
from conquian_desktop.ui.table.seats import HEAP, Seat
from conquian_desktop.words import isolate

_TRAY, _GLOW = QColor(0, 0, 0, 48), QColor(255, 212, 94, 60)
_MAT, _MAT_EDGE = QColor(0, 0, 0, 24), QColor(255, 232, 170, 34)


def _framed(
    box: Box, edge: QColor | None, fill: QColor | None, width: float = 1.5, dashed: bool = False
) -> Mark:
    return box.grown(width), partial(
        paint.frame, box=box, edge=edge, fill=fill, width=width, dashed=dashed
    )


def _mat(seat: Seat) -> Mark:
    """The part of the cloth that is a seat's own, from its plate to its last meld."""
    whole, top = seat.whole, seat.plate.middle[1]
    if min(seat.cells).y < top:
        top = whole.y
    return _framed(Box(whole.x, top, whole.w, whole.bottom - top).grown(2), _MAT_EDGE, _MAT, 1)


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
        # Wider than a pile, or its cards would hide it.
        lit = area.grown(0.25 * line) if row.zone != NEW_MELD and row.owner is None else area
        return [_framed(lit, paint.GOLD, _GLOW, 2.5, dashed=True)]
    if row.won:
        return [_framed(area, paint.GOLD, _GLOW, 2), _framed(area.grown(2.5), _GLOW, None, 4)]
    if row.zone.kind is Kind.MELD:
        return [_framed(area, paint.WARNING if row.unfinished else None, _TRAY, 2, dashed=True)]
    if row.zone.kind is Kind.HAND:
        return []
    return [_framed(area.grown(-1), paint.FAINT, QColor(0, 0, 0, 22), dashed=row.zone == NEW_MELD)]


def caption_of(row: ZoneRow, area: Box, font: QFont, width: float) -> Mark | None:
    line = font.pixelSize() * 1.3
    if row.zone == NEW_MELD:
        roomy = area.w > QFontMetricsF(font).horizontalAdvance(str(row.title)) + line
        text = str(row.title) if roomy else "+"
        return paint.label(
            font, text, area.middle[0], area.middle[1] - 0.6 * line, bool(row.target)
        )
    if row.zone.kind is Kind.HAND and not row.groups:
        if not row.size or row.open:
            return None
        x = area.right - min(0.37 * area.h, area.w / 2)
        return paint.label(font, isolate(row.size), x, area.middle[1] - 0.58 * line)
    if words := row.target or row.caption:
        inside = row.zone.kind not in STACKED or row.owner is not None
        y = area.bottom - 0.35 * line if inside else area.bottom + 0.3 * line
        return paint.label(font, str(words), area.middle[0], y, bool(row.target), width)
    return None


def _standing(snapshot: Snapshot, layout: Layout, font: QFont, width: float) -> list[Mark]:
    """The round, or what the match takes, beside the piles. Under it is room for the pool."""
    room = layout.standing
    lines, pitch = str(snapshot.caption).split("\n"), font.pixelSize() * 1.7
    y = room.middle[1] - pitch * (len(lines) + 1) / 2
    if snapshot.style.counters:
        y = min(room.y, room.bottom - HEAP * layout.counter - 2.2 * pitch)
    found = []
    for number, text in enumerate(lines):
        wide = QFontMetricsF(font).horizontalAdvance(text) + 0.8 * pitch
        x = min(room.middle[0], room.right - wide / 2 + 0.3 * pitch)
        found.append(paint.label(font, text, x, y + number * pitch, number > 0, width))
    return found


def marks(
    seats: list[SeatRow],
    zones: list[ZoneRow],
    snapshot: Snapshot,
    layout: Layout,
    font: QFont,
    width: float,
    pictures: Pictures,
) -> tuple[list[Mark], list[Mark]]:
    """Those under the cards, and those over them."""
    line = font.pixelSize() * 1.3
    under: list[Mark] = []
    over: list[Mark] = []
    bubbles: list[Mark] = []
    style = snapshot.style
    under += (_mat(seat) for number, seat in layout.seats.items() if number != snapshot.viewer)
    under.append(_framed(layout.free_space.grown(-0.15 * line), _MAT_EDGE, _MAT, 1))
    for seat, seat_row in enumerate(seats):
        plate = layout.seats[seat].plate
        below, above = plate_marks(
            seat_row, seat, plate, font, pictures, style.wins_needed, not style.counters
        )
        under += below
        bubbles += above
    giving = in_exchange(zones)
    for row in zones:
        if row.zone == NEW_MELD and giving:  # nothing is melded while cards are exchanged
            continue
        area = layout.areas[row.zone]
        under += _under_zone(row, area, line)
        if row.zone.kind is Kind.MELD and row.zone.seat == snapshot.viewer:
            under.append((grip_of(area), partial(_grip, box=grip_of(area))))
        if caption := caption_of(row, area, font, width):
            if row.zone.kind not in (Kind.MELD, Kind.HAND) and row.owner is None:
                under.append(caption)
            elif not any(caption[0].overlap(box) for box, _ in over):
                over.append(caption)
    if snapshot.caption:
        under += _standing(snapshot, layout, font, width)
    return under + group_labels(zones, style.hand_groups, layout, font), over + bubbles
