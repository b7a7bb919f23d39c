"""Turning a hand's melds into the steps of a play, lay-offs and joker swaps included."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from operator import attrgetter

from conquian_desktop.games.konkan.bot.masks import POINTS
from conquian_desktop.games.konkan.rules.laying import Addition, additions, ends, opens
from conquian_desktop.games.konkan.rules.melds import Meld, konkan_with_discard, real
from conquian_desktop.games.konkan.rules.moves import Step
from conquian_desktop.games.konkan.rules.options import HAND_SIZE
from conquian_desktop.games.konkan.rules.solver import Packing, holds, joined_up, packings
from conquian_desktop.games.konkan.rules.table import Table
from conquian_desktop.rules.cards import JOKER, Card, Cards, joined, without

_MOST_TRIED = 12


@dataclass(frozen=True)
class Plan:
    steps: tuple[Step, ...]
    left: Cards  # never empty: one is the discard
    melds: tuple[Meld, ...]  # the table afterwards
    most_jokers: int = 2  # in a meld

    @property
    def goes_out(self) -> bool:
        return len(self.left) == 1

    def is_hand(self, was_down: bool) -> bool:
        return self.goes_out and not was_down and all(step.on is None for step in self.steps)


@lru_cache(maxsize=16)
def _ways(hand: Cards, low_ace: int, most_jokers: int) -> list[Packing]:
    return sorted(
        packings(hand, low_ace, most_jokers), key=attrgetter("count", "value"), reverse=True
    )


def ways_to_meld(hand: Cards, low_ace: int, most_jokers: int = 2) -> list[Packing]:
    """Those with the most cards first. One move asks about the same hand many times."""
    return _ways(tuple(sorted(hand)), low_ace, most_jokers)


def laying(plan: Plan, melds: tuple[Meld, ...]) -> Plan:
    melds = joined_up(melds, plan.most_jokers)
    steps = tuple(Step(meld.cards) for meld in melds)
    left = without(plan.left, joined(meld.cards for meld in melds))
    return Plan(plan.steps + steps, left, plan.melds + melds, plan.most_jokers)


def _starts_a_swap(addition: Addition, cards: Cards) -> bool:
    """A set of three with a joker needs two cards to free it."""
    follows = (then for then in additions(addition.meld) if then.frees and then.card in cards)
    return addition.card != JOKER and not addition.meld.is_run and any(follows)


@lru_cache(maxsize=4096)
def _fitting(cards: Cards, low: int | None) -> frozenset[Card]:
    """`ends`, without the cost of hashing a meld."""
    return ends(Meld(cards, low))


def adding(plan: Plan, cards: Cards, swaps_only: bool = False) -> Plan | None:
    """The plan with one of `cards` added to a meld, if any fits."""
    found = [
        (addition, index)
        for index, meld in enumerate(plan.melds)
        if (not swaps_only or JOKER in meld.cards)
        and not _fitting(meld.cards, meld.low).isdisjoint(cards)
        for addition in additions(meld, plan.most_jokers)
        if addition.card in cards
        and (addition.frees or len(plan.left) > 1)
        and (addition.frees or not swaps_only or _starts_a_swap(addition, cards))
    ]
    if not found:
        return None
    # A joker goes last, and where it lets another card follow.
    addition, index = max(
        found,
        key=lambda each: (
            each[0].frees,
            each[0].card != JOKER,
            any(then.card in cards and then.card != JOKER for then in additions(each[0].meld)),
        ),
    )
    return Plan(
        (*plan.steps, Step(addition.meld.cards, index)),
        without(plan.left, [addition.card]) + (JOKER,) * addition.frees,
        (*plan.melds[:index], addition.meld, *plan.melds[index + 1 :]),
        plan.most_jokers,
    )


def laying_off(plan: Plan, jokers: bool, swaps_only: bool = False) -> Plan:
    while more := adding(plan, plan.left if jokers else real(plan.left), swaps_only):
        plan = more
    return plan


def emptying(plan: Plan, low_ace: int) -> Plan:
    """Lay off all that fits, and make new melds with the jokers that this frees."""
    swapped = laying_off(plan, jokers=False, swaps_only=True)
    if swapped is not plan:
        fitting = (
            p
            for p in ways_to_meld(swapped.left, low_ace, plan.most_jokers)
            if p.count < len(swapped.left)
        )
        swapped = laying(swapped, next(fitting).melds)
    return laying_off(swapped, jokers=True)


def openings(table: Table, seat: int, hand: Cards, picked: Card | None) -> list[Packing]:
    """The new melds that a play may begin with, those with the most cards first."""
    least, found = 0 if seat in table.down else table.opening, []
    for way in ways_to_meld(hand, table.options.low_ace, table.options.jokers_in_meld):
        if (
            (way.value >= least or way.count == HAND_SIZE)
            and way.count < len(hand)
            and (picked is None or holds(way.used, picked))
            and (seat in table.down or way.count == HAND_SIZE or opens(table, way))
        ):
            found.append(way)
    return sorted(found, key=lambda p: (-p.count, holds(p.used, JOKER), -p.value))


def konkan_plan(table: Table, hand: Cards, picked: Card | None) -> Plan | None:
    melds = konkan_with_discard(hand, picked, table.options.jokers_in_meld)
    return (
        laying(Plan((), hand, table.melds, table.options.jokers_in_meld), melds) if melds else None
    )


def _with_a_freed_joker(table: Table, seat: int, hand: Cards, picked: Card) -> Iterator[Plan]:
    """The plans that swap a joker off the table first, and meld the card picked up with it."""
    start, low_ace = (
        Plan((), hand, table.melds, table.options.jokers_in_meld),
        table.options.low_ace,
    )
    rest = without(hand, [picked])
    if not adding(start, rest, swaps_only=True):
        return
    for way in ways_to_meld(rest, low_ace, start.most_jokers):
        if opens(table, way) if seat not in table.down else not way.count:
            plan = laying(start, way.melds)
            while swapped := adding(plan, without(plan.left, [picked]), swaps_only=True):
                plan = swapped
                for then in ways_to_meld(plan.left, low_ace, plan.most_jokers):
                    if then.count < len(plan.left) and holds(then.used, picked):
                        yield emptying(laying(plan, then.melds), low_ace)
                        break


def fullest_plan(table: Table, seat: int, hand: Cards, picked: Card | None) -> Plan | None:
    """The legal steps that leave the fewest cards. `hand` holds the card picked up, if any."""
    start, low_ace = (
        Plan((), hand, table.melds, table.options.jokers_in_meld),
        table.options.low_ace,
    )
    ways = openings(table, seat, hand, picked)
    if ways and ways[0].count == HAND_SIZE:
        return konkan_plan(table, hand, picked) or laying(start, ways[0].melds)
    plans = [emptying(laying(start, way.melds), low_ace) for way in ways[:_MOST_TRIED]]
    if picked:
        plans += islice(_with_a_freed_joker(table, seat, hand, picked), _MOST_TRIED)
    may_add = picked and seat in table.down and table.options.pickup_lay_off
    if picked and may_add and (added := adding(start, (picked,))):
        ways = openings(table, seat, added.left, None)
        plans += [emptying(laying(added, way.melds), low_ace) for way in ways[:_MOST_TRIED]]
    return min(plans, key=_burden, default=None)


def _burden(plan: Plan) -> tuple[int, int]:
    return len(plan.left), sum(map(POINTS.__getitem__, plan.left))
