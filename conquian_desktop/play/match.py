"""A record in play: its seats, and undo and redo."""

from collections.abc import Callable

from conquian_desktop.play.first_tries import HINTED, note_first
from conquian_desktop.play.hand_orders import note_order, order_at
from conquian_desktop.play.seats import Person, Seat, seats_of
from conquian_desktop.rules.game import Move
from conquian_desktop.storage.records import Record


class Match:
    """A record that is being played."""

    def __init__(self, record: Record, seats: tuple[Seat, ...] = (), first_move: int = 0) -> None:
        """The moves before `first_move` can't be undone."""
        self.record, self.sitting, self.notes = record, record.sitting, record.notes
        self.seats = seats or seats_of(record.notes)
        self.people = tuple(n for n, seat in enumerate(self.seats) if isinstance(seat, Person))
        self._first_move = first_move
        self._undone: list[list[Move]] = []

    @property
    def people_in(self) -> tuple[int, ...]:
        """The people who were not knocked out before this deal."""
        return tuple(
            seat for seat in self.people if seat not in self.sitting.deals[-1].standing.out
        )

    @property
    def keeps_secrets(self) -> bool:
        """Whether people must not see each other's cards now."""
        return len(self.people_in) > 1 and not self.notes.hands_open and not self.sitting.outcome

    @property
    def own_moves(self) -> list[Move]:
        """Those that people have made in this deal."""
        return [move for move in self.sitting.moves[self._first_move :] if move.seat in self.people]

    @property
    def can_undo(self) -> bool:
        if len(self.people) == 1 or self.notes.hands_open or not self.own_moves:
            return bool(self.own_moves)
        # A card that was turned or drawn could go to another person next, and would be known.
        before, now = self.sitting.states()[-2:]
        showed_nothing = before.stock == now.stock and not self.sitting.outcome
        return showed_nothing and self.sitting.moves[-1].seat in self.people

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def push(self, move: Move) -> None:
        note_order(self.record)
        self._undone = []
        self.sitting.push(move)

    def undo(self, is_automatic: Callable[[], bool]) -> None:
        """Back to a person's last choice. `is_automatic` is asked of each position on the way."""
        undone = [self._take_back()]
        while self.can_undo and (undone[0].seat not in self.people or is_automatic()):
            undone.insert(0, self._take_back())
        self._undone.append(undone)
        self.mark_helped()

    def _take_back(self) -> Move:
        sitting, seat = self.sitting, self.sitting.moves[-1].seat
        order = order_at(self.record, len(sitting.deals) - 1, len(sitting.moves) - 1, seat)
        move = sitting.pop()
        if seat in self.people:
            self.note_try(move)
        if order:
            self.notes.hands[seat] = order
        return move

    def note_try(self, move: Move) -> None:
        """The person has tried this move here, and may now make another."""
        note_first(self.record, self.sitting.game.write_move(move))

    def note_hint(self) -> None:
        note_first(self.record, HINTED)

    def redo(self) -> None:
        for move in self._undone.pop():
            self.sitting.push(move)

    def mark_helped(self) -> None:
        self.notes.helped.add(len(self.sitting.deals) - 1)
