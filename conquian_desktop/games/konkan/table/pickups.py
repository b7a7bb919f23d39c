"""The ways to use the top discard."""

from conquian_desktop.games.konkan.rules.laying import opens
from conquian_desktop.games.konkan.rules.melds import konkan_with_discard
from conquian_desktop.games.konkan.rules.options import HAND_SIZE
from conquian_desktop.games.konkan.rules.solver import holds, joined_up
from conquian_desktop.games.konkan.rules.table import Table
from conquian_desktop.games.konkan.table.openings import merit
from conquian_desktop.games.konkan.table.turn import Turn
from conquian_desktop.rules.cards import JOKER, Cards
from conquian_desktop.rules.game import View

_MOST_WAYS = 3


def pickups(view: View[Table]) -> list[tuple[Cards, ...]]:
    """New melds that make a pickup legal: single ones once down, and otherwise the best opening."""
    table, top = view.table, view.table.discards[-1]
    turn, hand = Turn(view), (*view.hand, top)
    if melds := konkan_with_discard(hand, top, turn.most_jokers):
        return [tuple(meld.cards for meld in melds)]
    if view.seat in table.asking:
        return []
    ways = [way for way in turn.packings(hand) if way.count < len(hand) and holds(way.used, top)]
    ways.sort(key=lambda packing: (-packing.count, holds(packing.used, JOKER), -packing.value))
    if view.seat not in table.down:
        ways = [way for way in ways if way.count == HAND_SIZE or opens(table, way)]
        ways.sort(key=lambda way: (way.count == HAND_SIZE, merit(way, hand, turn)))
        ways = ways[-1:]
    elif ways and ways[0].count < len(view.hand):
        ways = [way for way in ways if len(way.melds) == 1]
        ways.sort(key=lambda way: holds(way.used, JOKER))
    else:
        ways = ways[:1]
    laid = (joined_up(way.melds, turn.most_jokers) for way in ways[:_MOST_WAYS])
    return [tuple(meld.cards for meld in melds) for melds in laid]
