"""A mode as its viewer has it on the table: the turn being built, the playback and the cards."""

from collections.abc import Callable, Sequence
from functools import cache, cached_property, partial
from itertools import chain, count

from conquian_desktop.games.registry import kit_of
from conquian_desktop.games.table.draft import Assistance, Button, Draft, HeldCard, MeldOffer, Use
from conquian_desktop.games.table.narration import MoveStep
from conquian_desktop.games.table.piles import Kind, Pile, Piles, Zone, face_up_in, hand_of
from conquian_desktop.play.modes.mode import Mode
from conquian_desktop.presentation.table.card_places import follow, in_stock
from conquian_desktop.presentation.table.hand_order import HandOrder
from conquian_desktop.presentation.table.playback import MovePlayback
from conquian_desktop.presentation.table.story import cut_of, seat_names, story_of
from conquian_desktop.rules.cards import Card, Cards, by_suit, joined, without
from conquian_desktop.rules.refusal import Refusal
from conquian_desktop.words import Phrase

_serials = count()
_Groups = tuple[Cards, ...]


def _may_lay(draft: Draft, meld: Cards) -> bool:
    try:
        draft.check_lay(meld)
    except Refusal:
        return False
    return True


class Offered:
    """What a draft offers, worked out once, since every lift of a card makes a snapshot."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.prompt: Callable[[Assistance], Phrase] = cache(draft.prompt)
        self.buttons: Callable[[_Groups, Assistance], list[Button]] = cache(draft.buttons)
        self.progress: Callable[[int, _Groups, Assistance], Phrase] = cache(draft.progress)
        self.may_lay: Callable[[Cards], bool] = cache(partial(_may_lay, draft))

    @cached_property
    def melds(self) -> list[MeldOffer]:
        return self.draft.meld_offers()

    @cached_property
    def uses(self) -> dict[str, Use]:
        return self.draft.uses()


class TableState:
    """What the session keeps of one laying of the table, and the presenter reads."""

    def __init__(self, mode: Mode) -> None:
        sitting = mode.match.sitting
        self.mode = mode
        self.serial = next(_serials)  # a new one gathers the cards up
        self.kit = kit_of(sitting.game.name).table_kit
        self.style = self.kit.style(sitting.options)
        self.names = seat_names(mode.match.notes)
        self.places = in_stock(len(sitting.game.pack))  # by the card's id
        self.fresh_deal = mode.playable and mode.position == 0
        self.cut = cut_of(mode.match.record, mode.deal) if self.fresh_deal else ()
        self.last_looked: int | None = None  # the person who last lifted the cover
        self.piles: Piles = ()
        self.lifted: list[int] = []
        # By seat, the cards that a person has put in place. Arrange leaves their melds alone.
        self.placed = {
            seat: set(joined(groups))
            for seat, groups in mode.match.notes.hands.items()
            if list(joined(groups)) != sorted(joined(groups), key=by_suit)
        }
        self.show_position()

    def show_position(self, story: list[list[MoveStep]] | None = None) -> None:
        """Start afresh from the mode's position and viewer, with nothing to play back."""
        mode = self.mode
        narrator = self.kit.narrator
        self.story = story or story_of(mode.match.record, mode.deal, mode.viewer, narrator)
        self.playback = MovePlayback(chain.from_iterable(self.story[: mode.position + 1]))
        self.hand, self.lifted = HandOrder(lambda group: self.draft.worth(group)), []
        self.turn_asked_at: int | None = None  # the position in which the viewer asked for a card
        self.begin_turn()

    def rewind(self, count: int) -> None:
        """Have the last steps shown again."""
        self.playback.waiting += self.playback.shown[-count:]
        del self.playback.shown[-count:]

    def begin_turn(self) -> None:
        self.drafts = [Offered(self.kit.begin(self.mode.state.view(self.mode.viewer)))]
        self.remark: Phrase | None = None  # a refusal or a hint
        self.pointer: HeldCard | None = None  # the card that a hint points at
        self.judged: Draft | None = None  # the position after a move that is on show, but not made

    @property
    def offered(self) -> Offered:
        return self.drafts[-1]

    @property
    def draft(self) -> Draft:
        return self.offered.draft

    @property
    def own_hand(self) -> Zone:
        return hand_of(self.mode.viewer)

    @property
    def touched(self) -> bool:
        return self.draft != self.drafts[0].draft

    @property
    def may_handle_cards(self) -> bool:
        return self.mode.playable and not self.mode.covered

    @property
    def turn_is_next(self) -> bool:
        """Whether only the playback, if anything, keeps the viewer waiting."""
        return self.mode.to_move == self.mode.viewer and not self.mode.covered

    @property
    def your_turn(self) -> bool:
        return self.turn_is_next and not self.playback.running

    @property
    def waits_to_turn(self) -> bool:
        """Whether play stands still until the viewer turns the top card of the stock."""
        return self.playback.held

    @property
    def turn_asked(self) -> bool:
        """Whether the viewer has asked for the next card, and all have only passed since."""
        if self.turn_asked_at is None:
            return False
        since = list(chain.from_iterable(self.story[self.turn_asked_at + 1 :]))
        return not any(step.new_card or step.event for step in since[:-1])

    @property
    def waits_for_viewer(self) -> bool:
        """Whether play stands still until the viewer has taken the computer and lifts the cover."""
        mode = self.mode
        return mode.covered and mode.to_move == mode.viewer and not self.playback.running

    @property
    def people_are_out(self) -> bool:
        """Whether a knock-out goes on among the computers alone."""
        match = self.mode.match
        standing = match.sitting.standing if self.over else match.sitting.deals[-1].standing
        gone = set(standing.out).issuperset(match.people)
        return gone and self.mode.counts and not match.sitting.finished

    @property
    def face_up(self) -> Card | None:
        return face_up_in(self.piles)

    @property
    def can_take_face_up(self) -> bool:
        """Whether the card that was offered still lies there, and could be melded."""
        if not (self.your_turn and self.offered.melds):
            return False
        return not self.touched or self.face_up == face_up_in(self.drafts[0].draft.piles())

    @property
    def over(self) -> bool:
        ended = self.mode.state.table.outcome is not None
        return ended and self.mode.playable and not self.playback.running

    @property
    def can_undo(self) -> bool:
        mode, match = self.mode, self.mode.match
        if not mode.playable or self.touched:
            return mode.playable
        # Once the next person has looked at their cards, the turn is theirs.
        theirs = match.keeps_secrets and not mode.covered and mode.position > 0
        return match.can_undo and not (theirs and match.sitting.moves[-1].seat != mode.viewer)

    def lay(self, moved: Sequence[int] = (), to: Zone | None = None) -> None:
        """Put the cards where they now belong. Of two equal cards, those in `moved` went `to`."""
        mode, playback = self.mode, self.playback
        piles = playback.shown[-1].piles if playback.running else self.draft.piles()
        piles = tuple(self._as_seen(pile) for pile in piles)
        if piles != self.piles or moved:
            before, self.piles = self.places, piles
            self.places = follow(before, piles, moved, to)
            if any(before[card_id][:2] != self.places[card_id][:2] for card_id in self.lifted):
                self.lifted = []
        own_hand, unordered = self.own_hand, not self.hand.groups
        held = {n: at.card for n, at in enumerate(self.places) if at.zone == own_hand and at.card}
        self.hand.hold(held)
        if unordered and (mode.playable or mode.hand_order):
            self.hand.arrange(mode.hand_order)
        elif unordered and self.style.hand_groups:
            self.hand.arrange(self.draft.best_groups(()))
        self.note_hand_order()

    def note_hand_order(self) -> None:
        if self.may_handle_cards:
            self.mode.match.notes.hands[self.mode.viewer] = self.hand.at_rest

    def _as_seen(self, pile: Pile) -> Pile:
        mode, seat = self.mode, pile.zone.seat
        if pile.zone.kind is not Kind.HAND or seat is None:
            return pile
        if mode.covered:
            return Pile(pile.zone, (None,) * len(pile.cards))
        if seat == mode.viewer or not (self.over or seat in mode.open_seats):
            return pile
        hand = self._open_hand(seat, len(pile.cards))
        kept = joined(mode.match.notes.hands.get(seat, ()) if mode.playable else ())
        new = without(hand, kept)
        ordered = (*without(kept, without(kept, hand)), *sorted(new, key=by_suit))
        return pile._replace(cards=ordered) if hand else pile

    def _open_hand(self, seat: int, size: int) -> Cards:
        """The playback may be behind the state. Then the hand stays as it was, if it can."""
        hand = self.mode.state.hands[seat]
        shown = next((p.cards for p in self.piles if p.zone == hand_of(seat)), ())
        return hand if len(hand) == size else tuple(filter(None, shown)) * (len(shown) == size)

    @property
    def pointed(self) -> int | None:
        """The id of the card that a hint points at."""
        if self.pointer is None:
            return None
        ids = reversed(self.ids_in(self.pointer.zone))
        return next((n for n in ids if self.places[n].card == self.pointer.card), None)

    def held(self, ids: Sequence[int]) -> tuple[HeldCard, ...]:
        return tuple(HeldCard(self.places[n].zone, self.places[n].card) for n in ids)

    def ids_in(self, zone: Zone) -> list[int]:
        """In the order that the cards lie in."""
        if zone == self.own_hand:
            return [card_id for group in self.hand.groups for card_id in group]
        inside = (card_id for card_id, at in enumerate(self.places) if at.zone == zone)
        return sorted(inside, key=lambda card_id: self.places[card_id].place)
