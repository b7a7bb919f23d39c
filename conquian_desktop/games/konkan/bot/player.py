"""Konkan's computer player, behind the interface that all games share."""

from random import Random

from conquian_desktop.games.bots import budget
from conquian_desktop.games.bots.bot import GREEDY, WeighedMove
from conquian_desktop.games.bots.characters import Style
from conquian_desktop.games.bots.network import trained
from conquian_desktop.games.konkan.bot import expert, levels, simple
from conquian_desktop.games.konkan.bot.engine.manners import pick
from conquian_desktop.games.konkan.bot.imagining import imagine
from conquian_desktop.games.konkan.bot.insight import insight
from conquian_desktop.games.konkan.bot.knowledge import SeatKnowledge
from conquian_desktop.games.konkan.bot.luck import card_luck, deal_luck, outlook
from conquian_desktop.games.konkan.bot.reasons import reason
from conquian_desktop.games.konkan.rules.moves import Draw, Play
from conquian_desktop.games.konkan.rules.table import Table
from conquian_desktop.rules.game import View

__all__ = [
    "LINE_MOVES",
    "MISTAKE",
    "SLIP",
    "card_luck",
    "choose",
    "deal_luck",
    "imagine",
    "insight",
    "is_choice",
    "outlook",
    "quick_move",
    "reason",
    "weigh",
]

SLIP, MISTAKE = 0.01, 0.035  # in chances of the match
LINE_MOVES = 4  # two turns


def choose(view: View[Table], level: str, rng: Random, style: Style = Style.PLAIN) -> Draw | Play:
    if level == GREEDY and view.seat not in view.table.asking:
        return simple.greedy(SeatKnowledge(view))
    manner = levels.manner_of("medium" if level == GREEDY else level, style)
    knowledge, seed = SeatKnowledge(view, manner.remembers), rng.getrandbits(30)
    chosen = pick(trained("konkan")["judge"], knowledge.sight, knowledge.prospects, manner, seed)
    return knowledge.move(chosen[0]) if chosen else Draw(view.seat)


def quick_move(view: View[Table]) -> Draw | Play:
    return choose(view, "expert", Random(0))


def is_choice(view: View[Table]) -> bool:
    knowledge = SeatKnowledge(view)
    if knowledge.top is None:
        return len(set(view.hand)) > 1
    return any(choice.discard for choice in expert.options(knowledge))


def weigh(view: View[Table], rng: Random, played: Draw | Play | None = None) -> list[WeighedMove]:
    budget.check()
    return expert.weigh(SeatKnowledge(view), played)
