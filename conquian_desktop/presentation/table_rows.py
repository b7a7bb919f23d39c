"""The cards, zones and seats of a snapshot."""

from collections import Counter

from conquian_desktop.bots.levels import LEVELS
from conquian_desktop.drafts.piles import NEW_MELD, Kind, Pile
from conquian_desktop.presentation.drops import targets
from conquian_desktop.presentation.snapshot import CardRow, SeatRow, ZoneRow
from conquian_desktop.presentation.table_state import TableState
from conquian_desktop.words import Phrase, Plural
from conquian_desktop.words.cards import CardList


def card_rows(table: TableState) -> tuple[CardRow, ...]:
    piles = {pile.zone: pile for pile in table.piles}
    in_hand = [(card_id, n) for n, group in enumerate(table.hand.groups) for card_id in group]
    places = {card_id: (place, group) for place, (card_id, group) in enumerate(in_hand)}
    fresh = {pile.zone: Counter(pile.fresh) for pile in table.piles if pile.fresh}
    pointed, rows = table.pointed, []
    for card_id, (zone, card, place) in enumerate(table.places):
        is_fresh = bool(card and zone in fresh and fresh[zone][card])
        if card and is_fresh:
            fresh[zone][card] -= 1
        stands_for = piles[zone].stands_for[place] if piles[zone].stands_for else None
        place, group = places.get(card_id, (place, 0))
        marks = is_fresh, card_id == pointed, card_id in table.lifted
        rows.append(
            CardRow(card_id, zone, place, card, group, *marks, stands_for, piles[zone].dimmed)
        )
    return tuple(rows)


def _title(table: TableState, pile: Pile) -> Phrase:
    kind, seat, _ = pile.zone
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
    if kind is not Kind.PILE and pile.caption:
        return pile.caption
    top = Phrase("Pile: {cards}", cards=CardList(shown[-1:]))
    return top if shown else Phrase("Pile: no card is face up")


def zone_rows(table: TableState, ended: bool) -> tuple[ZoneRow, ...]:
    lit, rows = targets(table), []
    groups = tuple((len(group), table.draft.worth(group)) for group in table.hand.cards)
    for pile in table.piles:
        size, title = len(pile.cards), _title(table, pile)
        own = (groups or ((size, None),)) if pile.zone == table.own_hand else ()
        look = any(pile.cards), pile.caption, pile.unfinished
        rows.append(ZoneRow(pile.zone, title, lit.get(pile.zone), size, *look, own))
    new_meld = ZoneRow(NEW_MELD, Phrase("New meld"), lit.get(NEW_MELD))
    return tuple(rows) if ended else (*rows, new_meld)


def seat_rows(table: TableState) -> tuple[SeatRow, ...]:
    public, playback, match = table.draft.view.table, table.playback, table.mode.match
    totals = public.standing.plus(public.outcome) if public.outcome else public.standing.totals
    acting = playback.shown[-1].seat if playback.running else public.to_move
    return tuple(
        SeatRow(
            name=name,
            level=None if seat in match.people else LEVELS[match.notes.players[seat].level],
            progress=table.draft.progress(seat, table.hand.cards).fill(name=name),
            score=table.kit.narrator.score(totals[seat]),
            deals=seat == public.dealer,
            acts=seat == acting,
        )
        for seat, name in enumerate(table.names.titles)
    )
