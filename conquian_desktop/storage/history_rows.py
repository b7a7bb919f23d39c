"""A row of the history, and the summary of it that lists and statistics use without a replay."""

import json
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from conquian_desktop.games.bots.characters import CHARACTERS
from conquian_desktop.games.bots.levels import LEVELS
from conquian_desktop.games.registry import GAMES, rules_of
from conquian_desktop.rules.dealing import HIGHEST_NUMBER
from conquian_desktop.rules.options import MOST_PLAYERS
from conquian_desktop.rules.refusal import Refusal
from conquian_desktop.storage.notes import Notes, Player, list_in, read_player
from conquian_desktop.storage.records import BadRecord, Record, parse_record, record_bytes
from conquian_desktop.words import Phrase

RESULTS = {
    "won": Phrase("Won"),
    "drawn": Phrase("Drawn"),
    "lost": Phrase("Lost"),
    "practice": Phrase("Practice"),
    "unfinished": Phrase("Unfinished"),
}
PERSON = "person"  # in place of a level
UNDONE = "/undone"  # ends the id of a game that has a result, and was then taken back and left
_SEAT_KEY = "filed_for"
_DEALS = b'"deals": ['
_YEAR_3000 = 32_503_680_000


class Row(NamedTuple):
    """The columns of the table `games`."""

    id: str
    time: float
    game: str
    players: int
    level: str  # of the strongest opponent
    result: str
    helped: int
    record: bytes


class Setup(NamedTuple):
    """Games are compared only with others of the same setup."""

    game: str
    options: tuple[tuple[str, int], ...]  # all of them, the number of players too
    opponents: tuple[str, ...]  # characters or levels, the strongest first, and PERSON for a person
    partners: tuple[str, ...]


class Summary(NamedTuple):
    setup: Setup
    result: str
    helped: bool
    counts: bool  # in the statistics
    seat: int  # of the person whose history this is


class Entry(NamedTuple):
    time: float
    id: str
    number: int | None  # of the first deal
    summary: Summary

    @property
    def game(self) -> str:
        return self.summary.setup.game

    @property
    def result(self) -> str:
        return self.summary.result

    @property
    def helped(self) -> bool:
        return self.summary.helped

    @property
    def seat(self) -> int:
        return self.summary.seat


_BY_STRENGTH = [PERSON] + [
    name
    for level in LEVELS
    for name in (level, *(c.id for c in CHARACTERS.values() if c.level == level))
]
_rank = _BY_STRENGTH.index


def row_of(record: Record, seat: int, time: float) -> Row:
    """The game as it went for the person in `seat`."""
    sitting, notes = record.sitting, record.notes
    side = next(side for side in sitting.sides if seat in side)
    levels = [player.level for other, player in enumerate(notes.players) if other not in side]
    result = "won" if seat in sitting.winners else "lost" if sitting.winners else "drawn"
    result = result if sitting.finished else "lost"
    result = "practice" if notes.practice else result
    settled = sitting.finished or seat in sitting.standing.out  # who is knocked out has lost
    return Row(
        notes.id,
        time,
        sitting.game.name,
        sitting.options.players,
        max(levels, key=_rank, default=Player.level),
        result if settled else "unfinished",
        int(bool(notes.helped)),
        record_bytes(record, **({_SEAT_KEY: seat} if seat else {})),
    )


def row_from_record(data: bytes, time: float) -> Row:
    """From the `record` column alone. May raise `BadRecord`."""
    record = parse_record(data, resuming=True)
    return row_of(record, _seat(_top_keys(data), record.sitting.options.players), time)


def adds_nothing(row: Row, stored: Row) -> bool:
    """Whether a history that has `stored` should pass over this later row of the same game.

    It does if that is the same result again, or an unfinished copy that is less far on.
    """
    with suppress(ValueError, LookupError, TypeError, RecursionError):
        new, old = (json.loads(each.record)["deals"] for each in (row, stored))
        if row.result == stored.result == "unfinished":
            return (len(new), len(new[-1]["moves"])) < (len(old), len(old[-1]["moves"]))
        return bool(row.result == stored.result and new == old)
    return False


def _is_time(value: object) -> bool:
    return isinstance(value, int | float) and 0 <= value < _YEAR_3000


