"""Where each card of the pack is, as far as the viewer knows."""

from collections import Counter
from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple

from conquian_desktop.games.table.draft import Draft
from conquian_desktop.games.table.piles import PILE, Kind
from conquian_desktop.presentation.table.table_state import TableState
from conquian_desktop.rules.cards import Card, Cards
from conquian_desktop.words import Phrase


class Whereabouts(Enum):
    UNSEEN = Phrase("Unseen", meaning="cards")
    MINE = Phrase("Mine", meaning="cards")
    FACE_UP = Phrase("Face up")
    MELDED = Phrase("Melded", meaning="cards")
    DEAD = Phrase("Dead", meaning="cards")


class CardCounts(NamedTuple):
    """The cards seen, which are None when they are not on show."""

    seen: Mapping[Card, tuple[Whereabouts, ...]] | None  # for each copy of the card


def _whereabouts(draft: Draft, pack: Cards, unturned: bool) -> dict[Card, tuple[Whereabouts, ...]]:
    """With `unturned`, the draft's face-up card still lies on the stock."""
    piles, mine, seen = draft.piles(), Counter(draft.view.hand), draft.seen()
    melded = Counter(c for pile in piles if pile.zone.kind is Kind.MELD for c in pile.cards if c)
    face_up = Counter(c for pile in piles if pile.zone == PILE for c in pile.cards[-1:] if c)
    if unturned:
        seen, face_up = seen - face_up, Counter()
    places = {
        Whereabouts.UNSEEN: Counter(pack) - mine - seen,
        Whereabouts.MINE: mine,
        Whereabouts.FACE_UP: face_up,
        Whereabouts.MELDED: melded,
        Whereabouts.DEAD: seen - melded - face_up,
    }
    return {
        card: tuple(place for place, cards in places.items() for _ in range(cards[card]))
        for card in dict.fromkeys(pack)
    }


def card_counts(table: TableState, show_seen: bool) -> CardCounts | None:
    """None while a move is played back, when the last counts stand."""
    handles, pack = table.may_handle_cards, table.mode.match.sitting.game.pack
    unturned = table.waits_to_turn
    if handles and table.playback.running and not unturned:
        return None
    seen = _whereabouts(table.drafts[0].draft, pack, unturned) if handles and show_seen else None
    return CardCounts(seen)
