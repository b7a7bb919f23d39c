"""The chance of the match: as the coach states it, and once a round is over."""

from math import exp

from conquian_desktop.games.konkan.bot.engine.endings import log_odds
from conquian_desktop.games.konkan.bot.seeing import rules_at
from conquian_desktop.games.konkan.rules.game import GAME
from conquian_desktop.games.konkan.rules.moves import Draw, Play
from conquian_desktop.games.konkan.rules.options import Options
from conquian_desktop.games.konkan.rules.plays import check_play
from conquian_desktop.games.konkan.rules.scoring import scores
from conquian_desktop.games.konkan.rules.table import Table
from conquian_desktop.rules.cards import JOKER
from conquian_desktop.rules.game import Outcome, View, replace

_CHEAPEST = "2C"  # to be left with; a joker is the dearest
_HOPE, _TWO_SIDES_SLOPE, _MORE_SIDES_SLOPE, _KNOCK_OUT_SLOPE = 0.92, 0.94, 1.13, 0.91
_ASKERS_ODDS, _ASKERS_SLOPE = 1.63, 1.3
_EXACT = 0.01  # points by which a known total may be wrong


def win_after(table: Table, outcome: Outcome, seat: int) -> float:
    """The chance of the match once this round has ended so."""
    standing, options = GAME.settle(table, outcome), table.options
    if standing.winners:
        return (seat in standing.winners) * len(options.side_of(seat)) / len(standing.winners)
    if seat in standing.out:
        return 0
    rules, seats = rules_at(options, standing.scored - 1), options.players - len(standing.out)
    totals = [
        standing.totals[side[0]] for side in GAME.sides(options) if side[0] not in standing.out
    ]
    own = log_odds(rules, seats, standing.totals[seat], _EXACT)
    return 1 / sum(exp(min(log_odds(rules, seats, each, _EXACT) - own, 60)) for each in totals)


def stated(win: float, options: Options) -> float:
    """The judge's chance of the match, as it comes true. The best of several guesses is a little
    too hopeful, and the judge makes too little of a lead among three or more, and else too much."""
    if not 0 < win < 1:
        return min(max(win, 0), 1)
    slope = _TWO_SIDES_SLOPE if len(GAME.sides(options)) == 2 else _MORE_SIDES_SLOPE
    slope = _KNOCK_OUT_SLOPE if options.knock_out else slope
    odds = (win / (1 - win)) ** slope * _HOPE
    return float(odds / (1 + odds))


def konkan_feared(chance: float) -> float:
    """The chance of a konkan by a rival that asks, as it comes true. The judge's is too low."""
    odds = _ASKERS_ODDS * (chance / max(1 - chance, 1e-9)) ** _ASKERS_SLOPE
    return float(odds / (1 + odds))


def sure_win(view: View[Table], move: Draw | Play) -> float | None:
    """The chance of the match after a move that goes out, if no hidden card can change it."""
    assert isinstance(move, Play)
    result, wins = check_play(view.table, view.hand, move), set()
    assert result.finish
    table = replace(view.table, bonuses=result.bonuses)
    for hidden in (_CHEAPEST, JOKER):
        held = zip(table.known, view.hand_sizes, strict=True)
        hands = tuple(known + (hidden,) * (size - len(known)) for known, size in held)
        outcome = Outcome(result.finish, view.seat, scores(table, hands, view.seat, result.finish))
        wins.add(win_after(table, outcome, view.seat))
    return wins.pop() if len(wins) == 1 else None
