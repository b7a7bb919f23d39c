import pickle
from dataclasses import replace
from pathlib import Path

import pytest

from conquian_desktop.coach.advice import bot_of, hint
from conquian_desktop.coach.review import (
    DealReview,
    Grade,
    ReviewedMove,
    Verdict,
    grade,
    grade_among,
    review_deal,
    verdict_of,
)
from conquian_desktop.coach.summary import summary
from conquian_desktop.games.bots.bot import Chances, Hint, WeighedMove
from conquian_desktop.games.bots.budget import EFFORT, samples
from conquian_desktop.games.conquian.rules.moves import Force, Pass, Take
from conquian_desktop.games.konkan.rules.moves import Draw, Play
from conquian_desktop.games.registry import GAMES
from conquian_desktop.storage.records import load_record
from tests.games.playing import real_choices, sittings
from tests.rules.tables import CONQUIAN, conquian_at, konkan_at, melds

POSITIONS = Path(__file__).parent.parent / "games" / "conquian" / "positions"


def test_a_cost_within_the_noise_is_never_a_slip_or_a_mistake():
    assert verdict_of("conquian", 0.2, 0.11) is Verdict.FINE
    assert verdict_of("conquian", 0.2, 0.01) is Verdict.MISTAKE
    assert verdict_of("conquian", 0.06, 0.01) is Verdict.SLIP


def test_a_sure_cost_is_excused_if_it_is_tiny_or_in_the_players_favour():
    assert verdict_of("conquian", 0.01, 0) is verdict_of("conquian", -0.5, 0) is Verdict.FINE


@pytest.mark.parametrize("game", GAMES)
def test_the_experts_own_move_is_best_and_is_graded_the_same_twice(game):
    for view in real_choices(game, 2):
        best = hint(game, view)
        graded = grade(game, view, best.move)
        assert (graded.verdict, graded.cost, graded.better.move) == (Verdict.BEST, 0, best.move)
        assert 0 <= graded.chances.win <= 1
    assert graded == grade(game, view, best.move)


def test_a_move_with_no_alternative_is_not_graded():
    assert (
        grade("conquian", conquian_at("KS", "AC 3C 5C 7C AD 3D 6D JD JH 2S").view(0), Pass(0))
        is None
    )
    assert grade("konkan", konkan_at("5H 9C", top="KD", down=True).view(0), Draw(0)) is None


def test_passing_the_winning_card_is_a_mistake():
    view = conquian_at("KH", "AS 2S 3S 4S | 2H 3H 4H 5H KC KD").view(0)
    graded = grade("conquian", view, Pass(0))
    assert graded.verdict is Verdict.MISTAKE
    assert graded.chances.win < grade("conquian", view, graded.better.move).chances.win == 1


def test_the_order_of_melds_does_not_matter():
    view = conquian_at("KH", "AS 2S 3S 4S | 2H 3H 4H 5H KC KD").view(0)
    played = Take(0, melds("KH KD KC, 5H 4H 3H 2H, AS 2S 3S 4S"))
    assert grade("conquian", view, played).verdict is Verdict.BEST


def test_throwing_a_joker_away_is_blamed():
    view = konkan_at("X TH JH KS KD 5C 7D", others=["3C " * 14], rounds=5).view(0)
    assert grade("konkan", view, Play(0, "X")).verdict in (Verdict.SLIP, Verdict.MISTAKE)


def test_a_mistake_has_its_cost_both_sets_of_chances_and_a_reason_about_the_move_played(
    monkeypatch,
):
    monkeypatch.setenv(EFFORT, "0.3")
    view = conquian_at("7C", "AS 2S 3S 4S | 7D 7H KC KD KH 2D").view(0)
    graded = grade("conquian", view, Take(0, melds("AS 2S 3S 4S, 7C 7D 7H"), "KD"))
    assert (graded.verdict, graded.better.move.discard) == (Verdict.MISTAKE, "2D")
    assert graded.cost == graded.best_chances.value - graded.chances.value > 0.15
    assert "the king of diamonds" in str(graded.better.reason)


def test_a_review_covers_the_deal_and_every_move_and_each_turned_card_has_its_luck():
    sitting = sittings("conquian")[1]
    steps, states = review_deal(sitting, 0, 0).steps, sitting.states()
    assert [step.index for step in steps] == list(range(-1, len(sitting.moves)))
    turned = states[0].stock[: len(states[0].stock) - len(states[-1].stock)]
    assert tuple(step.card for step in steps if step.card) == turned
    assert [step.index for step in steps if step.luck is not None and not step.card] == [-1]
    assert steps[-1].chances.win == (sitting.outcome.winner == 0)
    assert pickle.loads(pickle.dumps(steps)) == steps


def test_the_luck_of_the_cards_that_could_come_next_adds_up_to_nothing(monkeypatch):
    monkeypatch.setenv(EFFORT, "1")
    waiting = "AS 2S 3S 4S, 2H 3H 4H 5H | KC KD", "AC 2C 3C 4C, 3D 4D 5D 6D | JH JS"
    state, stock = CONQUIAN.apply(conquian_at("QD", *waiting), Pass(0)), ("KH", "JD", "QC")
    orders = (replace(state, stock=stock[top:] + stock[:top]) for top in range(3))
    lucks = dict(bot_of("conquian").card_luck(each, Pass(1), 0) for each in orders)
    assert lucks == pytest.approx({"KH": 1, "JD": -1, "QC": 0}, abs=0.1)


