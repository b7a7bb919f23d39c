"""Turning the stock by hand, the levels of help, and the pause."""

import pytest

from conquian_desktop.coach import advice
from conquian_desktop.games.course import Lesson
from conquian_desktop.games.registry import rules_of
from conquian_desktop.games.table.piles import PILE, STOCK
from conquian_desktop.play.modes.stack import mode_for
from conquian_desktop.presentation.table.options import TableOptions
from conquian_desktop.storage.notes import Notes, Player
from conquian_desktop.storage.records import Record
from tests.driver.headless import HeadlessTable
from tests.presentation.test_people import cards_named

HAND = "6H 7H 2C 4C QC AD 7D QS 3S 5D"
WINNING = "AH 2H 3H 4H AC 2C 3C AS 2S 3S"


def set_table(hands, stock, game="conquian", before=(), dealer=1, rules=(), **options):
    sitting = Lesson(rules_of(game), None, hands, stock, (), None, before, dealer, dict(rules))
    table = HeadlessTable()
    table.session.configure(TableOptions(**options))
    table.snapshots.clear()
    table.session.enter(mode_for(Record(sitting.sitting(), Notes("", (Player(),) * len(hands)))))
    table.settle(turning=False)
    return table


@pytest.fixture
def dealt(monkeypatch):
    """The other seat passes every card."""
    monkeypatch.setattr(advice, "choose", lambda game, view, *_: rules_of(game).plain_move(view))
    return lambda stock, hand=HAND, **more: set_table((hand, ""), stock, **more)


def face_up(table):
    return [row.card for row in table.snapshot.cards if row.zone == PILE]


def movers(table):
    return [move.seat for move in table.mode.match.sitting.moves]


def click_stock(table):
    table.selection.choose(STOCK, None)
    table.settle(turning=False)


def test_your_card_stays_unseen_until_you_turn_it(dealt):
    table = dealt("5H", drawer=True)
    table.session.hurry()
    assert face_up(table) == [] and [z.zone for z in table.snapshot.zones if z.invites] == [STOCK]
    assert all("5H" not in cards_named(each._replace(counts=None)) for each in table.snapshots)
    assert table.snapshot.counts.seen["5H"] == table.snapshot.counts.seen["4H"]
    click_stock(table)
    assert face_up(table) == ["5H"] and table.snapshot.offers and movers(table) == []


def test_a_round_of_useless_cards_costs_one_gesture_and_then_stops(dealt):
    table = dealt("KS KC KD KH")
    click_stock(table)
    assert face_up(table) == ["KC"] and movers(table) == [0, 1, 1]
    click_stock(table)
    assert face_up(table) == ["KH"] and movers(table) == [0, 1, 1, 0, 0, 1, 1]


def test_a_pass_asks_only_for_the_next_card(dealt):
    table = dealt("5H KC 5C", rules={"players": 2})
    click_stock(table)
    click_stock(table)
    assert face_up(table) == ["KC"]
    table.move()  # not at the stock
    table.settle(turning=False)
    assert face_up(table) == [] and str(table.snapshot.bar.buttons[-1].label) == "Turn a card"
    table.selection.press("pass")
    assert face_up(table) == ["5C"]


def test_a_second_click_does_not_pass_the_usable_card_that_the_first_turned(dealt):
    table = dealt("5H")
    for _ in range(2):
        table.selection.turn_stock()
    assert face_up(table) == ["5H"] and movers(table) == []


def test_the_stock_does_not_pass_the_winning_card(dealt):
    table = dealt("5H", WINNING)
    for _ in range(2):
        click_stock(table)
    assert movers(table) == [] and "wins the deal" in str(table.snapshot.bar.prompt)


def test_space_belongs_to_the_focus_ring_except_to_turn(dealt):
    table = dealt("5H")
    assert table.selection.turn_stock(ring_shown=True)
    table.settle()
    assert not table.selection.turn_stock(ring_shown=True) and movers(table) == []


