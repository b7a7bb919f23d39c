"""Conquian's judge, trained from nothing by TD(λ) in a league.

Every seat of every deal is drawn from the league below, and the rules change from batch to batch.
Neither `greedy` nor any earlier expert is in it, so both are fair tests.
"""

from random import Random
from typing import NamedTuple

import numpy as np

from conquian_desktop.games.bots.network import Network
from conquian_desktop.games.conquian.bot import judge, masks
from conquian_desktop.games.conquian.bot.deals import GIVING, Deals, Moves, new_deals
from conquian_desktop.games.conquian.bot.features import describe
from conquian_desktop.games.conquian.bot.playout import best_rows, moves_of, play_out
from conquian_desktop.games.conquian.rules.options import MOST_DEALT, PRESETS, Options
from tools.train.learning import Learner, fresh_network

DEALS = 3_000_000
HIDDEN = (80, 32)
BATCH = 2000  # deals that are played side by side
STUDIED = 1024  # examples in a step of learning
REPLAYS = 2  # how often an example is learned from, on average
RATE = 3e-3  # at first; it falls steadily
LAMBDA = 0.6
MEMORY = 500_000  # examples, which are mixed so that no step sees one kind of table alone


class Member(NamedTuple):
    share: float
    noise: float = 0.01  # in its judgement
    eagerness: float = 0  # to take
    caution: float = 1  # how much a loss counts
    lays_all: float = 0.04  # how often it lays more than it must


LEAGUE = np.array(
    [
        Member(0.56),
        Member(0.14, noise=0.06),
        Member(0.04, noise=0.25),
        Member(0.08, eagerness=1),
        Member(0.05, eagerness=1, lays_all=1),
        Member(0.03, eagerness=-0.1),
        Member(0.05, caution=2.5),
        Member(0.05, caution=0),
    ],
    np.float32,
)


def pick_options(rng: Random) -> Options:
    roll, players = rng.random(), rng.choice((2, 3, 3, 3, 4))
    if roll < 0.45:
        return Options()
    if roll < 0.53:
        return Options(min(players, 3), **{**PRESETS[1].options[2], "hand_size": 9})
    if roll < 0.88:
        return Options(players, **PRESETS[1].options[players])
    size = rng.randint(7, min(10, MOST_DEALT // players))
    flags = [rng.random() < odds for odds in (0.5, 0.3, 0.7, 0.5)]
    return Options(players, size, *flags, rng.randint(8, 10), rng.random() < 0.5)


def laying_all(deals: Deals, asked: np.ndarray, moves: Moves, wanted: np.ndarray) -> Moves:
    runs, sets = masks.arranged(moves.hand | moves.melded)
    fullest = moves.melded | runs | sets
    ends = deals.ends_table.get(fullest, -1)
    lays = wanted & (ends >= 0) & (deals.card[asked] != 0) & (deals.duty[asked] != GIVING)
    lays &= ~moves.passes | (ends & moves.card == 0)
    melded = np.where(lays, fullest, moves.melded)
    return moves._replace(
        hand=moves.hand & ~melded, melded=melded, ends=np.where(lays, ends, moves.ends)
    )


def play(network: Network, deals: Deals, sampler: np.random.Generator) -> tuple[np.ndarray, ...]:
    """The features of every move made, and the chances to learn for each."""
    shares = LEAGUE[:, 0].astype(float)
    members = LEAGUE[sampler.choice(len(LEAGUE), len(deals.hand), p=shares / shares.sum())]
    trail = []

    def policy(deals: Deals, asked: np.ndarray) -> Moves:
        places = deals.place(asked)
        moves = moves_of(deals, asked, every_discard=sampler.random() < 0.3)
        features = describe(deals, asked, moves)
        judged = judge.chances(network, features)
        best = best_rows(moves.owner, judge.worth(judged, deals.players))
        _, noise, eagerness, caution, _ = members[places[moves.owner]].T
        liking = judged[0] - caution * judged[2] / (deals.players - 1) - eagerness * moves.passes
        rows = best_rows(moves.owner, liking + noise * sampler.normal(size=len(noise)))
        lays_all = sampler.random(len(asked)) < members[places, -1]
        made = laying_all(deals, asked, moves.rows(rows), lays_all)
        was_best = (rows == best) & (made.melded == moves.melded[best])
        described = features.T[rows]
        if len(more := np.flatnonzero(made.melded != moves.melded[rows])):
            laid = made.rows(more)._replace(owner=np.arange(len(more)))
            described[more] = describe(deals, asked[more], laid).T
        trail.append((places, described, judged[:, best].T, was_best))
        return made

    play_out(deals, policy)
    endings = [deals.results(seat) for seat in range(deals.players)]
    ahead = np.stack(endings, axis=1).reshape(-1, 3).astype(np.float32)
    features, targets = [], []
    for places, described, best_chances, was_best in reversed(trail):
        features.append(described)
        targets.append(ahead[places])
        # What followed an experiment says nothing of the move before it.
        trust = (LAMBDA * was_best[:, None]).astype(np.float32)
        ahead[places] = trust * ahead[places] + (1 - trust) * best_chances
    return np.concatenate(features), np.concatenate(targets)


def train(deals: int | None, seed: int) -> dict[str, Network]:
    deals, rng, sampler = deals or DEALS, Random(seed), np.random.default_rng(seed)
    first, asked = new_deals(Options(), 0, 1, sampler), np.arange(1)
    inputs = len(describe(first, asked, moves_of(first, asked)))
    learner = Learner(fresh_network((inputs, *HIDDEN, 3), sampler), REPLAYS)
    kept_features, kept_targets = (np.zeros((MEMORY, n), np.float32) for n in (inputs, 3))
    stored = 0
    for played in range(0, deals, BATCH):
        batch = new_deals(pick_options(rng), 0, min(BATCH, deals), sampler)
        features, targets = play(learner.smoothed, batch, sampler)
        rows = (stored + np.arange(len(targets))) % MEMORY
        kept_features[rows], kept_targets[rows] = features, targets
        stored += len(targets)
        for _ in range(learner.replays * len(targets) // STUDIED):
            rows = sampler.integers(min(stored, MEMORY), size=STUDIED)
            rate = RATE * (1.02 - played / deals)
            learner.step(kept_features[rows], kept_targets[rows], rate)
        if (played + BATCH) % 200_000 == 0:
            print(f"{played + BATCH} of {deals} deals", flush=True)
    return {"judge": learner.smoothed}
