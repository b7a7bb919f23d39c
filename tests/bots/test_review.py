import pytest

from conquian_desktop.coach.advice import hint
from conquian_desktop.coach.review import Verdict, grade, verdict_of
from conquian_desktop.games.registry import GAMES
from conquian_desktop.rules.conquian.moves import Pass, Take
from conquian_desktop.rules.konkan.moves import Draw, Play
from tests.bots.games import real_choices
from tests.rules.tables import conquian_at, konkan_at, melds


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
        assert (graded.verdict, graded.better) == (Verdict.BEST, best)
        assert 0 <= graded.chance <= 1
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
    assert graded.chance < grade("conquian", view, graded.better.move).chance == 1


def test_the_order_of_melds_does_not_matter():
    view = conquian_at("KH", "AS 2S 3S 4S | 2H 3H 4H 5H KC KD").view(0)
    played = Take(0, melds("KH KD KC, 5H 4H 3H 2H, AS 2S 3S 4S"))
    assert grade("conquian", view, played).verdict is Verdict.BEST


def test_throwing_a_joker_away_is_blamed():
    view = konkan_at("X TH JH KS KD 5C 7D", others=["3C " * 14], rounds=5).view(0)
    assert grade("konkan", view, Play(0, "X")).verdict in (Verdict.SLIP, Verdict.MISTAKE)
