from types import SimpleNamespace

import pytest

from conquian_desktop.coach.review import DealReview, ReviewedMove, Verdict
from conquian_desktop.games.bots.bot import Chances
from conquian_desktop.presentation.coaching.moments import Turn, moments_of
from conquian_desktop.words import Phrase


@pytest.mark.parametrize(
    ("after", "turns"), [(0.7, [Turn.GOOD_LUCK]), (0.4, []), (0.2, []), (0.0, [Turn.BAD_LUCK])]
)
def test_luck_beside_a_mistake_points_the_way_that_the_chart_went(after, turns):
    mistake = SimpleNamespace(cost=0.3, move=None, verdict=Verdict.MISTAKE)
    steps = [ReviewedMove(-1, Chances(0.5)), ReviewedMove(0, Chances(after), mistake)]
    moments = moments_of(
        SimpleNamespace(story=[[], []]), DealReview(steps), lambda *_: Phrase("Pass."), False
    )
    assert [moment.turn for moment in moments if moment.turn] == turns
