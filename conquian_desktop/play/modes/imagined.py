"""A few moves of a made-up deal, which the coach plays on the table."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from conquian_desktop.play.match import Match
from conquian_desktop.play.modes.mode import Mode
from conquian_desktop.rules.cards import Cards
from conquian_desktop.rules.game import Move, State
from conquian_desktop.rules.sitting import Sitting
from conquian_desktop.storage.notes import Notes
from conquian_desktop.storage.records import Record


class _ImaginedSitting(Sitting):
    """A deal as far as it was played, going on from other hidden cards. It can't be stored."""

    def __init__(self, real: Sitting, start: State[Any]) -> None:
        super().__init__(real.game, real.options)
        self.deals = [replace(real.deals[-1], moves=list(real.moves))]
        self._states = [*real.states()[:-1], start]


class Imagined(Mode):
    """Every hand lies open, since none but the viewer's is real. Nobody is asked to move."""

    depth, playable, shows_result, interrupts = 6, False, False, True

    def __init__(
        self, real: Record, start: State[Any], line: Sequence[Move], order: tuple[Cards, ...]
    ) -> None:
        """`real` ends where `line` begins, and `order` is that of the viewer's hand there."""
        seat = start.table.to_move
        notes = Notes(players=real.notes.players, hands={seat: order}, hands_open=True)
        super().__init__(Match(Record(_ImaginedSitting(real.sitting, start), notes)))
        self.viewer, self._line, self._first = seat, line, self.position

    def resume(self) -> None:
        """The viewer stays the same throughout."""

    @property
    def has_begun(self) -> bool:
        return self.position > self._first

    @property
    def next_move(self) -> Move | None:
        return next(iter(self._line[self.position - self._first :]), None)

    @property
    def to_move(self) -> None:
        return None

    @property
    def open_seats(self) -> tuple[int, ...]:
        return tuple(range(len(self.match.seats)))
