"""Every game under way, each in one file of its owner's saves/ until it is filed.

autosave.json and practice.json only copy what is on the table. A copy is written after its
game's own file and deleted before it, so one without such a file came from an earlier release
or from the player's hand, and is given one.
"""

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from conquian_desktop.storage.autosave import Autosave, saved_bytes
from conquian_desktop.storage.backed_up import cannot_save
from conquian_desktop.storage.copies import cards_id, further_copy, sitting_id
from conquian_desktop.storage.profiles import SAVES, Profiles
from conquian_desktop.storage.records import Record

REAL, PRACTICE, DAILY = "autosave", "practice", "daily"  # the kinds of game


@dataclass(eq=False)
class SavedGame:
    record: Record
    owner: str  # the profile in whose folder it lies
    file: Autosave
    ended_at: object = None  # the state whose result has been filed
    unplaced: bytes = b""  # what only the table's copy holds so far

    @property
    def name(self) -> str:
        return self.file.path.stem

    @property
    def kind(self) -> str:
        if self.name.startswith(f"{DAILY}-"):
            return DAILY
        return PRACTICE if self.record.notes.practice else REAL

    @property
    def people(self) -> set[str]:
        """The profiles whose game it is."""
        notes = self.record.notes
        seated = {notes.players[seat].profile for seat in notes.people} - {""}
        return {self.owner} | (seated if self.kind == REAL else set())


@dataclass
class _TableCopy:
    file: Autosave
    wanted: SavedGame | None = None
    may_hold: set[SavedGame] = field(default_factory=set)  # only the writer changes this


