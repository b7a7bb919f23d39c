"""The coach's figures add up as they are printed."""

import random
import re

from conquian_desktop.games.bots.bot import Chances
from conquian_desktop.presentation.coaching.move_words import (
    chances_words,
    change_figure,
    cost_words,
)


def figures(words):
    return [int(figure) for figure in re.findall(r"-?\d+", str(words).replace("−", "-"))]


def test_chances_make_100_and_a_cost_is_the_gap_between_the_printed_chances():
    chance = random.Random(1)
    for _ in range(300):
        cuts = (sorted((chance.random(), chance.random())) for _ in range(2))
        both = (Chances(low, high - low, 1 - high) for low, high in cuts)
        played, best = sorted(both, key=lambda chances: chances.value)
        yours, better = figures(chances_words(played)), figures(chances_words(best))
        assert sum(yours) == sum(better) == 100
        assert all(abs(shown - 100 * true) < 1 for shown, true in zip(yours, played, strict=False))
        win, loss = yours[0] - better[0], yours[2] - better[2]
        assert figures(change_figure(best, played)) == [win - loss]
        assert figures(cost_words(played, best)) == ([loss - win, win, loss] if loss > win else [])
