import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from conquian_desktop.games.bots.bot import Hint
from conquian_desktop.games.conquian.table.piles import DEAD
from conquian_desktop.games.table.piles import NEW_MELD, PILE, STOCK, Kind, Zone
from conquian_desktop.presentation.table import session
from conquian_desktop.ui.table.marks import grip_of
from conquian_desktop.words import Phrase
from tests.driver.window import LEFT, PLAIN, pause, wait_until
from tests.ui.moves import YOUR_HAND, do, meld, take, your_last


def lit(you):
    return {row.zone: str(row.target) for row in you.snapshot.zones if row.target}


def lay(you, *cards):
    number = sum(row.zone.kind is Kind.MELD and row.zone.seat == 0 for row in you.snapshot.zones)
    you.drag(cards[0], NEW_MELD)
    for card in cards[1:]:
        you.drag(card, meld(0, number))


def test_a_whole_deal_with_a_borrow_a_hit_and_a_force(table):
    you = table(
        ("4C 4D 4S 5S JD 7D QH QC 2H 3S", "QD KD 6S 7C JC AH 6C QS 2C KS"),
        "4H 6D 7S",
        replies=[
            take(1, "JD QD KD", discard="6S"),
            do(1, "discard", card="AH"),
            do(1, "pass"),
            take(1, "6D 7D JD QD KD", discard="QS"),
            do(1, "pass"),
        ],
    )
    lay(you, "4H", "4C", "4D", "4S")
    you.drag("JD", PILE)
    you.settle()

    lay(you, "6S", "5S", "4S")
    you.drag("7D", meld(1, 0))
    assert your_last(you) == take(0, "4C 4D 4H", "4S 5S 6S", discard="7D", hit=0)
    you.settle()

    for card in ("AH", "6D"):
        assert you.cards_in(PILE) == [card]
        you.button("pass")
        you.settle()
    assert you.words == "Coyote can use it: force them to take it and discard, or pass."
    you.drag("6D", meld(1, 0))
    assert your_last(you) == do(0, "force")
    you.settle()

    lay(you, "QS", "QH", "QC")
    you.drag("2H", PILE)
    you.settle()

    you.drag("7S", meld(0, 1))
    assert you.sitting.outcome is None
    you.drag("3S", meld(0, 1))
    you.settle()
    end = you.window.controls.end
    assert you.sitting.outcome.winner == 0
    assert end.isVisible() and end.title.text() == "You won the deal!"
    assert you.cards_in(Zone(Kind.HAND, 1)) == ["2C", "6C", "7C", "JC", "KS"]

    you.click_on(end.next)
    you.settle()
    assert end.isHidden()
    assert you.sitting.standing.totals == (1, -1)
    assert len(you.cards_in(YOUR_HAND)) == 10


def test_legal_places_light_up_as_a_card_is_lifted(offered):
    you = offered()
    at = you.carry(you.card_id("5H"), STOCK)
    assert lit(you) == {NEW_MELD: "New meld", DEAD: "Pass"}
    you.release(at)
    assert lit(you) == {}


def test_a_refused_drop_goes_back_and_says_why(table):
    you = table(
        ("4C 4S 5S KC 2H 7D QH AC JD 6D", ""),
        "4H 6S",
        before=(take(0, "4C 4H 4S", discard="KC"), do(1, "pass"), do(1, "pass")),
    )
    before = you.scene.card_items[you.card_id("6S")].box
    you.drag("6S", YOUR_HAND)
    assert "never goes into a hand" in you.words
    assert you.scene.card_items[you.card_id("6S")].box == before
    you.click_card("4S")
    for card in ("5S", "6S"):
        you.click(you.corner(you.card_id(card)), Qt.KeyboardModifier.ControlModifier)
    you.click(you.middle(NEW_MELD))
    assert you.words == "A set of three can't lend a card."
    assert not you.table_state.touched


def test_one_click_lays_an_offered_way(offered):
    you = offered()
    buttons = [button for button in you.window.controls.offers.buttons if button.isVisible()]
    (fives,) = (b for b in buttons if "5 of coins, 5 of cups, 5 of swords" in b.accessibleName())
    you.click_on(fives)
    assert you.cards_in(meld(0, 0)) == ["5D", "5H", "5S"]


def test_click_then_click_plays_a_turn(offered):
    you = offered()
    for card in ("6H", "7H", "5H"):
        you.click_card(card)
    you.click(you.middle(NEW_MELD))
    you.click_card("KD")
    you.click(you.middle(PILE))
    assert your_last(you) == take(0, "5H 6H 7H", discard="KD")


