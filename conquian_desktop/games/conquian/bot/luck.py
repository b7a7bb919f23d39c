"""How a finished deal stood after each move, with every hand known, and what the cards did.

Every position is played out with the stock in the same many orders. So the noise of one figure
is mostly that of the next, and cancels in the sum of a deal's luck.
"""

from functools import lru_cache

import numpy as np

from conquian_desktop.games.bots import budget
from conquian_desktop.games.bots.bot import Chances, Luck
from conquian_desktop.games.conquian.bot.deals import FORCED, Deals, Public, new_deals, shuffled
from conquian_desktop.games.conquian.bot.history import public_of
from conquian_desktop.games.conquian.bot.knowledge import SeatKnowledge
from conquian_desktop.games.conquian.bot.playout import play_out
from conquian_desktop.games.conquian.rules import turns
from conquian_desktop.games.conquian.rules.melds import WHOLE_PACK, mask_of
from conquian_desktop.games.conquian.rules.moves import Move, Pass
from conquian_desktop.games.conquian.rules.options import Options
from conquian_desktop.games.conquian.rules.table import Table
from conquian_desktop.rules.game import State

_ORDERS = 500
_DEALS = 4000  # for the mean over all deals


def _chances(deals: Deals, seat: int) -> Chances:
    play_out(deals)
    return Chances(*deals.results(seat).mean(0).tolist())


def _dealt(state: State[Table], public: Public, stock: int, size: int) -> Deals:
    packs = shuffled(WHOLE_PACK, size, np.random.default_rng(0))
    hands = np.tile([mask_of(hand) for hand in state.hands], (size, 1))
    deals = Deals(state.table.options, public, hands, packs[packs & stock != 0].reshape(size, -1))
    deals.given[:] = np.tile([mask_of(secret[:1]) for secret in state.secrets], size)
    return deals


@lru_cache(maxsize=8)
def _before_turning(state: State[Table], seat: int, size: int) -> Chances:
    """The outlook if the card that was just turned could still be any card of the stock."""
    public = public_of(state.table, len(state.stock) + 1)
    unturned = public._replace(
        shown=public.shown ^ public.card, source=state.table.before(public.source)
    )
    deals = _dealt(state, unturned, mask_of(state.stock) | public.card, size)
    deals.turn(np.arange(len(deals)))
    return _chances(deals, seat)


@lru_cache(maxsize=8)
def _outlook(state: State[Table], seat: int, size: int) -> Chances:
    table = state.table
    if table.to_move is None:
        assert table.outcome is not None
        winner = table.outcome.winner
        return Chances(
            float(winner == seat), float(winner is None), float(winner not in (seat, None))
        )
    knowledge = SeatKnowledge(state.view(table.to_move))
    first, *others = knowledge.choices()
    if first.kind is Pass and not others:
        after = turns.apply(state, Pass(table.to_move))
        return (_before_turning if after.stock != state.stock else _outlook)(after, seat, size)
    public = public_of(table, len(state.stock))
    if knowledge.may_force and not first.wins:
        public = public._replace(seat=knowledge.previous, duty=FORCED)
    return _chances(_dealt(state, public, mask_of(state.stock), size), seat)


def _orders() -> int:
    return budget.samples(_ORDERS, 20)


def outlook(state: State[Table], seat: int) -> Chances:
    return _outlook(state, seat, _orders())


@lru_cache(maxsize=8)
def _mean_deal(options: Options, size: int) -> list[float]:
    """The value of each seat, when seat 0 deals."""
    deals = new_deals(options, 0, size, np.random.default_rng(0))
    play_out(deals)
    return [Chances(*deals.results(seat).mean(0).tolist()).value for seat in range(deals.players)]


def deal_luck(state: State[Table], seat: int) -> float:
    options = state.table.options
    means = _mean_deal(options, budget.samples(_DEALS, 100))
    return outlook(state, seat).value - means[(seat - state.table.dealer) % options.players]


def card_luck(before: State[Table], move: Move, seat: int) -> Luck | None:
    after = turns.apply(before, move)
    if after.stock == before.stock:
        return None
    expected = _before_turning(after, seat, _orders())
    return Luck(before.stock[0], outlook(after, seat).value - expected.value)
