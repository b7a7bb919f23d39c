"""Undo and redo, over values that never change."""

from typing import Generic, TypeVar

T = TypeVar("T")


class Versions(Generic[T]):
    def __init__(self, first: T) -> None:
        self._all, self._at = [first], 0
        self._gesture: object = None

    @property
    def now(self) -> T:
        return self._all[self._at]

    def add(self, version: T, gesture: object = None) -> None:
        """Changes in a row with the same `gesture`, such as one drag, are undone together."""
        if version != self.now:
            self._at += gesture is None or gesture != self._gesture
            self._all[self._at :] = [version]
            self._gesture = gesture

    def can_step(self, steps: int) -> bool:
        return 0 <= self._at + steps < len(self._all)

    def step(self, steps: int) -> None:
        """Undo for -1, and redo for 1."""
        self._at += steps * self.can_step(steps)
        self._gesture = None
