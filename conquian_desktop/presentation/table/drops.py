"""Where the lifted cards may go."""

from contextlib import suppress

from conquian_desktop.games.table.draft import DraftReason, Drop
from conquian_desktop.games.table.piles import NEW_MELD, PILE, STOCK, Kind, Zone
from conquian_desktop.presentation.table.table_state import TableState
from conquian_desktop.rules.refusal import Refusal
from conquian_desktop.words import Phrase


def unfinished_meld(table: TableState) -> Zone | None:
    """The meld that further cards on "New meld" are meant for."""
    melds = [pile for pile in table.piles if pile.zone.kind is Kind.MELD]
    last = [pile for pile in melds if pile.zone.seat in (table.mode.viewer, None)][-1:]
    origins = {table.places[card_id].zone for card_id in table.lifted}
    return next((pile.zone for pile in last if pile.unfinished and pile.zone not in origins), None)


def dropped_cards(table: TableState, zone: Zone) -> list[int]:
    """One card of a meld in the hand, dropped on "New meld", brings the others with it."""
    if zone == NEW_MELD and len(table.lifted) == 1 and unfinished_meld(table) is None:
        return next((list(m) for m in table.hand.melds if table.lifted[0] in m), table.lifted)
    return table.lifted


def turns_card(table: TableState) -> bool:
    """Whether the lifted card is the top of the stock, which the viewer is to turn."""
    return table.waits_to_turn and [table.places[n].zone for n in table.lifted] == [STOCK]


def too_early(table: TableState) -> Refusal:
    return Refusal(DraftReason.TURN_FIRST if table.waits_to_turn else DraftReason.WAIT)


def nearest_drop(table: TableState, zone: Zone, place: float = 0) -> Drop:
    """Of the ways to put the cards in the zone, the one nearest to `place`; or a `Refusal`."""
    if turns_card(table) and zone == PILE:
        return Drop(Phrase("Turn a card"), table.draft)
    if not table.your_turn:
        raise too_early(table)
    held = table.held(dropped_cards(table, zone))
    if zone == NEW_MELD and (begun := unfinished_meld(table)):
        with suppress(Refusal):
            return table.draft.drops(held, begun)[0]
    return min(table.draft.drops(held, zone), key=lambda drop: abs((drop.place or 0) - place))


def targets(table: TableState) -> dict[Zone, Phrase]:
    """Each zone that takes the cards, and what dropping them there does."""
    if turns_card(table):
        return {PILE: nearest_drop(table, PILE).note}
    found, origins = {}, {table.places[card_id].zone for card_id in table.lifted}
    for zone in (*(pile.zone for pile in table.piles), NEW_MELD) if origins else ():
        # Within one meld, only a joker has anywhere else to go.
        if {zone} != origins or zone.kind is Kind.MELD:
            with suppress(Refusal):
                ends = [nearest_drop(table, zone, at) for at in (-1, 99)[: 1 + (zone in origins)]]
                if any(end.draft != table.draft for end in ends):
                    found[zone] = ends[0].note
    return found
