from datetime import date

import pytest

from conquian_desktop.play import daily
from conquian_desktop.play.daily import Result
from conquian_desktop.play.modes.mode import Replay
from conquian_desktop.storage.profiles import Profile
from conquian_desktop.storage.progress import Progress

DAY = date(2026, 5, 5)
FIRST, SECOND, *_, KONKAN = daily.deals_of(DAY)


def test_the_date_fixes_five_deals_and_a_round_for_good():
    assert [deal.game for deal in daily.deals_of(DAY)] == ["conquian"] * 5 + ["konkan"]
    assert (FIRST.number, KONKAN.number) == (374972272811, 326088757761)
    numbers = {deal.number for day in (DAY, date(2026, 5, 6)) for deal in daily.deals_of(day)}
    assert len(numbers) == 12
    options = KONKAN.record(Profile("")).sitting.options
    assert (options.players, options.rounds) == (4, 1)


def test_a_deal_that_is_left_goes_on_where_it_was(launch):
    table = launch()
    table.activities.play_daily(FIRST)
    table.settle()
    table.move()
    table.settle()
    moves = list(table.mode.match.sitting.moves)
    table.activities.play_daily(SECOND)
    table = launch()
    table.activities.play_daily(FIRST)
    assert table.mode.match.sitting.moves == moves and moves


def test_the_first_result_stands_and_the_experts_is_told_only_afterwards(launch, home):
    table = launch()
    live = table.mode
    table.activities.play_daily(FIRST)
    table.settle()
    assert FIRST in daily.results(table.progress, DAY, daily.EXPERT)
    assert "expert" not in str(table.snapshot.guide.words)
    table.finish_deal()
    result = daily.result_of(table.mode.match.sitting)
    assert "With your cards, the expert" in str(table.snapshot.guide.words)
    table.session.undo()
    table.finish_deal()
    assert daily.results(Progress(home), DAY) == {FIRST: result} and not result.helped
    assert [entry.number for entry in table.saver.history.entries()] == [FIRST.number]
    assert not list(home.glob("saves/daily*"))
    table.session.next_deal()
    assert table.mode.daily_deal == SECOND and table.modes.modes[:-1] == [live]


def test_the_expert_that_is_watched_is_the_one_whose_result_was_given(launch):
    table = launch()
    table.activities.play_daily(SECOND)
    table.settle()
    dealt = table.mode.match.sitting.deals[0].deal
    table = launch()
    table.activities.watch_expert(SECOND)
    table.settle()
    sitting = table.mode.match.sitting
    assert isinstance(table.mode, Replay) and sitting.deals[0].deal == dealt
    assert daily.results(table.progress, DAY, daily.EXPERT) == {SECOND: daily.result_of(sitting)}


def test_the_copied_result_names_no_card_and_no_deal(home):
    progress = Progress(home)
    daily.keep_result(progress, FIRST, Result("won", helped=True))
    daily.keep_result(progress, SECOND, Result("drawn"))
    daily.keep_result(progress, KONKAN, Result("lost", 45))
    assert daily.results(progress, DAY)[KONKAN] == Result("lost", 45)
    text = "Conquian Desktop 2026-05-05\n🟩🟨⬜⬜⬜🟥\nWon 1 of 6, with help"
    assert daily.shared_text(progress, DAY) == text


@pytest.mark.parametrize("stored", [7, "won", [], {"conquian-1": 3}, {"conquian-1": "bogus 1"}])
def test_a_mistyped_day_costs_only_itself(home, stored):
    progress = Progress(home)
    progress.update(
        {"daily": {"2026-05-05": stored, "x": {"a": "won"}, "2026-05-04": {"konkan-1": "won -30"}}}
    )
    assert daily.days_played(progress) == {date(2026, 5, 4): 1}
    daily.keep_result(progress, FIRST, Result("won"))
    assert daily.results(progress, DAY) == {FIRST: Result("won")}
