"""The tables of a history's SQLite file, and building one anew from what can be salvaged.

`games` is the stored format. The other tables are worked out from it, so a release that doesn't
know them can still use the file.
"""

import json
import os
import sqlite3
import zlib
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from conquian_desktop.storage.checksum import fails_checksum, with_checksum
from conquian_desktop.storage.files import drafted, remove_file, replace_file
from conquian_desktop.storage.history_rows import UNDONE, Row, details_of, is_sound, mended
from conquian_desktop.storage.salvage import salvaged_rows

VERSION = 1
Database = sqlite3.Connection

_GAMES = f"""
CREATE TABLE IF NOT EXISTS games (
    id TEXT PRIMARY KEY, time REAL, game TEXT, players INTEGER, level TEXT, result TEXT,
    helped INTEGER, record BLOB
);
CREATE INDEX IF NOT EXISTS summary ON games (time, id, game, players, level, result, helped);
PRAGMA user_version = {VERSION};
"""
_DERIVED = """
CREATE TABLE IF NOT EXISTS details (
    id TEXT PRIMARY KEY, time REAL, number INTEGER, summary TEXT, record_check INTEGER,
    own_check INTEGER
);
CREATE TABLE IF NOT EXISTS reviews (id TEXT PRIMARY KEY, time REAL, figures BLOB);
"""
COLUMNS = "id, time, game, players, level, result, helped, CAST(ifnull(record, '') AS BLOB)"
STORE_GAME = "REPLACE INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
STORE_REVIEW = "REPLACE INTO reviews VALUES (?, ?, ?)"
_STORE_DETAILS = "REPLACE INTO details VALUES (?, ?, ?, ?, ?, ?)"
_REVIEW_COLUMNS = 3
_DAMAGE = {
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_CONSTRAINT,
    sqlite3.SQLITE_TOOBIG,
    sqlite3.SQLITE_ERROR,  # every statement here is sound, so the schema is mangled
    0,  # from Python's module: text that is not UTF-8
}
_HEADER = b"SQLite format 3\0\x10\0"  # with pages of 4096 bytes


class Damaged(Exception):
    """SQLite saw nothing wrong, but the content makes no sense."""


class Newer(Exception):
    pass


def is_damage(error: Exception) -> bool:
    if isinstance(error, sqlite3.Error):
        return getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE
    return isinstance(error, Damaged | UnicodeDecodeError)


@contextmanager
def opened(path: Path) -> Iterator[Database]:
    """One transaction on a file that exists."""
    with path.open("rb") as file:
        header = file.read(20)
    # SQLite takes an empty file for a new database, and a bad byte 18 for a read-only one.
    if len(header) < 20 or (header.startswith(_HEADER) and header[18] > 2):
        raise Damaged
    with closing(sqlite3.connect(path, timeout=2)) as database, database:
        version = database.execute("PRAGMA user_version").fetchone()[0]
        if version > VERSION:
            raise Newer
        query = "SELECT count(*) FROM sqlite_master WHERE name IN ('details', 'reviews')"
        if version < VERSION or database.execute(query).fetchone()[0] < 2:
            database.executescript(f"BEGIN; {_GAMES * (version < VERSION)} {_DERIVED} COMMIT;")
        yield database


@contextmanager
def created(path: Path) -> Iterator[Database]:
    """An empty history, which takes the place of `path` only when it is complete."""
    with drafted(path) as draft:
        remove_file(draft)
        with closing(sqlite3.connect(draft)) as database, database:
            database.executescript(
                "PRAGMA page_size = 4096; PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;"
                + _GAMES
                + _DERIVED
            )
            yield database
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        remove_file(path.with_name(f"{path.name}-journal"))  # it would undo pages of the new file
        replace_file(draft, path)


def store_details(database: Database, rows: Iterable[Row]) -> None:
    for row in rows:
        if not is_sound(row):
            raise Damaged
        details = (row.id, float(row.time), *details_of(row), zlib.crc32(row.record))
        database.execute(_STORE_DETAILS, (*details, _checksum(details)))


def _checksum(values: tuple[object, ...]) -> int:
    return zlib.crc32(ascii(values).encode())


def check_details(database: Database) -> None:
    """SQLite has no checksums, and doesn't notice a value that has changed."""
    if any(_checksum(row[:-1]) != row[-1] for row in database.execute("SELECT * FROM details")):
        raise Damaged


def tally(database: Database, table: str = "games") -> object:
    """The same for two tables of the same games, and far quicker than comparing them."""
    query = f"SELECT count(*), sum(CAST(time * 1000 AS INTEGER) & 0xFFFFFFFF) FROM {table}"
    return database.execute(query).fetchone()


def lacking_details(database: Database) -> list[int]:
    """The row numbers of games that an earlier release stored."""
    if tally(database) == tally(database, "details"):
        return []
    gone = database.execute("SELECT id FROM details WHERE id NOT IN (SELECT id FROM games)")
    for (game,) in gone.fetchall():
        if not str(game).endswith(UNDONE):  # no other row is ever deleted
            raise Damaged
        database.execute("DELETE FROM details WHERE id = ?", (game,))
    query = """SELECT games.rowid FROM games LEFT JOIN details USING (id)
        WHERE details.time IS NULL OR details.time != games.time"""
    return sorted(rowid for (rowid,) in database.execute(query))


def rows_numbered(database: Database, rowids: Iterable[int]) -> Iterator[Row]:
    for rowid in rowids:
        query = f"SELECT {COLUMNS} FROM games WHERE rowid = ?"
        yield from map(Row._make, database.execute(query, (rowid,)).fetchall())


def review_bytes(figures: dict[str, Any]) -> bytes:
    return with_checksum(json.dumps({"figures": figures}).encode())


def review_figures(stored: object) -> dict[str, Any] | None:
    """None if they are damaged: the game can be reviewed again."""
    if not isinstance(stored, bytes) or fails_checksum(stored):
        return None
    try:
        figures = json.loads(stored).get("figures")
    except (ValueError, RecursionError, AttributeError):
        return None
    return figures if isinstance(figures, dict) else None


def _is_json(text: bytes) -> bool:
    try:
        return isinstance(json.loads(text), dict)
    except (ValueError, RecursionError):
        return False


def rebuild(target: Path, sources: Iterable[Path]) -> int:
    """Make a history of all that can be read in `sources`, and count its games.

    Of two copies of a game, a whole one beats a broken one, then a later beats an earlier, and
    then the earlier source wins.
    """
    best: dict[str, tuple[bool, float]] = {}
    with created(target) as database:
        for source in sources:
            for values in salvaged_rows(source):
                if len(values) == _REVIEW_COLUMNS and review_figures(values[-1]) is not None:
                    database.execute(STORE_REVIEW, values)
                elif row := mended(values):
                    rank = _is_json(row.record), row.time
                    if rank > best.get(row.id, (False, -1)):
                        best[row.id] = rank
                        database.execute(STORE_GAME, row)
        # An undone game that was finished since has a later result, and its row was deleted.
        for game in [game for game in best if game.endswith(UNDONE)]:
            if best.get(game.removesuffix(UNDONE), (False, -1))[1] > best[game][1]:
                database.execute("DELETE FROM games WHERE id = ?", (game,))
                del best[game]
    return len(best)
