"""The results of whole games, worked out afresh from the history's entries."""

from collections import Counter
from operator import attrgetter

from conquian_desktop.storage.history_rows import Entry, Setup, Summary

COUNTED = ("won", "drawn", "lost", "unfinished")  # a game that was left counts as played


def share_won(results: Counter[str]) -> float:
    return results["won"] / results.total()


def results_by_setup(entries: list[Entry]) -> dict[Setup, Counter[str]]:
    summaries: list[Summary] = list(map(attrgetter("summary"), entries))
    results: dict[Setup, Counter[str]] = {}
    # Equal summaries are nearly always one object, and its id is far quicker to hash.
    by_identity = dict(zip(map(id, summaries), summaries, strict=True))
    for identity, count in Counter(map(id, summaries)).items():
        if (summary := by_identity[identity]).counts:
            results.setdefault(summary.setup, Counter())[summary.result] += count
    return results
