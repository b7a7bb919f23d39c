"""How long a search goes on. It counts samples, never seconds, so that a seed fixes the answer."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager

# For tests and tools: every search takes this multiple of its usual samples. It is in the
# environment so that it reaches the thinking process too.
EFFORT = "CONQUIAN_SEARCH_EFFORT"

_checks: list[Callable[[], bool]] = []
_scales = [1.0]


class Interrupted(Exception):
    """The answer is no longer wanted."""


def samples(usual: int, least: int = 2) -> int:
    return max(round(usual * _scales[-1] * float(os.environ.get(EFFORT) or 1)), least)


@contextmanager
def scaled(times: float) -> Iterator[None]:
    """Inside this, every search takes so many times its usual samples."""
    _scales.append(times)
    try:
        yield
    finally:
        _scales.pop()


@contextmanager
def interrupted_when(unwanted: Callable[[], bool]) -> Iterator[None]:
    """Inside this, a search raises `Interrupted` soon after `unwanted()` turns true."""
    _checks.append(unwanted)
    try:
        yield
    finally:
        _checks.pop()


def check() -> None:
    """Raise `Interrupted` if the answer is unwanted. A search calls this between its batches."""
    if any(unwanted() for unwanted in _checks):
        raise Interrupted
