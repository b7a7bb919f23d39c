"""Whole rounds of Konkan on the engine's masks, written so that Numba can compile them.

The engine only makes legal moves, so nothing is checked here.
"""

from math import exp
from typing import NamedTuple

import numpy as np

from conquian_desktop.games.konkan.bot.engine.choices import (
    KONKAN,
    OUT,
    USUAL_DISCARDS,
    Choice,
    waiting,
)
from conquian_desktop.games.konkan.bot.engine.endings import prospects_of
from conquian_desktop.games.konkan.bot.engine.features import situation
from conquian_desktop.games.konkan.bot.engine.judge import Judged, judged
from conquian_desktop.games.konkan.bot.engine.manners import (
    Manner,
    chance_from,
    expert_values,
    options_of,
    pick,
)
from conquian_desktop.games.konkan.bot.engine.masks import (
    REAL,
    WILD,
    Pile,
    each,
    minus,
    plus,
    points_in,
    size_of,
)
from conquian_desktop.games.konkan.bot.engine.melds import MaskMeld, ends_of, value_of
from conquian_desktop.games.konkan.bot.engine.plans import NEW
from conquian_desktop.games.konkan.bot.engine.sight import Board, Rules, Seat, Turn, sight_of
from conquian_desktop.games.konkan.rules.options import HAND_SIZE
from conquian_desktop.games.konkan.rules.turns import MOST_RESHUFFLES
from tools.train.konkan_examples import Met, add_reading, add_trail

EXPLORES, PLAYS_ITS_BEST = -1, -2  # in place of a fork's play
_RULES, _RATES = len(Rules._fields), len(Manner._fields) - 5
_PARTNERS = Rules._fields.index("partners")
_AS_GOOD = 0.004  # of what is at stake
_USUAL_PLAYS = 32
_REMEMBERED = 24  # plays
_LONGEST = 300  # plays: a round that goes on longer is void
_EXPLORING, _SPREAD = 0.08, 0.03  # how often, and how far, as a part of what is at stake
_ONLOOKERS = 0.07  # of plays, after which a seat that is not to move judges its hand too
_READINGS = 0.1  # of plays, after which the reader gets examples


class Setups(NamedTuple):
    """Rounds to play, with a row for each. Seat 0 starts."""

    rules: np.ndarray
    players: np.ndarray
    totals: np.ndarray  # by seat
    manners: np.ndarray  # by seat
    networks: np.ndarray  # by seat: which of the two judges it asks
    learns: np.ndarray  # by seat: whether it plays as the expert, and its choices are noted
    seeds: np.ndarray
    # The play at which a learner makes its choice of some rank, the rank, and a seed for the rest
    # of the stock. A round with no such fork has EXPLORES or PLAYS_ITS_BEST for the play.
    forks: np.ndarray
    alone: np.ndarray  # by seat: whether it takes its partner for an opponent


class Results(NamedTuple):
    """How those rounds ended."""

    winners: np.ndarray  # -1 for a void round
    finishes: np.ndarray
    scores: np.ndarray
    forecasts: np.ndarray  # by seat: a learner's chance of the match, at a play chosen beforehand
    # At the fork: the seat, and how far the judge put the second choice behind the first, as a
    # part of what was at stake.
    forks: np.ndarray


def fields(row: np.ndarray, count: int) -> tuple:
    """A row's numbers as a tuple, whose length the compiler must be told."""
    return tuple(row.tolist())


def _manner(row: np.ndarray) -> Manner:
    whole = row[0] > 0, row[1] > 0, row[2] > 0, int(row[3]), int(row[4])
    return Manner(*(whole + fields(row[5:], _RATES)))


def _shuffled(pile: Pile, seed: int) -> list[int]:
    cards = each(pile.once) + each(pile.twice) + [WILD] * pile.jokers
    for place in range(1, len(cards)):
        other = int(chance_from(seed, place) * (place + 1))
        cards[place], cards[other] = cards[other], cards[place]
    return cards


def _pile(cards: list[int]) -> Pile:
    pile = Pile(0, 0, 0)
    for card in cards:
        pile = plus(pile, card)
    return pile


def _after_draw(board: Board) -> Board:
    rules, seats, melds, discards, recent, plays, opening, stock, turn, _ = board
    seat = seats[turn]
    seats[turn] = Seat(seat.size + 1, seat.down, seat.asking, seat.known, seat.total)
    return Board(rules, seats, melds, discards, recent, plays, opening, stock - 1, turn, 0)


