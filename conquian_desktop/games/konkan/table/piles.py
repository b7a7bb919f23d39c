"""How a round of Konkan lies on the table."""

from conquian_desktop.games.konkan.rules.melds import Meld
from conquian_desktop.games.konkan.rules.options import HAND_SIZE, Options
from conquian_desktop.games.konkan.rules.table import Phase
from conquian_desktop.games.konkan.table.fitting import meld_or_none
from conquian_desktop.games.konkan.table.turn import Turn
from conquian_desktop.games.table.piles import (
    PILE,
    Kind,
    Pile,
    Piles,
    TableStyle,
    Zone,
    hands_and_stock,
)
from conquian_desktop.rules.cards import JOKER, Card, Cards, without
from conquian_desktop.words import Phrase, Plural


def style(options: Options) -> TableStyle:
    return TableStyle(
        clockwise=False,
        shared_melds=True,
        hand_groups=True,
        full_pack=True,
        most_cards=HAND_SIZE,
        limit=options.knock_out or None,
    )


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


def _meld_pile(number: int, cards: Cards, meld: Meld | None, owner: int) -> Pile:
    # A set gives its joker up only when it is whole, so a set of three takes two cards.
    spare = meld.missing[cards.count(JOKER) :] if meld and not meld.is_run else ()
    return Pile(
        Zone(Kind.MELD, None, number),
        cards,
        stands_for=_stands_for(meld),
        owner=owner,
        also_needs=spare[0] if spare and JOKER in cards else None,
    )


def piles_of(turn: Turn) -> Piles:
    table = turn.table
    winner = table.outcome.winner if table.outcome else None
    piles = list(hands_and_stock(turn.view, turn.hand))
    for number, (meld, owner) in enumerate(zip(turn.old, table.owners, strict=True)):
        fresh = without(meld.cards, table.melds[number].cards)
        pile = _meld_pile(number, meld.cards, meld, owner)
        piles.append(pile._replace(fresh=fresh, won=owner == winner))
    for number, group in enumerate(turn.new, len(turn.old)):
        made = meld_or_none(group)
        caption = points(made.value(table.options.low_ace)) if made else Phrase("Not a meld yet")
        pile = _meld_pile(number, group, made, turn.view.seat)
        piles.append(pile._replace(caption=caption, unfinished=not made, fresh=group))
    discards = table.discards[:-1] if turn.picked else table.discards
    # The second card shows while the top one is dragged away.
    preview = (*(None for _ in discards[:-2]), *discards[-2:])
    must_discard = turn.view.my_turn and (turn.picked or table.phase is not Phase.TURN)
    caption = Phrase("Discard here") if must_discard else Phrase("Discards")
    return (*piles, Pile(PILE, preview, caption))
