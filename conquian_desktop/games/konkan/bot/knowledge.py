"""What a seat can count from the table."""

from functools import cached_property

from conquian_desktop.games.konkan.bot.masks import (
    ANY,
    BIT,
    REAL,
    WILD,
    Unseen,
    copies_in,
    ends_of,
    mask_of,
    pairs_of,
)
from conquian_desktop.games.konkan.bot.plans import Plan, fullest_plan
from conquian_desktop.games.konkan.rules.table import Phase, Table
from conquian_desktop.rules.cards import JOKER, Card
from conquian_desktop.rules.game import View, replace


class SeatKnowledge:
    def __init__(self, view: View[Table]) -> None:
        self.view = view
        self.table = view.table
        self.seat = view.seat
        self.down = view.seat in view.table.down
        self.ends = ends_of(view.table.melds)
        # The discard that is on offer, if any, and the hand with it.
        offered = view.table.phase is Phase.TURN and view.table.turn == view.seat
        self.top = view.table.discards[-1] if offered else None
        self.cards = (*view.hand, self.top) if self.top else view.hand

    @cached_property
    def unseen(self) -> Unseen[int]:
        table = self.table
        seen = [*table.discards, *self.view.hand]
        for meld in table.melds:
            seen += meld.cards
        for seat, cards in enumerate(table.known):
            seen += cards if seat != self.seat else ()
        once, twice = copies_in(seen)
        return Unseen(ANY & ~once, ANY & ~twice)

    def live(self, mask: int) -> int:
        """How many copies of these cards may be in the stock, or hidden in another hand."""
        both, either = self.unseen
        return (mask & both).bit_count() + (mask & either).bit_count()

    def _may_use(self, top: Card) -> bool:
        """A quick test that rules most pickups out."""
        if top == JOKER or (self.down and self.table.options.pickup_lay_off):
            return True
        held = mask_of(self.view.hand)
        if held & (WILD | self.ends.every) and any(JOKER in m.cards for m in self.table.melds):
            return True
        pairs = pairs_of(held & REAL)
        if held & WILD:
            return bool(BIT[top] & pairs.near) or self.view.hand.count(JOKER) > 1
        return bool(BIT[top] & (pairs.runs | pairs.sets))

    @cached_property
    def fullest(self) -> Plan | None:
        """All that can be laid now, with the discard on offer if there is one."""
        if self.table.phase is Phase.FIRST or (self.top and not self._may_use(self.top)):
            return None
        return fullest_plan(self.table, self.seat, self.cards, self.top)

    @property
    def nothing(self) -> Plan:
        """The plan that lays no card."""
        return Plan((), self.cards, self.table.melds, self.table.options.jokers_in_meld)

    def after(self, plan: Plan) -> "SeatKnowledge":
        """With the plan's melds on the table. The view's hand stays as it was."""
        if not plan.steps:
            return self
        table = replace(self.table, melds=plan.melds, down=self.table.down | {self.seat})
        after = SeatKnowledge(replace(self.view, table=table))
        after.unseen = self.unseen
        return after
