"""Where the moves that are not the player's come from: chance, the computer, or a lesson."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from conquian_desktop.bots.bot import Hint
from conquian_desktop.coach import advice
from conquian_desktop.play.stage import YOU
from conquian_desktop.rules.game import Move
from conquian_desktop.rules.sitting import Sitting
from conquian_desktop.services.worker import Request, Worker
from conquian_desktop.storage.records import Record
from conquian_desktop.words import Phrase


class Guide(Protocol):
    """A lesson, which takes the place of the computer player and of the coach."""

    @property
    def set_moves(self) -> int: ...
    @property
    def done(self) -> bool: ...
    def objection(self, move: Move) -> Phrase | None: ...
    def reply(self) -> Move | None: ...
    def hint(self) -> Hint: ...


class Opponents:
    def __init__(self, worker: Worker, ready: Callable[[], None]) -> None:
        """`ready` is called when a move that was not there at once has come."""
        self._worker = worker
        self._ready = ready
        self.move: Move | None = None

    def warm_up(self, game: str) -> None:
        self._worker.ask(Request("warm-up", advice.warm_up, (game,), lambda _: None, 60))

    def stop(self) -> None:
        self._worker.forget("move")
        self.move = None

    def think(self, record: Record, guide: Guide | None) -> None:
        sitting, self.move = record.sitting, None
        seat = sitting.to_move
        if sitting.outcome is not None or seat == YOU:
            return
        self.move = sitting.chance_move() or (guide.reply() if guide else None)
        if self.move is None and seat is not None and guide is None:
            level = record.notes.players[seat].level
            arguments = sitting.game.name, sitting.state.view(seat), level, 0
            answered = partial(self._hear, sitting, seat)
            self._worker.ask(Request("move", advice.choose, arguments, answered))

    def _hear(self, sitting: Sitting, seat: int, move: Move | None) -> None:
        self.move = move or sitting.game.plain_move(sitting.state.view(seat))
        self._ready()
