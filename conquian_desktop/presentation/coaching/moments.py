"""The moments of a reviewed deal: the viewer's choices, and what else turned it."""

from collections.abc import Callable
from enum import Enum
from itertools import pairwise
from typing import NamedTuple

from conquian_desktop.coach.review import DealReview, Grade, ReviewedMove, Verdict
from conquian_desktop.games.bots.bot import Chances
from conquian_desktop.presentation.table.table_state import TableState
from conquian_desktop.rules.cards import Card
from conquian_desktop.rules.game import Move
from conquian_desktop.words import Phrase, in_a_row
from conquian_desktop.words.cards import CardName

# A turn of luck is shown if it is among the biggest, and this share of all that the chart spans.
_LEAST_SHARE, _LEAST_TURN, _MOST_TURNS = 0.2, 0.025, 6


class Turn(Enum):
    """What moved the chart, other than a choice of the viewer's."""

    GOOD_LUCK = Phrase("Good luck", meaning="a lucky card")
    BAD_LUCK = Phrase("Bad luck")
    FOR = Phrase("A turn in your favour")
    AGAINST = Phrase("A turn against you")


class Moment(NamedTuple):
    """A step of a reviewed deal that is worth a look. It has either a grade or a turn."""

    position: int  # just after it, which is its place on the chart
    title: Phrase
    before: Chances  # with every hand known
    after: Chances
    grade: Grade | None = None
    turn: Turn | None = None
    decided: bool = False  # it is one of the few that decided the deal

    @property
    def sign(self) -> Verdict | Turn:
        sign = self.grade.verdict if self.grade else self.turn
        assert sign
        return sign

    @property
    def heading(self) -> Phrase:
        heading: Phrase = self.sign.value
        return heading

    @property
    def stands_out(self) -> bool:
        return self.grade is None or self.grade.verdict.is_error


def _card_words(sentences: list[Phrase], card: Card | None) -> list[Phrase]:
    """The part of a move's story that brings the card. Without a card, it is the deal."""
    if card is None:
        return [Phrase("The cards as they were dealt.")]
    naming = [sentence for sentence in sentences if CardName(card) in sentence.values.values()]
    return naming[-1:] or [*sentences, Phrase("It was {card}.", card=CardName(card))]


def _turn(table: TableState, before: ReviewedMove, step: ReviewedMove) -> tuple[float, Moment]:
    """With its size. A card's luck counts if it explains most of what the chart did."""
    change, luck = step.chances.value - before.chances.value, step.luck or 0
    if step.grade and change < 0:
        change = min(change + step.grade.cost, 0)  # that part is the choice's own doing
    title = [each.sentence for each in table.story[step.index + 1]]
    if step.index < 0 or (step.card and luck * change > 0 and abs(luck) >= abs(change) / 2):
        size, turn = abs(luck), Turn.GOOD_LUCK if luck > 0 else Turn.BAD_LUCK
        title = _card_words(title, step.card)
    elif step.grade and change > 0:
        size, turn, title = change, Turn.GOOD_LUCK, [Phrase("The hidden cards suited your move.")]
    elif step.grade:
        size, turn = -change, Turn.BAD_LUCK
        title = [Phrase("The hidden cards were against your move.")]
    else:
        size, turn = abs(change), Turn.FOR if change > 0 else Turn.AGAINST
    return size, Moment(step.index + 1, in_a_row(*title), before.chances, step.chances, turn=turn)


def moments_of(
    table: TableState, review: DealReview, title_of: Callable[[int, Move], Phrase], whole: bool
) -> list[Moment]:
    """In the order of play. `title_of` names a move of the viewer's at a position.

    What decided the deal is known only when the review is `whole`.
    """
    steps, errors, deciding = review.steps, review.errors, review.deciding if whole else []
    values = [step.chances.value for step in steps] or [0]
    least = max(_LEAST_SHARE * (max(values) - min(values)), _LEAST_TURN)
    choices, turns = [], []
    for before, step in pairwise([*steps[:1], *steps]):
        decided, erred = step.index in deciding, step.index in errors
        if grade := step.grade:
            title = title_of(step.index, grade.move)
            moment = Moment(step.index + 1, title, before.chances, step.chances, grade)
            choices.append(moment._replace(decided=decided and erred))
        size, turn = _turn(table, before, step)
        if size >= least or (decided and not erred):
            turns.append((size, turn._replace(decided=decided and not erred)))
    biggest = sorted(turns, key=lambda each: (not each[1].decided, -each[0]))[:_MOST_TURNS]
    return sorted([*choices, *(turn for _, turn in biggest)], key=lambda each: each.position)