def _after_play(board: Board, choice: Choice, passed: int) -> Board:
    rules, seats, melds, discards, recent, plays, opening, stock, turn, picked = board
    seat, plan, table = seats[turn], choice.plan, melds.copy()
    known, opened, value, changed = plus(seat.known, picked), 0, 0, False
    for on, meld in plan.steps:
        old = MaskMeld(0, 0, 0, 0) if on == NEW else table[on]
        known = minus(known, meld.cards & ~old.cards)
        known = Pile(known.once, known.twice, max(known.jokers + old.jokers - meld.jokers, 0))
        changed = changed or on != NEW
        value += 0 if changed else value_of(meld, rules.low_ace)
        opened |= ends_of(meld).every
        if on == NEW:
            table.append(meld)
        else:
            table[on] = meld
    if rules.rising and not seat.down:
        opening = max(opening, value + 1)
    asking = seat.asking or (picked > 0 and not len(plan.steps))
    known = minus(known, choice.discard)
    seats[turn] = Seat(size_of(choice.shape.hand), choice.down, asking, known, seat.total)
    recent.append(Turn(turn, choice.discard, passed, opened))
    discards, turn = plus(minus(discards, picked), choice.discard), (turn + 1) % len(seats)
    recent = recent[-_REMEMBERED:]
    return Board(
        rules, seats, table, discards, recent, plays + 1, opening, stock, turn, choice.discard
    )


def _with_stock(board: Board, discards: Pile, stock: int) -> Board:
    rules, seats, melds, _, recent, plays, opening, _, turn, top = board
    return Board(rules, seats, melds, discards, recent, plays, opening, stock, turn, top)


def _as_known(board: Board, setups: Setups, index: int) -> Board:
    """The board as the seat to move takes it to be."""
    if not setups.alone[index, board.turn]:
        return board
    row = setups.rules[index].copy()
    row[_PARTNERS] = 0
    _, seats, melds, discards, recent, plays, opening, stock, turn, top = board
    rules = Rules(*fields(row, _RULES))
    return Board(rules, seats, melds, discards, recent, plays, opening, stock, turn, top)


def _penalties(board: Board, hands: list[Pile], winner: int, finish: int) -> list[int]:
    """What each seat's side pays before a Hand doubles it."""
    rules = board.rules
    own = []
    for seat, hand in enumerate(hands):
        counts = board.seats[seat].down and finish != KONKAN
        own.append(points_in(hand, rules.joker_penalty) if counts else rules.not_down_penalty)
    sides = [own[seat] + (own[(seat + 2) % 4] if rules.partners else 0) for seat in range(len(own))]
    sides[winner] = -rules.out_bonus
    if rules.partners:
        sides[(winner + 2) % 4] = -rules.out_bonus
    return sides


def _explored(values: list[float], stake: float, seed: int) -> int:
    """Mostly the best choice, and sometimes one that is nearly as good."""
    best = max(values)
    if chance_from(seed, 4) > _EXPLORING:
        return values.index(best)
    odds = [exp(max((value - best) / (_SPREAD * stake), -50.0)) for value in values]
    place, left = 0, chance_from(seed, 5) * sum(odds) - odds[0]
    while left > 0 and place + 1 < len(odds):
        place, left = place + 1, left - odds[place + 1]
    return place


def _dealt(setups: Setups, index: int) -> tuple[Board, list[Pile], list[int]]:
    """The board, the hands and the stock."""
    rules = Rules(*fields(setups.rules[index], _RULES))
    stock = _shuffled(Pile(REAL, REAL, 2), int(setups.seeds[index]))
    hands = []
    seats = []
    for seat in range(setups.players[index]):
        size = HAND_SIZE + (seat == 0)
        hands.append(_pile(stock[:size]))
        stock = stock[size:]
        seats.append(Seat(size, False, False, Pile(0, 0, 0), int(setups.totals[index, seat])))
    melds, recent = [MaskMeld(0, 0, 0, 0)][:0], [Turn(0, 0, 0, 0)][:0]
    board = Board(rules, seats, melds, Pile(0, 0, 0), recent, 0, rules.opening, len(stock), 0, 0)
    return board, hands, stock


def _weaker(manners: list[Manner], seat: int) -> float:
    """The share of the other seats that simpler players have."""
    simple = 0
    for other, manner in enumerate(manners):
        simple += other != seat and not manner.judges
    return simple / (len(manners) - 1)


def _at_the_fork(values: list[float], stake: float, seat: int, rank: int, noted) -> int:
    """The place of the best choice or the second, with the gap between them noted."""
    best = values.index(max(values))
    others = [value - 1000 * (place == best) for place, value in enumerate(values)]
    second = others.index(max(others))
    noted[0], noted[1] = seat, (values[best] - values[second]) / stake
    return second if rank else best


