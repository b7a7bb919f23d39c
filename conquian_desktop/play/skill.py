"""Skill apart from luck: what a person's choices cost, over their recent deals."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import hypot, inf
from statistics import fmean, stdev
from typing import Any, NamedTuple

from conquian_desktop.coach.review import DealReview, Verdict
from conquian_desktop.play.progress_kits import progress_kits
from conquian_desktop.storage.history import Entry, Figures
from conquian_desktop.storage.records import Record

# Of the figures that are kept with a game. Those of version 1 lack the faults, and serve until the
# game has been reviewed again.
VERSION = 2
FEWEST, RECENT = 5, 30  # deals behind a trend, and behind a figure
_SKEW = 2  # the spread of one choice's cost, in means: most cost nothing, and a few cost much
_MOST_CHARTED = 100  # deals
_SURE = 1.96  # standard errors: right 19 times in 20


class Fault(NamedTuple):
    """A slip or a mistake."""

    position: int  # the index of the move
    principle: str  # that it broke, or a word for none
    cost: float


class DealFigures(NamedTuple):
    """What the review of one deal leaves behind."""

    deal: int  # its index in the game
    choices: int
    cost: float  # of them all: in points, in a game that has them, and else in value
    luck: float
    mistakes: tuple[int, ...] = ()  # the indices of those moves
    faults: tuple[Fault, ...] | None = ()  # None if an earlier release reviewed the deal


class Skill(NamedTuple):
    """From 0 to 100, which is the expert's every move."""

    figure: float
    low: float
    high: float


def deals_that_count(record: Record, seat: int) -> list[int]:
    """A helped deal counts if its first tries are known, which they are not from release 0.2."""
    notes = record.notes
    if notes.practice or notes.hands_open or seat not in notes.people:
        return []
    deals, unknown = enumerate(record.sitting.deals), notes.helped - notes.first_tries.keys()
    return [index for index, played in deals if played.outcome and index not in unknown]


def figures_of(game: str, deal: int, review: DealReview) -> DealFigures:
    # A match that is as good as settled has little value left to lose, but its points still tell.
    grades, greatest = review.grades, progress_kits()[game].greatest_cost
    costs = {
        index: min(each.cost if each.points is None else each.points, greatest)
        for index, each in grades.items()
    }
    mistakes = (index for index, each in grades.items() if each.verdict is Verdict.MISTAKE)
    faults = (Fault(n, each.principle, round(costs[n], 4)) for n, each in review.errors.items())
    cost, luck = round(sum(costs.values()), 4), round(review.luck, 4)
    return DealFigures(deal, len(grades), cost, luck, tuple(mistakes), tuple(faults))


def written(deals: Sequence[DealFigures]) -> Figures:
    return {"version": VERSION, "deals": [each._asdict() for each in deals]}


def _read(stored: Any, version: int) -> DealFigures:
    deal, choices, cost, luck, mistakes = (stored[name] for name in DealFigures._fields[:-1])
    faults = [Fault(*each) for each in stored["faults"]] if version > 1 else []
    counts = deal, choices, *mistakes, *(fault.position for fault in faults)
    whole = all(type(n) is int and 0 <= n < 10**6 for n in counts)
    costs = all(0 <= each < 10**6 for each in (cost, *(fault.cost for fault in faults)))
    named = all(type(fault.principle) is str for fault in faults)
    if not (whole and costs and named and abs(luck) < 10**3):
        raise ValueError
    return DealFigures(deal, choices, cost, luck, (*mistakes,), (*faults,) if version > 1 else None)


def read_figures(figures: Figures | None) -> list[DealFigures] | None:
    """None if there are none that can be trusted."""
    with suppress(KeyError, TypeError, ValueError, OverflowError):
        if figures and figures["version"] in (1, VERSION):
            return [_read(each, figures["version"]) for each in figures["deals"]]
    return None


def is_due(figures: Figures | None) -> bool:
    """Whether a game with these stored figures is still to be reviewed."""
    return not figures or figures.get("version") != VERSION or read_figures(figures) is None


def reviewed(
    entries: list[Entry], reviews: dict[str, Figures], game: str
) -> Iterator[tuple[Entry, DealFigures]]:
    """The reviewed deals of one game, oldest first."""
    for entry in entries:
        if entry.id in reviews and entry.game == game:
            yield from ((entry, each) for each in read_figures(reviews[entry.id]) or ())


def _mean_cost(deals: Sequence[DealFigures]) -> tuple[float, float]:
    """A choice's mean cost, and its standard error by deals: the choices in one go together."""
    choices = fmean(each.choices for each in deals) or 1
    mean = fmean(each.cost for each in deals) / choices
    spread = stdev(each.cost - mean * each.choices for each in deals) if deals[1:] else 0
    return mean, spread / choices / len(deals) ** 0.5


def figure_at(mean_cost: float, halving_cost: float) -> float:
    return float(100 * 0.5 ** (mean_cost / halving_cost))


def skill_of(deals: Sequence[DealFigures], halving_cost: float) -> Skill | None:
    """The skill over the latest deals. None until there has been a choice to make."""
    recent = deals[-RECENT:]
    if not (choices := sum(each.choices for each in recent)):
        return None
    mean, error = _mean_cost(recent)
    if len(recent) < FEWEST:  # too few to show their own spread
        error = max(error, _SKEW * mean / choices**0.5)
    # A few deals with no slip have no spread, and still prove little.
    margin = _SURE * hypot(error, halving_cost / len(recent) / 2)
    costs = (mean, mean + margin, max(mean - margin, 0))
    return Skill(*(figure_at(cost, halving_cost) for cost in costs))


def skill_over_time(deals: Sequence[DealFigures], halving_cost: float) -> list[Skill]:
    """After each of the latest deals."""
    ends = range(max(len(deals) - _MOST_CHARTED + 1, 1), len(deals) + 1)
    return [skill for end in ends if (skill := skill_of(deals[:end], halving_cost))]


def trend(deals: Sequence[DealFigures]) -> int | None:
    """1 if the latest deals cost clearly less than as many before, -1 if more, and else 0."""
    count = min(len(deals) // 2, RECENT)
    if count < FEWEST:
        return None
    now, error = _mean_cost(deals[-count:])
    before, earlier_error = _mean_cost(deals[-2 * count : -count])
    clear = _SURE * hypot(error, earlier_error)
    return (before - now > clear) - (now - before > clear)


def luck_of(deals: Sequence[DealFigures]) -> tuple[float, int]:
    """The mean of the latest deals, with 1 or -1 if a run like it is uncommon, and else 0."""
    luck = [each.luck for each in deals[-RECENT:]]
    mean, usual = fmean(luck), stdev(luck) / len(luck) ** 0.5 if luck[1:] else inf
    return mean, (mean > usual) - (mean < -usual)
