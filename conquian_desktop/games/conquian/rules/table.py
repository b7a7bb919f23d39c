"""The public part of a deal of Conquian."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from conquian_desktop.games.conquian.rules.melds import Melds
from conquian_desktop.games.conquian.rules.moves import Discard, Force, Pass, Take
from conquian_desktop.games.conquian.rules.options import Options
from conquian_desktop.rules.cards import Card, Cards, joined
from conquian_desktop.rules.game import Outcome, Standing


class Phase(Enum):
    EXCHANGE = auto()
    OFFER = auto()
    LAST_SAY = auto()  # everybody has passed: force, or let the card die
    FORCED = auto()
    HIT = auto()
    OVER = auto()


class SeenMove(NamedTuple):
    """A move as the whole table saw it."""

    move: Pass | Take | Force | Discard
    phase: Phase
    face_up: Card | None


@dataclass(frozen=True)
class Table:
    options: Options
    dealer: int
    standing: Standing
    melds: tuple[Melds, ...]
    phase: Phase
    to_move: int | None
    face_up: Card | None = None
    source: int = 0  # who turned or discarded it
    due: tuple[int, ...] = ()  # the seats still to be offered it, the seat to move first
    can_force: bool = False
    dead: Cards = ()
    history: tuple[SeenMove, ...] = ()
    outcome: Outcome | None = None

    def after(self, seat: int) -> int:
        return (seat + 1) % self.options.players

    def before(self, seat: int) -> int:
        return (seat - 1) % self.options.players

    def melded(self, seat: int) -> Cards:
        return joined(self.melds[seat])
