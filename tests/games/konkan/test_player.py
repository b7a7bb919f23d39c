"""What Konkan's levels must do, and what its expert is known for."""

from dataclasses import replace
from pathlib import Path

import pytest

from conquian_desktop.coach.advice import choose, insight, weigh
from conquian_desktop.coach.arena import play_game
from conquian_desktop.games.bots.characters import CHARACTERS
from conquian_desktop.games.bots.levels import LEVELS
from conquian_desktop.games.konkan.bot import player
from conquian_desktop.games.konkan.bot.engine import endings
from conquian_desktop.games.konkan.bot.knowledge import SeatKnowledge
from conquian_desktop.games.konkan.bot.outcomes import win_after
from conquian_desktop.games.konkan.rules.moves import Draw, Play, Step
from conquian_desktop.rules.cards import without
from conquian_desktop.rules.game import Outcome, Standing
from conquian_desktop.storage.records import load_record
from tests.rules.tables import KONKAN, konkan_at

each_level = pytest.mark.parametrize("level", [*LEVELS, "greedy"])
FULL = "3C " * 14
NEAR_A_HAND = "TH JH QH KH 5S 6S 7S 8S 9C 9D 9H 3D 4D KC 2S"
NEAR_KONKAN = "3H 4H 5H 6H 7H 8H TH JH KC KD KS 2C 9S 4D"


def move_of(state, player, seed=0):
    return choose("konkan", state.view(0), player, seed)


def changed(state, **changes):
    stock = without(KONKAN.pack, state.hands[0])[::3]
    return replace(state, table=replace(state.table, **changes), stock=stock)


def position(name):
    """The view of the seat to move, in a position that an earlier release got wrong."""
    sitting = load_record(Path(__file__).parent / "positions" / f"{name}.json").sitting
    return sitting.state.view(sitting.to_move)


@each_level
def test_a_win_is_taken_and_a_useless_card_is_left(level):
    state = konkan_at("5H 6H 9C", "2C 3C 4C", top="7H", down=True)
    assert KONKAN.apply(state, move_of(state, level)).table.outcome.winner == 0
    assert move_of(konkan_at("5H 9C", "2C 3C 4C", top="KD", down=True), level) == Draw(0)


@pytest.mark.parametrize("player", [key for key, c in CHARACTERS.items() if c.level != "easy"])
def test_from_medium_up_nobody_gives_a_win_that_shows(player):
    state = konkan_at("KH 2D 3D", "5C 6C 7C", down=True, others=["KD KS 9S"])
    state = changed(state, known=((), ("KD", "KS")), down=frozenset({0, 1}))
    assert all(move_of(state, player, seed).discard != "KH" for seed in range(5))
    assert move_of(state, "greedy").discard == "KH"


def test_the_expert_asks_for_konkan_only_when_little_else_can_win():
    state = konkan_at(NEAR_KONKAN, top="9H")
    assert move_of(changed(state, standing=Standing((400, 0))), "expert").ask
    assert not getattr(move_of(changed(state, standing=Standing((60, 0))), "expert"), "ask", False)
    state = changed(konkan_at(NEAR_KONKAN, top="9H", konkan=False), standing=Standing((400, 0)))
    assert not getattr(move_of(state, "expert"), "ask", False)


@each_level
def test_an_asking_seat_lays_its_konkan(level):
    state = konkan_at("3H 4H 5H 6H 7H 8H TH JH QH KC KD KS X 4D", top="9H", asking=True)
    assert KONKAN.apply(state, move_of(state, level)).table.outcome.finish == "konkan"


def test_the_expert_holds_on_for_a_hand_only_while_that_is_safe():
    safe = changed(konkan_at(NEAR_A_HAND, others=[FULL] * 3, rounds=5), plays=12)
    assert move_of(safe, "expert").steps == ()
    assert move_of(safe, "medium").steps
    for partners in (False, True):
        table = "4C 5C 6C, 7D 8D 9D TD, AH AS AD"
        risky = konkan_at(NEAR_A_HAND, table, others=["3C"] * 3, rounds=5, partners=partners)
        risky = changed(risky, down=frozenset({1, 2, 3}), plays=30)
        assert move_of(risky, "expert").steps
        assert move_of(risky, "coyote").steps == ()


