from random import Random

import pytest

from conquian_desktop.play import skill
from conquian_desktop.play.skill import DealFigures
from conquian_desktop.presentation.background import Priority
from conquian_desktop.storage.notes import Player
from tests.driver.positions import played


def deals(rng, count, cost):
    choices = (rng.randint(3, 9) for _ in range(count))
    return [DealFigures(0, n, sum(rng.expovariate(1 / cost) for _ in range(n)), 0) for n in choices]


def test_the_interval_holds_the_true_figure_about_19_times_in_20():
    rng = Random(1)
    skills = [skill.skill_of(deals(rng, 20, 0.04), 0.04) for _ in range(300)]
    assert 0.92 < sum(each.low < 50 < each.high for each in skills) / 300 < 0.99


def test_few_deals_give_no_figure_and_flawless_ones_no_certainty():
    flawless = [DealFigures(0, 5, 0, 0)] * skill.FEWEST
    assert skill.skill_of(flawless[1:], 1) is None
    assert skill.skill_of(flawless, 1).low < 90 and skill.skill_of(flawless, 1).figure == 100


def test_a_trend_is_told_only_when_it_is_clear():
    rng = Random(2)
    poor, good = deals(rng, 30, 0.08), deals(rng, 30, 0.03)
    assert (skill.trend(poor + good), skill.trend(good + poor), skill.trend(poor[:9])) == (
        1,
        -1,
        None,
    )
    assert sum(bool(skill.trend(deals(rng, 40, 0.05))) for _ in range(100)) < 12


@pytest.mark.parametrize(
    "figures",
    [None, {}, {"version": 2, "deals": []}, {"version": 1, "deals": [3]}]
    + [
        skill.written([DealFigures(0, 1, 0, 0)._replace(**wrong)])
        for wrong in ({"cost": "x"}, {"cost": -1}, {"luck": float("nan")}, {"mistakes": ["a"]})
    ],
)
def test_figures_that_cant_be_trusted_are_reviewed_again(figures):
    assert skill.read_figures(figures) is None


def test_games_are_reviewed_once_in_the_background_without_helped_deals_or_practice(launch):
    table = launch()
    plain, helped, practice = (played("conquian", number) for number in (1, 2, 3))
    helped.notes.helped, practice.notes.practice = {0}, {0}
    for record in (plain, helped, practice):
        table.saver.history.add(record)
    table.activities.review_games()
    assert [request.priority for request in table.worker.waiting] == [Priority.BACKGROUND]
    table.settle()
    [(entry, figures)] = table.activities.past.reviewed_deals("conquian")
    assert entry.number == 1 and figures.choices > 0 and figures.luck != 0
    table = launch()
    table.activities.review_games()
    assert table.worker.waiting == []


def test_a_failed_review_stops_until_it_is_started_again(launch):
    table = launch()
    table.saver.history.add(played("conquian", 1))
    table.activities.review_games()
    table.worker.waiting.pop().answered(None)
    assert table.worker.waiting == [] and table.activities.past.reviewed_deals("conquian") == []
    table.activities.review_games()
    assert len(table.worker.waiting) == 1


def test_a_review_is_kept_only_for_the_person_whose_game_it_is(launch):
    table = launch()
    profiles, record = table.saver.profiles, played("conquian", 1)
    record.notes.players = (Player(human=True),) * 2
    first, ana = profiles.current.id, profiles.add("Ana").id
    profiles.history(first).add(record, 0)
    profiles.history(ana).add(record, 1)
    table.activities.review_games()
    profiles.choose(ana)
    table.settle()
    [(entry, hers)] = table.activities.past.reviewed_deals("conquian")
    profiles.choose(first)
    assert entry.seat == 1 and table.activities.past.reviewed_deals("conquian") == []
    table.activities.review_games()
    table.settle()
    [(_, his)] = table.activities.past.reviewed_deals("conquian")
    assert his.luck != hers.luck
