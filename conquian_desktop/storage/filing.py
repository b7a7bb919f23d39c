"""Files a game for each person who played it. What a history can't take waits in unfiled/."""

import time
from contextlib import suppress
from pathlib import Path

from conquian_desktop.storage import json_text
from conquian_desktop.storage.backed_up import cannot_save
from conquian_desktop.storage.files import portable_name, remove_file, set_aside, write_whole
from conquian_desktop.storage.history import HistoryError
from conquian_desktop.storage.history_rows import row_from_record, row_of
from conquian_desktop.storage.profiles import UNFILED, Profiles
from conquian_desktop.storage.records import BadRecord, NewerRecord, Record
from conquian_desktop.words import Phrase


def _waiting_place(profiles: Profiles, profile_id: str, record: Record) -> Path:
    return profiles.folder_of(profile_id) / UNFILED / f"{portable_name(record.notes.id)}.json"


def file_game(profiles: Profiles, record: Record) -> bool:
    """Whether every history took it. Otherwise the player has been told where it is."""
    filed = True
    for profile_id, seat in profiles.seats_in(record.notes).items():
        waiting = _waiting_place(profiles, profile_id, record)
        try:
            profiles.history(profile_id).add(record, seat)
        except HistoryError as error:
            filed = False
            if _keep(profiles, waiting, record, seat):
                kept = Phrase("{cause} Your games are kept in {folder} until it can take them.")
                profiles.notify(kept.fill(cause=error.args[0], folder=str(waiting.parent)))
        else:
            with suppress(OSError):
                remove_file(waiting)
    return filed


def keep_unfiled(profiles: Profiles, record: Record) -> None:
    """For a game that has no autosave: if it is never filed, the next launch files it."""
    for profile_id, seat in profiles.seats_in(record.notes).items():
        _keep(profiles, _waiting_place(profiles, profile_id, record), record, seat)


def _keep(profiles: Profiles, path: Path, record: Record, seat: int) -> bool:
    try:
        write_whole(path, row_of(record, seat, time.time()).record)
    except OSError as error:
        profiles.notify(cannot_save(profiles.folder, error))
        return False
    return True


def catch_up(profiles: Profiles) -> None:
    """Once after each launch. It may take seconds, and may run on a thread."""
    for profile in profiles.all:
        # A history that can't be used says so when the player needs it.
        with suppress(HistoryError, OSError):
            history, folder = profiles.history(profile.id), profiles.folder_of(profile.id) / UNFILED
            history.maintain()
            for path in sorted(folder.glob("*.json")):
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
                    history.add_rows([row])
                    remove_file(path)
            folder.rmdir()
