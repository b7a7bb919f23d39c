from datetime import date, timedelta
from itertools import pairwise

import pytest

from conquian_desktop.games.bots.characters import CHARACTERS
from conquian_desktop.games.registry import GAMES, rules_of
from conquian_desktop.play import daily
from conquian_desktop.play.daily import Result
from conquian_desktop.play.modes.mode import Replay
from conquian_desktop.play.your_game import preset_of
from conquian_desktop.storage.profiles import Profile
from conquian_desktop.storage.progress import Progress

DAY = date(2026, 5, 5)
FIRST, SECOND, *_ = daily.deals_of(DAY, "conquian", "classic")
KONKAN = daily.deals_of(DAY, "konkan", "51")[-1]


def test_the_released_deals_keep_their_keys_cards_and_tables():
    assert [deal.key for deal in FIRST.series] == [f"conquian-{n}" for n in range(1, 6)]
    assert (FIRST.number, KONKAN.number) == (374972272811, 326088757761)
    assert (FIRST.opponents, KONKAN.opponents) == (("tortoise",), ("fox", "owl", "wolf"))
    assert FIRST.options == rules_of("conquian").options({})
    assert KONKAN.options == rules_of("konkan").options({"rounds": 1})


def test_every_preset_has_deals_of_its_own_that_start_easy_and_end_with_the_deal():
    deals = daily.deals_of(DAY) + daily.deals_of(DAY + timedelta(1))
    assert len({deal.number for deal in deals}) == len({deal.save_name for deal in deals})
    assert len({deal.number for deal in deals}) == len(deals)
    for game in GAMES:
        for preset in rules_of(game).presets:
            first = daily.deals_of(DAY, game, preset.name)[0]
            sitting = first.record(Profile("")).sitting
            assert preset_of(sitting.game, sitting.options) is preset
            assert CHARACTERS[first.opponents[0]].level == "easy"
            assert daily.deal_named(first.save_name) == first
    assert daily.deal_numbered("konkan", KONKAN.number, DAY + timedelta(30)) == KONKAN
    assert daily.deal_named("daily-2026-13-01-x") is daily.deal_numbered("konkan", 1, DAY) is None


@pytest.mark.parametrize(
    ("ago", "streaks"),
    [
        ((), (0, 0)),
        ((0, 1, 3, 4, 5), (2, 3)),
        ((1, 2), (2, 2)),
        ((2, 3), (0, 2)),
        ((-1, 0), (1, 2)),
    ],
)
def test_a_streak_runs_up_to_today_or_yesterday(ago, streaks):
    assert daily.streaks([DAY - timedelta(days) for days in ago], DAY) == streaks


def test_doing_better_goes_by_the_outcome_and_then_by_the_fewer_points():
    ranked = [Result("won", -60), Result("won", -30), Result("lost", 4), Result("lost", 100)]
    for better, worse in [*pairwise(ranked), (Result("drawn"), Result("lost"))]:
        assert (daily.did_better(better, worse), daily.did_better(worse, better)) == (1, -1)
    assert daily.did_better(Result("won"), Result("won")) == 0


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
    assert table.snapshot.result is None and "Expert" not in str(table.snapshot.title)
    table.finish_deal()
    result = daily.result_of(table.mode.match.sitting)
    expert = daily.results(table.progress, DAY, daily.EXPERT)[FIRST]
    assert f"You: {result.words} · Expert: {expert.words}" in str(table.mode.onward().remark)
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
    text = "Conquian Desktop 2026-05-05\nClassic\n🟩🟨⬜⬜⬜\nWon 1 of 5, with help"
    assert daily.shared_text(progress, FIRST.series) == text


@pytest.mark.parametrize("stored", [7, "won", [], {"conquian-1": 3}, {"conquian-1": "bogus 1"}])
def test_a_mistyped_day_costs_only_itself(home, stored):
    progress = Progress(home)
    progress.update(
        {"daily": {"2026-05-05": stored, "x": {"a": "won"}, "2026-05-04": {"konkan-1": "won -30"}}}
    )
    assert daily.days_played(progress) == {date(2026, 5, 4): 1}
    daily.keep_result(progress, FIRST, Result("won"))
    assert daily.results(progress, DAY) == {FIRST: Result("won")}
