"""The chances of a move, in words for those who ask. Advice itself has no figures."""

from conquian_desktop.games.bots.bot import Chances
from conquian_desktop.words import Phrase, in_a_row


def _in_100(chances: Chances) -> tuple[int, int]:
    """Wins and losses, never more than 100 in all, so that a reader's sums come out."""
    wins = round(100 * chances.win)
    return wins, min(round(100 * (chances.loss or 0)), 100 - wins)


def _points(points: float) -> str:
    return str(round(points)).replace("-", "−")


def chances_words(chances: Chances) -> Phrase:
    """What to expect after a move. The round is kept apart from the match."""
    if chances.points is None:
        wins, losses = _in_100(chances)
        return Phrase(
            "Of 100 such deals, you win {wins} and lose {losses}.", wins=wins, losses=losses
        )
    return in_a_row(
        Phrase("Points this round: about {points} (fewer is better).").fill(
            points=_points(chances.points)
        ),
        Phrase("Chance to win the match: {share}.", share=f"{chances.win:.1%}"),
    )


def change_words(before: Chances, after: Chances) -> Phrase:
    """How far a step moved the review's chart."""
    if after.points is not None:
        return Phrase(
            "Your chance to win the match went from {before} to {after}.",
            before=f"{before.win:.1%}",
            after=f"{after.win:.1%}",
        )
    old, new = _in_100(before), _in_100(after)
    return Phrase(
        "Your chance to win went from {win} to {new_win}, and to lose from {loss} to {new_loss}.",
        win=f"{old[0]}%",
        new_win=f"{new[0]}%",
        loss=f"{old[1]}%",
        new_loss=f"{new[1]}%",
    )
