"""Only what changes is repainted, and that leaves nothing stale on the screen."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

from conquian_desktop.games.table.piles import NEW_MELD, PILE
from conquian_desktop.ui.table import felt, scene
from conquian_desktop.words import Phrase
from tests.driver.window import pause, wait_until
from tests.ui.moves import meld


def stale_pixels(you):
    for _ in range(3):  # a slow machine may spend a whole pause on one thing
        pause(7)
        you.settle()
    area, plain = (
        you.view.geometry().translated(you.point(0, 0) - you.view.pos()),
        QImage.Format_RGB32,
    )
    shown = you.window.screen().grabWindow(you.window.winId()).toImage().copy(area)
    you.scene.repaint_all()
    fresh = you.window.grab().toImage().copy(area)
    # The list keeps them alive: `constBits` points into an image without holding it.
    images = [image.convertToFormat(plain) for image in (shown, fresh)]
    shown, fresh = (bytes(image.constBits()) for image in images)
    # A turned card is resampled in sixteenths of a pixel, from wherever its repaint begins.
    return 0 if shown == fresh else sum(abs(a - b) > 16 for a, b in zip(shown, fresh, strict=True))


def test_the_screen_is_what_a_whole_repaint_would_give(offered):
    you = offered(size=(780, 580))
    steps = (
        lambda: you.click_card("5H"),
        lambda: you.click(you.middle(NEW_MELD)),
        lambda: you.drag("6H", meld(0, 0)),
        lambda: you.keys([Qt.Key.Key_Left, Qt.Key.Key_Up]),
        lambda: you.drag("7H", meld(0, 0)),
        lambda: you.program.preferences.change(language="ar"),
        lambda: you.drag("KD", PILE),
        lambda: you.keys("u"),
    )
    for number, step in enumerate(steps):
        step()
        you.settle()
        assert stale_pixels(you) == 0, number


def test_a_resize_leaves_the_slow_work_until_it_pauses_and_then_ends_sharp(offered, monkeypatch):
    you, slow = offered(size=(780, 580)), []
    for module, name in ((felt, "felt"), (scene, "text_size")):
        real = getattr(module, name)
        monkeypatch.setattr(module, name, lambda *a, f=real: slow.append(f.__name__) or f(*a))
    you.scene._resizing.setInterval(60_000)  # however slow the machine, this is one resize
    before = you.scene.layout.areas[PILE].h
    for step in (1, 2, 3):
        you.window.resize(780 - 40 * step, 580 - 30 * step)
        wait_until(lambda step=step: you.view.width() == 780 - 40 * step)
        you.window.grab()
    assert not slow and you.scene.layout.areas[PILE].h < before
    you.scene._resizing.setInterval(1)
    assert stale_pixels(you) == 0
    assert slow.count("felt") == 1 and "text_size" in slow
    assert all(item.final for item in you.scene.card_items if item.isVisible())


@pytest.mark.parametrize("with_notice", [False, True])
def test_a_step_of_a_resize_lays_the_table_out_once(offered, with_notice):
    you, layouts = offered(size=(1100, 760)), []
    if with_notice:
        you.window.notices.say(Phrase("Your move."))
        pause(20)
    you.scene._resizing.setInterval(60_000)
    you.scene.laid_out.connect(lambda: layouts.append(you.scene.width()))
    for step in range(10, -1, -1):  # the text shrinks, and then the side panel gives way
        layouts.clear()
        you.window.resize(800 + 112 * step, 600 + 48 * step)
        wait_until(lambda: layouts)
        pause(20)
        assert layouts == [you.view.width()]
