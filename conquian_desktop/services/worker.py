"""Requests for the thinking process, asked one at a time. A thread would stall the painting."""

import logging
import threading
from collections import deque
from contextlib import suppress
from itertools import count
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from conquian_desktop.presentation.background import Request

__all__ = ["Request", "Worker"]

_log = logging.getLogger(__name__)


class Worker(QObject):
    _received = Signal(object, object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._waiting: deque[Request] = deque()
        self._asked: Request | None = None
        self._wanted = False
        self._numbers = count()
        self._number = -1
        self._started = False
        self._process: Any = None
        self._connection: Any = None
        self._deadline = QTimer(self, singleShot=True)
        self._deadline.timeout.connect(self._give_up)
        self._received.connect(self._on_received)

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    @property
    def busy(self) -> bool:
        return bool(self._asked or self._waiting)

    def start(self) -> None:
        """Requests wait until this is called, so that the first frame doesn't."""
        self._started = True
        self._ask_next()

    def ask(self, request: Request) -> None:
        self._waiting.append(request)
        self._ask_next()

    def forget(self, topic: str) -> None:
        self._waiting = deque(request for request in self._waiting if request.topic != topic)
        if self._asked and self._asked.topic == topic:
            self._wanted = False

    def stop(self) -> None:
        self._started, self._asked = False, None
        self._waiting.clear()
        self._deadline.stop()
        self._end_process()

    def _spawn(self) -> None:
        from multiprocessing import get_context

        from conquian_desktop.services.worker_process import serve

        context = get_context("spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=serve, args=(theirs,), daemon=True)
        process.start()
        theirs.close()
        self._process, self._connection = process, ours
        threading.Thread(target=self._listen, args=(ours,), daemon=True).start()

    def _listen(self, connection: Any) -> None:
        # RuntimeError: Qt has already deleted this object, as the program ends.
        with connection, suppress(RuntimeError):
            with suppress(EOFError, OSError):
                while True:
                    self._received.emit(connection, connection.recv())
            self._received.emit(connection, None)

    def _ask_next(self) -> None:
        if self._asked or not self._waiting or not self._started:
            return
        request = self._asked = self._waiting.popleft()
        self._wanted, self._number = True, next(self._numbers)
        self._deadline.start(request.seconds * 1000)
        try:
            if self._process is None:
                self._spawn()
            self._connection.send((self._number, request.function, request.arguments))
        except OSError:
            self._deadline.start(0)

    def _on_received(self, connection: object, message: tuple[int, Any, str | None] | None) -> None:
        if connection is not self._connection:
            return
        if message is None:
            self._give_up()
        elif message[0] == self._number:
            if message[2]:
                _log.error("The computer player failed:\n%s", message[2])
            self._answer(message[1])

    def _give_up(self) -> None:
        _log.warning("The thinking process died or overran; the next request starts another.")
        self._end_process()
        self._answer(None)

    def _end_process(self) -> None:
        process, self._process, self._connection = self._process, None, None
        if process is not None:
            process.kill()
            process.join(1)

    def _answer(self, answer: Any) -> None:
        request, self._asked = self._asked, None
        self._deadline.stop()
        if request and self._wanted:
            request.answered(answer)
        self._ask_next()
