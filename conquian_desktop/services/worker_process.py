"""The thinking process: it answers one question after another, and ends with its parent."""

import os
import signal
import threading
import traceback
from multiprocessing import parent_process
from typing import Any


def _end_with_parent() -> None:
    parent = parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)


def serve(connection: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)  # the window comes first
    threading.Thread(target=_end_with_parent, daemon=True).start()
    try:
        while True:
            number, function, arguments = connection.recv()
            try:
                answer, fault = function(*arguments), None
            except Exception:
                answer, fault = None, traceback.format_exc()
            connection.send((number, answer, fault))
    except (EOFError, OSError):
        return
