"""Finds the moves that no person makes: chance's, the computer's and a script's."""

from collections.abc import Callable
from functools import partial

from conquian_desktop.coach import advice
from conquian_desktop.play.modes.mode import Mode
from conquian_desktop.play.seats import Computer, Script
from conquian_desktop.presentation.background import Request, Requests
from conquian_desktop.rules.game import Move


class Opponents:
    def __init__(self, worker: Requests, ready: Callable[[], None]) -> None:
        """`ready` is called when a move that was not there at once has come."""
        self._worker = worker
        self._ready = ready
        self.move: Move | None = None

    def warm_up(self, game: str) -> None:
        self._worker.ask(Request("warm-up", advice.warm_up, (game,), lambda _: None, 60))

    def think(self, mode: Mode) -> None:
        """About the position on the table, in place of any earlier one."""
        self._worker.forget("move")
        sitting, seat = mode.match.sitting, mode.to_move
        self.move = sitting.chance_move() if mode.playable else None
        player = None if seat is None else mode.match.seats[seat]
        if isinstance(player, Script):
            self.move = player.next_move()
        elif isinstance(player, Computer) and seat is not None:
            view = sitting.state.view(seat)
            answered = partial(self._answered, partial(sitting.game.plain_move, view))
            arguments = sitting.game.name, view, player.level, 0
            self._worker.ask(Request("move", advice.choose, arguments, answered))

    def _answered(self, plain_move: Callable[[], Move], move: Move | None) -> None:
        self.move = move or plain_move()
        self._ready()
