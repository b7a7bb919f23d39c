"""How each of Konkan's themes is recognised, and the deep search that bears it out."""

from collections.abc import Callable, Sequence
from random import Random
from statistics import fmean, stdev

from conquian_desktop.coach import advice
from conquian_desktop.games.bots import budget
from conquian_desktop.games.bots.bot import GREEDY
from conquian_desktop.games.konkan.bot import player
from conquian_desktop.games.konkan.bot.player import SLIP
from conquian_desktop.games.konkan.rules.game import GAME
from conquian_desktop.games.konkan.rules.moves import Draw, Move, Play
from conquian_desktop.games.konkan.rules.plays import Result, check_play
from conquian_desktop.games.konkan.rules.table import Table
from conquian_desktop.rules.cards import JOKER, joined
from conquian_desktop.rules.game import State, View
from tools.puzzles.mining import SURE, Finder, Source

Test = Callable[[Result], object]
_IMAGINED = 24  # deals
_TIGHT = 8  # points above the opening: with more, going down is no puzzle


def _result(view: View[Table], move: Move) -> Result | None:
    return check_play(view.table, view.hand, move) if isinstance(move, Play) else None


def _does(test: Test, view: View[Table], move: Move) -> bool:
    result = _result(view, move)
    return result is not None and bool(test(result))


def _finder(possible: Test, point: Test, difficulty: Callable[[Play, Result], int]) -> Finder:
    """`possible` is asked of the move that lays all it can, and `point` of each right move."""

    def foil(view: View[Table]) -> Move | None:
        if not _does(possible, view, fullest := advice.choose(GAME.name, view, GREEDY, 0)):
            return None
        return Draw(view.seat) if fullest.pickup else Play(view.seat, fullest.discard)

    def fits(view: View[Table], right: Sequence[Move], wrong: Sequence[Move]) -> bool:
        missed = any(not _does(point, view, move) for move in wrong)
        return missed and all(_does(point, view, move) for move in right)

    return Finder(
        foil,
        fits,
        lambda view, best: min(difficulty(best, check_play(view.table, view.hand, best)), 3),
    )


def _jokers_laid(play: Play) -> int:
    return joined(step.meld for step in play.steps if step.on is None).count(JOKER)


def _goes_out_deviously(result: Result) -> bool:
    laid = result.laid
    return result.finish == "out" and bool(laid.added) and len(laid.new + laid.added) >= 4


def _opens_tightly(result: Result) -> bool:
    return 0 < result.opening <= 51 + _TIGHT and not result.finish


def _a_turn_later(state: State[Table], move: Move) -> float:
    """The mover's chance of the match once every seat has played again."""
    until, state = state.table.plays + len(state.hands) + 1, GAME.apply(state, move)
    while state.table.to_move is not None and state.table.plays < until:
        state = GAME.apply(state, player.quick_move(state.view(state.table.turn)))
    return player.outlook(state, move.seat).win


def _holds_in_playouts(view: View[Table], best: Move, rival: Move) -> bool:
    """The expert's choice has so far only the judge's word."""
    if _does(lambda result: result.finish, view, best):
        return True
    deals = player.imagine(view, Random(2), budget.samples(_IMAGINED))
    gaps = [_a_turn_later(deal, best) - _a_turn_later(deal, rival) for deal in deals]
    return fmean(gaps) - SURE * stdev(gaps) / len(gaps) ** 0.5 >= SLIP


SOURCE = Source(
    "konkan",
    tuple({"players": players, "rounds": 3} for players in (2, 3, 4)),
    ("medium", GREEDY),
    {
        "out": _finder(
            _goes_out_deviously,
            lambda result: result.finish,
            lambda play, result: 1 + (len(play.steps) > 2) + bool(result.laid.freed or play.pickup),
        ),
        "joker": _finder(
            lambda result: result.laid.freed and not result.finish,
            lambda result: result.laid.freed,
            lambda play, result: 1 + (len(play.steps) > 2) + bool(result.opening or play.pickup),
        ),
        "open": _finder(
            _opens_tightly,
            lambda result: result.opening,
            lambda play, result: 1 + bool(_jokers_laid(play)) + play.pickup,
        ),
    },
    confirm=_holds_in_playouts,
)
