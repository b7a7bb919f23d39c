"""One file of puzzles, and the mix that it must have."""

import json
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from random import Random

from conquian_desktop.play.puzzles import DIFFICULTIES, Mined
from tools.puzzles.mining import twin_mark
from tools.puzzles.seeking import PROVED, seeker_of

FEW = 3  # puzzles of each principle, for its drill
_PROVED_SHARE = 0.1
_ONE_PRINCIPLE, _ONE_CONTRAST = 0.24, 0.3  # the most of a file that one may take, at first
_ONE_DIFFICULTY = 0.45
_LEAN, _HEAD_START = 1.5, 3  # one answer may come so many times as often as its opposite, plus this


def surplus(puzzles: Iterable[Mined], contrast: list[str]) -> float:
    """How many too many have this answer, against the look-alikes that have the opposite one."""
    counts = Counter((*each.contrast,) for each in puzzles)
    return counts[(*contrast,)] - _LEAN * counts[(*contrast[::-1],)] - _HEAD_START


class Collection:
    """The puzzles of one file, and what more it has room for."""

    def __init__(self, puzzles: Iterable[Mined], size: int) -> None:
        self.puzzles: list[Mined] = []
        self.counts = Counter[str]()  # of each principle, and of the proved
        self.slack = 1.0  # grows as time runs out, so that rare kinds don't leave the file short
        self._least, self._marks = size, set[object]()
        for puzzle in _balanced(list(puzzles)):
            self.add(puzzle)

    @property
    def _size(self) -> int:
        return max(self._least, len(self.puzzles))

    @property
    def is_full(self) -> bool:
        return not any(map(self.lacks, DIFFICULTIES))

    def lacks(self, difficulty: int) -> bool:
        """A third are easy, and the rest medium or hard."""
        counts = Counter(each.difficulty for each in self.puzzles)
        if difficulty == 1:
            return counts[1] < self._size / 3
        is_short = counts[2] + counts[3] < 2 * self._least / 3
        return is_short and counts[difficulty] < self._size * _ONE_DIFFICULTY

    def _opposites_missed(self, principle: str) -> list[list[str]]:
        """The contrasts of a principle's look-alikes, if its drill has too few of them."""
        own = (each.contrast for each in self.puzzles if each.principle == principle)
        opposites = [contrast[::-1] for contrast in own if len({*contrast}) > 1]
        return opposites if sum(each.contrast in opposites for each in self.puzzles) < FEW else []

    def misses(self, goal: str) -> bool:
        """Whether it has too few proved puzzles, or of a principle's or their look-alikes."""
        if goal == PROVED:
            return self.counts[goal] < self._least * _PROVED_SHARE
        return self.counts[goal] < FEW or bool(self._opposites_missed(goal))

    def needs(self, puzzle: Mined) -> bool:
        """Whether it is of a kind that is missed, which gets in at any difficulty."""
        is_room = self.counts[puzzle.principle] + 1 <= self._size / 3
        is_missed = (
            self.counts[puzzle.principle] < FEW
            or any(puzzle.contrast in self._opposites_missed(each) for each in self.counts)
            or (
                self.misses(PROVED)
                and self._keeps_the_balance(puzzle)
                and seeker_of(puzzle.game).is_proved(puzzle)
            )
        )
        return is_room and is_missed and twin_mark(puzzle) not in self._marks

    def _keeps_the_balance(self, puzzle: Mined) -> bool:
        return surplus([*self.puzzles, puzzle], puzzle.contrast) <= 0

    def wants(self, puzzle: Mined) -> bool:
        if self.needs(puzzle):
            return True
        peers = [each for each in self.puzzles if (each.difficulty > 1) == (puzzle.difficulty > 1)]
        room = self.slack * self._size * (2 if puzzle.difficulty > 1 else 1) / 3
        return (
            self.lacks(puzzle.difficulty)
            and self._keeps_the_balance(puzzle)
            and self.counts[puzzle.principle] + 1 <= self._size / 3
            and sum(each.principle == puzzle.principle for each in peers) < room * _ONE_PRINCIPLE
            and sum(each.contrast == puzzle.contrast for each in peers) < room * _ONE_CONTRAST
            and twin_mark(puzzle) not in self._marks
        )

    def add(self, puzzle: Mined) -> None:
        self.puzzles.append(puzzle)
        self._marks.add(twin_mark(puzzle))
        self.counts[puzzle.principle] += 1
        self.counts[PROVED] += seeker_of(puzzle.game).is_proved(puzzle)

    def save(self, file: Path) -> None:
        """The easy ones first, and otherwise in no order that could give an answer away."""
        ordered = sorted(self.puzzles, key=lambda p: (p.difficulty, Random(p.id).random()))
        left_out = {**Mined._field_defaults, "game": ordered[0].game}
        written = ({k: v for k, v in p._asdict().items() if v != left_out.get(k)} for p in ordered)
        lines = "".join(json.dumps(each, separators=(",", ":")) + "\n" for each in written)
        file.write_bytes(lines.encode())


def _balanced(puzzles: list[Mined]) -> list[Mined]:
    """Without the latest of each answer that is too common, unless its principle needs them."""
    for puzzle in sorted(puzzles, key=lambda each: -each.number):
        is_spare = sum(each.principle == puzzle.principle for each in puzzles) > FEW
        if is_spare and surplus(puzzles, puzzle.contrast) > FEW:
            puzzles.remove(puzzle)
    return puzzles
