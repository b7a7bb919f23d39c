"""The review of the deal in a replay, which fills in as the coach's answers come."""

from collections.abc import Callable
from functools import partial

from conquian_desktop.coach import review, summary
from conquian_desktop.games.bots.bot import WeighedMove
from conquian_desktop.play.modes.find_the_move import FindTheMove
from conquian_desktop.play.modes.mode import Replay
from conquian_desktop.presentation.background import Priority, Request
from conquian_desktop.presentation.coaching.moments import Moment, moments_of
from conquian_desktop.presentation.coaching.principle_pages import principles_of
from conquian_desktop.presentation.coaching.session import CoachedSession
from conquian_desktop.presentation.table.replay import seek
from conquian_desktop.rules.game import Move
from conquian_desktop.words import Phrase

_TOPIC = "review"
_BATCH = 6  # answers without a grade come too quickly to be drawn one by one


class Review:
    """One seat's deal as the coach grades it, and the moment of it that is on the table."""

    def __init__(self, session: CoachedSession, mode: Replay, changed: Callable[[], None]) -> None:
        """`changed` is called when an answer has come, or another moment is chosen."""
        self._session, self.mode, self._changed = session, mode, changed
        self.found = review.DealReview()
        self.moments: list[Moment] = []
        self.chosen: Moment | None = None  # None is the summary
        self.shows_better = False  # of a chosen choice, the expert's move is on the table
        self.to_grade = self.left_to_grade = 0
        self._position = self._opened_at = mode.position
        self._titles: dict[tuple[int, Move], Phrase] = {}

    @classmethod
    def of_table(cls, session: CoachedSession, changed: Callable[[], None]) -> "Review":
        """The review of the replay that is on the table."""
        assert isinstance(session.mode, Replay)
        return cls(session, session.mode, changed)

    @property
    def on_show(self) -> bool:
        return self._session.mode is self.mode

    @property
    def pause(self) -> int:
        """Milliseconds to take in the move on show."""
        return self._session.options.pause * len(
            self._session.table_state.story[self.mode.position]
        )

    @property
    def deciding(self) -> list[Moment]:
        """The one to three moments that decided the deal, once all of it has been reviewed."""
        return [moment for moment in self.moments if moment.decided]

    @property
    def principle(self) -> str:
        """The id of the principle that the chosen moment's reason names, if it names one."""
        named = self.chosen.grade.principle if self.chosen and self.chosen.grade else ""
        return named if named in principles_of(self.mode.match.sitting.game.name) else ""

    @property
    def headline(self) -> Phrase:
        if self.left_to_grade:
            return Phrase("The coach is going through the deal…")
        if len(self.found.steps) < self.to_grade:
            return Phrase("The coach could not review every move.")
        sitting, viewer = self.mode.match.sitting, self.mode.viewer
        outcome = sitting.deals[self.mode.deal].outcome
        side = next(side for side in sitting.sides if viewer in side)
        won = None if outcome is None or outcome.winner is None else outcome.winner in side
        ends_match = sitting.is_match and sitting.finished
        is_last = ends_match and self.mode.deal == len(sitting.deals) - 1
        return summary.summary(self.found, won, viewer in sitting.winners if is_last else None)

    def start(self) -> None:
        """What was answered before, for this deal and seat, is not asked again."""
        mode = self.mode
        self.stop()
        self._titles.clear()
        questions = review.questions(mode.match.sitting, mode.deal, mode.viewer)
        self.found = mode.reviews.setdefault((mode.deal, mode.viewer), review.DealReview())
        known = {step.index for step in self.found.steps}
        left = [question for question in questions if question.place not in known and mode.reveals]
        self.to_grade, self.left_to_grade, self.chosen = len(questions), len(left), None
        for question in left:
            asked = Request(_TOPIC, review.review_step, (question,), self._add, 90, Priority.SOON)
            self._session.worker.ask(asked)
        self._opened_at = mode.position
        self._refresh()

    def _open(self) -> None:
        """Go back to the moment that was left, or else show the first that decided the deal."""
        left, self.mode.left_at = self.mode.left_at, None
        if moment := next((m for m in self.moments if m.grade and m.position == left), None):
            self.choose(moment)
        elif self.deciding and self.chosen is None and self.mode.position == self._opened_at == 0:
            self._lay_out(self.deciding[0], better=False)

    def stop(self) -> None:
        self._session.worker.forget(_TOPIC)
        self.chosen = None  # the pointer may leave its buttons after the table has moved on

    def _add(self, step: review.ReviewedMove | None) -> None:
        self.left_to_grade -= 1
        if step:
            self.found.steps.append(step)
            self.found.steps.sort(key=lambda each: each.index)
        if (step and step.grade) or self.left_to_grade % _BATCH == 0:
            self._refresh()

    def _refresh(self) -> None:
        whole = not self.left_to_grade
        self.moments = moments_of(self._session.table_state, self.found, self._title, whole)
        chosen = self.chosen and (self.chosen.position, self.chosen.sign)
        self.chosen = next((m for m in self.moments if (m.position, m.sign) == chosen), None)
        if whole:
            self._open()
        self._changed()

    def seek(self, position: int) -> None:
        seek(self._session, position)

    def follow_table(self) -> None:
        """Once the replay has moved on, the last moment that it has passed is the chosen one."""
        if self._position != self.mode.position:
            self._position = position = self.mode.position
            passed = [each for each in self.moments if 0 < each.position <= position]
            self.chosen = max(passed, key=lambda each: each.position, default=None)
            self.shows_better = False
            self._changed()

    def choose(self, moment: Moment | None, better: bool | None = None) -> None:
        """A choice is shown just before it, with a move laid out: the better one after an error."""
        grade = moment.grade if moment else None
        self.chosen = moment
        self.shows_better = bool(grade and (grade.verdict.is_error if better is None else better))
        self.preview(None)
        self._changed()

    def preview(self, better: bool | None) -> None:
        """One of the chosen moment's two moves; with None, the one that was on show."""
        if self.chosen:
            self._lay_out(self.chosen, self.shows_better if better is None else better)

    def _lay_out(self, moment: Moment, better: bool) -> None:
        grade = moment.grade
        move = grade and (grade.better.move if better else grade.move)
        self._position = moment.position - bool(grade)
        seek(self._session, self._position, move)

    def better_title(self, moment: Moment) -> Phrase | None:
        """The expert's move, unless it is the one that was played."""
        grade = moment.grade
        if grade is None or grade.verdict is review.Verdict.BEST:
            return None
        return self._title(moment.position - 1, grade.better.move)

    def show_me(self) -> None:
        """How the chosen move goes wrong, in an imagined deal."""
        if (moment := self.chosen) and moment.grade and moment.grade.verdict.is_error:
            self._position, self.mode.left_at = moment.position - 1, moment.position
            self.seek(self._position)
            self._session.demonstrate(moment.grade)

    def _title(self, position: int, move: Move) -> Phrase:
        """Kept, since the moments are listed anew with every answer."""
        if (position, move) not in self._titles:
            view = self.mode.states[position].view(self.mode.viewer)
            self._titles[position, move] = self._session.table_state.kit.narrator.move_title(
                view, move
            )
        return self._titles[position, move]

    def try_again(self) -> None:
        """Each slip and mistake in turn, from the chosen one on."""
        errors = [m for m in self.moments if m.grade and m.grade.verdict.is_error]
        first = errors.index(self.chosen) if self.chosen in errors else 0
        if errors:
            self.mode.left_at = self.chosen.position if self.chosen else None
            self._session.enter(_challenge(self.mode, errors, first))

    def open_hands(self, shown: bool) -> None:
        self.mode.hands_open = shown
        self.seek(self.mode.position)

    def go_to_deal(self, deal: int) -> None:
        self.stop()
        self.moments = []
        self.mode.go_to_deal(deal)
        self._session.lay_table()
        self.start()

    def look_from(self, seat: int) -> None:
        with self._session.change():
            self.mode.viewer = seat
            self._session.table_state.show_position()
            self._session.table_state.lay()
        self.start()


def _challenge(mode: Replay, errors: list[Moment], number: int) -> FindTheMove:
    moment = errors[number]
    assert moment.grade
    return FindTheMove(
        mode.match.record,
        mode.deal,
        moment.position - 1,
        mode.viewer,
        title=Phrase("Try again: {number} of {count}", number=number + 1, count=len(errors)),
        task=Phrase("Your move was: {move} Find a better one.", move=moment.title),
        best=moment.grade.better,
        foil=WeighedMove(moment.grade.move, moment.grade.chances),
        following=partial(_challenge, mode, errors, number + 1) if errors[number + 1 :] else None,
    )
