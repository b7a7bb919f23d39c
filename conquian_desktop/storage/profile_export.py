"""A profile as one file, to take to another computer.

It is a zip of profile.json (the version, the person and their progress), games.jsonl (a game on
each line) and perhaps portrait.png.
"""

import json
import os
import shutil
import zipfile
import zlib
from collections.abc import Iterator
from functools import partial
from itertools import count, islice
from pathlib import Path
from typing import Any

from conquian_desktop.storage import json_text
from conquian_desktop.storage.files import drafted, replace_file, write_whole
from conquian_desktop.storage.history import History
from conquian_desktop.storage.history_rows import Row, mended
from conquian_desktop.storage.notes import LONGEST_NAME
from conquian_desktop.storage.profiles import (
    FIRST,
    PICTURE,
    UNFILED,
    Profile,
    Profiles,
    read_profile,
)
from conquian_desktop.storage.progress import Progress, are_sections
from conquian_desktop.words import Phrase

VERSION = 1
ENDING = ".conquian-profile"
MOST_MEGABYTES = 1000  # unpacked: some 300,000 games
_ABOUT, _GAMES = "profile.json", "games.jsonl"
_BATCH = 2000
_BROKEN = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError, TypeError, RuntimeError)


class BadProfile(Exception):
    """Its argument is a `Phrase` for the player."""


def export_profile(profiles: Profiles, profile: Profile, path: Path) -> None:
    """May raise `OSError` or `HistoryError`."""
    history, progress = profiles.history(profile.id), profiles.progress(profile.id).sections()
    about = {"version": VERSION, **vars(profile)}
    del about["id"]  # it means nothing on another computer
    reviews = history.reviews()
    with drafted(path) as draft:
        with draft.open("wb") as file:
            with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=3) as archive:
                archive.writestr(_ABOUT, json.dumps({**about, "progress": progress}, indent=1))
                if picture := profiles.picture(profile.id):
                    archive.writestr(PICTURE, picture.read_bytes())
                with archive.open(_GAMES, "w") as games:
                    for row in history.rows():
                        line = row._asdict() | {"record": row.record.decode("utf-8", "replace")}
                        line["review"] = reviews.get(row.id)
                        games.write(json.dumps(line).encode() + b"\n")
            file.flush()
            os.fsync(file.fileno())
        replace_file(draft, path)


def import_profile(profiles: Profiles, path: Path) -> Profile:
    """As a new profile, whole or not at all. On a new computer it becomes the only one.

    May raise `BadProfile`, `OSError` or `HistoryError`.
    """
    folder = profiles.folder / "profiles" / ".importing"
    shutil.rmtree(folder, ignore_errors=True)
    try:
        with zipfile.ZipFile(path) as archive:
            about = _about(archive)
            Progress(folder, _refuse).update(about["progress"])
            if PICTURE in archive.namelist():
                write_whole(folder / PICTURE, _small_file(archive, PICTURE))
            _import_games(archive, History(folder))
        given = read_profile("", about)
        unused = profiles.current if _is_unused(profiles) else None
        profile = profiles.add(
            _free_name(profiles, given.name), given.portrait, given.feminine, folder
        )
        if unused:
            profiles.remove(unused.id)
        return profile
    except _BROKEN as error:
        raise BadProfile(Phrase("It is not an exported profile, or it is damaged.")) from error
    except json_text.Unreadable as error:
        raise BadProfile(error.sentence) from error
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def _is_unused(profiles: Profiles) -> bool:
    untouched = profiles.all == (Profile(FIRST),) and not profiles.progress().sections()
    return untouched and not (profiles.history().entries() or (profiles.folder / UNFILED).exists())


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
