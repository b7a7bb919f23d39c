"""A Konkan move in the making."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, replace

from conquian_desktop.games.konkan.rules.melds import check_jokers, konkan_with_discard
from conquian_desktop.games.konkan.rules.moves import Draw, Move, Play, Step
from conquian_desktop.games.konkan.rules.plays import check_opening, check_play
from conquian_desktop.games.konkan.rules.reasons import RuleReason
from conquian_desktop.games.konkan.rules.table import Phase, Table
from conquian_desktop.games.konkan.table import prompts
from conquian_desktop.games.konkan.table.arranging import arranged, best_melds, laying_down
from conquian_desktop.games.konkan.table.fitting import as_meld, changes, groupings, swaps
from conquian_desktop.games.konkan.table.openings import check_part_of_opening
from conquian_desktop.games.konkan.table.pickups import pickups
from conquian_desktop.games.konkan.table.piles import piles_of
from conquian_desktop.games.konkan.table.turn import Turn
from conquian_desktop.games.konkan.table.uses import uses
from conquian_desktop.games.table.draft import (
    Assistance,
    Button,
    DraftReason,
    Drop,
    HeldCard,
    MeldOffer,
    Use,
)
from conquian_desktop.games.table.piles import PILE, STOCK, Kind, Piles, Zone, hand_of
from conquian_desktop.rules.cards import JOKER, Card, Cards, joined, without
from conquian_desktop.rules.game import View, with_item
from conquian_desktop.rules.refusal import Reason, Refusal
from conquian_desktop.words import Phrase


class GestureReason(Reason):
    UNMELD = Phrase("Melds on the table stay there. To get a joker, put its card in its place.")
    JOKER_IN_USE = Phrase("First take back the joker that this card freed.")
    BURIED = Phrase("Only the top discard can be picked up.")
    STOCK_TO_HAND = Phrase("A card from the stock goes into your hand.")


_SWAP = Phrase("Swap the joker")
_Rest = tuple[Phrase, Turn, float]  # a drop's note, its turn and its place


@dataclass(frozen=True)
class KonkanDraft:
    """A turn so far, with the gestures that can carry it on."""

    turn: Turn
    move: Move | None = None

    @property
    def view(self) -> View[Table]:
        return self.turn.view

    def piles(self) -> Piles:
        return piles_of(self.turn)

    def check_lift(self, held: HeldCard) -> None:
        turn, (kind, seat, number) = self.turn, held.zone
        if kind is Kind.HAND:
            if seat != self.view.seat:
                raise Refusal(DraftReason.NOT_YOURS)
        elif kind is Kind.MELD:
            if number < len(turn.old):
                added = without(turn.old[number].cards, turn.table.melds[number].cards)
                if held.card not in added:
                    raise Refusal(GestureReason.UNMELD)
        elif not self.view.my_turn:
            raise Refusal(DraftReason.WAIT)
        elif turn.table.phase is Phase.FIRST:
            raise Refusal(RuleReason.FIRST_TURN)
        elif turn.table.phase is Phase.DRAWN or (turn.picked and kind is Kind.PILE):
            raise Refusal(RuleReason.ALREADY_DRAWN)
        elif kind is Kind.PILE and (held.card,) != turn.top:
            raise Refusal(GestureReason.BURIED)

    def drops(self, held: tuple[HeldCard, ...], zone: Zone) -> list[Drop]:
        if not self.view.my_turn:
            raise Refusal(DraftReason.WAIT)
        for each in held:
            self.check_lift(each)
        to_hand = zone == hand_of(self.view.seat)
        if any(each.zone == STOCK for each in held):
            if not to_hand:
                raise Refusal(GestureReason.STOCK_TO_HAND)
            return [Drop(Phrase("Draw"), self._drawing())]
        cards = tuple(each.card for each in held if each.card)
        if zone == PILE:
            return [self._discarding(held)]
        turn = self._lifting(held)
        if to_hand:
            note = Phrase("Pick up") if turn.picked != self.turn.picked else Phrase("Take back")
            return [Drop(note, _tidied(turn))]
        if zone.kind not in (Kind.MELD, Kind.NEW_MELD):
            raise Refusal(DraftReason.NOT_THERE)
        _check_laying(turn)
        laying = self._changing if zone.number < len(turn.old) else self._grouping
        if zone.kind is Kind.NEW_MELD:
            laying, zone = self._grouping, zone._replace(number=len(turn.old) + len(turn.new))
        found = laying(replace(turn, ask=False), cards, zone.number)
        if not (kept := [Drop(note, _tidied(to), place) for note, to, place in found if to.hand]):
            raise Refusal(RuleReason.KEEP_A_DISCARD)
        return kept

    def _lifting(self, held: tuple[HeldCard, ...]) -> Turn:
        """The turn with the held cards in the hand. Emptied groups keep their places."""
        turn = self.turn
        for (kind, _, number), card in held:
            index = number - len(turn.old)
            if kind is Kind.PILE:
                turn = replace(turn, picked=True)
            elif kind is Kind.MELD and index >= 0:
                left = without(turn.new[index], [card or ""])
                turn = replace(turn, new=with_item(turn.new, index, left))
            elif kind is Kind.MELD:
                turn = replace(turn, changes=tuple(s for s in turn.changes if s.on != number))
        if turn.overdrawn or without((each.card or "" for each in held), turn.hand):
            raise Refusal(GestureReason.JOKER_IN_USE)
        return turn

    def _grouping(self, turn: Turn, cards: Cards, number: int) -> list[_Rest]:
        new, index = (*turn.new, ()), number - len(turn.old)
        group, found = new[index], []
        # A joker laid this turn can simply be taken back, so a swap is offered only where it
        # matters: in a full set, and for a picked-up joker, which must first lie in a new meld.
        full = as_meld(group + cards) is None
        if full or (turn.picked and turn.top == (JOKER,)):
            found = [
                (_SWAP, replace(turn, new=with_item(new, index, made), swapped=cards[0]), float(at))
                for made, at in swaps(group, cards).items()
            ]
        if found and full:
            return found
        check_jokers(group + cards, turn.most_jokers)
        note = Phrase("Add to this meld") if group else Phrase("New meld")
        return found + [
            (note, replace(turn, new=with_item(new, index, made)), place)
            for made, place in groupings(group, cards).items()
        ]

    def _changing(self, turn: Turn, cards: Cards, number: int) -> list[_Rest]:
        old = turn.old[number]
        found = changes(old, cards, turn.most_jokers)
        if self.view.seat in turn.table.asking:
            raise Refusal(RuleReason.ASKING)
        if self.view.seat not in turn.table.down:
            check_opening(turn.table, turn.steps)
        return [
            (
                _SWAP if without(old.cards, meld.cards) else Phrase("Lay off"),
                replace(turn, changes=(*turn.changes, Step(meld.cards, number))),
                place,
            )
            for meld, place in found.items()
        ]

    def _drawing(self) -> KonkanDraft:
        return KonkanDraft(Turn(self.view), Draw(self.view.seat))

    def _discarding(self, held: tuple[HeldCard, ...]) -> Drop:
        turn, (zone, card) = self.turn, held[0]
        if len(held) > 1 or card is None:
            raise Refusal(DraftReason.ONE_DISCARD)
        try:
            if zone.kind is not Kind.HAND:
                raise Refusal(DraftReason.ONE_DISCARD)
            if not turn.all_melds:
                raise Refusal(DraftReason.UNFINISHED)
            check_play(turn.table, self.view.hand, turn.play(card))
        except Refusal:
            twin = zone.kind is Kind.HAND and card in joined(turn.new)
            if turn.picked and (card,) == turn.top and not twin:
                return Drop(Phrase("Put back"), begin(self.view))
            raise
        return Drop(Phrase("Discard"), KonkanDraft(turn, turn.play(card)))

    def buttons(
        self, groups: tuple[Cards, ...], assistance: Assistance = Assistance.GUIDE
    ) -> list[Button]:
        turn, seat, found = self.turn, self.view.seat, []
        if self.view.my_turn and turn.table.phase is Phase.TURN:
            if turn.table.may_ask(seat) and not (turn.ask or turn.new or seat in turn.table.asking):
                asking = KonkanDraft(Turn(self.view, picked=True, ask=True))
                found.append(Button("ask", Phrase("Ask for konkan"), asking))
            if not turn.picked:
                choice = assistance is Assistance.REAL or seat in turn.table.asking
                urged = not (choice or pickups(self.view))
                found.append(Button("draw", Phrase("Draw"), self._drawing(), urged))
        if turn.may_lay and (laid := self._laid(groups, assistance)):
            # Never urged: waiting may be better, even than going out.
            found.append(Button("lay", Phrase("Lay down"), KonkanDraft(laid)))
        return found

    def _laid(self, groups: tuple[Cards, ...], assistance: Assistance) -> Turn | None:
        """The melds as the hand is grouped; or if those can't open, the guide's best opening."""
        laid = laying_down(self.turn, groups)
        if laid or self.turn.is_down or assistance is not Assistance.GUIDE:
            return laid
        return laying_down(self.turn, best_melds(self.turn))

    def meld_offers(self) -> list[MeldOffer]:
        turn = self.turn
        if not self.view.my_turn or turn.table.phase is not Phase.TURN or turn.new or turn.changes:
            return []
        return [
            MeldOffer(new, KonkanDraft(Turn(self.view, True, new=new)))
            for new in pickups(self.view)
        ]

    def prompt(self, assistance: Assistance = Assistance.GUIDE) -> Phrase:
        return prompts.prompt(self.turn, assistance)

    def progress(
        self, seat: int, groups: tuple[Cards, ...], assistance: Assistance = Assistance.GUIDE
    ) -> Phrase:
        return prompts.progress(self.turn, seat, groups, assistance)

    def no_choice_pass(self) -> None:
        """Konkan has no pass."""

    def preview(self, move: Move) -> tuple[KonkanDraft, HeldCard | None]:
        if not isinstance(move, Play):
            return begin(self.view), HeldCard(STOCK, None)
        new: list[Cards] = []
        old, swapped = len(self.turn.old), None
        for step in move.steps:
            if step.on is None:
                new.append(step.meld)
            elif step.on >= old:
                added = without(step.meld, new[step.on - old])
                freeing = (card for card in added if swaps(new[step.on - old], (card,)))
                if without(new[step.on - old], step.meld):
                    swapped = next(freeing, added[0])
                new[step.on - old] = step.meld
        changed = tuple(step for step in move.steps if step.on is not None and step.on < old)
        turn = Turn(self.view, move.pickup, move.ask, tuple(new), changed, swapped)
        return KonkanDraft(turn), HeldCard(hand_of(self.view.seat), move.discard)

    def best_groups(self, kept: tuple[Cards, ...]) -> tuple[Cards, ...]:
        return arranged(self.turn, kept)

    def uses(self) -> dict[Card, Use]:
        return uses(self.turn)

    def check_lay(self, meld: Cards) -> None:
        turn = self.turn
        _check_laying(turn)
        if len(meld) == len(turn.hand):
            raise Refusal(RuleReason.KEEP_A_DISCARD)
        if self.view.seat in turn.table.asking:
            if not konkan_with_discard(turn.start, None, turn.most_jokers):
                raise Refusal(RuleReason.ASKING)
        elif not turn.is_down:
            check_part_of_opening(turn, meld)

    def worth(self, group: Cards) -> int | None:
        meld = self.turn.meld_of(group)
        return meld.value(self.turn.table.options.low_ace) if meld else None

    def seen(self) -> Counter[Card]:
        table = self.turn.table
        return Counter(table.discards + joined(meld.cards for meld in table.melds))


def _check_laying(turn: Turn) -> None:
    if not turn.may_lay:
        first = turn.table.phase is Phase.FIRST
        raise Refusal(RuleReason.FIRST_TURN if first else RuleReason.DRAW_FIRST)


def _tidied(turn: Turn) -> KonkanDraft:
    """Without empty groups, and with a joker moved into the gap that a lifted card has left."""
    groups = (meld.cards if (meld := as_meld(group)) else group for group in turn.new if group)
    return KonkanDraft(replace(turn, new=tuple(groups)))


def begin(view: View[Table]) -> KonkanDraft:
    return KonkanDraft(Turn(view))