def test_a_selection_is_dragged_together_and_a_double_click_discards(offered):
    you = offered()
    for card in ("6H", "7H", "5H"):
        you.click_card(card)
    you.drag("7H", NEW_MELD)
    assert you.cards_in(meld(0, 0)) == ["5H", "6H", "7H"]
    QTest.mouseDClick(you.window.windowHandle(), LEFT, PLAIN, you.corner(you.card_id("KD")))
    assert your_last(you) == take(0, "5H 6H 7H", discard="KD")


def test_a_whole_meld_is_dragged_by_its_tab(table):
    you = table(
        ("AS 2S 3S 5S 6S 7S KC KD 2H 7D", ""),
        "4S",
        before=(do(0, "pass", melds=["AS 2S 3S", "5S 6S 7S"]), do(1, "force")),
    )
    you.drag("4S", meld(0, 0))
    tab = you.point(*grip_of(you.scene.layout.areas[meld(0, 1)]).middle)
    you.press(tab)
    you.move(you.middle(meld(0, 0)))
    you.release(you.middle(meld(0, 0)))
    assert you.cards_in(meld(0, 0)) == ["AS", "2S", "3S", "4S", "5S", "6S", "7S"]


def test_escape_and_reset_put_everything_back_in_order(offered):
    you = offered()
    you.drag("KD", YOUR_HAND, place=7.4)
    order = you.cards_in(YOUR_HAND)
    assert order.index("KD") == 7
    for undo in (lambda: you.keys([Qt.Key.Key_Escape]), lambda: you.button("reset")):
        lay(you, "5H", "6H", "7H")
        assert len(you.cards_in(YOUR_HAND)) == 8
        undo()
        assert (you.cards_in(YOUR_HAND), you.cards_in(PILE)) == (order, ["5H"])


def test_the_hand_can_be_reordered_and_sorted_while_the_computer_thinks(offered):
    you = offered()
    you.program.worker.held = True
    you.button("pass")
    wait_until(lambda: you.words == "Coyote is thinking…")
    you.drag("5S", YOUR_HAND, place=-0.1)
    assert you.cards_in(YOUR_HAND)[0] == "5S"
    you.window.commands["by_rank"].trigger()
    assert "".join(card[0] for card in you.cards_in(YOUR_HAND)) == "23455677JK"


def test_laying_down_on_a_pass(offered):
    you = offered()
    lay(you, "6H", "7H", "JH")
    assert you.window.bar.buttons["pass"].text() == "Lay down and pass"
    you.button("pass")
    assert you.sitting.state.table.melds[0] == (("6H", "7H", "JH"),)


def test_a_dead_end_is_warned_of(table):
    you = table(("4C 4D 4H 4S KC KD KH KS", ""), "7D", rules={"hand_size": 8})
    lay(you, "4C", "4D", "4H", "4S")
    lay(you, "KC", "KD", "KH", "KS")
    assert you.words.startswith("Careful: with these melds you could never reach 9.")


@pytest.mark.parametrize("onto", ["plate", "hand", "click"])
def test_the_exchange_is_a_drag_to_the_next_player(table, onto):
    rules = {"hand_size": 8, "exchange": True}
    you = table(("4C 4D 2H 7S KC 5D QH AS", "", ""), "7D", dealer=2, rules=rules)
    assert you.words == "Choose a card, and give it to Coyote."
    you.drag("QH", Zone(Kind.HAND, 2))
    assert not you.sitting.moves and "the player who comes after you" in you.words
    plate = you.point(*you.scene.layout.plates[1].middle)
    if onto == "click":
        you.click_card("QH")
        you.click(plate)
    else:
        at = you.carry(you.card_id("QH"), Zone(Kind.HAND, 1))
        you.release(plate if onto == "plate" else at)
    you.settle()
    got = you.sitting.state.secrets[0][1]
    assert [row.card for row in you.snapshot.cards if row.fresh] == [got]
    assert your_last(you) == do(0, "exchange", card="QH")
    assert "QH" in you.sitting.state.hands[1]
    assert len(you.cards_in(YOUR_HAND)) == 8 and you.cards_in(PILE) == ["7D"]


