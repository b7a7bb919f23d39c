"""How a deal of Conquian lies on the table."""

from conquian_desktop.games.conquian.rules.melds import Melds, is_meld
from conquian_desktop.games.conquian.rules.options import Options
from conquian_desktop.games.conquian.rules.table import Phase, Table
from conquian_desktop.games.table.piles import (
    PILE,
    Kind,
    Pile,
    Piles,
    SeatName,
    TableStyle,
    Zone,
    hands_and_stock,
)
from conquian_desktop.rules.cards import Cards, joined, without
from conquian_desktop.rules.game import View, with_item
from conquian_desktop.words import Phrase

DEAD = Zone(Kind.OWN)  # the cards that everybody passed


def style(options: Options) -> TableStyle:
    # The exchange is the mark of the Mexican game, which runs anticlockwise.
    return TableStyle(
        clockwise=not options.exchange,
        shared_melds=False,
        hand_groups=False,
        full_pack=False,
        most_cards=options.goal,
        counters=True,
        draws=False,
        wins_needed=options.first_to,
    )


def _gifts(view: View[Table]) -> list[Pile]:
    """Each card of the exchange waits by the seat that will get it. The viewer's is the pile."""
    table, piles = view.table, []
    for giver, size in enumerate(view.hand_sizes):
        cards, taker = (None,) * (table.options.hand_size - size), table.after(giver)
        caption = Phrase("For {name}", name=SeatName(taker))
        if giver == view.seat:
            piles.append(Pile(PILE, cards, caption, owner=taker))
        elif cards:
            caption = Phrase("From {name}", name=SeatName(giver))
            piles.append(Pile(Zone(Kind.OWN, None, 1 + giver), cards, caption, owner=taker))
    return piles


def _received(view: View[Table]) -> Cards:
    """The card from the exchange, which is marked until the seat has had a turn."""
    has_moved = any(seen.move.seat == view.seat for seen in view.table.history)
    return () if has_moved else view.secret[1:]


def piles_of(view: View[Table], groups: Melds | None = None) -> Piles:
    table = view.table
    groups = table.melds[view.seat] if groups is None else groups
    laid = without(joined(groups), table.melded(view.seat))
    piles = list(hands_and_stock(view, without(view.hand, laid)))
    piles[view.seat] = piles[view.seat]._replace(fresh=_received(view))
    winner = table.outcome.winner if table.outcome else None
    winning_card = table.history[-1].face_up if winner is not None else None
    for seat, melds in enumerate(with_item(table.melds, view.seat, groups)):
        for number, meld in enumerate(melds):
            valid = is_meld(meld, table.options.longest_run)
            caption = None if valid else Phrase("Not a meld yet")
            fresh = tuple(card for card in meld if card in laid or card == winning_card)
            zone = Zone(Kind.MELD, seat, number)
            piles.append(Pile(zone, meld, caption, not valid, fresh, won=seat == winner))
    if table.phase is Phase.EXCHANGE:
        piles += _gifts(view)
    elif table.face_up and table.face_up not in laid:
        piles.append(Pile(PILE, (table.face_up,), Phrase("Face up")))
    else:
        due = view.my_turn and not any(pile.unfinished for pile in piles)
        piles.append(Pile(PILE, (), Phrase("Discard here") if due else None))
    caption = Phrase("Dead: {count}", count=len(table.dead))
    return (*piles, Pile(DEAD, (None,) * len(table.dead), caption, dimmed=True))
