"""Plays on the real window with mouse and key events, for the tests and the other tools."""

import time
from collections.abc import Callable, Iterable
from types import SimpleNamespace

from PySide6.QtCore import QCoreApplication, QEvent, QEventLoop, QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog, QWidget
from shiboken6 import isValid

from conquian_desktop.app import Program
from conquian_desktop.desktop.worker import Worker
from conquian_desktop.games.table.piles import Kind, Zone
from conquian_desktop.presentation.background import Priority
from conquian_desktop.presentation.table.snapshot import Snapshot
from conquian_desktop.presentation.table.table_state import TableState
from conquian_desktop.rules.cards import Card
from conquian_desktop.rules.game import Move
from conquian_desktop.rules.sitting import Sitting
from conquian_desktop.storage.records import Record

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
_PATIENCE = 60  # seconds; only a failure waits this long


class LocalWorker(Worker):
    """Thinks in this process, which saves starting one. With `held`, it keeps its answers back.

    It leaves background work undone, unless `does_background` is set.
    """

    def __init__(self) -> None:
        super().__init__()
        self.held = self.does_background = False
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._think)

    def release(self) -> None:
        self.held = False
        self._ask_next()

    def _ask_next(self) -> None:
        if self._waiting:
            self._timer.start()

    def _think(self) -> None:
        if not self._waiting or self.held:
            return
        if self.does_background or self._waiting[0].priority < Priority.BACKGROUND:
            request = self._waiting.pop(0)
            request.answered(request.function(*request.arguments))
            self._ask_next()


def turn_events() -> None:
    QCoreApplication.processEvents()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def pause(milliseconds: int) -> None:
    """Unlike `QTest.qWait`, this lets Python's other threads run."""
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def wait_until(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + _PATIENCE
    turn_events()
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError("the window never came to the expected state")
        pause(1)
        turn_events()


class Driver:
    def __init__(self, program: Program, size: tuple[int, int] = (1100, 760)) -> None:
        self.program = program
        self.window, self.session = program.window, program.session
        self.view, self.scene = self.window.view, self.window.view.table_scene
        self.window.resize(*size)
        self.window.show()
        QTest.qWaitForWindowExposed(self.window)
        self.activate()

    def activate(self) -> None:
        self.window.activateWindow()
        wait_until(self.window.isActiveWindow)

    def close(self) -> None:
        if not isValid(self.window):
            return
        self.window.close()
        for part in (self.window, self.program):
            part.deleteLater()
        turn_events()

    @property
    def table_state(self) -> TableState:
        return self.session.table_state

    @property
    def snapshot(self) -> Snapshot:
        return self.window.model.snapshot

    @property
    def record(self) -> Record:
        return self.session.mode.match.record

    @property
    def sitting(self) -> Sitting:
        return self.record.sitting

    @property
    def words(self) -> str:
        return self.window.bar.prompt.text()

    @property
    def dialog(self) -> QDialog | None:
        return next((d for d in self.window.findChildren(QDialog) if d.isVisible()), None)

    def settle(self, turning: bool = True) -> None:
        """Wait until it is the player's turn. With `turning`, a stock that waits is turned."""
        worker, scene = self.program.worker, self.scene
        wait_until(
            lambda: not (self._plays_back() or worker.busy or scene.moving or scene.images.behind)
        )
        if turning and self.table_state.waits_to_turn and self.window.selection.turn_stock():
            self.session.drop_pending()  # or a card of no use would pass itself
            self.settle()

    def _plays_back(self) -> bool:
        table = self.table_state
        return table.playback.running and not (self.session.check.holds or table.waits_to_turn)

    def cards_in(self, zone: Zone) -> list[Card | None]:
        rows = (row for row in self.snapshot.cards if row.zone == zone)
        return [row.card for row in sorted(rows, key=lambda row: row.place)]

    def card_id(self, card: Card | None, zone: Zone | None = None) -> int:
        """Of equal cards, the one in your hand, or else the topmost."""
        rows = [r for r in self.snapshot.cards if r.card == card and zone in (None, r.zone)]
        return max(rows, key=lambda row: (row.zone == self.table_state.own_hand, row.place)).card_id

    def point(self, x: float, y: float) -> QPoint:
        return self.view.mapTo(self.window, QPoint(round(x), round(y)))

    def corner(self, card_id: int) -> QPoint:
        """A spot that shows even when the card is fanned."""
        box = self.scene.card_items[card_id].box
        return self.point(box.x + 0.12 * box.w, box.y + 0.6 * box.h)

    def middle(self, zone: Zone) -> QPoint:
        return self.point(*self.scene.layout.areas[zone].middle)

    def press(self, at: QPoint, button: Qt.MouseButton = LEFT) -> None:
        QTest.mousePress(self.window.windowHandle(), button, PLAIN, at)

    def move(self, to: QPoint) -> None:
        QTest.mouseMove(self.window.windowHandle(), to)

    def release(self, at: QPoint, button: Qt.MouseButton = LEFT) -> None:
        QTest.mouseRelease(self.window.windowHandle(), button, PLAIN, at)
        turn_events()

    def click(self, at: QPoint, modifier: Qt.KeyboardModifier = PLAIN) -> None:
        QTest.mouseClick(self.window.windowHandle(), LEFT, modifier, at)
        turn_events()

    def double_click(
        self, at: QPoint, between: Callable[[], object] = turn_events, release: bool = True
    ) -> None:
        """As a hand does, with time for the program to answer the first click."""
        QTest.mousePress(self.window.windowHandle(), LEFT, PLAIN, at)
        QTest.mouseRelease(self.window.windowHandle(), LEFT, PLAIN, at, 1)
        between()
        QTest.mousePress(self.window.windowHandle(), LEFT, PLAIN, at, 1)
        if release:
            self.release(at)

    def click_card(self, card: Card | None, zone: Zone | None = None) -> None:
        self.click(self.corner(self.card_id(card, zone)))

    def click_on(self, widget: QWidget) -> None:
        assert widget.isVisible(), "the player can't see this control"
        top = widget.window()
        QTest.mouseClick(top.windowHandle(), LEFT, PLAIN, widget.mapTo(top, widget.rect().center()))
        turn_events()

    def button(self, name: str) -> None:
        self.click_on(self.window.bar.buttons[name])

    def carry(self, card_id: int, to: Zone, place: float | None = None) -> QPoint:
        """Hold the card over a zone: over its middle, or over that place among its cards."""
        start, box = self.corner(card_id), self.scene.card_items[card_id].box
        grip = start - self.point(*box.middle)
        self.press(start)
        self.move(start + QPoint(0, -20))
        target = self.middle(to)
        if place is not None and to.kind in (Kind.MELD, Kind.HAND):
            first, second = self.scene.layout.cards[to][:2]
            target = self.point(*first.moved(place * (second.x - first.x), 0).middle)
        self.move(target + grip)
        return target + grip

    def drag(
        self, card: Card | None, to: Zone, place: float | None = None, origin: Zone | None = None
    ) -> None:
        self.release(self.carry(self.card_id(card, origin), to, place))

    def make(self, move: Move) -> None:
        """Without gestures, for when it is the rest of the game that matters."""
        self.session.accept(SimpleNamespace(move=move))

    def keys(self, keys: Iterable[str | Qt.Key], modifier: Qt.KeyboardModifier = PLAIN) -> None:
        for key in keys:
            QTest.keyClick(self.window.windowHandle(), key, modifier)
            turn_events()
