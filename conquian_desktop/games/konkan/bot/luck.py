"""How a seat stands with every hand known, and what the cards did for it. For the review only."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain
from random import Random
from statistics import fmean
from typing import NamedTuple

import numpy as np

from conquian_desktop.games.bots import budget
from conquian_desktop.games.bots.bot import Chances, Luck
from conquian_desktop.games.bots.network import Floats
from conquian_desktop.games.konkan.bot import chase, endings, expert, judge
from conquian_desktop.games.konkan.bot.choices import Decision, decision, waiting
from conquian_desktop.games.konkan.bot.knowledge import SeatKnowledge
from conquian_desktop.games.konkan.rules.game import GAME
from conquian_desktop.games.konkan.rules.moves import Draw, Move, Play
from conquian_desktop.games.konkan.rules.table import Table
from conquian_desktop.rules.cards import joined, without
from conquian_desktop.rules.game import State, View, replace

_OTHER_DEALS = 60


class _Expected(NamedTuple):
    """By one seat, from its own view."""

    endings: Floats
    going_out: Play | None = None  # the play with which it is about to


def _asking(knowledge: SeatKnowledge) -> _Expected:
    if knowledge.table.to_move != knowledge.seat:
        chance = chase.target(knowledge, knowledge.view.hand).chance
        return _Expected(chase.endings_with(knowledge, chance))
    move, chance = chase.moves(knowledge)[0]
    if isinstance(move, Play) and move.steps:
        return _Expected(chase.endings_with(knowledge, 1), move)
    return _Expected(chase.endings_with(knowledge, chance))


def _expected(views: Iterable[View[Table]]) -> dict[View[Table], _Expected]:
    """The judge is asked once for them all."""
    found: dict[View[Table], _Expected] = {}
    decisions: list[Decision] = []
    for view in dict.fromkeys(views):
        budget.check()
        knowledge = SeatKnowledge(view)
        if view.seat in view.table.asking:
            found[view] = _asking(knowledge)
        else:
            decisions.append((decision if view.table.to_move == view.seat else waiting)(knowledge))
    if decisions:
        for asked, best in zip(decisions, judge.advice(decisions), strict=True):
            going_out = best.move if best.goes_out and isinstance(best.move, Play) else None
            found[asked.knowledge.view] = _Expected(best.endings, going_out)
    return found


def _outlook(state: State[Table], seat: int, seats: list[_Expected]) -> Chances:
    """Each seat judges its own hand, and their chances of going out are made to add up to one."""
    table = state.table
    if seat in table.standing.out:
        return Chances(0, points=0)
    if going_out := next((each.going_out for each in seats if each.going_out), None):
        return outlook(GAME.apply(state, going_out), seat)
    outs = np.clip([each.endings[endings.GOES_OUT].sum() for each in seats], 1e-4, 1 - 1e-4)
    rates = -np.log(1 - outs)
    at = table.seats_in.index(seat)
    out = rates[list(table.options.side_of(at))].sum() / rates.sum()
    shares = np.where(endings.GOES_OUT, out / outs[at], (1 - out) / (1 - outs[at]))
    knowledge = SeatKnowledge(state.view(seat))
    wins = chase.wins(knowledge) if seat in table.asking else None
    return expert.chances_of(knowledge, seats[at].endings * shares, wins)


def _outlooks(states: list[State[Table]], seat: int) -> list[Chances]:
    """Of rounds that go on."""
    views = [[state.view(each) for each in state.table.seats_in] for state in states]
    expected = _expected(chain.from_iterable(views))
    return [
        _outlook(state, seat, [expected[view] for view in seen])
        for state, seen in zip(states, views, strict=True)
    ]


def outlook(state: State[Table], seat: int) -> Chances:
    if outcome := state.table.outcome:
        return Chances(endings.win_after(state.table, outcome, seat), points=outcome.scores[seat])
    return _outlooks([state], seat)[0]


def deal_luck(state: State[Table], seat: int) -> float:
    cards = [*joined(state.hands), *state.stock]
    rng, others = Random(" ".join(cards)), []
    for _ in range(budget.samples(_OTHER_DEALS)):
        pack = iter(rng.sample(cards, len(cards)))
        hands = tuple(tuple(next(pack) for _ in hand) for hand in state.hands)
        others.append(replace(state, hands=hands, stock=tuple(pack)))
    dealt, *usual = (chances.value for chances in _outlooks([state, *others], seat))
    return dealt - fmean(usual)


def card_luck(before: State[Table], move: Move, seat: int) -> Luck | None:
    if not isinstance(move, Draw):
        return None
    copies = Counter(before.stock)
    stocks = ((card, *without(before.stock, [card])) for card in copies)
    states = [GAME.apply(replace(before, stock=stock), move) for stock in stocks]
    values = [chances.value for chances in _outlooks(states, seat)]
    return Luck(before.stock[0], values[0] - fmean(values, copies.values()))
