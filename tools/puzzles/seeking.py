"""Where to look for the puzzles that ordinary play seldom gives. Each game has a module for it."""

from collections.abc import Callable, Mapping
from importlib import import_module
from random import Random
from typing import Any, NamedTuple, Protocol

from conquian_desktop.play.puzzles import Mined
from conquian_desktop.rules.game import Move, Standing, View

PROVED = "proved"  # a goal beside the principles: puzzles whose answer rests on no estimate


class Search(NamedTuple):
    """The tables at which one kind of puzzle arises, and a cheap test of a position."""

    screen: Callable[[View[Any]], bool] = lambda _: True
    rules: Mapping[str, int] = {}  # over the preset's
    scores: Callable[[Any, Random], Standing] | None = None  # before the deal, given the options
    levels: tuple[str, ...] = ("medium", "hard")  # that play the deal


class Seeker(Protocol):
    """What the miner needs to know of one game."""

    def searches(self, options: Any) -> Mapping[str, Search]:
        """A search for `PROVED`, and for each principle that can arise under these rules."""

    def tempting(self, view: View[Any]) -> list[Move]:
        """Moves that a person may make here, and that no level would."""

    def is_proved(self, puzzle: Mined) -> bool: ...

    def lacks_proof(self, view: View[Any]) -> bool:
        """Whether a puzzle here would have to be proved, and can't be."""


def seeker_of(game: str) -> Seeker:
    return import_module(f"tools.puzzles.{game}")
