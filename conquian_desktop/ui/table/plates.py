"""A seat's plate: its portrait, its name and side, how near it is to winning, and its tags."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QGuiApplication, QPainter, QPen

from conquian_desktop.games.table.piles import TableStyle
from conquian_desktop.presentation.table.snapshot import SeatRow
from conquian_desktop.ui.table import paint
from conquian_desktop.ui.table.box import Box
from conquian_desktop.ui.table.paint import Lettering, Mark
from conquian_desktop.ui.table.pictures import Pictures
from conquian_desktop.words import isolate, tr

_PAPER, _INK = QColor("#fff8e6"), QColor("#2b1b17")
_HALO, _ALERT_HALO = QColor(255, 212, 94, 60), QColor(240, 50, 45, 70)
_TRACK, _GREY = QColor(128, 128, 128, 60), QColor(70, 72, 72, 190)
_NEAR_THE_LIMIT = 0.75
_WIDE = 7.4  # lines of room for words, from which a plate has a level and its score's unit
_FILLED, _FULL, _DANGER = QColor(214, 160, 30, 105), QColor(50, 170, 90, 135), QColor("#f0483e")


class _Words(NamedTuple):
    """A plate's texts, already worded, so that a change of language is a change of mark."""

    name: str
    score: str
    short_score: str
    progress: str
    level: str
    counting: bool
    endangered: bool  # near the knock-out limit


def as_read(part: Box, whole: Box) -> Box:
    """A plate is laid out from the left, and mirrored for a language that isn't."""
    return part.mirrored(whole) if QGuiApplication.isRightToLeft() else part


def portrait_of(plate: Box) -> Box:
    return as_read(plate._replace(w=plate.h), plate)


def body_of(plate: Box, line: float) -> Box:
    """The part of a plate that holds its words, beside the portrait."""
    high = min(2.95 * line, 0.92 * plate.h)
    body = Box(plate.x + plate.h, plate.middle[1] - high / 2, plate.w - plate.h, high)
    return as_read(body, plate)


def side_sign(painter: QPainter, box: Box, side: int, colour: QColor) -> None:
    """A disc for the viewer's side and a diamond for the other, so that colour isn't all."""
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    if side:
        (x, y), far = box.middle, 0.65 * box.w
        corners = ((0, -far), (far, 0), (0, far), (-far, 0))
        painter.drawPolygon([QPointF(x + across, y + down) for across, down in corners])
    else:
        painter.drawEllipse(paint.rect(box))


def _write(painter: QPainter, line: Box, text: str, pen: Lettering, ink: QColor, end: bool) -> Box:
    """Write at one end of the line, and give what is left of it."""
    painter.setFont(pen.font)
    paint.write(painter, line, text, ink, paint.TRAILING if end else paint.LEADING)
    return as_read(line._replace(w=line.w - pen.width(text) - 0.25 * line.h), line)


def _write_alarm(painter: QPainter, line: Box, text: str, pen: Lettering) -> Box:
    """As `_write` at the line's end, but on red."""
    wide, pad = pen.width(text), 0.2 * pen.line
    box = Box(line.right - wide - pad, line.y + 0.08 * line.h, wide + 2 * pad, 0.86 * line.h)
    paint.frame(painter, as_read(box, line), None, paint.ALERT)
    return _write(painter, line, text, pen, paint.TEXT, end=True)


def _wins(painter: QPainter, line: Box, won: int, needed: int, ink: QColor) -> Box:
    """A ring for each deal that the match takes, filled once it is won. Gives the line's rest."""
    pitch = min(0.75 * line.h, 0.55 * line.w / needed)
    painter.setPen(QPen(ink, max(1, 0.1 * pitch)))
    for number in range(needed):
        place = Box(line.right - (needed - number) * pitch, line.y, pitch, line.h)
        painter.setBrush(ink if number < won else Qt.BrushStyle.NoBrush)
        painter.drawEllipse(QPointF(*as_read(place, line).middle), 0.34 * pitch, 0.34 * pitch)
    return as_read(line._replace(w=line.w - (needed + 0.3) * pitch), line)


