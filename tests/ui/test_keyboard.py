import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from conquian_desktop.games.registry import GAMES, kit_of
from conquian_desktop.games.table.piles import NEW_MELD, PILE, Kind
from conquian_desktop.ui.widgets.key_layouts import ARABIC_KEYS
from conquian_desktop.ui.window.actions import COMMANDS, key_text
from tests.driver.positions import played
from tests.driver.window import PLAIN, turn_events
from tests.ui.moves import YOUR_HAND, do, take, your_last
from tests.ui.test_conquian_by_mouse import hint_at_the_run

KEY = Qt.Key


def go_to(you, zone, card=None):
    """By the arrows alone."""
    you.keys([KEY.Key_Down] * 6)
    for _row in range(7):
        for _stop in range(60):
            stop = you.view.focus.stop
            if stop.zone == zone and (card is None or stop.card_id == you.card_id(card, zone)):
                return
            you.keys([KEY.Key_Right])
            if you.view.focus.stop == stop or (zone == YOUR_HAND) != (stop.zone == YOUR_HAND):
                break
        you.keys([KEY.Key_Up])
    pytest.fail(f"The arrows don't reach {zone}.")


def lift(you, card, zone=YOUR_HAND):
    go_to(you, zone, card)
    you.keys([KEY.Key_Space])


def test_the_ring_goes_to_the_hints_card_so_that_x_discards_that_one(offered):
    you = offered()
    go_to(you, YOUR_HAND, "2S")
    move = hint_at_the_run(you)
    you.keys("x")
    assert your_last(you) == move


def test_the_ring_leaves_out_the_index_of_the_next_card_in_a_fan(offered):
    you = offered(size=(800, 600))
    you.keys([KEY.Key_Right])
    first, second = you.scene.layout.cards[YOUR_HAND][:2]
    ring = you.scene.marks.overlays["focus"][0][1].keywords["box"]
    assert ring.x < first.x and ring.right == pytest.approx(second.x, abs=3)
    assert second.x < first.right - 6


def test_arrows_and_one_key_lift_and_drop(offered):
    you = offered()
    for card, zone in (("6H", YOUR_HAND), ("7H", YOUR_HAND), ("5H", PILE)):
        lift(you, card, zone)
    lift(you, None, NEW_MELD)
    lift(you, "KD")
    lift(you, None, PILE)
    assert your_last(you) == take(0, "5H 6H 7H", discard="KD")


def test_the_focus_can_be_seen(offered):
    you = offered()
    before = you.view.grab().toImage()
    you.keys([KEY.Key_Right])
    assert you.view.grab().toImage() != before


def test_shift_and_an_arrow_move_a_card_along_the_hand(offered):
    you = offered()
    go_to(you, YOUR_HAND, "5D")
    you.keys([KEY.Key_Right] * 2, Qt.KeyboardModifier.ShiftModifier)
    assert you.cards_in(YOUR_HAND)[:3] == ["7D", "KD", "5D"]


def test_a_conquian_deal_by_keys_alone(launch):
    you = launch()
    you.program.games.play(played("conquian", 5, lambda sitting: True))
    you.settle()
    while not you.table_state.over:
        if you.table_state.draft.meld_offers():
            you.keys("1")
        elif "pass" in you.snapshot.enabled:
            you.keys("fp"["force" not in you.snapshot.enabled])
        else:
            go_to(you, YOUR_HAND)
            you.keys("x")
        you.settle()
    assert {"take", "pass"} <= {type(m).__name__.lower() for m in you.sitting.moves if m.seat == 0}
    you.keys("n")
    assert len(you.sitting.deals) == 2


def test_a_konkan_round_by_keys_alone(table):
    hand = "TC JC QC 7D 7H 7S 2S 2D 2H 9C JS QS 4D 4H"
    you = table(
        (hand, "AH"),
        "KD 3H KS 3D KC",
        game="konkan",
        dealer=0,
        before=(do(1, "play", discard="AH"),),
    )
    you.keys("dal")
    lift(you, "KD")
    you.keys("x")
    you.settle()
    assert sorted(you.cards_in(YOUR_HAND)) == ["4D", "4H", "JS", "QS"]

    you.keys("d")
    for card in ("JS", "QS", "KS"):
        lift(you, card)
    you.keys("m")
    lift(you, "4D")
    you.keys("x")
    you.settle()

    you.keys("d")
    lift(you, "KC")
    while you.view.focus.stop.zone.kind is not Kind.MELD:
        you.keys("t")
    you.keys([KEY.Key_Return])
    lift(you, "4H")
    you.keys("x")
    you.settle()
    assert you.window.controls.end.title.text() == "You went out!"


def test_the_same_keys_work_on_an_arabic_keyboard(offered):
    you = offered()
    for latin, made in (("P", 1), ("U", 0)):
        letter = next(key for key in ARABIC_KEYS if ARABIC_KEYS[key] == latin)
        handle = you.window.windowHandle()
        QTest.sendKeyEvent(QTest.KeyAction.Click, handle, KEY(ord(letter)), letter, PLAIN)
        turn_events()
        assert sum(move.seat == 0 for move in you.sitting.moves) == made
    keys = (key for command in COMMANDS.values() for key in command.keys if isinstance(key, str))
    own = {command.key for game in GAMES for command in kit_of(game).table_kit.commands}
    assert {key for key in keys if len(key) == 1} | own == set(ARABIC_KEYS.values())


def test_the_sheet_of_keys_names_only_keys_that_keyboards_have(launch):
    commands = launch().window.commands
    assert key_text(commands["undo"]).split(" / ")[1:] == ["U"]
    assert " / " not in key_text(commands["new_game"])
