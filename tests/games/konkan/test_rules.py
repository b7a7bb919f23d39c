from dataclasses import replace

import pytest

from conquian_desktop.games.konkan.rules.melds import check_change, konkan_in, read_meld
from conquian_desktop.games.konkan.rules.moves import Draw, Play, Reshuffle
from conquian_desktop.games.konkan.rules.reasons import RuleReason
from conquian_desktop.games.konkan.rules.table import Phase
from conquian_desktop.rules.game import Outcome, Standing
from conquian_desktop.rules.refusal import CommonReason
from tests.rules.tables import KONKAN, cards, konkan_at, refused, steps

OPENING = "TC JC QC, 7D 7H 7S"
HAND = "2D 2H 2S, 3D 3H 3S, 4C 4D 4H 4S, 5C 5D 5H 5S"
WHOLE_KONKAN = "AH 2H 3H 4H 5H, 6H 7H X 9H TH, 5C 5D 5H 5S"


def holding(laid, more="", **rest):
    return konkan_at(f"{laid.replace(',', '')} {more}", **rest)


def play(state, laid="", discard=None, **flags):
    return KONKAN.apply(state, Play(0, discard or state.hands[0][-1], steps(laid), **flags))


def changed(state, **changes):
    return replace(state, table=replace(state.table, **changes))


@pytest.mark.parametrize(
    ("meld", "value", "with_ace_of_one"),
    [
        ("AD AS AC", 33, 33),
        ("AH 2H 3H", 16, 6),
        ("X 2H 3H", 16, 6),
        ("QS KS AS", 31, 31),
        ("5H 6H X", 18, 18),
        ("X 5H 6H", 15, 15),
        ("8C 8H X", 24, 24),
        ("X X 8C 8H", 32, 32),
        ("2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS", 95, 95),
    ],
)
def test_values(meld, value, with_ace_of_one):
    assert [read_meld(cards(meld)).value(ace) for ace in (11, 1)] == [value, with_ace_of_one]


@pytest.mark.parametrize(
    ("meld", "reason"),
    [
        ("KH AH 2H", RuleReason.NOT_A_MELD),
        ("9C 9C 9D", RuleReason.SUIT_TWICE),
        ("7H X X", RuleReason.TOO_FEW_REAL),
        ("4C 4D 4H 4S X", RuleReason.SET_TOO_BIG),
        ("7H JH QH", RuleReason.NOT_A_MELD),
        ("X AH 2H", RuleReason.NOT_A_MELD),
        ("KH AH X", RuleReason.NOT_A_MELD),
        ("7H 6H 5H", RuleReason.NOT_A_MELD),
        ("AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS", RuleReason.NOT_A_MELD),
        ("5H 6H", RuleReason.TOO_SHORT),
    ],
)
def test_not_melds(meld, reason):
    with refused(reason):
        read_meld(cards(meld))


@pytest.mark.parametrize(
    ("old", "new", "hand", "left"),
    [
        ("5H 6H 7H", "4H 5H 6H 7H 8H", "4H 8H", ""),
        ("5H X 7H", "5H 6H 7H", "6H", "X"),
        ("5H X 7H", "5H 6H 7H X", "6H", ""),
        ("8C 8H X", "8C 8D 8H X", "8D", ""),
        ("8C 8H X", "8C 8D 8H 8S", "8D 8S", "X"),
        ("8C 8H X X", "8C 8D 8H 8S", "8D 8S", "X X"),
    ],
)
def test_changes(old, new, hand, left):
    state = play(konkan_at(f"{hand} KD QD", old, down=True), f"0: {new}")
    assert state.table.melds == (read_meld(cards(new)),)
    assert state.hands[0] == ("KD", *cards(left))
    assert state.table.known[0] == cards(left)


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("8C 8H X", "8C 8H 8D", RuleReason.SET_JOKER),
        ("8C 8H X X", "8C 8H 8D X", RuleReason.SET_JOKER),
        ("8C 8H X", "X 8H 8C", RuleReason.CHANGE_NOTHING),
        ("5H 6H X", "X 5H 6H", RuleReason.CHANGE_LOSES_CARD),
        ("5H 6H X", "4H 5H 6H", RuleReason.CHANGE_LOSES_CARD),
        ("5H 6H 7H", "5H X 7H", RuleReason.CHANGE_LOSES_CARD),
        ("8C 8H X", "8C 9C TC", RuleReason.CHANGE_LOSES_CARD),
    ],
)
def test_wrong_changes(old, new, reason):
    with refused(reason):
        check_change(read_meld(cards(old)), read_meld(cards(new)))


