"""Short endings, solved exactly over every way that the hidden cards may lie.

The seat that asks never peeks: it makes one move for all the deals that it can't tell apart. It
credits the other seats with seeing every hand, though not the order of the stock. So a win that
it calls certain is certain.
"""

from collections import defaultdict
from collections.abc import Iterable
from math import comb
from operator import mul

from conquian_desktop.games.bots import budget
from conquian_desktop.games.conquian.bot.deals import OVER
from conquian_desktop.games.conquian.bot.ending_moves import TURNING, After, EndingMoves, Spot
from conquian_desktop.games.conquian.bot.knowledge import Choice, SeatKnowledge
from conquian_desktop.games.conquian.bot.reading import every_world
from conquian_desktop.games.conquian.bot.stakes import stakes_of
from conquian_desktop.games.conquian.rules.melds import bits_in
from conquian_desktop.games.conquian.rules.moves import Take
from conquian_desktop.rules.game import with_item

_MOST_STOCK = 6
_MOST_WORLDS = 130
_MOST_POSITIONS = 70_000
_FEWEST_POSITIONS, _UTMOST_POSITIONS = 6000, 210_000  # however small or great the search's effort
_OPEN_SHARE = 0.8  # of the positions, those with every hand open
_TIE = 1e-9

Outcome = tuple[float, ...]  # the chance that each seat wins, and last that of a draw
World = tuple[tuple[int, ...], int]  # the hands, and the cards of the stock in no order
Belief = dict[World, float]  # each world's weight


class TooLong(Exception):
    """The ending has more positions than a move has time for."""


def _total(outcomes: Iterable[Outcome], times: float = 1) -> Outcome:
    return tuple(sum(column) * times for column in zip(*outcomes, strict=True))


def _with_hand(world: World, seat: int, hand: int) -> World:
    return with_item(world[0], seat, hand), world[1]


