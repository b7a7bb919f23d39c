"""Telling whoever listens that something has happened, without Qt."""

from collections.abc import Callable
from typing import Generic, ParamSpec

P = ParamSpec("P")


class Event(Generic[P]):
    """The listeners are called in the order that they were connected."""

    def __init__(self) -> None:
        self._listeners: list[Callable[P, object]] = []

    def connect(self, listener: Callable[P, object]) -> None:
        self._listeners.append(listener)

    def emit(self, *values: P.args, **named: P.kwargs) -> None:
        for listener in self._listeners:
            listener(*values, **named)
