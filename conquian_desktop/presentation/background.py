"""What a table needs from the program around it: answers worked out elsewhere, and timers."""

from collections.abc import Callable
from enum import IntEnum
from typing import Any, NamedTuple, Protocol


class Priority(IntEnum):
    """A request interrupts any that is less urgent, which is then asked again."""

    NOW = 0  # play is waiting for it
    SOON = 1  # somebody is watching it come in
    BACKGROUND = 2


class Request(NamedTuple):
    topic: str
    function: Callable[..., Any]
    arguments: tuple[Any, ...]
    answered: Callable[[Any], None]  # with None if the process died, overran or failed
    seconds: int = 15
    priority: Priority = Priority.NOW


class Requests(Protocol):
    def ask(self, request: Request) -> None: ...

    def forget(self, topic: str) -> None: ...


class Timer(Protocol):
    """It calls its function once for each start."""

    def start(self, milliseconds: int, /) -> None: ...

    def stop(self) -> None: ...


NewTimer = Callable[[Callable[[], None]], Timer]
