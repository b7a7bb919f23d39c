"""A seat's plate: its portrait, its name and standing, its tags and its speech bubble."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QGuiApplication, QPainter, QPen

from conquian_desktop.presentation.table.snapshot import SeatRow
from conquian_desktop.ui.table import paint
from conquian_desktop.ui.table.box import Box
from conquian_desktop.ui.table.paint import Mark
from conquian_desktop.ui.table.pictures import Pictures
from conquian_desktop.words import isolate, tr

_START, _END = Qt.AlignmentFlag.AlignLeading, Qt.AlignmentFlag.AlignTrailing
_PAPER, _INK, _PARTNER = QColor("#fff8e6"), QColor("#2b1b17"), QColor("#a8e1ff")
_EDGE, _HALO = QColor(255, 255, 255, 40), QColor(255, 212, 94, 55)


def _as_read(part: Box, whole: Box) -> Box:
    """A plate is laid out from the left, and mirrored for a language that isn't."""
    if QGuiApplication.isRightToLeft():
        return part._replace(x=whole.x + whole.right - part.right)
    return part


def portrait_of(plate: Box) -> Box:
    return _as_read(plate._replace(w=plate.h), plate)


def _width(font: QFont, text: str) -> float:
    return QFontMetricsF(font).horizontalAdvance(text)


def _text_line(
    painter: QPainter, line: Box, main: str, font: QFont, colour: QColor, minor: str, small: QFont
) -> None:
    needed = _width(small, minor) + 0.3 * line.h if minor else 0
    painter.setFont(font)
    paint.write(painter, _as_read(line._replace(w=line.w - needed), line), main, colour, _START)
    if needed:
        painter.setFont(small)
        paint.write(painter, line, minor, paint.SOFT_TEXT, _END)


def _if_it_fits(text: str, font: QFont, line: Box, taken: float) -> str:
    return text if taken + _width(font, text) + 0.3 * line.h <= line.w else ""


def _wins(painter: QPainter, line: Box, won: int, needed: int) -> float:
    """A ring for each deal that the match takes, filled once it is won. Gives their width."""
    pitch = min(0.8 * line.h, 0.55 * line.w / needed)
    painter.setPen(QPen(paint.GOLD, max(1, 0.1 * pitch)))
    for number in range(needed):
        place = Box(line.right - (needed - number) * pitch, line.y, pitch, line.h)
        painter.setBrush(paint.GOLD if number < won else Qt.BrushStyle.NoBrush)
        painter.drawEllipse(QPointF(*_as_read(place, line).middle), 0.34 * pitch, 0.34 * pitch)
    return (needed + 0.3) * pitch


def _plate(
    painter: QPainter,
    box: Box,
    row: SeatRow,
    texts: tuple[str, str, str, str],
    wins_needed: int,
    font: QFont,
) -> None:
    name, score, progress, level = texts
    line = font.pixelSize() * 1.3
    high = min(2.65 * line, 0.94 * box.h)
    body = Box(box.x + box.h / 2, box.middle[1] - high / 2, box.w - box.h / 2, high)
    edge = paint.GOLD if row.acts else _EDGE
    paint.frame(painter, _as_read(body, box), edge, paint.PLATE, 2 if row.acts else 1)
    pitch = min(1.12 * line, high / 2.1)
    left = box.x + box.h + 0.3 * line
    first = Box(left, box.middle[1] - pitch, box.right - left - 0.5 * line, pitch)
    first = _as_read(first, box)
    bold, small = paint.sized(font, 1.06, bold=True), paint.sized(font, 0.9)
    second = first.moved(0, pitch)
    # What a seat opened with matters more than its level, and its score more than a long name.
    level = _if_it_fits(level, small, second, _width(font, progress))
    fitting = font if _width(font, progress) <= second.w else paint.sized(font, 0.85)
    _text_line(painter, second, progress, fitting, paint.TEXT, level, small)
    if row.wins is not None:
        taken = _wins(painter, first, row.wins, wins_needed)
        first = _as_read(first._replace(w=first.w - taken), first)
    if score:
        score = _if_it_fits(score, small, first, _width(bold, name)) or isolate(row.total)
    _text_line(painter, first, name, bold, paint.GOLD if row.acts else paint.TEXT, score, small)


