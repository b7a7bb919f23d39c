"""What the judge is told of the position that each move leaves: mostly counts of cards.

Nothing here reads a hand other than the mover's, or the order of the stock.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from conquian_desktop.games.bots.network import Floats
from conquian_desktop.games.conquian.bot import masks
from conquian_desktop.games.conquian.bot.deals import GIVING, Deals, Moves
from conquian_desktop.games.conquian.bot.masks import (
    Indexes,
    Masks,
    above,
    below,
    beside,
    ranks_with,
    run_fits,
)
from conquian_desktop.games.conquian.rules.melds import WHOLE_PACK

Column = NDArray[Any] | int

_SCALE = np.float32(0.3)
_FLAG = 3  # a yes counts as much as three cards
_count = np.bitwise_count


def _table(columns: list[Column], width: int) -> NDArray[np.uint8]:
    table = np.empty((len(columns), width), np.uint8)
    for row, column in zip(table, columns, strict=True):
        row[:] = column
    return table


class _Rival(NamedTuple):
    """What the table shows of one other seat, with a value for each deal."""

    columns: list[Column]
    # Seven masks: the cards that fit its melds, that it seems not to keep, and that would meld
    # with a pair that it may hold: above them, below them, around them, and in one set or three.
    cards: list[Masks]
    share: Floats  # of the unseen cards, the part that is in its hand


def _rival(deals: Deals, places: Indexes, usable: Masks) -> _Rival:
    melded, refused, thrown = deals.melded[places], deals.refused[places], deals.thrown[places]
    size = deals.options.hand_size - masks.count(melded)
    runs, sets = masks.arranged(melded)
    spare = masks.lendable(runs, sets)
    pool = usable * (size > 0) | spare
    # A seat that let a card go seldom holds a pair that would have melded it.
    pairs = pool & below(pool) & ~above(refused) & ~below(below(refused))
    in_rank = pool & ~ranks_with(refused, 1)
    unwanted = ranks_with(thrown, 1) | beside(thrown)
    ends = deals.ends[places]
    meldable = masks.in_runs(usable | melded) | masks.in_sets(usable | melded)
    columns: list[Column] = [
        size,
        _FLAG * (size < 3),
        _count(thrown),
        _count(pairs),
        _count(masks.in_sets(in_rank)),
        _count(usable & ~meldable),
        _count(usable & unwanted),
        _count(ends & usable),
    ]
    cards = [
        ends,
        unwanted,
        below(pairs),
        above(above(pairs)),
        above(pool) & below(pool),
        ranks_with(in_rank, 2),
        ranks_with(in_rank, 3),
    ]
    return _Rival(columns, cards, (size / np.maximum(_count(usable), 1)).astype(np.float32))


def _against(
    rival: _Rival, owner: Indexes, card: Masks, waits: Masks, outs: Masks, single: Masks
) -> list[Column]:
    """How the card let go, the cards waited for and the next discards lie towards a rival."""
    ends, unwanted, *with_pairs = np.array(rival.cards).take(owner, axis=1)
    share, hits = rival.share[owner], _count(card & with_pairs)
    pairs = hits.sum(0, dtype=np.uint8) + hits[-1]
    wanted = np.bitwise_or.reduce(with_pairs) | ends
    return [
        pairs,
        np.minimum(12 * pairs * share * share, 12),
        _FLAG * _count(card & ends),
        _FLAG * _count(card & unwanted),
        _count(waits & unwanted),
        _count(waits & wanted),
        _count(outs & unwanted),
        _count(outs & wanted),
        _count(single & ~wanted),
    ]


def _others(deals: Deals, asked: Indexes) -> tuple[list[Column], Masks, list[_Rival]]:
    """The features that every move shares: counts, masks for `describe`, and the rivals."""
    options, own = deals.options, deals.place(asked)
    live = WHOLE_PACK & ~(deals.shown[asked] | deals.hand[own] | deals.given[own])
    places = [deals.place(asked, later) for later in range(1, deals.players)]
    melded, ends = deals.melded[places], deals.ends[places]
    sizes = options.hand_size - masks.count(melded)
    any_ends = np.bitwise_or.reduce(ends)
    fatal = np.bitwise_or.reduce(ends * (sizes == 0))
    # The seat nearest to the goal is the one to fear.
    nearest = sizes.argmin(0), np.arange(len(asked))
    refused, size = deals.refused[places][nearest], sizes[nearest]
    runs, sets = masks.arranged(melded[nearest])
    usable = live | deals.given[own]
    run_risk = run_fits(usable & ~refused) & ~refused
    set_risk = ranks_with(usable, 2) & ~ranks_with(refused, 1)
    spare = masks.lendable(runs, sets)
    borrow_risk = (
        ranks_with(spare, 1) & ranks_with(usable, 1) | run_fits(spare | usable) & ~run_risk
    )
    gap_risk = beside(any_ends & usable & beside(runs))
    stock = deals.stock[asked]
    columns: list[Column] = [
        stock // 2,
        np.minimum(stock, 8),
        np.minimum(stock, 3),
        stock % deals.players,
        size,
        np.minimum(size, 3),
        _FLAG * (size == 0),
        sizes[0],
        sizes[-1],
        _count(ends[0] & live),
        _count(any_ends & live),
        _count(fatal & live),
        _count(runs),
        _count(spare),
        _count(refused) // 2,
        _count(run_risk & live) // 2,
        _count(set_risk & live) // 2,
        _count(any_ends & deals.given[own]),
        _FLAG * (deals.duty[asked] == GIVING),
        _FLAG * (deals.players > 2),
        _FLAG * (deals.players > 3),
        *(_FLAG * (options.hand_size == size) for size in (7, 8, 9)),
        *(_FLAG * on for on in (not options.forcing, not options.hitting, options.fewest_wins)),
    ]
    rivals = [_rival(deals, places[0], usable)]
    if deals.players > 2:  # the next seat, and the nearer to the goal of the rest
        later = np.array(places[1:])[sizes[1:].argmin(0), nearest[1]]
        rivals.append(_rival(deals, later, live))
    columns += rivals[0].columns + rivals[-1].columns
    columns += [_FLAG * (stock == left) for left in range(3)]
    seen = [live, ends[0], any_ends, fatal, run_risk, set_risk, borrow_risk, gap_risk, refused]
    passed_turn = (deals.seat[asked] - deals.source[asked] - 1) % deals.players
    return columns, np.array([*seen, deals.due[asked] - 1, passed_turn, stock]), rivals


def describe(deals: Deals, asked: Indexes, moves: Moves) -> Floats:
    """The judge's features, with a column for each move."""
    common, seen, rivals = _others(deals, asked)
    seen = seen.take(moves.owner, axis=1)
    live, next_ends, any_ends, fatal, run_risk, set_risk, borrow_risk, gap_risk, refused = seen[:9]
    hand, held = moves.hand, moves.hand | moves.melded
    runs, sets = masks.arranged(held)
    loose = hand & ~(runs | sets)
    spare = masks.lendable(runs, sets)
    waits = deals.waits_table.get(held) & live
    run_outs, set_outs = run_fits(loose) & live, ranks_with(loose, 2) & live
    run_ends, set_ends = beside(runs) & live, ranks_with(sets, 1) & live
    borrows = masks.fits(loose | spare) & live & ~(run_outs | set_outs)
    pair_outs = run_outs | set_outs | borrows
    outs = pair_outs | run_ends | set_ends
    in_run_pair = loose & masks.in_runs(loose | spare | run_outs | borrows)
    in_set_pair = loose & ranks_with(loose | spare, 2) & ranks_with(live, 1)
    near_end = beside(run_ends)
    single = loose & ~(in_run_pair | in_set_pair | near_end)
    risky = run_risk | set_risk | any_ends
    cards = [
        hand,
        loose,
        runs,
        runs & ~above(runs),
        sets,
        spare,
        masks.in_runs(held) & masks.in_sets(held),
        waits,
        waits & ~any_ends,
        waits & ~risky,
        waits & beside(live) & ranks_with(live, 2),
        run_outs,
        set_outs,
        borrows,
        run_ends,
        set_ends,
        pair_outs & (run_ends | set_ends),
        beside(run_outs | borrows) & live,
        set_outs & ranks_with(live, 2),
        masks.fits(held) & live & ~outs,
        near_end & live,
        near_end & loose,
        in_run_pair,
        in_set_pair,
        in_run_pair & in_set_pair,
        single,
        (beside(single) | ranks_with(single, 1)) & live,
        outs & any_ends,
        pair_outs & ~risky,
        moves.ends & live,
        moves.ends & live & ~waits,
        moves.ends & hand,
        hand & next_ends,
        loose & any_ends,
        single & any_ends,
        single & ~risky,
        loose & ~risky,
        loose & (gap_risk | borrow_risk),
        loose & fatal,
    ]
    offers = np.where(moves.passes, seen[9], deals.players - 1) * ~moves.hits
    card = moves.card * (offers > 0)
    near = beside(card)
    dangers = [next_ends, any_ends, fatal, run_risk, set_risk, borrow_risk, gap_risk]
    columns: list[Column] = [
        *map(_count, cards),
        *(_FLAG * _count(card & danger) for danger in dangers),
        _count(ranks_with(card, 1) & live),
        _count(near & live),
        _count(beside(near & live) & live),
        _count(near & refused),
        _FLAG * (waits != 0),
        _FLAG * moves.passes,
        _FLAG * moves.hits,
        offers,
        # How many seats turn a card before this one does.
        _FLAG * np.where(moves.passes, seen[10], (deals.players - 1) - moves.hits),
    ]
    in_stock = seen[11].astype(np.float32) / np.maximum(_count(live), 1)
    doubles = run_outs & (set_outs | borrows)
    columns += [
        8 - 8 * (1 - in_stock) ** _count(waits),  # the chance that a winning card is still to come
        2 * in_stock * _count(pair_outs),
        2 * in_stock * _count(run_ends | set_ends),
        2 * in_stock * _count(moves.ends & live & ~waits),
        _count(doubles),
        _count(run_outs & above(above(above(run_outs)))),  # pairs that are open at both ends
        _count(in_set_pair & ranks_with(live, 2)),
        _count(hand & ~loose),
        *(_FLAG * (_count(loose) == size) for size in range(1, 5)),
    ]
    against = [_against(each, moves.owner, card, waits, outs, single) for each in rivals]
    columns += against[0] + against[-1]
    shared = _table(common, len(asked)).take(moves.owner, axis=1)
    table = np.concatenate([_table(columns, len(hand)), shared]).astype(np.float32)
    table *= _SCALE
    return table
