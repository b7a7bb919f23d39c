"""Whatever a change to the table involves, the window gets one snapshot of it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from conquian_desktop.presentation.table.snapshot import Snapshot, Win
from conquian_desktop.words import Phrase


class Publisher:
    """Gathers what is said and heard during a change, and shows it with the snapshot at its end."""

    def __init__(self, snapshot: Callable[[], Snapshot], show: Callable[[Snapshot], None]) -> None:
        self._snapshot, self._show = snapshot, show
        self._changing = self._changed = False
        self.shown: Snapshot | None = None
        self.spoken: list[Phrase] = []
        self.sounds: list[str] = []
        self.win: Win | None = None

    @contextmanager
    def change(self) -> Iterator[None]:
        """Changes nest, and the outermost ends in the snapshot."""
        outermost, self._changing, self._changed = not self._changing, True, True
        try:
            yield
            while outermost and self._changed:  # showing one may cancel a drag
                self._changed = False
                self._publish()
        finally:
            self._changing = not outermost

    def _publish(self) -> None:
        snapshot, spoken, sounds, win = self._snapshot(), self.spoken, self.sounds, self.win
        if snapshot != self.shown or spoken or sounds:
            self.shown, self.spoken, self.sounds, self.win = snapshot, [], [], None
            self._show(snapshot._replace(spoken=tuple(spoken), sounds=tuple(sounds), win=win))
