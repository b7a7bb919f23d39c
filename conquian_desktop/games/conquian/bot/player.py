"""Conquian's computer player, as `bots.bot.Bot` describes it."""

from random import Random

from conquian_desktop.games.bots.bot import GREEDY, Chances, WeighedMove
from conquian_desktop.games.bots.characters import Style
from conquian_desktop.games.conquian.bot import judge, levels
from conquian_desktop.games.conquian.bot.greedy import greedy
from conquian_desktop.games.conquian.bot.knowledge import Choice, SeatKnowledge
from conquian_desktop.games.conquian.bot.luck import card_luck, deal_luck, outlook
from conquian_desktop.games.conquian.bot.reasons import explain
from conquian_desktop.games.conquian.bot.search import Estimate, Search, candidates, sensible
from conquian_desktop.games.conquian.rules.game import GAME
from conquian_desktop.games.conquian.rules.moves import Move, Take
from conquian_desktop.games.conquian.rules.table import Table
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

SLIP, MISTAKE = 0.05, 0.15
_HURRY = 0.15  # what taking is worth to a racer, beyond its due
_SAME = 0.03  # two ways to lay that are no further apart in value are shown as one
_MORE_DRAWS = 0.2  # fitted in self-play


def _leading(knowledge: SeatKnowledge, choices: list[Choice]) -> list[Choice]:
    choices = sensible(knowledge, choices)
    return candidates(knowledge, choices) if len(choices) > 1 else choices


def _expert(knowledge: SeatKnowledge, choices: list[Choice], rng: Random, style: Style) -> Choice:
    if len(choices := _leading(knowledge, choices)) == 1:
        return choices[0]
    search = Search(knowledge, choices, rng.getrandbits(64))
    if style is not Style.RACING:
        return search.best

    def liking(estimate: Estimate) -> float:
        worth = judge.worth(estimate.chances, knowledge.options.players)
        return float(worth) + _HURRY * (estimate.choice.kind is Take)

    return max(search.estimates(), key=liking).choice


def choose(view: View[Table], level: str, rng: Random, style: Style = Style.PLAIN) -> Move:
    knowledge = SeatKnowledge(view)
    choices = knowledge.choices()
    if level == GREEDY:
        choice = greedy(knowledge, choices) if len(choices) > 1 else choices[0]
    elif level == "expert":
        choice = _expert(knowledge, choices, rng, style)
    else:
        choice = levels.pick(knowledge, choices, levels.habits_of(level, style), rng)
    return knowledge.move(choice)


def is_choice(view: View[Table]) -> bool:
    choices = SeatKnowledge(view).choices()
    return len(choices) > 1 or choices[0].wins


def _as_played(knowledge: SeatKnowledge, search: Search, played: Move) -> Choice:
    """The choice that the search already knows it by, if there is one."""
    choice = knowledge.choice(played)
    for known in search.results:
        if GAME.same_move(knowledge.move(known), played) or (known.wins and choice.wins):
            return known
    return choice


def _calibrated(win: float, draw: float, loss: float) -> Chances:
    """Experts draw more often than their playouts do. The value stays as it is."""
    less = _MORE_DRAWS * win * loss / (win + loss) if win and loss else 0
    return Chances(win - less, draw + 2 * less, loss - less)


def weigh(view: View[Table], rng: Random, played: Move | None = None) -> list[WeighedMove]:
    knowledge = SeatKnowledge(view)
    choices = knowledge.choices()
    search = Search(knowledge, _leading(knowledge, choices), rng.getrandbits(64))
    own = _as_played(knowledge, search, played) if played else None
    if own:
        search.include(own)
    if len(search.results) == 1 < len(choices):  # the others hand over the deal: show one of them
        search.include(next(choice for choice in choices if choice != search.best))
    weighed: list[WeighedMove] = []
    values: dict[object, float] = {}
    for choice, figures, error in search.estimates():
        chances = _calibrated(*figures.tolist())
        parting = choice.kind, choice.card, choice.hit
        if choice != own and parting in values and values[parting] - chances.value < _SAME:
            continue
        values.setdefault(parting, chances.value)
        move = played if played and choice == own else knowledge.move(choice)
        weighed.append(WeighedMove(move, chances, error))
    return weighed
