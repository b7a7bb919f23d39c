"""The README's moving picture: a whole deal, played with the mouse and filmed as it goes."""

from functools import partial
from itertools import count, pairwise
from math import dist
from time import monotonic
from typing import Any, NamedTuple

from PIL import Image, ImageDraw
from PySide6.QtCore import QPoint, QTimer
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from conquian_desktop.coach.advice import choose
from conquian_desktop.games.conquian.rules.moves import Pass, Take
from conquian_desktop.games.table.piles import PILE, STOCK
from conquian_desktop.play.modes.stack import mode_for
from conquian_desktop.presentation.table.passing import automatic_pass
from conquian_desktop.presentation.table.snapshot import Snapshot
from conquian_desktop.presentation.table.table_state import TableState
from conquian_desktop.storage.records import Record
from conquian_desktop.ui.table.motion import eased
from tests.driver.headless import HeadlessTable
from tests.driver.positions import played
from tests.driver.window import Driver, pause, wait_until
from tools.screenshots.stage import IMAGES, against, new_player

_SIZE, _FRAME, _QUALITY = (880, 580), 60, 65  # pixels, milliseconds, and WebP's scale
_MOST_BYTES = 2_000_000
_RIVAL, _GESTURES = "fox", range(6, 9)
_WIN = "lay"  # the button
_ARROW = ((0, 0), (0, 19), (5, 15), (8, 22), (11, 21), (8, 14), (14, 14))


class Gesture(NamedTuple):
    """A click on the stock, on Win, or on the offer of that number; or discarding that card."""

    kind: str
    what: Any = None


def _next_gesture(table: TableState, snapshot: Snapshot) -> Gesture | None:
    """Towards the hard level's move. None if that needs other gestures than these."""
    if table.waits_to_turn:
        return Gesture("stock")
    if any(button.command == _WIN for button in snapshot.bar.buttons):
        return Gesture("win")
    move = choose("conquian", table.draft.view, "hard", 0)
    if isinstance(move, Pass):
        return Gesture("stock")
    if isinstance(move, Take) and snapshot.offers:
        fitting = (n for n, each in enumerate(snapshot.offers) if {*each.melds} <= {*move.melds})
        return next((Gesture("offer", number) for number in fitting), None)
    return Gesture("discard", move.discard) if isinstance(move, Take) and move.discard else None


def _dealt(number: int) -> Record:
    return against(played("conquian", number, until=lambda _: True), _RIVAL)


def _gestures_to_win(number: int) -> list[Gesture]:
    """Empty unless the deal is soon won."""
    table, made = HeadlessTable(), []
    table.session.enter(mode_for(_dealt(number)))
    table.settle(turning=False)
    while not table.session.table_state.over and len(made) < _GESTURES.stop:
        if not (gesture := _next_gesture(table.session.table_state, table.snapshot)):
            return []
        made.append(gesture)
        if gesture.kind == "stock":
            table.selection.turn_stock()
        elif gesture.kind == "win":
            table.selection.press(_WIN)
        elif gesture.kind == "offer":
            table.selection.take_offer(gesture.what)
        else:
            card_id = next(row.card_id for row in table.snapshot.cards if row.card == gesture.what)
            table.selection.send(card_id, PILE)
        table.settle(turning=False)
    return made if table.snapshot.result and table.snapshot.result.rows[0].won else []


class Camera:
    """Films the window by the clock, and draws the pointer in."""

    def __init__(self, you: Driver) -> None:
        self._you = you
        self._pointer = you.window.rect().center() + QPoint(200, 60)
        self._frames: list[tuple[float, Image.Image]] = []
        self._timer = QTimer(interval=_FRAME)
        self._timer.timeout.connect(self._shoot)
        self._timer.start()

    def _shoot(self) -> None:
        image = self._you.window.grab().toImage().convertToFormat(QImage.Format.Format_RGB888)
        frame = Image.frombytes("RGB", _SIZE, image.constBits(), "raw", "RGB", image.bytesPerLine())
        arrow = [(self._pointer.x() + x, self._pointer.y() + y) for x, y in _ARROW]
        ImageDraw.Draw(frame).polygon(arrow, fill="white", outline="black")
        if not self._frames or frame != self._frames[-1][1]:
            self._frames.append((monotonic(), frame))

    def glide(self, to: QPoint) -> QPoint:
        start, began = self._pointer, monotonic()
        seconds = 0.25 + dist(start.toTuple(), to.toTuple()) / 1200
        while self._pointer != to:
            pause(15)
            self._pointer = start + (to - start) * eased(min((monotonic() - began) / seconds, 1))
            self._you.move(self._pointer)
        pause(120)
        return to

    def write(self, name: str) -> None:
        self._timer.stop()
        times, frames = zip(*self._frames, strict=True)
        lasting = [round(1000 * (b - a)) for a, b in pairwise((*times, monotonic()))]
        file = IMAGES / name
        frames[0].save(
            file,
            save_all=True,
            append_images=frames[1:],
            duration=lasting,
            quality=_QUALITY,
            kmin=len(frames),  # no frame but the first need be whole
            kmax=len(frames) + 1,
        )
        size = file.stat().st_size
        print(f"{name}: {len(frames)} frames, {sum(lasting) / 1000:.0f} s, {size // 1000} kB")
        if size > _MOST_BYTES:
            raise SystemExit(f"{name} is too heavy for the README")


def _is_due(you: Driver) -> bool:
    if you.scene.moving or you.session.card_is_new:
        return False
    table = you.table_state
    return table.waits_to_turn or (
        table.your_turn and not automatic_pass(table, you.session.options)
    )


def _make(gesture: Gesture, you: Driver, camera: Camera) -> None:
    def middle_of(widget: QWidget) -> QPoint:
        return widget.mapTo(you.window, widget.rect().center())

    if gesture.kind == "stock":
        you.click(camera.glide(you.middle(STOCK)))
    elif gesture.kind == "win":
        you.click(camera.glide(middle_of(you.window.bar.buttons[_WIN])))
    elif gesture.kind == "offer":
        pause(500)
        you.click(camera.glide(middle_of(you.window.controls.offers.buttons[gesture.what])))
    else:
        you.press(camera.glide(you.corner(you.card_id(gesture.what))))
        you.release(camera.glide(you.middle(PILE) + QPoint(-25, 10)))


def record() -> None:
    plans = ((number, _gestures_to_win(number)) for number in count(1))
    number, gestures = next(plan for plan in plans if len(plan[1]) in _GESTURES)
    with new_player(_SIZE, speed="normal") as you:
        you.settle()
        you.program.games.play(_dealt(number))
        camera = Camera(you)
        for gesture in gestures:
            wait_until(partial(_is_due, you))
            _make(gesture, you, camera)
        wait_until(lambda: you.snapshot.result)
        pause(4000)
        print(f"deal {number}")
        camera.write("deal.webp")
