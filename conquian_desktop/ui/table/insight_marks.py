"""The coach's notes on the felt, and the frame round an imagined deal."""

from collections.abc import Sequence
from functools import partial, reduce

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from conquian_desktop.presentation.table.coach_rows import CardsNote, Danger
from conquian_desktop.presentation.table.snapshot import Snapshot
from conquian_desktop.rules.cards import Cards
from conquian_desktop.ui.table import paint
from conquian_desktop.ui.table.box import Box
from conquian_desktop.ui.table.card_marks import paint_danger
from conquian_desktop.ui.table.layout import Layout
from conquian_desktop.ui.table.paint import Lettering, Mark
from conquian_desktop.ui.widgets.card_index import Indexes, index_picture
from conquian_desktop.words import Phrase, isolate, tr

_SHAPES = (8, 2), (5, 3), (4, 3), (12, 1), (6, 1), (3, 1)  # cards across and down, best first
_MIST, _MIST_EDGE = QColor(105, 75, 190, 120), QColor("#d9c8ff")
_CENTRED = Qt.AlignmentFlag.AlignCenter
_PAD = 0.3  # lines
_FADED = 0.5  # the opacity of a card that is waited for, but probably held


def _rows(cards: Cards, across: int, down: int) -> tuple[Cards, ...]:
    shown = cards[: across * down]
    return tuple(shown[start : start + across] for start in range(0, len(shown), across))


def _draw_note(
    painter: QPainter,
    box: Box,
    pen: Lettering,
    title: str,
    rows: tuple[Cards, ...],
    indexes: Indexes,
    faded: Cards,
    foot: str,
) -> None:
    pad, height = _PAD * pen.line, round(1.15 * pen.line)
    paint.frame(painter, box, pen.inks.mat_edge, pen.inks.plate, 1)
    painter.setFont(pen.font)
    painter.setPen(pen.inks.soft)
    painter.drawText(QRectF(box.x, box.y + pad / 2, box.w, pen.line), _CENTRED, title)
    painter.drawText(QRectF(box.x, box.bottom - pad - pen.line, box.w, pen.line), _CENTRED, foot)
    opacity = painter.opacity()
    for number, row in enumerate(rows):
        ratio = painter.device().devicePixelRatioF()
        pictures = [index_picture(indexes, card, height, ratio) for card in row]
        widths = [picture.deviceIndependentSize().width() for picture in pictures]
        x, y = box.middle[0] - sum(widths) / 2, box.y + pad + pen.line + number * (height + 2)
        for card, picture, width in zip(row, pictures, widths, strict=True):
            painter.setOpacity(opacity * (_FADED if card in faded else 1))
            painter.drawPixmap(QPointF(round(x), round(y)), picture)
            x += width
    painter.setOpacity(opacity)


def _spots(layout: Layout, seat: int, is_viewer: bool, w: float, h: float, gap: float) -> list[Box]:
    """Where a note of that size might lie, the best first. The viewer's is by the hand."""
    at = layout.seats[seat]
    mat = at.rows[0].joined(at.rows[-1])
    spots = [
        Box(mat.right - w - gap, mat.bottom - h, w, h),
        Box(mat.right + gap, mat.bottom - h, w, h),
        Box(mat.right - w, mat.bottom + 3 * gap, w, h),
        Box(mat.x - gap - w, mat.bottom - h, w, h),
    ]
    if not is_viewer:
        return [Box(at.hand.right + 2 * gap, at.hand.middle[1] - h / 2, w, h), *spots]
    strip = layout.controls.tools.joined(layout.controls.prompt)
    corners = (
        Box(strip.right - w, strip.y - gap - h, w, h),
        Box(strip.x, at.plate.y - gap - h, w, h),
    )
    return [corners[0], corners[0].mirrored(strip), *spots, corners[1]]


def _crowding(box: Box, taken: Sequence[Box], table: Box) -> float:
    return sum(map(box.overlap, taken)) + 9 * (box.overlap(table) < 0.999)


