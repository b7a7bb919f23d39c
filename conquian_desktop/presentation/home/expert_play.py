"""The expert plays a daily deal from the person's seat, against the same opponents."""

from collections.abc import Callable
from functools import partial

from conquian_desktop.coach import advice
from conquian_desktop.games.bots.characters import CHARACTERS
from conquian_desktop.games.bots.levels import LEVELS
from conquian_desktop.play.daily import DailyDeal
from conquian_desktop.presentation.background import Priority, Request, Requests
from conquian_desktop.rules.game import Move
from conquian_desktop.storage.notes import Player
from conquian_desktop.storage.profiles import Profile
from conquian_desktop.storage.records import Record

_EXPERT = "expert"


class ExpertPlay:
    """One daily deal as the expert plays it. The seeds are fixed, so it needn't be stored."""

    def __init__(self, worker: Requests, deal: DailyDeal) -> None:
        self._worker, self._topic = worker, f"expert/{deal.day}/{deal.key}"
        self._players = (_EXPERT, *deal.opponents)
        self.record = deal.record(Profile(""))
        # Marked as people, so that a replay speaks of each by name and of none as "you".
        names = (LEVELS[_EXPERT], *(CHARACTERS[each].name for each in deal.opponents))
        self.record.notes.players = tuple(Player(str(name), human=True) for name in names)

    def finish(self, priority: Priority, then: Callable[[Record | None], None]) -> None:
        """In place of any earlier call. `then` is given None if the thinking failed."""
        self._worker.forget(self._topic)
        sitting = self.record.sitting
        while not sitting.outcome and (move := sitting.chance_move()):
            sitting.push(move)
        if (seat := sitting.to_move) is None:
            then(self.record)
            return
        arguments = sitting.game.name, sitting.state.view(seat), self._players[seat], 0
        answered = partial(self._on_move, priority, then)
        self._worker.ask(Request(self._topic, advice.choose, arguments, answered, 90, priority))

    def _on_move(
        self, priority: Priority, then: Callable[[Record | None], None], move: Move | None
    ) -> None:
        if move is None:
            then(None)
        else:
            self.record.sitting.push(move)
            self.finish(priority, then)
