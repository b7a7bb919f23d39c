from random import Random

import pytest

from conquian_desktop.play import skill
from conquian_desktop.play.first_tries import HINTED, note_first
from conquian_desktop.play.skill import DealFigures, Fault
from conquian_desktop.play.weak_spots import weak_spots
from conquian_desktop.presentation.background import Priority
from conquian_desktop.storage.notes import Player
from tests.driver.positions import played
from tests.presentation.thrown_away import before_the_win


def deals(rng, count, cost):
    choices = (rng.randint(3, 9) for _ in range(count))
    return [DealFigures(0, n, sum(rng.expovariate(1 / cost) for _ in range(n)), 0) for n in choices]


def test_the_interval_holds_the_true_figure_about_19_times_in_20():
    rng = Random(1)
    skills = [skill.skill_of(deals(rng, 20, 0.04), 0.04) for _ in range(300)]
    assert 0.92 < sum(each.low < 50 < each.high for each in skills) / 300 < 0.99


def test_the_first_deal_gives_a_figure_whose_interval_holds_too():
    rng = Random(1)
    skills = [skill.skill_of(deals(rng, 1, 0.04), 0.04) for _ in range(300)]
    assert sum(each.low < 50 < each.high for each in skills) / 300 > 0.92
    flawless = skill.skill_of([DealFigures(0, 5, 0, 0)], 1)
    assert flawless.low < 60 and flawless.figure == 100
    assert skill.skill_of([DealFigures(0, 0, 0, 0)], 1) is None


def test_the_costliest_principles_are_named_and_a_mended_one_is_seen_to_shrink():
    def deal(*faults):
        return DealFigures(0, 5, 1, 0, (), tuple(Fault(0, *fault) for fault in faults))

    before = [deal(("a", 0.3), ("b", 0.1))] * 10
    lately = [deal(("b", 0.1), ("c", 0.2), ("d", 0.05), ("other", 0.9))] * 10
    unknown = [DealFigures(0, 5, 1, 0, (), None)] * 9
    spots = weak_spots(before + lately + unknown, "abcd")
    assert [spot[:4] for spot in spots] == [("c", 10, 10, 0), ("b", 10, 10, 10), ("a", 0, 10, 10)]
    assert spots[2].costs == pytest.approx((0.3, 0.3, 0, 0)) and weak_spots([], "a") == []


@pytest.mark.parametrize("tried", [{"seat": 0, "do": "pass"}, HINTED, {"do": "nonsense"}])
def test_a_choice_counts_by_its_first_try_and_a_hinted_one_not_at_all(launch, tried):
    table, (record, win) = launch(), before_the_win()
    position, plain = len(record.sitting.moves), played("conquian", 5)
    note_first(record, tried)
    record.sitting.push(win)
    for each in (plain, record):
        table.saver.history.add(each)
    table.activities.review_games()
    table.settle()
    (_, alone), (_, helped) = table.activities.past.reviewed_deals("conquian")
    passed = tried.get("do") == "pass"
    assert helped.choices == alone.choices - (not passed) and helped.luck == alone.luck
    assert ((position, "win") in [fault[:2] for fault in helped.faults]) == passed


def test_a_review_of_the_last_release_serves_until_it_is_done_again(launch):
    table = launch()
    history, old = table.saver.history, {"deal": 0, "choices": 4, "cost": 0.5, "luck": 0.1}
    history.add(played("conquian", 1))
    history.save_review(history.entries()[0], {"version": 1, "deals": [old | {"mistakes": [3]}]})
    table.activities.review_games()
    [(_, before)] = table.activities.past.reviewed_deals("conquian")
    table.settle()
    [(_, after)] = table.activities.past.reviewed_deals("conquian")
    assert before == DealFigures(0, 4, 0.5, 0.1, (3,), None) and after.faults is not None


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
    [None, {}, {"version": 3, "deals": []}, {"version": 1, "deals": [3]}]
    + [
        skill.written([DealFigures(0, 1, 0, 0)._replace(**wrong)])
        for wrong in (
            {"cost": "x"},
            {"faults": [[1, 2, 3]]},
            {"cost": -1},
            {"luck": float("nan")},
            {"mistakes": ["a"]},
        )
    ],
)
def test_figures_that_cant_be_trusted_are_reviewed_again(figures):
    assert skill.read_figures(figures) is None


def test_games_are_reviewed_once_in_the_background_without_unknown_help_or_practice(launch):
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


def test_a_deal_of_a_match_under_way_counts_at_once_and_only_once(launch):
    table = launch()
    record, review = played("conquian", 1, first_to=2), table.activities.skill_review
    table.play(record)
    assert review.is_due("conquian") and not review.is_due("konkan")
    table.activities.review_games()
    table.settle()
    [figures] = review.figures("conquian")
    assert figures.choices > 0 and not review.is_due("conquian") and not review.figures("konkan")
    table.saver.history.add(record.last_game())
    table.activities.review_games()
    assert table.worker.waiting == [] and table.activities.past.reviewed_deals("conquian")
    assert review.figures("conquian") == [figures]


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
