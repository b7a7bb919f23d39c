"""python -m tools.puzzles GAME: add puzzles to the game's file until each theme has its share."""

import argparse
import json
import time
from collections import Counter
from collections.abc import Iterable
from importlib import import_module

from conquian_desktop import folders
from conquian_desktop.games.registry import GAMES
from conquian_desktop.play.puzzles import Mined, mined
from tools.puzzles.mining import Source, mine, weighed_again


def _in_order(puzzles: Iterable[Mined]) -> list[Mined]:
    """The easy ones first, with the themes taking turns."""
    seen: Counter[object] = Counter()

    def place(puzzle: Mined) -> tuple[int, int]:
        seen[puzzle.difficulty, puzzle.theme] += 1
        return puzzle.difficulty, seen[puzzle.difficulty, puzzle.theme]

    return sorted(sorted(puzzles, key=lambda puzzle: puzzle.number), key=place)


def _save(game: str, puzzles: list[Mined]) -> None:
    written = (
        {k: v for k, v in each._asdict().items() if k != "game"} for each in _in_order(puzzles)
    )
    lines = "".join(json.dumps(each, separators=(",", ":")) + "\n" for each in written)
    (folders.assets() / "puzzles" / f"{game}.jsonl").write_bytes(lines.encode())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--each", type=int, default=42, help="puzzles of each theme")
    parser.add_argument("--theme", action="append", help="look for these alone")
    parser.add_argument("--seconds", type=float, default=3600, help="of processor time, at most")
    parser.add_argument(
        "--recheck", action="store_true", help="first weigh the old ones anew, for a new network"
    )
    arguments = parser.parse_args()
    source: Source = import_module(f"tools.puzzles.{arguments.game}").SOURCE
    themes = arguments.theme or source.finders
    puzzles = list(mined(source.game))
    number = max((puzzle.number for puzzle in puzzles), default=0)
    if arguments.recheck:
        kept = [again for each in puzzles if (again := weighed_again(source, each))]
        print(f"{len(kept)} of {len(puzzles)} puzzles still hold")
        _save(source.game, puzzles := kept)
    while time.process_time() < arguments.seconds:
        counts = Counter(puzzle.theme for puzzle in puzzles)
        if not (wanted := [theme for theme in themes if counts[theme] < arguments.each]):
            break
        number += 1
        if found := list(mine(source, number, wanted)):
            puzzles += found
            _save(source.game, puzzles)
    print(f"{len(puzzles)} puzzles from {number} deals; {time.process_time():.0f} s in this run")
    for theme in source.finders:
        levels = Counter(puzzle.difficulty for puzzle in puzzles if puzzle.theme == theme)
        print(f"{theme}: {levels[1]} easy, {levels[2]} medium, {levels[3]} hard")


if __name__ == "__main__":
    main()
