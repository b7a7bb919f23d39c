"""Loads and saves settings.json."""

from __future__ import annotations

import json
from contextlib import suppress
from copy import deepcopy
from pathlib import Path
from typing import Any

from conquian_desktop.storage import json_text
from conquian_desktop.storage.files import cause_of, remove_drafts, set_aside, write_whole
from conquian_desktop.storage.settings import VERSION, Settings, settings_in
from conquian_desktop.words import Phrase


def _read(path: Path) -> dict[str, Any]:
    written = json_text.parse(json_text.read_bytes(path))
    if not isinstance(written, dict):
        raise json_text.Unreadable(Phrase("It is not a settings file."))
    return written


def _is_newer(written: dict[str, Any]) -> bool:
    return type(version := written.get("version")) is int and version > VERSION


class SettingsFile:
    def __init__(self, folder: Path) -> None:
        self.path = folder / "settings.json"
        self._backup = folder / "settings.backup.json"
        self._writable = True
        self._known: dict[str, Any] = {}  # the settings as they were last loaded or saved

    def load(self) -> tuple[Settings, Phrase | None]:
        """The settings, and what the player should be told about them."""
        settings, notice = self._load()
        self._known = deepcopy(vars(settings))
        return settings, notice

    def _load(self) -> tuple[Settings, Phrase | None]:
        for path in (self.path, self._backup):
            remove_drafts(path)
        try:
            written = _read(self.path)
        except (FileNotFoundError, NotADirectoryError):
            return Settings(), None
        except OSError as error:
            self._writable = False
            unread = Phrase("Your settings can't be read ({cause}), so the defaults are in use.")
            return Settings(), unread.fill(cause=cause_of(error))
        except json_text.Unreadable as error:
            with suppress(OSError, json_text.Unreadable):
                written = _read(self._backup)
                restored = Phrase(
                    "Your settings file was damaged, and is kept as {file}. {cause} "
                    "Its backup is in use."
                )
                settings, kept = self._replace_damaged(written)
                return settings, restored.fill(file=kept.name, cause=error.sentence)
            return self._damaged({}, error.sentence)
        settings, wrong = settings_in(written)
        if _is_newer(written):
            self._writable = False
            return settings, Phrase(
                "Your settings are from a newer version, so changes won't be saved."
            )
        if wrong:
            return self._damaged(written, Phrase("It has a wrong value for “{key}”.", key=wrong[0]))
        return settings, None

    def _damaged(self, written: dict[str, Any], cause: Phrase) -> tuple[Settings, Phrase]:
        settings, kept = self._replace_damaged(written)
        notice = Phrase(
            "Your settings file was damaged, and is kept as {file}. {cause} "
            "What couldn't be read is back at its default."
        )
        return settings, notice.fill(file=kept.name, cause=cause)

    def _replace_damaged(self, written: dict[str, Any]) -> tuple[Settings, Path]:
        settings, kept = settings_in(written)[0], self.path
        try:
            kept = set_aside(self.path)
            self._write(written | vars(settings))
        except OSError:
            self._writable = False
        return settings, kept

    def save(self, settings: Settings) -> None:
        """Only what changed here is changed in the file, so a second window's changes stay.

        Keys of other releases stay too.
        """
        stored: dict[str, Any] = {}
        with suppress(OSError, json_text.Unreadable):
            stored = _read(self.path)
        if self._writable and not _is_newer(stored):
            now = vars(settings)
            changed = {
                k: value for k, value in now.items() if (k, value) not in self._known.items()
            }
            self._write(now | stored | changed)
            self._known = deepcopy(now)

    def _write(self, written: dict[str, Any]) -> None:
        others = {key: value for key, value in written.items() if key != "version"}
        for path in (self.path, self._backup):
            write_whole(path, json.dumps({"version": VERSION, **others}, indent=1).encode())
