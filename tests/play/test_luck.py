import pytest

from conquian_desktop.play import skill


def with_luck(*lucks):
    return [skill.DealFigures(0, 4, 0.1, luck) for luck in lucks]


@pytest.mark.parametrize(
    ("lucks", "mean", "run"),
    [
        ((0.5, 0.3, 0.4, 0.6, 0.2), 0.4, 1),
        ((-0.5, -0.3, -0.4, -0.6, -0.2), -0.4, -1),
        ((0.9, -0.8, 0.7, -0.6, 0.1), 0.06, 0),
    ],
)
def test_good_cards_are_good_luck_and_bad_cards_bad(lucks, mean, run):
    assert skill.luck_of(with_luck(*lucks)) == (pytest.approx(mean), run)
