"""The small trained networks that the players use. `python -m tools.train` makes them."""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from conquian_desktop import folders

Floats = NDArray[np.float32]
Network = list[Floats]  # each layer's weights, then its biases


def file_of(game: str) -> Path:
    return folders.assets() / "networks" / f"{game}.npz"


def load(file: Path) -> dict[str, Network]:
    """The networks in a file, whose arrays are named like judge_0, judge_1 and so on."""
    networks: dict[str, Network] = {}
    with np.load(file) as layers:
        for key in sorted(layers.files):
            networks.setdefault(key.partition("_")[0], []).append(layers[key])
    return networks


@cache
def trained(game: str) -> dict[str, Network]:
    return load(file_of(game))


def layers_of(network: Network, features: Floats) -> list[Floats]:
    """What each layer gives. The last is chances that add up to one."""
    outputs = [features]
    for weights, biases in zip(network[:-2:2], network[1:-2:2], strict=True):
        outputs.append(np.maximum(outputs[-1] @ weights + biases, 0))
    scores = outputs[-1] @ network[-2] + network[-1]
    odds = np.exp(scores - scores.max(1, keepdims=True))
    return [*outputs, odds / odds.sum(1, keepdims=True)]
