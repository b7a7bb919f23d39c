"""The cards that the player has lifted, by mouse or by keyboard, and where they can go."""

from collections.abc import Sequence
from contextlib import suppress

from PySide6.QtCore import QObject

from conquian_desktop.drafts.draft import DraftReason, Landing
from conquian_desktop.drafts.picture import NEW_MELD, PILE, STOCK, Kind, Zone
from conquian_desktop.play.session import Session
from conquian_desktop.play.stage import YOU, YOUR_HAND
from conquian_desktop.rules.refusal import Refusal


class Picker(QObject):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.session = session
        self._stage = session.stage
        session.changed.connect(self._look_again)

    @property
    def lifted(self) -> list[int]:
        return self._stage.lifted

    @property
    def from_hand(self) -> bool:
        return bool(self.lifted) and all(
            self._stage.spots[p].zone == YOUR_HAND for p in self.lifted
        )

    @property
    def _hand(self) -> list[int]:
        return self._stage.pieces_in(YOUR_HAND)

    def obstacle(self, piece: int) -> Refusal | None:
        """Why this piece can't be lifted."""
        held, session = self._stage.held([piece])[0], self.session
        try:
            if session.paused or (held.zone != YOUR_HAND and session.teller.telling):
                raise Refusal(DraftReason.WAIT)
            session.draft.check_lift(held)
        except Refusal as refusal:
            return refusal
        return None

    def lift(self, pieces: Sequence[int]) -> None:
        self._stage.lifted = list(pieces)
        self._find_targets()

    def put_down(self) -> None:
        if self.lifted:
            self.lift(())

    def landing(self, zone: Zone, place: float = 0) -> Landing:
        """Of the ways to land in the zone, the one nearest to `place`."""
        if not self.session.your_turn:
            raise Refusal(DraftReason.WAIT)
        draft, held = self.session.draft, self._stage.held(self.lifted)
        if zone == NEW_MELD and (begun := self._begun()):
            with suppress(Refusal):
                return draft.landings(held, begun)[0]
        landings = draft.landings(held, zone)
        return min(landings, key=lambda landing: abs((landing.place or 0) - place))

    def _begun(self) -> Zone | None:
        """The unfinished meld that further cards on "New meld" are meant for."""
        melds = [p for p in self._stage.picture if p.zone.kind is Kind.MELD]
        last = [pile for pile in melds if pile.zone.seat in (YOU, None)][-1:]
        origins = {self._stage.spots[piece].zone for piece in self.lifted}
        return next((p.zone for p in last if p.unfinished and p.zone not in origins), None)

    def drop(self, zone: Zone, place: float = 0) -> bool:
        pieces = self.lifted
        self.session.hurry()
        if pieces != self.lifted:
            return False
        try:
            landing = self.landing(zone, place)
        except Refusal as refusal:
            self.refuse(refusal)
            return False
        begun = self._begun()
        self._stage.lifted, self._stage.targets = [], {}
        if zone == NEW_MELD:
            known = {pile.zone for pile in self._stage.picture}
            new = (pile.zone for pile in landing.draft.picture() if pile.zone not in known)
            zone = next(new, begun or zone)
        self.session.accept(landing.draft, pieces, zone)
        self._stage.changed.emit()
        return True

    def reorder(self, beside: int | None, after: bool, pieces: Sequence[int] = ()) -> None:
        self._stage.hand.move(pieces or self.lifted, beside, after)
        self._stage.lifted, self._stage.targets = [], {}
        self.session.rearranged()

    def nudge(self, piece: int, step: int) -> None:
        """Move a card of the hand one place along."""
        order = self._hand
        if piece in order and not self.session.paused:
            place = order.index(piece) + step
            beside = order[place] if 0 <= place < len(order) else None
            together = any(piece in group and beside in group for group in self._stage.hand.groups)
            self.reorder(beside, (step > 0) == (together or beside is None), [piece])

    def choose(self, zone: Zone, piece: int | None, place: float = 0, adding: bool = False) -> None:
        """A click, or the key that lifts and drops."""
        if self.session.paused:
            return
        lifted = self.lifted
        if zone == STOCK and (stock := self._stage.pieces_in(STOCK)):
            self.send(stock[-1], YOUR_HAND)
        elif zone == PILE and not lifted and (pointed := self._stage.pointed) in self._hand:
            self.send(pointed, PILE)  # the hint has already raised it
        elif piece in lifted:
            self.lift([other for other in lifted if other != piece])
        elif zone in self._stage.targets and not adding:
            self.drop(zone, place)
        elif piece is not None and (obstacle := self.obstacle(piece)) is None:
            self.lift([*lifted, piece])
        elif lifted and zone != YOUR_HAND:
            self.drop(zone, place)
        elif piece is not None and obstacle:
            self.refuse(obstacle)

    def send(self, piece: int | None, zone: Zone) -> None:
        """Lift and drop in one go: the lifted cards if `piece` is None."""
        self.session.hurry()
        if piece is not None and (obstacle := self.obstacle(piece)):
            self.refuse(obstacle)
        elif not self.session.paused and (piece is not None or self.lifted):
            self.lift(self.lifted if piece is None else [piece])
            self.drop(zone)

    def shortcut(self, piece: int) -> None:
        """A double click: discard a card of the hand, or meld the face-up card."""
        zone = self._stage.spots[piece].zone
        if not self.session.your_turn:
            return
        if zone == PILE and len(ways := self.session.draft.ways()) == 1:
            self.session.accept(ways[0].draft)
        elif zone == YOUR_HAND:
            self.lift([piece])
            if PILE in self._stage.targets:
                self.drop(PILE)

    def refuse(self, refusal: Refusal) -> None:
        self.put_down()
        if not self.session.over:
            self.session.refuse(refusal.sentence)

    def _look_again(self) -> None:
        if self.lifted:
            self._find_targets()

    def _find_targets(self) -> None:
        stage, targets = self._stage, {}
        origins = {stage.spots[piece].zone for piece in self.lifted}
        for zone in (*(pile.zone for pile in stage.picture), NEW_MELD) if self.lifted else ():
            # Within one meld, only a joker has anywhere else to go.
            if {zone} != origins or zone.kind is Kind.MELD:
                with suppress(Refusal):
                    ends = [
                        self.landing(zone, place) for place in (-1, 99)[: 1 + (zone in origins)]
                    ]
                    if any(end.draft != self.session.draft for end in ends):
                        targets[zone] = ends[0].note
        stage.targets = targets
        stage.changed.emit()
