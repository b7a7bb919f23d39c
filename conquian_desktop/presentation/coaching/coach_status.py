"""What the coach says of a move that it has held back."""

from conquian_desktop.coach.review import Grade
from conquian_desktop.play.modes.find_the_move import FindTheMove
from conquian_desktop.presentation.coaching.move_words import chances_words, cost_words
from conquian_desktop.presentation.table.coach_rows import CoachButton, CoachStatus
from conquian_desktop.words import Phrase, in_a_row


def mistake_status(grade: Grade) -> CoachStatus:
    return CoachStatus(
        Phrase("Take it back?"),
        in_a_row(
            Phrase("There is a much better move."), cost_words(grade.chances, grade.best_chances)
        ),
        grade.verdict,
        (
            CoachButton("answer", Phrase("Show me")),
            CoachButton("play", Phrase("Play it anyway")),
            CoachButton("back", Phrase("Take it back"), main=True),
        ),
    )


def challenge_status(mode: FindTheMove, holds: bool, grade: Grade | None) -> CoachStatus:
    leave = CoachButton("leave", Phrase("Leave", meaning="a puzzle, or the mistakes tried again"))
    answer = CoachButton("answer", Phrase("Show me"))
    onward = Phrase("Next", meaning="puzzle or mistake")
    skip = (CoachButton("next", onward if mode.solved else Phrase("Skip")),)[: bool(mode.following)]
    if grade is None:
        words = Phrase("The coach is weighing your move…") if holds else mode.task
        return CoachStatus(mode.title, words, None, (leave, *skip, answer))
    title = Phrase(
        "{verdict}: {chances}", verdict=grade.verdict.value, chances=chances_words(grade.chances)
    )
    if grade.verdict.is_error:
        better = in_a_row(
            Phrase("There is a better move."), cost_words(grade.chances, grade.best_chances)
        )
        again = CoachButton("back", Phrase("Try again"), main=True)
        return CoachStatus(title, better, grade.verdict, (leave, answer, again))
    reason, before = grade.better.reason, (leave,)[: bool(mode.following)]
    if not mode.match.sitting.game.same_move(grade.move, grade.better.move):
        reason = Phrase("The expert chose another move: {reason}", reason=reason)
        before += (answer,)
    last = ("next", onward) if mode.following else ("leave", Phrase("Done"))
    return CoachStatus(
        in_a_row(Phrase("Solved!"), title),
        in_a_row(reason, mode.moral) if mode.moral else reason,
        grade.verdict,
        (*before, CoachButton(*last, main=True)),
    )
