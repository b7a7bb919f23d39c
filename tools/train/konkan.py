"""Konkan's networks: the judge of how a round will end, and the reader of another seat's hand.

The judge plays single rounds at every kind of table and at every stage of a match: against itself,
and against a league of simpler players, of players who chase Hands and konkans, and of its own
earlier selves. The reader then learns from the hands that such players hold.
"""

from itertools import count
from random import Random
from typing import NamedTuple

import numpy as np

from conquian_desktop.games.bots.network import Network
from conquian_desktop.games.konkan.bot.engine.choices import waiting
from conquian_desktop.games.konkan.bot.engine.endings import ENDINGS, prospects_of
from conquian_desktop.games.konkan.bot.engine.features import describe, situation
from conquian_desktop.games.konkan.bot.engine.manners import ALWAYS, NEVER, Manner
from conquian_desktop.games.konkan.bot.engine.reading import clues
from conquian_desktop.games.konkan.bot.engine.sight import Rules
from conquian_desktop.games.konkan.bot.seeing import rules_at, seen
from conquian_desktop.games.konkan.rules.game import GAME
from conquian_desktop.games.konkan.rules.options import Options
from tools.train.konkan_compiled import player_of_rounds
from tools.train.konkan_examples import Examples
from tools.train.konkan_rounds import EXPLORES, Results, Setups
from tools.train.learning import BATCH, Learner, deal_out, fresh_network

ROUNDS, RATE, REPLAYS = 1_060_000, 2e-3, 4
DECAY = 0.12  # of the weights: without it the judge learns single rounds by heart
HALVED = 60_000  # rounds, after which the rate is half what it was
SMOOTHING = 0.9999  # the gaps between choices are small, and a long mean steadies them
READER_PASSES = (0.8, 0.5, 0.3, 0.1)  # parts of its rate
HIDDEN, READER_HIDDEN = (192, 64), (48, 24)
TOGETHER, REPORT_EVERY = 250, 10_000  # rounds; each report renews the earlier judge
KEPT = 1_500_000  # examples
MOST_SEATS = 5
# (players, partners), and how often
TABLES = {(2, False): 25, (3, False): 10, (4, False): 27, (4, True): 34, (5, False): 4}
LEAGUE_TABLES = 0.25  # the rest are self-play
CHASED = 0.25  # of the rounds in which a seat may ask, one goes for konkan whatever it holds
LAST_ROUNDS = 0.25  # besides their share: the score changes the play most in these
EXPERT = Manner()
LEAGUE = (
    Manner(judges=False, chases=NEVER),
    Manner(judges=False, remembers=False, chases=NEVER, overlooks=0.3, misjudges=0.4),
    Manner(judges=False, chases=NEVER, holds_within=6),
    Manner(holds_within=14),
    Manner(hurries=1),
    Manner(misjudges=0.2, hurries=0.2),
    EXPERT,
    EXPERT,
)
# The players whose hands the reader learns from. Those who judge keep melds in hand, and so can
# use twice as many discards as the others: there are as many of each.
READ = (*LEAGUE[:3], Manner(hurries=0.15, misjudges=0.1), EXPERT, EXPERT)
ALIKE = 0.8  # of the seats at one of its tables


class Setup(NamedTuple):
    """One round to play, as a row of `Setups`."""

    rules: Rules
    totals: list[int]
    manners: list[Manner]
    networks: list[int]
    learns: list[bool]
    seed: int
    fork: tuple[int, int, int] = (EXPLORES, 0, 0)
    alone: tuple[bool, ...] = (False,)


def no_examples(inputs: int = 0, clue_count: int = 0, room: int = 0) -> Examples:
    rows = (np.zeros((room, width), np.float32) for width in (inputs, ENDINGS, clue_count))
    return Examples(np.zeros(2, np.int64), *rows, np.zeros(room, np.int64))


def play(play_rounds, networks: list[Network], rounds: list[Setup], examples: Examples) -> Results:
    def by_seat(rows: list[list], kind: type) -> np.ndarray:
        return np.array([row + row[:1] * (MOST_SEATS - len(row)) for row in rows], kind)

    rules, totals, manners, asks, learns, seeds, forks, alone = zip(*rounds, strict=True)
    setups = Setups(
        np.array(rules, np.int64),
        np.array([*map(len, totals)], np.int64),
        by_seat(totals, np.int64),
        by_seat(manners, np.float64),
        by_seat(asks, np.int64),
        by_seat(learns, np.int64),
        np.array(seeds, np.int64),
        np.array(forks, np.int64),
        by_seat(alone, np.int64),
    )
    size = len(rounds)
    ends = (np.full(shape, -1, np.int64) for shape in (size, size, (size, MOST_SEATS)))
    results = Results(*ends, np.full((size, MOST_SEATS), -1.0), np.full((size, 2), -1.0))
    play_rounds(tuple(map(tuple, networks)), setups, results, examples)
    return results


def pick_options(rng: Random) -> Options:
    players, partners = rng.choices(list(TABLES), list(TABLES.values()))[0]
    usual = [preset for preset in GAME.presets if preset.name in ("konkan", "51", "hand")]
    rules = dict(rng.choice(usual if rng.random() < 0.65 else GAME.presets).options[4])
    if rng.random() < 0.07:
        rules = {rule.name: rng.choice(rule.usual or rule.values) for rule in GAME.house_rules}
    rules |= {"players": players, "partners": partners, "rounds": 1 if rng.random() < 0.15 else 5}
    return Options(**rules | ({"knock_out": 0} if partners else {}))


