"""Does the program's writes in order, and keeps those that fail until they succeed."""

import sys
import threading
from collections.abc import Callable, Hashable
from dataclasses import dataclass

Job = Callable[[], object]

_RETRY = 3.0  # seconds


@dataclass(eq=False)
class _Write:
    subject: Hashable
    kind: Hashable
    job: Job


class Writer:
    """This writer works at once, on the caller's thread, which suits tools and tests.

    A job that raises `OSError` is tried again with every later write, so it must be safe to
    repeat. It holds back the later jobs of its subject, and no others.
    """

    def __init__(self, failed: Callable[[OSError], object] = lambda error: None) -> None:
        self.failed = failed
        self._waiting: list[_Write] = []
        self._running: _Write | None = None
        self._error: OSError | None = None
        self._changed = threading.Condition()

    def write(
        self, subject: Hashable, job: Job, kind: Hashable = None, keeps_turn: bool = True
    ) -> None:
        """`job` replaces its subject's last job if that is of the same `kind` and hasn't begun.

        It takes that job's turn too, unless it must come after all that was asked for before it.
        """
        with self._changed:
            last = next((each for each in self._waiting[::-1] if each.subject == subject), None)
            if kind is not None and last and last.kind == kind and last is not self._running:
                last.job = job
                if not keeps_turn:
                    self._waiting.sort(key=lambda each: each is last)
            else:
                self._waiting.append(_Write(subject, kind, job))
        self._wake()

    def once(self, job: Job) -> None:
        """Do a job that deals with its own failure, and depends on no other."""
        self.write(object(), job)

    def flush(self) -> OSError | None:
        """Try all that waits, and return when that is done, with the reason if any is left."""
        self._wake()
        return self._error

    def close(self) -> None:
        self.flush()

    def _wake(self) -> None:
        if self._running is None:  # or a job is adding another
            self._work()

    def _work(self) -> None:
        held: dict[Hashable, OSError] = {}
        while write := self._begin(held):
            try:
                write.job()
            except OSError as error:
                held[write.subject] = error
                self.failed(error)
            finally:
                with self._changed:
                    self._running = None
                    if write.subject not in held:
                        self._waiting.remove(write)
        self._error = next(iter(held.values()), None)

    def _begin(self, held: dict[Hashable, OSError]) -> _Write | None:
        with self._changed:
            self._running = next((each for each in self._waiting if each.subject not in held), None)
            return self._running


class BackgroundWriter(Writer):
    """This writer has a thread, so that the window never waits for the disk.

    It also retries by the clock. Once closed, it works on the caller's thread.
    """

    def __init__(self, call_back: Callable[[Job], object]) -> None:
        """`call_back` runs a function on the window's thread."""
        super().__init__()
        self._call_back = call_back
        self._due = self._busy = self._closed = False
        self._thread = threading.Thread(target=self._serve, name="writer", daemon=True)
        self._thread.start()

    def flush(self) -> OSError | None:
        self._wake()
        with self._changed:
            self._changed.wait_for(lambda: not (self._due or self._busy))
        return self._error

    def close(self) -> None:
        self.flush()
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        self._thread.join()

    def _wake(self) -> None:
        if self._closed:
            super()._wake()
            return
        with self._changed:
            self._due = True
            self._changed.notify_all()

    def _serve(self) -> None:
        while True:
            with self._changed:
                self._busy = False
                self._changed.notify_all()
                patience = _RETRY if self._waiting else None
                self._changed.wait_for(lambda: self._due or self._closed, patience)
                if self._closed:
                    return
                self._due, self._busy = False, True
            try:
                self._work()
            except Exception as error:  # a fault in one job must not end all saving
                self._report(error)
                self._wake()

    def _report(self, error: Exception) -> None:
        self._call_back(lambda: sys.excepthook(type(error), error, error.__traceback__))
