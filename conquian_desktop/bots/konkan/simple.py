"""The players who go by rules of thumb: the yardstick, and the easy and medium levels."""

from random import Random

from conquian_desktop.bots.konkan.hands import SeatKnowledge
from conquian_desktop.bots.konkan.plans import Plan, ways_to_meld
from conquian_desktop.rules.cards import JOKER, Card, joined, without
from conquian_desktop.rules.konkan.laying import mates
from conquian_desktop.rules.konkan.melds import penalty
from conquian_desktop.rules.konkan.moves import Draw, Move, Play

_OVERLOOKS = 0.5
_MISJUDGES = 0.45


def _eager_plan(knowledge: SeatKnowledge) -> Plan | None:
    """All that can be laid now; None if the seat must draw first."""
    plan = knowledge.fullest()
    return plan if plan or knowledge.top else Plan((), knowledge.cards, knowledge.table.melds)


def _spare_first(knowledge: SeatKnowledge, plan: Plan) -> list[Card]:
    """The highest card that is in no meld or pair comes first."""
    best = ways_to_meld(plan.left, knowledge.table.options.low_ace)[0]
    loose = without(plan.left, joined(meld.cards for meld in best.melds)) or plan.left

    def need(card: Card) -> tuple[bool, bool, int]:
        return card == JOKER, any(mates(card, other) for other in loose), -penalty(card, 0)

    return sorted(loose, key=need)


def greedy(knowledge: SeatKnowledge) -> Move:
    """Goes down as soon as it can, picks up whenever it may, and lays off everything."""
    plan = _eager_plan(knowledge)
    if plan is None:
        return Draw(knowledge.seat)
    return Play(knowledge.seat, _spare_first(knowledge, plan)[0], plan.steps, bool(knowledge.top))


def medium(knowledge: SeatKnowledge) -> Move:
    """Lays as eagerly as the yardstick, but counts the unseen cards when it discards."""
    plan = _eager_plan(knowledge)
    if plan is None:
        return Draw(knowledge.seat)
    discard, _ = knowledge.after(plan).discards(plan.left)[0]
    return Play(knowledge.seat, discard, plan.steps, bool(knowledge.top))


def easy(knowledge: SeatKnowledge, rng: Random) -> Move:
    """A beginner: often misses a pickup, and breaks up pairs."""
    plan, pickup = _eager_plan(knowledge), bool(knowledge.top)
    if plan is None or (pickup and not plan.goes_out and rng.random() < _OVERLOOKS):
        return Draw(knowledge.seat)
    spare = _spare_first(knowledge, plan)
    careless = [card for card in spare if card != JOKER] if rng.random() < _MISJUDGES else []
    return Play(knowledge.seat, rng.choice(careless or spare[:1]), plan.steps, pickup)
