"""Konkan's judge, which learns how a round ends after each real choice.

It plays single rounds at every kind of table and at every stage of a match: against itself, and
against a league of simpler players and of its own earlier selves.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, pairwise
from random import Random

import numpy as np

from conquian_desktop.games.bots.characters import Style
from conquian_desktop.games.bots.network import Network
from conquian_desktop.games.konkan.bot import endings, judge, levels, simple
from conquian_desktop.games.konkan.bot.choices import Decision, choices, choices_in, decision
from conquian_desktop.games.konkan.bot.features import describe
from conquian_desktop.games.konkan.bot.knowledge import SeatKnowledge
from conquian_desktop.games.konkan.rules.game import GAME
from conquian_desktop.games.konkan.rules.moves import Draw
from conquian_desktop.games.konkan.rules.options import Options
from conquian_desktop.rules.game import Standing, State
from tools.train.konkan_memory import KEPT, Memory, Met
from tools.train.learning import BATCH, Learner, deal_out, explore, fresh_network

ROUNDS, RATE, REPLAYS = 75_000, 1.2e-3, 14
HIDDEN = (160, 80)
POLISHES, CHOICES_A_ROUND = 8, 36
TOGETHER = 96  # rounds
REWORK_AFTER = 1.15  # every target is worked out again when the memory has grown so much
STUDY_EVERY, REPORT_EVERY = 50, 5000  # rounds; each report adds the network to the league
# (players, partners), and how often
TABLES = {(2, False): 46, (3, False): 9, (4, False): 19, (4, True): 20, (5, False): 6}
LEAGUE_TABLES = 0.3  # the rest are self-play
EARLIER_WEAKNESS = 0.2  # of an earlier network, where a simple player's is 1
LAST_ROUNDS = 0.15  # besides their share: the score changes the play most in these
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
    scored = options.rounds - 1 if rng.random() < LAST_ROUNDS else rng.randrange(options.rounds)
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


class Round:
    """One of the rounds that are played side by side."""

    def __init__(self, earlier: list[Network], rng: Random) -> None:
        self.state, self.rng = pick_round(rng), rng
        self.players = pick_players(self.state.table.options, earlier, rng)
        self.trails: list[list[Met]] = [[] for _ in self.players]
        weakness = (
            1 if isinstance(each, str) else EARLIER_WEAKNESS for each in self.players if each
        )
        self.weaker = sum(weakness) / (len(self.players) - 1)

    @property
    def network(self) -> Network | None:
        """Of the seat to move, unless that is the learner."""
        return self.players[self.state.table.turn]

    def to_next_decision(self) -> Decision | None:
        """Make the moves that need no network. None if that ends the round."""
        while self.state.table.outcome is None:
            seat = self.state.table.turn
            knowledge, player = SeatKnowledge(self.state.view(seat)), self.players[seat]
            if shuffle := GAME.chance(self.state, "training"):
                move = shuffle
            elif isinstance(player, str):
                move = SIMPLE[player](knowledge, self.rng)
            elif knowledge.top and not knowledge.fullest:
                move = Draw(seat)
            else:
                return decision(knowledge)
            self.state = GAME.apply(self.state, move)
        return None

    def remember(self, memory: Memory) -> None:
        table = self.state.table
        if table.outcome.winner is not None:
            for seat, trail in enumerate(self.trails):
                memory.add(trail, endings.ending(table.outcome, table.options, seat))


def decide(asked: dict[Round, Decision], network: Network, rng: Random) -> None:
    """Make one move in each round."""
    rounds, found = list(asked), choices_in(list(asked.values()))
    features, finishes = describe(found), judge.finishes_of(found)
    features[:, -1] = np.array([each.weaker for each in rounds])[found.seat_of]
    judged = judge.judged(network, features, finishes)
    firsts = np.searchsorted(found.seat_of, np.arange(len(rounds) + 1)).tolist()
    spans = [slice(*ends) for ends in pairwise(firsts)]
    for each, span in zip(rounds, spans, strict=True):
        if each.network:
            judged[span] = judge.judged(each.network, features[span], finishes[span])
    worth = judge.worths_of(found)
    bonuses, stakes = judge.bonuses(found, worth), endings.at_stake(worth)
    values = (judged * worth).sum(1) + bonuses
    order, kept = np.lexsort((-values, found.seat_of)).tolist(), []
    for span in spans:
        chosen = span.start + explore(values[span], 0.025 * stakes[span.start], rng)
        kept.append(
            [chosen, *(row for row in order[span] if row != chosen), *[chosen] * KEPT][:KEPT]
        )
    rows = np.array(kept)
    met = map(
        Met, features[rows].astype(np.float16), finishes[rows], bonuses[rows], worth[rows[:, 0]]
    )
    for each, (chosen, *_), choice in zip(rounds, kept, met, strict=True):
        if not each.network:
            each.trails[each.state.table.turn].append(choice)
        each.state = GAME.apply(each.state, found.move(chosen))


def finished_rounds(network: Network, earlier: list[Network], rng: Random) -> Iterator[Round]:
    """Without end. The network and the league may change as they are played."""
    playing = [Round(earlier, rng) for _ in range(TOGETHER)]
    while True:
        asked = {}
        for each in playing:
            while (next_decision := each.to_next_decision()) is None:
                yield each
                each = Round(earlier, rng)
            asked[each] = next_decision
        decide(asked, network, rng)
        playing = list(asked)


def study(
    learner: Learner, memory: Memory, examples: int, rate: float, sampler: np.random.Generator
) -> None:
    for _ in range(examples // BATCH):
        learner.step(*memory.batch(BATCH, sampler), rate)


def polish(learner: Learner, memory: Memory, sampler: np.random.Generator) -> None:
    for step in range(POLISHES):
        memory.rework(learner.smoothed)
        study(learner, memory, memory.size, RATE * (1 - step / POLISHES) ** 2, sampler)


def train(deals: int | None, seed: int) -> dict[str, Network]:
    rounds, rng, sampler = deals or ROUNDS, Random(seed), np.random.default_rng(seed)
    state = pick_round(rng)
    inputs = describe(choices(SeatKnowledge(state.view(state.table.turn)))).shape[1]
    learner = Learner(fresh_network((inputs, *HIDDEN, len(endings.GOES_OUT)), sampler), REPLAYS)
    memory, earlier, results = Memory(CHOICES_A_ROUND * rounds, inputs), [], []
    studied = reworked = 0
    finished = islice(finished_rounds(learner.smoothed, earlier, rng), rounds)
    for played, each in enumerate(finished, 1):
        each.remember(memory)
        if each.weaker == 1 and len(each.players) == 2:
            results.append(each.state.table.outcome.winner == 0)
        if played % STUDY_EVERY == 0:
            everything = memory.size > REWORK_AFTER * reworked
            memory.rework(learner.smoothed, 0 if everything else studied)
            study(learner, memory, REPLAYS * (memory.size - studied), RATE, sampler)
            studied, reworked = memory.size, memory.size if everything else reworked
        if played % REPORT_EVERY == 0:
            print(f"{played} rounds: beats a simple player {np.mean(results):.0%}", flush=True)
            earlier.append([layer.copy() for layer in learner.smoothed])
            results = []
    polish(learner, memory, sampler)
    return {"judge": learner.smoothed}
