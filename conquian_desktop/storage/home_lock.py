"""Which running copy of the program owns a home, and how a later one hands its work to it.

The lock is the operating system's own, which ends with its process. What the lock file holds
means nothing, so no power cut or move to another computer can leave a home locked.
"""

import ctypes
import errno
import json
import os
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from conquian_desktop.storage.files import write_whole

PATIENCE = 5.0  # seconds for the first window to answer
_POLL = 0.02
_STALE = 60  # seconds; an older request is from a launch that was killed
_TAKEN = (errno.EAGAIN, errno.EACCES, errno.EDEADLK)

if sys.platform == "win32":
    import msvcrt

    def _lock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
else:
    import fcntl

    def _lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


class Request(NamedTuple):
    file: Path | None
    activation_token: str  # Wayland lets a window come forward only with the launch's token


class HomeLock:
    """The lock that makes one window the owner of a player's files."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / "autosave.lock"  # which the first release locks in the same way
        self.requests = folder / "requests"
        self._descriptor: int | None = None

    def acquire(self) -> bool:
        """False only if a living process has it. Where nothing can be locked, play goes on."""
        while self._descriptor is None:
            try:
                self._path.parent.mkdir(parents=True, exist_ok=True)
                descriptor = os.open(self._path, os.O_RDWR | os.O_CREAT, 0o666)
            except OSError:
                return True
            try:
                _lock(descriptor)
            except OSError as error:
                os.close(descriptor)
                return error.errno not in _TAKEN
            # The last owner deletes the file, perhaps after it was opened here.
            if self._path.exists() and os.path.samestat(os.fstat(descriptor), self._path.stat()):
                self._descriptor = descriptor
            else:
                os.close(descriptor)
        return True

    def release(self) -> None:
        descriptor, self._descriptor = self._descriptor, None
        if descriptor is None:
            return
        with suppress(OSError):
            self.requests.rmdir()
        # Windows can't delete an open file, and elsewhere a closed one may be another's by then.
        if sys.platform == "win32":
            os.close(descriptor)
        with suppress(OSError):
            self._path.unlink()
        if sys.platform != "win32":
            os.close(descriptor)

    def hand_over(self, file: Path | None) -> bool:
        """Whether another copy has the home, and took `file` and the job of showing a window."""
        if self.acquire():
            return False
        if sys.platform == "win32":
            ctypes.windll.user32.AllowSetForegroundWindow(-1)  # any process may come forward
        request = self.requests / f"{os.getpid()}.json"
        token = os.environ.get("XDG_ACTIVATION_TOKEN", "")
        try:
            write_whole(request, json.dumps([file and str(file.absolute()), token]).encode())
            deadline = time.monotonic() + PATIENCE
            while request.exists() and time.monotonic() < deadline and not self.acquire():
                time.sleep(_POLL)
        except OSError:
            return False
        try:
            request.unlink()  # whoever deletes a request serves it
        except OSError:
            return True
        return False

    def take_requests(self) -> list[Request]:
        taken = []
        for path in sorted(self.requests.glob("*.json")):
            with suppress(OSError, ValueError, TypeError):
                age, data = time.time() - path.stat().st_mtime, path.read_bytes()
                path.unlink()
                file, token = json.loads(data)
                if age < _STALE:
                    taken.append(Request(Path(file) if file else None, str(token)))
        return taken


_from_launch: dict[Path, HomeLock] = {}


def hand_over(folder: Path, file: Path | None) -> bool:
    """A launch's first step. If it is to go on, it keeps the lock while its window is built."""
    _from_launch[folder] = HomeLock(folder)
    return _from_launch[folder].hand_over(file)


def lock_of(folder: Path) -> HomeLock:
    return _from_launch.pop(folder, None) or HomeLock(folder)
