"""Reviews the latest stored games, a move at a time, whenever nothing else is being thought of."""

from collections.abc import Callable, Generator
from contextlib import suppress

from conquian_desktop.coach import review
from conquian_desktop.play import skill
from conquian_desktop.play.progress_kits import progress_kits
from conquian_desktop.presentation.background import Priority, Request, Requests
from conquian_desktop.storage.history import Entry, History, HistoryError
from conquian_desktop.storage.records import BadRecord

_TOPIC = "skill"
_LATEST = 2 * skill.RECENT  # games of each kind: enough for the trend

Questions = Generator[review.Question, review.ReviewedMove, None]


class SkillReview:
    """Once every game is done it asks nothing and keeps no timer, until it is started again."""

    def __init__(self, worker: Requests, changed: Callable[[], None]) -> None:
        """`changed` is called after each game."""
        self._worker, self._changed = worker, changed
        self._histories: list[History] = []  # still to go through
        self._questions: Questions | None = None
        self.waiting: list[Entry] = []  # of the history in hand

    def start(self, histories: list[History]) -> None:
        self._histories = [history for history in histories if history.exists]
        if self._questions is None:
            self._questions = self._all_questions()
            self._ask(next(self._questions, None))

    def _ask(self, question: review.Question | None) -> None:
        if question is None:
            self._questions, self.waiting = None, []
            return
        request = Request(
            _TOPIC, review.review_step, (question,), self._on_step, 300, Priority.BACKGROUND
        )
        self._worker.ask(request)

    def _on_step(self, step: review.ReviewedMove | None) -> None:
        """After a failure the rest waits for the next start, so that it can't spin."""
        question = None
        with suppress(StopIteration):
            question = self._questions.send(step) if step and self._questions else None
        self._ask(question)

    def _all_questions(self) -> Questions:
        while self._histories:
            history = self._histories.pop(0)
            with suppress(HistoryError):  # it says so itself when the player needs it
                self.waiting = _not_reviewed(history)
                while self.waiting and history.exists:
                    yield from _review(history, self.waiting[-1])
                    self.waiting.pop()
                    self._changed()


def _not_reviewed(history: History) -> list[Entry]:
    entries, reviews = history.entries(), history.reviews()
    due: list[Entry] = []
    for game in progress_kits():
        latest = [each for each in entries if each.game == game and each.summary.counts][-_LATEST:]
        due += (each for each in latest if skill.read_figures(reviews.get(each.id)) is None)
    return sorted(due, key=lambda entry: entry.time)


def _review(history: History, entry: Entry) -> Questions:
    figures = []
    with suppress(BadRecord):
        record = history.record(entry)
        for deal in skill.deals_that_count(record, entry.seat):
            steps = review.DealReview()
            for question in review.questions(record.sitting, deal, entry.seat):
                steps.steps.append((yield question))
            figures.append(skill.figures_of(entry.game, deal, steps))
    if history.exists:  # or this would bring back a profile that was removed meanwhile
        history.save_review(entry, skill.written(figures))
