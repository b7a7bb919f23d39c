"""Playing many deals to their ends. Each seat goes by the judge, and by its own view alone."""

from collections.abc import Callable

import numpy as np

from conquian_desktop.games.bots import budget
from conquian_desktop.games.bots.network import Floats
from conquian_desktop.games.conquian.bot import judge, masks
from conquian_desktop.games.conquian.bot.deals import FORCED, GIVING, OFFERED, OVER, Deals, Moves
from conquian_desktop.games.conquian.bot.features import describe
from conquian_desktop.games.conquian.bot.masks import Flags, Indexes, Masks

Policy = Callable[[Deals, Indexes], Moves]  # one move for each deal asked about

_PASS = 1 << 40  # stands among the discards for passing
_QUICK_STEPS = 4  # of passes without a choice, between two rounds of judging


def least_laying(
    ends_table: masks.Lookup, hand: Masks, melded: Masks, card: Masks
) -> tuple[Masks, Masks]:
    """The melded cards after the take that commits least, and their ends; 0 if there is none.

    It finds the takes that add one meld of three or less, borrowing included.
    """
    held = hand | melded | card
    triples = masks.TRIPLES[np.bitwise_count(card - 1) % len(masks.TRIPLES)]
    row, column = np.nonzero((triples & ~held[:, None] == 0) & (card != 0)[:, None])
    laid = melded[row] | triples[row, column]
    ends = ends_table.get(laid, -1)
    runs, sets = masks.arranged(held)
    cost = masks.count(laid) + 3 * masks.count(laid & ~(runs | sets)[row])
    order = np.flatnonzero(ends >= 0)
    order = order[np.argsort(row[order] * 64 + cost[order], kind="stable")]
    best = order[np.diff(row[order], prepend=-1) > 0]
    found = np.zeros((2, len(hand)), np.int64)
    found[:, row[best]] = laid[best], ends[best]
    return found[0], found[1]


def moves_of(
    deals: Deals,
    asked: Indexes,
    *,
    every_discard: bool = False,
    every_pass: bool = False,
    laid: int | None = None,
) -> Moves:
    """The moves worth judging, at least one for each deal.

    `every_pass` adds a pass that could be forced. `laid` fixes the melded cards that a take leaves.
    """
    own, following = deals.place(asked), deals.place(asked, 1)
    hand, melded, ends = deals.hand[own], deals.melded[own], deals.ends[own]
    card, duty = deals.card[asked], deals.duty[asked]
    if laid is None:
        taken, new_ends = least_laying(deals.ends_table, hand, melded, card)
    else:
        taken = np.full(len(asked), laid)
        new_ends = deals.ends_table.get(taken)
    offered = duty <= FORCED
    taken, new_ends = np.where(offered, taken, melded), np.where(offered, new_ends, ends)
    left = hand & ~taken
    discards = left * ((taken != 0) | ~offered)
    if not every_discard:
        runs, sets = masks.arranged(left | taken)
        loose = discards & ~(runs | sets)
        discards = np.where(loose, loose, discards)
    feared = ends & card * (deals.options.forcing and not every_pass)
    may_pass = (duty == OFFERED) & (feared == 0) | (discards == 0)
    owner, parted = masks.each_card(discards | _PASS * may_pass)
    passes = parted == _PASS
    targets = deals.ends[following] * (offered & deals.options.hitting)
    return Moves(
        owner,
        np.where(passes, hand[owner], left[owner] ^ parted),
        np.where(passes, melded[owner], taken[owner]),
        np.where(passes, ends[owner], new_ends[owner]),
        np.where(passes, card[owner], parted),
        passes,
        parted & targets[owner] != 0,
    )


def best_rows(owner: Indexes, values: Floats) -> Indexes:
    """The row of each deal's highest value."""
    ranked = (values * (1 << 20)).astype(np.int64) << 32 | np.arange(len(owner))
    starts = np.flatnonzero(np.diff(owner, prepend=-1))
    return np.maximum.reduceat(ranked, starts) & (1 << 32) - 1


def values_of(deals: Deals, asked: Indexes, moves: Moves) -> Floats:
    judged = judge.chances(judge.shipped(), describe(deals, asked, moves))
    return judge.worth(judged, deals.players)


def by_the_judge(deals: Deals, asked: Indexes) -> Moves:
    moves = moves_of(deals, asked)
    return moves.rows(best_rows(moves.owner, values_of(deals, asked, moves)))


def would_win(deals: Deals, asked: Indexes, later: int = 0) -> Flags:
    """Whether the face-up card completes the seat to move, or a later one."""
    places = deals.place(asked, later)
    waits = deals.waits_table.get(deals.hand[places] | deals.melded[places])
    wins: Flags = (waits & deals.card[asked] != 0) & (deals.duty[asked] != GIVING)
    return wins


def _may_choose(deals: Deals, playing: Indexes) -> Flags:
    fitting = deals.fits[deals.place(playing)] & deals.card[playing]
    choosing: Flags = (fitting != 0) | (deals.duty[playing] != OFFERED)
    return choosing


def play_out(deals: Deals, policy: Policy = by_the_judge) -> None:
    while len(playing := np.flatnonzero(deals.duty != OVER)):
        budget.check()
        choosing = []
        # Once few deals are left, a round of judging costs much the same however many it serves.
        for _ in range(_QUICK_STEPS if len(playing) > 400 else 3 * _QUICK_STEPS):
            chooses = _may_choose(deals, playing)
            choosing.append(playing[chooses])
            if not len(playing := playing[~chooses]):
                break
            deals.let_pass(playing)
        asked = np.concatenate(choosing)
        asked = asked[deals.duty[asked] != OVER]
        wins = would_win(deals, asked)
        deals.win(asked[wins])
        if len(asked := asked[~wins]):
            deals.make(asked, policy(deals, asked))
