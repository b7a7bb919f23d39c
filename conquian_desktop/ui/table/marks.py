"""What is painted on the felt under the cards, and over them."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QColor, QPainter

from conquian_desktop.games.table.piles import NEW_MELD, STACKED, Kind, Zone
from conquian_desktop.presentation.table.snapshot import CardRow, SeatRow, Snapshot, ZoneRow
from conquian_desktop.ui.table import paint
from conquian_desktop.ui.table.box import Box
from conquian_desktop.ui.table.bubbles import bubble
from conquian_desktop.ui.table.hand_marks import group_marks
from conquian_desktop.ui.table.heading import heading_marks
from conquian_desktop.ui.table.insight_marks import imagined_marks, insight_marks
from conquian_desktop.ui.table.layout import Layout, in_exchange
from conquian_desktop.ui.table.paint import Inks, Lettering, Mark, framed
from conquian_desktop.ui.table.pictures import Pictures
from conquian_desktop.ui.table.plates import plate_marks
from conquian_desktop.ui.table.seats import Seat
from conquian_desktop.ui.widgets.card_index import Indexes
from conquian_desktop.words import isolate, tr

_GLOW, _HALO = QColor(255, 212, 94, 60), QColor(255, 218, 110, 44)
_ALERT_MAT, _ALERT_EDGE = QColor(190, 10, 30, 105), QColor(245, 70, 60)


def _mat(seat: Seat, row: SeatRow, inks: Inks) -> Mark:
    """The part of the cloth where a seat lays its melds."""
    box = seat.rows[0].joined(seat.rows[-1])
    box = Box(box.x, box.y - 0.08 * seat.rows[0].h, box.w, box.h + 0.16 * seat.rows[0].h)
    if row.alert:
        return framed(box, _ALERT_EDGE, _ALERT_MAT, 2.5)
    if row.side is None:
        return framed(box, inks.mat_edge, inks.mat, 1)
    edge = QColor(paint.SIDES[row.side].darker(100 if inks == paint.DARK else 150))
    edge.setAlpha(200)
    return framed(box, edge, inks.mat)


def grip_of(area: Box) -> Box:
    """The tab that a whole meld is dragged by."""
    return Box(area.x - 0.075 * area.h, area.y + 0.25 * area.h, 0.12 * area.h, 0.5 * area.h)


def _grip(painter: QPainter, box: Box, inks: Inks) -> None:
    paint.frame(painter, box, None, inks.plate)
    for part in (0.3, 0.5, 0.7):
        dot = Box(box.x + box.w * 0.42, box.y + box.h * part, 0, 0).grown(box.w * 0.14)
        paint.frame(painter, dot, None, inks.soft)


def _under_zone(row: ZoneRow, area: Box, top: Box, pen: Lettering) -> list[Mark]:
    """`top` is the zone's last card."""
    inks = pen.inks
    if row.target:
        # Wider than a pile, or its cards would hide it.
        lit = area.grown(0.3 * pen.line) if row.zone != NEW_MELD and row.owner is None else area
        return [framed(lit, inks.accent, _GLOW, 2.5, dashed=True)]
    if row.invites:
        stack = area.joined(top)
        halo = [framed(stack.grown(part * area.w), None, _HALO) for part in (0.16, 0.125, 0.09)]
        return [*halo, framed(stack.grown(0.055 * area.w), inks.accent, paint.GOLD, 1)]
    if row.won:
        return [framed(area, inks.accent, _GLOW, 2), framed(area.grown(2.5), _GLOW, None, 4)]
    if row.zone.kind is Kind.MELD:
        return [framed(area, inks.warning if row.unfinished else None, inks.tray, 2, dashed=True)]
    if row.zone.kind is Kind.HAND:
        return []
    return [framed(area.grown(-1), inks.faint, inks.mat, dashed=row.zone == NEW_MELD)]


def caption_of(row: ZoneRow, area: Box, pen: Lettering, table: Box) -> Mark | None:
    line, x = pen.line, area.middle[0]
    if row.zone == NEW_MELD:
        text = str(row.title) if area.w > pen.width(str(row.title)) + line else "+"
        return paint.label(pen, text, x, area.middle[1] - 0.6 * line, bool(row.target))
    if row.zone.kind is Kind.HAND and not row.groups:
        if not row.size:
            return None
        if row.open:
            return paint.label(pen.sized(0.8), tr("In hand"), x, area.bottom - 0.55 * line)
        count = pen.sized(1, bold=True)
        return paint.label(count, isolate(row.size), x, area.bottom - 1.2 * line)
    if words := row.target or row.caption:
        inside = row.zone.kind not in STACKED or row.owner is not None
        y = area.bottom - 0.45 * line if inside else area.bottom + 0.4 * line
        return paint.label(pen, str(words), x, y, bool(row.target or row.invites), table)
    return None


