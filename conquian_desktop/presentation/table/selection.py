"""What the mouse, the keyboard and the screen reader's lists do with the cards."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from conquian_desktop.games.table.draft import Assistance, Button, Drop
from conquian_desktop.games.table.piles import NEW_MELD, PILE, STOCK, Zone
from conquian_desktop.presentation.table.drops import (
    dropped_cards,
    nearest_drop,
    targets,
    too_early,
    turns_card,
    unfinished_meld,
)
from conquian_desktop.presentation.table.presenter import SKIP_REST
from conquian_desktop.presentation.table.session import TableSession
from conquian_desktop.presentation.table.table_state import TableState
from conquian_desktop.rules.cards import Card
from conquian_desktop.rules.refusal import Refusal


class Gap(NamedTuple):
    """A place in the hand: next to a card, or with none, at one end."""

    beside: int | None
    after: bool


class Selection:
    """The lifted cards, and the gestures that lift, drop, turn and sort."""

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
        if held.zone == STOCK and table.waits_to_turn:
            return None
        try:
            if not self.active or (held.zone != table.own_hand and table.playback.running):
                raise too_early(table)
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
        if turns_card(table):
            self._session.turn_card()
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
        if zone == STOCK and not table.style.draws:
            if not self.turn_stock() and table.your_turn:
                prompt = table.offered.prompt(self._session.assistance)
                self._session.refuse(table.names.named(prompt))
        elif zone == STOCK and (stock := table.ids_in(STOCK)):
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
        """Turn the next card, passing the one that lies before the viewer. False if that can't be.

        Space says whether the focus ring shows: then it is the ring's key, except to turn a card.
        """
        session, table = self._session, self._table
        if table.style.draws or not self.active or table.over:
            return False
        if ring_shown and (self.lifted or not table.waits_to_turn):
            return False
        with session.change():
            self.put_down()
            if table.your_turn:
                names = {each.name for each in table.kit.commands if each.at_stock}
                passing = next((each for each in self._buttons() if each.name in names), None)
                if passing:
                    self._pass(passing)
                return passing is not None
            self.hurry(others_too=True)
            session.turn_card()
        return True

    def _pass(self, button: Button) -> None:
        """A quick second gesture must not throw away a card that has only just come."""
        if button.urged or not self._session.card_is_new:
            self._session.pass_card(button.draft)

    def _buttons(self) -> list[Button]:
        table = self._table
        offered = table.offered.buttons(table.hand.cards, self._session.assistance)
        return [button for button in offered if button.name not in table.mode.withheld]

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
        """Do what a card's mark promises; or discard a card of the hand that has none."""
        table, (zone, card, _) = self._table, self._table.places[card_id]
        marks = self._session.assistance is not Assistance.REAL
        if not table.your_turn:
            return
        with self._session.change():
            if zone == PILE and marks and table.can_take_face_up:
                self._take_face_up(card_id)
            elif zone == table.own_hand and marks and (use := table.offered.uses.get(card or "")):
                held = {table.places[n].card: n for n in (*table.ids_in(zone), card_id)}
                self.lift([held[each] for each in use.cards])
                self.drop(use.zone, use.place)
            elif zone == table.own_hand:
                self.lift([card_id])
                if PILE in targets(table):
                    self.drop(PILE)

    def _take_face_up(self, card_id: int) -> None:
        """By the guide's only offer. Otherwise the card stays lifted, for the player to place."""
        if len(self._table.offered.melds) == 1 and self._session.assistance is Assistance.GUIDE:
            self.take_offer(0)
        else:
            self.lift([card_id])

    def choose_group(self, ids: Sequence[int]) -> None:
        """A click on a tab: lay a meld of the hand, or say why not. Out of turn it is lifted."""
        table = self._table
        with self._session.change():
            self.lift(ids)
            if not (self.from_hand and table.your_turn):
                return
            try:
                table.draft.check_lay(tuple(each.card or "" for each in table.held(ids)))
            except Refusal as refusal:
                self.refuse(refusal)
            else:
                self.drop(NEW_MELD)

    def take_offer(self, number: int) -> None:
        offering = self._table.your_turn and self._session.assistance is Assistance.GUIDE
        if offering and number < len(offers := self._table.offered.melds):
            self._session.accept(offers[number].draft)

    def press(self, command: str) -> None:
        """One of the bar's buttons that the window has no command for, or a game's key."""
        session, table, piles = self._session, self._table, self._table.piles
        if command == SKIP_REST:
            session.skip_to_result()
            return
        at_stock = any(each.at_stock and each.name == command for each in table.kit.commands)
        self.hurry()
        if at_stock and table.waits_to_turn:
            session.turn_card()
        # If hurrying has turned another card, the key was not meant for that one.
        elif table.your_turn and table.piles == piles:
            button = next((each for each in self._buttons() if each.name == command), None)
            if button and at_stock and not table.style.draws:
                self._pass(button)
            elif button:
                # Of two equal cards, it is the one in a meld that leaves the hand.
                session.accept(button.draft, [n for meld in table.hand.melds for n in meld])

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
        placed = table.placed.get(table.mode.viewer, set())
        melds = (group for group in table.hand.cards if table.draft.worth(group) is not None)
        own = tuple(meld for meld in melds if not placed.isdisjoint(meld))
        table.hand.arrange(table.draft.best_groups(own))
        self._keep_order()

    def _keep_order(self) -> None:
        with self._session.change():
            self._table.note_hand_order()
            self._session.modes.save()
