"""What the mouse, the keyboard and the screen reader's lists do with the cards."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from conquian_desktop.games.table.draft import DraftReason, Drop
from conquian_desktop.games.table.piles import NEW_MELD, PILE, STOCK, Zone
from conquian_desktop.presentation.table.drops import (
    dropped_cards,
    nearest_drop,
    targets,
    unfinished_meld,
)
from conquian_desktop.presentation.table.session import TableSession
from conquian_desktop.presentation.table.table_state import TableState
from conquian_desktop.rules.cards import Card
from conquian_desktop.rules.refusal import Refusal


class Gap(NamedTuple):
    """A place in the hand: next to a card, or with none, at one end."""

    beside: int | None
    after: bool


class Selection:
    def __init__(self, session: TableSession) -> None:
        self._session = session
        self.hurry = session.hurry

    @property
    def _table(self) -> TableState:
        return self._session.table_state

    @property
    def lifted(self) -> list[int]:
        return self._table.lifted

    @property
    def active(self) -> bool:
        return self._table.may_handle_cards

    @property
    def from_hand(self) -> bool:
        return {self._table.places[n].zone for n in self.lifted} == {self._table.own_hand}

    def obstacle(self, card_id: int) -> Refusal | None:
        """Why this card can't be lifted."""
        table = self._table
        held = table.held([card_id])[0]
        try:
            if not self.active or (held.zone != table.own_hand and table.playback.running):
                raise Refusal(DraftReason.WAIT)
            table.draft.check_lift(held)
        except Refusal as refusal:
            return refusal
        return None

    def lift(self, ids: Sequence[int]) -> None:
        with self._session.change():
            self._table.lifted = list(ids)

    def put_down(self) -> None:
        if self.lifted:
            self.lift(())

    def preview(self, zone: Zone, place: float) -> Drop:
        return nearest_drop(self._table, zone, place)

    def drop(self, zone: Zone, place: float = 0, gap: Gap | None = None) -> None:
        """Cards that go into the hand land at `gap`."""
        table, ids = self._table, self.lifted
        self.hurry()
        if ids != self.lifted:
            return
        try:
            draft = nearest_drop(table, zone, place).draft
        except Refusal as refusal:
            self.refuse(refusal)
            return
        ids = dropped_cards(table, zone)
        if zone == NEW_MELD:
            known = {pile.zone for pile in table.piles}
            new = (pile.zone for pile in draft.piles() if pile.zone not in known)
            zone = next(new, unfinished_meld(table) or zone)
        with self._session.change():
            self._session.accept(draft, ids, zone)
            if gap and zone == table.own_hand and gap.beside in table.ids_in(zone):
                self.reorder(gap, ids)

    def choose(
        self, zone: Zone, card_id: int | None, place: float = 0, adding: bool = False
    ) -> None:
        """A click, or the key that lifts and drops."""
        table, lifted = self._table, self.lifted
        if not self.active:
            return
        if zone == STOCK and (stock := table.ids_in(STOCK)):
            self.send(stock[-1], table.own_hand)
        elif zone == PILE and not lifted and table.pointed in table.ids_in(table.own_hand):
            self.send(table.pointed, PILE)  # the hint has already raised it
        elif card_id in lifted:
            self.lift([other for other in lifted if other != card_id])
        elif not adding and zone in targets(table):
            self.drop(zone, place)
        elif card_id is not None and (obstacle := self.obstacle(card_id)) is None:
            self.lift([*lifted, card_id])
        elif lifted and zone != table.own_hand:
            self.drop(zone, place)
        elif card_id is not None and obstacle:
            self.refuse(obstacle)

    def turn_stock(self, ring_shown: bool = False) -> bool:
        """Space was pressed. Whether it was meant for the stock, and not for the focus ring."""
        return False

    def send(self, card_id: int | None, zone: Zone) -> None:
        """Lift and drop in one go. With no card: the lifted ones, or else the hint's."""
        self.hurry()
        card_id = self._table.pointed if card_id is None and not self.lifted else card_id
        if card_id is not None and (obstacle := self.obstacle(card_id)):
            self.refuse(obstacle)
        elif card_id is not None or self.lifted:
            with self._session.change():
                self.lift(self.lifted if card_id is None else [card_id])
                self.drop(zone)

    def double_click(self, card_id: int) -> None:
        """Discard a card of the hand, or meld the face-up card."""
        table, zone = self._table, self._table.places[card_id].zone
        if table.your_turn and zone == PILE and len(table.offered.melds) == 1:
            self.take_offer(0)
        elif table.your_turn and zone == table.own_hand:
            with self._session.change():
                self.lift([card_id])
                if PILE in targets(table):
                    self.drop(PILE)

    def choose_group(self, ids: Sequence[int]) -> None:
        """A click on a tab: lay a meld of the hand if that can be done now, or else lift it."""
        with self._session.change():
            self.lift(ids)
            if self.from_hand and NEW_MELD in targets(self._table):
                self.drop(NEW_MELD)

    def take_offer(self, number: int) -> None:
        offering = self._table.your_turn and not self._table.mode.withheld
        if offering and number < len(offers := self._table.offered.melds):
            self._session.accept(offers[number].draft)

    def press(self, command: str) -> None:
        """One of the game's own buttons, or its key."""
        table, piles = self._table, self._table.piles
        self.hurry()
        # If hurrying has turned another card, the key was not meant for that one.
        if not table.your_turn or table.piles != piles:
            return
        # Of two equal cards, it is the one in a meld that leaves the hand.
        melded = [card_id for meld in table.hand.melds for card_id in meld]
        for button in table.offered.buttons(table.hand.cards):
            if button.name == command:
                self._session.accept(button.draft, melded)

    def refuse(self, refusal: Refusal) -> None:
        with self._session.change():
            self.put_down()
            if not self._table.over:
                self._session.refuse(refusal.sentence)

    def reorder(self, gap: Gap, ids: Sequence[int] = ()) -> None:
        table, ids = self._table, ids or self.lifted
        table.hand.move(ids, *gap)
        table.placed.setdefault(table.mode.viewer, set()).update(
            table.places[n].card or "" for n in ids
        )
        table.lifted = []
        self._keep_order()

    def nudge(self, card_id: int, step: int) -> None:
        """Move a card of the hand one place along."""
        order = self._table.ids_in(self._table.own_hand)
        if card_id in order and self.active and 0 <= order.index(card_id) + step < len(order):
            self.reorder(Gap(order[order.index(card_id) + step], step > 0), [card_id])

    def group(self) -> None:
        if self.from_hand:
            self.reorder(Gap(None, after=False))

    def sort(self, order: Callable[[Card], Any]) -> None:
        self._table.hand.arrange((), self._table.hand.melds, order)
        self._keep_order()

    def arrange(self) -> None:
        table = self._table
        placed = table.placed.get(table.mode.viewer, ())
        own = [
            meld for meld in table.hand.melds if any(table.places[n].card in placed for n in meld)
        ]
        kept = tuple(table.places[card_id].card or "" for meld in own for card_id in meld)
        table.hand.arrange(table.draft.best_groups(kept), own)
        self._keep_order()

    def _keep_order(self) -> None:
        with self._session.change():
            self._table.note_hand_order()
            self._session.modes.save()
