"""Cards on their way. The animation runs only while one is."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QAbstractAnimation, QObject

from conquian_desktop.ui.table.box import Box


def eased(part: float) -> float:
    """Slow at both ends."""
    return 4 * part**3 if part < 0.5 else 1 - 4 * (1 - part) ** 3


class Flight(NamedTuple):
    start: Box
    end: Box
    begins: int
    lasts: int
    flips: bool


class Motion(QAbstractAnimation):
    def __init__(self, step: Callable[[int, Flight, float], None], parent: QObject) -> None:
        """`step` is given a card's id, its flight, and how far along it is, which ends on 1."""
        super().__init__(parent)
        self._step = step
        self.flights: dict[int, Flight] = {}

    def duration(self) -> int:
        return -1

    def send(self, card_id: int, start: Box, end: Box, lasts: int, delay: int, flips: bool) -> None:
        if self.state() != QAbstractAnimation.State.Running:
            self.flights.clear()
            self.start()
        self.flights[card_id] = Flight(start, end, self.currentTime() + delay, lasts, flips)

    def updateCurrentTime(self, now: int) -> None:
        for card_id, flight in list(self.flights.items()):
            part = min(max(now - flight.begins, 0) / flight.lasts, 1)
            if part == 1:
                del self.flights[card_id]
            self._step(card_id, flight, eased(part))
        if now and not self.flights:
            self.stop()
