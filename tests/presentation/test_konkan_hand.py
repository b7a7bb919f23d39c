"""What the table says of a Konkan hand can be relied on."""

from random import Random

import pytest

from conquian_desktop.games.konkan.rules.reasons import RuleReason
from conquian_desktop.games.konkan.table.draft import begin
from conquian_desktop.games.table.draft import Assistance
from conquian_desktop.games.table.piles import NEW_MELD
from conquian_desktop.rules.cards import joined
from conquian_desktop.storage.records import load_record
from tests.driver.headless import HeadlessTable
from tests.games.gestures import button, drop, lying
from tests.games.konkan.test_draft import HAND, OPENING, meld, rich_position
from tests.positions import FOLDER
from tests.presentation.test_turning import set_table
from tests.rules.tables import konkan_at, melds, refused
from tests.ui.moves import do, play


def test_three_queens_stay_together_and_the_meter_says_what_they_make():
    table = HeadlessTable()
    table.play(load_record(FOLDER / "three-queens.json"))
    assert table.snapshot.seats[0].meter == (62, 51)
    table.selection.arrange()
    hand = next(row for row in table.snapshot.zones if row.groups)
    assert [worth for _, worth in hand.groups if worth] == [6, 26, 30]
    assert str(table.snapshot.seats[0].progress) == "62 of 51" and hand.layable == (0, 1, 2)


def test_the_meter_the_sentence_the_tabs_and_lay_down_agree():
    random, opened = Random(3), 0
    for _ in range(120):
        draft = begin(rich_position(random).view(0))
        if draft.turn.is_down or not draft.turn.may_lay:
            continue
        meter, laid = draft.progress(0, ()), button(draft, "lay")
        enough = meter.values["count"] >= meter.values["goal"] and "no run" not in str(meter)
        assert enough == bool(laid) == ("You can go down" in str(draft.prompt()))
        for group in laid.turn.new if laid else ():
            draft.check_lay(group)
            assert laid.turn.value == meter.values["count"]
        opened += enough
    assert opened > 10


def test_arrange_leaves_no_meld_among_the_loose_cards():
    random = Random(4)
    for _ in range(60):
        draft = begin(rich_position(random).view(0))
        first = tuple(group for group in draft.best_groups(())[:1] if draft.worth(group))
        for kept in ((), first):
            made = [group for group in draft.best_groups(kept) if draft.worth(group)]
            loose = list(draft.turn.hand)
            for card in joined(made):
                loose.remove(card)
            assert not any(way.count for way in draft.turn.packings(tuple(loose)))


def test_arrange_brings_a_loose_card_to_the_end_of_your_own_run():
    draft = begin(konkan_at("5H 6H 7H 4H", down=True).view(0))
    assert draft.best_groups(melds("5H 6H 7H")) == melds("4H 5H 6H 7H")


def test_the_meter_says_when_only_a_run_is_lacking_and_at_a_real_table_counts_your_groups():
    draft = begin(konkan_at("KC KD KS QC QD QH").view(0))
    assert str(draft.progress(0, ())).endswith("of 51, no run")
    with refused(RuleReason.OPENING_NEEDS_RUN):
        draft.check_lay(("KC", "KD", "KS"))
    draft = begin(konkan_at(OPENING).view(0))
    assert str(draft.progress(0, melds("TC JC QC"), Assistance.REAL)) == "30 of 51"
    assert not draft.buttons(melds("TC JC QC"), Assistance.REAL)


@pytest.mark.parametrize("hand", ["5H 6H 7H 2S 9C", "5H 6H 7H 2S"])
def test_lay_down_is_never_urged_since_even_going_out_can_lose_the_match(hand):
    draft = begin(konkan_at(hand, down=True).view(0))
    assert [each.urged for each in draft.buttons(melds("5H 6H 7H"))] == [False]


def test_one_joker_in_a_meld_holds_for_drops_marks_arrange_and_offers():
    draft = begin(konkan_at("X 9C 9D 2S", "5H X 7H", down=True, jokers_in_meld=1).view(0))
    with refused(RuleReason.ONE_JOKER):
        drop(draft, "X", meld(0))
    assert "X" not in draft.uses()
    draft = begin(konkan_at("X X 9C 9D 2S 4H", down=True, jokers_in_meld=1).view(0))
    with refused(RuleReason.ONE_JOKER):
        drop(draft, "X X 9C 9D", NEW_MELD)
    assert draft.worth(("X", "X", "9C", "9D")) is None
    assert max(group.count("X") for group in draft.best_groups(())) == 1
    offered = begin(konkan_at("X X 9C 2S", top="9D", down=True, jokers_in_meld=1).view(0))
    assert [offer.melds for offer in offered.meld_offers()] == [(("9D", "9C", "X"),)]


@pytest.mark.parametrize(
    ("card", "assistance", "lies", "discarded"),
    [
        ("KC", "guide", "TC JC QC KC, 7D 7H X", False),
        ("7S", "marks", "TC JC QC, 7D 7C 7H 7S", False),
        ("2D", "guide", "TC JC QC, 7D 7H X", True),
        ("KC", "real", "TC JC QC, 7D 7H X", True),
    ],
)
def test_a_double_click_does_what_the_mark_promises(card, assistance, lies, discarded):
    opening = [{"meld": "TC JC QC"}, {"meld": "7D 7H X"}]
    before = (play(1, "2C"), do(0, "draw"), {**play(0, "3S"), "steps": opening})
    before += (do(1, "draw"), play(1, "2H"), do(0, "draw"))
    hands = ("TC JC QC 7D 7H X KC 7S 7C 2D 3S", "2C 2H")
    table = set_table(hands, "", "konkan", before, 0, assistance=assistance)
    state = table.session.table_state
    table.selection.double_click(
        next(n for n in state.ids_in(HAND) if state.places[n].card == card)
    )
    assert tuple(lying(state.draft)[meld(number)] for number in (0, 1)) == melds(lies)
    assert (table.mode.position > len(before)) == discarded
