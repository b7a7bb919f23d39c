"""Train a game's networks from nothing. With no flags, this remakes the ones that are shipped.

python -m tools.train GAME [--deals N] [--seed S] [--out FILE]
"""

import argparse
import gc
import os
from importlib import import_module
from pathlib import Path

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np

from conquian_desktop.games.bots.network import Network, file_of
from conquian_desktop.games.registry import GAMES


def save(networks: dict[str, Network], file: Path) -> None:
    layers = {
        f"{name}_{index}": layer
        for name, network in networks.items()
        for index, layer in enumerate(network)
    }
    unfinished = file.with_suffix(".new.npz")
    np.savez(unfinished, **layers)
    unfinished.replace(file)


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train")
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--deals", type=int, help="by default, as many as the shipped networks had")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, metavar="FILE", help="by default, the game's own")
    given = parser.parse_args(arguments)
    networks = import_module(f"tools.train.{given.game}").train(given.deals, given.seed)
    save(networks, given.out or file_of(given.game))


if __name__ == "__main__":
    gc.set_threshold(50_000)  # at the usual 700, the collector takes a quarter of Konkan's time
    main()
