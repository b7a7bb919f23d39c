"""The cards that a Konkan player has moved so far this turn, and the steps that they amount to."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from conquian_desktop.games.konkan.rules.melds import Meld, read_meld
from conquian_desktop.games.konkan.rules.moves import Play, Step
from conquian_desktop.games.konkan.rules.plays import check_opening
from conquian_desktop.games.konkan.rules.solver import Packing, packings
from conquian_desktop.games.konkan.rules.table import Phase, Table
from conquian_desktop.games.konkan.table.fitting import as_meld, meld_or_none
from conquian_desktop.games.konkan.table.ordering import in_order
from conquian_desktop.rules.cards import JOKER, Card, Cards, joined, without
from conquian_desktop.rules.game import View
from conquian_desktop.rules.refusal import Refusal


@dataclass(frozen=True)
class Turn:
    """What a seat has picked up, laid and changed, none of which is final yet."""

    view: View[Table]
    picked: bool = False
    ask: bool = False
    new: tuple[Cards, ...] = ()  # groups laid this turn, melds or not
    changes: tuple[Step, ...] = ()  # to the melds that were there before
    swapped: Card | None = None  # took a joker's place in one of the new groups

    @property
    def table(self) -> Table:
        return self.view.table

    @property
    def top(self) -> Cards:
        return self.table.discards[-1:]

    @property
    def most_jokers(self) -> int:
        return self.table.options.jokers_in_meld

    @property
    def owed(self) -> Card | None:
        """The card that was picked up, until it lies in a new meld."""
        return self.top[0] if self.picked and self.top[0] not in joined(self.new) else None

    def packings(self, hand: Cards) -> list[Packing]:
        return packings(hand, self.table.options.low_ace, self.most_jokers)

    def meld_of(self, group: Cards) -> Meld | None:
        """The meld that a group of the hand makes, under this table's rules."""
        return as_meld(group) if group.count(JOKER) <= self.most_jokers else None

    @property
    def may_lay(self) -> bool:
        return self.view.my_turn and (self.picked or self.table.phase is Phase.DRAWN)

    @cached_property
    def is_down(self) -> bool:
        """Already, or by the melds laid in this turn."""
        if self.view.seat in self.table.down or not self.new or self.view.seat in self.table.asking:
            return self.view.seat in self.table.down
        with suppress(Refusal):
            return bool(check_opening(self.table, self.steps))
        return False

    @property
    def start(self) -> Cards:
        return self.view.hand + (self.top if self.picked else ())

    @cached_property
    def old(self) -> tuple[Meld, ...]:
        melds = list(self.table.melds)
        for step in self.changes:
            melds[step.on or 0] = read_meld(step.meld)
        return tuple(melds)

    @cached_property
    def _pool(self) -> tuple[Cards, Cards]:
        """The seat's cards with the table's, and those of them that are now laid."""
        lay = joined(meld.cards for meld in self.table.melds)
        return self.start + lay, joined(meld.cards for meld in self.old) + joined(self.new)

    @cached_property
    def hand(self) -> Cards:
        return without(*self._pool)

    @cached_property
    def overdrawn(self) -> bool:
        """Whether a joker is in use that has not been freed."""
        return bool(without(*reversed(self._pool)))

    @property
    def all_melds(self) -> bool:
        return all(map(meld_or_none, self.new))

    @property
    def value(self) -> int:
        melds = filter(None, map(meld_or_none, self.new))
        return sum(meld.value(self.table.options.low_ace) for meld in melds)

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        melds = tuple(meld.cards for meld in map(meld_or_none, self.new) if meld)
        bare = Play(self.view.seat, next(iter(self.hand), ""), (), self.picked)
        return in_order(self.view, bare, melds, self.changes, self.swapped)

    def play(self, discard: Card) -> Play:
        return Play(self.view.seat, discard, self.steps, self.picked, self.ask)
