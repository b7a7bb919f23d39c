"""Every game that one person finished or put aside, in history.sqlite3 and in its backup."""

import sqlite3
import threading
import time
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache, partial
from operator import itemgetter
from pathlib import Path
from typing import Any, TypeVar

from conquian_desktop.storage import history_file as tables
from conquian_desktop.storage.backed_up import Notify, tell_nobody
from conquian_desktop.storage.files import cause_of, remove_drafts, remove_file, set_aside
from conquian_desktop.storage.history_file import Damaged, Database, Newer
from conquian_desktop.storage.history_rows import UNDONE, Entry, Row, Summary, read_summary, row_of
from conquian_desktop.storage.json_text import no_collection
from conquian_desktop.storage.records import Record, parse_record
from conquian_desktop.words import Phrase

__all__ = ["Entry", "History", "HistoryError", "Unusable"]

T = TypeVar("T")
Figures = dict[str, Any]

_BATCH = 1000  # rows in one transaction, so that a long job neither blocks play nor starts over
_FAILURES = (OSError, sqlite3.Error, UnicodeDecodeError, Damaged)
_one_at_a_time = threading.RLock()  # `maintain` runs on a thread, and a repair renames files
_summarising = threading.Lock()  # or two threads would each do all of it


class HistoryError(Exception):
    """Its argument is a `Phrase` for the player."""


class Unusable(HistoryError):
    """The disk or the folder is at fault."""


class History:
    """Damage is repaired on the way, and told through `notify`. Other trouble is raised."""

    def __init__(self, folder: Path, notify: Notify = tell_nobody) -> None:
        self.path = folder / "history.sqlite3"
        self.backup = folder / "history.backup.sqlite3"
        self._notify = notify

    @property
    def exists(self) -> bool:
        return self.path.exists() or self.backup.exists()

    def add(self, record: Record, seat: int = 0) -> None:
        """Store one game as it went for `seat`, in place of any earlier state of it."""
        self.add_rows([row_of(record, seat, time.time())])

    def row(self, game_id: str) -> Row | None:
        query = f"SELECT {tables.COLUMNS} FROM games WHERE id = ?"
        found = self.exists and self._run(lambda games: games.execute(query, (game_id,)).fetchone())
        return Row(*found) if found else None

    def add_rows(self, rows: list[Row]) -> None:
        def store(database: Database) -> list[Row]:
            stored = [_store(database, _beside_its_result(database, row)) for row in rows]
            tables.store_details(database, stored)
            return stored

        with _one_at_a_time:
            stored = self._run(store)
            self._back_up(lambda backup: [_store(backup, row) for row in stored])

    def entries(self) -> list[Entry]:
        """Oldest first."""

        def read(database: Database) -> list[Entry]:
            _add_details(database, tables.lacking_details(database))
            with no_collection():
                return _entries(database)

        return self._run(read)

    def record(self, entry: Entry) -> Record:
        """May also raise `BadRecord`, if no copy of the game is whole."""

        def read(database: Database) -> bytes:
            query = "SELECT CAST(ifnull(record, '') AS BLOB) FROM games WHERE id = ?"
            row = database.execute(query, (entry.id,)).fetchone()
            query = "SELECT record_check FROM details WHERE id = ?"
            stated = database.execute(query, (entry.id,)).fetchone()
            if stated and (row is None or zlib.crc32(row[0]) != stated[0]):
                raise Damaged
            return bytes(row[0]) if row else b""

        return parse_record(self._run(read), resuming=True)

    def rows(self, entries: list[Entry] | None = None) -> Iterator[Row]:
        """These games as they are stored, or else every game, oldest first."""

        def read(games: list[Entry], database: Database) -> list[Row]:
            query = f"SELECT {tables.COLUMNS} FROM games WHERE id = ?"
            return [Row(*row) for game in games for row in database.execute(query, (game.id,))]

        for batch in _batches(self.entries() if entries is None else entries):
            yield from self._run(partial(read, batch))

    def save_review(self, entry: Entry, figures: Figures) -> None:
        """Keep any JSON object with a game, until that game is stored again."""
        self.add_reviews([(entry.id, entry.time, figures)])

    def add_reviews(self, reviews: list[tuple[str, float, Figures]]) -> None:
        def store(database: Database) -> None:
            rows = ((game, when, tables.review_bytes(each)) for game, when, each in reviews)
            database.executemany(tables.STORE_REVIEW, rows)

        with _one_at_a_time:
            self._run(store)
            self._back_up(store)

    def reviews(self) -> dict[str, Figures]:
        """By the game's id."""

        def read(database: Database) -> dict[str, Figures]:
            query = "SELECT id, figures FROM reviews JOIN games USING (id, time)"
            found = {game: tables.review_figures(data) for game, data in database.execute(query)}
            return {game: figures for game, figures in found.items() if figures is not None}

        return self._run(read)

    def lists_quickly(self) -> bool:
        """Otherwise `entries` has many games of an earlier release to summarise first."""
        query = "SELECT (SELECT count(*) FROM games) - (SELECT count(*) FROM details)"
        return bool(self._run(lambda database: database.execute(query).fetchone()[0]) <= _BATCH)

    def summarise(self) -> None:
        with _summarising:
            for batch in _batches(self._run(tables.lacking_details)):
                self._run(partial(_add_details, rowids=batch))

    def maintain(self) -> None:
        """Check the list, and summarise and back up what lacks that. A kill costs one batch."""
        if not self.exists:
            return
        with _one_at_a_time:
            remove_drafts(self.path)
            remove_drafts(self.backup)
        self._run(tables.check_details)
        self.summarise()
        for batch in _batches(self._not_backed_up()):
            with _one_at_a_time:
                rows = self._run(partial(_rows, rowids=batch))
                self._back_up(partial(_copy, rows=rows))

    def remove(self) -> None:
        """May raise `OSError`."""
        with _one_at_a_time:
            for path in (self.backup, self.path):
                remove_file(path)

    def _not_backed_up(self) -> list[int]:
        tallies: list[object] = []
        self._back_up(lambda backup: tallies.append(tables.tally(backup)))
        if self._run(tables.tally) in tallies:
            return []
        kept: set[tuple[str, float]] = set()
        self._back_up(lambda backup: kept.update(backup.execute("SELECT id, time FROM games")))
        games = self._run(lambda main: main.execute("SELECT rowid, id, time FROM games").fetchall())
        return sorted(game[0] for game in games if game[1:] not in kept)

    def _back_up(self, action: Callable[[Database], object]) -> None:
        """Failure loses nothing, and `maintain` fills the gap at the next launch."""
        with _one_at_a_time, suppress(*_FAILURES, Newer):
            try:
                with tables.opened(self.backup) as backup:
                    backup.execute("PRAGMA synchronous = OFF")
                    action(backup)
            except _FAILURES as error:
                if isinstance(error, FileNotFoundError) or tables.is_damage(error):
                    with tables.created(self.backup) as backup:
                        action(backup)

    def _run(self, action: Callable[[Database], T]) -> T:
        with _one_at_a_time:
            try:
                if not self.path.exists():
                    self._begin()
                try:
                    with tables.opened(self.path) as database:
                        return action(database)
                except _FAILURES as error:
                    if not tables.is_damage(error):
                        raise
                self._repair()
                with tables.opened(self.path) as database:
                    return action(database)
            except Newer as error:
                newer = Phrase("Your history is from a newer version and is left untouched.")
                raise HistoryError(newer) from error
            except _FAILURES as error:
                unusable = Phrase("The history can't be used: {cause}", cause=cause_of(error))
                raise Unusable(unusable) from error

    def _begin(self) -> None:
        if count := tables.rebuild(self.path, [self.backup]):
            missing = Phrase("Your history was missing. Games recovered from its backup: {count}.")
            self._notify(missing.fill(count=count))

    def _repair(self) -> None:
        """Everything goes to the backup first, so a kill between two steps loses nothing more."""
        tables.rebuild(self.backup, [self.backup, self.path])
        aside = set_aside(self.path)
        count = tables.rebuild(self.path, [self.backup])
        damaged = Phrase(
            "Your history was damaged, and is kept as {file}. Games recovered: {count}."
        )
        self._notify(damaged.fill(file=aside.name, count=count))


