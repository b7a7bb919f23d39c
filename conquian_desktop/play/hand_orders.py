"""How a person's hand lay at each of their moves, so that a review can show it as they had it."""

from conquian_desktop.rules.cards import Cards, by_suit, joined
from conquian_desktop.storage.records import Record


def _laid_out(groups: tuple[Cards, ...], hand: Cards) -> Cards:
    """The hand in that order, and then its other cards by suit."""
    rest, row = sorted(hand, key=by_suit), []
    for card in joined(groups):
        if card in rest:
            rest.remove(card)
            row.append(card)
    return (*row, *rest)


def order_at(record: Record, deal: int, position: int, seat: int) -> tuple[Cards, ...]:
    """The seat's groups after so many moves, or () if the record doesn't say.

    They may name cards that it no longer has, and lack some that have come since.
    """
    moves, noted = record.sitting.deals[deal].moves, record.notes.hand_orders.get(deal, {})
    own = sorted(at for at in noted if at < len(moves) and moves[at].seat == seat)
    known = [at for at in own if at <= position] or own[:1]
    return noted[known[-1]] if known else ()


def note_order(record: Record) -> None:
    """Before a move, note the mover's order, unless it follows from the last one noted."""
    sitting, notes = record.sitting, record.notes
    deal, position, seat = len(sitting.deals) - 1, len(sitting.moves), sitting.to_move
    noted = notes.hand_orders.get(deal, {})
    for undone in [at for at in noted if at >= position]:
        del noted[undone]
    if seat is not None and (groups := notes.hands.get(seat)):
        last, hand = order_at(record, deal, position, seat), sitting.state.hands[seat]
        if not last or _laid_out(last, hand) != _laid_out(groups, hand):
            notes.hand_orders.setdefault(deal, {})[position] = groups
