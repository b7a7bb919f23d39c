"""Which of the ways to lay a hand's melds is best."""

from collections.abc import Sequence

from conquian_desktop.games.konkan.rules.laying import ends
from conquian_desktop.games.konkan.rules.melds import Meld
from conquian_desktop.games.konkan.rules.solver import Packing, holds
from conquian_desktop.games.konkan.rules.usable import freeing_cards
from conquian_desktop.rules.cards import JOKER, Cards, joined, without


def merit(packing: Packing, hand: Cards, on_table: Sequence[Meld]) -> tuple[int, ...]:
    """Going out first, then the jokers that the other cards can win, then the cards got rid of."""
    left = without(hand, joined(meld.cards for meld in packing.melds))
    jokers = 0
    for meld in on_table:
        for cards in freeing_cards(meld, left):
            left, jokers = without(left, cards), jokers + 1
    fitting = frozenset().union(*map(ends, on_table)).intersection(left)
    stuck = len(left) - len(fitting)
    # A freed joker goes on any meld, so one card at most must be left for the discard.
    return stuck <= 1, jokers, -stuck, not holds(packing.used, JOKER), packing.count, packing.value
