"""The ways to meld the face-up card, each with what sets it apart from the others."""

from conquian_desktop.games.table.draft import Draft, MeldOffer
from conquian_desktop.games.table.piles import Kind, face_up_in
from conquian_desktop.presentation.table.snapshot import OfferRow
from conquian_desktop.presentation.table.table_state import TableState
from conquian_desktop.rules.cards import JOKER, Card, Cards, joined, rank_of, without
from conquian_desktop.words import Phrase


def melds_in(draft: Draft) -> list[Cards]:
    melds = (pile.cards for pile in draft.piles() if pile.zone.kind is Kind.MELD)
    return [tuple(filter(None, meld)) for meld in melds]


def _label(home: Cards, before: list[Cards]) -> Phrase:
    """`home` is the meld that the face-up card goes into."""
    is_set = len({rank_of(card) for card in home if card != JOKER}) == 1
    if any(not without(meld, home) for meld in before):
        return Phrase("Add to your set") if is_set else Phrase("Add to your run")
    return (Phrase("Set of {count}") if is_set else Phrase("Run of {count}")).fill(count=len(home))


def _row(offer: MeldOffer, start: Draft, face_up: Card) -> OfferRow:
    before, after = melds_in(start), melds_in(offer.draft)
    changed = [meld for meld in before if meld not in after]
    home = next(meld for meld in offer.melds if face_up in meld)
    from_hand = without(joined(after), (*joined(before), face_up))
    lenders = joined(meld for meld in changed if without(meld, home))
    borrowed = tuple(card for card in home if card in lenders)
    wins = offer.draft.move is not None  # no discard is left to make
    several = (wins or not changed) and len(offer.melds) > 1
    label = Phrase("Lay them all") if several else _label(home, changed)
    return OfferRow(offer.melds, offer.warning, label, from_hand, borrowed)


def offer_rows(table: TableState) -> tuple[OfferRow, ...]:
    offers = table.offered.melds
    if not offers:
        return ()
    start = table.kit.begin(table.draft.view)
    rows = [_row(offer, start, face_up_in(start.piles()) or "") for offer in offers]

    def kept(row: OfferRow) -> Cards:
        alike = joined(other.from_hand for other in rows if other.label == row.label)
        return tuple(card for card in dict.fromkeys(alike) if card not in row.from_hand)

    return tuple(row._replace(kept=kept(row)) for row in rows)