def _batches(items: list[T]) -> Iterator[list[T]]:
    return (items[start : start + _BATCH] for start in range(0, len(items), _BATCH))


def _beside_its_result(database: Database, row: Row) -> Row:
    """Only another result replaces a result, so a game whose end was undone gets a second row."""
    query = "SELECT 1 FROM games WHERE id = ? AND result != 'unfinished'"
    if row.result == "unfinished" and database.execute(query, (row.id,)).fetchone():
        return row._replace(id=row.id + UNDONE)
    return row


def _store(database: Database, row: Row) -> Row:
    for table in ("games", "details"):
        database.execute(f"DELETE FROM {table} WHERE id = ?", (row.id + UNDONE,))
    database.execute(tables.STORE_GAME, row)
    return row


def _rows(database: Database, rowids: list[int]) -> list[Row]:
    return list(tables.rows_numbered(database, rowids))


def _copy(database: Database, rows: Iterable[Row]) -> None:
    database.executemany(tables.STORE_GAME, rows)


def _add_details(database: Database, rowids: list[int]) -> None:
    tables.store_details(database, tables.rows_numbered(database, rowids))


def _summary(text: object) -> Summary:
    if summary := read_summary(text):
        return summary
    raise Damaged


def _entries(database: Database) -> list[Entry]:
    """With no Python call for each row, since there may be 100,000."""
    rows = database.execute("SELECT time, id, number, summary FROM details")
    new, summary = tuple.__new__, cache(_summary)
    entries = [new(Entry, (when, game, number, summary(text))) for when, game, number, text in rows]
    if {*map(type, map(itemgetter(0), entries))} - {float}:
        raise Damaged
    # The sort is stable: Windows' clock ticks slowly enough for two games to have one time.
    return sorted(entries, key=itemgetter(0))
