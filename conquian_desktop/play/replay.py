"""Stepping through a stored game on the table, and grading the player's choices in it."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from conquian_desktop.coach import review
from conquian_desktop.drafts.draft import drafts_of
from conquian_desktop.drafts.picture import Beat
from conquian_desktop.play.seats import seat_facts
from conquian_desktop.play.stage import YOU, Stage, with_open_hands
from conquian_desktop.play.teller import story_of
from conquian_desktop.rules.cards import by_suit
from conquian_desktop.services.worker import Request, Worker
from conquian_desktop.storage.records import Record
from conquian_desktop.words import Phrase

_TOPIC = "review"


class Replay(QObject):
    changed = Signal()
    graded = Signal()

    def __init__(self, record: Record, stage: Stage, worker: Worker) -> None:
        super().__init__()
        self.record = record
        self._stage = stage
        self._worker = worker
        self._drafts = drafts_of(record.sitting.game.name)
        self.open_hands = True
        self.deal = self.position = 0
        self.remark: Phrase | None = None
        self.grades: dict[int, review.Grade] = {}  # by the move's index
        self.to_grade = self.left_to_grade = 0

    @property
    def length(self) -> int:
        return len(self._states) - 1

    @property
    def told(self) -> list[Beat]:
        return [beat for beats in self.story[: self.position + 1] for beat in beats]

    def show_deal(self, deal: int) -> None:
        sitting = self.record.sitting
        self.stop_review()
        self.deal, self.grades = deal, {}
        self._states = sitting.states(deal)
        self.story = story_of(self.record, deal)
        self._stage.gather(
            sitting.game.name, self._drafts.style(sitting.options), len(sitting.game.pack)
        )
        self.seek(0)
        self.graded.emit()

    def seek(self, position: int, better: bool = False) -> None:
        """Show the table after that many moves; with `better`, the expert's next move on it."""
        stage = self._stage
        self.position = max(0, min(position, self.length))
        state = self._states[self.position]
        draft = self._drafts.begin(state.view(YOU))
        self.remark = stage.pointer = None
        if better:
            hint = self.grades[self.position].better
            draft, stage.pointer = draft.showing(hint.move)
            self.remark = hint.reason
        picture = draft.picture()
        if self.open_hands:
            hands = [tuple(sorted(hand, key=by_suit)) for hand in state.hands]
            hands[YOU] = next(
                tuple(filter(None, pile.cards)) for pile in picture if pile.zone.seat == YOU
            )
            picture = with_open_hands(picture, hands)
        stage.worth, stage.ended = draft.worth, False
        stage.lay(picture)
        stage.hand.arrange(draft.best_groups() if stage.style.hand_groups else ())
        players = self.record.notes.players
        stage.seats = seat_facts(
            self._drafts, draft, players, stage.hand.cards, state.table.to_move
        )
        stage.caption = self._drafts.standing(draft.view)
        stage.changed.emit()
        self.changed.emit()

    def start_review(self) -> None:
        self.stop_review()
        sitting = self.record.sitting
        for index, move in enumerate(sitting.deals[self.deal].moves):
            if move.seat == YOU:
                arguments = sitting.game.name, self._states[index].view(YOU), move
                answered = partial(self._on_grade, index)
                self._worker.ask(Request(_TOPIC, review.grade, arguments, answered, 90))
                self.to_grade += 1
        self.left_to_grade = self.to_grade
        self.graded.emit()

    def stop_review(self) -> None:
        self._worker.forget(_TOPIC)
        self.to_grade = self.left_to_grade = 0

    def _on_grade(self, index: int, grade: review.Grade | None) -> None:
        self.left_to_grade -= 1
        if grade:
            self.grades[index] = grade
        self.graded.emit()