def _meter(painter: QPainter, line: Box, count: int, goal: int) -> None:
    track = Box(line.x - 0.2 * line.h, line.y + 0.04 * line.h, line.w + 0.4 * line.h, 0.92 * line.h)
    paint.frame(painter, track, None, _TRACK)
    if count > 0:
        filled = as_read(track._replace(w=track.w * min(count / max(goal, 1), 1)), track)
        paint.frame(painter, filled, None, _FULL if count >= goal else _FILLED)


def _plate(
    painter: QPainter, box: Box, row: SeatRow, words: _Words, wins_needed: int, pen: Lettering
) -> None:
    inks, line, body = pen.inks, pen.line, body_of(box, pen.line)
    whole = body.joined(Box(portrait_of(box).middle[0], body.y))
    for spread in (0.4, 0.26, 0.13) if row.alert else ():
        paint.frame(painter, whole.grown(spread * line), None, _ALERT_HALO)
    painter.setOpacity(0.62 if row.out else 1)
    edge = _DANGER if row.alert else inks.accent if row.acts else None
    edge = edge or (None if row.side is None else paint.SIDES[row.side])
    paint.frame(painter, whole, edge or inks.edge, inks.plate, 2 if edge else 1)
    # What a seat opened with matters more than its level, and its score more than a long name.
    pitch = min(1.2 * line, body.h / 2.2)
    first = Box(body.x + 0.42 * line, body.middle[1] - pitch, body.w - 0.86 * line, pitch)
    second = first.moved(0, pitch)
    bold, small = pen.sized(1.06, bold=True), pen.sized(0.9, bold=words.counting)
    # By the width, and not by what each seat's words leave, so that one table's plates are alike.
    is_wide = first.w >= _WIDE * line
    level, score = (words.level, words.score) if is_wide else ("", words.short_score)
    if row.meter:
        _meter(painter, second, *row.meter)
    elif level:
        for size in (1, 0.85):
            minor = pen.sized(0.9 * size)
            if pen.sized(size).width(words.progress) + minor.width(level) + 0.3 * line <= second.w:
                second = _write(painter, second, level, minor, inks.soft, end=True)
                break
    fitting = pen if pen.width(words.progress) <= second.w else pen.sized(0.85)
    _write(painter, second, words.progress, fitting, inks.text, end=False)
    if row.wins is not None:
        first = _wins(painter, first, row.wins, wins_needed, inks.accent)
    if words.endangered:
        first = _write_alarm(painter, first, score, pen.sized(0.9, bold=True))
    elif words.score:
        ink = inks.accent if words.counting else inks.soft
        first = _write(painter, first, score, small, ink, end=True)
    if row.meter and bold.width(words.name) + small.width(level) + 0.3 * line <= first.w:
        _write(painter, first, level, small, inks.soft, end=True)
    _write(painter, first, words.name, bold, inks.accent if row.acts else inks.text, end=False)
    painter.setOpacity(1)


def _limit_ring(painter: QPainter, box: Box, part: float) -> None:
    """It closes round the portrait as the seat's total nears the knock-out limit."""
    ring, width = paint.rect(box.grown(-0.04 * box.h)), 0.11 * box.h
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(_INK, width))
    painter.drawEllipse(ring)
    colour = _DANGER if part >= _NEAR_THE_LIMIT else _PAPER
    painter.setPen(QPen(colour, 0.66 * width, c=Qt.PenCapStyle.FlatCap))
    painter.drawArc(ring, 90 * 16, -round(360 * 16 * min(max(part, 0), 1)))


