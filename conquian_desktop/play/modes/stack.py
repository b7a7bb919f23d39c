"""The real game, with whatever lies over it. Leaving a mode finds the one beneath as it was."""

from collections.abc import Callable
from typing import Protocol

from conquian_desktop.play import ladder
from conquian_desktop.play.match import Match
from conquian_desktop.play.modes.guided import GuidedMode
from conquian_desktop.play.modes.mode import Live, Mode, Practice
from conquian_desktop.play.new_games import fresh_id, with_next_deal
from conquian_desktop.storage.copies import sitting_id
from conquian_desktop.storage.records import Record


class Saver(Protocol):
    def save(self, mode: Mode) -> None: ...

    def put_away(self, mode: Mode) -> None:
        """The mode is being left, or replaced by another of its kind."""


def mode_for(record: Record) -> Mode:
    return (Practice if record.notes.practice else Live)(Match(record))


def _under_its_own_id(record: Record) -> Record:
    """A deal taken up from the history begins a new sitting: the old may have had later deals."""
    sitting = record.sitting
    if sitting.is_match or record.notes.id == sitting_id(record):
        return record
    copy = record.part(0, len(sitting.deals) - 1, len(sitting.moves))
    copy.notes.id = fresh_id()
    return copy


class ModeStack:
    """The modes on the table. Only the top one is on show."""

    def __init__(self, saver: Saver) -> None:
        self.modes: list[Mode] = []  # the real game first
        self._saver = saver

    @property
    def top(self) -> Mode:
        return self.modes[-1]

    @property
    def live(self) -> Mode:
        return self.modes[0]

    def restore(self, saved: list[Record], new_game: Callable[[], Record]) -> None:
        """Show these games in place of all that is on the table, which waits in its saves."""
        self.modes = []
        modes = {mode.depth: mode for mode in map(mode_for, saved)}
        if Live.depth not in modes:
            modes[Live.depth] = mode_for(new_game())
        for depth in sorted(modes):
            self.enter(modes[depth])

    def enter(self, mode: Mode) -> None:
        self._drop_from(mode.depth)
        self.modes.append(mode)
        self.save()

    def leave(self) -> None:
        self._drop_from(max(self.top.depth, Live.depth + 1))

    def leave_all(self) -> None:
        self._drop_from(Live.depth + 1)

    def next_deal(self) -> None:
        """A guided mode leads to the next of its kind. Otherwise the real game goes on."""
        if isinstance(self.top, GuidedMode):
            if following := self.top.following():
                self.enter(following)
            else:
                self.leave()
            return
        self.leave_all()
        if self.live.match.sitting.outcome:
            record = _under_its_own_id(self.live.match.record)
            self.modes[0] = Live(Match(ladder.next_match(record) or with_next_deal(record)))
            self.save()

    def save(self) -> None:
        self._saver.save(self.top)
        self.top.keep()

    def _drop_from(self, depth: int) -> None:
        while self.modes and self.top.depth >= depth:
            self._saver.put_away(self.modes.pop())
