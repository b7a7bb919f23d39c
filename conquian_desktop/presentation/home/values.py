"""The frozen values that Home's pages show."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from conquian_desktop.rules.cards import Cards

Face = str | Path  # a built-in portrait's name, or a person's own picture


class Art(NamedTuple):
    """What a picture is made of. Its cards are drawn from the deck of `game`."""

    game: str = ""
    cards: Cards = ()
    faces: tuple[Face, ...] = ()
    sign: str = ""


class Item(NamedTuple):
    """One tile, row or button. `key` names it to the operation that it leads to."""

    key: str
    title: str
    note: str = ""
    art: Art = Art()
    offer: str = ""  # what choosing it does, or else a figure that goes with it
    done: bool = False
    share: float | None = None  # of it that is done
    enabled: bool = True


class Heading(NamedTuple):
    """Above every page."""

    game: str
    person: str
    face: Face


class Front(NamedTuple):
    """The front page. The first of `ways` is the main way to play."""

    title: str
    note: str
    art: Art
    ways: tuple[Item, ...]
    pages: tuple[Item, ...]


class GameChoice(NamedTuple):
    """The page that asks which game a person plays."""

    pictured: tuple[Item, ...]
    others: tuple[Item, ...]
    chosen: Item
    sizes: tuple[int, ...]  # of the tables that it seats
    size: int
    newcomer: bool


class Day(NamedTuple):
    """One day's deals."""

    deals: tuple[Item, ...]
    summary: str
    streak: str
    played: Mapping[date, float]  # the share of each day's deals that is finished
    shared: str  # to copy; empty until a deal is finished


class Section(NamedTuple):
    """Items under a heading, with a sentence about them."""

    title: str
    note: str
    items: tuple[Item, ...]
    next: str = ""  # the key of the one to take up next


class Line(NamedTuple):
    """A chart's figures, from 0 to 1, oldest first."""

    title: str
    note: str
    values: tuple[float, ...]
    band: tuple[tuple[float, float], ...] = ()  # the low and the high end of each value
    marks: tuple[tuple[str, float], ...] = ()  # named figures to compare with


class Weakness(NamedTuple):
    """A principle that has cost a person much. Choosing it opens its drill."""

    item: Item
    bars: tuple[float, ...]  # its cost over time, from 0 to 1, oldest first


class Overview(NamedTuple):
    """The first page of Progress."""

    figures: tuple[Item, ...]  # each one's `offer` is the figure
    wins: Line
    skill: Line
    weaknesses: tuple[Weakness, ...]


class Grid(NamedTuple):
    """A table whose rows are worded only when they are looked at."""

    headings: Sequence[object]
    rows: Sequence[Any]
    cells: Callable[[Any], Sequence[object]]
