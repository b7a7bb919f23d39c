"""A profile as one file, to take to another computer.

It is a zip of profile.json (the version, the person and their progress), games.jsonl (a game on
each line), saves/ (the games under way) and perhaps portrait.png.
"""

import json
import os
import re
import shutil
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from itertools import chain, count, islice
from pathlib import Path
from typing import Any, NamedTuple

from conquian_desktop.storage import json_text
from conquian_desktop.storage.autosave import Autosave
from conquian_desktop.storage.files import drafted, replace_file, write_whole
from conquian_desktop.storage.history import History
from conquian_desktop.storage.history_rows import Row, mended
from conquian_desktop.storage.notes import LONGEST_NAME
from conquian_desktop.storage.profiles import (
    FIRST,
    PICTURE,
    SAVES,
    UNFILED,
    Profile,
    Profiles,
    new_profile_id,
    read_profile,
)
from conquian_desktop.storage.progress import YOUR_GAME, Progress, are_sections
from conquian_desktop.storage.records import BadRecord, Record, parse_record, record_bytes
from conquian_desktop.words import Phrase

VERSION = 1
ENDING = ".conquian-profile"
MOST_MEGABYTES = 1000  # unpacked: some 300,000 games
_ABOUT, _GAMES = "profile.json", "games.jsonl"
_BATCH = 2000
_SAVE = re.compile(rf"{SAVES}/([a-z0-9_-]{{1,100}})\.json")
_OWNER = "exported"  # stands for the profile's id in its saves
_BROKEN = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    KeyError,
    ValueError,
    TypeError,
    RuntimeError,
    OverflowError,
    BadRecord,
)


class BadProfile(Exception):
    """Its argument is a `Phrase` for the player."""


class Unpacked(NamedTuple):
    """An import that is whole on the disk, and not yet among the profiles."""

    profile: Profile
    folder: Path


def exported_save(record: Record, profile_id: str) -> bytes:
    """A game under way as an export holds it. The other people in it become guests."""
    players = (
        replace(player, profile=_OWNER if player.profile == profile_id else "")
        for player in record.notes.players
    )
    return record_bytes(Record(record.sitting, replace(record.notes, players=tuple(players))))


def export_profile(
    profiles: Profiles,
    profile: Profile,
    path: Path,
    saves: Mapping[str, bytes] | None = None,
    unfiled: Iterable[Row] = (),
) -> None:
    """`saves` are by name, and `unfiled` are games that the history hasn't taken yet.

    May raise `OSError` or `HistoryError`.
    """
    history, progress = profiles.history(profile.id), profiles.progress(profile.id).sections()
    about = {"version": VERSION, **vars(profile)}
    del about["id"]  # it means nothing on another computer
    reviews = history.reviews() if history.exists else {}
    with drafted(path) as draft:
        with draft.open("wb") as file:
            with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=3) as archive:
                archive.writestr(_ABOUT, json.dumps({**about, "progress": progress}, indent=1))
                if picture := profiles.picture(profile.id):
                    archive.writestr(PICTURE, picture.read_bytes())
                for name, data in (saves or {}).items():
                    archive.writestr(f"{SAVES}/{name}.json", data)
                with archive.open(_GAMES, "w") as games:
                    for row in chain(history.rows() if history.exists else (), unfiled):
                        line = row._asdict() | {"record": row.record.decode("utf-8", "replace")}
                        line["review"] = reviews.get(row.id)
                        games.write(json.dumps(line).encode() + b"\n")
            file.flush()
            os.fsync(file.fileno())
        replace_file(draft, path)


def import_profile(profiles: Profiles, path: Path) -> Profile:
    """Import as a new profile, whole or not at all. On a new computer it becomes the only one.

    May raise `BadProfile`, `OSError` or `HistoryError`.
    """
    unpacked, unused = unpack_profile(profiles, path), is_unused(profiles)
    profile = add_unpacked(profiles, unpacked)
    if unused:
        profiles.remove(FIRST)
    return profile


