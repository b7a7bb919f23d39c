"""How a seat stands with every hand known, and what the cards did for it. For the review only."""

from collections import Counter
from functools import lru_cache
from random import Random
from statistics import fmean

import numpy as np

from conquian_desktop.bots import budget
from conquian_desktop.bots.bot import Chances, Luck
from conquian_desktop.bots.konkan import chase, endings, expert, judge
from conquian_desktop.bots.konkan.choices import as_it_is
from conquian_desktop.bots.konkan.knowledge import SeatKnowledge
from conquian_desktop.bots.network import Floats
from conquian_desktop.rules.cards import joined, without
from conquian_desktop.rules.game import Outcome, State, View, replace
from conquian_desktop.rules.konkan.game import GAME
from conquian_desktop.rules.konkan.moves import Draw, Move, Play
from conquian_desktop.rules.konkan.table import Table

_OTHER_DEALS = 60


@lru_cache(maxsize=128)
def _own_view(view: View[Table]) -> tuple[Floats, Play | None]:
    """The endings that a seat expects, and the play with which it is about to go out."""
    knowledge = SeatKnowledge(view)
    to_move = view.table.to_move == view.seat
    if view.seat in view.table.asking:
        move, chance = chase.moves(knowledge)[0] if to_move else (None, 0.0)
        if isinstance(move, Play) and move.steps:
            return chase.endings_with(knowledge, 1), move
        chance = chance if to_move else chase.target(knowledge, view.hand).chance
        return chase.endings_with(knowledge, chance), None
    if not to_move:
        return judge.endings_of(knowledge, [as_it_is(knowledge)])[0], None
    judged = expert.at_a_glance(knowledge)
    best = judged.choices[0]
    return judged.endings[0], best.move if best.goes_out and isinstance(best.move, Play) else None


def _settled(table: Table, outcome: Outcome, seat: int) -> Chances:
    standing, options = GAME.settle(table, outcome), table.options
    if standing.winners:
        win = (seat in standing.winners) * len(options.side_of(seat)) / len(standing.winners)
    else:
        win = endings.match_chance(options, standing.totals, options.rounds - standing.scored, seat)
    return Chances(win, points=outcome.scores[seat])


def outlook(state: State[Table], seat: int) -> Chances:
    """Each seat judges its own hand, and their chances of going out are made to add up to one."""
    table = state.table
    if table.outcome:
        return _settled(table, table.outcome, seat)
    views = [state.view(each) for each in range(len(state.hands))]
    expected, plays = zip(*map(_own_view, views), strict=True)
    if going_out := next(filter(None, plays), None):
        return outlook(GAME.apply(state, going_out), seat)
    outs = np.clip([each[endings.GOES_OUT].sum() for each in expected], 1e-4, 1 - 1e-4)
    rates = -np.log(1 - outs)
    out = rates[list(table.options.side_of(seat))].sum() / rates.sum()
    shares = np.where(endings.GOES_OUT, out / outs[seat], (1 - out) / (1 - outs[seat]))
    knowledge = SeatKnowledge(views[seat])
    wins = chase.wins(knowledge) if seat in table.asking else None
    return expert.chances_of(knowledge, expected[seat] * shares, wins)


def deal_luck(state: State[Table], seat: int) -> float:
    cards = [*joined(state.hands), *state.stock]
    rng, others = Random(" ".join(cards)), []
    for _ in range(budget.samples(_OTHER_DEALS)):
        budget.check()
        pack = iter(rng.sample(cards, len(cards)))
        hands = tuple(tuple(next(pack) for _ in hand) for hand in state.hands)
        others.append(outlook(replace(state, hands=hands, stock=tuple(pack)), seat).value)
    return outlook(state, seat).value - fmean(others)


def card_luck(before: State[Table], move: Move, seat: int) -> Luck | None:
    if not isinstance(move, Draw):
        return None
    copies, values = Counter(before.stock), {}
    for card in copies:
        budget.check()
        stock = (card, *without(before.stock, [card]))
        values[card] = outlook(GAME.apply(replace(before, stock=stock), move), seat).value
    mean = fmean(values.values(), copies.values())
    return Luck(before.stock[0], values[before.stock[0]] - mean)
