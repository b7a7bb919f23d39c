"""Turning a hand's melds into the steps of a play, lay-offs and joker swaps included."""

from typing import NamedTuple

from conquian_desktop.games.konkan.bot.engine.masks import (
    ANY,
    REAL,
    WILD,
    Pile,
    copies,
    each,
    faces,
    minus,
    pairs_of,
    plus,
    points_in,
    size_of,
    thirds_of,
)
from conquian_desktop.games.konkan.bot.engine.melds import (
    Ends,
    MaskMeld,
    all_ends,
    ends_of,
    with_card,
    with_joker,
)
from conquian_desktop.games.konkan.bot.engine.sight import Rules
from conquian_desktop.games.konkan.bot.engine.ways import (
    Way,
    best_first,
    joined_up,
    melds_of,
    ways_to_meld,
)
from conquian_desktop.games.konkan.rules.options import HAND_SIZE

NEW = -1
_MOST_TRIED = 10  # ways, where jokers keep a way's loose cards from telling how it will end


class Placed(NamedTuple):
    """One step of a play."""

    on: int  # the meld that it replaces, or NEW
    meld: MaskMeld


class Plan(NamedTuple):
    """The steps of a play, without its discard. Its lists are never changed."""

    steps: list[Placed]
    left: Pile  # never empty: one is the discard
    melds: list[MaskMeld]  # the table afterwards


def no_steps(hand: Pile, melds: list[MaskMeld]) -> Plan:
    return Plan([Placed(NEW, meld) for meld in melds[:0]], hand, melds)


def only_new_melds(plan: Plan) -> bool:
    changes = 0
    for step in plan.steps:
        changes += step.on != NEW
    return changes == 0


def laying(plan: Plan, melds: list[MaskMeld], rules: Rules) -> Plan:
    steps, left, table = plan.steps.copy(), plan.left, plan.melds.copy()
    for meld in joined_up(melds, rules.most_jokers):
        left = minus(left, meld.cards)
        left = Pile(left.once, left.twice, left.jokers - meld.jokers)
        steps.append(Placed(NEW, meld))
        table.append(meld)
    return Plan(steps, left, table)


def adding(plan: Plan, cards: int, swaps_only: bool, rules: Rules) -> Plan:
    """The plan with one of `cards` added to a meld, or the same plan if none fits.

    A swap goes first and a joker last, and each card goes where it lets another follow.
    """
    cards &= faces(plan.left)
    can_spare, best = size_of(plan.left) > 1, 0
    chosen, spent = Placed(NEW, MaskMeld(0, 0, 0, 0)), 0
    for index, meld in enumerate(plan.melds):
        if swaps_only and not meld.jokers:
            continue
        ends = ends_of(meld)
        for card in each(ends.every & cards):
            grown = with_card(meld, card)
            then, rest = ends_of(grown), minus(plan.left, card).once & cards
            # A set of three with a joker takes two cards to free it.
            frees = 2 if card & ends.swaps else int(not meld.low and then.swaps & rest > 0)
            rank = 3 + 2 * frees + (then.every & ~ends.every & rest > 0)
            if rank > best and (can_spare or frees == 2) and (frees or not swaps_only):
                best, chosen, spent = rank, Placed(index, grown), card
        if cards & WILD and can_spare and not swaps_only and meld.jokers < rules.most_jokers:
            for grown in with_joker(meld):
                rank = 1 + (ends_of(grown).every & cards > 0)
                if rank > best:
                    best, chosen, spent = rank, Placed(index, grown), WILD
    if not best:
        return plan
    steps, melds, left = plan.steps.copy(), plan.melds.copy(), minus(plan.left, spent)
    if chosen.meld.jokers < melds[chosen.on].jokers:
        left = plus(left, WILD)
    steps.append(chosen)
    melds[chosen.on] = chosen.meld
    return Plan(steps, left, melds)


def laying_off(plan: Plan, cards: int, swaps_only: bool, keep: int, rules: Rules) -> Plan:
    """The plan with as many of `cards` added as fit, while more than `keep` cards are left."""
    while size_of(plan.left) > keep:
        more = adding(plan, cards, swaps_only, rules)
        if len(more.steps) == len(plan.steps):
            break
        plan = more
    return plan


def opens(value: int, has_run: bool, needed: int, rules: Rules) -> bool:
    return not needed or (value >= needed and (has_run or not rules.needs_run))


def openings(ways: list[Way], table: Ends, needed: int, picked: int, rules: Rules) -> list[int]:
    """The ways that a play may begin with, the best first. A Hand is not among them."""
    held = copies(ways[0].left, picked)
    found = []
    for index, way in enumerate(ways):
        is_legal = opens(way.value, way.has_run, needed, rules) and faces(way.left) > 0
        if is_legal and (not picked or copies(way.left, picked) < held):
            found.append(index)
    return best_first(ways, found, table)


