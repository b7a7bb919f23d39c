"""Knock on the table: its piles, and the gestures that make a move."""

from collections import Counter
from dataclasses import dataclass

from conquian_desktop.games.table.draft import Button, DraftReason, Drop, HeldCard
from conquian_desktop.games.table.piles import PILE, Kind, Pile, Zone, hand_of, hands_and_stock
from conquian_desktop.rules.refusal import Refusal
from conquian_desktop.words import Phrase
from tests.games.knock.rules import Move, RuleReason

KITTY = Zone(Kind.OWN)


@dataclass(frozen=True)
class Draft:
    view: object
    move: Move | None = None

    def piles(self):
        table = self.view.table
        kitty = Pile(KITTY, table.kitty, Phrase("Kitty"))
        return (*hands_and_stock(self.view, self.view.hand), Pile(PILE, table.discards), kitty)

    def check_lift(self, held):
        if held.zone != hand_of(self.view.seat):
            raise Refusal(DraftReason.NOT_YOURS)

    def drops(self, held, zone):
        if not self.view.my_turn:
            raise Refusal(DraftReason.WAIT)
        if zone not in (PILE, KITTY) or len(held) > 1:
            raise Refusal(DraftReason.NOT_THERE)
        self.check_lift(held[0])
        if zone == KITTY:
            return [Drop(Phrase("Knock"), self._making(None))]
        if not self.view.stock_size:
            raise Refusal(RuleReason.EMPTY_STOCK)
        return [Drop(Phrase("Swap"), self._making(held[0].card))]

    def _making(self, swap):
        return Draft(self.view, Move(self.view.seat, swap))

    def buttons(self, groups, assistance=None):
        return [Button("knock", Phrase("Knock"), self._making(None))] * self.view.my_turn

    def prompt(self, assistance=None):
        return Phrase("Swap a card, or knock.")

    def progress(self, seat, groups, assistance=None):
        return Phrase("Playing")

    def preview(self, move):
        return Draft(self.view), move.swap and HeldCard(hand_of(move.seat), move.swap)

    def seen(self):
        return Counter(self.view.table.discards)

    def no_choice_pass(self):
        return None

    # Knock has no melds.

    def meld_offers(self):
        return []

    def best_groups(self, kept):
        return (self.view.hand,)

    def uses(self):
        return {}

    def check_lay(self, meld):
        raise Refusal(DraftReason.NOT_THERE)

    def worth(self, group):
        return None
