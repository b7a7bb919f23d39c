"""A deal with a mistake that any coach must find: the winning card is passed."""

from conquian_desktop.coach.advice import choose
from conquian_desktop.games.conquian.rules.moves import Pass
from tests.driver.positions import played

PASS = Pass(0)


def before_the_win(number=5):
    """The record, with the winning card face up, and the move that takes it."""
    record = played("conquian", number)
    assert record.sitting.outcome.winner == 0
    return record, record.sitting.pop()


def thrown_away():
    """The finished record, and the position of the mistake."""
    record, _ = before_the_win()
    sitting, position = record.sitting, len(record.sitting.moves)
    sitting.push(PASS)
    while sitting.outcome is None:
        sitting.push(choose("conquian", sitting.state.view(sitting.to_move), "greedy", 0))
    return record, position
