"""The moves that are worth weighing: how much to lay, what to discard, and whether to pick up."""

from typing import NamedTuple

from conquian_desktop.bots.konkan.knowledge import SeatKnowledge
from conquian_desktop.bots.konkan.masks import ends_of
from conquian_desktop.bots.konkan.plans import Plan, adding, laying, laying_off, openings
from conquian_desktop.bots.konkan.shapes import Hand, Shape, promise
from conquian_desktop.rules.cards import JOKER, Card
from conquian_desktop.rules.konkan.moves import Draw, Play
from conquian_desktop.rules.konkan.plays import check_play

_MOST_DISCARDS = 6  # with the first plan; with the others, half as many
_ENOUGH_TO_PICK_UP = 3  # a pair for the card, and one to discard


class Choice(NamedTuple):
    move: Draw | Play
    after: SeatKnowledge
    shape: Shape  # of the hand that it leaves
    promise: float

    @property
    def goes_out(self) -> bool:
        return not self.shape.cards


def _keeping_three(plan: Plan) -> Plan:
    """Lay off, but not so much that no discard could be picked up again."""
    while len(plan.left) > _ENOUGH_TO_PICK_UP + 1:
        if not (more := adding(plan, tuple(card for card in plan.left if card != JOKER))):
            break
        plan = more
    return plan


def plans(knowledge: SeatKnowledge) -> list[Plan]:
    """Melds in hand give the others nothing to lay off on and may become a Hand, but they cost
    points if another seat goes out. So the plans go from laying nothing to laying everything."""
    top, nothing, fullest = knowledge.top, knowledge.nothing, knowledge.fullest
    found = [] if top else [nothing]
    if fullest is None or not fullest.steps:
        return found
    found.append(fullest)
    if ways := openings(knowledge.table, knowledge.seat, knowledge.cards, top):
        best = set(ways[0].melds)
        fewest = min(
            (way for way in ways if best.issuperset(way.melds)),
            key=lambda way: (way.count, knowledge.live(ends_of(way.melds).every)),
        )
        least = laying_off(laying(nothing, fewest.melds), jokers=False, swaps_only=True)
        most = laying_off(laying(nothing, ways[0].melds), jokers=False, swaps_only=True)
        found += [least, _keeping_three(most), laying_off(most, jokers=False)]
    unique: dict[tuple[Card, ...], Plan] = {}
    for plan in found:
        unique.setdefault(tuple(sorted(plan.left)), plan)
    return list(unique.values())


def with_plan(knowledge: SeatKnowledge, plan: Plan) -> list[Choice]:
    """A choice for each card worth discarding, the most promising first."""
    after, found = knowledge.after(plan), []
    hand = Hand(after, plan.left)
    for card in hand.spare_cards():
        shape = hand.shape(card)
        play = Play(knowledge.seat, card, plan.steps, pickup=bool(knowledge.top))
        found.append(Choice(play, after, shape, promise(after, shape)))
    return sorted(found, key=lambda choice: -choice.promise)


def as_it_is(knowledge: SeatKnowledge) -> Choice:
    """The hand untouched: before a draw, or while another seat plays."""
    shape = Hand(knowledge, knowledge.view.hand).shape()
    return Choice(Draw(knowledge.seat), knowledge, shape, promise(knowledge, shape))


def choices(knowledge: SeatKnowledge) -> list[Choice]:
    """At least one."""
    fullest = knowledge.fullest
    if fullest and fullest.is_hand(knowledge.down):
        return with_plan(knowledge, fullest)
    found = [as_it_is(knowledge)] if knowledge.top else []
    for index, plan in enumerate(plans(knowledge)):
        found += with_plan(knowledge, plan)[: _MOST_DISCARDS // (2 if index else 1)]
    return found


def choice_of(knowledge: SeatKnowledge, move: Draw | Play) -> Choice:
    """Any legal move."""
    if isinstance(move, Draw):
        return as_it_is(knowledge)
    laid = check_play(knowledge.table, knowledge.view.hand, move).laid
    after = knowledge.after(Plan(move.steps, laid.hand, laid.melds))
    shape = Hand(after, laid.hand).shape(move.discard)
    return Choice(move, after, shape, promise(after, shape))
