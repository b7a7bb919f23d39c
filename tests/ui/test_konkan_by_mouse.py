import pytest

from conquian_desktop.games.table.piles import NEW_MELD, PILE, STOCK
from tests.ui.moves import YOUR_HAND, do, meld, play, your_last

HAND = "TC JC QC 7D 7H 7S 2S 3H 8H X 6H 2D 9D 5S"


@pytest.fixture
def konkan(table):
    def deal(hand, theirs, stock="", **more):
        return table((hand, theirs), stock, game="konkan", dealer=0, **more)

    return deal


@pytest.fixture
def down(konkan):
    """Both seats are down, and you have drawn. Meld 2 is their run."""

    def deal(run):
        before = (
            play(1, "2C"),
            do(0, "draw"),
            play(0, "2S", "TC JC QC", "7D 7H 7S"),
            do(1, "draw"),
            play(1, "3D", run, "KC KD KH KS"),
            do(0, "draw"),
        )
        return konkan(HAND, f"2C 3D {run} KC KD KH KS", "4C 8S 6D", before=before)

    return deal


def progress(you):
    return str(you.snapshot.seats[0].progress)


def test_an_opening_dragged_as_a_meld_and_card_by_card(konkan):
    you = konkan(HAND, "2C", "4C", before=(play(1, "2C"),))
    you.drag(None, YOUR_HAND, origin=STOCK)
    assert "4C" in you.cards_in(YOUR_HAND)
    you.drag("JC", NEW_MELD)  # it brings the cards beside it
    you.drag("4C", PILE)
    assert you.words == "To go down you need 51, and these melds are worth 30."
    you.drag("7D", NEW_MELD)
    for card in ("7S", "7H"):
        you.drag(card, meld(None, 1))
    you.drag("4C", PILE)
    assert your_last(you) == play(0, "4C", "TC JC QC", "7D 7H 7S")


def test_arrange_shows_each_groups_worth_and_one_press_lays_them(konkan):
    you = konkan(HAND.replace("X", "KS"), "2C", "4C", before=(play(1, "2C"),))
    you.click(you.middle(STOCK))
    you.keys("a")
    hand = next(row for row in you.snapshot.zones if row.zone == YOUR_HAND)
    assert sorted(worth or 0 for _, worth in hand.groups) == [0, 21, 30]
    assert progress(you) == "51 of 51"
    you.button("lay")
    you.drag("4C", PILE)
    assert 0 in you.sitting.state.table.down


def test_a_lay_off_at_each_end(down):
    you = down("4H 5H 6H 7H")
    you.drag("3H", meld(None, 2))
    you.drag("8H", meld(None, 2))
    you.drag("9D", PILE)
    assert you.sitting.state.table.melds[2].cards == ("3H", "4H", "5H", "6H", "7H", "8H")


@pytest.mark.parametrize(("place", "stands_for"), [(-1, "3H"), (3, "7H")])
def test_the_place_of_the_drop_decides_a_jokers_end(down, place, stands_for):
    you = down("4H 5H 6H")
    you.drag("X", meld(None, 2), place)
    assert you.snapshot.cards[you.card_id("X", meld(None, 2))].stands_for == stands_for


def test_a_joker_swap(down):
    you = down("4H 5H X")
    you.drag("6H", meld(None, 2), place=2)
    assert you.cards_in(YOUR_HAND).count("X") == 2
    you.drag("9D", PILE)
    assert your_last(you)["steps"] == [{"meld": "4H 5H 6H", "on": 2}]


def test_a_pickup_that_cannot_be_completed_is_taken_back(konkan):
    you = konkan(HAND, "2C", "4C", before=(play(1, "2C"),))
    you.drag("2C", YOUR_HAND)
    you.drag("9D", PILE)
    assert len(you.sitting.moves) == 1
    you.drag("2C", PILE)
    assert you.cards_in(PILE) == ["2C"] and not you.table_state.touched
    you.button("draw")
    assert your_last(you) == do(0, "draw")


def test_asking_and_a_konkan_that_wins_the_match(konkan):
    you = konkan(
        "2S 3S 4S 5S 8S X TS JS QC QD QH QS 4D 9H",
        "6S 7S",
        before=(play(1, "6S"),),
        replies=[do(1, "draw"), play(1, "7S")],
        rules={"rounds": 1},
    )
    you.button("ask")
    you.drag("9H", PILE)
    you.settle()
    assert progress(you) == "Asking for konkan"
    you.click_on(you.window.controls.offers.buttons[0])
    you.drag("4D", PILE)
    you.settle()
    assert you.window.controls.end.title.text() == "You made a konkan! You won the match!"
    assert you.snapshot.scores.rows[-1][1:] == (-60, 200)


def test_asking_for_konkan_says_what_it_costs_and_never_offers_going_down(konkan):
    you = konkan(HAND, "2C", "4C", before=(play(1, "2C"),), rules={"rounds": 1})
    you.button("ask")
    assert you.words.startswith("Discard to ask for konkan")


@pytest.mark.parametrize("spare_first", [True, False])
def test_lay_down_takes_the_twin_that_is_in_the_meld(konkan, spare_first):
    hand = "TC JC QC 7D 7H 7S JC 3H 8H 9S 6H 2D 9D 5S"
    you = konkan(hand, "2C", "4C", before=(play(1, "2C"), do(0, "draw")))
    melds, rest = [("TC", "JC", "QC"), ("7D", "7H", "7S")], [("JC", "3H")]
    with you.session.change():
        you.table_state.hand.arrange(rest + melds if spare_first else melds + rest)
    you.button("lay")
    assert you.table_state.hand.cards[0][:2] == ("JC", "3H")


def test_cards_laid_but_not_played_are_back_in_their_places_at_the_next_launch(down, launch):
    you = down("4H 5H 6H")
    order = you.table_state.hand.cards
    you.drag("3H", meld(None, 2))
    you.close()
    assert launch().table_state.hand.cards == order


def test_undo_puts_the_discard_back_in_its_place(down):
    you = down("4H 5H 6H")
    order = you.cards_in(YOUR_HAND)
    you.drag(order[2], PILE)
    you.settle()
    you.keys("u")
    assert you.cards_in(YOUR_HAND) == order


def test_the_bar_tells_the_latest_things_in_the_order_that_they_happened(down):
    you = down("4H 5H 6H")
    told = [step.sentence for step in you.table_state.playback.shown]
    assert you.snapshot.bar.news == tuple(told[-4:])