def test_pass_for_me_also_turns(dealt):
    table = dealt("KS KC 5H", auto_pass=True)
    assert face_up(table) == ["5H"] and table.session.table_state.your_turn


def test_undo_goes_back_past_a_card_that_passed_itself(dealt):
    table = dealt("KS KC KD KH")
    click_stock(table)
    click_stock(table)
    table.session.undo()
    table.settle(turning=False)
    assert face_up(table) == ["KC"]


def test_nothing_moves_until_every_reason_to_pause_has_gone(dealt):
    table = dealt("5H KS KC KD", auto_pass=True)
    table.session.pause("dialog")
    table.session.pause("home")
    table.selection.press("pass")
    table.session.resume("dialog")
    table.settle()
    assert movers(table) == [0]
    table.session.resume("home")
    table.settle()
    assert len(movers(table)) > 6


@pytest.mark.parametrize(
    ("assistance", "offers", "marked", "buttons", "prompt"),
    [
        ("guide", 1, ["5H"], ["lay"], "This card wins the deal! Choose the meld beside it."),
        ("marks", 0, ["5H"], ["pass"], "You can meld the 5 of hearts: find the way, or pass."),
        ("real", 0, [], ["pass"], "Meld the 5 of hearts if you can, or pass."),
    ],
)
def test_each_level_of_help_tells_its_share(dealt, assistance, offers, marked, buttons, prompt):
    table = dealt("5H", WINNING, assistance=assistance)
    click_stock(table)
    snapshot = table.snapshot
    assert (len(snapshot.offers), str(snapshot.bar.prompt)) == (offers, prompt)
    assert [row.card for row in snapshot.cards if row.use] == marked
    assert [button.command for button in snapshot.bar.buttons] == buttons
    table.selection.take_offer(0)
    assert bool(movers(table)) == bool(offers)


def test_a_real_table_looks_the_same_whether_or_not_the_card_can_be_used(dealt):
    seen = []
    for card in ("5H", "KH"):
        table = dealt(card, assistance="real")
        click_stock(table)
        bar, zones = table.snapshot.bar, table.snapshot.zones
        seen.append((bar.prompt.text, bar.buttons, [z.invites for z in zones], movers(table)))
    assert seen[0] == seen[1]


def test_the_offers_for_four_fives_each_say_what_they_keep(dealt):
    table = dealt("5H", "5C 5D 5S 2C QC AD 7D QS 3S KH")
    click_stock(table)
    assert sorted((str(offer.label), offer.kept) for offer in table.snapshot.offers) == [
        ("Set of 3", ("5C",)),
        ("Set of 3", ("5D",)),
        ("Set of 3", ("5S",)),
        ("Set of 4", ()),
    ]


def test_an_offer_names_the_card_that_it_borrows(dealt):
    took = {"seat": 0, "do": "take", "melds": ["4C 4D 4H 4S"], "discard": "KH"}
    before = (took, {"seat": 1, "do": "pass"}, {"seat": 1, "do": "pass"})
    table = dealt("4H 6S", "4C 4D 4S 5S KH QC AD 7D 2H JC", before=before)
    (offer,) = table.snapshot.offers
    assert (str(offer.label), offer.from_hand, offer.borrowed) == ("Run of 3", ("5S",), ("4S",))


def test_a_pass_stands_out_only_when_there_is_no_choice(dealt):
    table = dealt("5H KC")
    click_stock(table)
    assert [button.main for button in table.snapshot.bar.buttons] == [False]
    click_stock(table)
    assert [button.main for button in table.snapshot.bar.buttons] == [True]


def test_a_discard_before_the_turn_of_the_card_is_told_to_turn_it(dealt):
    table = dealt("5H")
    state = table.session.table_state
    table.selection.send(state.ids_in(state.own_hand)[0], PILE)
    assert str(table.snapshot.bar.prompt) == "First turn the top card of the stock."
