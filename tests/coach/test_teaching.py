"""What the coach teaches and shows, in every game."""

from random import Random
from statistics import fmean

import pytest

from conquian_desktop.coach.advice import bot_of, explain, insight, weigh
from conquian_desktop.coach.arena import play_game
from conquian_desktop.coach.lines import show_me
from conquian_desktop.games.bots.budget import EFFORT
from conquian_desktop.games.conquian.bot.principles import OPEN_MELD
from conquian_desktop.games.conquian.rules.moves import Take
from conquian_desktop.games.registry import GAMES, kit_of, rules_of
from conquian_desktop.rules.cards import joined
from tests.games.playing import real_choices, turns
from tests.rules.tables import conquian_at
from tools.strength.conquian_danger import could_use

EACH_PRINCIPLE = [
    pytest.param(game, principle, id=f"{game}-{principle.id}")
    for game in GAMES
    for principle in kit_of(game).principles
]


def position_of(game, example):
    """The view, the good move and the bad one."""
    sitting = example.sitting(rules_of(game))
    moves = (sitting.game.read_move(move, sitting.options) for move in (example.good, example.bad))
    return sitting.state.view(sitting.to_move), *moves


@pytest.mark.parametrize(("game", "principle"), EACH_PRINCIPLE)
def test_the_coach_agrees_with_each_example_and_names_its_principle(game, principle, monkeypatch):
    monkeypatch.setenv(EFFORT, "0.6")
    view, *moves = position_of(game, principle.example)
    same = rules_of(game).same_move
    good, bad = (
        next(each for each in weigh(game, view, played=move) if same(each.move, move))
        for move in moves
    )
    assert good.chances.value > bad.chances.value
    assert explain(game, view, good, bad).principle == principle.id


@pytest.mark.parametrize("game", GAMES)
def test_an_imagined_deal_gives_the_seat_its_own_view(game):
    for view in real_choices(game, 10):
        for state in bot_of(game).imagine(view, Random(0), 2):
            assert state.view(view.seat) == view
            rules_of(game).apply(state, bot_of(game).quick_move(view))


def test_show_me_plays_a_legal_line_in_which_the_fed_card_is_taken(monkeypatch):
    monkeypatch.setenv(EFFORT, "0.5")
    view, good, bad = position_of("conquian", OPEN_MELD.example)
    shown = show_me("conquian", view, bad, good)
    assert shown.start.view(view.seat) == view
    assert (shown.worse.moves[0], shown.better.moves[0]) == (bad, good)
    assert shown.gap >= bot_of("conquian").MISTAKE
    reply = shown.worse.moves[1]
    assert isinstance(reply, Take)
    assert bad.discard in joined(reply.melds)
    for line in (shown.worse, shown.better):
        state = shown.start
        for move in line.moves:
            state = rules_of("conquian").apply(state, move)
    assert show_me("conquian", view, good, good) is None


def test_conquians_marks_tell_what_is_certain():
    state = conquian_at(
        "KH", "3C 4C 5C 6C, 7D 7H 7S | 5S KC KD", "AS 2S 3S 4S, 2H 3H 4H 5H 6H | JD"
    )
    marks = insight("conquian", state.view(0))
    assert marks.danger == {"5S": 1, "KC": 0, "KD": 0}
    assert marks.waits == {"2C": 1, "7C": 1, "KS": 1}
    assert marks.holds == ({}, {})


def test_the_card_given_in_the_exchange_is_known_to_be_held():
    view = next(view for _, view in turns("conquian") if len(view.secret) == 2)
    assert insight("conquian", view).holds[view.table.after(view.seat)][view.secret[0]] == 1


def test_conquians_danger_comes_true_on_the_whole():
    stated, happened = [], []
    options = rules_of("conquian").options({})
    games = (play_game("conquian", options, ["hard"] * 2, seed, {}) for seed in range(40))
    for state in (state for sitting in games for state in sitting.states()[10:-1:20]):
        view = state.view(state.table.to_move)
        for card, danger in insight("conquian", view).danger.items():
            stated.append(danger)
            happened.append(could_use(state, view.seat, card))
    for high in (False, True):
        band = [index for index, danger in enumerate(stated) if (danger > 0.3) == high]
        came_true = fmean(happened[index] for index in band)
        assert fmean(stated[index] for index in band) == pytest.approx(came_true, abs=0.1)
