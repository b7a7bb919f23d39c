"""Konkan's engine agrees with the rules: on melds, on what a hand can lay, and on the score."""

from dataclasses import replace
from random import Random

import pytest

from conquian_desktop.games.konkan.bot import expert, player
from conquian_desktop.games.konkan.bot.engine import masks
from conquian_desktop.games.konkan.bot.engine.choices import ALL_DISCARDS, choices_of, untouched
from conquian_desktop.games.konkan.bot.engine.konkans import konkan_plan
from conquian_desktop.games.konkan.bot.engine.melds import ends_of, value_of
from conquian_desktop.games.konkan.bot.engine.plans import fullest_plan, no_steps, pickup_plan
from conquian_desktop.games.konkan.bot.engine.ways import ways_to_meld
from conquian_desktop.games.konkan.bot.knowledge import SeatKnowledge
from conquian_desktop.games.konkan.bot.seeing import (
    BIT,
    cards_of,
    mask_meld,
    mask_of,
    pile_of,
    rules_at,
    seen,
    steps_of,
)
from conquian_desktop.games.konkan.rules.laying import ends, mates, unseen_by
from conquian_desktop.games.konkan.rules.melds import konkan_with_discard, penalty, rank_at
from conquian_desktop.games.konkan.rules.moves import Draw, Play
from conquian_desktop.games.konkan.rules.options import Options
from conquian_desktop.games.konkan.rules.plays import check_play
from conquian_desktop.games.konkan.rules.solver import packings
from conquian_desktop.games.konkan.rules.table import Phase
from conquian_desktop.rules.cards import FACES, JOKER, without
from tests.games.playing import sittings, turns
from tests.rules.tables import KONKAN, konkan_at


def test_masks_agree_with_the_rules_on_every_card_and_pair():
    for one in FACES[:-1]:
        assert masks.points_of(BIT[one]) == penalty(one, 0)
        near = cards_of(masks.pairs_of(BIT[one]).near)
        assert set(near) == {other for other in FACES if mates(one, other)}
        for other in near:
            assert cards_of(masks.thirds_of(mask_of((one, other)))) == mates(one, other)


def test_melds_have_the_values_and_the_ends_that_the_rules_give():
    for meld in {meld for _, view in turns("konkan") for meld in view.table.melds}:
        assert set(cards_of(ends_of(mask_meld(meld.cards)).every)) == ends(meld, 2) - {JOKER}
        assert all(value_of(mask_meld(meld.cards), ace) == meld.value(ace) for ace in (1, 11))


@pytest.mark.parametrize("most_jokers", [1, 2])
def test_the_engine_melds_as_many_cards_and_points_as_the_exact_solver(most_jokers):
    rng, rules = Random(most_jokers), rules_at(Options(jokers_in_meld=most_jokers), 0)
    rich = [card for card in KONKAN.pack if card[0] in "A234QK"]
    for jokers in (0, 1, 2) * 40:
        hand = (*rng.sample(rich, 11), *[JOKER] * jokers)
        ways, exact = ways_to_meld(pile_of(hand), rules), packings(hand, 11, most_jokers)
        assert max(way.melded for way in ways) == max(way.count for way in exact), hand
        assert max(way.value for way in ways) == max(way.value for way in exact), hand


@pytest.mark.parametrize("most_jokers", [1, 2])
def test_a_konkan_is_found_whenever_the_rules_find_one(most_jokers):
    rng, found = Random(most_jokers), 0
    for _ in range(60):
        size, rank = rng.choice((10, 11)), rng.choice("A59K")
        low = rng.randrange(1, 16 - size)
        cards = [rank_at(place) + "H" for place in range(low, low + size)]
        cards += [rank + suit for suit in rng.sample("CDHS", 14 - size)]
        for place, card in zip(rng.sample(range(14), 3), ("X", "X", "7S"), strict=True):
            cards[place] = card if rng.random() < 0.6 else cards[place]
        view = konkan_at(" ".join([*cards, "8D"]), asking=True, jokers_in_meld=most_jokers).view(0)
        plan = konkan_plan(no_steps(pile_of(view.hand), []), 0, seen(view).rules)
        assert bool(plan.steps) == bool(konkan_with_discard(view.hand, None, most_jokers)), cards
        if plan.steps:
            play, found = Play(0, *cards_of(masks.faces(plan.left)), steps_of(plan)), found + 1
            assert check_play(view.table, view.hand, play).finish == "konkan"
    assert found > 10


def test_every_choice_is_legal_and_leaves_what_the_engine_thinks():
    laid = 0
    for _, view in turns("konkan")[::3]:
        knowledge = SeatKnowledge(view)
        choices = expert.options(knowledge)
        choices += (
            [] if view.seat in view.table.asking else choices_of(knowledge.sight, ALL_DISCARDS)
        )
        for choice in (choice for choice in choices if choice.discard):
            result = check_play(view.table, view.hand, knowledge.move(choice))
            assert pile_of(result.hand) == choice.shape.hand
            assert result.finish == (None, "out", "hand", "konkan")[choice.finish]
            laid += bool(choice.plan.steps)
    assert laid > 50


def test_the_quick_counts_agree_with_the_slow_ones():
    for _, view in turns("konkan")[::5]:
        knowledge, unseen = SeatKnowledge(view), unseen_by(view)
        assert all(knowledge.live((card,)) == unseen[card] for card in FACES)
        hand, melds, needed, top, rules = (
            getattr(knowledge.sight, name) for name in ("hand", "melds", "needed", "top", "rules")
        )
        if top:
            start = no_steps(masks.plus(hand, top), melds)
            slow = fullest_plan(start, ways_to_meld(start.left, rules), needed, top, rules)
            assert pickup_plan(hand, melds, needed, top, rules) == slow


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
    def goes_out(card):
        state = konkan_at(f"{hand} {card}", table, down=True)
        return KONKAN.apply(state, player.choose(state.view(0), "greedy", Random())).table.outcome

    out = untouched(seen(konkan_at(hand, table, top="AH", down=True).view(0))).shape.waits.out
    assert cards_of(out & masks.REAL) == tuple(filter(goes_out, FACES[:-1]))


def test_imagined_deals_fit_the_view():
    for _, view in turns("konkan")[::60]:
        for state in player.imagine(view, Random(1), 2):
            assert state.view(view.seat) == view
            others = [seat for seat in range(len(state.hands)) if seat != view.seat]
            assert not any(without(view.table.known[s], state.hands[s]) for s in others)
            hidden = [c for s in others for c in without(state.hands[s], view.table.known[s])]
            assert sorted([*hidden, *state.stock]) == sorted(unseen_by(view).elements())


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