def unpack_profile(profiles: Profiles, path: Path) -> Unpacked:
    """The slow part of an import. It changes no profile, so it may run on a thread."""
    folder, whole = profiles.folder / "profiles" / ".importing", False
    shutil.rmtree(folder, ignore_errors=True)
    try:
        with zipfile.ZipFile(path) as archive:
            about = _about(archive)
            profile = read_profile(new_profile_id(), about)
            folder.mkdir(parents=True, exist_ok=True)
            Progress(folder, _refuse).update(about["progress"])
            if PICTURE in archive.namelist():
                write_whole(folder / PICTURE, _small_file(archive, PICTURE))
            _import_saves(archive, folder / SAVES, profile.id)
            _import_games(archive, History(folder))
        whole = True
    except _BROKEN as error:
        raise BadProfile(Phrase("It is not an exported profile, or it is damaged.")) from error
    except json_text.Unreadable as error:
        raise BadProfile(error.sentence) from error
    finally:
        if not whole:
            shutil.rmtree(folder, ignore_errors=True)
    return Unpacked(profile, folder)


def add_unpacked(profiles: Profiles, unpacked: Unpacked) -> Profile:
    """May raise `OSError`."""
    given = unpacked.profile
    replace_file(unpacked.folder, profiles.folder_of(given.id))
    return profiles.add(_free_name(profiles, given.name), given.portrait, given.feminine, given.id)


def is_unused(profiles: Profiles) -> bool:
    """Whether there is only a nameless profile with no progress and no history."""
    if profiles.all != (Profile(FIRST),) or profiles.progress().sections().keys() - {YOUR_GAME}:
        return False
    history = profiles.history()
    return not ((history.exists and history.entries()) or (profiles.folder / UNFILED).exists())


def _import_saves(archive: zipfile.ZipFile, folder: Path, profile_id: str) -> None:
    for found in filter(None, map(_SAVE.fullmatch, archive.namelist())):
        record = parse_record(_small_file(archive, found[0]), resuming=True)
        record.notes.players = tuple(
            replace(player, profile=profile_id if player.profile == _OWNER else "")
            for player in record.notes.players
        )
        Autosave(folder, found[1]).save(record)


def _refuse(notice: Phrase) -> None:
    raise BadProfile(notice)


def _small_file(archive: zipfile.ZipFile, name: str) -> bytes:
    if archive.getinfo(name).file_size > json_text.MOST_BYTES:
        raise ValueError(name)
    return archive.read(name)


def _about(archive: zipfile.ZipFile) -> dict[str, Any]:
    if sum(each.file_size for each in archive.infolist()) > MOST_MEGABYTES * 2**20:
        raise BadProfile(Phrase("The file is over the limit of {limit} MB.", limit=MOST_MEGABYTES))
    about = dict(json_text.parse(_small_file(archive, _ABOUT)))
    if about["version"] > VERSION:
        raise BadProfile(Phrase("It needs a newer Conquian Desktop."))
    if not are_sections(about["progress"]):
        raise ValueError("progress")
    return about


def _games(archive: zipfile.ZipFile) -> Iterator[tuple[Row, object]]:
    with archive.open(_GAMES) as file:
        for line in iter(partial(file.readline, 2 * json_text.MOST_BYTES), b""):
            if not line.strip():
                continue
            game = json.loads(line)
            row = mended(tuple(game[column] for column in Row._fields))
            if row is None:
                raise ValueError("game")
            yield row, game.get("review")


def _import_games(archive: zipfile.ZipFile, history: History) -> None:
    games = _games(archive)
    while batch := list(islice(games, _BATCH)):
        history.add_rows([row for row, _ in batch])
        history.add_reviews(
            [(row.id, row.time, each) for row, each in batch if isinstance(each, dict)]
        )


def _free_name(profiles: Profiles, name: str) -> str:
    name = name or str(Phrase("Imported", meaning="a profile without a name"))
    numbered = (f"{name[: LONGEST_NAME - 4]} {number}" for number in count(2))
    return name if not profiles.named(name) else next(n for n in numbered if not profiles.named(n))
