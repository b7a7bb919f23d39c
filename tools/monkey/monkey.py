"""Random drags, clicks, keys, resizes, dialogs and changes, at any moment."""

import logging
import sys
from collections import Counter, deque
from collections.abc import Callable, Collection, Iterator
from random import Random
from typing import TypeVar

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QDrag
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QApplication,
    QColorDialog,
    QComboBox,
    QFileDialog,
    QLineEdit,
    QMenuBar,
    QTabBar,
    QWidget,
)

from conquian_desktop.coach.advice import choose
from tests.driver.window import LEFT, PLAIN, Driver, pause, turn_events, wait_until
from tools.monkey.checks import check_table
from tools.monkey.screens import dialogs, on_show
from tools.monkey.visits import Visits

_KEY = Qt.Key
_KEYS = [
    *"pfdhsralgukxmtni123",
    *(_KEY.Key_Left, _KEY.Key_Right, _KEY.Key_Up, _KEY.Key_Down, _KEY.Key_Space) * 3,
    *(_KEY.Key_Escape, _KEY.Key_Return, _KEY.Key_Tab, _KEY.Key_F9),
]
_TYPED = ("7", "123456789012", "Ana", "<i>&amp;", " ", "{name}")
_NOT_FOR_MONKEYS = ("quit", "open", "save", "full_screen", "muted")
_STAY = 80  # steps between two visits of the tour, by which even a short run goes everywhere

T = TypeVar("T")


def _in_turn(things: Collection[T], rng: Random) -> Iterator[T]:
    """Each of them once, in a random order, again and again."""
    while True:
        yield from rng.sample(list(things), len(things))


class _Errors(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.ERROR)
        self.seen: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.seen.append(self.format(record))


