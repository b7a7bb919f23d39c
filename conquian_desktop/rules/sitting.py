"""A sitting: deals and their moves, from which everything else follows."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from conquian_desktop.rules.dealing import check_deal
from conquian_desktop.rules.game import Deal, Game, Move, Options, Outcome, Standing, State
from conquian_desktop.rules.refusal import CommonReason, Refusal
from conquian_desktop.rules.written import spaced


@dataclass
class PlayedDeal:
    deal: Deal
    standing: Standing  # before the deal
    moves: list[Move] = field(default_factory=list)
    outcome: Outcome | None = None


class Sitting:
    """The deals played at one table under one set of rules, each checked as it is added."""

    def __init__(self, game: Game, options: Options, carried: Standing | None = None) -> None:
        """`carried` is the tally of earlier deals that are not kept here."""
        self._carried = carried or Standing((0,) * options.players)
        self.game = game
        self.options = options
        self.deals: list[PlayedDeal] = []
        self._states: list[State[Any]] = []  # of the last deal

    @property
    def is_match(self) -> bool:
        """Whether several deals make one game. Otherwise each deal is a game of its own."""
        return self.game.plays_match(self.options)

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        return self.game.sides(self.options)

    @property
    def state(self) -> State[Any]:
        return self._states[-1]

    @property
    def moves(self) -> list[Move]:
        return self.deals[-1].moves

    @property
    def outcome(self) -> Outcome | None:
        return self.deals[-1].outcome

    @property
    def to_move(self) -> int | None:
        seat: int | None = self.state.table.to_move
        return seat

    @property
    def standing(self) -> Standing:
        """After the last deal if it is over, and otherwise before it."""
        if not self.deals:
            return self._carried
        if self.outcome is None:
            return self.deals[-1].standing
        return self.game.settle(self.state.table, self.outcome)

    @property
    def winners(self) -> tuple[int, ...]:
        """Of the game that has just ended: a match, or else the last deal."""
        if self.is_match:
            return self.standing.winners
        return (self.outcome.winner,) if self.outcome and self.outcome.winner is not None else ()

    @property
    def finished(self) -> bool:
        """Whether a whole game has just ended."""
        return bool(self.standing.winners) if self.is_match else self.outcome is not None

    def add_deal(self, deal: Deal) -> None:
        standing = self.standing
        if self.deals and self.outcome is None:
            raise Refusal(CommonReason.DEAL_UNFINISHED)
        if standing.winners:
            raise Refusal(CommonReason.MATCH_OVER)
        if standing.dealer not in (None, deal.dealer):
            raise Refusal(CommonReason.WRONG_DEALER, dealer=standing.dealer)
        check_deal(self.game, self.options, deal, standing.out)
        self._states = [self.game.start(self.options, deal, standing)]
        self.deals.append(PlayedDeal(deal, standing))

    def push(self, move: Move) -> None:
        self._states.append(self.game.apply(self.state, move))
        self.moves.append(move)
        self.deals[-1].outcome = self.state.table.outcome

    def pop(self) -> Move:
        move = self.moves.pop()
        self._states.pop()
        self.deals[-1].outcome = None
        return move

    def chance_move(self) -> Move | None:
        """Seeded by the deal, so that undoing can't draw a luckier shuffle."""
        return self.game.chance(self.state, spaced(self.deals[-1].deal.stock))

    def states(self, deal: int = -1) -> list[State[Any]]:
        """A deal's state before each move, and after the last."""
        played = self.deals[deal]
        if played is self.deals[-1]:
            return list(self._states)
        states = [self.game.start(self.options, played.deal, played.standing)]
        for move in played.moves:
            states.append(self.game.apply(states[-1], move))
        return states

    def part(self, first: int, deal: int, moves: int) -> Sitting:
        """A copy from the deal `first` until that many moves of `deal`."""
        played = self.deals[deal]
        copy = Sitting(self.game, self.options)
        copy._states = self.states(deal)[: moves + 1]
        last = PlayedDeal(
            played.deal, played.standing, played.moves[:moves], copy.state.table.outcome
        )
        copy.deals = [*self.deals[first:deal], last]
        return copy
