"""Konkan's judge, which learns how a round ends after each real choice."""

from random import Random

import numpy as np

from conquian_desktop.bots.konkan import simple
from conquian_desktop.bots.konkan.choices import choices
from conquian_desktop.bots.konkan.features import describe
from conquian_desktop.bots.konkan.hands import SeatKnowledge
from conquian_desktop.bots.konkan.judge import GOES_OUT, MARGINS, ending
from conquian_desktop.bots.network import Network, layers_of
from conquian_desktop.rules.konkan.game import GAME
from conquian_desktop.rules.konkan.options import Options
from tools.train.learning import Judged, Learner, deal_out, explore, fresh_network

WORTHS = MARGINS + 10 * GOES_OUT
SELF_PLAY = 0.4  # the part of the other seats that the network plays; the yardstick has the rest


def fresh(sampler: np.random.Generator) -> dict[str, Network]:
    state = deal_out(GAME, Options(), Random(0))
    knowledge = SeatKnowledge(state.view(state.table.turn))
    inputs = describe(knowledge, choices(knowledge)).shape[1]
    return {"judge": fresh_network((inputs, 96, 48, len(MARGINS)), sampler)}


def learners(networks: dict[str, Network]) -> dict[str, Learner]:
    return {"judge": Learner(networks["judge"], 24)}


def pick_options(rng: Random) -> Options:
    rules = {rule.name: rng.choice(rule.values) for rule in GAME.house_rules}
    usual = {"opening": 71} if rng.random() < 0.1 else {}
    players = rng.choice((2, 2, 3, 4, 4, 4))
    return Options(**(rules if rng.random() < 0.12 else usual) | {"players": players})


def play(rng: Random, judge: Learner) -> float | None:
    """Play one round. Gives its margin if it had the usual rules."""
    options = pick_options(rng)
    state = deal_out(GAME, options, rng)
    trails = {seat: [] for seat in range(options.players) if seat == 0 or rng.random() < SELF_PLAY}
    while (outcome := state.table.outcome) is None:
        knowledge = SeatKnowledge(state.view(seat := state.table.turn))
        move = GAME.chance(state, "training")
        move = move or (choices(knowledge) if seat in trails else simple.greedy(knowledge))
        if isinstance(move, list):
            features = describe(knowledge, move)
            judged = layers_of(judge.smoothed, features)[-1]
            values = judged @ WORTHS
            best, chosen = values.argmax(), explore(values, 12, rng)
            trails[seat].append(Judged(features[chosen], judged[best], chosen == best))
            move = move[chosen].move
        state = GAME.apply(state, move)
    for seat, trail in trails.items():
        judge.remember_trail(trail, ending(outcome, seat))
    measured = options == Options(options.players) and len(trails) == 1
    return float(ending(outcome, 0) @ MARGINS) if measured else None
