"""Writing a file whole or not at all, and setting a damaged one aside."""

import os
import re
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

_LOCKS_OPEN_FILES = os.name == "nt"
_WAITS = (0.01, 0.02, 0.05, 0.1, 0.1, *[0.25] * 40)  # seconds: ten in all
_refused: set[Path] = set()
_LONGEST_NAME = 200  # bytes: with an ending and a draft's marks, within every system's 255


def portable_name(title: str) -> str:
    """A file name, without its ending, that every system allows. It may be empty."""
    name = re.sub(r'[\\/:*?"<>|\0-\x1f]', "-", title).encode(errors="ignore")[:_LONGEST_NAME]
    # Windows keeps these names for devices, whatever ending they have.
    device = r"(?i)^(con|prn|aux|nul|(com|lpt)[0-9¹²³]|conin\$|conout\$)(?= *(\.|$))"
    return re.sub(device, r"\1-", name.decode(errors="ignore").strip(". "))


def when_released(path: Path, action: Callable[[], object]) -> None:
    """Run `action`, and again while Windows refuses it because another program has `path` open.

    A virus scanner holds new files for seconds. A path that stayed refused for the whole wait is
    probably read-only, so it isn't waited for again: that would stall every move.
    """
    waits = _WAITS if _LOCKS_OPEN_FILES and path not in _refused else ()
    for wait in (*waits, None):
        try:
            action()
        except PermissionError:
            if wait is None:
                _refused.add(path)
                raise
            time.sleep(wait)
        else:
            _refused.discard(path)
            return


def replace_file(source: Path, target: Path) -> None:
    """Rename a file or a folder, over any file of that name."""
    when_released(target, lambda: source.replace(target))


def remove_file(path: Path) -> None:
    with suppress(NotADirectoryError):
        when_released(path, lambda: path.unlink(missing_ok=True))


@contextmanager
def drafted(path: Path) -> Iterator[Path]:
    """A name to write a new version of `path` under. Whatever is left there is deleted."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()


def remove_drafts(path: Path) -> None:
    """Delete what a killed program left half written."""
    with suppress(OSError):  # not by `glob`, whose patterns are slow to compile at launch
        for stray in path.parent.iterdir():
            if stray.name.startswith(f".{path.name}.") and ".part" in stray.name:
                with suppress(OSError):
                    stray.unlink()


def write_whole(path: Path, data: bytes, keep_old_as: Path | None = None) -> None:
    with drafted(path) as draft:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if keep_old_as and path.exists():
            replace_file(path, keep_old_as)
        replace_file(draft, path)


def set_aside(path: Path) -> Path:
    """Rename the file to a name that is not taken."""
    names = (path.with_name(f"{path.stem}.damaged-{n}{path.suffix}") for n in count(1))
    aside = next(name for name in names if not name.exists())
    replace_file(path, aside)
    return aside


class StoredFile:
    """A file that is no longer written once a write could destroy something."""

    writable = True

    def _set_aside(self, path: Path) -> Path:
        try:
            return set_aside(path)
        except OSError:
            self.writable = False  # a save would overwrite it
            return path


def cause_of(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
