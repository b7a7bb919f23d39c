"""What every game supplies, and the values that all games share."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from conquian_desktop.rules.cards import Card, Cards, by_suit
from conquian_desktop.rules.options import HouseRule, Preset
from conquian_desktop.rules.written import Written
from conquian_desktop.words import Phrase

# Each game has its own frozen dataclasses for these. Shared code only hands them on.
Move = Any
Options = Any  # has `players`
Seats = tuple[int, ...]


class Deal(NamedTuple):
    dealer: int
    hands: tuple[Cards, ...]
    stock: Cards  # top card first


class Outcome(NamedTuple):
    finish: str
    winner: int | None
    scores: tuple[int, ...]


class Standing(NamedTuple):
    """How a sitting stands between two deals."""

    totals: tuple[int, ...]
    dealer: int | None = None  # who must deal next; None before the cut
    pool: int = 0
    scored: int = 0  # deals that counted
    winners: tuple[int, ...] = ()  # once a match is over
    won: tuple[int, ...] = ()  # deals won by each seat, in a match to so many wins; else empty
    out: tuple[int, ...] = ()  # the seats knocked out of the match, the first to go first

    def deals_won(self, seat: int) -> int:
        return self.won[seat] if self.won else 0

    def plus(self, outcome: Outcome) -> tuple[int, ...]:
        return tuple(map(sum, zip(self.totals, outcome.scores, strict=True)))


class Table(Protocol):
    """All that is public in a deal."""

    @property
    def options(self) -> Options: ...
    @property
    def dealer(self) -> int: ...
    @property
    def standing(self) -> Standing: ...
    @property
    def to_move(self) -> int | None: ...
    @property
    def outcome(self) -> Outcome | None: ...


T = TypeVar("T", bound=Table, covariant=True)


@dataclass(frozen=True)
class View(Generic[T]):
    """What one seat can see. It has no place for a hidden card."""

    table: T
    seat: int
    hand: Cards
    secret: Cards
    hand_sizes: tuple[int, ...]
    stock_size: int

    @property
    def my_turn(self) -> bool:
        return self.table.to_move == self.seat


@dataclass(frozen=True)
class State(Generic[T]):
    """A deal at one moment, with every hidden card."""

    table: T
    hands: tuple[Cards, ...]
    stock: Cards
    secrets: tuple[Cards, ...]  # what each seat alone has seen pass, such as the card that it drew

    def view(self, seat: int) -> View[T]:
        hand = tuple(sorted(self.hands[seat], key=by_suit))
        sizes = tuple(map(len, self.hands))
        return View(self.table, seat, hand, self.secrets[seat], sizes, len(self.stock))


class Game(Protocol):
    """The rules of one game."""

    name: str
    title: Phrase
    pack: Cards
    house_rules: tuple[HouseRule, ...]
    presets: tuple[Preset, ...]
    is_match: bool  # under any options; `Sitting.is_match` knows the options too

    def options(self, given: Mapping[str, Any]) -> Options: ...

    def plays_match(self, options: Options) -> bool:
        """Whether several deals make one game. Otherwise each deal is a game of its own."""

    def sides(self, options: Options) -> tuple[tuple[int, ...], ...]:
        """The seats that win or lose together: each alone, unless there are partners."""

    def cut_rank(self, card: Card) -> int | None:
        """The lowest deals; None cuts again."""

    def hand_sizes(self, options: Options, dealer: int, out: Seats = ()) -> tuple[int, ...]:
        """How many cards each seat is dealt. The seats in `out` are knocked out."""

    def start(self, options: Options, deal: Deal, standing: Standing) -> State[Any]: ...

    def apply(self, state: State[Any], move: Move) -> State[Any]:
        """The next state, or a `Refusal`."""

    def chance(self, state: State[Any], seed: str) -> Move | None:
        """Chance's move, if one is due."""

    def settle(self, table: Any, outcome: Outcome) -> Standing: ...

    def plain_move(self, view: View[Any]) -> Move:
        """A legal move that takes no thought."""

    def same_move(self, one: Move, other: Move) -> bool:
        """Whether they differ only in the order of their cards or melds."""

    def read_move(self, written: Written, options: Options) -> Move: ...

    def write_move(self, move: Move) -> Written: ...


V = TypeVar("V")


def replace(frozen: V, **changes: object) -> V:
    """`dataclasses.replace` at a fifth of the cost, which is most of what a move takes."""
    copy = object.__new__(type(frozen))
    vars(copy).update(vars(frozen), **changes)
    return copy


def with_item(items: tuple[V, ...], index: int, item: V) -> tuple[V, ...]:
    return (*items[:index], item, *items[index + 1 :])


def seats_from(first: int, players: int) -> tuple[int, ...]:
    """Every seat once, in the order of play."""
    return tuple((first + step) % players for step in range(players))
