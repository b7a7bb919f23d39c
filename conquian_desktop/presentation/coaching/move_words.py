"""The chances of a move, in a few words."""

from conquian_desktop.games.bots.bot import Chances
from conquian_desktop.words import Phrase, Plural


def percent(share: float, like: Chances, sign: str = "") -> str:
    """One round moves a match so little that its chances need a decimal."""
    return f"{share:{sign}.{int(like.points is not None)}%}".replace("-", "−")


def _as_shown(chances: Chances) -> Chances:
    """Win, draw and loss in whole percents that make 100, so that a reader's sums come out."""
    if chances.loss is None:
        return chances._replace(win=round(chances.win, 3))
    win = round(100 * chances.win)  # the draw takes what is left
    loss = min(round(100 * chances.loss), 100 - win)
    return Chances(win / 100, (100 - win - loss) / 100, loss / 100)


def change_figure(before: Chances, after: Chances) -> str:
    return percent(_as_shown(after).value - _as_shown(before).value, after, "+z")


def chances_words(chances: Chances) -> Phrase:
    chances = _as_shown(chances)
    win = percent(chances.win, chances)
    if chances.points is not None:
        points = f"{round(chances.points):+}".replace("-", "−")
        return Phrase("Match {win}, points {points}", win=win, points=points)
    draw, loss = (percent(share or 0, chances) for share in (chances.draw, chances.loss))
    return Phrase("Win {win}, draw {draw}, loss {loss}", win=win, draw=draw, loss=loss)


def cost_words(played: Chances, best: Chances) -> Phrase:
    played, best = _as_shown(played), _as_shown(best)
    cost = percent(max(best.value - played.value, 0), best)
    if cost == percent(0, best):
        return Phrase("It costs next to nothing.")
    if played.points is None or best.points is None:
        return Phrase(
            "Cost: {cost} (win {win}, loss {loss})",
            cost=cost,
            win=percent(played.win - best.win, best, "+z"),
            loss=percent((played.loss or 0) - (best.loss or 0), best, "+z"),
        )
    if (points := round(played.points - best.points)) > 0:
        return Plural(
            "Cost: {cost} of the match, and {n} point",
            "Cost: {cost} of the match, and {n} points",
            points,
            cost=cost,
        )
    return Phrase("Cost: {cost} of the match", cost=cost)
