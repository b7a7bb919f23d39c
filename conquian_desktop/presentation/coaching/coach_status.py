"""What the coach says of a move that it has held back."""

from conquian_desktop.coach.review import Grade
from conquian_desktop.play.modes.find_the_move import FindTheMove
from conquian_desktop.presentation.coaching.principle_pages import principles_of
from conquian_desktop.presentation.table.coach_rows import CoachButton, CoachStatus
from conquian_desktop.words import Phrase, in_a_row

WHY = CoachButton("why", Phrase("Why?", meaning="opens a principle's page"))
SHOW_ME = CoachButton("show_me", Phrase("Show me"))


def mistake_status(game: str, grade: Grade) -> CoachStatus:
    """It names the principle, and leaves the move to be found."""
    words, principle = (
        Phrase("There is a much better move."),
        principles_of(game).get(grade.principle),
    )
    if principle:
        words = in_a_row(words, Phrase("Remember: {principle}.", principle=principle.name))
    buttons = (
        *(WHY,)[: bool(principle)],
        SHOW_ME,
        CoachButton("play", Phrase("Play it anyway")),
        CoachButton("back", Phrase("Take it back"), main=True),
    )
    title = Phrase("Take it back?")
    return CoachStatus(title, words, grade.verdict, buttons, principle=grade.principle)


def challenge_status(
    mode: FindTheMove, stage: Phrase | None, holds: bool, grade: Grade | None
) -> CoachStatus:
    """The principle is named only once the move has been found.

    `stage` is the round of the match, on which the answer may depend.
    """
    leave = CoachButton("leave", Phrase("Leave", meaning="a puzzle, or the mistakes tried again"))
    answer = CoachButton("answer", Phrase("The answer", meaning="of a puzzle"))
    onward = Phrase("Next", meaning="puzzle or mistake")
    skip = (CoachButton("next", onward if mode.solved else Phrase("Skip")),)[: bool(mode.following)]
    if grade is None:
        words = Phrase("The coach is weighing your move…") if holds else mode.task
        title = Phrase("{game}, {stage}", game=mode.title, stage=stage) if stage else mode.title
        return CoachStatus(title, words, None, (leave, *skip, answer))
    if grade.verdict.is_error:
        again = CoachButton("back", Phrase("Try again"), main=True)
        better = Phrase("There is a better move.")
        buttons = leave, answer, SHOW_ME, again
        return CoachStatus(grade.verdict.value, better, grade.verdict, buttons)
    game, hint = mode.match.sitting.game, mode.set_hint() or grade.better
    reason, before = hint.reason, (leave,)[: bool(mode.following)]
    if not game.same_move(grade.move, hint.move):
        reason = Phrase("Your move is as good as the expert's. {reason}", reason=reason)
    if hint.principle in principles_of(game.name):
        before += (WHY,)
    last = ("next", onward) if mode.following else ("leave", Phrase("Done"))
    solved = (*before, CoachButton(*last, main=True))
    return CoachStatus(Phrase("Solved!"), reason, grade.verdict, solved, principle=hint.principle)
