"""The review of a deal: a grade for each choice, from the seat's view alone, and the luck."""

from dataclasses import dataclass, field
from enum import Enum
from typing import Any, NamedTuple

from conquian_desktop.coach.advice import bot_of, weigh
from conquian_desktop.games.bots.bot import Chances, Hint
from conquian_desktop.games.registry import rules_of
from conquian_desktop.rules.cards import Card
from conquian_desktop.rules.game import Move, State, View
from conquian_desktop.rules.sitting import Sitting
from conquian_desktop.words import Phrase

_NOISE = 2  # standard errors: a smaller cost may be chance, and is never blamed


class Verdict(Enum):
    BEST = Phrase("Best move")
    FINE = Phrase("Fine", meaning="grade of a move")
    SLIP = Phrase("Slip")
    MISTAKE = Phrase("Mistake")

    @property
    def is_error(self) -> bool:
        return self in (Verdict.SLIP, Verdict.MISTAKE)


@dataclass(frozen=True)
class Grade:
    verdict: Verdict
    move: Move  # as played
    chances: Chances  # after it
    better: Hint  # the expert's move, why it beats the one played, and all the moves weighed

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
    """For a move other than the expert's. `error` is the standard error of its cost."""
    bot = bot_of(game)
    if cost < max(_NOISE * error, bot.SLIP):
        return Verdict.FINE
    return Verdict.MISTAKE if cost >= bot.MISTAKE else Verdict.SLIP


def grade(game: str, view: View[Any], played: Move) -> Grade | None:
    """None if there was no real choice."""
    bot, rules = bot_of(game), rules_of(game)
    if not bot.is_choice(view):
        return None
    best, *rivals = choices = weigh(game, view, played=played)
    own = next(choice for choice in choices if rules.same_move(choice.move, played))
    if own is best:
        verdict, other = Verdict.BEST, rivals[0] if rivals else None
    else:
        verdict, other = verdict_of(game, best.chances.value - own.chances.value, own.error), own
    reason = bot.explain(view, best, other, rivals[1:] if own is best else ())
    better = Hint(best.move, reason, tuple(choices))
    return Grade(verdict, played, own.chances, better)


class Question(NamedTuple):
    """One step of a deal, as `review_step` is asked about it."""

    game: str
    seat: int
    place: int  # of the move among the deal's moves; -1 for the deal itself
    state: State[Any]  # before the move, or as dealt
    move: Move | None


@dataclass(frozen=True)
class ReviewedMove:
    index: int  # of the move among the deal's moves; -1 for the deal itself
    chances: Chances  # afterwards, with every hand known: a point on the chart
    grade: Grade | None = None  # if it was the seat's own move, and a real choice
    luck: float | None = None  # of the deal, or of the card that the move brought from the stock
    card: Card | None = None  # that card


def questions(sitting: Sitting, deal: int, seat: int) -> list[Question]:
    """The deal itself and then each move. Each can be answered on its own, in any order."""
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
    """Append each step as it is answered. The figures cover the steps so far."""

    steps: list[ReviewedMove] = field(default_factory=list)

    @property
    def grades(self) -> dict[int, Grade]:
        """By the index of the move."""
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
    def cost(self) -> float:
        return sum(each.cost for each in self.grades.values())

    @property
    def luck(self) -> float:
        return sum(step.luck or 0 for step in self.steps)


def review_deal(sitting: Sitting, deal: int, seat: int) -> DealReview:
    return DealReview([review_step(question) for question in questions(sitting, deal, seat)])
