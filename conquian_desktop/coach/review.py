"""The review of a deal: a grade for each choice, from the seat's view alone, and the luck."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum
from itertools import pairwise
from typing import Any, NamedTuple

from conquian_desktop.coach.advice import bot_of, explain, hint_from, weigh
from conquian_desktop.games.bots import budget
from conquian_desktop.games.bots.bot import Chances, Hint, WeighedMove
from conquian_desktop.games.bots.principles import CLOSE
from conquian_desktop.games.registry import rules_of
from conquian_desktop.rules.cards import Card
from conquian_desktop.rules.game import Move, State, View
from conquian_desktop.rules.sitting import Sitting
from conquian_desktop.words import Phrase

_NOISE = 2  # standard errors: a smaller cost may be chance, and is never blamed
_EQUAL = 0.4  # of a slip: about where the coach stops calling two moves equal
_PLAIN = 3  # standard errors: a cost so far from the next grade needs no second search
_HARDER = 12  # times the usual samples
_MOST_DECIDING = 3
_MINOR = 1 / 3  # a moment that did less than this part of the greatest decided nothing


class Verdict(Enum):
    """How good a move was, in a word."""

    BEST = Phrase("Best move")
    FINE = Phrase("Fine", meaning="grade of a move")
    SLIP = Phrase("Slip")
    MISTAKE = Phrase("Mistake")

    @property
    def is_error(self) -> bool:
        return self in (Verdict.SLIP, Verdict.MISTAKE)


@dataclass(frozen=True)
class Grade:
    """The coach's judgement of one choice."""

    verdict: Verdict
    move: Move  # as played
    chances: Chances  # after it
    better: Hint  # the expert's move, why it beats the one played, and all the moves weighed

    @property
    def principle(self) -> str:
        """The principle that the move kept or broke, or else CLOSE, ONLY or OTHER."""
        return self.better.principle

    @property
    def best_chances(self) -> Chances:
        return self.better.choices[0].chances

    @property
    def cost(self) -> float:
        """The value given up."""
        return max(self.best_chances.value - self.chances.value, 0)

    @property
    def points(self) -> float | None:
        """The expected points given up, in a game that has them."""
        played, best = self.chances.points, self.best_chances.points
        return None if played is None or best is None else max(played - best, 0)


def verdict_of(game: str, cost: float, error: float) -> Verdict:
    """The verdict on a move other than the expert's. `error` is its cost's standard error."""
    bot = bot_of(game)
    if cost < max(_NOISE * error, bot.SLIP):
        return Verdict.FINE
    return Verdict.MISTAKE if cost >= bot.MISTAKE else Verdict.SLIP


def _own(game: str, choices: Sequence[WeighedMove], played: Move) -> WeighedMove:
    return next(choice for choice in choices if rules_of(game).same_move(choice.move, played))


def grade_among(game: str, view: View[Any], choices: Sequence[WeighedMove], played: Move) -> Grade:
    """The grade of a move that is among the choices. Any but the first is told against it.

    A move that the coach calls as good as the first, and that gives up no points, is the best too.
    """
    best, own = choices[0], _own(game, choices, played)
    if own is best:
        return Grade(Verdict.BEST, played, own.chances, hint_from(game, view, choices))
    verdict = verdict_of(game, best.chances.value - own.chances.value, own.error)
    reason = explain(game, view, best, own)
    better = Hint(best.move, reason.sentence, tuple(choices), reason.principle)
    graded = Grade(verdict, played, own.chances, better)
    if verdict.is_error or reason.principle != CLOSE or graded.points:
        return graded
    reason = explain(game, view, own, best)
    first = (own, *(choice for choice in choices if choice is not own))
    as_good = Hint(own.move, reason.sentence, first, reason.principle)
    return Grade(Verdict.BEST, played, own.chances, as_good)


