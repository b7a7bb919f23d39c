"""The seats' totals, which count up to their new figures when a deal is scored."""

from collections.abc import Sequence

from PySide6.QtCore import QEasingCurve, QObject, QVariantAnimation, Signal


class CountedScores(QObject):
    """`shown` is each seat's total as far as it has been counted."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.shown: Sequence[int] = ()
        self._from: Sequence[int] = ()
        self._to: Sequence[int] = ()
        self._seat = 0  # whose figure was the last to change
        self._animation = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._animation.setEasingCurve(QEasingCurve.Type.InOutQuad)
        self._animation.valueChanged.connect(self._follow_clock)

    @property
    def counting(self) -> bool:
        return self.shown != self._to

    def count_to(self, totals: Sequence[int], lasts: int) -> None:
        if totals == self._to:
            return
        self._animation.stop()
        counts = bool(lasts) and len(totals) == len(self.shown)
        self.shown = self._from = self.shown if counts else totals
        self._to = totals
        if counts:
            self._animation.setDuration(lasts)
            self._animation.start()

    def finish(self) -> None:
        self._animation.stop()
        self._count(1)

    def _follow_clock(self, part: float) -> None:
        if self._animation.state() == QVariantAnimation.State.Running:  # and not merely set up
            self._count(part)

    def _count(self, part: float) -> None:
        shown = [round(a + (b - a) * part) for a, b in zip(self._from, self._to, strict=True)]
        seats = [seat for seat, total in enumerate(shown) if total != self.shown[seat]]
        if not seats:
            return
        if part < 1:  # the seats take turns, since all of their plates would take a whole frame
            self._seat = seat = next((each for each in seats if each > self._seat), seats[0])
            shown = [*self.shown[:seat], shown[seat], *self.shown[seat + 1 :]]
        self.shown = shown
        self.changed.emit()
