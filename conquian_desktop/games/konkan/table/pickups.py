"""The ways to use the top discard."""

from conquian_desktop.games.konkan.rules.laying import opens
from conquian_desktop.games.konkan.rules.melds import konkan_with_discard
from conquian_desktop.games.konkan.rules.options import HAND_SIZE
from conquian_desktop.games.konkan.rules.solver import holds, joined_up, packings
from conquian_desktop.games.konkan.rules.table import Table
from conquian_desktop.games.konkan.table.openings import merit
from conquian_desktop.rules.cards import JOKER, Cards
from conquian_desktop.rules.game import View

_MOST_WAYS = 3


def pickups(view: View[Table]) -> list[tuple[Cards, ...]]:
    """New melds that make a pickup legal: single ones once down, and otherwise the best opening."""
    table, top = view.table, view.table.discards[-1]
    hand = (*view.hand, top)
    if melds := konkan_with_discard(hand, top):
        return [tuple(meld.cards for meld in melds)]
    if view.seat in table.asking:
        return []
    ways = packings(hand, table.options.low_ace)
    ways = [way for way in ways if way.count < len(hand) and holds(way.used, top)]
    ways.sort(key=lambda packing: (-packing.count, holds(packing.used, JOKER), -packing.value))
    if view.seat not in table.down:
        ways = [way for way in ways if way.count == HAND_SIZE or opens(table, way)]
        ways.sort(key=lambda way: (way.count == HAND_SIZE, merit(way, hand, table.melds)))
        ways = ways[-1:]
    elif ways and ways[0].count < len(view.hand):
        ways = [way for way in ways if len(way.melds) == 1]
        ways.sort(key=lambda way: holds(way.used, JOKER))
    else:
        ways = ways[:1]
    return [tuple(meld.cards for meld in joined_up(way.melds)) for way in ways[:_MOST_WAYS]]