@pytest.mark.parametrize("laid", [OPENING, "TS JS QS KS AS"])
def test_openings_of_51(laid):
    table = play(holding(laid), laid).table
    assert (table.down, table.openings) == ({0}, (51, 0))


@pytest.mark.parametrize(
    ("laid", "reason", "house_rule"),
    [
        ("JH QH KH, 5C 5D 5H 5S", RuleReason.OPENING_TOO_LOW, {"opening": 50}),
        ("KC KD KH, QC QD QS", RuleReason.OPENING_NEEDS_RUN, {"opening_needs_run": False}),
    ],
)
def test_openings_that_need_a_house_rule(laid, reason, house_rule):
    with refused(reason):
        play(holding(laid), laid)
    assert play(holding(laid, **house_rule), laid).table.down == {0}


def test_an_opening_is_counted_up_to_the_first_change():
    state = holding(OPENING, "8H", table="5H 6H 7H")
    assert len(play(state, f"{OPENING}, 0: 5H 6H 7H 8H").hands[0]) == 7
    with refused(RuleReason.OPENING_TOO_LOW):
        play(state, "TC JC QC, 0: 5H 6H 7H 8H, 7D 7H 7S")
    with refused(RuleReason.NOT_DOWN):
        play(state, f"0: 5H 6H 7H 8H, {OPENING}")


def test_a_rising_opening_must_beat_the_last():
    state = holding(OPENING, rising_opening=True)
    assert play(changed(state, openings=(0, 50)), OPENING).table.opening == 52
    with refused(RuleReason.OPENING_TOO_LOW):
        play(changed(state, openings=(0, 51)), OPENING)


@pytest.mark.parametrize(
    ("phase", "move", "reason"),
    [
        (Phase.FIRST, Draw(0), RuleReason.FIRST_TURN),
        (Phase.FIRST, Play(0, "2C", steps(OPENING)), RuleReason.FIRST_TURN),
        (Phase.TURN, Play(0, "2C"), RuleReason.DRAW_FIRST),
        (Phase.TURN, Draw(1), CommonReason.NOT_YOUR_TURN),
        (Phase.TURN, Reshuffle(("AC",)), RuleReason.NO_RESHUFFLE),
        (Phase.TURN, Play(0, "2C", steps(OPENING), True), RuleReason.PICKUP_UNUSED),
        (Phase.TURN, Play(0, "2C", steps(OPENING), True, True), RuleReason.ASK_NEEDS_PICKUP),
        (Phase.TURN, Play(0, "AC", (), True, True), RuleReason.PICKUP_RETURNED),
        (Phase.DRAWN, Draw(0), RuleReason.ALREADY_DRAWN),
        (Phase.DRAWN, Play(0, "2C", pickup=True), RuleReason.ALREADY_DRAWN),
        (Phase.DRAWN, Play(0, "X"), CommonReason.NOT_IN_HAND),
        (Phase.DRAWN, Play(0, "2C", steps("0: TC JC QC")), RuleReason.NO_SUCH_MELD),
        (Phase.RESHUFFLE, Draw(0), RuleReason.RESHUFFLE_DUE),
        (Phase.RESHUFFLE, Reshuffle(("AC", "AC")), RuleReason.BAD_RESHUFFLE),
        (Phase.OVER, Draw(0), CommonReason.DEAL_OVER),
    ],
)
def test_each_wrong_move_has_its_own_reason(phase, move, reason):
    with refused(reason):
        KONKAN.apply(changed(holding(OPENING), phase=phase), move)


def test_a_card_is_kept_for_the_discard():
    with refused(RuleReason.KEEP_A_DISCARD):
        play(konkan_at("5H 6H 7H", down=True), "5H 6H 7H")


def test_picking_up_to_lay_off_needs_the_house_rule_and_an_earlier_opening():
    def lay_off(first="", **rest):
        state = holding(OPENING, table="5H 6H 7H", top="8H", **rest)
        return play(state, f"{first}, 0: 5H 6H 7H 8H", pickup=True)

    assert lay_off(down=True, pickup_lay_off=True).table.discards == ("AC", "7S")
    with refused(RuleReason.PICKUP_UNUSED):
        lay_off(down=True)
    with refused(RuleReason.PICKUP_UNUSED):
        lay_off(OPENING, pickup_lay_off=True)
    with refused(RuleReason.PICKUP_UNPLAYED):
        play(konkan_at("KD", top="8H", down=True, pickup_lay_off=True), pickup=True)


