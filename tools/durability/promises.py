"""What each person has played, kept apart from the program, and the check that it is all there.

A game is known by its person and its cards, not by any id, so one that is filed twice shows.
"""

import json
from collections import defaultdict
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from conquian_desktop.rules.written import spaced
from conquian_desktop.storage.history_rows import UNDONE, Row
from conquian_desktop.storage.records import Record

UNTOUCHED = (0, 0)  # how far a game is that no person has moved in, which needn't be kept
Key = tuple[str, str]  # a profile, and the stock of the game's first deal


class Copy(NamedTuple):
    """A game as it was once seen."""

    far: tuple[int, int]  # deals, and moves of the last
    result: str  # "" until it is over
    helped: bool
    on_the_ladder: bool = False


def stock_of(record: Record) -> str:
    return spaced(record.sitting.deals[0 if record.sitting.is_match else -1].deal.stock)


def copy_of(record: Record, seat: int) -> Copy:
    sitting = record.sitting
    deals = range(len(sitting.deals))[0 if sitting.is_match else -1 :]
    result = "won" if seat in sitting.winners else "lost" if sitting.winners else "drawn"
    helped = bool(record.notes.helped & {*deals})
    moved = any(m.seat in record.notes.people for n in deals for m in sitting.deals[n].moves)
    far = (len(deals), len(sitting.moves)) if moved or sitting.finished else UNTOUCHED
    return Copy(far, result if sitting.finished else "", helped)


@lru_cache(256)
def copy_in(row: Row) -> tuple[str, Copy]:
    written = json.loads(row.record)
    deals, rival = written["deals"], written["players"][1].get("character")
    result = "" if row.result == "unfinished" or row.id.endswith(UNDONE) else row.result
    far = len(deals), len(deals[-1]["moves"])
    return deals[0]["stock"], Copy(
        far, result, bool(row.helped), bool(rival and written["options"].get("first_to"))
    )


@dataclass
class Played:
    """One person's game: how it last stood, and what a crash may set it back to."""

    now: Copy
    result: Copy | None = None  # the one that counts
    least: tuple[int, int] = UNTOUCHED  # since it was last all stored
    results: set[str] = field(default_factory=lambda: {""})  # likewise


class Found(NamedTuple):
    """All that people can reach."""

    playable: dict[Key, Copy]
    filed: dict[Key, list[Copy]]

    def copies(self, key: Key) -> list[Copy]:
        return [*filter(None, [self.playable.get(key)]), *self.filed.get(key, ())]

    def furthest(self, key: Key) -> tuple[int, int]:
        return max((copy.far for copy in self.copies(key)), default=UNTOUCHED)

    def results(self, key: Key) -> list[Copy]:
        return [copy for copy in self.filed.get(key, ()) if copy.result]


class Promises:
    def __init__(self) -> None:
        self.games: dict[Key, Played] = {}
        self.unhelped_wins: dict[str, bool] = defaultdict(bool)  # of matches, by profile
        self._unstored: set[Key] = set()

    def saw(self, key: Key, copy: Copy) -> None:
        game = self.games.setdefault(key, Played(copy))
        game.now, game.least = copy, min(game.least, copy.far)
        if copy.result:
            game.results.add(copy.result)
            if not (game.result and game.result[:2] == copy[:2]):
                game.result = copy
        self._unstored.add(key)

    def all_is_stored(self) -> None:
        for game in filter(None, map(self.games.get, self._unstored)):
            game.least = game.now.far
            game.results = {game.result.result if game.result else ""}
        self._unstored.clear()

    def forget(self, profile: str) -> None:
        self.games = {key: game for key, game in self.games.items() if key[0] != profile}

    def check(self, found: Found) -> None:
        for key, game in self.games.items():
            copies, results = found.copies(key), found.results(key)
            assert found.furthest(key) >= game.now.far, f"lost: {key}, {game}, {copies}"
            wanted = [game.result.result] if game.result else []
            assert [copy.result for copy in results] == wanted, f"{key}: {results}, not {wanted}"
        assert not (strays := found.filed.keys() - self.games.keys()), f"not theirs: {strays}"

    def check_after_crash(self, found: Found) -> None:
        """Only what was not yet stored may be gone. What is found is promised from now on."""
        for key, game in list(self.games.items()):
            copies, results = found.copies(key), found.results(key)
            assert found.furthest(key) >= game.least, f"lost: {key}, {game}, {copies}"
            result = "/".join(copy.result for copy in results)
            assert result in game.results, f"{key}: {results}, not one of {game.results}"
            self.take_as_found(key, found)

    def take_as_found(self, key: Key, found: Found) -> None:
        self.games.pop(key, None)
        copies, results = found.copies(key), found.results(key)
        if copies:
            now, result = copies[0], next(iter(results), None)
            self.games[key] = Played(now, result, results={"", *(c.result for c in results)})
            self._unstored.add(key)
