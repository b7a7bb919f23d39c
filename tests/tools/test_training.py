import numpy as np
import pytest

from conquian_desktop.games.bots.network import layers_of, load, trained
from conquian_desktop.games.registry import GAMES
from tools.train.__main__ import main
from tools.train.learning import Learner, fresh_network


def shapes(networks):
    return {name: [layer.shape for layer in network] for name, network in networks.items()}


@pytest.mark.parametrize("game", GAMES)
def test_the_trainer_makes_networks_like_those_that_are_shipped(game, tmp_path):
    main([game, "--deals", "3", "--out", str(tmp_path / "new.npz")])
    assert shapes(load(tmp_path / "new.npz")) == shapes(trained(game))


def test_a_learner_learns_what_no_single_feature_tells():
    sampler = np.random.default_rng(0)
    learner = Learner(fresh_network((2, 16, 2), sampler), 1)
    features = np.float32([[0, 0], [0, 1], [1, 0], [1, 1]])
    targets = np.float32([[1, 0], [0, 1], [0, 1], [1, 0]])
    for _ in range(400):
        learner.step(features, targets, 0.02)
    assert np.allclose(layers_of(learner.smoothed, features)[-1], targets, atol=0.1)
