"""python -m tools.puzzles GAME PRESET: add puzzles to its file until it has enough of each kind."""

import argparse
import json
import time
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from random import Random

from conquian_desktop.games.registry import GAMES, rules_of
from conquian_desktop.play.puzzles import DIFFICULTIES, Mined, file_of, mined
from tools.puzzles.mining import positions, twin_mark

# Solved puzzles are stored by their deal's number, so no number is ever used for a second one.
_FIRST_NUMBER, _NUMBERS = 1_000_000, 100_000  # of all, and for each preset
_ONE_PRINCIPLE, _ONE_CONTRAST = 0.24, 0.3  # the most of a file that one may take, at first
_ONE_DIFFICULTY = 0.45
_MOST_PLAYERS, _LATEST_START = 4, 23


class Collection:
    """The puzzles of one file, and what more it has room for."""

    def __init__(self, puzzles: Iterable[Mined], size: int) -> None:
        self.puzzles, self._size = list(puzzles), size
        self._marks = {twin_mark(each) for each in self.puzzles}
        self.slack = 1.0  # grows as time runs out, so that rare kinds don't leave the file short

    @property
    def is_full(self) -> bool:
        return not any(map(self.lacks, DIFFICULTIES))

    def lacks(self, difficulty: int) -> bool:
        """A third are easy, and the rest medium or hard."""
        counts = Counter(each.difficulty for each in self.puzzles)
        if difficulty == 1:
            return counts[1] < self._size / 3
        is_short = counts[2] + counts[3] < 2 * self._size / 3
        return is_short and counts[difficulty] < self._size * _ONE_DIFFICULTY

    def wants(self, puzzle: Mined | None) -> bool:
        if puzzle is None or not self.lacks(puzzle.difficulty):
            return False
        peers = [each for each in self.puzzles if (each.difficulty > 1) == (puzzle.difficulty > 1)]
        room = self.slack * self._size * (2 if puzzle.difficulty > 1 else 1) / 3
        return (
            sum(each.principle == puzzle.principle for each in peers) < room * _ONE_PRINCIPLE
            and sum(each.contrast == puzzle.contrast for each in peers) < room * _ONE_CONTRAST
            and twin_mark(puzzle) not in self._marks
        )

    def add(self, puzzle: Mined) -> None:
        self.puzzles.append(puzzle)
        self._marks.add(twin_mark(puzzle))

    def save(self, file: Path) -> None:
        """The easy ones first, and otherwise in no order that could give an answer away."""
        ordered = sorted(self.puzzles, key=lambda p: (p.difficulty, Random(p.id).random()))
        written = ({k: v for k, v in each._asdict().items() if k != "game"} for each in ordered)
        lines = "".join(json.dumps(each, separators=(",", ":")) + "\n" for each in written)
        file.write_bytes(lines.encode())


def mine_deal(collection: Collection, game: str, options: dict[str, int], number: int) -> None:
    """A deal gives one puzzle at most, since two of its positions would be near twins."""
    wants_crowded = collection.lacks(2) or collection.lacks(3)
    first = number % _LATEST_START if wants_crowded else 0  # or all would be from the opening
    for position in positions(game, options, number, first):
        if not (wants_crowded or position.is_plain):
            return
        if collection.lacks(position.likely_difficulty()) and collection.wants(position.puzzle(1)):
            puzzle = position.confirmed()
            if puzzle and collection.wants(puzzle):
                collection.add(puzzle)
                return


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("preset")
    parser.add_argument("--size", type=int, default=102, help="puzzles in all")
    parser.add_argument("--seconds", type=float, default=600, help="of processor time, at most")
    parser.add_argument("--rules", type=json.loads, default={}, help="more house rules, as JSON")
    arguments = parser.parse_args()
    game, presets = arguments.game, {each.name: each for each in rules_of(arguments.game).presets}
    if not (preset := presets.get(arguments.preset)):
        parser.error(f"the presets of {game} are {', '.join(presets)}")
    seats = sorted(players for players in preset.options if players <= _MOST_PLAYERS)
    sizes = [seats[0]] * 5 + seats[1:]  # the smallest table is the quickest to search
    tables = [{**preset.options[n], "players": n, **arguments.rules} for n in sizes]
    file, collection = (
        file_of(game, preset.name),
        Collection(mined(game, preset.name), arguments.size),
    )
    first = _FIRST_NUMBER + _NUMBERS * list(presets).index(preset.name)
    number = max((each.number for each in collection.puzzles), default=first)
    while not collection.is_full and (spent := time.process_time() / arguments.seconds) < 1:
        number, collection.slack = number + 1, 1 + 0.7 * max(spent - 0.5, 0)
        mine_deal(collection, game, tables[number % len(tables)], number)
        collection.save(file)
    puzzles = collection.puzzles
    print(f"{len(puzzles)} puzzles from {number - first} deals; {time.process_time():.0f} s")
    print(Counter(str(DIFFICULTIES[each.difficulty]) for each in puzzles))
    print(Counter(each.principle for each in puzzles))
    print(Counter(" / ".join(each.contrast) for each in puzzles))


if __name__ == "__main__":
    main()
