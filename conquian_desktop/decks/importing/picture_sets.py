"""Several whole sets in one source, such as SVG and PNG, or 1x and 2x."""

import re
from collections import defaultdict
from collections.abc import Callable
from pathlib import PurePosixPath

from conquian_desktop.decks.importing.formats import suffix_of
from conquian_desktop.decks.library import BACK
from conquian_desktop.rules.cards import JOKER

Claims = dict[str, list[str]]

_WHOLE = 0.75  # of the cards that the source has
_FEWEST = 10
_MARKS = re.compile(r"\(\d+\)|[^\W_]*[^\W\d_][^\W_]*|\d{3,}")  # a small number may be a rank


def picture_sets(claims: Claims, pixels: Callable[[str], int]) -> dict[str, Claims]:
    """Each set's claims by its label, the best set first. Empty unless there are several.

    A set borrows what it lacks, such as a back, from the others. `pixels` measures a file.
    """
    enough = max(_FEWEST, _WHOLE * len(claims))
    slots_with = defaultdict(set)
    for slot, files in claims.items():
        for file in files:
            for mark in _marks(file):
                slots_with[mark].add(slot)
    # What most cards have in their names can't be telling a rank or a suit.
    groups: dict[tuple[str, ...], Claims] = defaultdict(dict)
    for slot, files in claims.items():
        for file in files:
            shared = tuple(mark for mark in _marks(file) if len(slots_with[mark]) >= enough)
            groups[shared].setdefault(slot, []).append(file)
    whole = {marks: group for marks, group in groups.items() if len(group) >= enough}
    if len(whole) < 2:
        return {}

    def merit(marks: tuple[str, ...]) -> tuple[int, int]:
        faces = [files[0] for slot, files in whole[marks].items() if slot not in (BACK, JOKER)]
        return len(faces), pixels(min(faces))

    best_first = sorted(whole, key=merit, reverse=True)
    common = set.intersection(*map(set, whole))
    sets = {}
    for marks in best_first:
        label = " ".join(mark for mark in marks if mark not in common) or marks[-1]
        sets[label] = _filled(whole[marks], [whole[other] for other in best_first], claims)
    return sets


def _marks(file: str) -> list[str]:
    path = PurePosixPath(file)
    words = _MARKS.findall(path.stem.casefold())
    return [*path.parts[:-1], *dict.fromkeys(words), suffix_of(file)[1:].upper()]


def _filled(own: Claims, sets: list[Claims], everything: Claims) -> Claims:
    return {
        slot: next((each[slot] for each in (own, *sets) if slot in each), files)
        for slot, files in everything.items()
    }
