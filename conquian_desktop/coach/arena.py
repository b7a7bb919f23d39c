"""Levels played against each other. Each deal is played from every side, to cancel its luck."""

import statistics
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from multiprocessing import get_context
from typing import Any

from conquian_desktop.coach.advice import bot_of, choose
from conquian_desktop.games.registry import rules_of
from conquian_desktop.rules.dealing import cut, numbered_deal
from conquian_desktop.rules.game import Move, Options
from conquian_desktop.rules.sitting import Sitting

_Z = 1.96  # for a 95% interval
_MOST_JOBS = 61  # Windows allows no more in a pool

Mover = Callable[[Sitting, str, int], Move]  # given the level and the seed of the seat to move


@dataclass(frozen=True)
class Contest:
    """One level against another, at one kind of table."""

    game: str
    options: Options
    level: str  # in one seat, or both of a partnership
    against: str  # in all the others
    seed: int


@dataclass
class Results:
    """How the games of one deal ended, for the first level."""

    wins: int = 0
    draws: int = 0
    losses: int = 0
    times: list[float] = field(default_factory=list)  # of the first level's real choices


def own_move(sitting: Sitting, level: str, seed: int) -> Move:
    assert sitting.to_move is not None
    return choose(sitting.game.name, sitting.state.view(sitting.to_move), level, seed)


def play_game(
    game: str,
    options: Options,
    levels: list[str],
    seed: int,
    times: dict[int, list[float]],
    mover: Mover = own_move,
) -> Sitting:
    """One whole game. The seats in `times` have the processor time of their real choices noted."""
    sitting = Sitting(rules_of(game), options)
    for number in count(seed * 1000 + 1):
        if sitting.standing.dealer not in (None, cut(sitting.game, options.players, number)[0]):
            continue
        sitting.add_deal(numbered_deal(sitting.game, options, number, sitting.standing))
        while sitting.outcome is None:
            if (seat := sitting.to_move) is None:
                sitting.push(sitting.chance_move())
                continue
            view, started = sitting.state.view(seat), time.process_time()
            sitting.push(mover(sitting, levels[seat], seed))
            took = time.process_time() - started
            if seat in times and bot_of(game).is_choice(view):
                times[seat].append(took)
        if sitting.finished:
            break
    return sitting


def from_every_side(contest: Contest, index: int, mover: Mover = own_move) -> Results:
    players, results = contest.options.players, Results()
    for side in rules_of(contest.game).sides(contest.options):
        levels = [contest.level if seat in side else contest.against for seat in range(players)]
        seed = contest.seed * 10**6 + index
        times = dict.fromkeys(side, results.times)
        sitting = play_game(contest.game, contest.options, levels, seed, times, mover)
        winners = sitting.winners
        if not winners or len(winners) == players:
            results.draws += 1
        elif side[0] in winners:
            results.wins += 1
        else:
            results.losses += 1
    return results


def estimate(samples: list[float]) -> dict[str, float | None]:
    mean = statistics.fmean(samples)
    if len(samples) < 2:
        return {"mean": round(mean, 4), "low": None, "high": None}
    margin = _Z * statistics.stdev(samples) / len(samples) ** 0.5
    return {"mean": round(mean, 4), "low": round(mean - margin, 4), "high": round(mean + margin, 4)}


def summary(all_results: list[Results], sides: int) -> dict[str, Any]:
    """The contest's figures. Intervals count deals, since the games of one deal share its luck."""
    times = [took for results in all_results for took in results.times] or [0.0]
    return {
        "games": len(all_results) * sides,
        "wins": sum(each.wins for each in all_results),
        "losses": sum(each.losses for each in all_results),
        "draws": sum(each.draws for each in all_results),
        # Each loss is shared among the other sides, so that equals have a net of 0 at any table.
        "net": estimate([(r.wins - r.losses / (sides - 1)) / sides for r in all_results]),
        "win_rate": estimate([each.wins / sides for each in all_results]),
        "median_move_seconds": round(statistics.median(times), 4),
        "slowest_move_seconds": round(max(times), 4),
    }


def run(contest: Contest, deals: int, jobs: int, progress: Callable[[int], None]) -> dict[str, Any]:
    all_results = []
    pool = ProcessPoolExecutor(min(jobs, deals, _MOST_JOBS), get_context("spawn"))
    try:
        for results in pool.map(partial(from_every_side, contest), range(deals), chunksize=4):
            all_results.append(results)
            progress(len(all_results))
    finally:
        pool.shutdown(cancel_futures=True)
    return summary(all_results, len(rules_of(contest.game).sides(contest.options)))
