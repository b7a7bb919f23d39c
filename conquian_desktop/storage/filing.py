"""Files a game for each person who played it. What a history can't take waits in unfiled/."""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from conquian_desktop.storage import json_text
from conquian_desktop.storage.copies import sitting_id
from conquian_desktop.storage.files import portable_name, remove_file, set_aside, write_whole
from conquian_desktop.storage.history import History, HistoryError
from conquian_desktop.storage.history_rows import UNDONE, Row, adds_nothing, row_from_record, row_of
from conquian_desktop.storage.profiles import UNFILED, Profiles
from conquian_desktop.storage.records import BadRecord, NewerRecord, Record
from conquian_desktop.words import Phrase


class Filing:
    """Takes games to the histories, by way of the writer. Filing one twice changes nothing."""

    def __init__(self, profiles: Profiles, filed: Callable[[], object] = lambda: None) -> None:
        """`filed` is called on the writer's thread, whenever a history has taken a game."""
        self._profiles, self._writer, self._filed = profiles, profiles.writer, filed
        self._on_the_way: list[tuple[str, Row]] = []  # by profile, until its history has it
        self._refused: list[tuple[str, Row]] = []  # those in unfiled/; only the writer uses this

    def file(self, record: Record) -> None:
        """File the record's last game, as it went for each person."""
        for profile_id, row in self._rows(record):
            self._on_the_way.append((profile_id, row))
            self._writer.write(sitting_id(record), partial(self._file, profile_id, row))

    def keep_unfiled(self, record: Record) -> None:
        """Keep a game that has no save. If it is never filed, the next launch files it."""
        rows = list(self._rows(record))
        self._writer.write(sitting_id(record), lambda: [self._keep(*r) for r in rows], UNFILED)

    def retry(self) -> None:
        """Offer the histories what they refused before."""
        self._writer.once(self._retry)

    def on_the_way(self, profile_id: str) -> list[Row]:
        """The person's games that have been filed but aren't in the history yet, oldest first."""
        return [row for owner, row in self._on_the_way[:] if owner == profile_id]

    def _rows(self, record: Record) -> Iterator[tuple[str, Row]]:
        game = record.last_game()
        for profile_id, seat in self._profiles.seats_in(game.notes).items():
            yield profile_id, row_of(game, seat, time.time())

    def _file(self, profile_id: str, row: Row) -> None:
        self._retry()
        try:
            self._add(profile_id, row)
        except HistoryError as error:
            folder = self._keep(profile_id, row).parent
            self._refused.append((profile_id, row))
            kept = Phrase("{cause} Your games are kept in {folder} until it can take them.")
            self._profiles.notify(kept.fill(cause=error.args[0], folder=str(folder)))

    def _retry(self) -> None:
        with suppress(HistoryError):
            while self._refused:
                self._add(*self._refused[0])
                del self._refused[0]

    def _add(self, profile_id: str, row: Row) -> None:
        if self._profiles.get(profile_id):
            _add_to(self._profiles.history(profile_id), row)
            with suppress(OSError):
                for each in (row._replace(result="unfinished"), row):
                    remove_file(self._unfiled_path(profile_id, each))
        self._on_the_way.remove((profile_id, row))
        self._filed()

    def _keep(self, profile_id: str, row: Row) -> Path:
        path = self._unfiled_path(profile_id, row)
        if self._profiles.get(profile_id):
            write_whole(path, row.record)
        return path

    def _unfiled_path(self, profile_id: str, row: Row) -> Path:
        """A result has a name of its own, so that the game with its end undone can't replace it."""
        name = portable_name(row.id) + ("" if row.result == "unfinished" else "_result")
        return self._profiles.folder_of(profile_id) / UNFILED / f"{name}.json"


def _add_to(history: History, row: Row) -> None:
    stored = history.row(row.id)
    ends_an_undone_game = row.result != "unfinished" and stored and history.row(row.id + UNDONE)
    if ends_an_undone_game or not (stored and adds_nothing(row, stored)):
        history.add_rows([row])


def unfiled_rows(profiles: Profiles, profile_id: str) -> Iterator[tuple[Path, Row]]:
    """The games in the person's unfiled/, each unfinished copy before its result.

    A damaged one is set aside. May raise `OSError`.
    """
    for path in sorted((profiles.folder_of(profile_id) / UNFILED).glob("*.json")):
        if ".damaged-" in path.name:
            continue
        try:
            row = row_from_record(json_text.read_bytes(path), path.stat().st_mtime)
        except NewerRecord:
            continue
        except BadRecord as bad:
            lost = Phrase("Your saved game was damaged, and is kept as {file}. {cause}")
            profiles.notify(lost.fill(file=str(set_aside(path)), cause=bad.with_place))
        else:
            yield path, row


def catch_up(profiles: Profiles) -> None:
    """Maintain the histories, and file what waits for them. It may take seconds, on a thread."""
    for profile in profiles.all:
        # A history that can't be used says so when the player needs it.
        with suppress(HistoryError, OSError):
            history = profiles.history(profile.id)
            history.maintain()
            for path, row in unfiled_rows(profiles, profile.id):
                _add_to(history, row)
                remove_file(path)
            (profiles.folder_of(profile.id) / UNFILED).rmdir()