def test_a_partner_who_is_nearly_out_is_good_news_and_an_opponent_bad():
    hand, table = "TH JH QH 5S 6S 9C 9H 3D 4D KC 2S 8C JD 7H 2H", "4C 5C 6C, 7D 8D 9D TD, AH AS AD"

    def win(nearly_out, partners):
        others = ["3C 3D 8H" if seat == nearly_out else FULL for seat in (1, 2, 3)]
        state = konkan_at(hand, table, others=others, partners=partners, rounds=3)
        state = changed(state, down=frozenset({nearly_out}), plays=20)
        return weigh("konkan", state.view(0))[0].chances.win

    assert win(2, True) > win(1, True) + 0.02
    assert win(2, True) > win(2, False) + 0.15


def test_the_expert_plays_on_when_going_out_would_lose_the_match():
    hand = "TH JH QH KH 5S 6S 7S 8S 9C 9D 9H 3D 4D 8C 2S"
    state = konkan_at(hand, "5C 6C 7C, 5D 6D 7D", others=["3C 3C 9S 2H 7H"])
    level = changed(state, down=frozenset({1}), plays=12)
    assert KONKAN.apply(level, move_of(level, "expert")).table.outcome.finish == "out"
    behind = changed(level, standing=Standing((95, 0)))
    assert KONKAN.apply(behind, move_of(behind, "expert")).table.outcome is None


def test_the_lower_levels_forget_dead_cards():
    state = changed(konkan_at("5H 6H KC", down=True), discards=("7H", "7H", "2C", "3D"))
    assert SeatKnowledge(state.view(0)).live(("7H",)) == 0
    assert SeatKnowledge(state.view(0), remembers=False).live(("7H",)) == 2


def test_any_legal_move_is_weighed_without_changing_the_experts():
    state = changed(konkan_at(NEAR_A_HAND, others=[FULL], rounds=5), plays=6)
    blunder = Play(0, "6S")
    best, *rivals = weigh("konkan", state.view(0), played=blunder)
    assert best == weigh("konkan", state.view(0))[0]
    (own,) = (each for each in rivals if each.move == blunder)
    assert best.chances.win - own.chances.win > player.SLIP
    assert own.chances.points > best.chances.points


def test_the_last_round_decides_the_match_by_its_score():
    state = changed(konkan_at(""), standing=Standing((100, 0)))
    wins, at = SeatKnowledge(state.view(0)).prospects.wins, endings.PENALTIES.index
    assert wins[endings.OUR_OUT + at(100)] > 0.99
    assert wins[endings.OUR_OUT + at(22)] < 0.01
    assert wins[endings.OUR_HAND + at(22)] > 0.5
    assert (wins[endings.OUR_KONKAN], wins[endings.THEIR_KONKAN]) == (1, 0)


@pytest.mark.parametrize(("behind", "win"), [(0, 1), (33, 1), (45, None), (61, 0)])
def test_going_out_is_a_sure_result_when_no_hidden_card_could_change_it(behind, win):
    state = konkan_at("5H 6H 9C", "2C 3C 4C", top="7H", down=True, others=["3C 3D"])
    state = changed(state, down=frozenset({0, 1}), standing=Standing((behind, 0)))
    out = Play(0, "9C", (Step(("5H", "6H", "7H")),), pickup=True)
    (own,) = (each for each in weigh("konkan", state.view(0), played=out) if each.move == out)
    assert 0 < own.chances.win < 1 if win is None else own.chances.win == win


def test_a_winning_card_is_lucky():
    state = konkan_at("5H 6H 9C", "2C 3C 4C", top="KD", down=True)
    luck = player.card_luck(replace(state, stock=("7H", "QS", "JS")), Draw(0), 0)
    assert luck.card == "7H" and luck.value > 0.05


def test_a_seat_that_asks_is_read_starved_and_feared():
    view = position("feeds-the-asker")
    best = weigh("konkan", view)[0]
    assert best.move.discard != "JC"
    assert 0.25 < best.chances.win < 0.9
    assert best.chances.win >= max(each.chances.win for each in weigh("konkan", view)) - 0.001
    marks = insight("konkan", view)
    assert marks.danger["JC"] > 4 * max(marks.danger["2H"], marks.danger["2S"])
    assert marks.holds[0]["5C"] == 1
    assert {card[1] for card in marks.holds[0]} == {"C"}


