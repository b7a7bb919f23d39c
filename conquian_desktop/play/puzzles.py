"""Puzzles: the mined ones in assets/puzzles, a person's own mistakes, and which comes next."""

import json
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from conquian_desktop import folders
from conquian_desktop.games.bots.bot import Chances, WeighedMove
from conquian_desktop.games.registry import rules_of
from conquian_desktop.play import house_rules
from conquian_desktop.play.skill import DealFigures
from conquian_desktop.play.your_game import YourGame
from conquian_desktop.rules.dealing import numbered_deal
from conquian_desktop.rules.game import Standing
from conquian_desktop.rules.options import Preset
from conquian_desktop.rules.sitting import Sitting
from conquian_desktop.rules.written import Written
from conquian_desktop.storage.history import Entry
from conquian_desktop.storage.progress import Progress
from conquian_desktop.words import Phrase

OWN = "own"  # begins the id of a person's own mistake
DIFFICULTIES = {
    1: Phrase("Easy", meaning="puzzle"),
    2: Phrase("Medium", meaning="puzzle"),
    3: Phrase("Hard", meaning="puzzle"),
}
# By a puzzle's id: "solved", or the value of the count when it was last missed.
_SECTION, _SOLVED, _COUNT = "puzzles", "solved", "count"
_BETWEEN = 3  # puzzles before a missed one returns
_MOST_OWN, _FEWEST_ALIKE = 4, 3  # in a drill


class Mined(NamedTuple):
    """A numbered deal, played up to the puzzle."""

    game: str
    principle: str  # that makes the right move better than the first wrong one
    contrast: list[str]  # what those two moves are, in a word each: ["take", "pass"]
    difficulty: int
    options: dict[str, int]
    number: int
    moves: list[Written]
    weighed: list[Written]  # by the deep search, the best first: a move, its chances and its error
    equal: int  # how many of those are right
    totals: Sequence[int] = ()  # each seat's score, if the deal follows earlier ones of a match
    scored: int = 0  # how many of those there were

    @property
    def id(self) -> str:
        return f"{self.game}/{self.number}/{len(self.moves)}"

    def sitting(self) -> Sitting:
        game = rules_of(self.game)
        carried = Standing((*self.totals,), scored=self.scored) if self.totals else None
        sitting = Sitting(game, game.options(self.options), carried)
        sitting.add_deal(numbered_deal(game, sitting.options, self.number))
        for move in self.moves:
            sitting.push(game.read_move(move, sitting.options))
        return sitting

    def choices(self) -> tuple[WeighedMove, ...]:
        game = rules_of(self.game)
        options = game.options(self.options)
        return tuple(
            WeighedMove(
                game.read_move(each["move"], options), Chances(**each["chances"]), each["error"]
            )
            for each in self.weighed
        )


class Mistake(NamedTuple):
    """A position in which the person went wrong."""

    entry: Entry
    deal: int
    position: int

    @property
    def id(self) -> str:
        return f"{OWN}/{self.entry.id}/{self.deal}/{self.position}"


Puzzle = Mined | Mistake


def file_of(game: str, preset: str) -> Path:
    return folders.assets() / "puzzles" / f"{game}-{preset}.jsonl"


@cache
def mined(game: str, preset: str = "") -> tuple[Mined, ...]:
    """Those of one preset, the easy ones first, or else all the game's."""
    if not preset:
        return tuple(each for one in rules_of(game).presets for each in mined(game, one.name))
    file = file_of(game, preset)
    lines = file.read_text(encoding="utf-8").splitlines() if file.is_file() else []
    return tuple(Mined(game, **json.loads(line)) for line in lines)


def preset_for(yours: YourGame) -> Preset:
    """Of the presets that have puzzles, the one most like the person's game."""
    with_puzzles = [each for each in yours.rules.presets if file_of(yours.game, each.name).exists()]
    return house_rules.nearest(yours.rules, with_puzzles or yours.rules.presets, yours.chosen)


def mistakes(reviewed: Sequence[tuple[Entry, DealFigures]]) -> list[Mistake]:
    """The latest first."""
    return [
        Mistake(entry, figures.deal, position)
        for entry, figures in reversed(reviewed)
        for position in figures.mistakes
    ]


def drill(
    principle: str, among: Sequence[Mined], reviewed: Sequence[tuple[Entry, DealFigures]]
) -> list[Puzzle]:
    """The person's own slips against a principle, then its puzzles, with look-alikes mixed in.

    A look-alike has the same choice to make, and the opposite answer.
    """
    own = [
        Mistake(entry, figures.deal, fault.position)
        for entry, figures in reversed(reviewed)
        for fault in figures.faults or ()
        if fault.principle == principle
    ][:_MOST_OWN]
    fitting = [each for each in among if each.principle == principle]
    opposites = {(*each.contrast[::-1],) for each in fitting if len({*each.contrast}) > 1}
    others = [each for each in among if each.principle != principle]
    alike = [each for each in others if (*each.contrast,) in opposites] or others
    mixed = [*fitting, *alike[: max(len(fitting) // 2, _FEWEST_ALIKE)]]
    Random(principle).shuffle(mixed)
    return [*own, *sorted(mixed, key=lambda each: each.difficulty)]


def solved_and_gone(
    progress: Progress, game: str, entries: Iterable[Entry], own: Iterable[Puzzle]
) -> int:
    """How many the person has solved of a game's puzzles that are no longer offered."""
    games = {f"{OWN}/{entry.id}" for entry in entries if entry.game == game} | {game}
    gone = solved(progress) - {each.id for each in mined(game)} - {each.id for each in own}
    return sum(key.rsplit("/", 2)[0] in games for key in gone)


def solved(progress: Progress) -> set[str]:
    return {key for key, state in progress.section(_SECTION).items() if state == _SOLVED}


def _count(states: Written) -> int:
    count = states.get(_COUNT)
    return count if type(count) is int else 0


def keep_attempt(progress: Progress, puzzle: Puzzle, right: bool) -> None:
    """Only a first try without help is `right`. It solves a missed one only once that is due."""
    states = progress.section(_SECTION)
    count, state = _count(states) + 1, states.get(puzzle.id)
    too_soon = type(state) is int and count - state <= _BETWEEN
    if state != _SOLVED and not (right and too_soon):
        state = _SOLVED if right else count
    progress.update({_SECTION: {_COUNT: count, puzzle.id: state}})


def next_puzzle(
    progress: Progress, among: Iterable[Puzzle], in_order: bool = False
) -> Puzzle | None:
    """A missed one that is due, or else a new one.

    Unless they are wanted `in_order`, every other new one is a mistake of the person's own.
    """
    states = progress.section(_SECTION)
    count, left = _count(states), [each for each in among if states.get(each.id) != _SOLVED]
    missed = sorted((e for e in left if type(states.get(e.id)) is int), key=lambda e: states[e.id])
    due = [each for each in missed if count - states[each.id] >= _BETWEEN]
    new = [each for each in left if type(states.get(each.id)) is not int]
    if not in_order:
        new.sort(key=lambda each: isinstance(each, Mistake) != (count % 2 == 1))
    return next(iter((*due, *new, *missed)), None)