def _portrait(painter: QPainter, box: Box, file: Path, acts: bool, pictures: Pictures) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    rings = ((_HALO, 0.11), (_HALO, 0.07), (paint.GOLD, 0.03)) if acts else ()
    for colour, spread in (*rings, (_INK, -0.015)):
        painter.setBrush(colour)
        painter.drawEllipse(paint.rect(box.grown(spread * box.h)))
    pictures.paint(painter, file, box)


def _tag(painter: QPainter, box: Box, text: str, fill: QColor, font: QFont) -> None:
    paint.frame(painter, box, None, fill)
    painter.setFont(font)
    paint.write(painter, box, text, _INK, paint.CENTRED)


def _tags(row: SeatRow, plate: Box, font: QFont) -> list[Mark]:
    """Along the lower edge, or the upper one if the plate is too low to spare it."""
    small, line = paint.sized(font, 0.8, bold=True), font.pixelSize() * 1.3
    y = plate.middle[1] + 1.12 * line if plate.h > 3 * line else plate.y - 0.62 * line
    right, found = plate.right - 0.4 * line, []
    for shown, text, fill in (
        (row.partner, tr("Partner"), _PARTNER),
        (row.deals, tr("Dealer"), _PAPER),
    ):
        if shown:
            wide = _width(small, text) + 0.6 * line
            box = _as_read(Box(right - wide, y, wide, 0.85 * line), plate)
            found.append((box, partial(_tag, box=box, text=text, fill=fill, font=small)))
            right -= wide + 0.2 * line
    return found


def _bubble(painter: QPainter, box: Box, tip: QPointF, text: str, font: QFont) -> None:
    root = min(max(tip.x(), box.x + 0.55 * box.h), box.right - 0.55 * box.h)
    tail = [QPointF(root + side * 0.3 * box.h, box.bottom - 2) for side in (-1, 1)]
    painter.setPen(Qt.PenStyle.NoPen)
    for colour, drop in ((QColor(0, 0, 0, 70), 2), (_PAPER, 0)):
        painter.setBrush(colour)
        painter.drawRoundedRect(paint.rect(box.moved(0, drop)), box.h / 2, box.h / 2)
    painter.drawPolygon([*tail, tip])
    painter.setFont(font)
    paint.write(painter, box, text, _INK, paint.CENTRED)


def _speech(text: str, plate: Box, font: QFont) -> Mark:
    bold, line = paint.sized(font, 1.06, bold=True), font.pixelSize() * 1.3
    wide = min(_width(bold, text) + 1.2 * line, plate.w - 0.6 * plate.h)
    bottom = plate.middle[1] - min(1.325 * line, 0.47 * plate.h) + 0.12 * line
    box = Box(plate.x + 0.78 * plate.h, max(bottom - 1.4 * line, 1), wide, 1.4 * line)
    tip = _as_read(Box(plate.x + 0.76 * plate.h, box.bottom + 0.45 * line), plate)
    box = _as_read(box, plate)
    draw = partial(_bubble, box=box, tip=QPointF(tip.x, tip.y), text=text, font=bold)
    return box.joined(tip).grown(3), draw


def plate_marks(
    row: SeatRow,
    seat: int,
    plate: Box,
    font: QFont,
    pictures: Pictures,
    wins_needed: int,
    with_score: bool,
) -> tuple[list[Mark], list[Mark]]:
    """Those under the cards, and those over them."""
    name = tr("▸ {name}", name=row.name) if row.acts else isolate(row.name)
    texts = name, str(row.score) * with_score, str(row.progress), str(row.level or "")
    body = partial(_plate, box=plate, row=row, texts=texts, wins_needed=wins_needed, font=font)
    face, file = portrait_of(plate), pictures.portrait(row, seat)
    portrait = partial(_portrait, box=face, file=file, acts=row.acts, pictures=pictures)
    under = [(plate.grown(2), body), (face.grown(0.12 * face.h), portrait)]
    said = "• • •" if row.thinking else str(row.says or "")
    return under + _tags(row, plate, font), [_speech(said, plate, font)] if said else []
