"""Cards are drawn a few at a time, and all are drawn in the end."""

from threading import Event, current_thread

from PySide6.QtCore import QSize

from conquian_desktop.decks.art.card_art import CardArt
from conquian_desktop.decks.library import built_in_deck
from conquian_desktop.rules.cards import FACES
from conquian_desktop.ui.table import images
from tests.driver.window import wait_until


def test_a_widget_that_needs_more_than_the_cache_holds_catches_up(qapp, monkeypatch):
    monkeypatch.setattr(images, "_MOST_PIXELS", 1)
    monkeypatch.setattr(images, "_SLICE", 0)
    monkeypatch.setattr(images, "_IN_USE", 60)
    cache, passes = images.CardImages(CardArt(built_in_deck("french"))), []

    def paint():
        passes.append(sum(bool(cache.exact(card, QSize(20, 30))) for card in list(FACES)[:4]))

    cache.drawn.connect(paint)
    paint()
    wait_until(lambda: not cache.behind)
    assert passes == [1, 2, 3, 4]


def test_a_resized_table_shows_its_old_cards_until_the_sharp_ones_are_drawn(offered, monkeypatch):
    you = offered()
    monkeypatch.setattr(images, "_SLICE", 0)
    shown = [item for item in you.scene.card_items if item.isVisible()]
    before = [item.upright.cacheKey() for item in shown]
    you.view.resize(you.view.size() * 0.8)
    waiting = [(item, old) for item, old in zip(shown, before, strict=True) if not item.final]
    assert waiting and all(item.pixmap().cacheKey() == old for item, old in waiting)
    you.settle()
    assert all(item.final for item in shown)


def test_an_ordered_face_is_drawn_once_on_another_thread_and_only_the_urgent_wait(qapp):
    art, size, may_finish, threads = CardArt(built_in_deck("french")), QSize(63, 88), Event(), []
    draw, cache = art.image, images.CardImages(art)

    def slowly(card, size):
        threads.append(current_thread())
        may_finish.wait(60)
        return draw(card, size)

    art.image = slowly
    cache.order("KS", size)
    assert cache.exact("KS", size) is None and cache.behind
    may_finish.set()
    wait_until(lambda: cache.exact("KS", size))
    assert cache.exact("KS", size).toImage() == draw("KS", size)
    assert len(threads) == 1 and threads != [current_thread()]


def test_a_face_ordered_from_one_deck_is_not_shown_for_the_next(qapp):
    cache, size = images.CardImages(CardArt(built_in_deck("french"))), QSize(63, 88)
    cache.order("KS", size)
    cache.use(clear := CardArt(built_in_deck("french-clear")))
    assert cache.exact("KS", size, urgent=True).toImage() == clear.image("KS", size)