def pick_round(rng: Random) -> Setup:
    options = pick_options(rng)
    seats = range(options.players)
    scored = options.rounds - 1 if rng.random() < LAST_ROUNDS else rng.randrange(options.rounds)
    spread = (120 if options.partners else 70) * scored**0.5
    totals = [round(rng.gauss(0, spread)) for _ in seats]
    if options.knock_out:
        totals = [round(options.knock_out * (1 - rng.random() ** 1.5)) for _ in seats]
    rules, manners = rules_at(options, scored), [EXPERT for _ in seats]
    learns = [True for _ in seats]
    if rng.random() < LEAGUE_TABLES:
        side = options.side_of(rng.choice(seats))
        learns = [seat in side for seat in seats]
        manners = [EXPERT if seat in side else rng.choice(LEAGUE) for seat in seats]
    if rules.may_ask and rng.random() < CHASED:
        trailing = max(
            seats, key=lambda seat: totals[options.side_of(seat)[0]] + 200 * rng.random()
        )
        manners[trailing] = Manner(chases=ALWAYS)
    by_side = [totals[options.side_of(seat)[0]] for seat in seats]
    return Setup(
        rules, by_side, manners, [1 - each for each in learns], learns, rng.getrandbits(30)
    )


def _widths(rng: Random) -> tuple[int, int]:
    """How many numbers the judge is told, and the reader."""
    sight = seen(deal_out(GAME, Options(), rng).view(0))
    common = situation(sight, prospects_of(sight), 0)
    own = describe(sight, waiting(sight), False, 0)
    return len(common + own), len(clues(sight, sight.others[0], 1))


class Training:
    """The two networks as they learn, and the examples that they learn from."""

    def __init__(self, seed: int, room: int) -> None:
        self.rng, self.sampler = Random(seed), np.random.default_rng(seed)
        inputs, clue_count = _widths(self.rng)
        self.examples, self.played = no_examples(inputs, clue_count, room), 0
        judge = fresh_network((inputs, *HIDDEN, ENDINGS), self.sampler)
        self.judge = Learner(judge, REPLAYS, SMOOTHING)
        self.earlier = self.judge.smoothed

    def _study(self, learner: Learner, features, targets, rows: int, rate: float, decay=0) -> None:
        for _ in range(rows // BATCH):
            batch = self.sampler.integers(len(features), size=BATCH)
            learner.step(features[batch], targets[batch], rate)
            for weights in learner.network[::2]:
                weights *= 1 - rate * decay

    def _study_endings(self, rows: int, rate: float) -> None:
        """Early examples are soon out of date, so only the later half is learned from."""
        met = int(self.examples.counts[0])
        kept = slice(met // 2 if met < KEPT else 0, met)
        features, endings = self.examples.features[kept], self.examples.endings[kept]
        self._study(self.judge, features, endings, rows, rate / (1 + self.played / HALVED), DECAY)

    def advance(self, play_rounds, rounds: int) -> None:
        if self.played % REPORT_EVERY == 0:
            print(f"{self.played} rounds, {self.examples.counts[0]} choices", flush=True)
            self.earlier = [layer.copy() for layer in self.judge.smoothed]
        before, batch = int(self.examples.counts[0]), [pick_round(self.rng) for _ in range(rounds)]
        play(play_rounds, [self.judge.smoothed, self.earlier], batch, self.examples)
        self.played += rounds
        self._study_endings(REPLAYS * (int(self.examples.counts[0]) - before), RATE)

    def reader(self, play_rounds, rounds: int) -> Network:
        """It learns from tables of every kind of player, since people seldom play as the judge."""
        batch = [pick_round(self.rng) for _ in range(rounds)]
        for index, setup in enumerate(batch):
            # Most at a table play alike, so the round's pace tells how they do.
            usual = self.rng.choice(READ)
            drawn = (usual if self.rng.random() < ALIKE else self.rng.choice(READ) for _ in count())
            manners = [each if each.chases == ALWAYS else next(drawn) for each in setup.manners]
            batch[index] = setup._replace(manners=manners, learns=[False] * len(manners))
        examples = no_examples(0, self.examples.clues.shape[1], 100 * rounds)
        play(play_rounds, [self.judge.smoothed] * 2, batch, examples)
        known = examples.clues[: examples.counts[1]]
        truths = np.eye(4, dtype=np.float32)[examples.truths[: len(known)]]
        reader = Learner(fresh_network((known.shape[1], *READER_HIDDEN, 4), self.sampler), 1)
        for part in READER_PASSES:
            self._study(reader, known, truths, 2 * len(known), 4 * RATE * part, DECAY)
        return reader.smoothed


def train(deals: int | None, seed: int) -> dict[str, Network]:
    rounds = deals or ROUNDS
    training, play_rounds = Training(seed, min(KEPT, 60 * rounds)), player_of_rounds(rounds)
    while training.played < rounds:
        training.advance(play_rounds, min(TOGETHER, rounds - training.played))
    reader = training.reader(play_rounds, rounds // 60 + 1)
    return {"judge": training.judge.smoothed, "reader": reader}
