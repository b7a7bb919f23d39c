"""Card pixmaps, each drawn once for each size. Drawing is spread out so that nothing stalls."""

from concurrent.futures import Future, ThreadPoolExecutor
from time import perf_counter

from PySide6.QtCore import QObject, QSize, QTimer, Signal
from PySide6.QtGui import QImage, QPixmap

from conquian_desktop.decks.art.card_art import CardArt
from conquian_desktop.decks.art.drawing import as_card
from conquian_desktop.rules.cards import Card

# Seconds of drawing between two turns of the event loop. A blank on the table is worse than a wait.
_SLICE, _URGENT_SLICE = 0.008, 0.15
_DELAY = 25  # milliseconds
_MOST_PIXELS = 900_000
_IN_USE = 0.5  # seconds; a widget that needs more than the most would otherwise never catch up

Key = tuple[Card | None, int, int]

_artist = ThreadPoolExecutor(1, "card faces")  # a court card takes most of a frame


class CardImages(QObject):
    """The faces and the back of one deck, at the sizes that were last asked for."""

    drawn = Signal()

    def __init__(self, art: CardArt, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.art = art
        self.behind = False
        self._kept: dict[Key, tuple[QPixmap, float]] = {}  # the least recently used first
        self._ordered: dict[Key, Future[QImage]] = {}  # and not yet asked for
        self._spent = 0.0
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._catch_up)

    def use(self, art: CardArt) -> None:
        self.art = art
        self.forget()

    def forget(self, delay: int = _DELAY) -> None:
        """Whatever caused this is work enough for one turn, so drawing waits a moment."""
        self._kept.clear()
        self.cancel_orders()
        self._spent = max(self._spent, 2 * _SLICE)
        self._timer.start(delay)

    def order(self, card: Card | None, size: QSize) -> None:
        """It will soon be wanted, and is meanwhile drawn on another thread."""
        key = card, size.width(), size.height()
        if key in self._ordered:
            return
        if key in self._kept:  # but perhaps not for long enough
            self._ordered[key] = Future()
            self._ordered[key].set_result(self._kept[key][0].toImage())
        else:
            self._ordered[key] = _artist.submit(self.art.image, card, size)

    def cancel_orders(self) -> None:
        while self._ordered:
            self._ordered.popitem()[1].cancel()

    def exact(self, card: Card | None, size: QSize, urgent: bool = False) -> QPixmap | None:
        """None if there is no time to draw it now. Then `drawn` is signalled when there is."""
        key = card, size.width(), size.height()
        if key not in self._kept and not self._has_time_for(key, urgent):
            self.behind = True
            if not self._timer.isActive():
                self._timer.start(_DELAY)
            return None
        order = self._ordered.pop(key, None)
        pixmap = self._kept.pop(key)[0] if key in self._kept else self._draw(card, size, order)
        self._kept[key] = pixmap, perf_counter()
        return pixmap

    def _has_time_for(self, key: Key, urgent: bool) -> bool:
        if (order := self._ordered.get(key)) and (order.done() or not urgent):
            return order.done()
        return self._spent <= (_URGENT_SLICE if urgent else _SLICE)

    def _draw(self, card: Card | None, size: QSize, order: Future[QImage] | None) -> QPixmap:
        started = perf_counter()
        order = None if order is None or order.cancel() else order  # one that was begun is awaited
        pixmap = QPixmap.fromImage(order.result() if order else self.art.image(card, size))
        self._spent += perf_counter() - started
        if not self._timer.isActive():
            self._timer.start(1)
        return pixmap

    def _catch_up(self) -> None:
        self._spent = 0
        pixels = sum(width * height for _, width, height in self._kept)
        for key, (_, used) in list(self._kept.items()):
            if pixels > _MOST_PIXELS and perf_counter() - used > _IN_USE:
                del self._kept[key]
                pixels -= key[1] * key[2]
        if self.behind:
            self.behind = False
            self.drawn.emit()


def blank(size: QSize) -> QPixmap:
    """What stands in for a card that is still to be drawn."""
    return QPixmap.fromImage(as_card(None, size))
