"""Many deals as arrays, so that one step of NumPy moves them all.

Two things are simpler here than in the rules. A seat that could be forced takes the card at once,
and melds are only a set of cards, laid so that the fewest cards extend them.
"""

from typing import NamedTuple

import numpy as np

from conquian_desktop.games.conquian.bot import masks
from conquian_desktop.games.conquian.bot.masks import Flags, Indexes, Masks
from conquian_desktop.games.conquian.rules.melds import WHOLE_PACK, bits_in
from conquian_desktop.games.conquian.rules.options import Options

# What the seat to move must do.
OFFERED, FORCED, HIT, GIVING, OVER = range(5)
NOBODY = -1


class Public(NamedTuple):
    """What the whole table sees of one deal."""

    seat: int  # to move
    duty: int
    card: int  # face up
    source: int
    due: int  # how many seats are still to be offered the card
    stock: int
    shown: int  # every card that is or has been face up or melded
    melded: tuple[int, ...]
    ends: tuple[int, ...]  # the cards that extend each seat's melds
    refused: tuple[int, ...]  # the cards that each seat has passed or discarded
    thrown: tuple[int, ...]  # those of them that it has discarded


class Moves(NamedTuple):
    """Moves, a row for each, by what they leave. The rows of one deal lie together."""

    owner: Indexes  # which of the deals asked about it belongs to
    hand: Masks
    melded: Masks
    ends: Masks
    card: Masks  # that is passed, discarded or given
    passes: Flags
    hits: Flags

    def rows(self, rows: Indexes) -> "Moves":
        return Moves._make(column[rows] for column in self)