def test_asking_for_konkan():
    def ask(**rest):
        return play(holding(OPENING, top="8H", **rest), pickup=True, ask=True)

    assert ask().table.asking == ask(rounds=2, ask_any_round=True).table.asking == {0}
    with refused(RuleReason.ASK_TOO_EARLY):
        ask(rounds=2)
    with refused(RuleReason.ASK_WHEN_DOWN):
        ask(down=True)
    assert "8H" in play(konkan_at("", top="8H", asking=True), pickup=True).hands[0]
    for laid in (OPENING, HAND):
        with refused(RuleReason.ASKING):
            play(holding(laid, asking=True), laid)
    assert play(holding(WHOLE_KONKAN, asking=True), WHOLE_KONKAN).table.outcome.finish == "konkan"


@pytest.mark.parametrize(
    ("hand", "is_konkan"),
    [
        ("4S 5S 6S 7S 8S 9S TS JS QS KS AS 2C 2D 2H", True),
        ("AH 2H 3H 4H 5H 6H 7H 8H 9H TH 5C 5D X X", True),
        ("AH 2H 3H 4H X 6H 7H 8H 9H TH JH 5C 5H X", True),
        ("AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH 5C X", False),
        ("AH 2H 3H 4H 5H 7H 8H 9H TH JH 5C 5D 5S X", True),
        ("AH 2H 3H 4H 5H 7H 8H 9H TH JH QH 5C 5D 5S", False),
        ("AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH 5C 6C 7C", False),
        ("JH QH KH AH 2H 3H 4H 5H 6H 7H 5C 5D 5H 5S", False),
    ],
)
def test_what_is_a_konkan(hand, is_konkan):
    assert bool(konkan_in(cards(hand))) == is_konkan


@pytest.mark.parametrize(
    ("laid", "down", "outcome"),
    [
        ("5H 6H 7H", True, Outcome("out", 0, (-30, 32, 14, 100))),
        (HAND, False, Outcome("hand", 0, (-60, 64, 28, 200))),
        (WHOLE_KONKAN, False, Outcome("konkan", 0, (-60, 200, 200, 200))),
    ],
)
def test_scores(laid, down, outcome):
    state = holding(laid, "KD", down=down, others=("KS 7D X", "AC 3H", "9D 9H"))
    assert play(changed(state, down=state.table.down | {1, 2}), laid).table.outcome == outcome


@pytest.mark.parametrize(
    ("before", "outcome", "dealer", "winners"),
    [
        ((0, 0, 0), Outcome("out", 0, (-30, 100, 100)), 2, (0,)),
        ((0, 0, 0), Outcome("out", 2, (100, 100, -30)), 0, (2,)),
        ((40, 0, 0), Outcome("out", 0, (-30, 12, 10)), 1, (0, 2)),
        ((900, 0, 0), Outcome("konkan", 0, (-60, 200, 200)), 2, (0,)),
        ((0, 5, 5), Outcome("void", None, (0, 0, 0)), 1, ()),
    ],
)
def test_the_next_dealer_and_the_winners(before, outcome, dealer, winners):
    state = konkan_at("", others=("", ""), rounds=2)
    last = changed(state, dealer=1, standing=Standing(before, scored=1)).table
    standing = KONKAN.settle(last, outcome)
    assert (standing.dealer, standing.winners) == (dealer, winners)
    assert standing.scored == 1 + bool(winners)
    assert not KONKAN.settle(replace(last, standing=Standing(before)), outcome).winners


def test_the_third_empty_stock_makes_the_round_void():
    state = replace(konkan_at("KD QS", down=True), stock=())
    due = play(changed(state, reshuffles=1))
    assert due.table.to_move is None
    shuffled = KONKAN.apply(due, KONKAN.chance(due, "seed"))
    assert (shuffled.stock, shuffled.table.discards) == (("AC", "AC"), ("QS",))
    assert play(changed(state, reshuffles=2)).table.outcome == Outcome("void", None, (0, 0))


def test_a_hundred_pickups_make_the_round_void_unless_the_last_goes_out():
    def finish(hand, pickups):
        state = changed(konkan_at(hand, top="7H", down=True), pickups=pickups)
        outcome = play(state, "5H 6H 7H", pickup=True).table.outcome
        return outcome and outcome.finish

    assert [finish("5H 6H KD QS", pickups) for pickups in (98, 99)] == [None, "void"]
    assert finish("5H 6H KD", 99) == "out"
