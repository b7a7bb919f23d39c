"""How a round of Konkan lies on the table."""

from conquian_desktop.drafts.konkan.fitting import meld_or_none
from conquian_desktop.drafts.konkan.turn import Turn
from conquian_desktop.drafts.piles import PILE, Kind, Pile, Piles, TableStyle, Zone, hands_and_stock
from conquian_desktop.rules.cards import JOKER, Card, without
from conquian_desktop.rules.konkan.melds import Meld
from conquian_desktop.rules.konkan.options import Options
from conquian_desktop.rules.konkan.table import Phase
from conquian_desktop.words import Phrase, Plural


def style(options: Options) -> TableStyle:
    return TableStyle(clockwise=False, shared_melds=True, hand_groups=True, full_pack=True)


def points(count: int) -> Phrase:
    return Plural("{n} point", "{n} points", count)


def _stands_for(meld: Meld | None) -> tuple[Card | None, ...]:
    if meld is None or JOKER not in meld.cards:
        return ()
    if meld.is_run:
        full = tuple(map(meld.card_at, meld.places))
    else:
        full = (*without(meld.cards, (JOKER, JOKER)), *meld.missing)
    return tuple(full[place] if card == JOKER else None for place, card in enumerate(meld.cards))


def piles_of(turn: Turn) -> Piles:
    table = turn.table
    piles = list(hands_and_stock(turn.view, turn.hand))
    for number, meld in enumerate(turn.old):
        fresh = without(meld.cards, table.melds[number].cards)
        zone = Zone(Kind.MELD, None, number)
        piles.append(Pile(zone, meld.cards, fresh=fresh, stands_for=_stands_for(meld)))
    for number, group in enumerate(turn.new, len(turn.old)):
        made = meld_or_none(group)
        caption = points(made.value(table.options.low_ace)) if made else Phrase("Not a meld yet")
        piles.append(
            Pile(Zone(Kind.MELD, None, number), group, caption, not made, group, _stands_for(made))
        )
    discards = table.discards[:-1] if turn.picked else table.discards
    # The second card shows while the top one is dragged away.
    preview = (*(None for _ in discards[:-2]), *discards[-2:])
    must_discard = table.to_move == turn.view.seat and (
        turn.picked or table.phase is not Phase.TURN
    )
    return (
        *piles,
        Pile(PILE, preview, Phrase("Discard here") if must_discard else Phrase("Discards")),
    )
