"""Short endings, solved exactly for each imagined deal, with every hand open."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from conquian_desktop.games.bots import budget
from conquian_desktop.games.bots.network import Floats
from conquian_desktop.games.conquian.bot.knowledge import (
    PAIRS,
    Choice,
    SeatKnowledge,
    ends_of,
    ends_of_all,
)
from conquian_desktop.games.conquian.bot.reading import Worlds
from conquian_desktop.games.conquian.rules.melds import Layout, bits_in, layouts
from conquian_desktop.games.conquian.rules.moves import Force, Pass
from conquian_desktop.games.conquian.rules.options import Options
from conquian_desktop.games.conquian.rules.table import Phase
from conquian_desktop.rules.game import with_item

_MOST_STOCK = 2
_MOST_WORLDS = 60  # that differ
_MOST_POSITIONS = 12_000

Winner = int | None


class TooLong(Exception):
    """The ending has more positions than a move has time for."""


class Position(NamedTuple):
    hands: tuple[int, ...]
    layouts: tuple[Layout, ...]
    stock: tuple[int, ...]  # the top card last

    def laying(self, seat: int, layout: Layout, discard: int = 0) -> "Position":
        hands = with_item(self.hands, seat, self.hands[seat] & ~(sum(layout) | discard))
        return Position(hands, with_item(self.layouts, seat, layout), self.stock)


def _best(seat: int, winners: Iterable[Winner]) -> Winner:
    """A seat wins if it can, and else draws if it can."""
    found = []
    for winner in winners:
        if winner == seat:
            return seat
        found.append(winner)
    return None if None in found else found[0]


class Solver:
    """Each method gives the winner under best play."""

    def __init__(self, options: Options) -> None:
        self.options, self.players, self.longest = options, options.players, options.longest_run
        self.positions = 0

    def _after(self, seat: int) -> int:
        return (seat + 1) % self.players

    def offered(self, at: Position, seat: int, card: int, source: int, due: int) -> Winner:
        self.positions += 1
        if self.positions > _MOST_POSITIONS:
            raise TooLong
        if not due:
            if not at.stock:
                return None
            turner, rest = self._after(source), at._replace(stock=at.stock[:-1])
            return self.offered(rest, turner, at.stock[-1], turner, self.players)

        def tries() -> Iterator[Winner]:
            yield from self._takes(at, seat, card)
            for layout in self._passing_layouts(at, seat, card):
                yield self.passed(at.laying(seat, layout), seat, card, source, due)

        return _best(seat, tries())

    def _forcible(self, layout: Layout, card: int) -> bool:
        return self.options.forcing and bool(ends_of_all(layout, self.longest) & card)

    def _passing_layouts(self, at: Position, seat: int, card: int) -> Iterator[Layout]:
        yield (layout := at.layouts[seat])
        if self._forcible(layout, card):
            ways = layouts(sum(layout), at.hands[seat], self.longest)
            yield from (way for way in ways if not self._forcible(way, card))

    def passed(self, at: Position, seat: int, card: int, source: int, due: int) -> Winner:
        def tries() -> Iterator[Winner]:
            yield self.offered(at, self._after(seat), card, source, due - 1)
            if self._forcible(at.layouts[seat], card):
                yield self.forced(at, seat, card)

        return _best(self._after(seat), tries())

    def forced(self, at: Position, seat: int, card: int) -> Winner:
        return _best(seat, self._takes(at, seat, card))

    def _takes(self, at: Position, seat: int, card: int) -> Iterator[Winner]:
        hand, melded = at.hands[seat], sum(at.layouts[seat])
        if all(pair & ~(hand | melded) for pair in PAIRS[card]):
            return
        ways = layouts(melded | card, hand, self.longest)
        if any(not hand & ~sum(way) for way in ways):
            yield seat
        targets = at.layouts[self._after(seat)] if self.options.hitting else ()
        for way in ways:
            for discard in bits_in(hand & ~sum(way)):
                then = at.laying(seat, way, discard)
                yield self.discarded(then, seat, discard, None)
                for index, meld in enumerate(targets):
                    if ends_of(meld, self.longest) & discard:
                        yield self.discarded(then, seat, discard, index)

    def discarded(self, at: Position, seat: int, card: int, hit: int | None) -> Winner:
        following = self._after(seat)
        if hit is None:
            return self.offered(at, following, card, seat, self.players - 1)
        if not at.hands[following]:
            return following
        layout = with_item(at.layouts[following], hit, at.layouts[following][hit] | card)
        tries = (
            self.discarded(at.laying(following, layout, discard), following, discard, None)
            for discard in bits_in(at.hands[following])
        )
        return _best(following, tries)

    def chosen(self, at: Position, knowledge: SeatKnowledge, choice: Choice) -> Winner:
        table, seat, card = knowledge.table, knowledge.view.seat, choice.card
        if choice.wins:
            return seat
        if choice.kind is Force:
            return self.forced(at, knowledge.previous, card)
        if table.phase is Phase.LAST_SAY:
            return self.offered(at, seat, card, table.source, 0)
        at = at.laying(seat, choice.layout, card)
        if choice.kind is Pass:
            return self.passed(at, seat, card, table.source, len(table.due))
        return self.discarded(at, seat, card, choice.hit)


def solve(knowledge: SeatKnowledge, choices: list[Choice], worlds: Worlds) -> Floats | None:
    """As `play_on` gives, but exact. None unless the ending is short."""
    options, seat = knowledge.options, knowledge.view.seat
    if knowledge.view.stock_size > _MOST_STOCK or options.fewest_wins:
        return None
    different, places = np.unique(np.hstack(worlds), axis=0, return_inverse=True)
    if len(different) > _MOST_WORLDS:
        return None
    solver, found = Solver(options), np.zeros((len(choices), len(different), 3), np.float32)
    for column, cards in enumerate(different.tolist()):
        budget.check()
        hands, stock = tuple(cards[: options.players]), tuple(cards[options.players :])
        start = Position(hands, tuple(knowledge.layouts), stock)
        for row, choice in enumerate(choices):
            try:
                winner = solver.chosen(start, knowledge, choice)
            except TooLong:
                return None
            found[row, column] = winner == seat, winner is None, winner not in (seat, None)
    return found[:, places.ravel()]