class Ending:
    """The solver of one position. It remembers what it has worked out."""

    def __init__(self, knowledge: SeatKnowledge, belief: Belief) -> None:
        self._knowledge, self._belief, self._seat = knowledge, belief, knowledge.view.seat
        self._rules, players = EndingMoves(knowledge), knowledge.options.players
        self._stakes = [stakes_of(knowledge.table, seat) for seat in range(players)]
        ways = range(players + 1)
        self._certain = [tuple(float(each == way) for each in ways) for way in ways]
        self._solved: dict[object, Outcome] = {}
        self.positions, self.limit = 0, float("inf")

    def _count(self, positions: int = 1) -> None:
        self.positions += positions
        if self.positions > self.limit:
            raise TooLong

    def _worth(self, outcome: Outcome, seat: int) -> float:
        worth: float = sum(map(mul, outcome, self._stakes[seat]))
        return worth

    def _open(self, spot: Spot, world: World) -> Outcome:
        """The outcome if every seat knew every hand."""
        self._count()
        hands, stock = world
        spot = self._rules.skipping(spot, hands)
        if spot.duty == OVER:
            return self._certain[spot.seat]
        if spot.duty == TURNING and not stock:
            return self._certain[-1]
        key = (spot.source, spot.layouts, world) if spot.duty == TURNING else (spot, world)
        if (found := self._solved.get(key)) is None:
            turns = spot.duty == TURNING
            self._solved[key] = found = (self._open_turn if turns else self._open_move)(spot, world)
        return found

    def _open_turn(self, spot: Spot, world: World) -> Outcome:
        hands, stock = world
        outcomes = [
            self._open(self._rules.turned(spot.source, card, spot.layouts), (hands, stock ^ card))
            for card in bits_in(stock)
        ]
        return _total(outcomes, 1 / len(outcomes))

    def _open_move(self, spot: Spot, world: World) -> Outcome:
        seat, most = spot.seat, -2.0
        best: list[Outcome] = []
        for after, hand in self._rules.moves(spot, world[0][seat]):
            outcome = self._open(after, _with_hand(world, seat, hand))
            if (worth := self._worth(outcome, seat)) > 1 - _TIE:
                return outcome
            if worth > most + _TIE:
                best, most = [outcome], worth
            elif worth > most - _TIE and outcome not in best:
                best.append(outcome)
        # A seat that loses either way may hand the deal to either of two others.
        return _total(best, 1 / len(best)) if best[1:] else best[0]

    def _hidden(self, spot: Spot, belief: Belief) -> Outcome:
        """The outcome, times the belief's weight, when the seat knows only that it is in it."""
        self._count(len(belief))
        if len(belief) == 1 or spot.duty == OVER:
            return _total([self._open(spot, next(iter(belief)))], sum(belief.values()))
        if spot.duty != TURNING and spot.seat == self._seat:
            return self._own_move(spot, belief)
        seen: dict[Spot, Belief] = defaultdict(dict)
        for world, weight in belief.items():
            following = self._following(spot, world)
            for after, then in following:
                seen[after][then] = seen[after].get(then, 0) + weight / len(following)
        if not seen:  # the stock has run out
            return _total([self._certain[-1]], sum(belief.values()))
        return _total([self._hidden(after, part) for after, part in seen.items()])

    def _following(self, spot: Spot, world: World) -> list[tuple[Spot, World]]:
        """What may happen next, all equally likely: a card is turned, or a best move is made."""
        hands, stock = world
        if spot.duty == TURNING:
            turned = self._rules.turned
            return [
                (turned(spot.source, c, spot.layouts), (hands, stock ^ c)) for c in bits_in(stock)
            ]
        moves = self._rules.moves(spot, hands[spot.seat])
        found = [(after, _with_hand(world, spot.seat, hand)) for after, hand in moves]
        if len(found) == 1:
            return found
        worths = [self._worth(self._open(*each), spot.seat) for each in found]
        least = max(worths) - _TIE
        return [each for each, worth in zip(found, worths, strict=True) if worth > least]

    def _after(self, belief: Belief, hand: int) -> Belief:
        return {_with_hand(world, self._seat, hand): weight for world, weight in belief.items()}

    def _at_most(self, move: After, belief: Belief) -> float:
        """A move's worth if the seat could peek afterwards."""
        after, worlds = move[0], self._after(belief, move[1]).items()
        return sum(p * self._worth(self._open(after, world), self._seat) for world, p in worlds)

    def _own_move(self, spot: Spot, belief: Belief) -> Outcome:
        moves = self._rules.moves(spot, next(iter(belief))[0][self._seat])
        if len(moves) == 1:
            return self._hidden(moves[0][0], self._after(belief, moves[0][1]))
        bounds = {move: self._at_most(move, belief) for move in moves}
        best, most, tie = self._certain[-1], -2.0, _TIE * sum(belief.values())
        for move in sorted(moves, key=bounds.__getitem__, reverse=True):
            if bounds[move] < most + tie:
                break
            outcome = self._hidden(move[0], self._after(belief, move[1]))
            if (worth := self._worth(outcome, self._seat)) > most:
                best, most = outcome, worth
        return best

    def outcome(self, choice: Choice) -> Outcome:
        """How the deal ends after any legal choice."""
        budget.check()
        return self._hidden(self._rules.after(choice), self._after(self._belief, choice.hand))

    def worth_trying(self, choices: list[Choice]) -> list[Choice]:
        """The choices, less the takes that lay more than they gain by."""
        takes = tuple({choice.layout: None for choice in choices if choice.kind is Take})
        kept = self._rules.undominated(takes, self._knowledge.hand)
        return [each for each in choices if each.kind is not Take or each.layout in kept]

    def solve(self, choices: list[Choice], most: int) -> dict[Choice, Outcome]:
        """Each choice's outcome. It raises `TooLong` once it is on course for over `most`."""
        for done, world in enumerate(self._belief, 1):
            budget.check()
            self.limit = most * (done + 1) / (len(self._belief) + 1) * _OPEN_SHARE
            for choice in choices:
                self._open(self._rules.after(choice), _with_hand(world, self._seat, choice.hand))
        self.limit = most
        outcomes = {choice: self.outcome(choice) for choice in choices}
        self.limit = float("inf")
        return outcomes


def _world_count(knowledge: SeatKnowledge) -> int:
    left, count = knowledge.unseen.bit_count(), 1
    for seat in knowledge.others:
        count, left = count * comb(left, knowledge.hidden(seat)), left - knowledge.hidden(seat)
    return count


def is_short(knowledge: SeatKnowledge) -> bool:
    """Whether the ending is small enough to try. It may still have too many positions."""
    if knowledge.view.stock_size > _MOST_STOCK or knowledge.options.fewest_wins:
        return False
    return _world_count(knowledge) <= _MOST_WORLDS


def solved(
    knowledge: SeatKnowledge, choices: list[Choice]
) -> tuple[Ending, dict[Choice, Outcome]] | None:
    """The solver, and the outcome of each choice worth trying; None unless the ending is short."""
    if not is_short(knowledge):
        return None
    ending = Ending(knowledge, every_world(knowledge))
    try:
        most = min(budget.samples(_MOST_POSITIONS, _FEWEST_POSITIONS), _UTMOST_POSITIONS)
        return ending, ending.solve(ending.worth_trying(choices), most)
    except TooLong:
        return None
