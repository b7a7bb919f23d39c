"""Moving through a replay, and grading the viewer's choices in it."""

from collections.abc import Callable
from functools import partial

from conquian_desktop.coach import review
from conquian_desktop.play.modes import Replay
from conquian_desktop.presentation.background import Request
from conquian_desktop.presentation.session import TableSession
from conquian_desktop.presentation.table_state import Offered
from conquian_desktop.words import Phrase

_TOPIC = "review"


class Review:
    def __init__(self, session: TableSession, mode: Replay, graded: Callable[[], None]) -> None:
        """`graded` is called whenever the grades change."""
        self._session = session
        self.mode = mode
        self._graded = graded
        self.grades: dict[int, review.Grade] = {}  # by the move's index
        self.to_grade = self.left_to_grade = 0

    def seek(self, position: int, better: bool = False) -> None:
        """Show the table after that many moves; with `better`, the expert's next move on it."""
        table = self._session.table
        with self._session.change():
            self.mode.seek(position)
            table.show_position(table.story)
            if better:
                hint = self.grades[position].better
                draft, table.pointer = table.draft.preview(hint.move)
                table.drafts, table.remark = [Offered(draft)], hint.reason
            table.lay()

    def open_hands(self, shown: bool) -> None:
        self.mode.hands_open = shown
        self.seek(self.mode.position)

    def go_to_deal(self, deal: int) -> None:
        self.mode.go_to_deal(deal)
        self._session.lay_table()
        self.start()

    def look_from(self, seat: int) -> None:
        with self._session.change():
            self.mode.viewer = seat
            self._session.table.show_position()
            self._session.table.lay()
        self.start()

    def played(self, index: int) -> list[Phrase]:
        """What the viewer did in a move, without the card that was turned after it."""
        steps = self._session.table.story[index + 1]
        own = [step for step in steps if step.seat == self.mode.viewer and step.sound != "deal"]
        return [step.sentence for step in own or steps[:1]]

    def start(self) -> None:
        self.stop()
        sitting, viewer = self.mode.match.sitting, self.mode.viewer
        for index, move in enumerate(sitting.deals[self.mode.deal].moves):
            if move.seat == viewer:
                arguments = sitting.game.name, self.mode.states[index].view(viewer), move
                answered = partial(self._on_grade, index)
                self._session.worker.ask(Request(_TOPIC, review.grade, arguments, answered, 90))
                self.to_grade += 1
        self.left_to_grade = self.to_grade
        self._graded()

    def stop(self) -> None:
        self._session.worker.forget(_TOPIC)
        self.grades, self.to_grade, self.left_to_grade = {}, 0, 0

    def _on_grade(self, index: int, grade: review.Grade | None) -> None:
        self.left_to_grade -= 1
        if grade:
            self.grades[index] = grade
        self._graded()
