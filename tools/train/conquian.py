"""Conquian's two networks.

The reader learns what the other seats turned out to hold. The judge learns the chances of a win, a
draw and a loss after each real choice. Most deals are Classic, and the rest have other rules.
"""

from random import Random

import numpy as np

from conquian_desktop.bots.conquian import simple
from conquian_desktop.bots.conquian.features import describe
from conquian_desktop.bots.conquian.judge import worth
from conquian_desktop.bots.conquian.knowledge import SeatKnowledge
from conquian_desktop.bots.conquian.reading import USES, clues
from conquian_desktop.bots.network import Network, layers_of
from conquian_desktop.rules.conquian.game import GAME
from conquian_desktop.rules.conquian.melds import bits_in, layouts, mask_of
from conquian_desktop.rules.conquian.options import MOST_DEALT, PRESETS, Options
from conquian_desktop.rules.game import State
from tools.train.learning import Judged, Learner, deal_out, explore, fresh_network

SELF_PLAY = 0.2  # the part of the other seats that the networks play; the yardstick has the rest
READS = 0.1  # the part of the positions that the reader learns from


def fresh(sampler: np.random.Generator) -> dict[str, Network]:
    knowledge = SeatKnowledge(deal_out(GAME, Options(), Random(0)).view(0))
    reader = fresh_network((clues(knowledge, 1).shape[1], 48, 24, USES + 1), sampler)
    inputs = describe(reader, knowledge, knowledge.choices()).shape[1]
    return {"reader": reader, "judge": fresh_network((inputs, 128, 64, 3), sampler)}


def learners(networks: dict[str, Network]) -> dict[str, Learner]:
    return {"reader": Learner(networks["reader"], 4, 3), "judge": Learner(networks["judge"], 12)}


def pick_options(rng: Random) -> Options:
    roll, players = rng.random(), rng.choice((2, 3, 3, 4))
    if roll < 0.8:
        return Options()
    if roll < 0.92:
        return Options(players, **PRESETS[1].options[players])
    size = rng.randint(7, min(10, MOST_DEALT // players))
    flags = [rng.random() < odds for odds in (0.5, 0.3, 0.7, 0.5)]
    return Options(players, size, *flags, rng.randint(8, 10), rng.random() < 0.5)


def show_hand(reader: Learner, knowledge: SeatKnowledge, state: State, seat: int) -> None:
    """Tell the reader the truth about each card that is still in play."""
    hand, melded = mask_of(state.hands[seat]), sum(knowledge.layouts[seat])
    rows, answers = clues(knowledge, seat), np.eye(USES + 1)
    for card in bits_in(knowledge.unseen | knowledge.hand | knowledge.face_up):
        answer = USES
        if not card & hand:
            ways = layouts(melded | card, hand, knowledge.options.longest_run)
            answer = bool(ways) + any(not hand & ~sum(way) for way in ways)
        reader.remember(rows[card.bit_length() - 1], answers[answer])


def play(rng: Random, reader: Learner, judge: Learner) -> float | None:
    """Play one deal. Gives its net if it was Classic against the yardstick."""
    options = pick_options(rng)
    state = deal_out(GAME, options, rng)
    trails = {seat: [] for seat in range(options.players) if seat == 0 or rng.random() < SELF_PLAY}
    while (seat := state.table.to_move) is not None:
        knowledge = SeatKnowledge(state.view(seat))
        choices = knowledge.choices()
        choice = choices[0]
        if len(choices) > 1 and seat not in trails:
            choice = simple.greedy(knowledge, choices)
        elif len(choices) > 1:
            if rng.random() < READS and knowledge.table.history:
                show_hand(
                    reader, knowledge, state, rng.choice((knowledge.next, knowledge.previous))
                )
            features = describe(reader.smoothed, knowledge, choices)
            judged = layers_of(judge.smoothed, features)[-1]
            values = worth(knowledge, choices, judged)
            best, chosen = values.argmax(), explore(values, 0.12, rng)
            trails[seat].append(Judged(features[chosen], judged[best], chosen == best))
            choice = choices[chosen]
        state = GAME.apply(state, knowledge.move(choice))
    winner = state.table.outcome.winner
    for seat, trail in trails.items():
        ending = np.float32([winner == seat, winner is None, winner not in (seat, None)])
        judge.remember_trail(trail, ending)
    return (winner == 0) - (winner == 1) if options == Options() and len(trails) == 1 else None
