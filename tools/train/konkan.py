"""Konkan's judge, which learns how a round ends after each real choice.

It plays single rounds at every kind of table and at every stage of a match: against itself, and
against a league of simpler players and of its own earlier selves.
"""

from dataclasses import replace
from random import Random

import numpy as np

from conquian_desktop.bots.characters import Style
from conquian_desktop.bots.konkan import endings, judge, levels, simple
from conquian_desktop.bots.konkan.choices import choices
from conquian_desktop.bots.konkan.features import describe
from conquian_desktop.bots.konkan.knowledge import SeatKnowledge
from conquian_desktop.bots.network import Network
from conquian_desktop.rules.game import Standing, State
from conquian_desktop.rules.konkan.game import GAME
from conquian_desktop.rules.konkan.moves import Draw, Move
from conquian_desktop.rules.konkan.options import Options
from tools.train.konkan_memory import KEPT, Memory, Met
from tools.train.learning import BATCH, Learner, deal_out, explore, fresh_network

ROUNDS, RATE, REPLAYS = 20_000, 1.5e-3, 24
HIDDEN = (128, 64)
POLISHES, CHOICES_A_ROUND = 8, 32
STUDY_EVERY, REPORT_EVERY = 50, 3000  # rounds; each report adds the network to the league
# (players, partners), and how often
TABLES = {(2, False): 50, (3, False): 8, (4, False): 15, (4, True): 21, (5, False): 6}
LEAGUE_TABLES = 0.3  # the rest are self-play
SIMPLE = {
    "greedy": lambda knowledge, rng: simple.greedy(knowledge),
    "medium": lambda knowledge, rng: levels.medium(knowledge.view, Style.PLAIN),
    "easy": lambda knowledge, rng: levels.easy(knowledge.view, rng, Style.PLAIN),
}


def pick_options(rng: Random) -> Options:
    players, partners = rng.choices(list(TABLES), list(TABLES.values()))[0]
    rules = dict(rng.choice(GAME.presets).options[4]) if rng.random() < 0.35 else {}
    if rng.random() < 0.1:
        rules = {rule.name: rng.choice(rule.values) for rule in GAME.house_rules}
    rounds = 1 if rng.random() < 0.2 else 5
    return Options(**rules | {"players": players, "partners": partners, "rounds": rounds})


def pick_round(rng: Random) -> State:
    options = pick_options(rng)
    scored = rng.randrange(options.rounds)
    spread = (120 if options.partners else 70) * scored**0.5
    totals = [round(rng.gauss(0, spread)) for _ in range(options.players)]
    by_side = tuple(totals[options.side_of(seat)[0]] for seat in range(options.players))
    state = deal_out(GAME, options, rng)
    return replace(state, table=replace(state.table, standing=Standing(by_side, scored=scored)))


def pick_players(options: Options, earlier: list[Network], rng: Random) -> list:
    """For each seat a simple player's name, an earlier network, or None for the learner."""
    if rng.random() > LEAGUE_TABLES:
        return [None] * options.players
    league = [*SIMPLE, *rng.sample(earlier, min(len(earlier), 2))]
    return [
        None if seat in options.side_of(0) else rng.choice(league)
        for seat in range(options.players)
    ]


def decide(
    knowledge: SeatKnowledge, network: Network, weaker: float, rng: Random
) -> tuple[Move, Met]:
    found = choices(knowledge)
    features, finishes = describe(knowledge, found, weaker), judge.finishes_of(knowledge, found)
    judged = judge.judged(network, features, finishes)
    worth = endings.worths(knowledge.table, knowledge.seat)
    values = judge.values(judged, worth, found)
    chosen = explore(values, 0.025 * endings.at_stake(worth), rng)
    rivals = [index for index in np.argsort(-values) if index != chosen]
    kept = [chosen, *rivals, *[chosen] * KEPT][:KEPT]
    bonuses = values - judged @ worth
    return found[chosen].move, Met(features[kept], finishes[kept], bonuses[kept], worth)


def play(rng: Random, network: Network, earlier: list[Network], memory: Memory) -> bool | None:
    """One round. If it was against one simple player, says whether the learner went out."""
    state = pick_round(rng)
    options = state.table.options
    players = pick_players(options, earlier, rng)
    weaker = sum(isinstance(player, str) for player in players) / (options.players - 1)
    trails = [[] for _ in players]
    while (outcome := state.table.outcome) is None:
        seat = state.table.turn
        knowledge, player = SeatKnowledge(state.view(seat)), players[seat]
        if shuffle := GAME.chance(state, "training"):
            move = shuffle
        elif isinstance(player, str):
            move = SIMPLE[player](knowledge, rng)
        elif knowledge.top and not knowledge.fullest:
            move = Draw(seat)
        else:
            move, met = decide(knowledge, player or network, weaker, rng)
            trails[seat].append(met)
        state = GAME.apply(state, move)
    if outcome.winner is not None:
        for seat, trail in enumerate(trails):
            memory.add(trail, endings.ending(outcome, options, seat))
    return outcome.winner == 0 if weaker == 1 and options.players == 2 else None


def study(
    learner: Learner, memory: Memory, examples: int, rate: float, sampler: np.random.Generator
) -> None:
    for _ in range(examples // BATCH):
        learner.step(*memory.batch(BATCH, sampler), rate)


def polish(learner: Learner, memory: Memory, sampler: np.random.Generator) -> None:
    for step in range(POLISHES):
        memory.rework(learner.smoothed)
        study(learner, memory, 2 * memory.size, RATE * (1 - step / POLISHES) ** 2, sampler)


def train(deals: int | None, seed: int) -> dict[str, Network]:
    rounds, rng, sampler = deals or ROUNDS, Random(seed), np.random.default_rng(seed)
    state = pick_round(rng)
    knowledge = SeatKnowledge(state.view(state.table.turn))
    inputs = describe(knowledge, choices(knowledge)).shape[1]
    learner = Learner(fresh_network((inputs, *HIDDEN, len(endings.GOES_OUT)), sampler), REPLAYS)
    memory, earlier, results = Memory(CHOICES_A_ROUND * rounds, inputs), [], []
    studied = reworked = 0
    for played in range(1, rounds + 1):
        if (went_out := play(rng, learner.smoothed, earlier, memory)) is not None:
            results.append(went_out)
        if played % STUDY_EVERY == 0:
            everything = memory.size > 1.12 * reworked
            memory.rework(learner.smoothed, 0 if everything else studied)
            study(learner, memory, REPLAYS * (memory.size - studied), RATE, sampler)
            studied, reworked = memory.size, memory.size if everything else reworked
        if played % REPORT_EVERY == 0:
            print(f"{played} rounds: beats a simple player {np.mean(results):.0%}", flush=True)
            earlier.append([layer.copy() for layer in learner.smoothed])
            results = []
    polish(learner, memory, sampler)
    return {"judge": learner.smoothed}
