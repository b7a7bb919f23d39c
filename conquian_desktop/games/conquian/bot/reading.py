"""Sampling the hidden cards, each way as often as it fits what the other seats have done.

No card ever enters a hand, so a guess at a hand now is a guess at it for the whole deal. Each
guess is weighed by how likely its owner was to pass and discard as it did.
"""

from itertools import combinations
from typing import NamedTuple

import numpy as np

from conquian_desktop.games.bots import budget
from conquian_desktop.games.bots.network import Floats
from conquian_desktop.games.conquian.bot import masks
from conquian_desktop.games.conquian.bot.deals import GIVING, Deals, Public, shuffled
from conquian_desktop.games.conquian.bot.history import PastMove, past_moves
from conquian_desktop.games.conquian.bot.knowledge import SeatKnowledge
from conquian_desktop.games.conquian.bot.masks import Masks
from conquian_desktop.games.conquian.bot.playout import moves_of, values_of, would_win
from conquian_desktop.games.conquian.rules.melds import PACK, bits_in, mask_of
from conquian_desktop.games.conquian.rules.options import Options
from conquian_desktop.rules.game import with_item

_GUESSES = 1500
_DOUBT = 0.05  # a move that is worse by this much is made e times less often
_WHIM = 0.08  # how often a player makes any move at all
_MISSED_WIN = 0.003


class Worlds(NamedTuple):
    """Ways that the hidden cards may lie, a row for each."""

    hands: Masks
    stocks: Masks  # the top card last

    def part(self, start: int, stop: int) -> "Worlds":
        return Worlds(self.hands[start:stop], self.stocks[start:stop])


def _likelihood(options: Options, move: PastMove, hands: Masks) -> Floats:
    """The chance of the move, for each hand that its seat may have held before it."""
    before, found = move.before, np.ones(len(hands), np.float32)
    rows = np.arange(len(hands))
    if move.passes:
        rows = np.flatnonzero(masks.fits(hands | before.melded[before.seat]) & before.card)
    if not len(rows):
        return found
    seated = np.zeros((len(rows), options.players), np.int64)
    seated[:, before.seat] = hands[rows]
    deals, asked = Deals(options, before, seated, seated[:, :0]), np.arange(len(rows))
    laid = None if move.passes else move.melded
    moves = moves_of(deals, asked, every_discard=not move.passes, every_pass=True, laid=laid)
    odds = np.exp(values_of(deals, asked, moves).astype(np.float64) / _DOUBT)
    made = (moves.passes == move.passes) & (moves.card == move.card)
    total, chosen = (np.bincount(moves.owner, each) for each in (odds, odds * made))
    whim = 0.5 if move.passes else 1 / np.bincount(moves.owner)
    chance = (1 - _WHIM) * chosen / total + _WHIM * whim
    found[rows] = np.where(would_win(deals, asked), _MISSED_WIN, chance)
    return found


def _gift(knowledge: SeatKnowledge) -> PastMove:
    """The exchange, as if the previous seat had discarded the card that it gave."""
    options, seat, card = knowledge.options, knowledge.previous, mask_of(knowledge.view.secret[1:])
    nothing = ((0,) * options.players,) * 4
    stock = len(PACK) - options.players * options.hand_size
    before = Public(seat, GIVING, 0, knowledge.table.dealer, 0, stock, 0, *nothing)
    return PastMove(before, False, 0, card, card)


def _weights(knowledge: SeatKnowledge, seat: int, moves: list[PastMove], hands: Masks) -> Floats:
    hands, places = np.unique(hands, return_inverse=True)
    weights = np.ones(len(hands), np.float32)
    for move in reversed(moves):
        if move.before.seat == seat:
            budget.check()
            hands = hands | move.spent
            weights *= _likelihood(knowledge.options, move, hands)
    return weights[places]


def _telling_moves(knowledge: SeatKnowledge) -> list[PastMove]:
    gift = [_gift(knowledge)] if len(knowledge.view.secret) == 2 else []
    return gift + past_moves(knowledge.table)


def sampled_worlds(knowledge: SeatKnowledge, size: int, seed: int) -> Worlds:
    """A sample of the ways that the hidden cards may lie."""
    view, moves, sampler = knowledge.view, _telling_moves(knowledge), np.random.default_rng(seed)
    guesses = budget.samples(_GUESSES, 100)
    cards = shuffled(knowledge.unseen, guesses, sampler)
    hands = np.zeros((guesses, len(view.hand_sizes)), np.int64)
    hands[:, view.seat] = knowledge.hand
    # The smallest hand first: most is known of it.
    for seat in sorted(knowledge.others, key=view.hand_sizes.__getitem__):
        hidden = knowledge.hidden(seat)
        hands[:, seat] = cards[:, :hidden].sum(1) | knowledge.known(seat)
        weights = np.cumsum(_weights(knowledge, seat, moves, hands[:, seat]), dtype=np.float64)
        marks = (np.arange(guesses) + sampler.random()) * weights[-1] / guesses
        kept = np.minimum(weights.searchsorted(marks), guesses - 1)
        hands, cards = hands[kept], sampler.permuted(cards[kept, hidden:], axis=1)
    kept = np.resize(sampler.permutation(guesses), size)
    return Worlds(hands[kept], sampler.permuted(cards[kept], axis=1))


def every_world(knowledge: SeatKnowledge) -> dict[tuple[tuple[int, ...], int], float]:
    """Each way to share the unseen cards between the hands and the stock, with its chance."""
    worlds = [((knowledge.hand,) * knowledge.options.players, knowledge.unseen)]
    for seat in knowledge.others:
        worlds = [
            (with_item(hands, seat, sum(held) | knowledge.known(seat)), rest ^ sum(held))
            for hands, rest in worlds
            for held in combinations(bits_in(rest), knowledge.hidden(seat))
        ]
    moves, seated = _telling_moves(knowledge), np.array([hands for hands, _ in worlds])
    weights = np.ones(len(worlds))
    for seat in knowledge.others if len(worlds) > 1 else ():
        weights *= _weights(knowledge, seat, moves, seated[:, seat])
    return dict(zip(worlds, (weights / weights.sum()).tolist(), strict=True))
