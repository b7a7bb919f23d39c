"""Gives each card of the pack an id that it keeps from pile to pile, so that it can be animated.

A face-down card has an id but no face until it is turned over, so the id gives nothing away.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from conquian_desktop.games.table.piles import STOCK, Piles, Zone
from conquian_desktop.rules.cards import Card


class CardPlace(NamedTuple):
    zone: Zone
    card: Card | None
    place: int


def in_stock(count: int) -> list[CardPlace]:
    return [CardPlace(STOCK, None, place) for place in range(count)]


def follow(
    before: Sequence[CardPlace], piles: Piles, moved: Sequence[int] = (), to: Zone | None = None
) -> list[CardPlace]:
    """Each id's place in the new piles. Of two equal cards, those in `moved` went `to`."""
    spots = [
        CardPlace(pile.zone, card, place) for pile in piles for place, card in enumerate(pile.cards)
    ]
    after: dict[int, CardPlace] = {}
    for card_id in moved:
        twins = [spot for spot in spots if spot.zone == to and spot.card == before[card_id].card]
        if twins:
            after[card_id] = twins[-1]
            spots.remove(twins[-1])
    # From the bottom of each pile, so that it is the top card that leaves; the moved ones last.
    order = sorted(
        range(len(before)), key=lambda card_id: (card_id in moved, before[card_id].place)
    )
    matches: tuple[Callable[[CardPlace], Hashable], ...] = (
        lambda spot: (spot.zone, spot.card),
        lambda spot: spot.card and (spot.zone.kind, spot.card),
        lambda spot: spot.card,
        lambda spot: spot.zone,
        lambda spot: spot.card or "face down",
        lambda spot: "any",
    )
    for match in matches:
        free = defaultdict(list)
        for card_id in reversed(order):
            if card_id not in after and (key := match(before[card_id])):
                free[key].append(card_id)
        unfilled = []
        for spot in spots:
            if alike := free.get(match(spot)):
                after[alike.pop()] = spot
            else:
                unfilled.append(spot)
        spots = unfilled
    return [after[card_id] for card_id in range(len(before))]
