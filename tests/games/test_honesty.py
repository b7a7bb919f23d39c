"""A move, a hint and a grade depend on the level, the seed and what the seat has seen, alone."""

import json
import os
import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest

from conquian_desktop.cli.commands.answers import advice
from conquian_desktop.coach.advice import bot_of, choose
from conquian_desktop.coach.review import Question, review_step
from conquian_desktop.games.conquian.rules.moves import Exchange
from conquian_desktop.games.registry import GAMES, rules_of
from conquian_desktop.rules.cards import joined, without
from conquian_desktop.rules.game import Deal
from conquian_desktop.rules.sitting import Sitting
from tests.games.playing import PLAYERS, real_choices, sittings

each_game = pytest.mark.parametrize("game", GAMES)


def with_hidden_cards_moved(sitting, random):
    """The same moves from another deal: the cards that the seat to move never saw change places."""
    state, deal, seat = sitting.state, sitting.deals[-1].deal, sitting.to_move
    players = len(state.hands)
    # What the seat held, gave or got, and all that anybody has shown.
    hidden = joined(state.hands[other] for other in range(players) if other != seat) + state.stock
    seen = {*without(sitting.game.pack, hidden), *state.secrets[seat]}
    seen.update(getattr(move, "discard", None) for move in sitting.moves)
    seen.update(joined(getattr(state.table, "known", ())))
    unseen = sorted(set(hidden) - seen)
    swap = dict(zip(unseen, random.sample(unseen, len(unseen)), strict=True))

    def moved(cards):
        return tuple(swap.get(card, card) for card in cards)

    other = Sitting(sitting.game, sitting.options)
    other.add_deal(Deal(deal.dealer, tuple(map(moved, deal.hands)), moved(deal.stock)))
    for move in sitting.moves:
        other.push(replace(move, card=moved([move.card])[0]) if type(move) is Exchange else move)
    return other


@each_game
def test_moving_the_hidden_cards_never_changes_a_move_a_hint_or_a_grade(game):
    random, compared = Random(1), 0
    while compared < 8:
        whole = random.choice(sittings(game))
        index = random.randrange(min(len(whole.moves), 70))
        one, played = whole.part(0, 0, index), whole.moves[index]
        if (seat := one.to_move) is None or not bot_of(game).is_choice(one.state.view(seat)):
            continue
        other = with_hidden_cards_moved(one, random)
        compared += other.state.hands != one.state.hands
        seed = random.randrange(100)

        def answered(sitting, seat=seat, seed=seed, index=index, played=played):
            moves = [advice(sitting, level, seed, explain=False) for level in PLAYERS]
            # The review's own step, which is given every card so that it can tell the luck.
            graded = review_step(Question(game, seat, index, sitting.state, played)).grade
            return moves, advice(sitting, "expert", seed, explain=True), graded

        assert answered(one) == answered(other)


def answers(seed):
    return {
        f"{game} {level}": [
            rules_of(game).write_move(choose(game, view, level, seed))
            for view in real_choices(game, 40)[: 5 if level == "expert" else 40]
        ]
        for game in GAMES
        for level in PLAYERS
    }


def test_a_seed_fixes_the_answer_in_any_process():
    """Another process has other hashes, so it walks through a set in another order."""
    code = f"import json, {__name__} as t; print(json.dumps(t.answers(7)))"
    paths = {"PYTHONHASHSEED": "12345", "PYTHONPATH": os.pathsep.join(sys.path)}
    done = subprocess.run([sys.executable, "-c", code], env=os.environ | paths, capture_output=True)
    assert json.loads(done.stdout) == answers(7)


def test_the_seed_varies_the_slips_of_the_levels_but_not_greedy():
    one, other = answers(7), answers(8)
    varied = {name for name in one if one[name] != other[name]}
    assert varied >= {"conquian easy", "conquian medium", "konkan easy"}
    assert not varied & {"conquian greedy", "konkan greedy"}
