"""The table with the coach beside it."""

from collections.abc import Callable, Sequence

from conquian_desktop.games.table.piles import Zone
from conquian_desktop.play.modes.stack import ModeStack
from conquian_desktop.presentation.background import NewTimer, Requests
from conquian_desktop.presentation.coaching.hints import Hints
from conquian_desktop.presentation.coaching.move_check import MoveCheck
from conquian_desktop.presentation.table.options import TableOptions
from conquian_desktop.presentation.table.session import TableSession
from conquian_desktop.presentation.table.snapshot import Snapshot
from conquian_desktop.rules.game import Move


class CoachedSession(TableSession):
    """A session with hints, whose moves the coach may hold back and judge."""

    def __init__(
        self,
        modes: ModeStack,
        worker: Requests,
        new_timer: NewTimer,
        show: Callable[[Snapshot], None],
    ) -> None:
        super().__init__(modes, worker, new_timer, show)
        self.hints = Hints(self, lambda: self.check.take_back())
        self.check = MoveCheck(self, self._clock.new_timer, self._make, self.hints.ask)

    def snapshot(self) -> Snapshot:
        return super().snapshot()._replace(coach=self.check.status or self.hints.status)

    def stop(self) -> None:
        self.check.drop()
        super().stop()

    def configure(self, options: TableOptions) -> None:
        switched = self._publisher.shown and options.coach_mode != self.options.coach_mode
        super().configure(options)
        if switched:
            self.check.look_ahead()

    def reset(self) -> None:
        if self.check.holds:
            self.check.take_back()
        else:
            super().reset()

    def undo(self) -> None:
        if self.check.holds:
            self.check.take_back()
        else:
            super().undo()

    def drop_pending(self) -> None:
        super().drop_pending()
        self.hints.drop()

    def _think(self) -> None:
        super()._think()
        self.check.look_ahead()

    def _try(self, move: Move, moved: Sequence[int], to: Zone | None) -> None:
        if self.check.is_due(move):
            self.check.hold(move, moved, to)
        else:
            super()._try(move, moved, to)