def _awaited(arriving: Sequence[CardRow]) -> set[tuple[Zone, int]]:
    return {(row.zone, row.group) for row in arriving}


def _before_the_cards(snapshot: Snapshot) -> Snapshot:
    """While the cards are being dealt, nothing yet counts them or asks for a move."""
    seats = (
        row._replace(meter=row.meter and (0, row.meter[1]), acts=False, thinking=False)
        for row in snapshot.seats
    )
    zones = (row._replace(caption=None, invites=False) for row in snapshot.zones)
    return snapshot._replace(
        seats=tuple(seats), zones=tuple(row for row in zones if row.zone != NEW_MELD)
    )


class TableMarks:
    """Makes the marks of a snapshot. A zone's label stays as it was until its cards have landed."""

    def __init__(self, pictures: Pictures) -> None:
        self._pictures = pictures
        self._labelled: dict[Zone, ZoneRow] = {}
        self._awaited: set[tuple[Zone, int]] = set()

    def forget(self) -> None:
        self._labelled = {}

    def awaits_other_than(self, arriving: Sequence[CardRow]) -> bool:
        return self._awaited != _awaited(arriving)

    def of(
        self,
        snapshot: Snapshot,
        layout: Layout,
        pen: Lettering,
        totals: Sequence[int],
        arriving: Sequence[CardRow],
        dealing: bool,
        indexes: Indexes,
    ) -> tuple[list[Mark], list[Mark]]:
        """The marks under the cards, and those over them. `totals` are the scores as counted."""
        self._awaited = _awaited(arriving)
        snapshot = _before_the_cards(snapshot) if dealing else snapshot
        seats = list(snapshot.seats)
        seats[snapshot.viewer] = seats[snapshot.viewer]._replace(alert=None)  # it warns the others
        under = [_mat(layout.seats[n], row, pen.inks) for n, row in enumerate(seats) if not row.out]
        words = heading_marks(snapshot, totals, layout, pen)
        for seat, row in enumerate(seats):
            plate = layout.seats[seat].plate
            words += plate_marks(
                row, seat, totals[seat], plate, pen, self._pictures, snapshot.style, dealing
            )
        places, below, over = self._zones(snapshot, layout, pen)
        words += below
        if snapshot.style.hand_groups:
            own = next(row.zone for row in snapshot.zones if row.groups)
            late = {group for zone, group in self._awaited if zone == own}
            words += group_marks(snapshot.zones, layout, pen, late)
        if not dealing:
            words += insight_marks(snapshot, layout, pen, indexes, [box for box, _ in words])
        if snapshot.imagined:
            under = imagined_marks(layout, pen) + under
        for seat, row in enumerate(seats):
            taken = [box for box, _ in (*words, *over)]
            words += bubble(row, seat, layout, pen, taken)
        return under + places + words, over

    def _zones(
        self, snapshot: Snapshot, layout: Layout, pen: Lettering
    ) -> tuple[list[Mark], list[Mark], list[Mark]]:
        """The zones' places, the labels that cards fly over, and the labels that lie on cards."""
        places: list[Mark] = []
        below: list[Mark] = []
        over: list[Mark] = []
        late, before, self._labelled = {zone for zone, _ in self._awaited}, self._labelled, {}
        # Nothing is melded while cards are exchanged, nor in a replay or an imagined deal.
        may_meld = not (in_exchange(snapshot.zones) or snapshot.replay or snapshot.imagined)
        for row in snapshot.zones:
            if row.zone == NEW_MELD and not may_meld:
                continue
            area, labelled = layout.areas[row.zone], row
            if row.zone in late and not row.target:
                opens = row.zone.kind is Kind.HAND and row.open
                if row.zone not in before or (opens and not before[row.zone].open):
                    continue
                labelled = before[row.zone]._replace(target=None)
            self._labelled[row.zone] = labelled
            places += _under_zone(labelled, area, (layout.cards[row.zone] or [area])[-1], pen)
            if row.zone.kind is Kind.MELD and row.zone.seat == snapshot.viewer:
                places.append((grip_of(area), partial(_grip, box=grip_of(area), inks=pen.inks)))
            if caption := caption_of(labelled, area, pen, layout.table):
                if row.zone.kind not in (Kind.MELD, Kind.HAND) and row.owner is None:
                    below.append(caption)
                elif not any(caption[0].overlap(box) for box, _ in over):
                    over.append(caption)
        return places, below, over