def _note_mark(
    note: CardsNote,
    spots: partial[list[Box]],
    taken: Sequence[Box],
    table: Box,
    pen: Lettering,
    indexes: Indexes,
) -> Mark | None:
    """In the fullest shape that hides nothing. With no such place, it stays off the felt."""
    height = round(1.15 * pen.line)
    widths = {card: index_picture(indexes, card, height, 1).width() for card in note.cards}
    for across, down in _SHAPES:
        rows, title = _rows(note.cards, across, down), str(note.title)
        if more := len(note.cards) - sum(map(len, rows)):
            title = tr("{thing} ({note})", thing=title, note=isolate(f"+{more}"))
        foot = tr("Faded: likely in another hand") if rows[-1][-1] in note.held else ""
        wide = (sum(map(widths.__getitem__, row)) for row in rows)
        w = max(pen.width(title), pen.width(foot), *wide)
        h = pen.line * (1 + bool(foot)) + len(rows) * (height + 2)
        for box in spots(w + 3 * _PAD * pen.line, h + 2 * _PAD * pen.line, _PAD * pen.line):
            if _crowding(box, taken, table) < 0.02:
                drawn = partial(_draw_note, box=box, pen=pen, indexes=indexes, faded=note.held)
                return box, partial(drawn, title=title, rows=rows, foot=foot)
    return None


def _draw_key(painter: QPainter, box: Box, pen: Lettering, words: str) -> None:
    paint.frame(painter, box, pen.inks.mat_edge, pen.inks.plate, 1)
    sign = Box(box.x, box.y, box.h, box.h).grown(-0.14 * box.h)
    paint_danger(painter, sign, Danger.SOME)
    painter.setFont(pen.font)
    painter.setPen(pen.inks.soft)
    painter.drawText(QRectF(sign.right, box.y, box.right - sign.right, box.h), _CENTRED, words)


def _key_mark(
    spots: partial[list[Box]], taken: Sequence[Box], table: Box, pen: Lettering
) -> Mark | None:
    """What the bars on the cards mean."""
    words, h = str(Phrase("Risk of discarding it")), 1.7 * pen.line
    places = spots(pen.width(words) + 1.4 * h, h, _PAD * pen.line)
    box = next((box for box in places if _crowding(box, taken, table) < 0.02), None)
    return box and (box, partial(_draw_key, box=box, pen=pen, words=words))


def insight_marks(
    snapshot: Snapshot, layout: Layout, pen: Lettering, indexes: Indexes, words: Sequence[Box]
) -> list[Mark]:
    """`words` are the boxes of what is written on the felt already."""
    notes = {row.zone.seat or 0: row.insight for row in snapshot.zones if row.insight}
    has_danger = any(row.danger for row in snapshot.cards)
    if not (notes or has_danger):
        return []
    pen, controls, marks = pen.sized(max(0.92, 11 / pen.font.pixelSize())), layout.controls, []
    cards = (reduce(Box.joined, boxes).grown(3) for boxes in layout.cards.values() if boxes)
    places = (area for zone, area in layout.areas.items() if not layout.cards[zone])
    taken = [*words, *cards, *places, layout.offers, controls.home, controls.drawer]
    for seat, note in notes.items():
        spots = partial(_spots, layout, seat, seat == snapshot.viewer)
        if mark := _note_mark(note, spots, taken, layout.table, pen, indexes):
            marks.append(mark)
            taken.append(mark[0])
    own_spots = partial(_spots, layout, snapshot.viewer, True)
    if has_danger and (key := _key_mark(own_spots, taken, layout.table, pen)):
        marks.append(key)
    return marks


def imagined_marks(layout: Layout, pen: Lettering) -> list[Mark]:
    """A mist with a dashed edge, so that an imagined deal is never taken for the real one."""
    felt = Box(0, 0, layout.table.right, layout.table.bottom)
    edge = paint.framed(felt.grown(-0.3 * pen.line), _MIST_EDGE, None, 3, dashed=True)
    return [paint.framed(felt.grown(0.1 * felt.h), None, _MIST), edge]