def _melding(plan: Plan, picked: int, rules: Rules) -> Plan:
    """The plan with the best new melds that a seat which is down can add, `picked` among them."""
    ways = ways_to_meld(plan.left, rules)
    found = openings(ways, all_ends(plan.melds), 0, picked, rules)
    return laying(plan, melds_of(ways, found[0]), rules) if len(found) else plan


def _emptying(plan: Plan, rules: Rules) -> Plan:
    """Lay off all that fits, and make new melds with the jokers that this frees."""
    swapped = laying_off(plan, REAL, True, 0, rules)
    if len(swapped.steps) > len(plan.steps):
        swapped = _melding(swapped, 0, rules)
    return laying_off(swapped, ANY, False, 0, rules)


def _with_a_freed_joker(start: Plan, needed: int, picked: int, rules: Rules) -> list[Plan]:
    """The plans that swap a joker off the table first, and meld the card picked up with it."""
    rest = minus(start.left, picked)
    found = []
    if len(adding(no_steps(plus(rest, WILD), start.melds), REAL, True, rules).steps):
        ways, tried = ways_to_meld(rest, rules), 0
        for index, way in enumerate(ways):
            may_begin = opens(way.value, way.has_run, needed, rules) if needed else index == 0
            if may_begin and tried < 3 * _MOST_TRIED:
                plan, tried = laying(start, melds_of(ways, index), rules), tried + 1
                swapped = laying_off(plan, minus(plan.left, picked).once, True, 0, rules)
                if copies(swapped.left, picked) and len(swapped.steps) > len(plan.steps):
                    plan = _melding(swapped, picked, rules)
                    if len(plan.steps) > len(swapped.steps):
                        found.append(plan)
    return found


def _hand(ways: list[Way], picked: int) -> int:
    """The way that is a Hand, or 0. Ending on a joker may earn a bonus, and never costs."""
    found, held = 0, copies(ways[0].left, picked)
    for index, way in enumerate(ways):
        is_better = way.melded == HAND_SIZE and (not found or way.left.jokers > 0)
        if is_better and faces(way.left) and (not picked or copies(way.left, picked) < held):
            found = index
    return found


def _burden(plan: Plan) -> int:
    return 256 * size_of(plan.left) + points_in(plan.left, 0)


def fullest_plan(start: Plan, ways: list[Way], needed: int, picked: int, rules: Rules) -> Plan:
    """The legal steps that leave the fewest cards, or `start` if there are none.

    `start` has no steps, its hand holds the card picked up, and `ways` are that hand's.
    """
    index = _hand(ways, picked)
    if index:
        return laying(start, melds_of(ways, index), rules)
    jokers = start.left.jokers
    for meld in start.melds:
        jokers += meld.jokers
    tried = openings(ways, all_ends(start.melds), needed, picked, rules)
    plans = []
    for way in tried[: _MOST_TRIED if jokers else 2]:
        plans.append(laying(start, melds_of(ways, way), rules))
    if picked and jokers > start.left.jokers:
        plans.extend(_with_a_freed_joker(start, needed, picked, rules))
    if picked and not needed and rules.pickup_lay_off:
        added = adding(start, picked, False, rules)
        if len(added.steps):
            plans.append(_melding(added, 0, rules))
    best = start
    for plan in plans:
        plan = _emptying(plan, rules)
        if not len(best.steps) or (len(plan.steps) and _burden(plan) < _burden(best)):
            best = plan
        if len(best.steps) and size_of(best.left) == 1:
            break
    return best


def may_use(hand: Pile, melds: list[MaskMeld], needed: int, top: int, rules: Rules) -> bool:
    """A quick test that rules most pickups out."""
    if top == WILD or hand.jokers > 1 or (not needed and rules.pickup_lay_off):
        return True
    has_joker = hand.jokers > 0
    for meld in melds:
        if meld.jokers and ends_of(meld).every & hand.once:
            if has_joker or meld.jokers > 1:
                return True
            has_joker = True
    return top & (pairs_of(hand.once).near if has_joker else thirds_of(hand.once)) > 0


def pickup_plan(hand: Pile, melds: list[MaskMeld], needed: int, top: int, rules: Rules) -> Plan:
    """The fullest plan that picks up `top`. It has no steps if the hand may not."""
    start = no_steps(plus(hand, top), melds)
    if not may_use(hand, melds, needed, top, rules):
        return start
    return fullest_plan(start, ways_to_meld(start.left, rules), needed, top, rules)
