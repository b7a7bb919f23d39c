"""A small JSON file with a version, which is always written twice: NAME.json and its backup."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from conquian_desktop.storage import json_text
from conquian_desktop.storage.checksum import fails_checksum, with_checksum
from conquian_desktop.storage.files import (
    StoredFile,
    cause_of,
    remove_drafts,
    remove_file,
    write_whole,
)
from conquian_desktop.words import Phrase

Notify = Callable[[Phrase], object]  # tells the player
Content = dict[str, Any]


def tell_nobody(notice: Phrase) -> None:
    """For tools, which have no player to tell."""


def cannot_save(folder: Path, error: Exception) -> Phrase:
    unsaved = Phrase("Nothing can be saved in {folder} ({cause}). You can still play.")
    return unsaved.fill(folder=str(folder), cause=cause_of(error))


class _Damaged(Exception):
    pass


class _Newer(Exception):
    pass


class BackedUpFile(StoredFile):
    """No method raises: trouble goes to `notify`. `fits` says whether content can be used."""

    def __init__(
        self, path: Path, version: int, fits: Callable[[Content], bool], notify: Notify
    ) -> None:
        self.path = path
        self._backup = path.with_suffix(".backup.json")
        self._version = version
        self._fits = fits
        self._notify = notify

    def load(self) -> Content | None:
        """None if nothing was stored, or nothing can be read."""
        content, kept_as = None, None
        for path in (self.path, self._backup):
            remove_drafts(path)
            try:
                content = self._read(path)
                break
            except (FileNotFoundError, NotADirectoryError):
                pass
            except (_Damaged, json_text.Unreadable):
                aside = self._set_aside(path)
                kept_as = kept_as or aside
            except _Newer:
                self.writable = False
                newer = Phrase("{file} is from a newer version, so changes to it won't be saved.")
                self._notify(newer.fill(file=path.name))
            except OSError as error:
                self.writable = False
                unread = Phrase("{file} can't be read: {cause}")
                self._notify(unread.fill(file=path.name, cause=cause_of(error)))
        if kept_as:
            notice = Phrase("{file} was damaged, and is kept as {kept}. It couldn't be restored.")
            if content is not None:
                notice = Phrase("{file} was damaged, and is kept as {kept}. Its backup is in use.")
                self.save(content)
            self._notify(notice.fill(file=self.path.name, kept=kept_as.name))
        return content

    def _read(self, path: Path) -> Content:
        data = json_text.read_bytes(path)
        content = json_text.parse(data)
        version = content.get("version") if isinstance(content, dict) else None
        if type(version) is int and version > self._version:
            raise _Newer
        if version != self._version or fails_checksum(data) or not self._fits(content):
            raise _Damaged
        return {key: value for key, value in content.items() if key not in ("version", "check")}

    def save(self, content: Content) -> bool:
        if not self.writable:
            return False
        data = with_checksum(json.dumps({"version": self._version, **content}, indent=1).encode())
        try:
            for path in (self.path, self._backup):
                write_whole(path, data)
        except OSError as error:
            self._notify(cannot_save(self.path.parent, error))
            return False
        return True

    def remove(self) -> None:
        """Unlike the other methods, this may raise `OSError`."""
        for path in (self._backup, self.path):
            remove_file(path)
