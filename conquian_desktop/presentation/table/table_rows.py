"""The cards and zones of a snapshot."""

from collections import Counter

from conquian_desktop.games.table.piles import NEW_MELD, PILE, STOCK, Kind, Pile
from conquian_desktop.presentation.table.drops import targets
from conquian_desktop.presentation.table.seat_rows import shown_standing
from conquian_desktop.presentation.table.snapshot import CardRow, ZoneRow
from conquian_desktop.presentation.table.table_state import TableState
from conquian_desktop.words import Phrase, Plural
from conquian_desktop.words.cards import CardList


def card_rows(table: TableState, with_uses: bool) -> tuple[CardRow, ...]:
    piles = {pile.zone: pile for pile in table.piles}
    in_hand = [(card_id, n) for n, group in enumerate(table.hand.groups) for card_id in group]
    places = {card_id: (place, group) for place, (card_id, group) in enumerate(in_hand)}
    fresh = {pile.zone: Counter(pile.fresh) for pile in table.piles if pile.fresh}
    # During a playback the melds on show are not yet those that the uses are about.
    with_uses = with_uses and table.may_handle_cards and not table.playback.running
    pointed, uses, rows = table.pointed, table.offered.uses if with_uses else {}, []
    takeable = table.ids_in(PILE)[-1:] if with_uses and table.can_take_face_up else []
    for card_id, (zone, card, place) in enumerate(table.places):
        is_fresh = bool(card and zone in fresh and fresh[zone][card])
        if card and is_fresh:
            fresh[zone][card] -= 1
        pile = piles[zone]
        stands_for = pile.stands_for[place] if pile.stands_for else None
        place, group = places.get(card_id, (place, 0))
        marks = is_fresh, card_id == pointed, card_id in table.lifted
        use = uses[card].note if card in uses and card_id in places else None
        use = Phrase("Can be melded") if card_id in takeable else use
        also_needs = pile.also_needs if stands_for else None
        rows.append(
            CardRow(
                card_id, zone, place, card, group, *marks, stands_for, pile.dimmed, use, also_needs
            )
        )
    return tuple(rows)


def _owner(pile: Pile) -> int | None:
    return pile.zone.seat if pile.owner is None else pile.owner


def _title(table: TableState, pile: Pile) -> Phrase:
    kind, seat = pile.zone.kind, _owner(pile)
    size, shown = len(pile.cards), [card for card in pile.cards if card]
    name = table.names.titles[seat] if seat is not None else ""
    yours = seat == table.mode.viewer and not table.mode.covered
    if kind is Kind.HAND and yours:
        return Plural("Your hand: {n} card", "Your hand: {n} cards", size)
    if kind is Kind.HAND and shown:
        return Phrase("Hand of {name}: {cards}", name=name, cards=CardList(shown))
    if kind is Kind.HAND:
        return Plural("Hand of {name}: {n} card", "Hand of {name}: {n} cards", size, name=name)
    if kind is Kind.MELD:
        whose = Phrase("Your meld: {cards}") if yours else Phrase("Meld of {name}: {cards}")
        whose = Phrase("Meld: {cards}") if seat is None else whose
        return whose.fill(name=name, cards=CardList(shown))
    if pile.caption and (kind is not Kind.PILE or seat is not None):
        return table.names.named(pile.caption)
    top = Phrase("Pile: {cards}", cards=CardList(shown[-1:]))
    return top if shown else Phrase("Pile: no card is face up")


def zone_rows(
    table: TableState, ended: bool, stake: Phrase, stock_invites: bool
) -> tuple[ZoneRow, ...]:
    lit, rows = targets(table), []
    groups = tuple((len(group), table.draft.worth(group)) for group in table.hand.cards)
    melds = [number for number, (_, worth) in enumerate(groups) if worth is not None]
    layable = tuple(
        n for n in melds if table.your_turn and table.offered.may_lay(table.hand.cards[n])
    )
    for pile in table.piles:
        size, title = len(pile.cards), _title(table, pile)
        own = (groups or ((size, None),)) if pile.zone == table.own_hand else ()
        is_others_hand = pile.zone.kind is Kind.HAND and not own
        row = ZoneRow(
            pile.zone,
            title,
            target=None if is_others_hand else lit.get(pile.zone),  # a pile by it lights up
            size=size,
            open=any(pile.cards),
            caption=pile.caption and table.names.named(pile.caption),
            unfinished=pile.unfinished,
            groups=own,
            layable=layable if own else (),
            invites=stock_invites and pile.zone == STOCK,
            owner=_owner(pile),
            won=pile.won,
            jokers=tuple(place for place, card in enumerate(pile.stands_for) if card),
            note=_standing(table, stake) if pile.zone == STOCK else None,
        )
        rows.append(row)
    new_meld = ZoneRow(NEW_MELD, Phrase("New meld"), lit.get(NEW_MELD))
    return tuple(rows) if ended else (*rows, new_meld)


def _standing(table: TableState, stake: Phrase) -> Phrase:
    """What is painted about the sitting: its name, its pool and the game's own words."""
    pool = -sum(shown_standing(table).totals) if table.style.counters else 0
    notes = (
        pool and Phrase("Pool: {count}", count=pool),
        table.kit.narrator.standing(table.draft.view),
    )
    for note in filter(None, notes):
        stake = Phrase("{one}\n{other}", one=stake, other=note)
    return stake