def _portrait(
    painter: QPainter,
    box: Box,
    row: SeatRow,
    total: int,
    files: tuple[Path, Path],
    pictures: Pictures,
) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    rings = [(_HALO, 0.12), (_HALO, 0.08), (paint.GOLD, 0.035)] * row.acts
    for colour, spread in (*rings, (_INK, -0.015)):
        painter.setBrush(colour)
        painter.drawEllipse(paint.rect(box.grown(spread * box.h)))
    pictures.paint(painter, files[0], box, like=files[1])
    if row.out:
        painter.setBrush(_GREY)
        painter.drawEllipse(paint.rect(box))
        cross = paint.rect(box.grown(-0.3 * box.h))
        painter.setPen(QPen(_PAPER, 0.08 * box.h, c=Qt.PenCapStyle.RoundCap))
        painter.drawLine(cross.topLeft(), cross.bottomRight())
        painter.drawLine(cross.topRight(), cross.bottomLeft())
    elif row.limit:
        _limit_ring(painter, box, total / row.limit)
    elif row.side is not None:
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(paint.SIDES[row.side], 0.075 * box.h))
        painter.drawEllipse(paint.rect(box.grown(-0.035 * box.h)))
        badge = as_read(
            Box(box.x + 0.15 * box.h, box.bottom - 0.15 * box.h).grown(0.16 * box.h), box
        )
        paint.pill(painter, badge, paint.SIDES[row.side], _INK)
        side_sign(painter, badge.grown(-0.27 * badge.h), row.side, _INK)


def _tag(painter: QPainter, box: Box, text: str, fill: QColor, pen: Lettering) -> None:
    is_dark = fill.lightness() < 140
    paint.pill(painter, box, fill, _PAPER if is_dark else fill.darker(170))
    painter.setFont(pen.font)
    paint.write(painter, box, text, paint.TEXT if is_dark else _INK, paint.CENTRED)


def _tags(row: SeatRow, plate: Box, pen: Lettering) -> list[Mark]:
    """Along the upper edge. A warning comes first, and the rest show if they have room."""
    small, line, body = pen.sized(0.8, bold=True), pen.line, body_of(plate, pen.line)
    right, found = plate.right - 0.2 * line, list[Mark]()
    limit = None if row.out else row.limit
    for text, fill, tag_pen in (
        (row.out and tr("Out", meaning="knocked out of the match"), _INK, pen.sized(0.92, True)),
        (row.alert and str(row.alert), paint.ALERT, pen.sized(0.92, bold=True)),
        (row.deals and tr("Dealer"), _PAPER, small),
        (row.partner and tr("Partner"), paint.SIDES[0], small),
        (limit and tr("Limit {limit}", limit=limit), _INK, pen.sized(0.8)),
    ):
        wide = min(tag_pen.width(text) + 0.7 * line, plate.w) if text else 0
        if text and (not found or right - wide > plate.x + 0.3 * plate.h):
            high = 1.08 * tag_pen.line
            box = as_read(Box(right - wide, body.y + 0.24 * line - high, wide, high), plate)
            found.append((box, partial(_tag, box=box, text=text, fill=fill, pen=tag_pen)))
            right -= wide + 0.15 * line
    return found


def _words(row: SeatRow, total: int, with_score: bool) -> _Words:
    name = tr("▸ {name}", name=row.name) if row.acts else isolate(row.name)
    short, counting = isolate(total), total != row.total
    score = short if counting else str(row.score)
    if not row.limit and (row.side is not None or not with_score):  # the side's, or in counters
        score = ""
    endangered = bool(row.limit and total >= _NEAR_THE_LIMIT * row.limit and not row.out)
    progress, level = str(row.progress or ""), str(row.level or "")
    return _Words(name, score, short, progress, level, counting, endangered)


def plate_marks(
    row: SeatRow,
    seat: int,
    total: int,
    plate: Box,
    pen: Lettering,
    pictures: Pictures,
    style: TableStyle,
    dealing: bool = False,
) -> list[Mark]:
    """`total` is the seat's score as far as it has been counted up."""
    words, face = _words(row, total, not style.counters), portrait_of(plate)
    words = words._replace(progress="") if dealing else words
    files = pictures.face(row, seat), pictures.portrait(row, seat)
    body = partial(_plate, box=plate, row=row, words=words, wins_needed=style.wins_needed, pen=pen)
    portrait = partial(_portrait, box=face, row=row, total=total, files=files, pictures=pictures)
    reach = (
        body_of(plate, pen.line).joined(Box(*face.middle)).grown(0.4 * pen.line * bool(row.alert))
    )
    return [(reach, body), (face.grown(0.08 * face.h), portrait), *_tags(row, plate, pen)]
