"""What Konkan's levels must do, and what its expert is known for."""

from dataclasses import replace

import pytest

from conquian_desktop.coach.advice import choose, weigh
from conquian_desktop.games.bots.characters import CHARACTERS
from conquian_desktop.games.bots.levels import LEVELS
from conquian_desktop.games.konkan.bot import endings, masks, player
from conquian_desktop.games.konkan.bot.knowledge import SeatKnowledge
from conquian_desktop.games.konkan.bot.levels import forgetful
from conquian_desktop.games.konkan.bot.plans import fullest_plan
from conquian_desktop.games.konkan.rules.laying import mates, unseen_by
from conquian_desktop.games.konkan.rules.moves import Draw, Play, Step
from conquian_desktop.rules.cards import FACES, without
from conquian_desktop.rules.game import Standing
from tests.games.playing import turns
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


def test_masks_agree_with_the_rules_on_every_pair():
    for one in FACES[:-1]:
        near = masks.cards_of(masks.pairs_of(masks.BIT[one]).near)
        assert set(near) == {other for other in FACES if mates(one, other)}
        for other in near:
            pairs = masks.pairs_of(masks.mask_of((one, other)))
            assert masks.cards_of(pairs.runs | pairs.sets) == mates(one, other)


def test_the_quick_counts_agree_with_the_slow_ones():
    for _, view in turns("konkan")[::5]:
        knowledge, unseen = SeatKnowledge(view), unseen_by(view)
        assert all(knowledge.live(masks.BIT[card]) == unseen[card] for card in FACES)
        if knowledge.top:
            slow = fullest_plan(view.table, view.seat, knowledge.cards, knowledge.top)
            assert knowledge.fullest == slow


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
    seven = masks.BIT["7H"]
    assert SeatKnowledge(state.view(0)).live(seven) == 0
    assert forgetful(state.view(0), 2).live(seven) == 2


def test_any_legal_move_is_weighed_without_changing_the_experts():
    state = changed(konkan_at(NEAR_A_HAND, others=[FULL], rounds=5), plays=6)
    blunder = Play(0, "6S")
    best, *rivals = weigh("konkan", state.view(0), played=blunder)
    assert best == weigh("konkan", state.view(0))[0]
    (own,) = (each for each in rivals if each.move == blunder)
    assert best.chances.win - own.chances.win > player.SLIP
    assert own.chances.points > best.chances.points


def test_the_last_round_decides_the_match_by_its_score():
    table = replace(konkan_at("").table, standing=Standing((100, 0)))
    wins = endings.wins(table, 0)
    assert endings.shared(True, 1, 100) @ wins > 0.99
    assert endings.shared(True, 1, 25) @ wins < 0.01
    assert endings.shared(True, 2, 25) @ wins > 0.9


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
