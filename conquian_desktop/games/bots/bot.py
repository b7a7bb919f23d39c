"""What each game's computer player supplies. Nothing here needs NumPy, and all of it pickles."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, NamedTuple, Protocol

from conquian_desktop.games.bots.characters import Style
from conquian_desktop.games.bots.principles import OTHER, Reason
from conquian_desktop.rules.cards import Card, Cards
from conquian_desktop.rules.game import Move, State, View
from conquian_desktop.words import Phrase

GREEDY = "greedy"


class Chances(NamedTuple):
    """What a seat can expect. A game leaves out the figures that it doesn't have."""

    win: float  # the deal in Conquian, the match in Konkan
    draw: float | None = None
    loss: float | None = None
    points: float | None = None  # the score to expect from this round; lower is better

    @property
    def value(self) -> float:
        return self.win - (self.loss or 0)

    def figures(self) -> dict[str, float]:
        return {name: figure for name, figure in self._asdict().items() if figure is not None}


class WeighedMove(NamedTuple):
    """A move, with what the search expects of it."""

    move: Move
    chances: Chances
    error: float = 0  # the standard error of the gap in value between it and the expert's move


class Hint(NamedTuple):
    """The expert's move, and why."""

    move: Move
    reason: Phrase
    choices: tuple[WeighedMove, ...] = ()  # the moves weighed, `move` first
    principle: str = OTHER  # behind the reason


class Insight(NamedTuple):
    """What a seat can work out from its own view, to be marked on the table."""

    # For each card in its hand, the chance that the next seat could use it if it were discarded.
    danger: Mapping[Card, float]
    waits: Mapping[Card, int]  # the cards that would help it, with how many of each are live
    # For each seat, the chance that it holds a card, where the play so far points to that card.
    holds: tuple[Mapping[Card, float], ...]


class Luck(NamedTuple):
    """What one card did for a seat."""

    card: Card  # that came from the stock
    value: float  # the seat's value with it, less the mean over the cards that could have come


class Bot(Protocol):
    """A game's computer player and coach: the module `bot.player` in its package."""

    SLIP: float  # the least cost of a slip
    MISTAKE: float  # and of a mistake
    LINE_MOVES: int  # the most moves for each seat in an imagined line

    def choose(self, view: View[Any], level: str, rng: Random, style: Style = ...) -> Move:
        """A level's move. With the same `rng`, the plain expert's is the first of `weigh`."""

    def is_choice(self, view: View[Any]) -> bool:
        """Whether there is more than one move worth a thought."""

    def weigh(self, view: View[Any], rng: Random, played: Move | None = None) -> list[WeighedMove]:
        """The expert's move and then its rivals, best first; at least one.

        `played`, any legal move, is among them as given. It never changes which comes first.
        """

    def reason(
        self,
        view: View[Any],
        best: WeighedMove,
        other: WeighedMove | None,
        later: Sequence[WeighedMove] = (),
        laid: Cards = (),
    ) -> Reason:
        """Why `best` beats `other`, which is None when there is nothing else to do.

        If the two are equal, it may tell instead why `best` beats a worse move in `later`.
        `laid` are the cards that the player has already melded in this turn, with a card taken
        or picked up. The sentence doesn't ask for what is done.
        """

    def insight(self, view: View[Any], rng: Random) -> Insight:
        """What the seat can work out in a running deal, whoever is to move."""

    def imagine(self, view: View[Any], rng: Random, count: int) -> list[State[Any]]:
        """Whole deals that give the seat this view, each about as often as it is likely."""

    def quick_move(self, view: View[Any]) -> Move:
        """A good move, found with no search and no chance, for playing an imagined line."""

    # The rest serve the review of a finished deal, and may look at every card.

    def outlook(self, state: State[Any], seat: int) -> Chances:
        """How a seat stands, whoever is to move, and also once the deal is over."""

    def deal_luck(self, state: State[Any], seat: int) -> float:
        """The seat's value at the start of this deal, less the mean over all deals."""

    def card_luck(self, before: State[Any], move: Move, seat: int) -> Luck | None:
        """The luck of the card that any seat's move brings from the stock; None if no card."""
