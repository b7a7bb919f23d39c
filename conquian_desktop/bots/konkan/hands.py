"""How promising a Konkan hand is by rules of thumb, and which cards it can best spare."""

from collections import Counter
from functools import cached_property, lru_cache
from itertools import combinations, repeat
from typing import NamedTuple

from conquian_desktop.bots.konkan.plans import Plan, fullest_plan, ways_to_meld
from conquian_desktop.rules.cards import FACES, JOKER, Card, Cards, joined, without
from conquian_desktop.rules.game import View, replace
from conquian_desktop.rules.konkan.laying import additions, ends, mates, opens, unseen_by
from conquian_desktop.rules.konkan.melds import Meld, penalty
from conquian_desktop.rules.konkan.solver import Packing
from conquian_desktop.rules.konkan.table import Phase, Table

POINTS = {card: penalty(card, 0) for card in FACES}

_MOST_WEIGHED = 5
# A hand's promise is counted in loose cards: each of those costs one.
_AN_OUT, _A_PAIR, _A_PAIRS_OUT, _A_GAPS_OUT = 0.05, 0.2, 0.09, 0.06
_A_JOKER, _NO_RUN, _A_POINT_SHORT, _A_LOOSE_POINT = 1.5, 0.35, 0.012, 0.002


class Kept(NamedTuple):
    """A hand, seen as some melds and the rest."""

    promise: float
    cards: Cards
    packing: Packing
    loose: Cards  # in no meld, and with no place on the table


@lru_cache(maxsize=2048)
def _gaps(meld: Meld) -> tuple[tuple[Card, frozenset[Card]], ...]:
    """Each card that extends a meld, with the cards that only then could follow."""
    found = ((each.card, ends(each.meld) - ends(meld)) for each in additions(meld))
    return tuple((card, behind) for card, behind in found if behind and card != JOKER)


class SeatKnowledge:
    """What a seat can count from the table."""

    def __init__(self, view: View[Table]) -> None:
        self.view = view
        self.table = view.table
        self.seat = view.seat
        self.down = view.seat in view.table.down
        # The discard that is on offer, if any, and the hand with it.
        self.top = view.table.discards[-1] if view.table.phase is Phase.TURN else None
        self.cards = (*view.hand, self.top) if self.top else view.hand

    @cached_property
    def unseen(self) -> Counter[Card]:
        return unseen_by(self.view)

    @cached_property
    def open_ends(self) -> frozenset[Card]:
        return frozenset().union(*map(ends, self.table.melds))

    def fullest(self) -> Plan | None:
        """All that can be laid now, with the discard on offer if there is one."""
        if self.table.phase is Phase.FIRST:
            return None
        return fullest_plan(self.table, self.seat, self.cards, self.top)

    def after(self, plan: Plan) -> "SeatKnowledge":
        """With the plan's melds on the table. The view's hand stays as it was."""
        if not plan.steps:
            return self
        table = replace(self.table, melds=plan.melds, down=self.table.down | {self.seat})
        after = SeatKnowledge(replace(self.view, table=table))
        after.unseen = self.unseen
        return after

    def live(self, cards: frozenset[Card] | set[Card] | Cards) -> int:
        return sum(map(self.unseen.get, cards, repeat(0)))

    def gap_outs(self, loose: Cards, melds: tuple[Meld, ...]) -> int:
        """The unseen cards that would join a loose card to a meld."""
        return sum(
            self.unseen.get(card, 0)
            for meld in melds + self.table.melds
            for card, behind in _gaps(meld)
            if not behind.isdisjoint(loose)
        )

    def _loose(self, left: Cards, packing: Packing) -> Cards:
        loose = without(left, self.open_ends.intersection(left))
        return tuple(card for card in loose if card != JOKER or not packing.count)

    def _pairs(self, loose: Cards) -> float:
        pairs = []
        outs: set[Card] = set()
        for (i, first), (j, second) in combinations(enumerate(loose), 2):
            if wanted := mates(first, second):
                outs.update(wanted)
                pairs.append((self.live(wanted), i, j))
        worth = _AN_OUT * self.live(outs)
        paired: set[int] = set()
        room = len(loose) // 3 + (len(loose) == 2)  # more pairs than this can't all be finished
        for live, i, j in sorted(pairs, reverse=True):
            if live and room and i not in paired and j not in paired:
                paired |= {i, j}
                worth += _A_PAIR + _A_PAIRS_OUT * live
                room -= 1
        return worth

    def _kept(self, hand: Cards, packing: Packing, loose: Cards) -> Kept:
        worth = self._pairs(loose) + _A_GAPS_OUT * self.gap_outs(loose, packing.melds)
        worth += _A_JOKER * hand.count(JOKER) - len(loose)
        points = _A_LOOSE_POINT * sum(map(POINTS.__getitem__, loose))
        if self.down or opens(self.table, packing):
            return Kept(worth - points, hand, packing, loose)
        short = max(self.table.opening - packing.value, 0)
        no_run = self.table.options.opening_needs_run and not packing.has_run
        worth += points - _A_POINT_SHORT * short - _NO_RUN * no_run
        return Kept(worth, hand, packing, loose)

    def _best_ways(self, hand: Cards, most: int) -> list[tuple[Packing, Cards]]:
        """Each with the cards that it leaves."""
        ways = [way for way in ways_to_meld(hand, self.table.options.low_ace) if way.count <= most]
        return [
            (way, without(hand, joined(meld.cards for meld in way.melds)))
            for way in ways[:_MOST_WEIGHED]
            if way.count >= ways[0].count - 3
        ]

    def keeping(self, hand: Cards) -> Kept:
        ways = self._best_ways(hand, len(hand))
        kept = (self._kept(hand, way, self._loose(left, way)) for way, left in ways)
        return max(kept, key=lambda each: each.promise)

    def discards(self, hand: Cards) -> list[tuple[Card, Kept]]:
        """The cards worth letting go, the best first, each with the hand that it leaves."""
        found: dict[Card, Kept] = {}
        for way, left in self._best_ways(hand, len(hand) - 1):
            loose = self._loose(left, way)
            for card in dict.fromkeys(loose or left):
                kept = self._kept(without(hand, [card]), way, without(loose, [card]))
                if card not in found or kept.promise > found[card].promise:
                    found[card] = kept
        if len(found) > 1:
            found.pop(JOKER, None)
        return sorted(found.items(), key=lambda each: -each[1].promise)
