"""The habits that a move in Konkan can show."""

from conquian_desktop.games.konkan.bot import expert
from conquian_desktop.games.konkan.bot.insight import dangers
from conquian_desktop.games.konkan.bot.knowledge import SeatKnowledge
from conquian_desktop.games.konkan.rules.moves import Draw, Play
from conquian_desktop.games.konkan.rules.plays import check_play
from conquian_desktop.rules.game import View

HABITS = ("Picks up", "Goes down", "Lays all", "Discards safely")
_SAFER = 0.05  # in the chance that the next seat could use a card


def habits_shown(view: View, move: Draw | Play) -> dict[str, bool]:
    """Each habit that the position gave a chance to show, and whether the move showed it."""
    knowledge, shown = SeatKnowledge(view), {}
    choices = expert.options(knowledge)
    if any(choice.finish or choice.chases for choice in choices):
        return shown
    plays = [play for play in map(knowledge.move, choices) if isinstance(play, Play)]
    if knowledge.top:
        return {"Picks up": isinstance(move, Play)} if plays else shown
    assert isinstance(move, Play)
    left = {play: len(check_play(view.table, view.hand, play).hand) for play in (*plays, move)}
    if view.seat not in view.table.down and any(play.steps for play in plays):
        shown["Goes down"] = bool(move.steps)
    elif len({*left.values()}) > 1:
        shown["Lays all"] = left[move] == min(left.values())
    risks = dangers(knowledge, (*{play.discard for play in left if left[play] == left[move]},))
    if (most := max(risks.values())) - (least := min(risks.values())) > _SAFER:
        shown["Discards safely"] = risks[move.discard] < (most + least) / 2
    return shown
