"""The end of a deal: the celebration, the counters and the score."""

import pytest
from PySide6.QtWidgets import QLabel

from conquian_desktop.games.table.piles import Kind
from conquian_desktop.ui.table.box import Box
from tests.driver.window import turn_events, wait_until
from tests.ui.moves import do, play

WINNING = ("AC 2C 3C 4C 4D 5D 6D KC KD KS", ""), "KH"
KONKAN = (
    "JH QH KH AS AD AC 2C 3C 4C 5S 6S 7S 8S 9S 9D",
    "TC TH TD JS QS KS 2D 2H 2S 6C 7C 8C 9H 5C",
    "",
    "",
)
ROUND = (
    play(0, "9D"),
    do(1, "draw"),
    play(1, "9H", "TC TH TD", "JS QS KS", "2D 2H 2S", "6C 7C 8C"),
    do(2, "draw"),
    play(2, "3H"),
    do(3, "draw"),
    play(3, "4H"),
    do(0, "draw"),
    play(0, "3D", "JH QH KH", "AS AD AC", "2C 3C 4C", "5S 6S 7S 8S 9S"),
)


def sheet(you):
    return [label.text() for label in you.window.controls.end.findChildren(QLabel) if label.text()]


def konkan(table, rules, **more):
    return table(KONKAN, "KD 3H 4H 3D", game="konkan", before=ROUND, dealer=3, rules=rules, **more)


def test_a_win_is_celebrated_and_paid_before_the_score_and_a_click_skips_it(table):
    you = table(*WINNING)
    you.program.preferences.change(speed="slow")
    effects, end = you.scene.effects, you.window.controls.end
    you.keys("l")
    wait_until(lambda: effects.celebrating)
    assert effects.counters.moving and end.isHidden()
    assert [row.won for row in you.snapshot.zones if row.zone.kind is Kind.MELD] == [True] * 3
    assert [row.card for row in you.snapshot.cards if row.fresh] == ["KH"]
    you.click(you.point(30, 200))
    turn_events()
    assert not effects.celebrating and end.isVisible()


def test_with_animation_off_the_score_comes_at_once(table):
    you = table(*WINNING, rules={"first_to": 3})
    assert str(you.snapshot.caption) == "First to 3 wins"
    you.keys("l")
    wait_until(lambda: you.snapshot.result)
    assert not you.scene.effects.running and you.window.controls.end.isVisible()
    assert [(row.total, row.wins) for row in you.snapshot.seats] == [(1, 1), (-1, 0)]
    assert you.window.controls.end.next.text() == "Next deal"


def test_a_conquian_match_ends_on_a_ranking(table):
    you = table(*WINNING, rules={"first_to": 1})
    you.keys("l")
    you.settle()
    end = you.window.controls.end
    assert (end.title.text(), end.next.text()) == (
        "You won the deal! You won the match!",
        "New match",
    )
    assert [(row.place, row.wins) for row in you.snapshot.result.rows] == [(1, 1), (2, 0)]


def test_a_draw_says_what_went_into_the_pool(table):
    you = table(*WINNING, before=[do(seat, "pass") for _ in range(10) for seat in (0, 1, 1, 0)])
    assert you.window.controls.end.title.text().endswith("The players put 2 in the pool, making 2.")


def test_a_round_is_counted_out_by_sides(table):
    you = konkan(table, {"partners": True})
    assert [row.partner for row in you.snapshot.seats] == [False, False, True, False]
    assert list(map(str, you.snapshot.scores.headings[1:])) == [
        "You and Falcon",
        "Coyote and Jaguar",
    ]
    assert you.snapshot.scores.rows[0] == (1, -60, 230)
    counted = {"Went out: -30, doubled", "Partner went out: 0", "Cards: 10 + 5 = 15, doubled"}
    assert {*counted, "Not down: 100, doubled", "-60", "+230"} <= set(sheet(you))


def test_a_match_ends_on_a_ranking_in_which_ties_share_a_place(table):
    you = konkan(table, {"rounds": 1})
    ranking = [(row.place, str(row.name)) for row in you.snapshot.result.rows]
    assert ranking == [(1, "You"), (2, "Coyote"), (3, "Falcon"), (3, "Jaguar")]


@pytest.mark.parametrize("language", ["en", "ar"])
def test_the_panel_hides_no_meld_or_hand_at_any_size(table, language):
    you = konkan(table, {}, language=language)
    for size in ((640, 360), (800, 600), (1366, 768)):
        you.window.resize(*size)
        you.settle()
        panel, layout = Box(*you.window.controls.end.geometry().getRect()), you.scene.layout
        held = (area for zone, area in layout.areas.items() if zone.kind in (Kind.HAND, Kind.MELD))
        things = (*held, *layout.plates.values())
        assert max(panel.overlap(box) for box in things) == 0, size
        assert you.window.controls.end.next.height() > 15


def test_one_finished_game_can_follow_another_with_fewer_seats(table):
    finished = table(
        *WINNING, before=[do(0, "take", melds=["AC 2C 3C 4C", "4D 5D 6D", "KC KD KH KS"])]
    )
    record = finished.record
    finished.close()
    you = konkan(table, {})
    you.program.games.play(record)
    you.settle()
    assert "Jaguar" not in sheet(you) and "1 from each player" in sheet(you)
