"""Partners, the options that Hand adds, and Conquian's matches."""

from dataclasses import replace
from random import Random

import pytest

from conquian_desktop.games.konkan.rules.moves import Play
from conquian_desktop.games.konkan.rules.reasons import RuleReason
from conquian_desktop.games.konkan.rules.scoring import Basis, count_out
from conquian_desktop.rules.game import Outcome, Standing
from conquian_desktop.rules.options import written_options
from conquian_desktop.rules.refusal import CommonReason
from conquian_desktop.rules.sitting import Sitting
from tests.rules.tables import (
    CONQUIAN,
    KONKAN,
    cards,
    deal_next,
    konkan_at,
    random_move,
    refused,
    steps,
)

OTHERS = ("KS 7D X", "AC 3H", "2D 2D 9H")  # the last is not down
WHOLE_KONKAN = "2H 3H 4H 5H 6H 7H 8H 9H TH JH, QC QD QH QS"


def ended(laid="", **options):
    """Seat 0 goes out: with a whole hand if it lays anything."""
    hand = laid.replace(",", "") + " 5C"
    state = konkan_at(hand, down=not laid, others=OTHERS, **options)
    state = replace(state, table=replace(state.table, down=state.table.down | {1, 2}))
    return KONKAN.apply(state, Play(0, "5C", steps(laid)))


@pytest.mark.parametrize(
    ("laid", "options", "finish", "scores"),
    [
        ("", {"partners": True}, "out", (-30, 132, -30, 132)),
        ("", {"out_bonus": 0, "not_down_penalty": 150}, "out", (0, 32, 14, 150)),
        (WHOLE_KONKAN, {"partners": True}, "konkan", (-60, 400, -60, 400)),
        (WHOLE_KONKAN, {"konkan": False}, "hand", (-60, 64, 28, 200)),
        (WHOLE_KONKAN, {"out_bonus": 10, "not_down_penalty": 60}, "konkan", (-20, 120, 120, 120)),
    ],
)
def test_scores(laid, options, finish, scores):
    assert ended(laid, **options).table.outcome == Outcome(finish, 0, scores)


def test_partners_win_together_by_a_konkan_whatever_the_totals():
    table = ended(WHOLE_KONKAN, partners=True).table
    table = replace(table, standing=Standing((900, 0, 900, 0)))
    standing = KONKAN.settle(table, table.outcome)
    assert (standing.winners, standing.dealer) == ((0, 2), 1)


def test_each_hand_is_counted_out():
    state = ended(partners=True)
    counts = [count_out(state.table, s, hand, 0, "hand") for s, hand in enumerate(state.hands)]
    assert [(count.basis, count.points) for count in counts] == [
        (Basis.WENT_OUT, -60),
        (Basis.CARDS, 64),
        (Basis.PARTNER_WENT_OUT, 0),
        (Basis.NOT_DOWN, 200),
    ]
    assert counts[1].cards == tuple(zip(cards("KS 7D X"), (10, 7, 15), strict=True))


@pytest.mark.parametrize("players", [2, 3, 5])
def test_partners_need_four(players):
    with refused(RuleReason.PARTNERS_NEED_FOUR):
        KONKAN.options({"players": players, "partners": True})


def test_sides():
    assert KONKAN.sides(KONKAN.options({"partners": True})) == ((0, 2), (1, 3))
    assert KONKAN.sides(KONKAN.options({"players": 5})) == ((0,), (1,), (2,), (3,), (4,))
    assert CONQUIAN.sides(CONQUIAN.options({})) == ((0,), (1,))
    with refused(CommonReason.BAD_OPTION):
        CONQUIAN.options({"players": 5, "hand_size": 7})


def test_nobody_may_ask_without_konkan():
    with refused(RuleReason.NO_KONKAN):
        KONKAN.apply(konkan_at("", top="5H", konkan=False), Play(0, "2C", pickup=True, ask=True))


def test_the_table_knows_who_laid_each_meld_and_what_each_seat_opened_with():
    state = konkan_at("TC JC QC 7D 7H 7S 8H 2D 3H 2H AH", table="5H 6H 7H")
    laid = steps("TC JC QC, 7D 7H 7S, 0: 5H 6H 7H 8H, AH 2H 3H")
    table = KONKAN.apply(state, Play(0, "2D", laid)).table
    assert (table.owners, table.openings) == ((1, 0, 0, 0), (51, 0))


@pytest.mark.parametrize(("game", "name"), [(KONKAN, "out_bonus"), (CONQUIAN, "first_to")])
def test_a_later_option_is_written_only_when_it_is_changed(game, name):
    usual = written_options(game.house_rules, game.options({}))
    assert len(usual) == {"konkan": 9, "conquian": 8}[game.name]
    assert written_options(game.house_rules, game.options({name: 3})) == {**usual, name: 3}


def test_a_conquian_match_ends_when_a_seat_has_won_enough():
    random, sitting = Random(1), Sitting(CONQUIAN, CONQUIAN.options({"first_to": 2}))
    assert sitting.is_match
    assert not Sitting(CONQUIAN, CONQUIAN.options({})).is_match
    while not (sitting.deals and sitting.finished):
        deal_next(sitting, random)
        while sitting.outcome is None:
            sitting.push(random_move(sitting, random))
    wins = [played.outcome.winner for played in sitting.deals]
    assert sitting.standing.won == (wins.count(0), wins.count(1))
    assert sitting.winners == (wins[-1],)
    assert sorted(sitting.standing.won)[0] < wins.count(wins[-1]) == 2
    with refused(CommonReason.MATCH_OVER):
        deal_next(sitting, random)
