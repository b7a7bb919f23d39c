"""A small JSON file with a version, which is always written twice: NAME.json and its backup."""

import json
from collections.abc import Callable
from contextlib import suppress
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

_RESTORED = Phrase("{file} was damaged, and is kept as {kept}. {cause} Its backup is in use.")
_RESET = Phrase(
    "{file} was damaged, and is kept as {kept}. {cause} What couldn't be read starts afresh."
)
_WRONG_CONTENT = Phrase("It doesn't hold what such a file should.")


def tell_nobody(notice: Phrase) -> None:
    """For tools, which have no player to tell."""


def cannot_save(folder: Path, error: Exception) -> Phrase:
    unsaved = Phrase("Nothing can be saved in {folder} ({cause}). You can still play.")
    return unsaved.fill(folder=str(folder), cause=cause_of(error))


def merged(known: Content, mine: Content, theirs: Content) -> Content:
    """`theirs`, with the changes that led from `known` to `mine`, at any depth.

    Where both have added the same key, theirs came first and stands.
    """
    result = dict(theirs)
    for key in known | mine:
        before, now, other = known.get(key), mine.get(key), theirs.get(key)
        if now == before:
            continue
        if key not in mine:
            result.pop(key, None)
        elif isinstance(now, dict) and isinstance(other, dict):
            result[key] = merged(before if isinstance(before, dict) else {}, now, other)
        elif key in known or key not in theirs:
            result[key] = now
    return result


class Damaged(Exception):
    """The file has something wrong. `usable` is its content, if part of that is still good."""

    def __init__(self, cause: Phrase, usable: Content | None = None) -> None:
        super().__init__(cause)
        self.cause, self.usable = cause, usable


class _Newer(Exception):
    def __init__(self, content: Content) -> None:
        self.content = content


class BackedUpFile(StoredFile):
    """A file that comes back from its backup, and that two windows can both change."""

    def __init__(
        self,
        path: Path,
        version: int,
        fits: Callable[[Content], bool],
        notify: Notify,
        by_hand: bool = False,
    ) -> None:
        """`fits` says whether content can be used, and may raise `Damaged` to say why not.

        A file that people edit `by_hand` has no checksum and needs no version. Deleting it
        resets it, and what a newer release wrote in it is used as far as it goes.
        """
        self.path = path
        self._backup = path.with_suffix(".backup.json")
        self._version = version
        self._fits = fits
        self._notify = notify
        self._by_hand = by_hand

    def load(self, mend: Callable[[Content], Content] = dict) -> Content | None:
        """The content, or None if nothing can be read. Trouble goes to `notify`.

        A damaged file is set aside, and what `mend` makes of the rest is stored in its place.
        """
        content: Content | None = None
        faults: list[tuple[Path, Damaged]] = []
        for path in (self.path, self._backup):
            remove_drafts(path)
        for path in (self.path, self._backup):
            try:
                content = self._read(path)
            except (FileNotFoundError, NotADirectoryError):
                if self._by_hand:
                    break
            except Damaged as fault:
                faults.append((self._set_aside(path), fault))
                content = fault.usable
            except _Newer as newer:
                self._leave_to_newer(path)
                content = newer.content if self._by_hand else None
            except OSError as error:
                self.writable = False
                unread = Phrase("{file} can't be read: {cause}")
                self._notify(unread.fill(file=path.name, cause=cause_of(error)))
            if content is not None:
                break
        if faults:
            kept, first = faults[0]
            if content is not None:
                with suppress(OSError):  # the next change writes it, or says why it can't
                    self._write(mend(content))
            notice = _RESTORED if content is not None and first.usable is None else _RESET
            self._notify(notice.fill(file=self.path.name, kept=kept.name, cause=first.cause))
        return content

    def update(self, change: Callable[[Content | None], Content]) -> Content:
        """Store what `change` makes of the file as it is now, and return that.

        May raise `OSError`.
        """
        stored = None
        try:
            stored = self._read(self.path) if self.writable else None
        except Damaged as fault:
            stored = fault.usable
        except _Newer:
            self._leave_to_newer(self.path)
        except (FileNotFoundError, NotADirectoryError):
            pass
        self._write(content := change(stored))
        return content

    def remove(self) -> None:
        """Delete both copies. May raise `OSError`."""
        for path in (self._backup, self.path):
            remove_file(path)

    def _leave_to_newer(self, path: Path) -> None:
        self.writable = False
        newer = Phrase("{file} is from a newer version, so changes to it won't be saved.")
        self._notify(newer.fill(file=path.name))

    def _read(self, path: Path) -> Content:
        data = json_text.read_bytes(path)
        try:
            content = json_text.parse(data)
        except json_text.Unreadable as error:
            raise Damaged(error.sentence) from error
        if not isinstance(content, dict):
            raise Damaged(_WRONG_CONTENT)
        version = content.get("version")
        if type(version) is int and version > self._version:
            raise _Newer(content)
        if fails_checksum(data):
            raise Damaged(Phrase("It doesn't match its checksum."))
        if not ((self._by_hand or version == self._version) and self._fits(content)):
            raise Damaged(_WRONG_CONTENT)
        return content

    def _write(self, content: Content) -> None:
        """The backup goes first, so that a write that fails leaves the file itself as it was."""
        if self.writable:
            keys = {key: value for key, value in content.items() if key not in ("version", "check")}
            data = json.dumps({"version": self._version, **keys}, indent=1).encode()
            for path in (self._backup, self.path):
                write_whole(path, data if self._by_hand else with_checksum(data))