def _met(seat: int, common: list[float], made: Judged, best: Judged, follows: bool, waits: bool):
    lead, features = made if follows else best, common + made.features
    return Met(seat, features, lead.endings, made.at_risk, lead.at_risk, follows, waits)


def _note_end(results: Results, index: int, penalties: list[int], winner: int, finish: int) -> None:
    results.winners[index], results.finishes[index] = winner, finish
    for seat, penalty in enumerate(penalties):
        results.scores[index, seat] = penalty * (1 if finish == OUT else 2)


def _play_round(networks, setups: Setups, index: int, results: Results, examples) -> None:
    board, hands, stock = _dealt(setups, index)
    players, seed, fork = len(hands), int(setups.seeds[index]), setups.forks[index]
    manners = [_manner(setups.manners[index, seat]) for seat in range(players)]
    trail = [Met(0, [0.0], [0.0], 0, 0, False, False)][:0]
    # A seat's prospects change only as others go down or ask.
    prospects = [prospects_of(sight_of(board, seat, hands[seat], True)) for seat in range(players)]
    changes, seen = 0, [-1] * players
    passed = reshuffles = 0
    while board.plays < _LONGEST:
        seat = board.turn
        luck = int(chance_from(seed, 200 + 2 * board.plays + (passed > 0)) * 2**30)
        manner, network = manners[seat], networks[setups.networks[index, seat]]
        sight = sight_of(_as_known(board, setups, index), seat, hands[seat], manner.remembers)
        learns = setups.learns[index]
        if seen[seat] != changes:
            prospects[seat], seen[seat] = prospects_of(sight), changes
        if learns[seat]:
            chosen = options_of(sight, prospects[seat], manner.chases, USUAL_DISCARDS)
        else:
            chosen = pick(network, sight, prospects[seat], manner, luck)
        if learns[seat] and len(chosen):
            weaker = _weaker(manners, seat) if fork[0] == EXPLORES else 0.0
            verdicts = judged(network, sight, prospects[seat], chosen, weaker)
            values, stake = expert_values(verdicts), prospects[seat].stake
            best = values.index(max(values))
            place = _explored(values, stake, luck) if fork[0] == EXPLORES else best
            if board.plays == fork[0] and len(values) > 1 and results.forks[index, 0] < 0:
                place = _at_the_fork(values, stake, seat, fork[1], results.forks[index])
                stock = _shuffled(_pile(stock), int(fork[2]))
            made, common = verdicts[place], situation(sight, prospects[seat], weaker)
            follows = values[best] - values[place] < _AS_GOOD * stake
            trail.append(_met(seat, common, made, verdicts[best], follows, False))
            is_due = board.plays >= chance_from(seed, 150 + seat) * _USUAL_PLAYS
            if is_due and not made.choice.finish and results.forecasts[index, seat] < 0:
                results.forecasts[index, seat] = made.win
            chosen = [made.choice]
        if not len(chosen) or not chosen[0].discard:
            passed, hands[seat] = board.top, plus(hands[seat], stock.pop())
            board = _after_draw(board)
            continue
        choice, before = chosen[0], board.seats[seat]
        board, hands[seat], passed = _after_play(board, choice, passed), choice.shape.hand, 0
        changes += before.down != choice.down or before.asking != board.seats[seat].asking
        if choice.finish:
            penalties = _penalties(board, hands, seat, choice.finish)
            _note_end(results, index, penalties, seat, choice.finish)
            add_trail(examples, trail, penalties, seat, choice.finish, board.rules)
            return
        if not len(stock):
            if reshuffles == MOST_RESHUFFLES:
                return
            stock, reshuffles = _shuffled(minus(board.discards, board.top), luck), reshuffles + 1
            board = _with_stock(board, plus(Pile(0, 0, 0), board.top), len(stock))
        onlooker = (board.turn + 1 + int(chance_from(luck, 6) * (players - 1))) % players
        if fork[0] == EXPLORES and learns[onlooker] and chance_from(luck, 7) < _ONLOOKERS:
            sight = sight_of(board, onlooker, hands[onlooker], True)
            hopes, weaker = prospects_of(sight), _weaker(manners, onlooker)
            made = judged(networks[0], sight, hopes, [waiting(sight)], weaker)[0]
            trail.append(_met(onlooker, situation(sight, hopes, weaker), made, made, True, True))
        if fork[0] == EXPLORES and chance_from(luck, 8) < _READINGS:
            add_reading(examples, board, hands, seat, luck)


def play_rounds(networks, setups: Setups, results: Results, examples) -> None:
    """Play them all. `networks` are two judges, and `examples` gets what the learners met."""
    for index in range(len(setups.seeds)):
        _play_round(networks, setups, index, results, examples)
