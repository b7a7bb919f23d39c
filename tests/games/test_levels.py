"""What every level of Conquian must do, and what each is known for."""

from dataclasses import replace
from random import Random

import pytest

from conquian_desktop.coach.advice import choose
from conquian_desktop.coach.arena import Contest, from_every_side, play_game, summary
from conquian_desktop.games.bots.characters import CHARACTERS, level_and_style
from conquian_desktop.games.bots.levels import LEVELS
from conquian_desktop.games.conquian.bot.knowledge import SeatKnowledge
from conquian_desktop.games.conquian.rules.moves import Force, Pass, Take
from tests.games.playing import PLAYERS, fault, turns
from tests.rules.tables import CONQUIAN, KONKAN, conquian_at
from tools.strength.soak import random_options

each_level = pytest.mark.parametrize("level", PLAYERS)


def move_of(game, state, level, seed=0):
    return choose(game.name, state.view(state.table.to_move), level, seed)


@pytest.mark.parametrize("level", [*PLAYERS, *CHARACTERS])
def test_whole_games_under_random_rules_are_legal(level):
    random = Random(level)
    for seed in range(2 if level_and_style(level)[0] == "expert" else 8):
        options = replace(random_options(CONQUIAN, random), first_to=0)
        assert play_game("conquian", options, [level] * options.players, seed, {}).finished


TEN_DOWN = "AS 2S 3S 4S, 2H 3H 4H, KC KD KH |"


@each_level
def test_a_seat_with_an_empty_hand_is_not_forced(level):
    state = CONQUIAN.apply(conquian_at("5S", TEN_DOWN, "AC 3C 5C 7C AD 3D 6D JD JH QS"), Pass(0))
    assert state.table.can_force
    assert all(move_of(CONQUIAN, state, level, seed) == Pass(1) for seed in range(20))


@each_level
def test_a_seat_with_an_empty_hand_is_not_hit(level):
    state = conquian_at("7C", "7D 7H 5S 5H KS JC QC AD 3D 6D", TEN_DOWN)
    for seed in range(2 if level == "expert" else 20):
        assert getattr(move_of(CONQUIAN, state, level, seed), "hit", None) is None


@each_level
def test_no_force_or_hit_in_real_play_hands_over_the_game(level):
    pressed = 0
    for state, view in turns("conquian"):
        may_hit = any(choice.hit is not None for choice in SeatKnowledge(view).choices())
        if (view.table.can_force or may_hit) and min(view.hand_sizes) < 3:
            move = choose("conquian", view, level, 0)
            if isinstance(move, Force) or getattr(move, "hit", None) is not None:
                table, pressed = CONQUIAN.apply(state, move).table, pressed + 1
                assert table.outcome is None
                assert view.hand_sizes[table.to_move] > 0
    assert pressed or level == "easy"


@pytest.mark.parametrize("level", ["medium", "hard", "expert"])
def test_the_winning_card_is_not_discarded_to_a_waiting_seat(level):
    state = conquian_at("7C", "7D 7H 5S 5H KS JC QC AD 3D 6D", TEN_DOWN)
    for seed in range(2 if level == "expert" else 20):
        assert getattr(move_of(CONQUIAN, state, level, seed), "discard", "") not in {
            "5S",
            "5H",
            "KS",
        }


@each_level
def test_a_win_is_never_missed(level):
    state = conquian_at("5S", "AS 2S 3S 4S | 2H 3H 4H KC KD KH")
    assert CONQUIAN.apply(state, move_of(CONQUIAN, state, level)).table.outcome.winner == 0


def test_easy_sometimes_overlooks_a_card_and_never_lays_less_than_it_could():
    state = conquian_at("5H", "JH 7H 6H 4H 5S 3S 2S KD 7D QC")
    moves = [move_of(CONQUIAN, state, "easy", seed) for seed in range(60)]
    takes = [move for move in moves if isinstance(move, Take)]
    assert 30 < len(takes) < 60
    assert {take.melds for take in takes} == {(("4H", "5H", "6H", "7H", "JH"),)}


WATCHFUL = [name for name in (*LEVELS, *CHARACTERS) if level_and_style(name)[0] != "easy"]


@pytest.mark.parametrize("level", WATCHFUL)
def test_no_seat_is_fed_its_last_card_however_far_away_it_sits(level):
    view = fault("medium-feeds-an-empty-hand")
    for seed in range(2 if level_and_style(level)[0] == "expert" else 15):
        assert getattr(choose("conquian", view, level, seed), "discard", None) != "AD"


@pytest.mark.parametrize("level", ["medium", "fox", "hard"])
def test_a_card_that_would_win_for_another_seat_is_taken_even_by_a_borrow(level):
    state = conquian_at("5S", "5C 6C 7C JC | 5H 2D 4D 7D QH KS", TEN_DOWN)
    for seed in range(15):
        move = move_of(CONQUIAN, state, level, seed)
        assert isinstance(move, Take)
        assert move.discard != "KS"


def test_each_level_misses_fewer_borrows_than_the_one_below():
    state = conquian_at("6S", "4C 4D 4H 4S | 5S KC KD KH 2H 7D")
    taken = [
        sum(isinstance(move_of(CONQUIAN, state, level, seed), Take) for seed in range(40))
        for level in ("easy", "medium", "hard")
    ]
    assert 0 == taken[0] < taken[1] < taken[2]


def test_the_rabbit_lays_a_meld_even_as_it_passes_and_the_tortoise_does_not():
    state = conquian_at("KS", "AC 2C 3C 5H 7D JS QH 4D 6S 2H")
    assert move_of(CONQUIAN, state, "rabbit") == Pass(0, (("AC", "2C", "3C"),))
    assert move_of(CONQUIAN, state, "tortoise") == Pass(0)


def test_the_fox_forces_at_every_chance():
    chances = [view for _, view in turns("conquian") if SeatKnowledge(view).may_force]
    others = [view for view in chances if not isinstance(choose("conquian", view, "fox", 0), Force)]
    assert len(chances) > 10
    assert all(SeatKnowledge(view).choices()[0].wins for view in others)


@pytest.mark.parametrize(("game", "rules"), [(CONQUIAN, {}), (KONKAN, {"players": 2, "rounds": 1})])
def test_the_expert_beats_easy(game, rules):
    contest = Contest(game.name, game.options(rules), "expert", "easy", 0)
    assert summary([from_every_side(contest, deal) for deal in range(10)], 2)["net"]["mean"] > 0.2
