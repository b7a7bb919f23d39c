"""What each game's computer player supplies. Nothing here needs NumPy, and all of it pickles."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple, Protocol

from conquian_desktop.games.bots.characters import Style
from conquian_desktop.rules.cards import Card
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
    move: Move
    chances: Chances
    error: float = 0  # the standard error of the gap in value between it and the expert's move


class Hint(NamedTuple):
    move: Move
    reason: Phrase
    choices: tuple[WeighedMove, ...] = ()  # the moves weighed, `move` first


class Luck(NamedTuple):
    card: Card  # that came from the stock
    value: float  # the seat's value with it, less the mean over the cards that could have come


class Bot(Protocol):
    """The module `bot` in a game's package."""

    SLIP: float  # the least cost of a slip
    MISTAKE: float  # and of a mistake

    def choose(self, view: View[Any], level: str, rng: Random, style: Style = ...) -> Move:
        """With the same `rng`, the plain expert chooses the first move that `weigh` gives."""

    def is_choice(self, view: View[Any]) -> bool:
        """Whether there is more than one move worth a thought."""

    def weigh(self, view: View[Any], rng: Random, played: Move | None = None) -> list[WeighedMove]:
        """The expert's move and then its rivals, best first; at least one.

        `played`, any legal move, is among them as given. It never changes which comes first.
        """

    def explain(
        self,
        view: View[Any],
        best: WeighedMove,
        other: WeighedMove | None,
        later: Sequence[WeighedMove] = (),
    ) -> Phrase:
        """Why `best` beats `other`, which is None when there is nothing else to do.

        If the two are equal, it may also tell why they beat a worse move in `later`.
        """

    # The rest serve the review of a finished deal, and may look at every card.

    def outlook(self, state: State[Any], seat: int) -> Chances:
        """How a seat stands, whoever is to move, and also once the deal is over."""

    def deal_luck(self, state: State[Any], seat: int) -> float:
        """The seat's value at the start of this deal, less the mean over all deals."""

    def card_luck(self, before: State[Any], move: Move, seat: int) -> Luck | None:
        """None unless the move, which may be any seat's, brings a card from the stock."""
