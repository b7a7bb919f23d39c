"""Statistics, worked out afresh from the history's entries."""

from collections import Counter
from dataclasses import dataclass
from itertools import accumulate
from operator import attrgetter

from conquian_desktop.storage.history_rows import Entry, Setup, Summary

RECENT = 20  # games in the running win rate
COUNTED = ("won", "drawn", "lost", "unfinished")  # a game that was left counts as played


@dataclass(frozen=True)
class Statistics:
    results: dict[Setup, Counter[str]]
    streak: int  # wins in a row without help, up to now
    best_streak: int
    win_rates: list[float]  # after each game, the recent share won
    period: tuple[float, ...]  # the times of the first and the last game, if there is one


def share_won(results: Counter[str]) -> float:
    return results["won"] / results.total()


def statistics_of(entries: list[Entry], helped: bool | None = None) -> Statistics:
    """Of the games with help, or without, or all.

    The streaks always go by all: leaving out the helped losses would join two streaks into one.
    """
    counted = [entry for entry in entries if entry.summary.counts]
    streak, best = _streaks(list(map(attrgetter("summary"), counted)))
    if helped is not None:
        counted = [entry for entry in counted if entry.summary.helped == helped]
    summaries: list[Summary] = list(map(attrgetter("summary"), counted))
    results: dict[Setup, Counter[str]] = {}
    # Equal summaries are nearly always one object, and its id is far quicker to hash.
    by_identity = dict(zip(map(id, summaries), summaries, strict=True))
    for identity, count in Counter(map(id, summaries)).items():
        summary = by_identity[identity]
        results.setdefault(summary.setup, Counter())[summary.result] += count
    wins = [*accumulate([summary.result == "won" for summary in summaries], initial=0)]
    rates = [won / played for played, won in enumerate(wins[1:RECENT], 1)]
    rates += [(now - before) / RECENT for before, now in zip(wins, wins[RECENT:], strict=False)]
    period = (counted[0].time, counted[-1].time) if counted else ()
    return Statistics(results, streak, best, rates, period)


def _streaks(summaries: list[Summary]) -> tuple[int, int]:
    """A draw without help neither adds nor breaks. All else but a win without help breaks."""
    now = best = 0
    for summary in summaries:
        if summary.helped or summary.result not in ("won", "drawn"):
            now = 0
        elif summary.result == "won":
            now += 1
            best = max(best, now)
    return now, best
