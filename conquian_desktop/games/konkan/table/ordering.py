"""The steps that lead to the table as a player has left it.

A draft lets cards be moved in any order, but the rules care: an opening comes before any change,
and a joker is freed before it is used. So a new meld may have to be laid short, and grown later.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from itertools import product

from conquian_desktop.games.konkan.rules.moves import Play, Step
from conquian_desktop.games.konkan.rules.plays import Laid, check_opening, check_play
from conquian_desktop.games.konkan.rules.table import Table
from conquian_desktop.games.konkan.table.fitting import meld_or_none
from conquian_desktop.rules.cards import JOKER, Card, Cards
from conquian_desktop.rules.game import View, with_item
from conquian_desktop.rules.refusal import Refusal

Steps = tuple[Step, ...]


def in_order(
    view: View[Table], bare: Play, melds: tuple[Cards, ...], changes: Steps, swapped: Card | None
) -> Steps:
    """Steps that make `bare` a legal play, or else those that come nearest."""
    nearest: Steps = ()
    best = -1
    for steps in _orders(view.table, melds, changes, swapped):
        play = replace(bare, steps=steps)
        try:
            check_play(view.table, view.hand, play)
        except Refusal:
            if (progress := _progress(view, play)) > best:
                nearest, best = steps, progress
        else:
            return steps
    return nearest


def _progress(view: View[Table], play: Play) -> int:
    """1 if the cards are there for every step, and 2 if the seat is then down."""
    table, progress = view.table, 0
    picked = table.discards[-1:] if play.pickup else ()
    try:
        reduce(Laid.after, play.steps, Laid(view.hand + picked, table.melds))
        progress = 1
        if view.seat not in table.down:
            check_opening(table, play.steps)
    except Refusal:
        return progress
    return 2


def _beginnings(meld: Cards, swapped: Card | None) -> list[Cards | None]:
    """How the meld may lie before the first change: whole, not at all, or short of a joker."""
    wholes = [meld]
    if swapped in meld:
        wholes.append(with_item(meld, meld.index(swapped), JOKER))
    found: list[Cards | None] = [meld, None] if JOKER in wholes[-1] else [meld]
    for whole in wholes:
        jokers = [index for index, card in enumerate(whole) if card == JOKER]
        for start, stop in product((0, *(index + 1 for index in jokers)), (len(whole), *jokers)):
            if whole[start:stop] not in found and meld_or_none(whole[start:stop]):
                found.append(whole[start:stop])
    return found


def _orders(
    table: Table, melds: tuple[Cards, ...], changes: Steps, swapped: Card | None
) -> Iterator[Steps]:
    final = tuple({step.on: step for step in changes}.values())
    for begun in product(*(_beginnings(meld, swapped) for meld in melds)):
        first = [(start, meld) for start, meld in zip(begun, melds, strict=True) if start]
        lying = [*(meld.cards for meld in table.melds), *(start for start, _ in first)]
        opening = tuple(Step(start) for start, _ in first)
        grown = tuple(
            Step(meld, number)
            for number, (start, meld) in enumerate(first, len(table.melds))
            if start != meld
        )
        later = tuple(Step(meld) for start, meld in zip(begun, melds, strict=True) if not start)
        yield opening + changes + grown + later
        if changes or grown:
            yield opening + _freeing_first(final + grown, lying) + later


def _freeing_first(changes: Steps, lying: list[Cards]) -> Steps:
    def jokers_used(step: Step) -> int:
        return step.meld.count(JOKER) - lying[step.on or 0].count(JOKER)

    return tuple(sorted(changes, key=jokers_used))
