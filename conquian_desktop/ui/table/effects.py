"""The shows of a deal: the cut and the dealing, and then the counters, scores and confetti."""

from functools import reduce

from PySide6.QtCore import QEvent, QObject, QTimer, QVariantAnimation, Signal
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QWidget

from conquian_desktop.presentation.table.snapshot import Snapshot
from conquian_desktop.rules.cards import Cards
from conquian_desktop.ui.table.box import Box
from conquian_desktop.ui.table.cards import TableCards
from conquian_desktop.ui.table.celebration import Celebration
from conquian_desktop.ui.table.counters import Counters
from conquian_desktop.ui.table.dealing import CUT, cut_marks, departures, prepare_cut
from conquian_desktop.ui.table.images import CardImages
from conquian_desktop.ui.table.layout import Layout
from conquian_desktop.ui.table.mark_layers import MarkLayers
from conquian_desktop.ui.table.paint import Lettering
from conquian_desktop.ui.table.pictures import Pictures
from conquian_desktop.ui.table.scores import CountedScores

_HURRYING = (QEvent.Type.MouseButtonPress, QEvent.Type.KeyPress, QEvent.Type.TouchBegin)


class Effects(QObject):
    """Starts each show when its snapshot comes. Any click or key hurries them to their end."""

    changed = Signal()  # the heaps of counters or the scores have
    celebrated = Signal()

    def __init__(
        self,
        surface: QWidget,
        cards: TableCards,
        images: CardImages,
        pictures: Pictures,
        marks: MarkLayers,
    ) -> None:
        super().__init__(cards)
        self._surface, self._cards, self._images, self._marks = surface, cards, images, marks
        self._layout, self._pen = Layout(), Lettering(QFont())
        self._winning: list[int] = []
        self._cut: Cards = ()
        self._dealer = 0
        self._cutting = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._cutting.valueChanged.connect(self._show)
        self._cutting.finished.connect(self._end_cut)
        self.celebration = Celebration(self)
        self.celebration.began.connect(self._cheer)
        self.celebration.moved.connect(self._show)
        self.celebration.finished.connect(self.celebrated)
        self.counters = Counters(pictures, self)
        self.counters.moved.connect(self._show)
        self.counters.landed.connect(self.changed)
        self.scores = CountedScores(self)
        self.scores.changed.connect(self.changed)

    @property
    def celebrating(self) -> bool:
        return self.celebration.running

    @property
    def running(self) -> bool:
        return self.celebrating or self.counters.moving or self.scores.counting or bool(self._cut)

    def deal(self, snapshot: Snapshot) -> None:
        seats = snapshot.seats
        self._dealer = next((n for n, row in enumerate(seats) if row.deals), 0)
        self._cut, wait = snapshot.cut, CUT * bool(snapshot.cut)
        prepare_cut(self._cut, self._layout, self._images, self._surface.devicePixelRatioF())
        leaving = departures(snapshot.cards, self._dealer, len(seats))
        self._cards.deal({card_id: wait + after for card_id, after in leaving.items()})
        if self._cut:
            self._cutting.setDuration(CUT * self._cards.travel)
            self._cutting.start()
        self._watch_input()

    def pay(self, snapshot: Snapshot, travel: int) -> None:
        """Counters and scores move when a deal is seen to end. After an undo they jump."""
        totals, travel = [seat.total for seat in snapshot.seats], travel * bool(snapshot.sounds)
        self.counters.hold(totals if snapshot.style.counters else [], 4 * travel)
        self.scores.count_to(totals, 5 * travel * (not snapshot.style.counters))
        if not (snapshot.result or any(row.won for row in snapshot.zones)):
            self.celebration.stop()

    def celebrate(self, snapshot: Snapshot, travel: int) -> None:
        if snapshot.win is None or not self._surface.isVisible():
            return
        won, layout = [row.zone for row in snapshot.zones if row.won], self._layout
        melds = reduce(Box.joined, [layout.areas[zone] for zone in won] or [layout.panel])
        cards = (row for row in snapshot.cards if row.zone in won)
        self._winning = [
            row.card_id for row in sorted(cards, key=lambda r: (r.zone.number, r.place))
        ]
        banner = str(snapshot.win.banner or "")
        self.celebration.start(snapshot.win.rarity, banner, melds, layout.table, travel)
        self._watch_input()

    def _cheer(self) -> None:
        self._cards.cheer(self._winning, self.celebration.scale.hop)

    def _end_cut(self) -> None:
        self._cut = ()
        self._cutting.stop()
        self._show()

    def stop(self) -> None:
        """The cards are gathered up."""
        self._layout = Layout()
        self._end_cut()
        self.counters.hold((), 0)
        self.scores.count_to([], 0)
        self.celebration.stop()

    def hurry(self) -> None:
        if self._cards.dealing or self.celebrating:
            self._end_cut()
            self._cards.motion.finish()
            self.counters.land()
            self.scores.finish()
            self.celebration.stop()

    def _watch_input(self) -> None:
        if window := self._surface.window().windowHandle():
            window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _HURRYING:
            watched.removeEventFilter(self)
            QTimer.singleShot(0, self, self.hurry)  # later, or it would land on what then appears
        return False

    def follow(self, layout: Layout, pen: Lettering) -> None:
        """Go on in this layout."""
        self._layout, self._pen = layout, pen
        self._show()

    def _show(self) -> None:
        layout, pen, ratio = self._layout, self._pen, self._surface.devicePixelRatioF()
        shown = []
        if layout.cards:
            shown += self.counters.in_the_air(layout, pen.line)
            shown += self.celebration.marks(layout.panel, pen.font, ratio)
            part = self._cutting.currentValue()
            shown += cut_marks(self._cut, self._dealer, part, layout, pen, self._images, ratio)
        self._marks.overlay("effects", shown)
