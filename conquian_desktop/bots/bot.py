"""What each game's computer player supplies."""

from random import Random
from typing import Any, NamedTuple, Protocol

from conquian_desktop.rules.game import Move, State, View
from conquian_desktop.words import Phrase

GREEDY = "greedy"


class Hint(NamedTuple):
    move: Move
    reason: Phrase


class Prospects(NamedTuple):
    chance: float  # of winning the deal
    worth: float  # what moves are compared by; winning is about 1 more than losing


class Bot(Protocol):
    """The module `bot` in a game's package."""

    WORLDS: int  # how many ways the review deals the hidden cards

    def choose(self, view: View[Any], level: str, rng: Random) -> Move: ...

    def explain(self, view: View[Any], move: Move) -> Phrase: ...

    def is_choice(self, view: View[Any]) -> bool:
        """Whether there is more than one move worth a thought."""

    def imagine(self, view: View[Any], rng: Random) -> State[Any]:
        """A state that looks like `view`, with a random guess at the hidden cards."""

    def prospects(self, state: State[Any], seat: int, rng: Random) -> Prospects:
        """How one playout of an imagined state goes for `seat`."""
