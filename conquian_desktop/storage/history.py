"""Every game that was finished or put aside, in history.sqlite3.

A row holds a record. Its other columns are read off that record when it is stored, so that lists
and statistics need no replay.
"""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from conquian_desktop.bots.levels import LEVELS
from conquian_desktop.games.registry import GAMES
from conquian_desktop.rules.options import MOST_PLAYERS
from conquian_desktop.storage.files import cause_of, set_aside
from conquian_desktop.storage.notes import Player
from conquian_desktop.storage.records import Record, parse_record, record_bytes
from conquian_desktop.words import Phrase

VERSION = 1
COUNTED = ("won", "drawn", "lost")  # in the statistics
RESULTS = {
    "won": Phrase("Won"),
    "drawn": Phrase("Drawn"),
    "lost": Phrase("Lost"),
    "practice": Phrase("Practice"),
    "unfinished": Phrase("Unfinished"),
}

_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS games (
    id TEXT PRIMARY KEY, time REAL, game TEXT, players INTEGER, level TEXT, result TEXT,
    helped INTEGER, record BLOB
);
CREATE INDEX IF NOT EXISTS summary ON games (time, id, game, players, level, result, helped);
PRAGMA user_version = {VERSION};
COMMIT;
"""
_STORE = "REPLACE INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
_UNUSABLE = Phrase("The history can't be used: {cause}")
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
_SMALLEST_ROW = 256
_YEAR_3000 = 32_503_680_000


class HistoryError(Exception):
    """Its argument is a `Phrase` for the player."""


class Unusable(HistoryError):
    """The disk or the folder is at fault."""


class Entry(NamedTuple):
    time: float
    id: str
    game: str
    players: int
    level: str  # of the strongest opponent
    result: str
    helped: bool


def _entry_of(record: Record) -> Entry:
    sitting, notes = record.sitting, record.notes
    levels = [player.level for player in notes.players[1:]]
    level = max(levels, key=list(LEVELS).index, default=Player.level)
    result = "won" if 0 in sitting.winners else "lost" if sitting.winners else "drawn"
    result = "practice" if notes.practice else result
    result = result if sitting.finished else "unfinished"
    players = sitting.options.players
    return Entry(
        time.time(), notes.id, sitting.game.name, players, level, result, bool(notes.helped)
    )


def _is_sound(entry: Entry) -> bool:
    dated = isinstance(entry.time, float) and 0 <= entry.time < _YEAR_3000
    named = entry.game in GAMES and entry.level in LEVELS and entry.result in RESULTS
    return (
        dated
        and named
        and isinstance(entry.id, str)
        and entry.players in range(2, MOST_PLAYERS + 1)
    )


def _is_damage(error: Exception) -> bool:
    # Every statement here is sound, so a plain error means a mangled schema. SQLite's message
    # quotes the schema, and may then not even be UTF-8.
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return code in _DAMAGE or isinstance(error, UnicodeDecodeError)


def _salvaged(path: Path) -> list[tuple[object, ...]]:
    """Every row that can still be read. Each is asked for alone, to get past damaged pages."""
    rows = []
    with (
        suppress(sqlite3.Error, UnicodeDecodeError),
        closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as old,
    ):
        old.execute("PRAGMA writable_schema = ON")  # or a truncated file gives no row at all
        old.execute("SELECT * FROM games LIMIT 0")
        for rowid in range(1, path.stat().st_size // _SMALLEST_ROW):
            with suppress(sqlite3.Error):
                rows += old.execute("SELECT * FROM games WHERE rowid = ?", (rowid,)).fetchall()
    return [row for row in rows if len(row) == len(Entry._fields) + 1]


class History:
    def __init__(self, folder: Path) -> None:
        self.path = folder / "history.sqlite3"

    @contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection]:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self.path, timeout=2)) as database, database:
                database.text_factory = lambda text: text.decode("utf-8", "replace")
                version = database.execute("PRAGMA user_version").fetchone()[0]
                if version > VERSION:
                    raise HistoryError(
                        Phrase("Your history is from a newer version and is left untouched.")
                    )
                if version < VERSION:
                    database.executescript(_SCHEMA)
                yield database
        except (OSError, sqlite3.Error, UnicodeDecodeError) as error:
            if _is_damage(error):
                raise HistoryError(self._start_afresh()) from error
            raise Unusable(_UNUSABLE.fill(cause=cause_of(error))) from error

    def _start_afresh(self) -> Phrase:
        """Set the damaged file aside, and copy every row that can still be read."""
        try:
            aside = set_aside(self.path)
        except OSError as error:
            raise Unusable(_UNUSABLE.fill(cause=cause_of(error))) from error
        rows = _salvaged(aside)
        with self._opened() as database:
            database.executemany(_STORE, rows)
        damaged = Phrase(
            "Your history was damaged, and is kept as {file}. Games recovered: {count}."
        )
        return damaged.fill(file=aside.name, count=len(rows))

    def add(self, record: Record) -> None:
        """Store one game, in place of any earlier state of it.

        Only another result replaces a result, so a game whose end was undone gets a second row.
        """
        entry = _entry_of(record)
        undone = f"{entry.id}/undone"
        with self._opened() as database:
            database.execute("DELETE FROM games WHERE id = ?", (undone,))
            query = "SELECT 1 FROM games WHERE id = ? AND result != 'unfinished'"
            if not record.sitting.finished and database.execute(query, (entry.id,)).fetchone():
                entry = entry._replace(id=undone)
            database.execute(_STORE, (entry.id, entry.time, *entry[2:], record_bytes(record)))

    def entries(self) -> list[Entry]:
        """Oldest first. A row that makes no sense is passed over."""
        with self._opened() as database:
            # Windows' clock ticks slowly enough for two games to have one time.
            query = f"SELECT {', '.join(Entry._fields)} FROM games ORDER BY time, rowid"
            rows = database.execute(query)
            return list(filter(_is_sound, map(Entry._make, rows)))

    def record(self, entry: Entry) -> Record:
        with self._opened() as database:
            query = "SELECT CAST(record AS BLOB) FROM games WHERE id = ?"
            row = database.execute(query, (entry.id,)).fetchone()
        return parse_record((row and row[0]) or b"", resuming=True)
