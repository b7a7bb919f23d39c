"""python -m tools.puzzles GAME PRESET: add puzzles to its file until each theme has its share."""

import argparse
import json
import time
from collections import Counter
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path

from conquian_desktop.games.registry import GAMES, rules_of
from conquian_desktop.play.puzzles import Mined, file_of, mined
from tools.puzzles.mining import Source, mine, weighed_again


def _in_order(puzzles: Iterable[Mined]) -> list[Mined]:
    """The easy ones first, with the themes taking turns."""
    seen: Counter[object] = Counter()

    def place(puzzle: Mined) -> tuple[int, int]:
        seen[puzzle.difficulty, puzzle.theme] += 1
        return puzzle.difficulty, seen[puzzle.difficulty, puzzle.theme]

    return sorted(sorted(puzzles, key=lambda puzzle: puzzle.number), key=place)


def _save(file: Path, puzzles: list[Mined]) -> None:
    written = (
        {k: v for k, v in each._asdict().items() if k != "game"} for each in _in_order(puzzles)
    )
    lines = "".join(json.dumps(each, separators=(",", ":")) + "\n" for each in written)
    file.write_bytes(lines.encode())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("preset")
    parser.add_argument("--each", type=int, default=42, help="puzzles of each theme")
    parser.add_argument("--theme", action="append", help="look for these alone")
    parser.add_argument("--seconds", type=float, default=3600, help="of processor time, at most")
    parser.add_argument(
        "--recheck", action="store_true", help="first weigh the old ones anew, for a new network"
    )
    arguments = parser.parse_args()
    source: Source = import_module(f"tools.puzzles.{arguments.game}").SOURCE
    themes = arguments.theme or source.finders
    presets = {preset.name: preset for preset in rules_of(source.game).presets}
    if not (preset := presets.get(arguments.preset)):
        parser.error(f"the presets of {source.game} are {', '.join(presets)}")
    tables = [table for table in source.tables if table["players"] in preset.options]
    source = source._replace(
        tables=tuple({**preset.options[table["players"]], **table} for table in tables)
    )
    file, puzzles = file_of(source.game, preset.name), list(mined(source.game, preset.name))
    # A puzzle's id has no preset in it, so no two presets share a deal's number.
    number = max((puzzle.number for puzzle in mined(source.game)), default=0)
    if arguments.recheck:
        kept = [again for each in puzzles if (again := weighed_again(source, each))]
        print(f"{len(kept)} of {len(puzzles)} puzzles still hold")
        _save(file, puzzles := kept)
    while time.process_time() < arguments.seconds:
        counts = Counter(puzzle.theme for puzzle in puzzles)
        if not (wanted := [theme for theme in themes if counts[theme] < arguments.each]):
            break
        number += 1
        if found := list(mine(source, number, wanted)):
            puzzles += found
            _save(file, puzzles)
    print(f"{len(puzzles)} puzzles from {number} deals; {time.process_time():.0f} s in this run")
    for theme in source.finders:
        levels = Counter(puzzle.difficulty for puzzle in puzzles if puzzle.theme == theme)
        print(f"{theme}: {levels[1]} easy, {levels[2]} medium, {levels[3]} hard")


if __name__ == "__main__":
    main()
