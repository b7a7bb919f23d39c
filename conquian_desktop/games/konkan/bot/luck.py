"""How a seat stands with every hand known, and what the cards did for it. For the review only."""

from collections import Counter
from math import log
from random import Random
from statistics import fmean

from conquian_desktop.games.bots import budget
from conquian_desktop.games.bots.bot import Chances, Luck
from conquian_desktop.games.konkan.bot import expert
from conquian_desktop.games.konkan.bot.engine.choices import waiting
from conquian_desktop.games.konkan.bot.engine.endings import OUR_KONKAN, OUR_OUT
from conquian_desktop.games.konkan.bot.engine.judge import Judged
from conquian_desktop.games.konkan.bot.knowledge import SeatKnowledge
from conquian_desktop.games.konkan.bot.outcomes import win_after
from conquian_desktop.games.konkan.rules.game import GAME
from conquian_desktop.games.konkan.rules.moves import Draw, Move
from conquian_desktop.games.konkan.rules.table import Table
from conquian_desktop.rules.cards import joined, without
from conquian_desktop.rules.game import State, View, replace

_OTHER_DEALS = 40
_OURS = range(OUR_OUT, OUR_KONKAN + 1)

# What seats expect, by their views. Positions that differ in one hand share the rest.
_Expected = dict[View[Table], tuple[SeatKnowledge, Judged]]


def _expected(view: View[Table], known: _Expected) -> tuple[SeatKnowledge, Judged]:
    if view not in known:
        budget.check()
        knowledge = SeatKnowledge(view)
        found = (
            expert.ranked(knowledge)
            if view.my_turn
            else knowledge.judge([waiting(knowledge.sight)])
        )
        known[view] = knowledge, found[0]
    return known[view]


def _going_out(verdict: Judged) -> float:
    return min(max(sum(verdict.endings[ending] for ending in _OURS), 1e-6), 1 - 1e-6)


def _outlook(state: State[Table], seat: int, known: _Expected) -> Chances:
    """Each seat judges its own hand, and their chances of going out are made to add up to one."""
    table = state.table
    if outcome := table.outcome:
        return Chances(win_after(table, outcome, seat), points=outcome.scores[seat])
    if seat in table.standing.out:
        return Chances(0, points=0)
    seats = {each: _expected(state.view(each), known) for each in table.seats_in}
    mover, move = seats[table.turn]
    if move.choice.finish:
        return _outlook(GAME.apply(state, mover.move(move.choice)), seat, known)
    rates = {each: -log(1 - _going_out(verdict)) for each, (_, verdict) in seats.items()}
    out = sum(rates[each] for each in table.options.side_of(seat)) / sum(rates.values())
    knowledge, verdict = seats[seat]

    def figure(whole: float, by_ending: list[float]) -> float:
        ours = sum(verdict.endings[ending] * by_ending[ending] for ending in _OURS)
        return ours * out / _going_out(verdict) + (whole - ours) * (1 - out) / (
            1 - _going_out(verdict)
        )

    win = min(max(figure(verdict.win, knowledge.prospects.wins), 0), 1)
    return Chances(win, points=figure(verdict.points, knowledge.prospects.points))


def outlook(state: State[Table], seat: int) -> Chances:
    return _outlook(state, seat, {})


def deal_luck(state: State[Table], seat: int) -> float:
    cards = [*joined(state.hands), *state.stock]
    rng, others = Random(" ".join(cards)), []
    for _ in range(budget.samples(_OTHER_DEALS)):
        pack = iter(rng.sample(cards, len(cards)))
        hands = tuple(tuple(next(pack) for _ in hand) for hand in state.hands)
        others.append(outlook(replace(state, hands=hands, stock=tuple(pack)), seat).value)
    return outlook(state, seat).value - fmean(others)


def card_luck(before: State[Table], move: Move, seat: int) -> Luck | None:
    if not isinstance(move, Draw):
        return None
    copies, known = Counter(before.stock), _Expected()
    stocks = ((card, *without(before.stock, [card])) for card in copies)
    states = (GAME.apply(replace(before, stock=stock), move) for stock in stocks)
    values = [_outlook(state, seat, known).value for state in states]
    return Luck(before.stock[0], values[0] - fmean(values, copies.values()))
