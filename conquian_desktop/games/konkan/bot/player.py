"""Konkan's computer player, behind the interface that all games share."""

from random import Random

from conquian_desktop.games.bots.bot import GREEDY, WeighedMove
from conquian_desktop.games.bots.characters import Style
from conquian_desktop.games.konkan.bot import chase, expert, levels, simple
from conquian_desktop.games.konkan.bot.knowledge import SeatKnowledge
from conquian_desktop.games.konkan.bot.luck import card_luck, deal_luck, outlook
from conquian_desktop.games.konkan.bot.reasons import explain
from conquian_desktop.games.konkan.rules.moves import Draw, Play
from conquian_desktop.games.konkan.rules.table import Table
from conquian_desktop.rules.game import View

__all__ = [
    "MISTAKE",
    "SLIP",
    "card_luck",
    "choose",
    "deal_luck",
    "explain",
    "is_choice",
    "outlook",
    "weigh",
]

SLIP, MISTAKE = 0.01, 0.035  # in chances of the match


def choose(view: View[Table], level: str, rng: Random, style: Style = Style.PLAIN) -> Draw | Play:
    knowledge = SeatKnowledge(view)
    if view.seat in view.table.asking or (level == "expert" and expert.chases(knowledge)):
        return chase.moves(knowledge)[0][0]
    if level == GREEDY:
        return simple.greedy(knowledge)
    if level == "easy":
        return levels.easy(view, rng, style)
    if level == "medium":
        return levels.medium(view, style)
    if level == "hard":
        return levels.hard(view, rng, style)
    if knowledge.top and not knowledge.fullest:
        return Draw(view.seat)
    if style is Style.RACING:
        return levels.racing(knowledge)
    move: Draw | Play = expert.weigh(knowledge, rng, None)[0].move
    return move


def is_choice(view: View[Table]) -> bool:
    knowledge = SeatKnowledge(view)
    if knowledge.top is None:
        return len(set(view.hand)) > 1
    return bool(knowledge.fullest) or expert.chases(knowledge)


def weigh(view: View[Table], rng: Random, played: Draw | Play | None = None) -> list[WeighedMove]:
    return expert.weigh(SeatKnowledge(view), rng, played)