class Monkey:
    """Makes one random gesture or visit after another, and checks the table after each."""

    def __init__(self, you: Driver, seed: int) -> None:
        self.you, self.rng = you, Random(seed)
        self.done: Counter[str] = Counter()
        self.met: Counter[str] = Counter()  # the steps after which each screen was on show
        self.trail: deque[str] = deque(maxlen=12)  # the latest steps, to explain a fault
        self._visits = Visits(you, self.rng)
        self._tour = _in_turn(self._visits.weights, self.rng)
        self._commands = _in_turn(you.window.commands, self.rng)
        self._held = False
        self._at = QPoint()
        self._actions: dict[Callable[[], object], float] = {
            self.carry: 16,
            self.let_go: 14,
            self.wander: 5,
            self.click: 10,
            self.double_click: 4,
            self.button: 7,
            self.key: 14,
            self.sound_move: 14,
            self.wait: 8,
            self.undo_or_redo: 2,
            self.second_button: 1,
            self.resize: 1,
            self.command: 1.5,
            self.panel: 2,
            **self._visits.weights,
        }

    def run(self, steps: int, report: Callable[[int], object] = int) -> None:
        errors, hook = _Errors(), sys.excepthook
        logging.getLogger().addHandler(errors)
        sys.excepthook = self.you.program.report
        try:
            self.you.program.home.greet()
            for step in range(steps):
                action = self._next_action(step)
                self.trail.append(action.__name__)
                action()
                turn_events()
                self.done[action.__name__] += 1
                assert not errors.seen, f"step {step}, {action.__name__}:\n{errors.seen[0]}"
                check_table(self.you)
                self.met.update(on_show(self.you))
                report(step + 1)
            self.let_go()
        finally:
            sys.excepthook = hook
            logging.getLogger().removeHandler(errors)

    def _next_action(self, step: int) -> Callable[[], object]:
        if dialogs():
            return self.in_dialog
        if step % _STAY == _STAY - 1:
            return next(self._tour)
        action = self.rng.choices(list(self._actions), list(self._actions.values()))[0]
        if self.you.program.home.home.isVisible():
            return self.rng.choice((action, self.button, self.button, self.panel))
        return action

    def _somewhere(self) -> QPoint:
        you, rng = self.you, self.rng
        roll, zones = rng.random(), you.snapshot.zones
        lit = [row.zone for row in zones if row.target]
        if lit and roll < 0.6:
            return you.middle(rng.choice(lit))
        if roll < 0.8:
            return you.middle(rng.choice(zones).zone)
        return you.point(rng.uniform(0, you.view.width()), rng.uniform(0, you.view.height()))

    def _a_card(self) -> QPoint:
        rows = self.you.snapshot.cards
        faces = [row for row in rows if row.card] if self.rng.random() < 0.9 else rows
        return self.you.corner(self.rng.choice(faces or rows).card_id)

    def carry(self) -> None:
        self.let_go()
        at = self._a_card()
        self.you.press(at)
        self._held = True
        self.you.move(at + QPoint(0, -25))
        self.wander()

    def wander(self) -> None:
        self._at = self._somewhere()
        if self._held and self.rng.random() < 0.05:
            self._at = QPoint(-30, self._at.y())
        self.you.move(self._at)

    def let_go(self) -> None:
        if self._held:
            self._held = False
            self.you.release(self._at)

    def click(self) -> None:
        self.let_go()
        at = self._a_card() if self.rng.random() < 0.6 else self._somewhere()
        self.you.click(at)

    def double_click(self) -> None:
        """On a card, a place or a button, with time for anything to arrive under the pointer."""
        self.let_go()
        you, rng = self.you, self.rng
        buttons = self._buttons_in(you.window.centralWidget())
        at = self._a_card() if rng.random() < 0.6 else self._somewhere()
        if buttons and rng.random() < 0.4:
            button = rng.choice(buttons)
            at = button.mapTo(you.window, button.rect().center())
        match = you.session.mode.match
        passes_for_you = match.notes.skip_passes or you.session.options.auto_pass
        before = len(match.own_moves)
        you.double_click(at, lambda: pause(rng.choice((0, 10, 40))))
        assert passes_for_you or len(match.own_moves) <= before + 1, "one double click, two moves"

    def second_button(self) -> None:
        self.you.press(at := self._a_card(), Qt.MouseButton.RightButton)
        self.you.release(at, Qt.MouseButton.RightButton)

    def _buttons_in(self, within: QWidget) -> list[QAbstractButton]:
        return [b for b in within.findChildren(QAbstractButton) if not b.visibleRegion().isEmpty()]

    def _press_a_button(self, within: QWidget) -> None:
        if shown := self._buttons_in(within):
            button = self.rng.choice(shown)
            self.trail[-1] += (
                f" {button.objectName() or button.text() or button.accessibleName()!r}"
            )
            self.you.click_on(button)

    def button(self) -> None:
        self.let_go()
        self._press_a_button(self.you.window)  # the home page and the drawer too

    def _poke(self, within: QWidget) -> None:
        """Click or drag in a list, a slider, a row of tabs or whatever else takes the mouse."""
        kinds = QAbstractItemView | QAbstractSlider | QTabBar
        shown = [
            widget
            for widget in within.findChildren(QWidget)
            if (isinstance(widget, kinds) or "mousePressEvent" in vars(type(widget)))
            and not isinstance(widget, QAbstractButton | QMenuBar)  # `command` has the menus
            and not widget.visibleRegion().isEmpty()
            and widget is not self.you.view
        ]
        if not shown:
            return
        widget, rng = self.rng.choice(shown), self.rng
        box, top = widget.visibleRegion().boundingRect(), widget.window()
        start, end = (
            widget.mapTo(top, box.topLeft() + QPoint(*map(rng.randrange, box.size().toTuple())))
            for _ in range(2)
        )
        end, handle = rng.choice((start, start, end)), top.windowHandle()
        # Dragging selected text starts the system's drag, which waits for a real button to rise.
        give_up = QTimer(interval=500)
        give_up.timeout.connect(QDrag.cancel)
        give_up.start()
        QTest.mousePress(handle, LEFT, PLAIN, start)
        QTest.mouseRelease(handle, LEFT, PLAIN, end)
        give_up.stop()

    def panel(self) -> None:
        """The log, the review, the replay's slider and the home page."""
        self.let_go()
        self._poke(self.you.window)

    def key(self) -> None:
        shift = Qt.KeyboardModifier.ShiftModifier if self.rng.random() < 0.1 else PLAIN
        key = self.rng.choice(_KEYS)
        self.trail[-1] += f" {key!r}"
        self.you.keys([key], shift)

    def sound_move(self) -> None:
        """Random gestures alone would seldom reach the end of a deal."""
        you = self.you
        you.session.hurry()
        if you.table_state.waits_to_turn:
            you.window.selection.turn_stock()
        elif you.table_state.your_turn:
            you.make(choose(you.snapshot.game, you.table_state.draft.view, "easy", 0))
        elif you.snapshot.cover:
            you.session.uncover()

    def wait(self) -> None:
        pause(self.rng.choice((0, 1, 3, 20)))

    def undo_or_redo(self) -> None:
        self.you.window.commands[self.rng.choice(("undo", "redo"))].trigger()

    def resize(self) -> None:
        self.you.window.resize(self.rng.randint(800, 1400), self.rng.randint(600, 900))

    def command(self) -> None:
        commands = self.you.window.commands  # a game's own come and go with it
        name = next(n for n in self._commands if n in commands and n not in _NOT_FOR_MONKEYS)
        self.trail[-1] += f" {name}"
        commands[name].trigger()

    def in_dialog(self) -> None:
        self.let_go()
        dialog, roll = QApplication.activeModalWidget() or self.you.dialog, self.rng.random()
        boxes, fields = (
            [each for each in dialog.findChildren(kind) if each.isVisible()]
            for kind in (QComboBox, QLineEdit)
        )
        if popup := QApplication.activePopupWidget():
            popup.close()
        elif roll < 0.1 or isinstance(dialog, QFileDialog | QColorDialog):
            QTest.keyClick(dialog, _KEY.Key_Escape)
        elif roll < 0.25 and boxes:
            QTest.keyClick(self.rng.choice(boxes), self.rng.choice((_KEY.Key_Up, _KEY.Key_Down)))
        elif roll < 0.35 and fields:
            QTest.keyClicks(self.rng.choice(fields), self.rng.choice(_TYPED))
        elif roll < 0.45:
            pause(40)  # pictures are read in the background
        elif roll < 0.7:
            self._poke(dialog)
        else:
            self._press_a_button(dialog)
        turn_events()
        wait_until(self._has_keyboard)

    def _has_keyboard(self) -> bool:
        """With no window manager, a closed dialog leaves the keyboard with nobody."""
        window = self.you.window
        assert window.isVisible(), "the window has closed"
        if dialogs() or QApplication.activePopupWidget() or window.isActiveWindow():
            return True
        assert not QApplication.activeModalWidget(), "something unseen blocks the window"
        window.activateWindow()
        pause(5)
        return False