class Saves:
    """The games under way of all the profiles. They are read once, and then live in memory."""

    def __init__(self, profiles: Profiles, writable: bool = True) -> None:
        """A second window's saves are not `writable`: they neither read nor write a file."""
        self._profiles, self._writer, self._writable = profiles, profiles.writer, writable
        self.games: list[SavedGame] = []  # the one played last comes last
        self._files: dict[Path, Autosave] = {}
        self._copies = {k: _TableCopy(self._file(profiles.folder, k)) for k in (REAL, PRACTICE)}
        self._read_for: set[str] = set()

    def load(self) -> SavedGame | None:
        """Read all the files, and return the real game that was on the table."""
        self.read_new_profiles()
        shown = None
        for copy in self._copies.values():
            if record := self._read(copy.file):
                game = self._take_in_copy(record)
                copy.may_hold.add(game)
                self.games.sort(key=lambda each: each is game)
                shown = game if game.kind == REAL else shown
        return shown

    def read_new_profiles(self) -> None:
        """Read the saves of each profile that wasn't there before, such as an imported one."""
        found: list[SavedGame] = []
        for profile in self._profiles.all:
            if profile.id not in self._read_for:
                self._read_for.add(profile.id)
                found += self._games_in(profile.id)
        for game in sorted(found, key=_time_saved):
            if twin := self._twin_of(game.record, game.people) if game.kind == REAL else None:
                if further_copy(twin.record, game.record) is twin.record:
                    game, twin = twin, game
                self.games = [each for each in self.games if each is not game]
                self.remove(twin)
            self.games.append(game)

    def of(self, profile_id: str, kind: str) -> list[SavedGame]:
        return [game for game in self.games if game.kind == kind and profile_id in game.people]

    def named(self, profile_id: str, name: str) -> SavedGame | None:
        return next((g for g in self.games if (g.owner, g.name) == (profile_id, name)), None)

    def add(self, record: Record, owner: str, name: str = "") -> SavedGame:
        """Give a game its place. `store` writes it there."""
        self.games.append(SavedGame(record, owner, self._new_file(owner, name)))
        return self.games[-1]

    def store(self, game: SavedGame, on_the_table: bool = True) -> None:
        copy = self._copies.get(game.kind)
        if copy and on_the_table:
            copy.wanted = game
        job = partial(self._write, game, saved_bytes(game.record), game.record.notes.id, copy)
        self._writer.write(sitting_id(game.record), job, game)

    def clear_the_table(self, kind: str) -> None:
        """No game of this kind is on the table any more."""
        copy = self._copies[kind]
        if copy.wanted or copy.may_hold:
            copy.wanted = None
            self._writer.write(copy.file, partial(self._write_copy, copy, None, b"", ""), "copy")

    def remove(self, game: SavedGame) -> None:
        """Delete the game, once its sitting's earlier writes, such as filing, are done."""
        self._drop(game)
        self._writer.write(sitting_id(game.record), partial(self._delete, game))

    def vacate(self, profile_id: str) -> None:
        """Before a profile is removed, its games with other people become theirs.

        The writer must be idle. May raise `OSError`.
        """
        alone = []
        for game in [each for each in self.games if each.owner == profile_id]:
            if heirs := sorted(filter(self._profiles.get, game.people - {profile_id})):
                left, file = game.file, self._new_file(heirs[0])
                file.save(game.record)
                game.owner, game.file = heirs[0], file
                left.remove()
            else:
                alone.append(game)
        for game in alone:  # only now, so that a removal that a full disk stops deletes nothing
            self._delete(game)
            self._drop(game)

    def _drop(self, game: SavedGame) -> None:
        self.games = [each for each in self.games if each is not game]
        for copy in self._copies.values():
            if copy.wanted is game:
                copy.wanted = None

    def _write(self, game: SavedGame, data: bytes, game_id: str, copy: _TableCopy | None) -> None:
        if self._profiles.get(game.owner):
            game.file.write(data, game_id)
            game.unplaced = b""
        if copy and copy.wanted is game:
            job = partial(self._write_copy, copy, game, data, game_id)
            self._writer.write(copy.file, job, "copy")

    def _write_copy(
        self, copy: _TableCopy, game: SavedGame | None, data: bytes, game_id: str
    ) -> None:
        if copy.wanted is not game:
            return
        for held in copy.may_hold:
            if held.unplaced:
                held.file.write(held.unplaced, held.record.notes.id)
                held.unplaced = b""
        if game:
            copy.may_hold.add(game)
            copy.file.write(data, game_id)
        else:
            copy.file.remove()
        copy.may_hold = {game} if game else set()

    def _delete(self, game: SavedGame) -> None:
        for copy in self._copies.values():
            if game in copy.may_hold:
                copy.file.remove()
                copy.may_hold = set()
        game.unplaced = b""
        game.file.remove()

    def _take_in_copy(self, record: Record) -> SavedGame:
        seats = self._profiles.seats_in(record.notes)
        named = any(self._profiles.get(player.profile) for player in record.notes.players)
        game = self._twin_of(record, set(seats) if named and not record.notes.practice else None)
        if game is None:
            self._profiles.name_people(record.notes)
            current = self._profiles.current.id
            game = self.add(record, current if current in seats else next(iter(seats)))
        elif further_copy(game.record, record) is game.record:
            return game
        game.record = record
        self._seat_owner(game)
        game.unplaced = saved_bytes(record)
        self.store(game, on_the_table=False)
        return game

    def _twin_of(self, record: Record, people: set[str] | None) -> SavedGame | None:
        """Another copy of the game. An imported profile's is no twin: it is played apart."""
        kind = PRACTICE if record.notes.practice else REAL
        same = (
            g for g in self.games if (g.kind, sitting_id(g.record)) == (kind, sitting_id(record))
        )
        return next((game for game in same if people is None or people & game.people), None)

    def _games_in(self, owner: str) -> Iterator[SavedGame]:
        folder, names = self._profiles.folder_of(owner) / SAVES, set()
        with suppress(OSError):  # a spare, or a draft that a kill left, names its game too
            names = {path.name.lstrip(".").partition(".")[0] for path in folder.iterdir()}
        for name in sorted(names):
            if record := self._read(file := self._file(folder, name)):
                self._seat_owner(game := SavedGame(record, owner, file))
                yield game

    def _seat_owner(self, game: SavedGame) -> None:
        """The folder says whose a game is, whatever computer its record was made on."""
        notes = game.record.notes
        if all(notes.players[seat].profile != game.owner for seat in notes.people):
            notes.seat_profile(notes.people[0], game.owner)

    def _read(self, file: Autosave) -> Record | None:
        try:
            record, notice = file.load() if self._writable else (None, None)
        except OSError as error:
            file.writable = False
            record, notice = None, cannot_save(self._profiles.folder, error)
        if notice:
            self._profiles.notify(notice)
        if record and not record.notes.id:  # the same at each launch, until it can be stored
            record.notes.id = cards_id(record, 0)
        return record

    def _new_file(self, owner: str, name: str = "") -> Autosave:
        folder = self._profiles.folder_of(owner) / SAVES
        return self._file(folder, name or f"game-{os.urandom(6).hex()}")

    def _file(self, folder: Path, name: str) -> Autosave:
        file = Autosave(folder, name)
        file.writable = self._writable
        return self._files.setdefault(file.path, file)


def _time_saved(game: SavedGame) -> int:
    with suppress(OSError):
        return game.file.path.stat().st_mtime_ns
    return 0
