"""The thinking process: it answers one question after another, and ends with its parent."""

import os
import signal
import threading
import traceback
from collections.abc import Callable
from multiprocessing import parent_process
from typing import Any, NamedTuple

from conquian_desktop.games.bots import budget


class Reply(NamedTuple):
    answer: Any = None
    fault: str = ""
    interrupted: bool = False


def _end_with_parent() -> None:
    parent = parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)


def _reply(function: Callable[..., Any], arguments: tuple[Any, ...]) -> Reply:
    try:
        return Reply(function(*arguments))
    except budget.Interrupted:
        return Reply(interrupted=True)
    except Exception:
        return Reply(fault=traceback.format_exc())


def serve(connection: Any) -> None:
    """Each question gets one reply. None, sent after a question, interrupts its search."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)  # the window comes first
    threading.Thread(target=_end_with_parent, daemon=True).start()
    try:
        with budget.interrupted_when(connection.poll):
            while True:
                if question := connection.recv():
                    connection.send(_reply(*question))
    except (EOFError, OSError):
        return
