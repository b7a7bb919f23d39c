"""Play by rule of thumb: `greedy`, which never changes, and a beginner's discard."""

from random import Random

from conquian_desktop.games.konkan.bot.knowledge import SeatKnowledge
from conquian_desktop.games.konkan.bot.plans import Plan, ways_to_meld
from conquian_desktop.games.konkan.rules.laying import mates
from conquian_desktop.games.konkan.rules.melds import penalty
from conquian_desktop.games.konkan.rules.moves import Draw, Play
from conquian_desktop.rules.cards import JOKER, Card, joined, without


def eager_plan(knowledge: SeatKnowledge) -> Plan | None:
    """All that can be laid now; None if the seat must draw first."""
    plan = knowledge.fullest
    return plan if plan or knowledge.top else knowledge.nothing


def _spare_first(knowledge: SeatKnowledge, plan: Plan) -> list[Card]:
    """The highest card that is in no meld or pair comes first."""
    best = ways_to_meld(plan.left, knowledge.table.options.low_ace)[0]
    loose = without(plan.left, joined(meld.cards for meld in best.melds)) or plan.left

    def need(card: Card) -> tuple[bool, bool, int]:
        return card == JOKER, any(mates(card, other) for other in loose), -penalty(card, 0)

    return sorted(loose, key=need)


def greedy(knowledge: SeatKnowledge) -> Draw | Play:
    """Goes down as soon as it can, picks up whenever it may, and lays off everything."""
    plan = eager_plan(knowledge)
    if plan is None:
        return Draw(knowledge.seat)
    return Play(knowledge.seat, _spare_first(knowledge, plan)[0], plan.steps, bool(knowledge.top))


def careless(knowledge: SeatKnowledge, plan: Plan, misjudges: float, rng: Random) -> Play:
    """The plan with greedy's discard, or so often with any loose card."""
    spare = _spare_first(knowledge, plan)
    loose = [card for card in spare if card != JOKER] if rng.random() < misjudges else []
    return Play(knowledge.seat, rng.choice(loose or spare[:1]), plan.steps, bool(knowledge.top))
