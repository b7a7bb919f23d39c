"""Trying a seat's choices: at a glance by the judge, or by playing on in imagined deals."""

import numpy as np

from conquian_desktop.games.bots.network import Floats
from conquian_desktop.games.conquian.bot import judge, masks
from conquian_desktop.games.conquian.bot.deals import FORCED, GIVING, Deals, Moves
from conquian_desktop.games.conquian.bot.features import describe
from conquian_desktop.games.conquian.bot.history import public_of
from conquian_desktop.games.conquian.bot.knowledge import Choice, SeatKnowledge
from conquian_desktop.games.conquian.bot.masks import Indexes
from conquian_desktop.games.conquian.bot.playout import (
    best_rows,
    by_the_judge,
    moves_of,
    play_out,
)
from conquian_desktop.games.conquian.bot.reading import Worlds
from conquian_desktop.games.conquian.bot.stakes import stakes_of
from conquian_desktop.games.conquian.rules.moves import Force, Pass

WORTH = 3  # the column of a result that follows the three chances

FORCED_SHARE = 0.6  # how often a seat that could be forced is
_JUDGES_SAY = 0.2


def _as_moves(knowledge: SeatKnowledge, choices: list[Choice]) -> Moves:
    cards = [(0, c.hand, sum(c.layout), knowledge.ends(c.layout), c.card) for c in choices]
    flags = [(c.kind in (Pass, Force), c.hit is not None) for c in choices]
    return Moves._make((*np.array(cards).T, *np.array(flags).T))


def glance(
    knowledge: SeatKnowledge, choices: list[Choice], forgotten: int = 0, reads: bool = True
) -> Floats:
    """The judge's chances after each choice. It takes a force for a pass.

    `forgotten` are dead cards that it is to count as live. Unless it `reads`, it is not told
    what the others have passed and discarded.
    """
    view, options = knowledge.view, knowledge.options
    public = public_of(view.table, view.stock_size)
    if not reads:
        public = public._replace(refused=(0,) * options.players, thrown=(0,) * options.players)
    hands = np.zeros((1, options.players), np.int64)
    hands[0, view.seat] = knowledge.hand
    deals = Deals(options, public._replace(shown=public.shown & ~forgotten), hands, hands[:, :0])
    deals.given[view.seat] = knowledge.given
    return judge.chances(
        judge.shipped(), describe(deals, np.arange(1), _as_moves(knowledge, choices))
    )


def _imagined(knowledge: SeatKnowledge, worlds: Worlds, copies: int) -> Deals:
    table, seat = knowledge.table, knowledge.view.seat
    public = public_of(table, knowledge.view.stock_size)
    if public.duty == GIVING:  # the earlier seats' picks are hidden, so they pick again
        public = public._replace(seat=table.after(table.dealer))
    deals = Deals(table.options, public, *(np.tile(each, (copies, 1)) for each in worlds))
    deals.given[seat :: deals.players] = knowledge.given
    everywhere = np.arange(len(deals))
    while deals.seat[0] != seat:
        deals.make(everywhere, by_the_judge(deals, everywhere))
    return deals


def _begin(deals: Deals, knowledge: SeatKnowledge, choice: Choice, rows: Indexes) -> None:
    if choice.wins:
        deals.win(rows)
        return
    if choice.kind is Force:
        deals.seat[rows], deals.duty[rows] = knowledge.previous, FORCED
        return
    deals.make(rows, _as_moves(knowledge, [choice]).rows(np.zeros(len(rows), np.int64)))


def forced_share(knowledge: SeatKnowledge, choice: Choice, worlds: Worlds) -> Floats:
    """For each world, the chance that a pass that may be forced is. `play_on` never forces it."""
    held = worlds.hands[:, knowledge.next] | sum(knowledge.layouts[knowledge.next])
    wins = masks.waits_table(knowledge.options.goal).get(held) & choice.card != 0
    prefers_to_win = wins & (knowledge.next in knowledge.takers(choice))
    return np.where(prefers_to_win, 0, FORCED_SHARE * bool(choice.hand)).astype(np.float32)


def play_on(knowledge: SeatKnowledge, choices: list[Choice], worlds: Worlds) -> Floats:
    """For each choice and each world: the chances of a win, a draw and a loss, and the worth.

    They mix how the playout ends with what the judge said at each of the seat's later moves, which
    halves the samples that a figure needs.
    """
    deals, size = _imagined(knowledge, worlds, len(choices)), len(worlds.hands)
    for index, choice in enumerate(choices):
        _begin(deals, knowledge, choice, np.arange(index * size, (index + 1) * size))
    seat = knowledge.view.seat
    found = np.zeros((len(deals), 3), np.float32)
    unsettled = np.ones((len(deals), 1), np.float32)

    def policy(deals: Deals, asked: Indexes) -> Moves:
        moves = moves_of(deals, asked)
        judged = judge.chances(judge.shipped(), describe(deals, asked, moves))
        best = best_rows(moves.owner, judge.worth(judged, deals.players))
        own = deals.seat[asked] == seat
        rows = asked[own]
        found[rows] += unsettled[rows] * _JUDGES_SAY * judged.T[best[own]]
        unsettled[rows] *= 1 - _JUDGES_SAY
        return moves.rows(best)

    play_out(deals, policy)
    found += unsettled * deals.results(seat)
    # The judge doesn't tell who else wins, so the playout alone corrects an even loss.
    evenly = judge.worth(deals.results(seat).T.astype(np.float32), deals.players)
    stakes = np.array(stakes_of(knowledge.table, seat), np.float32)[deals.winner]
    worths = judge.worth(found.T, deals.players) + stakes - evenly
    return np.column_stack([found, worths]).reshape(len(choices), size, WORTH + 1)
