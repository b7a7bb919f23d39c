"""What a card could do for a hand: make a meld with it, or fit one on the table."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations

from conquian_desktop.games.konkan.rules.laying import additions, ends
from conquian_desktop.games.konkan.rules.melds import Meld, readings
from conquian_desktop.games.konkan.rules.options import JOKERS
from conquian_desktop.rules.cards import FACES, JOKER, Card, Cards, without


@cache
def _thirds(first: Card, second: Card) -> frozenset[Card]:
    related = JOKER in (first, second) or first[0] == second[0] or first[1] == second[1]
    return frozenset(card for card in FACES if related and readings((first, second, card)))


def usable_cards(
    hand: Cards, melds: Iterable[Meld] = (), most_jokers: int = JOKERS
) -> frozenset[Card]:
    """The cards that make a meld with two of the hand, or that fit one of `melds`."""
    thirds = (_thirds(*pair) for pair in combinations(sorted(hand), 2))
    return frozenset().union(*thirds, *(ends(meld, most_jokers) for meld in melds))


def freeing_cards(meld: Meld, hand: Cards) -> list[Cards]:
    """Each way in which the hand can win a joker from the meld."""
    if meld.is_run:
        return [(add.card,) for add in additions(meld) if add.frees and add.card in hand]
    return [meld.missing] if JOKER in meld.cards and not without(meld.missing, hand) else []
