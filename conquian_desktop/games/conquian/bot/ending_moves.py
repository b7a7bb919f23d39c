"""The rules of an ending, on masks and tuples, for the solver to run through quickly."""

from functools import cache, lru_cache
from typing import NamedTuple

from conquian_desktop.games.conquian.bot.deals import FORCED, HIT, OFFERED, OVER
from conquian_desktop.games.conquian.bot.knowledge import (
    PAIRS,
    Choice,
    SeatKnowledge,
    ends_of,
    ends_of_all,
)
from conquian_desktop.games.conquian.rules.melds import Layout, bits_in, layouts
from conquian_desktop.games.conquian.rules.moves import Force, Pass
from conquian_desktop.games.conquian.rules.table import Phase
from conquian_desktop.rules.game import with_item

MAY_FORCE, TURNING = OVER + 1, OVER + 2  # two more duties


class Spot(NamedTuple):
    """What the whole table sees. Once the deal is over, `seat` is its winner."""

    duty: int
    seat: int
    card: int
    source: int
    due: int  # how many seats are still to be offered the card
    layouts: tuple[Layout, ...]


After = tuple[Spot, int]  # a move, by the spot and the mover's hand that it leaves


@lru_cache(maxsize=4096)
def _fits(held: int, card: int) -> bool:
    return any(not pair & ~held for pair in PAIRS[card])


class EndingMoves:
    """The moves worth trying in one ending. It leaves out idle changes to a seat's melds."""

    def __init__(self, knowledge: SeatKnowledge) -> None:
        self._knowledge, self._options = knowledge, knowledge.options
        self._players, self._longest = self._options.players, self._options.longest_run
        self._in_play = knowledge.unseen | knowledge.given | knowledge.hand | knowledge.face_up
        self._ways = cache(self._find_ways)
        self._ends = cache(lambda layout: ends_of_all(layout, self._longest))

    def _after(self, seat: int) -> int:
        return (seat + 1) % self._players

    def undominated(self, ways: tuple[Layout, ...], hand: int) -> list[Layout]:
        """The layouts, less any that lays all that another does and leaves all its ends open.

        One that empties the hand stays, since nobody dares to hit an empty hand.
        """
        kept: dict[tuple[int, int], Layout] = {}
        for way in sorted(
            ways, key=lambda way: (sum(way).bit_count(), self._ends(way).bit_count())
        ):
            laid, ends = sum(way), self._ends(way) & self._in_play & ~hand
            empties = self._options.hitting and (hand & ~laid).bit_count() < 2
            if not any(
                not (less & ~laid or fewer & ~ends) and (less == laid or not empties)
                for less, fewer in kept
            ):
                kept[laid, ends] = way
        return list(kept.values())

    def _find_ways(self, needed: int, hand: int, closed: int = 0) -> list[Layout]:
        """The layouts worth trying that hold `needed`, and that the card `closed` doesn't fit."""
        ways = tuple(w for w in layouts(needed, hand, self._longest) if not self._ends(w) & closed)
        whole = [way for way in ways if not hand & ~sum(way)]
        return whole[:1] if whole and not closed else self.undominated(ways, hand)

    def _laying(self, spot: Spot, layout: Layout) -> tuple[Layout, ...]:
        return with_item(spot.layouts, spot.seat, layout)

    def passed(self, spot: Spot, layout: Layout) -> Spot:
        forcible = self._options.forcing and self._ends(layout) & spot.card
        duty = MAY_FORCE if forcible else OFFERED if spot.due > 1 else TURNING
        seat, laid = self._after(spot.seat), self._laying(spot, layout)
        return Spot(duty, seat, spot.card, spot.source, spot.due - 1, laid)

    def discarded(self, spot: Spot, layout: Layout, card: int, hit: int | None = None) -> Spot:
        following, laid = self._after(spot.seat), self._laying(spot, layout)
        if hit is None:
            return Spot(OFFERED, following, card, spot.seat, self._players - 1, laid)
        melds = with_item(laid[following], hit, laid[following][hit] | card)
        duty = OVER if sum(melds).bit_count() == self._options.goal else HIT
        return Spot(duty, following, 0, 0, 0, with_item(laid, following, melds))

    def turned(self, source: int, card: int, laid: tuple[Layout, ...]) -> Spot:
        turner = self._after(source)
        return Spot(OFFERED, turner, card, turner, self._players, laid)

    def _forced(self, spot: Spot) -> Spot:
        return Spot(FORCED, (spot.seat - 1) % self._players, spot.card, 0, 0, spot.layouts)

    def skipping(self, spot: Spot, hands: tuple[int, ...]) -> Spot:
        """The spot after the passes of every seat that the card doesn't fit."""
        duty, seat, card, source, due, laid = spot
        if duty != OFFERED:
            return spot
        while due and not _fits(hands[seat] | sum(laid[seat]), card):
            seat, due = (seat + 1) % self._players, due - 1
        return Spot(OFFERED if due else TURNING, seat, card, source, due, laid)

    def moves(self, spot: Spot, hand: int) -> list[After]:
        """The moves of the seat whose duty it is. A seat that can win does nothing else."""
        layout = spot.layouts[spot.seat]
        if spot.duty == MAY_FORCE:
            let_go = spot._replace(duty=OFFERED if spot.due else TURNING)
            return [(self._forced(spot), hand), (let_go, hand)]
        if spot.duty == HIT:
            return [(self.discarded(spot, layout, card), hand ^ card) for card in bits_in(hand)]
        found: list[After] = []
        melded = sum(layout)
        if spot.duty == OFFERED:
            found.append((self.passed(spot, layout), hand))
            if not _fits(hand | melded, spot.card):
                return found
            if found[0][0].duty == MAY_FORCE:
                dodges = self._ways(melded, hand, spot.card)
                found += [(self.passed(spot, way), hand & ~sum(way)) for way in dodges]
        targets = spot.layouts[self._after(spot.seat)] if self._options.hitting else ()
        for way in self._ways(melded | spot.card, hand):
            if not (left := hand & ~sum(way)):
                return [(spot._replace(duty=OVER), 0)]
            for card in bits_in(left):
                hits = (
                    at for at, meld in enumerate(targets) if ends_of(meld, self._longest) & card
                )
                found += [
                    (self.discarded(spot, way, card, at), left ^ card) for at in (None, *hits)
                ]
        return found

    def after(self, choice: Choice) -> Spot:
        """The spot that one of the real seat's choices leads to."""
        known, table = self._knowledge, self._knowledge.table
        laid, due = tuple(known.layouts), len(table.due)
        spot = Spot(OFFERED, known.view.seat, known.face_up, table.source, due, laid)
        if choice.wins:
            return spot._replace(duty=OVER)
        if choice.kind is Force:
            return self._forced(spot)
        if table.phase is Phase.LAST_SAY:
            return spot._replace(duty=TURNING)
        if choice.kind is Pass:
            return self.passed(spot, choice.layout)
        return self.discarded(spot, choice.layout, choice.card, choice.hit)