@pytest.mark.parametrize("level", [*LEVELS, *CHARACTERS])
def test_everybody_goes_down_when_an_opponent_has_one_card(level):
    view = position("three-queens")
    assert all(choose("konkan", view, level, seed).steps for seed in range(4))


@pytest.mark.parametrize("level", LEVELS)
def test_the_card_that_frees_a_joker_is_kept_while_others_are_loose(level):
    view = position("throws-the-swap-card")
    assert all(choose("konkan", view, level, seed).discard != "TH" for seed in range(8))


def test_a_pair_that_would_open_is_kept():
    assert choose("konkan", position("nines-would-open"), "expert", 0).discard[0] != "9"


@pytest.mark.parametrize("level", [*LEVELS, *CHARACTERS, "greedy"][::3])
def test_a_knock_out_match_with_one_joker_in_a_meld_is_played_to_its_end(level):
    rules = {
        "players": 3,
        "knock_out": 101,
        "out_bonus": 0,
        "jokers_in_meld": 1,
        "bonus_hands": True,
    }
    sitting = play_game("konkan", KONKAN.options(rules), [level] * 3, 1, {})
    (winner,) = sitting.winners
    first_out = sitting.standing.out[0]
    assert player.outlook(sitting.state, winner).win == 1
    assert player.outlook(sitting.state, first_out).win == 0


def test_near_the_limit_the_expert_goes_down_where_it_would_wait_for_a_hand():
    def steps(totals):
        state = konkan_at(NEAR_A_HAND, others=[FULL] * 3, knock_out=301, out_bonus=0)
        return move_of(changed(state, plays=16, standing=Standing(totals)), "expert").steps

    assert not steps((100, 0, 0, 0))
    assert steps((230, 290, 290, 290))


def test_the_chance_in_a_knock_out_is_that_of_being_the_last_left():
    table = konkan_at("", others=[FULL] * 3, knock_out=301).table
    table = replace(table, standing=Standing((250, 290, 120, 400), out=(3,)))
    wins = [win_after(table, Outcome("out", 2, (60, 10, 0, 0)), seat) for seat in range(4)]
    assert wins[0] == wins[3] == 0 < wins[1] < wins[2]
    assert sum(wins) == pytest.approx(1)


@each_level
def test_a_hand_ends_on_a_joker_when_that_earns_a_bonus(level):
    state = konkan_at("TH JH QH KH 5S 6S 7S 8S 9C 9D 9H 2D 3D 4D X", bonus_hands=True)
    assert move_of(state, level).discard == "X"
    assert KONKAN.apply(state, move_of(state, level)).table.outcome.finish == "hand"


def test_each_character_shows_its_habit():
    def share(character, state, test):
        return sum(bool(test(move_of(state, character, seed))) for seed in range(20)) / 20

    def lays(move):
        return getattr(move, "steps", ())

    ready = changed(konkan_at(NEAR_A_HAND, others=[FULL], rounds=5), plays=6)
    assert share("rabbit", ready, lays) == share("fox", ready, lays) == 1
    assert 0 < share("tortoise", ready, lays) < 0.8
    assert share("coyote", ready, lays) == 0
    assert share("owl", ready, lays) > share("jaguar", ready, lays)
    offer = konkan_at("5H 6H 7H 9C KD 2S 4D", "2C 3C 4C", top="8H", down=True, others=[FULL])
    assert share("fox", offer, lays) == 1 > 0.5 > share("tortoise", offer, lays)
    assert share("jaguar", offer, lays) == 0


def test_open_ends_are_feared_for_an_opponent_on_one_card_and_not_for_a_partner():
    def gain_by_laying(nearly_out):
        others = ["3C" if seat == nearly_out else FULL for seat in (1, 2, 3)]
        hand, table = "5S 6S 7S 9D TD JD 2H 2C KC 4D", "QC QD QH QS, AH AS AD AC"
        state = konkan_at(hand, table, down=True, others=others, partners=True)
        view = changed(state, down=frozenset({0, nearly_out}), plays=20).view(0)
        steps = Step(("5S", "6S", "7S")), Step(("9D", "TD", "JD"))
        laying, keeping = (
            next(
                each.chances.win for each in weigh("konkan", view, played=move) if each.move == move
            )
            for move in (Play(0, "KC", steps), Play(0, "KC"))
        )
        return laying - keeping

    assert gain_by_laying(1) < -0.04
    assert gain_by_laying(2) > gain_by_laying(1) + 0.04
