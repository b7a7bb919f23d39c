"""Hints with their principles, the marks on the table, and Show me."""

import pytest

from conquian_desktop.coach import advice
from conquian_desktop.games.bots.bot import Insight
from conquian_desktop.games.registry import GAMES
from conquian_desktop.games.table.piles import hand_of
from conquian_desktop.play.first_tries import first_tries
from conquian_desktop.play.modes.imagined import Imagined
from conquian_desktop.presentation.coaching.principle_pages import page_of, principles_of
from conquian_desktop.presentation.table.coach_rows import Danger
from conquian_desktop.presentation.table.replay import show_move
from conquian_desktop.storage.records import record_bytes
from tests.driver.positions import conquian_under_way, played
from tests.presentation.test_coaching import make, table_with
from tests.presentation.test_people import ANA, LUIS, seated
from tests.presentation.thrown_away import PASS, before_the_win


def dangers(table):
    return {row.card: row.danger for row in table.snapshot.cards if row.danger is not None}


def notes(table):
    return {row.zone: row.insight for row in table.snapshot.zones if row.insight}


@pytest.fixture
def seen(monkeypatch):
    """The coach's insight is made up from the view, and the views are listed."""
    views = []

    def insight(game, view):
        views.append(view)
        chances = dict(zip(view.hand, [0.6, 0.3, 0.12, 0.02] * 5, strict=False))
        return Insight(chances, {"9H": 1, "TH": 0}, ({}, {"8S": 0.7}))

    monkeypatch.setattr(advice, "insight", insight)
    return views


def test_a_hint_names_a_principle_and_is_spoken_with_its_move():
    table = table_with(before_the_win()[0])
    table.session.hints.ask()
    table.settle()
    bar = table.snapshot.bar
    assert str(bar.prompt).startswith("Look for the win first: ") and "%" not in str(bar.prompt)
    assert bar.is_advice and table.snapshot.principle == "win"
    spoken = [str(each) for snapshot in table.snapshots for each in snapshot.spoken]
    assert spoken[-2:] == ["Meld the card and win.", str(bar.prompt)]
    table.session.undo()
    assert not table.snapshot.bar.is_advice and not table.snapshot.principle


@pytest.mark.parametrize("game", GAMES)
def test_every_principle_has_a_page_with_two_different_moves(game):
    assert len(principles_of(game)) >= 12
    for principle in principles_of(game).values():
        page = page_of(game, principle)
        assert page.hand[1] and str(page.good) != str(page.bad), principle.id


@pytest.mark.parametrize(
    ("assistance", "marks", "noted"), [("guide", 4, 1), ("marks", 4, 0), ("real", 0, 0)]
)
def test_danger_shows_only_at_a_discard_and_follows_the_setting(seen, assistance, marks, noted):
    table = table_with(conquian_under_way(), assistance=assistance)
    assert not dangers(table) and len(notes(table)) == 2 * noted
    table.session.accept(table.session.table_state.offered.melds[0].draft)
    bands = [Danger.HIGH, Danger.SOME, Danger.SLIGHT, Danger.NONE] * 5
    wanted = dict(zip(table.mode.state.view(0).hand, bands, strict=False))
    assert dangers(table).items() <= wanted.items() and bool(dangers(table)) == bool(marks)
    assert list(notes(table)) == [hand_of(1)] * noted and bool(seen) == bool(marks)


def test_a_hint_shows_the_marks_even_at_a_real_table_and_they_are_spoken(seen):
    table = table_with(conquian_under_way(), assistance="real")
    table.session.hints.ask()
    table.settle()
    spoken = " ".join(map(str, (*table.snapshot.cards, *table.snapshot.zones)))
    assert "to discard)" in spoken and "(Probably holds: 8 of " in spoken


def test_only_live_cards_are_waited_for(seen):
    note = notes(table_with(conquian_under_way()))[hand_of(0)]
    assert (str(note.title), note.cards) == ("You wait for 1 live card", ("9H",))


def test_a_card_that_is_waited_for_and_probably_held_comes_last_and_says_so(monkeypatch):
    insight = Insight({}, {"AH": 1, "9H": 1, "8S": 1}, ({}, {"9H": 0.7, "TS": 0.9}))
    monkeypatch.setattr(advice, "insight", lambda game, view: insight)
    note = notes(table_with(conquian_under_way()))[hand_of(0)]
    assert note.cards[-1:] == note.held == ("9H",)
    assert "; likely in another hand: 9 of " in str(note.words)


def test_the_marks_know_nothing_of_a_card_that_is_still_to_be_turned(seen):
    table, waited = table_with(played("conquian", 5, lambda sitting: True)), 0
    while not table.mode.state.table.outcome:
        seen.clear()
        table.move()
        table.settle(turning=False)
        if table.session.table_state.waits_to_turn:
            waited += 1
            assert table.mode.state.table.face_up not in {view.table.face_up for view in seen}
        table.settle()
    assert waited


def test_the_cover_hides_the_marks(seen):
    table = seated("conquian", (ANA, LUIS), number=4)
    table.session.uncover()
    table.settle()
    assert notes(table)
    table.session.cover()
    assert not notes(table)


def test_show_me_plays_both_lines_and_leaves_the_real_deal_as_it_was():
    record, _ = before_the_win()
    table, made = table_with(record, coach_mode=True), len(record.sitting.moves)
    make(table, PASS)
    table.settle()
    stored, live = record_bytes(record), table.mode
    table.session.press("show_me")
    table.settle()
    worse, snapshot = table.mode, table.snapshot
    assert isinstance(worse, Imagined) and worse.match.sitting.moves[made] == PASS
    assert snapshot.imagined and str(snapshot.coach.title).startswith("Imagined")
    assert worse.next_move is None and "100" not in str(snapshot.coach.words)
    show_move(table.session, 1)
    table.session.press("figures")
    assert "Of 100 such deals" in str(table.snapshot.coach.words) and table.mode is worse
    table.session.press("other_line")
    table.settle()
    assert table.mode.state.table.outcome.winner == 0
    assert not any(each.win or each.result for each in table.snapshots)
    table.session.reset()
    assert table.mode is live and table.session.table_state.your_turn
    assert record_bytes(record) == stored and table.snapshot.coach is None


def test_a_hint_is_still_there_after_show_me():
    table = table_with(conquian_under_way())
    table.session.hints.ask()
    table.settle()
    before = table.snapshot
    table.session.demonstrate()
    table.settle()
    assert table.snapshot.coach
    table.session.press("close")
    table.settle()
    assert (table.snapshot.bar, table.snapshot.cards) == (before.bar, before.cards)


def test_a_hint_stops_a_useless_card_from_passing_itself_and_says_so():
    table = table_with(played("conquian", 5, lambda sitting: True))
    while "so it passes" not in str(table.snapshot.bar.prompt):
        if not table.step():
            table.session.turn_card() if table.session.table_state.waits_to_turn else table.move()
    table.session.hints.ask()
    assert "so it passes" not in str(table.snapshot.bar.prompt)


@pytest.mark.parametrize("way", ["stop", "undo", "hint"])
def test_the_first_try_outlasts_a_second(way):
    record, win = before_the_win()
    table, made = table_with(record, coach_mode=way == "stop"), len(record.sitting.moves)
    if way != "hint":
        make(table, PASS)
        table.settle()
        while len(record.sitting.moves) > made or table.session.check.holds:
            table.session.undo()
    table.session.hints.ask()
    table.settle()
    make(table, win)
    table.settle()
    assert first_tries(record.last_game(), 0) == {made: None if way == "hint" else PASS}