def test_auto_pass_passes_only_what_is_of_no_use(table, monkeypatch):
    monkeypatch.setattr(session, "_BEAT", 5)
    you = table(("6H 7H 2C 4C QC AD 7D QS 3S 5D", ""), "KS JH", auto_pass=True)
    wait_until(lambda: you.cards_in(PILE) == ["JH"] and you.table_state.your_turn)
    pause(50)
    assert [move.seat for move in you.sitting.moves] == [0, 1, 1]


def test_a_press_during_the_telling_catches_up_and_keeps_its_card(table):
    reply = take(1, "5C 5D 5H", discard="2H")
    you = table(("KD 7H", "5C 5D 2H"), "5H", replies=[reply])
    you.program.worker.held = True
    you.button("pass")
    wait_until(lambda: not you.session.table_state.playback.running)
    you.session.configure(you.session.options._replace(pause=60_000))
    you.program.worker.release()
    wait_until(lambda: you.session.table_state.playback.running)
    assert you.cards_in(PILE) == []
    you.click_card("KD")
    assert you.table_state.your_turn and you.cards_in(PILE) == ["2H"]
    assert you.window.selection.lifted == [you.card_id("KD")]


def test_cards_dropped_on_new_meld_one_by_one_make_one_meld(offered):
    you = offered()
    for card in ("5H", "6H", "7H", "2S"):
        you.drag(card, NEW_MELD)
    assert you.cards_in(meld(0, 0)) == ["5H", "6H", "7H"]
    assert "2S" in you.cards_in(YOUR_HAND)


def test_a_discard_on_the_dead_cards_is_told_where_it_belongs(offered):
    you = offered()
    lay(you, "5H", "6H", "7H")
    you.drag("KD", DEAD)
    assert you.words == "A discard goes face up, on the empty place beside the stock."


def hint_at_the_run(you):
    hinted = take(0, "5H 6H 7H", discard="KD")
    move = you.sitting.game.read_move(hinted, you.sitting.options)
    you.session.mode.set_hint = lambda: Hint(move, Phrase("Hint"))
    you.keys("h")
    return hinted


def test_a_click_on_the_pile_discards_the_card_that_a_hint_has_raised(offered):
    you = offered()
    hinted = hint_at_the_run(you)
    you.click(you.middle(PILE))
    assert your_last(you) == hinted


def test_the_winning_card_is_named_as_such_and_one_click_wins(table):
    you = table(("AH 2H 3H 4H 2S 3S 4S KC KD KS", ""), "5H")
    assert you.words.startswith("This card wins the deal!")
    you.click_on(you.window.controls.offers.buttons[0])
    assert you.sitting.outcome.winner == 0


def test_a_hint_that_moves_your_cards_says_so_and_can_be_undone(offered):
    you = offered()
    lay(you, "5H", "5S", "5D")
    laid = you.cards_in(meld(0, 0))
    hint_at_the_run(you)
    assert "Undo brings back" in you.words
    you.keys("u")
    assert you.cards_in(meld(0, 0)) == laid


def test_a_winning_card_is_not_passed_by_habit_even_after_a_hint(table):
    you = table(("AH 2H 3H 4H 2S 3S 4S KC KD KS", ""), "5H")
    you.keys("ph")
    you.settle()
    you.keys("p")
    assert not you.sitting.moves
    you.button("lay")
    assert you.sitting.outcome.winner == 0


def test_the_discard_key_plays_the_card_that_a_hint_has_raised(offered):
    you = offered()
    hinted = hint_at_the_run(you)
    you.keys("x")
    assert your_last(you) == hinted


def test_undo_goes_back_past_automatic_passes_to_the_last_choice(table, monkeypatch):
    monkeypatch.setattr(session, "_BEAT", 5)
    you = table(("6H 7H 2C 4C QC AD 7D QS 3S 5D", ""), "5H KS KC JH", auto_pass=True)
    you.button("pass")
    wait_until(lambda: you.cards_in(PILE) == ["JH"] and you.table_state.your_turn)
    you.keys("u")
    assert you.cards_in(PILE) == ["5H"]


def test_a_winning_offer_is_not_named_for_one_of_its_melds(table):
    before = [take(0, "AC AD AH", discard="KD"), do(1, "pass"), do(1, "pass")]
    you = table(("AC AD KD 2H 3H 4H 5C 5D 5S 5H", ""), "AH AS", before=before)
    wins = [str(row.label) for row in you.snapshot.offers if sum(map(len, row.melds)) > 6]
    assert wins and set(wins) == {"Lay them all"}
