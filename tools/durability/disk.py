"""A disk that fills up, and a program that is killed, at whichever write is asked for."""

import errno
import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any
from unittest.mock import patch

from conquian_desktop.storage import history
from conquian_desktop.storage.home_lock import HomeLock
from conquian_desktop.storage.writer import Writer


class Killed(BaseException):
    """Nothing in the program catches this, and no write succeeds after it."""


class Disk:
    """Counts each sync, rename, deletion and history row as one write."""

    def __init__(self) -> None:
        self.room: int | None = None  # writes until it is full
        self.life: int | None = None  # writes until the kill

    @contextmanager
    def in_use(self) -> Iterator["Disk"]:
        with ExitStack() as patches:
            for name in ("replace", "unlink", "rmdir"):
                patches.enter_context(patch.object(os, name, self._mortal(getattr(os, name))))
            patches.enter_context(patch.object(os, "fsync", self._sync))
            patches.enter_context(patch.object(history, "_store", self._row(history._store)))
            # A real kill frees the lock, whatever the program was doing.
            patches.enter_context(patch.object(HomeLock, "acquire", lambda lock: True))
            yield self

    def _live_on(self) -> None:
        if self.life == 0:
            raise Killed
        self.life = self.life and self.life - 1

    def _has_room(self) -> bool:
        self._live_on()
        room, self.room = self.room, self.room and self.room - 1
        return room != 0

    def _mortal(self, function: Callable[..., Any]) -> Callable[..., Any]:
        def call(*arguments: Any, **named: Any) -> Any:
            self._live_on()
            return function(*arguments, **named)

        return call

    def _sync(self, descriptor: int) -> None:
        if not self._has_room():
            raise OSError(errno.ENOSPC, "No space left on device")

    def _row(self, store: Callable[..., Any]) -> Callable[..., Any]:
        def call(*arguments: Any) -> Any:
            if not self._has_room():
                error = sqlite3.OperationalError("database or disk is full")
                error.sqlite_errorcode = sqlite3.SQLITE_FULL
                raise error
            return store(*arguments)

        return call


class SteppedWriter(Writer):
    """Stands for the writer's thread: it works only when it is flushed."""

    @property
    def idle(self) -> bool:
        return not self._waiting

    def flush(self) -> OSError | None:
        self._work()
        return self._error

    def _wake(self) -> None:
        pass
