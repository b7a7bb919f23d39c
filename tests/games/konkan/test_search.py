"""Konkan's imagined worlds, and the arrays in which they are judged together."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from conquian_desktop.games.bots import budget
from conquian_desktop.games.konkan.bot import endings, judge, masks, player, search
from conquian_desktop.games.konkan.bot.choices import choice_of, choices, choices_in, decision
from conquian_desktop.games.konkan.bot.features import describe
from conquian_desktop.games.konkan.bot.imagining import worlds
from conquian_desktop.games.konkan.bot.knowledge import SeatKnowledge
from conquian_desktop.games.konkan.bot.plans import fullest_plan
from conquian_desktop.games.konkan.rules.laying import unseen_by
from conquian_desktop.games.konkan.rules.moves import Draw, Play
from conquian_desktop.games.konkan.rules.table import Phase
from conquian_desktop.rules.cards import FACES, JOKER, joined, without
from tests.games.playing import sittings, turns
from tests.rules.tables import KONKAN, konkan_at


def seats(every):
    views = [view for _, view in turns("konkan")[::every] if view.seat not in view.table.asking]
    return [SeatKnowledge(view) for view in views]


def close_choice():
    state = konkan_at("5H 6H 9C KD", "2C 3C 4C", down=True, others=["3C 3D 8H"])
    state = replace(state, stock=without(KONKAN.pack, state.hands[0])[::3])
    return SeatKnowledge(state.view(0)), [Play(0, "9C"), Play(0, "KD")]


def test_imagined_worlds_fit_the_view():
    tried = 0
    for knowledge in seats(60):
        view, unseen = knowledge.view, list(unseen_by(knowledge.view).elements())
        for world in worlds(knowledge, 3, Random(1)):
            assert tuple(map(len, world.hands)) == view.hand_sizes
            assert world.hands[view.seat] == view.hand
            others = [seat for seat in range(len(world.hands)) if seat != view.seat]
            assert not any(without(view.table.known[s], world.hands[s]) for s in others)
            hidden = joined(without(world.hands[s], view.table.known[s]) for s in others)
            assert not without(hidden + joined(world.draws), unseen)
            tried += 1
    assert tried > 10


def test_decisions_are_described_together_as_they_are_alone():
    some = seats(7)
    together = choices_in([decision(each) for each in some])
    alone = [choices(each) for each in some]
    assert len(some) > 50
    assert np.array_equal(describe(together), np.vstack([describe(each) for each in alone]))
    moves = [each.move(row) for each in alone for row in range(len(each))]
    assert [together.move(row) for row in range(len(together))] == moves


@pytest.mark.parametrize(
    ("hand", "table"),
    [
        ("5H 6H 9C", "2C 3C 4C"),
        ("5H 6H", "2C 3C 4C"),
        ("9D", "2C 3C 4C, 8S 8H 8D"),
        ("7C 5C QD", "2C 3C 4C"),
        ("QS KS 2S", "8S 8H 8D"),
        ("9C 9D 9H 4S", "TD JD QD"),
    ],
)
def test_the_cards_that_a_shape_goes_out_with_are_those_that_the_rules_allow(hand, table):
    knowledge = SeatKnowledge(konkan_at(hand, table, top="AH", down=True).view(0))

    def goes_out(card):
        return fullest_plan(knowledge.table, 0, (*knowledge.view.hand, card), None).goes_out

    out = int(choice_of(knowledge, Draw(0)).shapes.out[0])
    assert masks.cards_of(out & masks.REAL) == tuple(c for c in FACES if c != JOKER and goes_out(c))


def test_more_worlds_take_no_more_calls_of_the_network(monkeypatch):
    calls, layers_of = [], judge.layers_of
    monkeypatch.setattr(judge, "layers_of", lambda *given: calls.append(1) or layers_of(*given))
    monkeypatch.setenv(budget.EFFORT, "1")
    tried = search.playouts(*close_choice(), Random(1))
    assert len(tried) > 40 and np.allclose(tried.sum(-1), 1)
    assert len(calls) <= 4  # two seats, and each may first think of a pickup


def test_a_seed_fixes_the_playouts_and_they_show_the_better_move(monkeypatch):
    monkeypatch.setenv(budget.EFFORT, "1")
    knowledge, _ = close_choice()
    moves = [Play(0, "KD"), Play(0, "5H"), Play(0, "KD")]
    tried = search.playouts(knowledge, moves, Random(1))
    assert np.array_equal(tried, search.playouts(knowledge, moves, Random(1)))
    assert np.allclose(tried[:, 0], tried[:, 2], atol=1e-5)
    keeping_the_pair, breaking_it, _ = tried.mean(0) @ endings.GOES_OUT
    assert keeping_the_pair > breaking_it


def test_the_playouts_can_be_interrupted():
    with budget.interrupted_when(lambda: True), pytest.raises(budget.Interrupted):
        search.playouts(*close_choice(), Random(1))


def test_luck_averages_nothing_over_the_stock_at_any_table():
    states = [each.states()[len(each.states()) // 2 :] for each in sittings("konkan")]
    drawing = [next((s for s in some if s.table.phase is Phase.TURN), None) for some in states]
    drawing = [state for state in drawing if state and len(set(state.stock[:3])) > 1]
    assert len(drawing) > 3
    for state in drawing:
        stock, draw = (*state.stock[:3], state.stock[0]), Draw(state.table.turn)
        orders = (replace(state, stock=stock[top:] + stock[:top]) for top in range(len(stock)))
        lucks = [player.card_luck(each, draw, 0).value for each in orders]
        assert sum(lucks) == pytest.approx(0, abs=1e-5)
