"""What the cards of a hand could do on the melds of the table."""

from conquian_desktop.games.konkan.rules.laying import additions, freeing_cards
from conquian_desktop.games.konkan.table.fitting import changes
from conquian_desktop.games.konkan.table.turn import Turn
from conquian_desktop.games.table.draft import Use
from conquian_desktop.games.table.piles import Kind, Zone
from conquian_desktop.rules.cards import JOKER, Card
from conquian_desktop.words import Phrase

_FITS, _FREES = Phrase("Can be laid off"), Phrase("Frees a joker")


def uses(turn: Turn) -> dict[Card, Use]:
    """Winning a joker comes before laying off. The last card is needed for the discard."""
    if not turn.is_down or (turn.may_lay and len(turn.hand) == 1):
        return {}
    fitting: dict[Card, Use] = {}
    freeing: dict[Card, Use] = {}
    for number, meld in enumerate(turn.old):
        zone = Zone(Kind.MELD, None, number)
        for addition in additions(meld, turn.most_jokers):
            if addition.card in turn.hand:
                fitting.setdefault(
                    addition.card, Use(_FITS, (addition.card,), zone, addition.place)
                )
        for cards in freeing_cards(meld, turn.hand):
            ways = changes(meld, cards, turn.most_jokers)
            freed = min(ways, key=lambda way: way.cards.count(JOKER))
            freeing = dict.fromkeys(cards, Use(_FREES, cards, zone, ways[freed])) | freeing
    return fitting | freeing
