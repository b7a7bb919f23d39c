"""Skill apart from luck: what a person's choices cost, over their recent deals."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import hypot, isfinite
from statistics import fmean, stdev
from typing import Any, NamedTuple

from conquian_desktop.coach.review import DealReview, Verdict
from conquian_desktop.play.progress_kits import progress_kits
from conquian_desktop.storage.history import Entry, Figures
from conquian_desktop.storage.records import Record

VERSION = 1  # of the figures that are kept with a game. Any other is reviewed again.
FEWEST, RECENT = 5, 30  # deals behind a figure
_MOST_CHARTED = 100  # deals
_SURE = 1.96  # standard errors: right 19 times in 20


class DealFigures(NamedTuple):
    deal: int  # its index in the game
    choices: int
    cost: float  # of them all: in points, in a game that has them, and else in value
    luck: float
    mistakes: tuple[int, ...] = ()  # the indices of those moves


class Skill(NamedTuple):
    """From 0 to 100, which is the expert's every move."""

    figure: float
    low: float
    high: float

    @property
    def margin(self) -> float:
        return (self.high - self.low) / 2


def deals_that_count(record: Record, seat: int) -> list[int]:
    notes = record.notes
    if notes.practice or notes.hands_open or seat not in notes.people:
        return []
    deals = enumerate(record.sitting.deals)
    return [index for index, played in deals if played.outcome and index not in notes.helped]


def figures_of(game: str, deal: int, review: DealReview) -> DealFigures:
    # A match that is as good as settled has little value left to lose, but its points still tell.
    grades, greatest = review.grades, progress_kits()[game].greatest_cost
    costs = (each.cost if each.points is None else each.points for each in grades.values())
    cost = sum(min(each, greatest) for each in costs)
    mistakes = (index for index, each in grades.items() if each.verdict is Verdict.MISTAKE)
    return DealFigures(deal, len(grades), round(cost, 4), round(review.luck, 4), tuple(mistakes))


def written(deals: Sequence[DealFigures]) -> "Figures":
    return {"version": VERSION, "deals": [each._asdict() for each in deals]}


def _read(stored: Any) -> DealFigures:
    deal, choices, cost, luck, mistakes = (stored[name] for name in DealFigures._fields)
    whole = all(type(n) is int and 0 <= n < 10**6 for n in (deal, choices, *mistakes))
    if not (whole and isfinite(cost + luck) and 0 <= cost < 10**6 and abs(luck) < 10**3):
        raise ValueError
    return DealFigures(deal, choices, cost, luck, tuple(mistakes))


def read_figures(figures: "Figures | None") -> list[DealFigures] | None:
    """None if the game is still to be reviewed."""
    with suppress(KeyError, TypeError, ValueError, OverflowError):
        if figures and figures["version"] == VERSION:
            return [*map(_read, figures["deals"])]
    return None


def reviewed(
    entries: "list[Entry]", reviews: "dict[str, Figures]", game: str
) -> "Iterator[tuple[Entry, DealFigures]]":
    """Oldest first."""
    for entry in entries:
        if entry.id in reviews and entry.game == game:
            yield from ((entry, each) for each in read_figures(reviews[entry.id]) or ())


def _mean_cost(deals: Sequence[DealFigures]) -> tuple[float, float]:
    """Of a choice, and its standard error, by deals: the choices in one deal go together."""
    choices = fmean(each.choices for each in deals) or 1
    mean = fmean(each.cost for each in deals) / choices
    spread = stdev(each.cost - mean * each.choices for each in deals)
    return mean, spread / choices / len(deals) ** 0.5


def figure_at(mean_cost: float, halving_cost: float) -> float:
    return float(100 * 0.5 ** (mean_cost / halving_cost))


def skill_of(deals: Sequence[DealFigures], halving_cost: float) -> Skill | None:
    """Over the latest deals. None until there are enough."""
    if len(deals) < FEWEST:
        return None
    recent = deals[-RECENT:]
    mean, error = _mean_cost(recent)
    # A few deals with no slip have no spread, and still prove little.
    margin = _SURE * hypot(error, halving_cost / len(recent) / 2)
    costs = (mean, mean + margin, max(mean - margin, 0))
    return Skill(*(figure_at(cost, halving_cost) for cost in costs))


def skill_over_time(deals: Sequence[DealFigures], halving_cost: float) -> list[Skill]:
    """After each of the latest deals."""
    ends = range(max(len(deals) - _MOST_CHARTED + 1, FEWEST), len(deals) + 1)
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
    mean, usual = fmean(luck), stdev(luck) / len(luck) ** 0.5
    return mean, (mean > usual) - (mean < -usual)
