"""Going for konkan: a run of ten or eleven and a set."""

from collections import Counter

from conquian_desktop.bots.konkan.hands import SeatKnowledge
from conquian_desktop.bots.konkan.plans import konkan_plan
from conquian_desktop.rules.cards import JOKER, RANKS, SUITS, Card, Cards, without
from conquian_desktop.rules.konkan.melds import HIGH_ACE, rank_at
from conquian_desktop.rules.konkan.moves import Draw, Move, Play
from conquian_desktop.rules.konkan.options import HAND_SIZE
from conquian_desktop.rules.konkan.table import Phase

_BEST_SWING = 260  # a Hand scores -60, and 200 for a seat that is not down
_RUNS = [
    tuple(rank_at(place) + suit for place in range(low, low + size))
    for suit in SUITS
    for size in (10, 11)
    for low in range(1, HIGH_ACE - size + 2)
]


def only_konkan_wins(knowledge: SeatKnowledge) -> bool:
    table, totals = knowledge.table, knowledge.table.standing.totals
    behind = totals[knowledge.seat] - min(totals)
    return table.last_round and not knowledge.down and behind > _BEST_SWING


def _nearness(hand: Cards, unseen: Counter[Card]) -> float:
    """How many of a konkan's cards the hand holds, with a fraction for how live the rest are."""
    best = 0.0
    for run in _RUNS:
        lacking = without(run, hand)
        if len(run) - len(lacking) + HAND_SIZE - len(run) + 1 < best:
            continue
        rest = set(without(hand, run))
        same = max(sum(rank + suit in rest for suit in SUITS) for rank in RANKS)
        live = sum(min(unseen[card] * 0.1 - 0.2, 0) - (not unseen[card]) / 2 for card in lacking)
        best = max(best, len(run) - len(lacking) + 0.9 * min(same, HAND_SIZE - len(run)) + live)
    return best + hand.count(JOKER) * 2


def _spare_card(hand: Cards, unseen: Counter[Card], keep: Card | None) -> tuple[float, Card]:
    cards = dict.fromkeys(card for card in hand if card != keep)
    return max((_nearness(without(hand, [card]), unseen), card) for card in cards)


def move(knowledge: SeatKnowledge) -> Move:
    table, seat, hand, unseen = (
        knowledge.table,
        knowledge.seat,
        knowledge.view.hand,
        knowledge.unseen,
    )
    top, cards = knowledge.top, knowledge.cards
    if table.phase is not Phase.FIRST and (plan := konkan_plan(table, cards, top)):
        return Play(seat, plan.left[0], plan.steps, pickup=bool(top))
    nearness, spare = _spare_card(cards, unseen, top)
    if top is None:
        return Play(seat, spare)
    if nearness > _nearness(hand, unseen) + 0.5:
        return Play(seat, spare, pickup=True, ask=seat not in table.asking)
    return Draw(seat)
