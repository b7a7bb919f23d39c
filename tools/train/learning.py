"""What the training of both games shares."""

from itertools import pairwise
from random import Random

import numpy as np

from conquian_desktop.games.bots.network import Network, layers_of
from conquian_desktop.rules.game import Deal, Game, Options, Standing, State

EXPLORES = 0.12
BATCH = 512
SMOOTHING = 0.998  # the network that plays is a running mean of the one that learns


def deal_out(game: Game, options: Options, rng: Random) -> State:
    pack, dealer = rng.sample(game.pack, len(game.pack)), rng.randrange(options.players)
    hands = [tuple(pack.pop() for _ in range(size)) for size in game.hand_sizes(options, dealer)]
    deal = Deal(dealer, tuple(hands), tuple(pack))
    return game.start(options, deal, Standing((0,) * options.players))


def explore(values: np.ndarray, spread: float, rng: Random) -> int:
    """Mostly the best choice, and sometimes one within about `spread` of it."""
    if rng.random() > EXPLORES:
        return int(values.argmax())
    return rng.choices(range(len(values)), np.exp((values - values.max()) / spread).tolist())[0]


def fresh_network(sizes: tuple[int, ...], sampler: np.random.Generator) -> Network:
    network = []
    for inputs, outputs in pairwise(sizes):
        weights = sampler.normal(0, inputs**-0.5, (inputs, outputs))
        network += [weights.astype(np.float32), np.zeros(outputs, np.float32)]
    return network


class Learner:
    """Adam on the cross-entropy."""

    def __init__(self, network: Network, replays: int, smoothing: float = SMOOTHING) -> None:
        self.smoothing = smoothing
        self.replays = replays  # how often an example is learned from, on average
        self.network = [layer.copy() for layer in network]
        self.smoothed = network
        self.means = [np.zeros_like(layer) for layer in network]
        self.squares = [np.zeros_like(layer) for layer in network]
        self.steps = 0

    def step(self, features: np.ndarray, targets: np.ndarray, rate: float) -> None:
        *inputs, guess = layers_of(self.network, features)
        error, slopes = (guess - targets) / len(targets), []
        for layer, weights in zip(reversed(inputs), self.network[-2::-2], strict=True):
            slopes = [layer.T @ error, error.sum(0), *slopes]
            error = (error @ weights.T) * (layer > 0)
        self.steps += 1
        rate *= min(1, self.steps / 200)
        keep = min(self.smoothing, 1 - 10 / (self.steps + 10))
        for index, slope in enumerate(slopes):
            self.means[index] += 0.1 * (slope - self.means[index])
            self.squares[index] += 0.01 * (slope**2 + 1e-14 - self.squares[index])
            layer = self.network[index]
            layer -= rate * (self.means[index] / np.sqrt(self.squares[index]) + 0.02 * layer)
            self.smoothed[index] += (1 - keep) * (layer - self.smoothed[index])
