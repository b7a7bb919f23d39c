"""Requests for the thinking process, asked one at a time. A thread would stall the painting."""

import threading
from bisect import insort_left, insort_right
from contextlib import suppress
from logging import Logger, getLogger
from multiprocessing import get_context
from operator import attrgetter
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from conquian_desktop.desktop.worker_process import Reply, serve
from conquian_desktop.presentation.background import Priority, Request

__all__ = ["Request", "Worker"]

_priority = attrgetter("priority")


def _log() -> "Logger":
    return getLogger(__name__)


class Worker(QObject):
    """The window's end of the thinking process. It asks the most urgent request first."""

    _received = Signal(object, object)
    _listener: threading.Thread  # for as long as there is a process

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._waiting: list[Request] = []  # the most urgent first
        self._asked: Request | None = None
        self._wanted = self._interrupting = False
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
        """With anything but background work."""
        requests = filter(None, (self._asked, *self._waiting))
        return any(request.priority < Priority.BACKGROUND for request in requests)

    def start(self) -> None:
        """Requests wait until this is called, so that the first frame doesn't."""
        self._started = True
        self._ask_next()

    def ask(self, request: Request) -> None:
        insort_right(self._waiting, request, key=_priority)
        if self._asked and request.priority < self._asked.priority:
            self._interrupt()
        self._ask_next()

    def forget(self, topic: str) -> None:
        self._waiting = [request for request in self._waiting if request.topic != topic]
        if self._asked and self._asked.topic == topic:
            self._wanted = False
            self._interrupt()

    def stop(self) -> None:
        self._started, self._asked = False, None
        self._waiting.clear()
        self._deadline.stop()
        self._end_process()

    def _interrupt(self) -> None:
        """The next request is not sent yet: a long one could fill the pipe and block the window."""
        if self._connection and not self._interrupting:
            self._interrupting = True
            with suppress(OSError):  # the listener reports a dead process
                self._connection.send(None)

    def _spawn(self) -> None:
        context = get_context("spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=serve, args=(theirs,), daemon=True)
        process.start()
        theirs.close()
        self._process, self._connection = process, ours
        self._listener = threading.Thread(target=self._listen, args=(ours,), daemon=True)
        self._listener.start()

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
        request = self._asked = self._waiting.pop(0)
        self._wanted, self._interrupting = True, False
        self._deadline.start(request.seconds * 1000)
        try:
            if self._process is None:
                self._spawn()
            self._connection.send((request.function, request.arguments))
        except OSError:
            self._deadline.start(0)

    def _on_received(self, connection: object, reply: "Reply | None") -> None:
        if connection is not self._connection:
            return
        if reply is None:
            self._give_up()
            return
        if reply.fault:
            _log().error("The computer player failed:\n%s", reply.fault)
        if reply.interrupted and self._asked and self._wanted:
            insort_left(self._waiting, self._asked, key=_priority)
            self._wanted = False
        self._answer(reply.answer)

    def _give_up(self) -> None:
        _log().warning("The thinking process died or overran; the next request starts another.")
        self._end_process()
        self._answer(None)

    def _end_process(self) -> None:
        process, self._process, self._connection = self._process, None, None
        if process is not None:
            process.kill()
            process.join(1)
            # Its last signal would crash the program if Qt deleted this object meanwhile.
            self._listener.join(2)

    def _answer(self, answer: Any) -> None:
        request, self._asked = self._asked, None
        self._deadline.stop()
        if request and self._wanted:
            request.answered(answer)
        self._ask_next()
