"""Runs checks, and says how each went."""

import logging
import sys
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TextIO


class Failure(Exception):
    """What a check found wrong."""


def require(condition: object, otherwise: str) -> None:
    if not condition:
        raise Failure(otherwise)


class _Troubles(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.seen: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.seen.append(self.format(record))


@contextmanager
def _troubles() -> Iterator[list[str]]:
    """The game plays on after an error in a slot or in the thinking process. A check must not."""
    troubles, logger, hook = _Troubles(), logging.getLogger("conquian_desktop"), sys.excepthook
    logger.addHandler(troubles)
    sys.excepthook = lambda *error: troubles.seen.append(
        "".join(traceback.format_exception(*error))
    )
    try:
        yield troubles.seen
    finally:
        logger.removeHandler(troubles)
        sys.excepthook = hook


class Report:
    def __init__(self, outputs: Sequence[TextIO]) -> None:
        self._outputs = outputs
        self.passed = self.failed = 0

    def say(self, line: str) -> None:
        """At once, so that a crash leaves the lines before it."""
        for output in self._outputs:
            print(line, file=output, flush=True)

    def check(self, name: str, check: Callable[[], str]) -> bool:
        """`check` returns what it saw, or raises."""
        with _troubles() as troubles:
            try:
                seen = check()
            except Failure as failure:
                troubles.append(str(failure))
            except Exception:
                troubles.append(traceback.format_exc())
        if troubles:
            self.failed += 1
            self.say(f"FAILED  {name}: {troubles[0].strip()}")
        else:
            self.passed += 1
            self.say(f"ok      {name}: {seen}")
        return not troubles
