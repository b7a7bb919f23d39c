"""Reviews the latest games, a move at a time, whenever nothing else is being thought of."""

from collections.abc import Callable, Generator, Hashable
from contextlib import suppress
from dataclasses import replace

from conquian_desktop.coach import review
from conquian_desktop.play import skill
from conquian_desktop.play.first_tries import first_tries
from conquian_desktop.play.progress_kits import progress_kits
from conquian_desktop.presentation.background import Priority, Request, Requests
from conquian_desktop.presentation.home.past_games import PastGames
from conquian_desktop.storage.history import Entry, HistoryError
from conquian_desktop.storage.records import BadRecord, Record

_TOPIC = "skill"
_LATEST = 2 * skill.RECENT  # games of each kind: enough for the trend

Questions = Generator[review.Question, review.ReviewedMove, None]


def _review_by_first_tries(
    record: Record, deal: int, seat: int
) -> Generator[review.Question, review.ReviewedMove, review.DealReview]:
    """The luck is that of the deal as it went, and each grade that of the move first tried."""
    found, tries = review.DealReview(), first_tries(record, deal)
    for question in review.questions(record.sitting, deal, seat):
        step = yield question
        if step.grade and question.place in tries:
            tried = tries[question.place]
            grade = (yield question._replace(move=tried)).grade if tried else None
            step = replace(step, grade=grade)
        found.steps.append(step)
    return found


def _key(record: Record, deal: int, seat: int) -> Hashable:
    """All that a deal's figures depend on, since an undo may yet change how it went."""
    moves, tries = record.sitting.deals[deal].moves, record.notes.first_tries.get(deal)
    return record.notes.id, deal, seat, tuple(moves), repr(tries)


class SkillReview:
    """Once every game is done it asks nothing and keeps no timer, until it is started again."""

    def __init__(
        self,
        worker: Requests,
        past: PastGames,
        under_way: Callable[[], tuple[Record, int] | None],
        changed: Callable[[], None],
    ) -> None:
        """`under_way` gives the person's unfinished game and seat. `changed` follows each game."""
        self._worker, self._past, self._changed = worker, past, changed
        self._under_way = under_way
        self._unfiled: dict[Hashable, skill.DealFigures] = {}  # until their match is filed
        self._questions: Questions | None = None

    @property
    def waiting(self) -> list[Entry]:
        """The current person's games that are still to be reviewed, oldest first."""
        counted = [game.entry for game in self._past.games if game.entry.summary.counts]
        due: list[Entry] = []
        for game in progress_kits():
            latest = [entry for entry in counted if entry.game == game][-_LATEST:]
            due += (e for e in latest if skill.is_due(self._past.review_of(e)))
        return sorted(due, key=lambda entry: entry.time)

    def _deals_under_way(self) -> list[tuple[Record, int, int]]:
        """The match's finished deals, less those of a copy that was filed when it was put aside."""
        if (game := self._under_way()) is None:
            return []
        record, seat = game
        reviewed = self._past.reviewed_deals(record.sitting.game.name)
        filed = {figures.deal for entry, figures in reviewed if entry.id == record.notes.id}
        return [(record, n, seat) for n in skill.deals_that_count(record, seat) if n not in filed]

    def figures(self, game: str) -> list[skill.DealFigures]:
        """Of the person's reviewed deals, oldest first. A match's deals count as each ends."""
        keys = (_key(*d) for d in self._deals_under_way() if d[0].sitting.game.name == game)
        filed = [figures for _, figures in self._past.reviewed_deals(game)]
        return filed + [self._unfiled[key] for key in keys if key in self._unfiled]

    def is_due(self, game: str) -> bool:
        """Whether any of the person's deals of that game is still to be reviewed."""
        unfiled = (d for d in self._deals_under_way() if d[0].sitting.game.name == game)
        waiting = any(entry.game == game for entry in self.waiting)
        return waiting or any(_key(*deal) not in self._unfiled for deal in unfiled)

    def start(self) -> None:
        if self._questions is None:
            self._questions = self._all_questions()
            self._ask(next(self._questions, None))

    def _ask(self, question: review.Question | None) -> None:
        if question is None:
            self._questions = None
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
        for record, deal, seat in self._deals_under_way():
            if (key := _key(record, deal, seat)) not in self._unfiled:
                steps = yield from _review_by_first_tries(record, deal, seat)
                self._unfiled[key] = skill.figures_of(record.sitting.game.name, deal, steps)
                self._changed()
        with suppress(HistoryError):  # it says so itself when the player needs it
            while waiting := self.waiting:
                history = self._past.history.path
                for entry in reversed(waiting):
                    if self._past.history.path == history:  # or another person has sat down
                        yield from self._review(entry)
                        self._changed()

    def _review(self, entry: Entry) -> Questions:
        figures, history = [], self._past.history.path
        with suppress(BadRecord):
            record = self._past.history.record(entry)
            for deal in skill.deals_that_count(record, entry.seat):
                known = self._unfiled.pop(_key(record, deal, entry.seat), None)
                if known is None:
                    steps = yield from _review_by_first_tries(record, deal, entry.seat)
                    known = skill.figures_of(entry.game, deal, steps)
                figures.append(known)
        if self._past.history.path == history:
            self._past.keep({entry: skill.written(figures)})
