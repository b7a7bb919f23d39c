"""python -m tools.puzzles GAME PRESET: add puzzles to its file until it has enough of each kind."""

import argparse
import json
import time
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import count

from conquian_desktop.games.registry import GAMES, rules_of
from conquian_desktop.play.puzzles import DIFFICULTIES, Mined, file_of, mined
from tools.puzzles.collection import Collection
from tools.puzzles.mining import positions
from tools.puzzles.seeking import Search, seeker_of

# Solved puzzles are stored by their deal's number, so no number is ever used for a second one.
_FIRST_NUMBER, _NUMBERS = 1_000_000, 100_000  # of all, and for each preset
_MOST_PLAYERS, _LATEST_START = 4, 23
_ORDINARY, _ITS_TIME = "", 6  # the search of ordinary play gets the time of so many others
_LATE = 0.8  # of the time: the rest goes to filling the file, if it is short


def ordinary_puzzle(
    collection: Collection, game: str, options: dict[str, int], number: int
) -> Mined | None:
    wants_crowded = collection.lacks(2) or collection.lacks(3)
    first = number % _LATEST_START if wants_crowded else 0  # or all would be from the opening
    for position in positions(game, options, number, first):
        if not (wants_crowded or position.is_plain):
            break
        is_likely = collection.lacks(position.likely_difficulty())
        if is_likely and (puzzle := position.confirmed(collection.wants)):
            return puzzle
    return None


def sought_puzzle(
    collection: Collection, game: str, options: dict[str, int], number: int, search: Search
) -> Mined | None:
    screened = positions(game, {**options, **search.rules}, number, search=search)
    found = (each.confirmed(collection.needs, any_foil=True) for each in screened)
    return next(filter(None, found), None)


def mine(
    collection: Collection,
    game: str,
    tables: list[dict[str, int]],
    searches: Mapping[str, Search],
    first: int,
    seconds: float,
) -> Iterator[Mined]:
    """Adds and yields puzzles. Each deal goes to the goal that has had the least time so far.

    A deal gives one puzzle at most, since two of its positions would be near twins.
    """
    spent = dict.fromkeys((_ORDINARY, *searches), 0.0)
    for number in count(first):
        began = time.process_time()
        used, goals = began / seconds, [goal for goal in searches if collection.misses(goal)]
        if not collection.is_full:
            goals = [_ORDINARY, *(goals if used < _LATE else ())]
        if used >= 1 or not goals:
            return
        collection.slack = 1 + 0.7 * max(used - 0.5, 0)
        goal, options = min(goals, key=spent.__getitem__), tables[number % len(tables)]
        if goal == _ORDINARY:
            puzzle = ordinary_puzzle(collection, game, options, number)
        else:
            puzzle = sought_puzzle(collection, game, options, number, searches[goal])
        spent[goal] += (time.process_time() - began) / (_ITS_TIME if goal == _ORDINARY else 1)
        if puzzle:
            collection.add(puzzle)
            yield puzzle


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("preset")
    parser.add_argument("--size", type=int, default=102, help="the fewest puzzles in all")
    parser.add_argument("--seconds", type=float, default=600, help="of processor time, at most")
    parser.add_argument("--rules", type=json.loads, default={}, help="more house rules, as JSON")
    parser.add_argument("--anew", action="store_true", help="replace the file's puzzles")
    parser.add_argument("--skip", type=int, default=0, help="deals that gave nothing last time")
    arguments = parser.parse_args()
    game, rules = arguments.game, rules_of(arguments.game)
    presets = {each.name: each for each in rules.presets}
    if not (preset := presets.get(arguments.preset)):
        parser.error(f"the presets of {game} are {', '.join(presets)}")
    seats = sorted(players for players in preset.options if players <= _MOST_PLAYERS)
    sizes = [seats[0]] * 5 + seats[1:]  # the smallest table is the quickest to search
    tables = [{**preset.options[n], "players": n, **arguments.rules} for n in sizes]
    searches = seeker_of(game).searches(rules.options(tables[0]))
    old, first = mined(game, preset.name), _NUMBERS * list(presets).index(preset.name)
    last = max((each.number for each in old), default=_FIRST_NUMBER + first) + arguments.skip
    collection = Collection(() if arguments.anew else old, arguments.size)
    for _ in mine(collection, game, tables, searches, last + 1, arguments.seconds):
        collection.save(file_of(game, preset.name))
    puzzles = collection.puzzles
    print(f"{len(puzzles)} puzzles; {time.process_time():.0f} s")
    print(Counter(str(DIFFICULTIES[each.difficulty]) for each in puzzles))
    print(collection.counts)
    print(Counter(" / ".join(each.contrast) for each in puzzles))
    print("Too few:", ", ".join(filter(collection.misses, searches)) or "none")


if __name__ == "__main__":
    main()
