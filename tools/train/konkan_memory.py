"""The choices that Konkan's judge has met, and what it should now say of each.

Playing costs far more than learning. So each choice is kept with its leading rivals, and the
targets of TD(λ) are worked out again as the judge improves.
"""

from typing import NamedTuple

import numpy as np

from conquian_desktop.games.bots.network import Network
from conquian_desktop.games.konkan.bot import endings, judge

KEPT = 3  # moves at each choice: the one made, and then the best others
LAMBDA = 0.6
_AS_GOOD = 0.01  # of a match: what followed a worse move says nothing of the move before it
_SWEEPS, _AT_ONCE = 10, 1000


class Met(NamedTuple):
    features: np.ndarray
    finishes: np.ndarray
    bonuses: np.ndarray  # what each move's value has besides its endings
    worth: np.ndarray


class Memory:
    def __init__(self, room: int, inputs: int) -> None:
        outputs = len(endings.GOES_OUT)
        self.features = np.zeros((room, KEPT, inputs), np.float16)
        self.finishes = np.zeros((room, KEPT), np.int8)
        self.bonuses = np.zeros((room, KEPT), np.float32)
        self.worths = np.zeros((room, outputs), np.float32)
        self.targets = np.zeros((room, outputs), np.float32)
        self.is_last = np.zeros(room, bool)  # of its seat's round: the target is the real ending
        self.size = 0

    def add(self, trail: list[Met], ending: np.ndarray) -> None:
        if not trail or self.size + len(trail) > len(self.is_last):
            return
        for at, met in enumerate(trail, self.size):
            self.features[at], self.finishes[at], self.bonuses[at], self.worths[at] = met
        self.size += len(trail)
        self.is_last[self.size - 1], self.targets[self.size - 1] = True, ending

    def rework(self, network: Network, start: int = 0) -> None:
        """Each target is partly the next choice's target, and partly the best that it offered."""
        best, follows = [], []
        for first in range(start, self.size, _AT_ONCE):
            part = slice(first, min(first + _AT_ONCE, self.size))
            rows = self.features[part].reshape(-1, self.features.shape[-1]).astype(np.float32)
            judged = judge.judged(network, rows, self.finishes[part].ravel())
            judged = judged.reshape(-1, KEPT, judged.shape[-1])
            values = (judged * self.worths[part, None]).sum(-1) + self.bonuses[part]
            best.append(judged[np.arange(len(values)), values.argmax(1)])
            follows.append(values.max(1) - values[:, 0] < _AS_GOOD)
        if not best:
            return
        guesses, share = np.concatenate(best)[1:], np.concatenate(follows)[1:, None]
        targets, open_ = self.targets[start : self.size], ~self.is_last[start : self.size - 1, None]
        share = share * np.float32(LAMBDA)
        np.copyto(targets[:-1], guesses, where=open_)
        for _ in range(_SWEEPS):
            np.copyto(targets[:-1], guesses + share * (targets[1:] - guesses), where=open_)

    def batch(self, size: int, sampler: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
        """Later rounds come up more often, since better opponents played them."""
        chosen = (self.size * (0.1 + 0.9 * sampler.random(size) ** 0.65)).astype(int)
        return self.features[chosen, 0].astype(np.float32), self.targets[chosen]