class Deals:
    """Many deals that advance together.

    An array with a value for each seat is flat: seat `s` of deal `d` is at `d * players + s`.
    """

    def __init__(self, options: Options, public: Public, hands: Masks, stocks: Masks) -> None:
        """`hands` and `stocks` have a row for each deal. A stock's top card comes last."""
        size = len(hands)
        self.options, self.players = options, options.players
        self.ends_table = masks.ends_table(options.longest_run)
        self.waits_table = masks.waits_table(options.goal)
        self.after = np.roll(np.arange(self.players), -1)
        self.stocks = stocks
        self.seat, self.duty, self.card, self.source, self.due, self.stock, self.shown = (
            np.full(size, value) for value in public[:7]
        )
        self.winner = np.full(size, NOBODY)
        self.hand = hands.flatten()
        self.melded = np.tile(public.melded, size)
        self.refused = np.tile(public.refused, size)
        self.thrown = np.tile(public.thrown, size)
        self.ends = np.tile(public.ends, size)
        self.fits = masks.fits(self.hand | self.melded)
        self.given = np.zeros_like(self.hand)  # in the exchange

    def __len__(self) -> int:
        return len(self.seat)

    def place(self, deals: Indexes, later: int = 0) -> Indexes:
        """The flat index of the seat to move, or of one so many seats later."""
        seat = self.seat[deals]
        for _ in range(later):
            seat = self.after[seat]
        places: Indexes = deals * self.players + seat
        return places

    def results(self, seat: int) -> Flags:
        """Whether the seat won, drew and lost, with a row for each deal."""
        won, drawn = self.winner == seat, self.winner == NOBODY
        return np.stack([won, drawn, ~(won | drawn)], axis=1)

    def win(self, deals: Indexes) -> None:
        self.winner[deals], self.duty[deals] = self.seat[deals], OVER

    def turn(self, deals: Indexes) -> None:
        """The face-up card dies, and the seat after its source turns the next."""
        empty = self.stock[deals] == 0
        if empty.any():
            self._run_out(deals[empty])
            deals = deals[~empty]
        self.stock[deals] = left = self.stock[deals] - 1
        self.card[deals] = card = self.stocks[deals, left]
        self.shown[deals] |= card
        self.seat[deals] = self.source[deals] = self.after[self.source[deals]]
        self.due[deals], self.duty[deals] = self.players, OFFERED

    def _run_out(self, deals: Indexes) -> None:
        self.duty[deals] = OVER
        if self.options.fewest_wins:  # everybody has laid what it can
            hands, melded = (
                each.reshape(-1, self.players)[deals] for each in (self.hand, self.melded)
            )
            runs, sets = masks.arranged(hands | melded)
            sizes = masks.count(hands & ~(runs | sets))
            alone = (sizes == sizes.min(1, keepdims=True)).sum(1) == 1
            self.winner[deals] = np.where(alone, sizes.argmin(1), NOBODY)

    def let_pass(self, deals: Indexes) -> None:
        self.refused[self.place(deals)] |= self.card[deals]
        self.seat[deals] = self.after[self.seat[deals]]
        self.due[deals] = due = self.due[deals] - 1
        self.turn(deals[due == 0])

    def hold(self, places: Indexes, hand: Masks, melded: Masks, ends: Masks) -> None:
        self.hand[places], self.melded[places], self.ends[places] = hand, melded, ends
        self.fits[places] = masks.fits(hand | melded)

    def make(self, deals: Indexes, moves: Moves) -> None:
        """Make one move in each of these deals. None of them wins or forces."""
        self.hold(self.place(deals), moves.hand, moves.melded, moves.ends)
        self.shown[deals] |= moves.melded
        giving = self.duty[deals] == GIVING
        if giving.any():
            self._give(deals[giving], moves.card[giving])
        parting = ~(moves.passes | giving)
        self._discard(deals[parting], moves.card[parting])
        if moves.hits.any():
            self._hit(deals[moves.hits])
        self.let_pass(deals[moves.passes])

    def _discard(self, deals: Indexes, card: Masks) -> None:
        places = self.place(deals)
        self.refused[places] |= card
        self.thrown[places] |= card
        self.shown[deals] |= card
        self.card[deals], self.due[deals], self.duty[deals] = card, self.players - 1, OFFERED
        self.source[deals] = seat = self.seat[deals]
        self.seat[deals] = self.after[seat]

    def _hit(self, deals: Indexes) -> None:
        """The card just discarded goes on a meld of the seat that is now to move."""
        places = self.place(deals)
        hand, melded = self.hand[places], self.melded[places] | self.card[deals]
        self.hold(places, hand, melded, self.ends_table.get(melded))
        self.card[deals], self.duty[deals] = 0, HIT
        self.win(deals[hand == 0])

    def _give(self, deals: Indexes, card: Masks) -> None:
        """Put a card aside in the exchange, in which `source` is the dealer, who picks last."""
        self.given[self.place(deals)] = card
        done = deals[self.seat[deals] == self.source[deals]]
        self.seat[deals] = self.after[self.seat[deals]]
        hands = self.hand.reshape(-1, self.players)
        hands[done] |= np.roll(self.given.reshape(-1, self.players)[done], 1, axis=1)
        self.fits.reshape(hands.shape)[done] = masks.fits(hands[done])
        self.turn_first(done)

    def turn_first(self, deals: Indexes) -> None:
        dealer = self.source[deals]
        self.turn(deals)
        if self.options.upcard:
            self.source[deals] = dealer


def shuffled(cards: int, rows: int, sampler: np.random.Generator) -> Masks:
    """These cards in a new order on each row."""
    return sampler.permuted(np.tile(np.array([*bits_in(cards)], np.int64), (rows, 1)), axis=1)


def new_deals(options: Options, dealer: int, size: int, sampler: np.random.Generator) -> Deals:
    packs, dealt = shuffled(WHOLE_PACK, size, sampler), options.players * options.hand_size
    hands = packs[:, :dealt].reshape(size, options.players, -1).sum(2)
    nothing, first = (0,) * options.players, (dealer + 1) % options.players
    public = Public(first, GIVING, 0, dealer, 0, packs.shape[1] - dealt, 0, *[nothing] * 4)
    deals = Deals(options, public, hands, packs[:, dealt:])
    if not options.exchange:
        deals.turn_first(np.arange(size))
    return deals
