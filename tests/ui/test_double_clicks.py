"""A double click acts only on what its first press hit, and never makes two moves."""

from PySide6.QtGui import QCursor

from conquian_desktop.games.table.piles import PILE, STOCK
from conquian_desktop.storage.records import load_record
from tests.driver.window import turn_events
from tests.positions import FOLDER
from tests.ui.moves import YOUR_HAND, play


def own_moves(you):
    return len(you.session.mode.match.own_moves)


def test_the_stock_gives_one_card_though_it_is_still_under_the_pointer(launch):
    you = launch()
    you.program.games.play(load_record(FOLDER / "double-click-the-stock.json"))
    you.settle()
    you.scene.travel, before = 60_000, own_moves(you)
    you.double_click(you.middle(STOCK))
    assert own_moves(you) == before + 1 and "X" in you.cards_in(YOUR_HAND)


def test_pass_passes_one_card_though_the_next_is_already_up(offered):
    you = offered()
    button = you.window.bar.buttons["pass"]
    you.double_click(button.mapTo(you.window, button.rect().center()), between=you.settle)
    assert own_moves(you) == 1 and you.table_state.your_turn


def test_a_click_and_then_a_quick_drag_discards_nothing(offered):
    you = offered()
    you.keys("1")
    at = you.corner(you.card_id("KD"))
    you.double_click(at, release=False)
    you.move(at + at / 20)
    you.release(at + at / 20)
    assert own_moves(you) == 0


def test_a_dialogs_second_click_does_not_reach_the_table(offered):
    you = offered()
    button = you.window.bar.buttons["pass"]
    you.window.commands["rules"].trigger()
    turn_events()
    QCursor.setPos(button.mapToGlobal(button.rect().center()))
    you.dialog.reject()
    you.click_on(button)
    QCursor.setPos(0, 0)  # or later tests would meet the guard
    assert own_moves(you) == 0


def test_all_of_the_pickup_label_picks_up(table):
    you = table(("", "2C"), "", game="konkan", dealer=0, before=(play(1, "2C"),))
    you.click_card("2C", PILE)
    hand = you.scene.layout.areas[YOUR_HAND]
    you.click(you.point(hand.middle[0], min(hand.bottom + 4, you.window.bar.y() - 1)))
    assert "2C" in you.cards_in(YOUR_HAND) and you.cards_in(PILE) == []
