"""Konkan's hand helps: it finds melds, keeps them, and lays them."""

import pytest

from conquian_desktop.games.table.piles import NEW_MELD, PILE, STOCK
from conquian_desktop.storage.records import load_record
from conquian_desktop.ui.table.hand_marks import meld_tabs
from tests.positions import FOLDER
from tests.ui.moves import YOUR_HAND, do, meld, play

LOOSE = "3D 3C 3H 4H 5H 9S JS QC KD 7C 7S AS 9D 6C"


@pytest.fixture
def konkan(table):
    def deal(hand=LOOSE, stock="TH", drawn=False, **more):
        before = (play(1, "2C"), *[do(0, "draw")] * drawn)
        return table((hand, "2C"), stock, game="konkan", dealer=0, before=before, **more)

    return deal


def melds(you):
    return [
        sorted(you.table_state.places[n].card for n in group)
        for group in you.table_state.hand.melds
    ]


def put_beside(you, card, other, origin=None):
    cards = you.scene.layout.cards[YOUR_HAND]
    box, moved = cards[you.cards_in(YOUR_HAND).index(other)], you.card_id(card, origin)
    start = you.point(*you.scene.card_items[moved].box.middle) if origin else you.corner(moved)
    grip = start - you.point(*you.scene.card_items[moved].box.middle)
    you.press(start)
    you.move(start + start / 20)
    you.move(end := you.point(*box.moved(4, 0).middle) + grip)
    you.release(end)


def three_threes(you):
    put_beside(you, "3C", "3D")
    put_beside(you, "3H", "3C")


def test_cards_dragged_together_are_a_meld_at_once(konkan):
    you = konkan()
    assert melds(you) == [["3H", "4H", "5H"]]
    three_threes(you)
    assert melds(you) == [["3C", "3D", "3H"]]
    assert str(you.snapshot.seats[0].progress) == "12 of 51"  # the run that could be made instead


def test_arrange_leaves_your_own_meld_and_pairs_the_rest(konkan):
    you = konkan()
    three_threes(you)
    you.keys("a")
    row = " ".join(you.cards_in(YOUR_HAND))
    assert melds(you) == [["3C", "3D", "3H"]]
    assert "4H 5H" in row and "6C 7C" in row and ("9D 9S" in row or "9S JS" in row)


def test_arrange_improves_on_a_meld_that_the_deal_made(konkan):
    you = konkan("3H 4H 5H 5D 5S 5C 3D 3C KD QC 9S JS 7D AS")
    you.keys("a")
    assert sorted(melds(you)) == [["3C", "3D", "3H"], ["5C", "5D", "5H", "5S"]]


def test_sorting_keeps_finished_melds(konkan):
    you = konkan()
    you.keys("r")
    assert you.cards_in(YOUR_HAND)[:6] == ["3H", "4H", "5H", "AS", "3D", "3C"]


@pytest.mark.parametrize(("card", "origin", "arrives"), [(None, STOCK, "TH"), ("2C", PILE, "2C")])
def test_a_card_lands_in_the_hand_where_it_is_dropped(konkan, card, origin, arrives):
    you = konkan()
    put_beside(you, card, "9D", origin)
    hand = you.cards_in(YOUR_HAND)
    assert hand[hand.index("9D") + 1] == arrives


def click_first_tab(you):
    (tab, _), *_ = meld_tabs(you.scene.zones, you.scene.layout, you.scene.text).values()
    you.click(you.point(*tab.middle))


def test_one_click_on_its_tab_lays_a_meld_once_you_have_drawn(konkan):
    you = konkan(rules={"opening": 12})
    click_first_tab(you)
    assert you.words.startswith("First draw") and not you.cards_in(meld(None, 0))
    you.button("draw")
    click_first_tab(you)
    assert you.cards_in(meld(None, 0)) == ["3H", "4H", "5H"]


def test_a_tab_lays_nothing_while_the_opening_is_out_of_reach_and_says_why(konkan):
    you = konkan(drawn=True)
    assert not any(row.layable for row in you.snapshot.zones)
    click_first_tab(you)
    assert you.words == "You can't go down yet: it takes 51, and your hand makes 12."
    assert not you.table_state.touched


def test_one_drag_lays_a_meld(konkan):
    you = konkan(drawn=True)
    you.drag("4H", NEW_MELD)
    assert you.cards_in(meld(None, 0)) == ["3H", "4H", "5H"]


def test_lay_down_opens_however_the_hand_lies(konkan):
    you = konkan("TC JC QC 7D 7H 7S 2S 3H 9H KS 5H 2D 9D 5S", drawn=True)
    you.button("lay")
    assert sorted(you.cards_in(meld(None, 0)) + you.cards_in(meld(None, 1))) == sorted(
        ["TC", "JC", "QC", "7D", "7H", "7S"]
    )


def test_the_one_click_opening_keeps_the_card_that_wins_a_joker(launch):
    you = launch()
    you.program.games.play(load_record(FOLDER / "hint-declines-to-open.json"))
    you.settle()
    assert [row.zone for row in you.snapshot.cards if row.use] == [PILE]
    you.keys("1")
    uses = {row.card: str(row.use) for row in you.snapshot.cards if row.use}
    assert "KH" in you.cards_in(YOUR_HAND)
    assert uses == {"KH": "Frees a joker", "6D": "Can be laid off"}