def is_sound(row: Row) -> bool:
    """Whether every column but the record makes sense."""
    texts = all(isinstance(each, str) for each in (row.id, row.game, row.level, row.result))
    named = texts and row.game in GAMES and row.level in LEVELS and row.result in RESULTS
    seated = row.players in range(2, MOST_PLAYERS + 1)
    return named and seated and _is_time(row.time)


def mended(values: tuple[Any, ...]) -> Row | None:
    """A salvaged row, with senseless columns worked out again from its record."""
    if len(values) != len(Row._fields):
        return None
    row = Row(*values)
    if not isinstance(row.record, bytes):
        row = row._replace(record=str(row.record or "").encode())
    if not _is_time(row.time) and isinstance(row.time, int | float) and _is_time(row.time // 1000):
        row = row._replace(time=row.time / 1000)  # other programs count in milliseconds
    if is_sound(row):
        return row
    with suppress(BadRecord):
        again = row_from_record(row.record, row.time if _is_time(row.time) else 0.0)
        return again._replace(id=row.id) if isinstance(row.id, str) else again
    return None


def _top_keys(record: bytes) -> dict[str, Any]:
    """The app writes the deals last, and they are nearly all of a record, so they are skipped."""
    head = record.partition(_DEALS)[0]
    for text in (head + b'"deals": 0}', record):
        with suppress(ValueError, RecursionError):
            if isinstance(keys := json.loads(text), dict) and "options" in keys:
                return keys
    return {}


def _seat(keys: dict[str, Any], players: int) -> int:
    seat = keys.get(_SEAT_KEY)
    return seat if type(seat) is int and 0 <= seat < players else 0


def details_of(row: Row) -> tuple[int | None, str]:
    """The first deal's number, and the summary as it is stored. The row must be sound."""
    keys = _top_keys(row.record)
    numbers = keys.get("numbers")
    number = numbers[0] if isinstance(numbers, list) and numbers else None
    table = json.dumps([keys.get("options"), keys.get("players")])
    counts = not (row.result == "practice" or keys.get("practice") or row.id.endswith(UNDONE))
    summary = _summary_text(*row[2:7], table, counts, _seat(keys, row.players))
    return number if type(number) is int and 0 < number <= HIGHEST_NUMBER else None, summary


@lru_cache(1024)
def _summary_text(
    name: str, count: int, level: str, result: str, helped: int, table: str, counts: bool, seat: int
) -> str:
    game = rules_of(name)
    given, seated = json.loads(table)
    try:
        options = game.options({**given, "players": count})
    except (Refusal, TypeError):  # the record is damaged, but its result still counts
        options = game.options({})
        seat, seated = 0, [{"level": level}] * options.players
    notes = Notes(players=tuple(map(read_player, [*list_in(seated), *[None] * MOST_PLAYERS])))
    side = next(side for side in game.sides(options) if seat in side)

    def sitting_in(seats: set[int]) -> list[str]:
        computers = [notes.players[each] for each in seats - {*notes.people}]
        found = [player.character or player.level for player in computers]
        found += [PERSON] * (len(seats) - len(computers))
        return sorted(found, key=_rank, reverse=True)

    defaults = vars(game.options({}))
    changed = {key: value for key, value in vars(options).items() if value != defaults[key]}
    opponents = sitting_in({*range(options.players)} - {*side})
    partners = sitting_in({*side} - {seat})
    parts = [name, changed, opponents, partners, result, int(bool(helped)), int(counts), seat]
    return json.dumps(parts, separators=(",", ":"))


def read_summary(text: object) -> Summary | None:
    """None if it is damaged."""
    with suppress(Refusal, ValueError, TypeError, KeyError, AttributeError):
        name, changed, opponents, partners, result, helped, counts, seat = json.loads(text)  # type: ignore[arg-type]
        options = rules_of(name).options(changed)
        known = {*opponents, *partners} <= {*_BY_STRENGTH} and result in RESULTS
        if known and seat in range(options.players):
            setup = Setup(name, tuple(vars(options).items()), tuple(opponents), tuple(partners))
            return Summary(setup, result, bool(helped), bool(counts), seat)
    return None
