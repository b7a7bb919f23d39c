"""What is going on at the table. A mode says who may move, what is on show and what is saved."""

from typing import Any, ClassVar

from conquian_desktop.coach.review import DealReview
from conquian_desktop.games.bots.bot import Hint
from conquian_desktop.play.hand_orders import order_at
from conquian_desktop.play.match import Match
from conquian_desktop.rules.cards import Cards
from conquian_desktop.rules.game import Move, State, seats_from
from conquian_desktop.storage.records import Record
from conquian_desktop.words import Phrase


class Mode:
    """One game on the table, with the terms on which it is played or shown."""

    depth: ClassVar[int]  # on the stack: it replaces any mode that is not below it
    save_name: ClassVar[str] = ""  # of the file that holds or copies its game, if any
    counts: ClassVar[bool] = False  # in the history
    playable: ClassVar[bool] = True
    shows_result: ClassVar[bool] = True
    interrupts: ClassVar[bool] = False  # leaving it finds even a half-built turn as it was
    # Commands that would do the thinking. With any, the table suggests nothing else either.
    withheld: tuple[str, ...] = ()
    shows_progress = True  # on the plates: how near each seat is to its goal

    def __init__(self, match: Match) -> None:
        self.match = match
        self.viewer = match.people[0]  # whose cards lie at the bottom
        self.covered = False  # until the viewer says that they have the computer

    def resume(self) -> None:
        """On coming to the table, where anybody may be looking."""
        if self.to_move is not None:
            order = seats_from(self.to_move, len(self.match.seats))
            people = self.match.people_in or self.match.people
            self.viewer = next(seat for seat in order if seat in people)
        self.covered = self.match.keeps_secrets

    @property
    def deal(self) -> int:
        """The index of the deal on the table."""
        return len(self.match.sitting.deals) - 1

    @property
    def position(self) -> int:
        """How many of its moves have been made."""
        return len(self.match.sitting.moves)

    @property
    def state(self) -> State[Any]:
        return self.match.sitting.state

    @property
    def to_move(self) -> int | None:
        """The seat that may move now."""
        return self.match.sitting.to_move

    @property
    def open_seats(self) -> tuple[int, ...]:
        """Those whose hands lie face up for everybody while the deal runs."""
        return self.match.people if self.match.notes.hands_open else ()

    @property
    def hand_order(self) -> tuple[Cards, ...]:
        """The viewer's cards as they left them, if that is known."""
        return self.match.notes.hands.get(self.viewer, ())

    def objection(self, move: Move) -> Phrase | None:
        """Why a person's legal move is not wanted here."""
        return None

    def set_hint(self) -> Hint | None:
        """A hint to give in place of the coach's."""
        return None

    def keep(self) -> None:
        """Store what the mode has earned. It is called after every change, a hint included."""

    def end(self) -> None:
        """It has left the stack."""


class Live(Mode):
    """The real game."""

    depth, save_name, counts = 0, "autosave", True


class Practice(Mode):
    """One deal played again, with its cards known."""

    depth, save_name = 1, "practice"


class Replay(Mode):
    """A stored game, looked through from a person's seat."""

    depth, playable, shows_result = 3, False, False
    reveals: ClassVar[bool] = True  # the hands, the grades, and play from any position
    leave = Phrase("Back to the game")  # on the button that ends it

    def __init__(self, record: Record, deal: int = 0, viewer: int | None = None) -> None:
        super().__init__(Match(record))
        self.viewer = self.viewer if viewer is None else viewer
        self.hands_open = self.reveals
        self.reviews: dict[tuple[int, int], DealReview] = {}  # by the deal and the seat
        self.left_at: int | None = None  # the position of the choice to come back to
        self.go_to_deal(deal)

    def resume(self) -> None:
        """The viewer is the reader's choice, and nothing is secret any more."""

    def go_to_deal(self, deal: int) -> None:
        self._deal, self._position = deal, 0
        self.states = self.match.sitting.states(deal)

    @property
    def hand_order(self) -> tuple[Cards, ...]:
        return order_at(self.match.record, self._deal, self._position, self.viewer)

    def seek(self, position: int) -> None:
        self._position = max(0, min(position, len(self.states) - 1))

    @property
    def deal(self) -> int:
        return self._deal

    @property
    def position(self) -> int:
        return self._position

    @property
    def state(self) -> State[Any]:
        return self.states[self._position]

    @property
    def to_move(self) -> None:
        return None

    @property
    def open_seats(self) -> tuple[int, ...]:
        return tuple(range(len(self.match.seats))) if self.hands_open else ()


class LookBack(Replay):
    """The moves so far of a deal that still runs, as the viewer saw them."""

    depth, reveals, interrupts = 5, False, True

    @property
    def open_seats(self) -> tuple[int, ...]:
        return self.match.people if self.match.notes.hands_open else ()
