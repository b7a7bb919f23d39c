"""Cards on their way, and how they move. The animation runs only while one is."""

from collections.abc import Callable
from math import dist, exp, pi, sin
from typing import NamedTuple

from PySide6.QtCore import QAbstractAnimation, QObject, Signal

from conquian_desktop.ui.table.box import Box

_ARRIVES = 0.72  # the part of a flight after which only the spring is left
_LONGEST_FRAME = 80  # milliseconds; after a stall the cards go on from where they were
_MOST_LEAN, _LEAN_FADES = 15, 110  # degrees, and milliseconds


def eased(part: float) -> float:
    """Slow at both ends."""
    return 4 * part**3 if part < 0.5 else 1 - 4 * (1 - part) ** 3


def clamped(part: float) -> float:
    return min(max(part, 0), 1)


class Pose(NamedTuple):
    """How a card lies, or how it is in the air."""

    box: Box
    turn: float = 0  # clockwise about its middle, in degrees
    flip: float = 0  # about its upright axis; at ±90 it is seen edge on


class Flight(NamedTuple):
    start: Pose
    end: Pose
    lasts: int  # milliseconds
    begins: int = 0  # milliseconds from when it is sent
    flips: bool = False
    far: bool = False  # to another zone, over the other cards
    hop: float = 0  # in card heights

    @property
    def long(self) -> bool:
        return self.far or dist(self.start.box.middle, self.end.box.middle) > 0.6 * self.end.box.w

    def shows_face(self, part: float) -> bool:
        """Whether the card by now shows the side that it will land with."""
        return part >= 0.6 * _ARRIVES

    def at(self, part: float) -> Pose:
        """It rises and leans on the way, slides a little too far, and springs back."""
        start, end, gone = self.start.box, self.end.box, clamped(part / _ARRIVES)
        along = 1 - (1 - gone ** (1.5 if self.far else 1)) ** 2.4
        way, spring = dist(start.middle, end.middle), sin(pi * clamped(2 * part - 1))
        box = start.towards(end, along)
        if way:
            over = spring * min(0.07 * end.w / way, 0.1)
            box = box.moved(
                *((b - a) * over for a, b in zip(start.middle, end.middle, strict=True))
            )
        height = sin(pi * gone) * (1 if self.flips else self.far * min(way / end.h / 2, 1))
        lean = max(min(3 * (end.middle[0] - start.middle[0]) / end.w, 11), -11) * self.far
        turn = self.start.turn + (self.end.turn - self.start.turn) * along
        turn += lean * (sin(pi * gone) - 0.2 * spring) + 20 * self.hop * sin(2 * pi * part)
        flip = 180 * clamped((gone - 0.2) / 0.8) - 180 * self.shows_face(part)
        box = box.enlarged(1 + 0.12 * height).moved(0, -self.hop * end.h * sin(pi * part))
        return Pose(box, turn, flip * self.flips)


class Motion(QAbstractAnimation):
    """The clock of the flights, and of the lean of the cards that are carried."""

    landed = Signal()  # a long flight has ended
    leaned = Signal()

    def __init__(self, step: Callable[[int, Flight, float], None], parent: QObject) -> None:
        """`step` is given a card's id, its flight, and how far along it is, which ends on 1."""
        super().__init__(parent)
        self._step = step
        self._now = self._last = 0
        self._push = 0.0
        self.flights: dict[int, Flight] = {}  # `begins` is by this clock
        self.lean = 0.0

    def duration(self) -> int:
        return -1

    def send(self, card_id: int, flight: Flight) -> None:
        self._run()
        self.flights[card_id] = flight._replace(begins=self._now + flight.begins)

    def waits(self, card_id: int) -> bool:
        return card_id in self.flights and self.flights[card_id].begins > self._now

    def push(self, degrees: float) -> None:
        """The carried cards have moved sideways. They lean that way, and right themselves."""
        self._run()
        self._push = max(min(self._push + degrees, _MOST_LEAN), -_MOST_LEAN)

    def finish(self) -> None:
        self._advance(
            max((f.begins + f.lasts - self._now for f in self.flights.values()), default=0)
        )

    def _run(self) -> None:
        if self.state() != QAbstractAnimation.State.Running:
            self._last = 0
            self.start()

    def updateCurrentTime(self, now: int) -> None:
        passed, self._last = now - self._last, now
        if passed > 0:
            self._advance(min(passed, _LONGEST_FRAME))

    def _advance(self, passed: int) -> None:
        self._now, landed = self._now + passed, False
        for card_id, flight in list(self.flights.items()):
            part = min((self._now - flight.begins) / flight.lasts, 1)
            if part == 1:
                landed |= self.flights.pop(card_id).long
            if part > 0:
                self._step(card_id, flight, part)
        if self._push or self.lean:
            self.lean += (self._push - self.lean) * (1 - exp(-2.5 * passed / _LEAN_FADES))
            self._push *= exp(-passed / _LEAN_FADES)
            if max(abs(self._push), abs(self.lean)) < 0.15:
                self._push = self.lean = 0
            self.leaned.emit()
        if landed:
            self.landed.emit()
        if not (self.flights or self._push or self.lean):
            self.stop()
