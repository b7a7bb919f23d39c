"""The trained judge: the chances of a win, a draw and a loss after a move."""

import numpy as np

from conquian_desktop.games.bots.network import Floats, Network, trained


def shipped() -> Network:
    return trained("conquian")["judge"]


def chances(judge: Network, features: Floats) -> Floats:
    """The three chances, with a column for each move, which is quicker than `layers_of`."""
    layer = features
    for index in range(0, len(judge), 2):
        if index:
            np.maximum(layer, 0, out=layer)
        layer = judge[index].T @ layer
        layer += judge[index + 1][:, None]
    odds: Floats = np.exp(layer - layer.max(0))
    odds /= odds.sum(0)
    return odds


def worth(judged: Floats, players: int) -> Floats:
    """The counters to expect, as a part of a win: a loss costs one, and a win gains one a seat."""
    values: Floats = judged[0] - judged[2] / (players - 1)
    return values
