"""The top of the table: the game and what is at stake, and the score of the two sides."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QPainter

from conquian_desktop.presentation.table.snapshot import Snapshot
from conquian_desktop.ui.table import paint
from conquian_desktop.ui.table.box import Box
from conquian_desktop.ui.table.layout import Layout
from conquian_desktop.ui.table.paint import Lettering, Mark
from conquian_desktop.ui.table.plates import as_read, side_sign
from conquian_desktop.words import isolate, tr


def _side(painter: QPainter, box: Box, side: int, name: str, total: str, pen: Lettering) -> None:
    paint.pill(painter, box, paint.SIDES[side], paint.SIDES[side].darker(170))
    inner = Box(box.x + 0.3 * box.h, box.y, box.w - 0.68 * box.h, box.h)
    sign = Box(inner.x + 0.2 * pen.line, box.middle[1]).grown(0.22 * pen.line)
    side_sign(painter, as_read(sign, box), side, paint.ON_GOLD)
    figure = pen.sized(1.1, bold=True)
    painter.setFont(figure.font)
    paint.write(painter, as_read(inner, box), total, paint.ON_GOLD, paint.TRAILING)
    words = inner._replace(x=sign.right + 0.2 * pen.line)
    words = words._replace(w=inner.right - words.x - figure.width(total) - 2)
    painter.setFont((pen if pen.width(name) <= words.w else pen.sized(0.78)).font)
    paint.write(painter, as_read(words, box), name, paint.ON_GOLD, paint.LEADING)


def _sides(totals: dict[int, int], room: Box, pen: Lettering) -> list[Mark]:
    found: list[Mark] = []
    high, gap = min(1.6 * pen.line, room.h), 0.25 * pen.line
    first = Box(room.x, room.middle[1] - high / 2, (room.w - gap) / 2, high)
    for side, name in enumerate((tr("Us"), tr("Them"))):
        box, total = as_read(first.moved(side * (first.w + gap), 0), room), isolate(totals[side])
        found.append((box, partial(_side, box=box, side=side, name=name, total=total, pen=pen)))
    return found


def name_marks(snapshot: Snapshot, layout: Layout, pen: Lettering) -> list[Mark]:
    """The game and the stake, and then the captions."""
    if not layout.named:
        return []
    controls, gap = layout.controls, 0.3 * pen.line
    has_sides = any(row.side is not None for row in snapshot.seats)
    room = controls.title if has_sides else controls.title.joined(controls.score)
    for seat in layout.seats.values():  # the seat opposite may sit in the middle of the strip
        head = seat.counters.joined(seat.hand).joined(seat.plate).grown(gap)
        if head.overlap(room) and head.y < room.middle[1]:
            near, far = room._replace(w=head.x - room.x), room.right - head.right
            room = Box(head.right, room.y, far, room.h) if controls.home.x > room.x else near
    texts = [str(snapshot.stake or snapshot.title), *str(snapshot.caption or "").splitlines()]
    pens = [pen.sized(1, bold=True), *(pen for _ in texts[1:])]
    widths = [each.width(text) + 0.9 * pen.line for each, text in zip(pens, texts, strict=True)]
    if sum(widths) + gap * len(widths) > room.w:
        pens = [each.sized(0.85, each.font.bold()) for each in pens]
        widths = [
            each.width(text) + 0.9 * each.line for each, text in zip(pens, texts, strict=True)
        ]
    widths[0] = min(widths[0], max(room.w - sum(widths[1:]) - gap * len(widths), room.w / 2))
    x, y, found = room.x, room.middle[1] - 0.6 * pen.line, []
    for each, text, width in zip(pens, texts, widths, strict=True):
        box = Box(x, y, min(width, room.right - x), pen.line)
        # It starts at Home's corner, which is the right one for the left-handed.
        box = box.mirrored(room) if controls.home.x > room.x else box
        if box.w > 2 * pen.line:
            found.append(paint.label(each, text, box.middle[0], y, within=box))
        x += width + gap
    return found


def heading_marks(
    snapshot: Snapshot, totals: Sequence[int], layout: Layout, pen: Lettering
) -> list[Mark]:
    sides = {row.side: totals[n] for n, row in enumerate(snapshot.seats) if row.side is not None}
    score = _sides(sides, layout.controls.score, pen) if len(sides) == 2 else []
    return name_marks(snapshot, layout, pen) + score
