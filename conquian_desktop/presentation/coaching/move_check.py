"""A person's move is held, on show but not made, while the coach judges it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import takewhile

from conquian_desktop.coach.checks import grade_try, harmless_moves
from conquian_desktop.coach.review import Grade, Verdict
from conquian_desktop.games.table.narration import MoveStep
from conquian_desktop.games.table.piles import STOCK, Zone
from conquian_desktop.play.modes.find_the_move import FindTheMove
from conquian_desktop.presentation.background import NewTimer, Priority, Request
from conquian_desktop.presentation.coaching.coach_status import (
    challenge_status,
    mistake_status,
)
from conquian_desktop.presentation.table.coach_rows import CoachStatus
from conquian_desktop.presentation.table.session import TableSession
from conquian_desktop.presentation.table.table_state import TableState
from conquian_desktop.rules.game import Move
from conquian_desktop.words import Phrase

_CHECK, _AHEAD = "check", "check ahead"
_PATIENCE = 3000  # milliseconds that play waits for the coach


@dataclass
class _Held:
    table_state: TableState
    move: Move
    steps: int  # of it that are on show
    grade: "Grade | None" = None


def _harmless_steps(table: TableState, move: Move) -> list[MoveStep]:
    """The start of a move, as far as it tells the person nothing new."""
    mode, before = table.mode, table.draft.view
    after = mode.match.sitting.game.apply(mode.state, move).view(mode.viewer)
    steps = table.kit.narrator.steps(before, after, table.names)

    def harmless(step: MoveStep) -> bool:
        stock = sum(len(pile.cards) for pile in step.piles if pile.zone == STOCK)
        return step.seat == mode.viewer and stock == before.stock_size and not step.private

    return list(takewhile(harmless, steps[:-1] if after.table.outcome else steps))


class MoveCheck:
    """The coach's look at a move before it is made, in coach mode and in a puzzle."""

    def __init__(
        self,
        session: TableSession,
        new_timer: NewTimer,
        make: Callable[[Move, int], None],
        show_answer: Callable[[], None],
    ) -> None:
        """`make` is given a move that has been let through, and the count of its steps on show."""
        self._session, self._make, self._show_answer = session, make, show_answer
        self._timer = new_timer(self.play_anyway)
        self._harmless: list[Move] | bool = False
        self._held: _Held | None = None

    @property
    def holds(self) -> bool:
        return self._held is not None

    @property
    def error(self) -> Grade | None:
        """The grade of the held move, if that is a slip or a mistake."""
        grade = self._held.grade if self._held else None
        return grade if grade and grade.verdict.is_error else None

    @property
    def _coaching(self) -> bool:
        return self._session.options.coach_mode and self._session.mode.shows_result

    def look_ahead(self) -> None:
        """In coach mode, weigh the moves while the person is still thinking."""
        mode, worker = self._session.mode, self._session.worker
        worker.forget(_AHEAD)
        self._harmless = False
        if self._coaching and (seat := mode.to_move) is not None and seat in mode.match.people:
            arguments = mode.match.sitting.game.name, mode.state.view(seat)
            worker.ask(Request(_AHEAD, harmless_moves, arguments, self._note, 30, Priority.SOON))

    def _note(self, harmless: list[Move] | bool | None) -> None:
        self._harmless = harmless or False

    def is_due(self, move: Move) -> bool:
        if not self._coaching:
            return isinstance(self._session.mode, FindTheMove)
        if isinstance(self._harmless, bool):
            return not self._harmless
        game = self._session.mode.match.sitting.game
        return not any(game.same_move(move, harmless) for harmless in self._harmless)

    def hold(self, move: Move, moved: Sequence[int], to: Zone | None) -> None:
        session, table = self._session, self._session.table_state
        steps = _harmless_steps(table, move)
        self._held = _Held(table, move, len(steps))
        table.playback.shown += steps
        table.playback.running = True
        mode = session.mode
        if steps:
            after = mode.match.sitting.game.apply(mode.state, move)
            table.judged = table.kit.begin(after.view(mode.viewer))
        table.lay(moved, to)
        session.announce(steps)
        known = (
            (mode.set_hint(), mode.is_equal(move))
            if isinstance(mode, FindTheMove)
            else (None, False)
        )
        arguments = mode.match.sitting.game.name, table.draft.view, move, *known
        session.worker.forget(_AHEAD)
        session.worker.ask(Request(_CHECK, grade_try, arguments, self._judged, 30))
        if self._coaching:
            self._timer.start(_PATIENCE)

    def _judged(self, grade: "Grade | None") -> None:
        session, mode = self._session, self._session.mode
        assert self._held
        self._timer.stop()
        with session.change():
            self._held.grade = grade
            if isinstance(mode, FindTheMove) and grade:
                mode.note_try(grade)
            elif isinstance(mode, FindTheMove):
                self.take_back()
                session.say(Phrase("The coach could not judge that move. Please try again."))
            elif grade and grade.verdict is Verdict.MISTAKE:
                mode.match.note_try(grade.move)
                session.modes.save()
            else:
                self.play_anyway()

    def play_anyway(self) -> None:
        if held := self.drop():
            with self._session.change():
                self._make(held.move, held.steps)

    def take_back(self) -> None:
        """In a challenge the whole turn goes back; in play, only what finished it."""
        if held := self.drop():
            with self._session.change():
                if isinstance(held.table_state.mode, FindTheMove):
                    held.table_state.begin_turn()
                held.table_state.lay()

    def drop(self) -> _Held | None:
        held, self._held = self._held, None
        self._timer.stop()
        self._session.worker.forget(_CHECK)
        if held:
            playback = held.table_state.playback
            del playback.shown[len(playback.shown) - held.steps :]
            playback.running, held.table_state.judged = False, None
        return held

    def press(self, name: str) -> None:
        """One of the status's buttons."""
        session, mode = self._session, self._session.mode
        if name == "next" and isinstance(mode, FindTheMove) and mode.following:
            session.enter(mode.following())
        else:
            commands = {"back": self.take_back, "play": self.play_anyway, "leave": session.leave}
            commands.get(name, self._show_answer)()

    @property
    def status(self) -> CoachStatus | None:
        mode, grade = self._session.mode, self._held.grade if self._held else None
        if isinstance(mode, FindTheMove):
            table = self._session.table_state
            stage = table.kit.narrator.stage(table.draft.view)
            return challenge_status(mode, stage, self.holds, grade)
        return mistake_status(mode.match.sitting.game.name, grade) if grade else None
