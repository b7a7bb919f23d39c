"""The item models of the table. Nothing else writes to them."""

from PySide6.QtCore import QObject, Signal

from conquian_desktop.presentation.table.snapshot import Snapshot
from conquian_desktop.ui.models.grid import GridModel
from conquian_desktop.ui.models.rows import RowModel


class TableModel(QObject):
    updated = Signal()  # every model has taken in the snapshot

    snapshot: Snapshot  # for the bars and panels, from the first update on

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.cards, self.zones, self.seats, self.log = (RowModel(self) for _ in range(4))
        self.scores = GridModel(self)
        self.ready = False

    def show(self, snapshot: Snapshot) -> None:
        before = self.snapshot if self.ready else None
        self.snapshot, self.ready = snapshot, True
        self.seats.show(snapshot.seats)
        self.zones.show(snapshot.zones)
        self.log.show(snapshot.log)
        if before is None or before.scores != snapshot.scores:
            self.scores.show(*snapshot.scores)
        same_cards = before is not None and before.serial == snapshot.serial
        (self.cards.show if same_cards else self.cards.reset)(snapshot.cards)
        self.updated.emit()

    def reword(self) -> None:
        for model in (self.cards, self.zones, self.seats, self.log):
            model.reword()
        self.scores.show(*self.snapshot.scores)
        self.show(self.snapshot._replace(spoken=(), sounds=()))
