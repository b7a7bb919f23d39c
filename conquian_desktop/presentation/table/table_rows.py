"""The cards, zones and seats of a snapshot."""

from collections import Counter

from conquian_desktop.games.bots.levels import LEVELS
from conquian_desktop.games.table.draft import Draft
from conquian_desktop.games.table.piles import NEW_MELD, STOCK, Kind, Pile
from conquian_desktop.presentation.table.drops import targets
from conquian_desktop.presentation.table.snapshot import CardRow, SeatRow, ZoneRow
from conquian_desktop.presentation.table.story import character_of
from conquian_desktop.presentation.table.table_state import TableState
from conquian_desktop.rules.game import Standing, Table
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
    for card_id, (zone, card, place) in enumerate(table.places):
        is_fresh = bool(card and zone in fresh and fresh[zone][card])
        if card and is_fresh:
            fresh[zone][card] -= 1
        pile = piles[zone]
        stands_for = pile.stands_for[place] if pile.stands_for else None
        place, group = places.get(card_id, (place, 0))
        marks = is_fresh, card_id == pointed, card_id in table.lifted
        use = uses.get(card) if card and card_id in places else None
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


def zone_rows(table: TableState, ended: bool) -> tuple[ZoneRow, ...]:
    lit, rows = targets(table), []
    groups = tuple((len(group), table.draft.worth(group)) for group in table.hand.cards)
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
            may_lay=bool(own) and table.your_turn and table.draft.may_lay(),
            owner=_owner(pile),
            won=pile.won,
            jokers=tuple(place for place, card in enumerate(pile.stands_for) if card),
            note=_standing(table) if pile.zone == STOCK else None,
        )
        rows.append(row)
    new_meld = ZoneRow(NEW_MELD, Phrase("New meld"), lit.get(NEW_MELD))
    return tuple(rows) if ended else (*rows, new_meld)


def _standing(table: TableState) -> Phrase | None:
    words = table.kit.narrator.standing(table.draft.view)
    pool = -sum(_shown_standing(table).totals) if table.style.counters else 0
    if not pool:
        return words
    in_pool = Phrase("Pool: {count}", count=pool)
    return Phrase("{thing} ({note})", thing=in_pool, note=words) if words else in_pool


def _shown_standing(table: TableState) -> Standing:
    """The scores change when the playback comes to the end of the deal, and not before."""
    public: Table = table.draft.view.table
    if public.outcome is None or table.playback.waiting:
        return public.standing
    return table.mode.match.sitting.game.settle(public, public.outcome)


def _shown_draft(table: TableState) -> Draft:
    """The position before a move, for as long as steps of it are still to come."""
    sitting = table.mode.match.sitting
    if table.playback.waiting and sitting.moves:
        return table.kit.begin(sitting.states()[-2].view(table.mode.viewer))
    return table.draft


def _bubbles(table: TableState) -> dict[int | None, Phrase | None]:
    """Each seat's last word, until the card changes or the viewer has moved on."""
    said: dict[int | None, Phrase | None] = {}
    for step in reversed(table.playback.shown):
        if step.seat == table.mode.viewer and said:
            break
        said.setdefault(step.seat, step.says)
        if step.new_card or step.seat == table.mode.viewer:
            break
    return said


def seat_rows(table: TableState) -> tuple[SeatRow, ...]:
    public, playback, mode = table.draft.view.table, table.playback, table.mode
    match, standing, said = mode.match, _shown_standing(table), _bubbles(table)
    acting = playback.shown[-1].seat if playback.running else public.to_move
    own_side = next(side for side in match.sitting.sides if mode.viewer in side)
    shown, rows = _shown_draft(table), []
    for seat, name in enumerate(table.names.titles):
        player, is_person = match.notes.players[seat], seat in match.people
        draft = table.draft if seat == mode.viewer else shown
        row = SeatRow(
            name=name,
            level=None if is_person else LEVELS[player.level],
            progress=draft.progress(seat, table.hand.cards).fill(name=name),
            score=table.kit.narrator.score(standing.totals[seat]),
            deals=seat == public.dealer,
            acts=seat == acting,
            character="" if seat in match.notes.people else character_of(match.notes, seat),
            profile=player.profile,
            thinking=not (is_person or playback.running or mode.covered) and seat == mode.to_move,
            says=(words := said.get(seat)) and words.fill(name=name),
            partner=seat != mode.viewer and seat in own_side,
            total=standing.totals[seat],
            wins=standing.deals_won(seat) if table.style.wins_needed else None,
        )
        rows.append(row)
    return tuple(rows)
