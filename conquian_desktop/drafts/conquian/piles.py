"""How a deal of Conquian lies on the table."""

from conquian_desktop.drafts.piles import PILE, Kind, Pile, Piles, TableStyle, Zone, hands_and_stock
from conquian_desktop.rules.cards import joined, without
from conquian_desktop.rules.conquian.melds import PACK, Melds, is_meld
from conquian_desktop.rules.conquian.options import Options
from conquian_desktop.rules.conquian.table import Phase, Table
from conquian_desktop.rules.game import View, with_item
from conquian_desktop.words import Phrase

DEAD = Zone(Kind.OWN)  # the cards that everybody passed


def style(options: Options) -> TableStyle:
    # The exchange is the mark of the Mexican game, which runs anticlockwise.
    return TableStyle(not options.exchange, shared_melds=False, hand_groups=False, full_pack=False)


def piles_of(view: View[Table], groups: Melds | None = None) -> Piles:
    table = view.table
    groups = table.melds[view.seat] if groups is None else groups
    laid = without(joined(groups), table.melded(view.seat))
    piles = list(hands_and_stock(view, without(view.hand, laid)))
    for seat, melds in enumerate(with_item(table.melds, view.seat, groups)):
        for number, meld in enumerate(melds):
            valid = is_meld(meld, table.options.longest_run)
            caption = None if valid else Phrase("Not a meld yet")
            fresh = tuple(card for card in meld if card in laid)
            piles.append(Pile(Zone(Kind.MELD, seat, number), meld, caption, not valid, fresh))
    if table.phase is Phase.EXCHANGE:
        picked = len(PACK) - view.stock_size - sum(view.hand_sizes)
        piles.append(Pile(PILE, (None,) * picked, Phrase("Exchange", meaning="pile")))
    elif table.face_up and table.face_up not in laid:
        piles.append(Pile(PILE, (table.face_up,), Phrase("Face up")))
    else:
        due = table.to_move == view.seat and not any(pile.unfinished for pile in piles)
        piles.append(Pile(PILE, (), Phrase("Discard here") if due else None))
    caption = Phrase("Dead: {count}", count=len(table.dead))
    return (*piles, Pile(DEAD, (None,) * len(table.dead), caption, dimmed=True))
