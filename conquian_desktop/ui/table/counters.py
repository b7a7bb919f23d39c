"""The counters on the felt: each seat's stack and the pool, and those on their way."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, QVariantAnimation, Signal
from PySide6.QtGui import QPainter, QPen

from conquian_desktop.ui.table import paint
from conquian_desktop.ui.table.box import Box
from conquian_desktop.ui.table.layout import Layout
from conquian_desktop.ui.table.motion import eased
from conquian_desktop.ui.table.paint import Inks, Lettering, Mark
from conquian_desktop.ui.table.pictures import Pictures, counter_file
from conquian_desktop.words import isolate, tr

POOL = -1  # in place of a seat
_STAKE = 8  # a seat's stack when it has neither won nor lost
_TALLEST, _MOST_FLYING = 5, 16


def _heap(painter: QPainter, foot: Box, count: int, pictures: Pictures) -> None:
    """Up to three stacks: two behind, and one in front."""
    places = ((-0.5, -0.3), (0.5, -0.3), (0, 0)) if count > _TALLEST else ((0, -0.1),)
    for stack, (across, down) in enumerate(places):
        for level in range(min(count - stack * _TALLEST, _TALLEST)):
            box = foot.moved(across * foot.w, (down - level / 8) * foot.w)
            pictures.paint(painter, counter_file(), box)


def _dish(painter: QPainter, box: Box, inks: Inks) -> None:
    painter.setPen(QPen(inks.faint, 1.5))
    painter.setBrush(inks.tray)
    painter.drawEllipse(paint.rect(box))


def _foot(layout: Layout, holder: int, line: float) -> Box:
    """A counter at the foot of a heap."""
    room = layout.pool if holder == POOL else layout.seats[holder].counters
    wide = layout.counter
    bottom = room.bottom - (2.1 if holder == POOL else 0.6) * line
    return Box(room.middle[0] - wide / 2, bottom - 0.75 * wide, wide, 0.75 * wide)


class Counters(QObject):
    """How many counters each seat and the pool hold, and the payments between them."""

    moved = Signal()
    landed = Signal()  # some have: the heaps are to be painted again

    def __init__(self, pictures: Pictures, parent: QObject) -> None:
        super().__init__(parent)
        self._pictures = pictures
        self._held: dict[int, int] = {}
        self._payments: list[tuple[int, int]] = []  # for each counter in the air: from, and to
        self._animation = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._animation.valueChanged.connect(self.moved)
        self._animation.finished.connect(self.land)

    @property
    def moving(self) -> bool:
        return bool(self._payments)

    def hold(self, totals: Sequence[int], lasts: int) -> None:
        """Those that have changed hands take `lasts` milliseconds to get there."""
        held = {**dict(enumerate(totals)), POOL: -sum(totals)} if totals else {}
        before, self._held = self._held, held
        if held == before:
            return
        self._animation.stop()
        self._payments = []
        if lasts and held.keys() == before.keys():
            payers = [n for n in held for _ in range(min(before[n] - held[n], _MOST_FLYING))]
            payee = max(held, key=lambda n: held[n] - before[n])
            self._payments = [(payer, payee) for payer in payers[:_MOST_FLYING]]
            self._animation.setDuration(lasts)
            self._animation.start()

    def land(self) -> None:
        if self._payments:
            self._animation.stop()
            self._payments = []
            self.landed.emit()

    def heaps(self, layout: Layout, pen: Lettering) -> list[Mark]:
        line, found = pen.line, []
        awaited = Counter(payee for _, payee in self._payments)
        for holder, total in self._held.items():
            foot, shown = _foot(layout, holder, line), total - awaited[holder]
            count = shown if holder == POOL else max(_STAKE + shown, 0)
            room = Box(foot.x - foot.w / 2, foot.y - foot.w, 2 * foot.w, foot.h + foot.w)
            if holder == POOL:
                dish = Box(-0.75, -0.42, 2.5, 1.3).scaled(foot.w, foot.w).moved(foot.x, foot.y)
                found.append((dish.grown(2), partial(_dish, box=dish, inks=pen.inks)))
            found.append((room, partial(_heap, foot=foot, count=count, pictures=self._pictures)))
            if holder == POOL:
                words = tr("Pool: {count}", count=shown)
                # A long label reaches away from the piles.
                over = max(pen.width(words) + line - layout.pool.w, 0) / 2
                x = foot.middle[0] + (over if layout.pool.x > layout.panel.middle[0] else -over)
                found.append(paint.label(pen, words, x, foot.bottom + 0.9 * line))
            elif shown:
                small, y = pen.sized(0.9, bold=True), foot.bottom - 0.55 * line
                found.append(paint.label(small, isolate(f"{shown:+}"), foot.middle[0], y))
        return found

    def in_the_air(self, layout: Layout, line: float) -> list[Mark]:
        found: list[Mark] = []
        for number, (payer, payee) in enumerate(self._payments):
            start = 0.4 * number / len(self._payments)
            part = min(max(self._animation.currentValue() - start, 0) / 0.6, 1)
            source, target = _foot(layout, payer, line), _foot(layout, payee, line)
            box = source.towards(target, eased(part)).moved(0, -line)
            box = box.moved(0, -6 * line * part * (1 - part))
            found.append((box, partial(self._pictures.paint, file=counter_file(), box=box)))
        return found
