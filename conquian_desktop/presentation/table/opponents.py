"""Finds the moves that no person makes: chance's, the computer's and a script's."""

from collections.abc import Callable
from functools import partial

from conquian_desktop.coach import advice
from conquian_desktop.play.modes.mode import Mode
from conquian_desktop.play.new_games import with_next_deal
from conquian_desktop.play.seats import Computer, Script
from conquian_desktop.presentation.background import Request, Requests
from conquian_desktop.rules.game import Move
from conquian_desktop.storage.records import Record

# Deals. With a large bonus for going out, totals can fall for ever, so the offer is made again.
MOST_SKIPPED = 40
_QUICK_LEVEL = "medium"  # for play that nobody watches
_Deals = list[tuple[int | None, list[Move]]]  # each one's number, if it is new, and its moves


def rest_of_match(record: Record) -> _Deals:
    """For the thinking process. The record is left as it is."""
    record = record.part(0, len(record.sitting.deals) - 1, len(record.sitting.moves))
    sitting, deals = record.sitting, _Deals()
    while not sitting.finished and len(deals) < MOST_SKIPPED:
        number = (
            with_next_deal(record).notes.numbers[len(sitting.deals) - 1]
            if sitting.outcome
            else None
        )
        made = len(sitting.moves)
        while sitting.outcome is None:
            view = sitting.state.view(sitting.to_move or 0)
            chance = sitting.chance_move()
            sitting.push(chance or advice.choose(sitting.game.name, view, _QUICK_LEVEL, 0))
        deals.append((number, sitting.moves[made:]))
    return deals


class Opponents:
    """Keeps the next such move ready, asking the thinking process while the table plays back."""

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

    def play_out(self, record: Record, done: Callable[[], None]) -> None:
        """Add the rest of the match to the record. `done` is called even if that fails."""

        def answered(deals: _Deals | None) -> None:
            for number, moves in deals or ():
                if number:
                    with_next_deal(record, number)
                for move in moves:
                    record.sitting.push(move)
            done()

        self._worker.forget("move")
        self.move = None
        self._worker.ask(Request("move", rest_of_match, (record,), answered, 300))
