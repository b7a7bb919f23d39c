"""Conquian's exact endings against brute force by the rules, and play for a match."""

from dataclasses import replace
from itertools import combinations
from statistics import fmean

import numpy as np
import pytest

from conquian_desktop.coach.advice import choose, hint, weigh
from conquian_desktop.games.bots.budget import EFFORT
from conquian_desktop.games.conquian.bot import endings, search
from conquian_desktop.games.conquian.bot.deals import HIT
from conquian_desktop.games.conquian.bot.ending_moves import Spot
from conquian_desktop.games.conquian.bot.knowledge import SeatKnowledge
from conquian_desktop.games.conquian.bot.stakes import stakes_of
from conquian_desktop.games.conquian.rules.legal import legal_moves
from conquian_desktop.games.conquian.rules.melds import PACK, mask_of
from conquian_desktop.games.conquian.rules.moves import Pass
from conquian_desktop.games.conquian.rules.table import Phase
from conquian_desktop.rules.cards import joined, without
from tests.games.playing import fault, turns
from tests.rules.tables import CONQUIAN, conquian_at, melds


def value_after(state, move, seat):
    """In a deal for two with open hands, where the next card may be any of the stock."""
    after = CONQUIAN.apply(state, move)
    if after.stock == state.stock:
        return value_of(after, seat)
    stocks = (state.stock[top:] + state.stock[:top] for top in range(len(state.stock)))
    return fmean(value_of(CONQUIAN.apply(replace(state, stock=s), move), seat) for s in stocks)


def value_of(state, seat):
    """A win is 1 and a loss -1, over every legal move but idle rearrangements."""
    if (mover := state.table.to_move) is None:
        return {seat: 1, None: 0}.get(state.table.outcome.winner, -1)
    offered = state.table.phase is Phase.OFFER
    forcible = offered and CONQUIAN.apply(state, Pass(mover)).table.can_force
    moves = legal_moves(state.view(mover))
    moves = (m for m in moves if forcible or not (type(m) is Pass and m.melds))
    return (max if mover == seat else min)(value_after(state, move, seat) for move in moves)


def test_an_ending_with_known_hands_agrees_with_brute_force():
    values = set()
    for state, view in turns("conquian"):
        options, seat = view.table.options, view.seat
        if options.players > 2 or options.fewest_wins or sum(view.hand_sizes) > 7:
            continue
        state = replace(state, stock=state.stock[:2])  # any position is an ending once it is cut
        knowledge = SeatKnowledge(state.view(seat))
        world = tuple(map(mask_of, state.hands)), mask_of(state.stock)
        ending = endings.Ending(knowledge, {world: 1})
        for choice in knowledge.choices():
            outcome, value = (
                ending.outcome(choice),
                value_after(state, knowledge.move(choice), seat),
            )
            assert outcome[seat] - outcome[1 - seat] == pytest.approx(value)
            values.add(value)
    assert values >= {-1, -0.5, 0, 0.5, 1}


def test_a_certain_win_is_called_certain(monkeypatch):
    monkeypatch.setenv(EFFORT, "1")
    choices = weigh("conquian", fault("sure-win"))
    assert {each.move.discard for each in choices if each.chances.win > 0.9999} == {"7H", "4H"}


def test_a_win_in_every_sample_is_not_called_certain(monkeypatch):
    def always_winning(knowledge, choices, worlds):
        return np.tile(np.float32([1, 0, 0, 1]), (len(choices), len(worlds.hands), 1))

    monkeypatch.setattr(search, "play_on", always_winning)
    state = conquian_at("JD", "2S 3S 4S, 2H 3H 4H, 4C 5C 6C 7C |")
    assert weigh("conquian", state.view(0))[0].chances.win == pytest.approx(0.99)


def test_the_solver_does_worse_than_a_seat_that_peeks_and_never_better():
    gains = []
    for state, view in turns("conquian"):
        options, seat = view.table.options, view.seat
        if options.players > 2 or options.fewest_wins or not 0 < view.hand_sizes[1 - seat] < 3:
            continue
        if view.hand_sizes[seat] > 5 or view.stock_size < 3 or view.secret:
            continue
        dead = (*view.table.dead, *state.stock[3:])
        state = replace(state, stock=state.stock[:3], table=replace(state.table, dead=dead))
        knowledge, hidden = SeatKnowledge(state.view(seat)), state.hands[1 - seat] + state.stock
        worlds = [
            ((knowledge.hand, mask_of(hand))[:: 1 - 2 * seat], mask_of(without(hidden, hand)))
            for hand in combinations(hidden, view.hand_sizes[1 - seat])
        ]

        def value(worlds, knowledge=knowledge, seat=seat):
            ending = endings.Ending(knowledge, dict.fromkeys(worlds, 1 / len(worlds)))
            outcome = ending.outcome(knowledge.choices()[0])
            return outcome[seat] - outcome[1 - seat]

        gains.append(fmean(value([world]) for world in worlds) - value(worlds))
        if max(gains) > 0.05:
            break
    assert min(gains) > -1e-9
    assert max(gains) > 0.05


def in_a_match(state, *won):
    standing = state.table.standing._replace(won=won)
    return replace(state, table=replace(state.table, standing=standing))


def test_the_leaders_win_costs_most_and_a_level_match_is_like_counters():
    state = conquian_at("KS", "", "", "", hand_size=8, first_to=3)
    assert stakes_of(state.table, 0) == pytest.approx((1, -0.5, -0.5, 0))
    mine, leaders, other, draw = stakes_of(in_a_match(state, 1, 2, 0).table, 0)
    assert (mine, leaders + other, draw) == pytest.approx((1, -1, 0))
    assert leaders < -0.8 < other


def must_feed_somebody(stock):
    """Seat 0 must discard one of two fives, and each completes another seat's melds."""
    seats = (
        "JC QC KC, JH QH KH | 5S 5D",
        "AS 2S 3S 4S, 6C 6D 6H 6S |",
        "AD 2D 3D 4D, 7D 7H 7S 7C |",
    )
    state = conquian_at("KS", *seats, stock=stock, hand_size=8, hitting=False, first_to=3)
    shown = (*joined(state.hands), *joined(joined(state.table.melds)), *state.stock, "KS")
    laid = (melds("JC QC KC, JH QH KH"), *state.table.melds[1:])
    hit = {"dead": without(PACK, shown), "melds": laid, "phase": Phase.HIT, "face_up": None}
    return replace(state, table=replace(state.table, **hit, due=()))


def test_a_win_that_another_seats_whim_decides_is_not_certain():
    state = must_feed_somebody(0)
    knowledge = SeatKnowledge(state.view(0))
    ending = endings.Ending(knowledge, {})
    spot = Spot(HIT, 0, 0, 0, 0, tuple(knowledge.layouts))
    assert ending._open(spot, (tuple(map(mask_of, state.hands)), 0)) == (0, 0.5, 0.5, 0)


@pytest.mark.parametrize("stock", [1, 9])
@pytest.mark.parametrize(("won", "discard"), [((0, 2, 0), "5D"), ((0, 0, 2), "5S")])
def test_where_some_seat_must_be_fed_it_is_not_the_leader(stock, won, discard):
    view = in_a_match(must_feed_somebody(stock), *won).view(0)
    assert choose("conquian", view, "expert", 0).card == discard
    assert str(hint("conquian", view).reason).startswith("Stop the leader")