def grade(game: str, view: View[Any], played: Move, seed: int = 0) -> Grade | None:
    """A move's grade, or None if there was no real choice.

    A move near the line between two grades is searched again, harder and on other samples, and
    that search decides. The hint's own move never is, so that nobody is blamed for following it.
    """
    bot = bot_of(game)
    if not bot.is_choice(view):
        return None
    choices = weigh(game, view, seed, played)
    own = _own(game, choices, played)
    cost = choices[0].chances.value - own.chances.value
    margin = min(abs(cost - line) for line in (_EQUAL * bot.SLIP, bot.SLIP, bot.MISTAKE))
    if own is not choices[0] and margin < _PLAIN * own.error:
        with budget.scaled(_HARDER):
            choices = weigh(game, view, ~seed, played)
    return grade_among(game, view, choices, played)


class Question(NamedTuple):
    """One step of a deal, as `review_step` is asked about it."""

    game: str
    seat: int
    place: int  # of the move among the deal's moves; -1 for the deal itself
    state: State[Any]  # before the move, or as dealt
    move: Move | None


@dataclass(frozen=True)
class ReviewedMove:
    """One step of a reviewed deal."""

    index: int  # of the move among the deal's moves; -1 for the deal itself
    chances: Chances  # afterwards, with every hand known: a point on the chart
    grade: Grade | None = None  # if it was the seat's own move, and a real choice
    luck: float | None = None  # of the deal, or of the card that the move brought from the stock
    card: Card | None = None  # that card


def questions(sitting: Sitting, deal: int, seat: int) -> list[Question]:
    """A question for the deal and for each move. They can be answered in any order."""
    game, states = sitting.game.name, sitting.states(deal)
    moves = enumerate(sitting.deals[deal].moves)
    dealt = Question(game, seat, -1, states[0], None)
    return [dealt, *(Question(game, seat, index, states[index], move) for index, move in moves)]


def review_step(question: Question) -> ReviewedMove:
    game, seat, index, state, move = question
    bot = bot_of(game)
    if move is None:
        return ReviewedMove(index, bot.outlook(state, seat), luck=bot.deal_luck(state, seat))
    graded = grade(game, state.view(seat), move) if state.table.to_move == seat else None
    chances = bot.outlook(rules_of(game).apply(state, move), seat)
    luck = bot.card_luck(state, move, seat)
    if luck is None:
        return ReviewedMove(index, chances, graded)
    return ReviewedMove(index, chances, graded, luck.value, luck.card)


@dataclass
class DealReview:
    """A deal's review, as far as its steps have been answered and appended."""

    steps: list[ReviewedMove] = field(default_factory=list)

    @property
    def grades(self) -> dict[int, Grade]:
        """The grades, by the index of the move."""
        return {step.index: step.grade for step in self.steps if step.grade}

    @property
    def errors(self) -> dict[int, Grade]:
        """The slips and mistakes."""
        return {index: each for index, each in self.grades.items() if each.verdict.is_error}

    @property
    def worst(self) -> int | None:
        """The index of the slip or mistake that cost most."""
        errors = self.errors
        return max(errors, key=lambda index: errors[index].cost, default=None)

    @property
    def deciding(self) -> list[int]:
        """The indexes of the one to three steps that decided the deal, in the order of play.

        A slip or a mistake counts for its cost, and the costliest is always among them. Any other
        step counts for how far it moved the seat's value, and the deal itself for its luck.
        """
        sizes = {step.index: abs(step.luck or 0) for step in self.steps[:1]}
        for before, step in pairwise(self.steps):
            sizes[step.index] = abs(step.chances.value - before.chances.value)
        sizes |= {index: each.cost for index, each in self.errors.items()}
        worst, errors = self.worst, self.errors
        least = _MINOR * max(sizes.values(), default=0)
        large = [index for index in sizes if sizes[index] >= least or index == worst]
        large.sort(key=lambda index: (index not in errors, -sizes[index]))
        return sorted(large[:_MOST_DECIDING])

    @property
    def cost(self) -> float:
        return sum(each.cost for each in self.grades.values())

    @property
    def luck(self) -> float:
        return sum(step.luck or 0 for step in self.steps)


def review_deal(sitting: Sitting, deal: int, seat: int) -> DealReview:
    return DealReview([review_step(question) for question in questions(sitting, deal, seat)])
