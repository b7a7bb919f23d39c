"""The table with the coach beside it."""

from collections.abc import Callable, Sequence

from conquian_desktop.coach.review import Grade
from conquian_desktop.games.bots.bot import WeighedMove
from conquian_desktop.games.table.piles import Zone
from conquian_desktop.play.modes.imagined import Imagined
from conquian_desktop.play.modes.mode import Replay
from conquian_desktop.play.modes.stack import ModeStack
from conquian_desktop.presentation.background import NewTimer, Requests
from conquian_desktop.presentation.coaching.coach_status import SHOW_ME, WHY
from conquian_desktop.presentation.coaching.hints import Hints
from conquian_desktop.presentation.coaching.insights import Insights
from conquian_desktop.presentation.coaching.move_check import MoveCheck
from conquian_desktop.presentation.coaching.principle_pages import principles_of
from conquian_desktop.presentation.coaching.show_me import ShowMe
from conquian_desktop.presentation.table.options import TableOptions
from conquian_desktop.presentation.table.session import TableSession
from conquian_desktop.presentation.table.snapshot import ButtonRow, Snapshot
from conquian_desktop.rules.game import Move
from conquian_desktop.words import Phrase

# Milliseconds before an imagined line begins, and between its moves if they take no time.
_FIRST_BEAT, _BEAT = 1500, 700


class CoachedSession(TableSession):
    """A session with hints and marks, whose moves the coach may hold back and judge."""

    def __init__(
        self,
        modes: ModeStack,
        worker: Requests,
        new_timer: NewTimer,
        show: Callable[[Snapshot], None],
    ) -> None:
        super().__init__(modes, worker, new_timer, show)
        self.insights, self.show_me = Insights(self), ShowMe(self)
        self.hints = Hints(self, lambda: self.check.take_back(), self._follow_insight)
        self.check = MoveCheck(self, self._clock.new_timer, self._make, self.hints.ask)
        self._line_timer = self._clock.new_timer(self._make_imagined_move)

    def snapshot(self) -> Snapshot:
        status = self.show_me.status or self.check.status or self.hints.status
        snapshot = super().snapshot()._replace(coach=status)
        if isinstance(self.mode, Imagined):
            stake, enabled = Phrase("An imagined deal"), snapshot.enabled | {"reset"}
            return snapshot._replace(imagined=True, stake=stake, enabled=enabled)
        if (status and SHOW_ME in status.buttons) or self._in_review:
            snapshot = snapshot._replace(enabled=snapshot.enabled | {WHY.name, SHOW_ME.name})
        if status and WHY in status.buttons:
            enabled = snapshot.enabled | {WHY.name}
            snapshot = snapshot._replace(principle=status.principle, enabled=enabled)
        return self.insights.marked(self._with_hint(snapshot), bool(self.hints.on_show))

    @property
    def _in_review(self) -> bool:
        return isinstance(self.mode, Replay) and self.mode.reveals

    def _with_hint(self, snapshot: Snapshot) -> Snapshot:
        """A hint's sentence leads on to its principle's page, and to Show me."""
        if not self.hints.on_show:
            return snapshot
        (hint, worse), bar = self.hints.on_show, snapshot.bar
        principle = hint.principle if hint.principle in principles_of(snapshot.game) else ""
        more = [ButtonRow(*each) for each, due in ((WHY, principle), (SHOW_ME, worse)) if due]
        # Undo takes a hint back too, and the sentence needs the room.
        others = (button for button in bar.buttons if button.command != "reset")
        return snapshot._replace(
            bar=bar._replace(news=(), buttons=(*more, *others), is_advice=True),
            enabled=snapshot.enabled.union(*({WHY.name, button.command} for button in more)),
            principle=principle,
        )

    def press(self, name: str) -> None:
        """One of the buttons of the coach's bar."""
        if self.show_me.status:
            self.show_me.press(name)
        elif name == SHOW_ME.name:
            self.demonstrate()
        else:
            self.check.press(name)

    def demonstrate(self, grade: Grade | None = None) -> None:
        """Show me: for that move of the position on the table, or else the held one or the hint."""
        if grade := grade or self.check.error:
            with self.change():
                self.check.take_back()
                self.show_me.begin(WeighedMove(grade.move, grade.chances), grade.better.choices[0])
        elif (shown := self.hints.on_show) and shown[1]:
            self.show_me.begin(shown[1], shown[0].choices[0])

    def cover(self) -> None:
        if self.show_me.status:
            self.show_me.press("close")
        super().cover()

    def uncover(self) -> None:
        super().uncover()
        self._follow_insight()

    def stop(self) -> None:
        self.check.drop()
        self.insights.forget()
        self._line_timer.stop()
        super().stop()

    def configure(self, options: TableOptions) -> None:
        switched = self._publisher.shown and options.coach_mode != self.options.coach_mode
        super().configure(options)
        if switched:
            self.check.look_ahead()
        if self._publisher.shown:
            self._follow_insight()

    def reset(self) -> None:
        if self.show_me.status:
            self.show_me.press("close")
        elif self.check.holds:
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
        self.show_me.drop()

    def _follow_insight(self) -> None:
        self.insights.follow(bool(self.hints.on_show))

    def _show_steps(self, count: int, moved: Sequence[int] = (), to: Zone | None = None) -> None:
        super()._show_steps(count, moved, to)
        self._follow_insight()

    def _go_on(self) -> None:
        if not isinstance(self.mode, Imagined):
            super()._go_on()
        elif self.mode.next_move:
            beat = 0 if self.options.pause else _BEAT
            self._line_timer.start(beat if self.mode.has_begun else _FIRST_BEAT)

    def _make_imagined_move(self) -> None:
        if isinstance(self.mode, Imagined) and (move := self.mode.next_move):
            with self.change():
                self._make(move)

    def _think(self) -> None:
        super()._think()
        self.check.look_ahead()

    def _try(self, move: Move, moved: Sequence[int], to: Zone | None) -> None:
        if self.check.is_due(move):
            self.check.hold(move, moved, to)
        else:
            super()._try(move, moved, to)
