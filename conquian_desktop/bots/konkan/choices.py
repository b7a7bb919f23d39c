"""The moves that are worth weighing: how much to lay, what to discard, and whether to pick up."""

from typing import NamedTuple

from conquian_desktop.bots.konkan.hands import Kept, SeatKnowledge
from conquian_desktop.bots.konkan.plans import Plan, laying, laying_off, openings
from conquian_desktop.rules.konkan.laying import ends
from conquian_desktop.rules.konkan.moves import Draw, Move, Play

_MOST_DISCARDS = 4


class Choice(NamedTuple):
    move: Move
    after: SeatKnowledge
    kept: Kept


def _plans(knowledge: SeatKnowledge, fullest: Plan) -> list[Plan]:
    """Melds in hand give the others nothing to lay off on and may become a Hand, but they cost
    points if another seat goes out. So the plans go from laying nothing to laying everything."""
    top, cards = knowledge.top, knowledge.cards
    nothing = Plan((), cards, knowledge.table.melds)
    plans = [fullest] if top else [fullest, nothing]
    if ways := openings(knowledge.table, knowledge.seat, cards, top):
        best = set(ways[0].melds)
        fewest = min(
            (way for way in ways if best.issuperset(way.melds)),
            key=lambda way: (way.count, sum(len(ends(meld)) for meld in way.melds)),
        )
        plans.append(laying_off(laying(nothing, fewest.melds), jokers=False, swaps_only=True))
        plans.append(laying_off(laying(nothing, ways[0].melds), jokers=False))
    return list({tuple(sorted(plan.left)): plan for plan in plans}.values())


def choices(knowledge: SeatKnowledge) -> list[Choice] | Move:
    """A move alone where there is nothing to weigh."""
    table, seat, hand = knowledge.table, knowledge.seat, knowledge.view.hand
    top, cards, fullest = knowledge.top, knowledge.cards, knowledge.fullest()
    if fullest and fullest.goes_out:
        return Play(seat, fullest.left[0], fullest.steps, pickup=bool(top))
    if top and not fullest:
        return Draw(seat)
    found = [Choice(Draw(seat), knowledge, knowledge.keeping(hand))] if top else []
    for plan in _plans(knowledge, fullest) if fullest else [Plan((), cards, table.melds)]:
        after = knowledge.after(plan)
        for card, kept in after.discards(plan.left)[:_MOST_DISCARDS]:
            found.append(Choice(Play(seat, card, plan.steps, pickup=bool(top)), after, kept))
    return found
