"""`greedy`, a fixed player to measure others by."""

from conquian_desktop.games.konkan.bot.engine.plans import fullest_plan, no_steps, pickup_plan
from conquian_desktop.games.konkan.bot.engine.ways import ways_to_meld
from conquian_desktop.games.konkan.bot.knowledge import SeatKnowledge
from conquian_desktop.games.konkan.bot.seeing import cards_in, steps_of
from conquian_desktop.games.konkan.rules.laying import mates
from conquian_desktop.games.konkan.rules.melds import penalty
from conquian_desktop.games.konkan.rules.moves import Draw, Play
from conquian_desktop.rules.cards import JOKER, Card, by_suit


def greedy(knowledge: SeatKnowledge) -> Draw | Play:
    """Go down as soon as possible, pick up whenever that is legal, lay off everything, and
    discard the highest card that is in no meld or pair."""
    sight, rules = knowledge.sight, knowledge.sight.rules
    plan = no_steps(sight.hand, sight.melds)
    if sight.top:
        plan = pickup_plan(sight.hand, sight.melds, sight.needed, sight.top, rules)
        if not plan.steps:
            return Draw(knowledge.seat)
    elif not sight.is_first:
        plan = fullest_plan(plan, ways_to_meld(sight.hand, rules), sight.needed, 0, rules)
    best = max(ways_to_meld(plan.left, rules), key=lambda way: (way.melded, way.value))
    loose = sorted(cards_in(best.left) or cards_in(plan.left), key=by_suit)

    def need(card: Card) -> tuple[bool, bool, int]:
        return card == JOKER, any(mates(card, other) for other in loose), -penalty(card, 0)

    return Play(knowledge.seat, min(loose, key=need), steps_of(plan), bool(sight.top))
