"""The coach's figures, for those who ask."""

from conquian_desktop.games.bots.bot import Chances
from conquian_desktop.presentation.coaching.move_words import chances_words, change_words


def test_wins_and_losses_never_make_more_than_100():
    words = chances_words(Chances(0.515, 0, 0.485 + 1e-9))
    assert str(words) == "Of 100 such deals, you win 52 and lose 48."


def test_points_say_which_way_is_good_and_stand_apart_from_the_match():
    assert str(chances_words(Chances(0.217, points=-13.2))) == (
        "Points this round: about −13 (fewer is better). Chance to win the match: 21.7%."
    )


def test_a_turn_of_the_chart_is_told_as_before_and_after():
    words = change_words(Chances(0.4, 0.2, 0.4), Chances(0.7, 0.2, 0.1))
    assert str(words) == "Your chance to win went from 40% to 70%, and to lose from 40% to 10%."
