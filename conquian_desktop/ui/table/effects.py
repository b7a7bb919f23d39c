"""What moves on the table besides the cards: counters that are paid, and a win's confetti."""

from collections.abc import Callable
from functools import reduce

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QWidget

from conquian_desktop.presentation.table.snapshot import Snapshot
from conquian_desktop.ui.table.box import Box
from conquian_desktop.ui.table.celebration import Celebration
from conquian_desktop.ui.table.counters import Counters
from conquian_desktop.ui.table.layout import Layout
from conquian_desktop.ui.table.paint import Mark
from conquian_desktop.ui.table.pictures import Pictures

# The sounds that mark a win, and whether it is a great one.
_CHEERS = {"win": False, "konkan": True}


class Effects(QObject):
    changed = Signal()  # the heaps of counters have
    celebrated = Signal()

    def __init__(
        self, pictures: Pictures, overlay: Callable[[str, list[Mark]], None], parent: QObject
    ) -> None:
        super().__init__(parent)
        self._overlay = overlay
        self._layout, self._font = Layout(), QFont()
        self._celebration: Celebration | None = None
        self.counters = Counters(pictures, self)
        self.counters.moved.connect(self._show)
        self.counters.landed.connect(self.changed)

    @property
    def celebrating(self) -> bool:
        return self._celebration is not None and self._celebration.running

    @property
    def running(self) -> bool:
        return self.celebrating or self.counters.moving

    def pay(self, snapshot: Snapshot, travel: int) -> None:
        """Counters move when a deal is seen to end. After an undo they simply lie there."""
        totals = [seat.total for seat in snapshot.seats] if snapshot.style.counters else []
        self.counters.hold(totals, 3 * travel if snapshot.sounds else 0)
        if self._celebration and not any(row.won for row in snapshot.zones):
            self._celebration.stop()

    def celebrate(self, snapshot: Snapshot, view: QWidget, travel: int) -> None:
        cheers = [_CHEERS[sound] for sound in snapshot.sounds if sound in _CHEERS]
        melds = [self._layout.areas[row.zone] for row in snapshot.zones if row.won]
        if not (cheers and melds and view.isVisible()):
            return
        if self._celebration is None:
            self._celebration = Celebration(view.window().windowHandle(), self)
            self._celebration.moved.connect(self._show)
            self._celebration.finished.connect(self.celebrated)
        call = next((str(seat.says) for seat in snapshot.seats if seat.says), "")
        table = Box(0, 0, view.width(), view.height())
        self._celebration.start(reduce(Box.joined, melds), table, call * cheers[-1], travel)

    def stop(self) -> None:
        self.counters.hold((), 0)
        if self._celebration:
            self._celebration.stop()

    def follow(self, layout: Layout, font: QFont) -> list[Mark]:
        """Go on in this layout. Gives the heaps of counters, which lie under the cards."""
        self._layout, self._font = layout, font
        self._show()
        return self.counters.heaps(layout, font)

    def _show(self) -> None:
        shown = self.counters.in_the_air(self._layout, self._font.pixelSize() * 1.3)
        if self._celebration:
            shown += self._celebration.marks(self._layout.panel, self._font)
        self._overlay("effects", shown)
