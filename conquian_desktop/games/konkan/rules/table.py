"""The public part of a round of Konkan."""

from dataclasses import dataclass
from enum import Enum, auto

from conquian_desktop.games.konkan.rules.bonuses import Bonus
from conquian_desktop.games.konkan.rules.melds import Meld
from conquian_desktop.games.konkan.rules.moves import Play
from conquian_desktop.games.konkan.rules.options import Options
from conquian_desktop.rules.cards import Card, Cards
from conquian_desktop.rules.game import Outcome, Seats, Standing


class Phase(Enum):
    FIRST = auto()  # the opening discard
    TURN = auto()  # draw or pick up
    DRAWN = auto()
    RESHUFFLE = auto()
    OVER = auto()


@dataclass(frozen=True)
class SeenMove:
    """A play as the whole table saw it."""

    play: Play
    offered: Card | None  # the top discard before it


def seat_after(seat: int, players: int, out: Seats) -> int:
    """The next seat that is still in the match."""
    seat = (seat + 1) % players
    return seat_after(seat, players, out) if seat in out else seat


@dataclass(frozen=True)
class Table:
    """All that every seat can see of a round."""

    options: Options
    dealer: int
    standing: Standing
    phase: Phase
    turn: int
    known: tuple[Cards, ...]  # cards that everybody saw enter each hand
    openings: tuple[int, ...]  # what each seat went down with; 0 until then, and for a Hand
    melds: tuple[Meld, ...] = ()
    owners: tuple[int, ...] = ()  # the seat that laid each meld
    discards: Cards = ()  # top card last
    down: frozenset[int] = frozenset()
    asking: frozenset[int] = frozenset()
    reshuffles: int = 0
    pickups: int = 0  # in a row
    plays: int = 0
    recent: tuple[SeenMove, ...] = ()  # bounded, since a round can be very long
    outcome: Outcome | None = None
    bonuses: tuple[Bonus, ...] = ()  # that the Hand which ended the round earned

    @property
    def to_move(self) -> int | None:
        return None if self.phase in (Phase.RESHUFFLE, Phase.OVER) else self.turn

    @property
    def last_round(self) -> bool:
        return not self.options.knock_out and self.standing.scored == self.options.rounds - 1

    @property
    def seats_in(self) -> Seats:
        """The seats that are not knocked out."""
        return tuple(seat for seat in range(self.options.players) if seat not in self.standing.out)

    @property
    def opening(self) -> int:
        """What it takes to go down now."""
        rising = max(self.openings) + 1 if self.options.rising_opening else 0
        return max(self.options.opening, rising)

    def after(self, seat: int) -> int:
        return seat_after(seat, self.options.players, self.standing.out)

    def may_ask(self, seat: int) -> bool:
        in_time = self.last_round or self.options.ask_any_round
        return self.options.konkan and in_time and seat not in self.down
