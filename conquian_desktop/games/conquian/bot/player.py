"""Conquian's computer player, as `bots.bot.Bot` describes it."""

from random import Random

from conquian_desktop.games.bots.bot import GREEDY, Chances, WeighedMove
from conquian_desktop.games.bots.characters import Style
from conquian_desktop.games.conquian.bot import levels
from conquian_desktop.games.conquian.bot.greedy import greedy
from conquian_desktop.games.conquian.bot.insight import imagine, insight
from conquian_desktop.games.conquian.bot.knowledge import Choice, SeatKnowledge
from conquian_desktop.games.conquian.bot.luck import card_luck, deal_luck, outlook
from conquian_desktop.games.conquian.bot.reasons import reason
from conquian_desktop.games.conquian.bot.search import Sampled, Search, estimates, search
from conquian_desktop.games.conquian.rules.game import GAME
from conquian_desktop.games.conquian.rules.moves import Move
from conquian_desktop.games.conquian.rules.table import Table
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

SLIP, MISTAKE = 0.05, 0.15
LINE_MOVES = 6
_SAME = 0.03  # two ways to lay that are no further apart in value are shown as one
_MORE_DRAWS = 0.2  # fitted in self-play
_SUREST = 0.99  # samples prove no win


def choose(view: View[Table], level: str, rng: Random, style: Style = Style.PLAIN) -> Move:
    knowledge = SeatKnowledge(view)
    choices = knowledge.choices()
    if level != GREEDY and (level, style) != ("expert", Style.PLAIN):
        choice = levels.pick(knowledge, choices, levels.habits_of(level, style), rng)
    elif len(choices) == 1:
        choice = choices[0]
    elif level == GREEDY:
        choice = greedy(knowledge, choices)
    else:
        choice = search(knowledge, choices, rng.getrandbits(64)).best
    return knowledge.move(choice)


def quick_move(view: View[Table]) -> Move:
    knowledge = SeatKnowledge(view)
    return knowledge.move(levels.pick(knowledge, knowledge.choices(), levels.FLAWLESS, Random(0)))


def is_choice(view: View[Table]) -> bool:
    choices = SeatKnowledge(view).choices()
    return len(choices) > 1 or choices[0].wins


def _as_played(knowledge: SeatKnowledge, found: Search, played: Move) -> Choice:
    """The choice that the search already knows it by, if there is one."""
    choice = knowledge.choice(played)
    for known in found.choices:
        if GAME.same_move(knowledge.move(known), played) or (known.wins and choice.wins):
            return known
    return choice


def _calibrated(win: float, draw: float, loss: float) -> Chances:
    """The chances of a playout, with the extra draws that experts find."""
    less = _MORE_DRAWS * win * loss / (win + loss) if win and loss else 0
    less_sure = max(win - less - _SUREST, 0)
    return Chances(win - less - less_sure, draw + 2 * less + less_sure, loss - less)


def weigh(view: View[Table], rng: Random, played: Move | None = None) -> list[WeighedMove]:
    knowledge = SeatKnowledge(view)
    choices = knowledge.choices()
    found = search(knowledge, choices, rng.getrandbits(64))
    own = _as_played(knowledge, found, played) if played else None
    if own:
        found.include(own)
    if len(found.choices) == 1 < len(choices):  # the others hand over the deal: show one of them
        found.include(next(choice for choice in choices if choice != found.best))
    weighed: list[WeighedMove] = []
    values: dict[object, float] = {}
    for choice, figures, _, error in estimates(found):
        sampled = isinstance(found, Sampled) and not choice.wins
        chances = (_calibrated if sampled else Chances)(*figures.tolist())
        parting = choice.kind, choice.card, choice.hit
        if choice != own and parting in values and values[parting] - chances.value < _SAME:
            continue
        values.setdefault(parting, chances.value)
        move = played if played and choice == own else knowledge.move(choice)
        weighed.append(WeighedMove(move, chances, error))
    return weighed