def reviewed(luck, *verdicts):
    best = Hint(None, None, (WeighedMove(None, Chances(0.6)),))
    after = {Verdict.BEST: 0.6, Verdict.SLIP: 0.55, Verdict.MISTAKE: 0.2}
    grades = [Grade(verdict, None, Chances(after[verdict]), best) for verdict in verdicts]
    steps = [ReviewedMove(index, Chances(1), graded) for index, graded in enumerate(grades)]
    return DealReview([ReviewedMove(-1, Chances(0), luck=luck), *steps])


@pytest.mark.parametrize(
    ("review", "won", "words"),
    [
        (reviewed(-0.8, Verdict.BEST), False, "without a slip: the cards cost you."),
        (reviewed(0.5, Verdict.BEST), False, "You lost, but played without a slip."),
        (reviewed(-0.8, Verdict.SLIP), False, "the cards cost you more than your choices did."),
        (reviewed(-0.1, Verdict.MISTAKE), False, "your choices cost you more than the cards did."),
        (reviewed(0.8, Verdict.MISTAKE), True, "the cards made up for your play."),
        (reviewed(0, Verdict.BEST), None, "Nobody won, and you played without a slip."),
        (reviewed(-0.8), False, "out of your hands."),
    ],
)
def test_the_summary_tells_the_cards_from_the_choices(review, won, words):
    assert str(summary(review, won)).endswith(words)


def test_the_worst_choice_is_the_error_that_cost_most():
    assert reviewed(0, Verdict.SLIP, Verdict.MISTAKE, Verdict.BEST).worst == 1
    assert reviewed(0, Verdict.BEST).worst is None


def test_a_last_round_won_in_a_match_lost_is_no_win():
    review = reviewed(0, Verdict.BEST)
    assert str(summary(review, True, False)) == "You went out first, but lost the match."
    assert str(summary(review, False, True)) == "You didn't go out, but won the match."
    assert summary(review, True, True) == summary(review, True)


def test_the_deciding_moments_are_the_costliest_error_and_the_large_turns():
    slip = reviewed(0, Verdict.SLIP).steps[-1].grade
    values = {-1: 0.5, 0: 0.52, 1: 0.5, 2: 0.9, 3: 0.85, 4: 0.3, 5: 0}
    steps = [ReviewedMove(index, Chances(value)) for index, value in values.items()]
    assert DealReview(steps).deciding == [2, 4, 5]
    assert DealReview(steps[:5]).deciding == [2]
    steps[2] = replace(steps[2], grade=slip)
    assert DealReview(steps).deciding == [1, 2, 4]


@pytest.mark.parametrize(
    ("costs", "verdict"),
    [
        ([0.07, 0.03], Verdict.FINE),
        ([0.04, 0.08], Verdict.SLIP),
        ([0.03, 0.01], Verdict.BEST),
        ([0.01, 0.03], Verdict.FINE),
        ([0.16, 0.14], Verdict.SLIP),
        ([0.1], Verdict.SLIP),
        ([0.5], Verdict.MISTAKE),
    ],
)
def test_a_move_near_another_grade_is_searched_again_harder(costs, verdict, monkeypatch):
    monkeypatch.setenv(EFFORT, "1")
    view = conquian_at("5H", "6H 7H 2S 3S KD KC QS AD 4C JD").view(0)
    best, searches = WeighedMove(Take(0, melds("5H 6H 7H"), "AD"), Chances(0.6, 0.4, 0)), []

    def weigh(view, rng, played):
        cost = costs[len(searches)]
        searches.append((samples(100), rng.random()))
        return [best, WeighedMove(played, Chances(0.6 - cost, 0.4 + cost, 0), 0.01)]

    monkeypatch.setattr(bot_of("conquian"), "weigh", weigh)
    assert grade("conquian", view, Pass(0)).verdict is verdict
    assert [effort for effort, _ in searches] == [100, 1200][: len(costs)]
    assert len({seed for _, seed in searches}) == len(costs)


def test_equal_moves_are_both_the_best_whichever_the_search_puts_first():
    view = conquian_at("5H", "6H 7H 2S 3S KD KC QS AD 4C JD").view(0)
    ace, four = (Take(0, melds("5H 6H 7H"), card) for card in ("AD", "4C"))
    choices = WeighedMove(ace, Chances(0.5, 0.1, 0.4)), WeighedMove(four, Chances(0.49, 0.11, 0.4))
    graded = grade_among("conquian", view, choices, four)
    assert (graded.verdict, graded.cost, graded.better.move) == (Verdict.BEST, 0, four)
    assert "discard the 4 of clubs or the ace" in str(graded.better.reason)


def test_a_pass_that_is_forced_and_the_poor_discard_after_it_are_one_error(monkeypatch):
    """Deal 934920940842 of Mexican for three, in which release 0.2 called both moves slips."""
    monkeypatch.setenv(EFFORT, "0.5")
    sitting = load_record(POSITIONS / "forced-king.json").sitting
    states, (passed, forced, took) = sitting.states()[38:41], sitting.moves[38:41]
    assert (states[0].table.face_up, forced, took.discard) == ("KC", Force(1), "3D")
    passing = grade("conquian", states[0].view(0), passed)
    discarding = grade("conquian", states[2].view(0), took)
    assert (passing.verdict.is_error, discarding.verdict.is_error) == (False, True)
    assert "pass (you can be forced)" in str(passing.better.reason)
