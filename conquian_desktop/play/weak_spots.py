"""The principles that cost a person most, and how that cost has run."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from conquian_desktop.play.skill import FEWEST, DealFigures

_LATELY = 15  # deals
_STRETCHES = 6  # of FEWEST deals each, over which a cost is followed
_MOST_NAMED = 2


class WeakSpot(NamedTuple):
    """One principle, and what breaking it has cost."""

    principle: str
    slips: int  # in the latest deals
    deals: int  # how many those are
    earlier: int | None  # slips in as many deals before, if there were as many
    costs: tuple[float, ...]  # for a deal, in each stretch of deals, oldest first


def _costs(deals: Sequence[DealFigures], principles: Collection[str]) -> dict[str, float]:
    """By principle, the costliest first."""
    costs = dict[str, float]()
    for fault in (fault for deal in deals for fault in deal.faults or ()):
        if fault.principle in principles:
            costs[fault.principle] = costs.get(fault.principle, 0) + fault.cost
    return dict(sorted(costs.items(), key=lambda each: -each[1]))


def _slips(deals: Sequence[DealFigures]) -> Counter[str]:
    return Counter(fault.principle for deal in deals for fault in deal.faults or ())


def weak_spots(deals: Sequence[DealFigures], principles: Collection[str]) -> list[WeakSpot]:
    """The two costliest lately, and then the costliest before if it has left them.

    So a principle that has been mended is seen to shrink, and doesn't just vanish.
    """
    known = [each for each in deals if each.faults is not None]
    count = min(len(known) // 2, _LATELY) if len(known) >= 2 * FEWEST else len(known)
    lately, before = known[len(known) - count :], known[: len(known) - count][-count:]
    named = [*_costs(lately, principles)][:_MOST_NAMED] + [*_costs(before, principles)][:1]
    ends = range(len(known), 0, -FEWEST)[:_STRETCHES][::-1]
    stretches = [known[max(end - FEWEST, 0) : end] for end in ends if end >= min(FEWEST, count)]
    return [
        WeakSpot(
            principle,
            _slips(lately)[principle],
            count,
            _slips(before)[principle] if before else None,
            tuple(sum(_costs(each, (principle,)).values()) / len(each) for each in stretches),
        )
        for principle in dict.fromkeys(named)
    ]
