"""The one sorting control, which goes round the ways to order a hand."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction

from conquian_desktop.games.table.piles import hand_of
from conquian_desktop.ui.models.table import TableModel
from conquian_desktop.words import tr

_PLAIN, _GROUPED = ("by_rank", "by_suit"), ("arrange", "by_suit", "by_rank")


class Sorting(QObject):
    """The command "sort" gives the next way's command, and shows which that is.

    Where a hand lies in groups, a new card starts the round again, at Arrange.
    """

    def __init__(self, model: TableModel, commands: dict[str, QAction]) -> None:
        super().__init__(commands["sort"])
        self._model, self._commands = model, commands
        self._ways: tuple[str, ...] = _PLAIN
        self._next = _PLAIN[0]
        self._hand: set[int] = set()
        commands["sort"].triggered.connect(self._sort)
        for way in _GROUPED:
            commands[way].triggered.connect(partial(self._note, way))
        model.updated.connect(self._follow)

    def _sort(self) -> None:
        self._commands[self._next].trigger()

    def _note(self, way: str) -> None:
        if way in self._ways:
            self._next = self._ways[(self._ways.index(way) + 1) % len(self._ways)]
            self._show()

    def _follow(self) -> None:
        snapshot = self._model.snapshot
        ways, own = _GROUPED if snapshot.style.hand_groups else _PLAIN, hand_of(snapshot.viewer)
        hand = {row.card_id for row in snapshot.cards if row.zone == own}
        if ways != self._ways or (ways == _GROUPED and hand - self._hand):
            self._next = ways[0]
        self._ways, self._hand = ways, hand
        self._show()

    def _show(self) -> None:
        sort, way = self._commands["sort"], self._commands[self._next]
        sort.setProperty("picture", self._next)
        sort.setIconText(tr("Sort", meaning="the hand, on a button"))
        sort.setText(way.text())
        sort.setEnabled(self._next in self._model.snapshot.enabled)
