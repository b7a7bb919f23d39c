"""Slow deck work, done step by step in another process, with a bar that shows its progress.

Qt holds Python's lock while it draws an SVG, so a thread would still freeze the window. A process
can also be stopped at any moment, and may crash on a strange file without taking the game along.
"""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from conquian_desktop.decks import store
from conquian_desktop.decks.errors import DeckError
from conquian_desktop.decks.importing import steps
from conquian_desktop.desktop.worker import Request, Worker
from conquian_desktop.ui.dialogs.common import push_button
from conquian_desktop.ui.widgets.layouts import FLUSH, hbox
from conquian_desktop.words import Phrase, tr

_PATIENCE = 120  # seconds for one step


class Job(NamedTuple):
    file: str  # named if the step crashes or hangs
    function: Callable[..., Any]
    arguments: tuple[Any, ...]
    then: Callable[[Any], object]  # here, with the result; may raise DeckError


class Work(QWidget):
    """Hidden while idle. Its dialog calls `stop` as it closes."""

    failed = Signal(object)  # with a Phrase
    busy_changed = Signal()

    def __init__(self, stop_button: bool = True) -> None:
        super().__init__()
        self._worker = Worker(self)
        self._part: Path | None = None
        self.bar, self.stop_button = QProgressBar(), push_button(pressed=self.stop)
        self.bar.setTextVisible(False)
        hbox((self.bar, 1), self.stop_button, on=self, margins=FLUSH)
        self.stop_button.setVisible(stop_button)
        self.hide()

    @property
    def busy(self) -> bool:
        return not self.isHidden()

    def run(self, work: Sequence[Job], done: Callable[[], object] | None = None) -> None:
        """The first step that fails ends the work, and `done` is then not called."""
        self.bar.setAccessibleName(tr("Progress"))
        self.stop_button.setText(tr("Stop"))
        if not work and done:
            done()
            return
        self.bar.setRange(0, len(work) if len(work) > 1 else 0)
        self.bar.setValue(0)
        for step in work:
            last = done if step is work[-1] else None
            arguments = step.function, *step.arguments
            answered = partial(self._answered, step, last)
            self._worker.ask(Request("deck", steps.attempt, arguments, answered, _PATIENCE))
        self._worker.start()
        self._follow()

    def write(
        self,
        function: Callable[..., None],
        arguments: tuple[Any, ...],
        target: Path,
        then: Callable[[], object],
    ) -> None:
        """`function` writes beside `target`, which is only touched once that is whole."""

        def written(_: None) -> None:
            store.finish(target)
            self._part = None
            then()

        self._part = store.aside(target)
        self.run([Job(target.name, function, (*arguments, target), written)])

    def stop(self) -> None:
        self._worker.stop()
        if self._part:
            store.discard(self._part)
            self._part = None
        self._follow()

    def _answered(
        self,
        step: Job,
        done: Callable[[], object] | None,
        answer: tuple[Any, DeckError | None] | None,
    ) -> None:
        too_hard = Phrase("{file} is too complicated or too damaged to be used.", file=step.file)
        result, error = answer or (None, DeckError(too_hard))
        self.bar.setValue(self.bar.value() + 1)
        try:
            if error:
                raise error
            step.then(result)
            if done:
                done()
        except DeckError as fault:
            self.stop()
            self.failed.emit(fault.args[0])
        self._follow()

    def _follow(self) -> None:
        if self.busy != self._worker.busy:
            self.setVisible(self._worker.busy)
            self.busy_changed.emit()
