"""Timers that stand still while the table is out of sight."""

from collections.abc import Callable

from conquian_desktop.presentation.background import NewTimer, Timer


class Clock:
    """The table's timers. A pause stops them, and afterwards each begins its wait afresh."""

    def __init__(self, new_timer: NewTimer) -> None:
        self.make_timer = new_timer
        self._reasons: set[str] = set()
        self.waits: dict[Timer, int] = {}  # of those that have been started

    @property
    def paused(self) -> bool:
        return bool(self._reasons)

    def pause(self, reason: str) -> None:
        self._reasons.add(reason)
        for timer in self.waits:
            timer.stop()

    def resume(self, reason: str) -> None:
        if self._reasons == {reason}:
            for timer, milliseconds in self.waits.items():
                timer.start(milliseconds)
        self._reasons.discard(reason)

    def new_timer(self, due: Callable[[], None]) -> "ClockTimer":
        return ClockTimer(self, due)


class ClockTimer:
    """One timer of a clock."""

    def __init__(self, clock: Clock, due: Callable[[], None]) -> None:
        self._clock, self._due = clock, due
        self._timer = clock.make_timer(self._ring)

    @property
    def running(self) -> bool:
        return self._timer in self._clock.waits

    def start(self, milliseconds: int, /) -> None:
        self._clock.waits[self._timer] = milliseconds
        if not self._clock.paused:
            self._timer.start(milliseconds)

    def stop(self) -> None:
        self._clock.waits.pop(self._timer, None)
        self._timer.stop()

    def _ring(self) -> None:
        self.stop()
        self._due()
