"""What every level must do, and what the expert is known for."""

from dataclasses import replace
from random import Random

import pytest

from conquian_desktop.arena import play_game
from conquian_desktop.coach.advice import choose
from conquian_desktop.games.registry import rules_of
from conquian_desktop.rules.conquian.moves import Force, Pass, Take
from conquian_desktop.rules.game import Standing
from conquian_desktop.rules.konkan.moves import Draw, Play
from tests.bots.games import PLAYERS, turns
from tests.rules.tables import CONQUIAN, KONKAN, conquian_at, konkan_at
from tools.soak import random_options

each_level = pytest.mark.parametrize("level", PLAYERS)


def move_of(game, state, level, seed=0):
    return choose(game.name, state.view(state.table.to_move), level, seed)


@each_level
@pytest.mark.parametrize(("game", "games"), [("conquian", 25), ("konkan", 3)])
def test_whole_games_under_random_rules_are_legal(game, games, level):
    random = Random(level)
    for seed in range(games):
        options = random_options(rules_of(game), random)
        options = replace(options, rounds=1) if game == "konkan" else options
        assert play_game(game, options, [level] * options.players, seed, {}).finished


TEN_DOWN = "AS 2S 3S 4S, 2H 3H 4H, KC KD KH |"


@each_level
def test_a_seat_with_an_empty_hand_is_not_forced(level):
    state = CONQUIAN.apply(conquian_at("5S", TEN_DOWN, "AC 3C 5C 7C AD 3D 6D JD JH QS"), Pass(0))
    assert state.table.can_force
    assert all(move_of(CONQUIAN, state, level, seed) == Pass(1) for seed in range(20))


@each_level
def test_a_seat_with_an_empty_hand_is_not_hit(level):
    state = conquian_at("7C", "7D 7H 5S 5H KS JC QC AD 3D 6D", TEN_DOWN)
    for seed in range(20):
        assert getattr(move_of(CONQUIAN, state, level, seed), "hit", None) is None


@each_level
def test_no_force_or_hit_in_real_play_hands_over_the_game(level):
    pressed = 0
    for state, view in turns("conquian"):
        if any(view.table.melds) and min(view.hand_sizes) < 3:
            move = choose("conquian", view, level, 0)
            if isinstance(move, Force) or getattr(move, "hit", None) is not None:
                table, pressed = CONQUIAN.apply(state, move).table, pressed + 1
                assert table.outcome is None
                assert view.hand_sizes[table.to_move] > 0
    assert pressed or level == "easy"


@pytest.mark.parametrize("level", ["medium", "hard", "expert"])
def test_the_winning_card_is_not_discarded_to_a_waiting_seat(level):
    state = conquian_at("7C", "7D 7H 5S 5H KS JC QC AD 3D 6D", TEN_DOWN)
    for seed in range(20):
        assert getattr(move_of(CONQUIAN, state, level, seed), "discard", "") not in {
            "5S",
            "5H",
            "KS",
        }


@each_level
def test_a_win_is_never_missed(level):
    state = conquian_at("5S", "AS 2S 3S 4S | 2H 3H 4H KC KD KH")
    assert CONQUIAN.apply(state, move_of(CONQUIAN, state, level)).table.outcome.winner == 0
    state = konkan_at("5H 6H 9C", "2C 3C 4C", top="7H", down=True)
    assert KONKAN.apply(state, move_of(KONKAN, state, level)).table.outcome.winner == 0


def test_easy_sometimes_overlooks_a_card_and_never_lays_less_than_it_could():
    state = conquian_at("5H", "JH 7H 6H 4H 5S 3S 2S KD 7D QC")
    moves = [move_of(CONQUIAN, state, "easy", seed) for seed in range(60)]
    takes = [move for move in moves if isinstance(move, Take)]
    assert 30 < len(takes) < 60
    assert {take.melds for take in takes} == {(("4H", "5H", "6H", "7H", "JH"),)}


def last_round(state, totals):
    return replace(state, table=replace(state.table, standing=Standing(totals)))


NEAR_KONKAN = "3H 4H 5H 6H 7H 8H TH JH KC KD KS 2C 9S 4D"


def test_the_expert_asks_for_konkan_only_when_nothing_else_can_win():
    state = konkan_at(NEAR_KONKAN, top="9H")
    assert move_of(KONKAN, last_round(state, (400, 0)), "expert").ask
    assert not getattr(move_of(KONKAN, last_round(state, (100, 0)), "expert"), "ask", False)


@each_level
def test_an_asking_seat_lays_its_konkan(level):
    state = konkan_at("3H 4H 5H 6H 7H 8H TH JH QH KC KD KS X 4D", top="9H", asking=True)
    assert KONKAN.apply(state, move_of(KONKAN, state, level)).table.outcome.finish == "konkan"


def test_the_expert_holds_out_for_a_hand_only_while_that_is_safe():
    hand, full = "TH JH QH KH 5S 6S 7S 8S 9C 9D 9H 3D 4D KC 2S", "3C " * 14
    safe = konkan_at(hand, others=[full], rounds=5)
    safe = replace(safe, table=replace(safe.table, plays=6))
    assert move_of(KONKAN, safe, "expert").steps == ()
    risky = konkan_at(hand, "4C 5C 6C, 7D 8D 9D TD, AH AS AD", others=["3C"] * 3, rounds=5)
    risky = replace(risky, table=replace(risky.table, down=frozenset({1, 2, 3}), plays=30))
    assert move_of(KONKAN, risky, "expert").steps


@pytest.mark.parametrize(("known", "safe"), [(("KD", "KS"), "QC"), (("QD", "QS"), "KH")])
def test_the_expert_does_not_feed_the_next_seat(known, safe):
    state = konkan_at("KH QC 2D 3D", "5C 6C 7C", down=True, others=["3C 3C 9S"], rounds=5)
    table = replace(state.table, known=((), known), down=frozenset({0, 1}), plays=16)
    assert move_of(KONKAN, replace(state, table=table), "expert") == Play(0, safe)


@each_level
def test_a_card_that_fits_nothing_is_left(level):
    assert move_of(KONKAN, konkan_at("5H 9C", "2C 3C 4C", top="KD", down=True), level) == Draw(0)
