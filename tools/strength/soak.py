"""Computer-only games over random house rules and levels. An illegal move stops the run.

python -m tools.strength.soak [--game GAME] [--games N] [--seed S]
"""

import argparse
import os
from contextlib import suppress
from random import Random

from conquian_desktop.coach.arena import play_game
from conquian_desktop.games.bots.bot import GREEDY
from conquian_desktop.games.bots.budget import EFFORT
from conquian_desktop.games.bots.characters import CHARACTERS
from conquian_desktop.games.bots.levels import LEVELS
from conquian_desktop.games.registry import GAMES, rules_of
from conquian_desktop.rules.game import Game, Options
from conquian_desktop.rules.options import HouseRule
from conquian_desktop.rules.refusal import Refusal

_FEW = 10


def random_options(game: Game, rng: Random, turn: int | None = None) -> Options:
    """Random house rules. With `turn`, a rule of many values takes them in turn."""

    def value_of(rule: HouseRule) -> object:
        if rule.usual:  # its first value turns it off, which is how most tables play
            return rng.choice((rule.usual[0], rng.choice(rule.values)))
        if turn is None or len(rule.values) <= _FEW:
            return rng.choice(rule.values)
        return rule.values[turn % len(rule.values)]

    while True:
        with suppress(Refusal):
            return game.options({rule.name: value_of(rule) for rule in game.house_rules})


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.strength.soak")
    parser.add_argument("--game", choices=GAMES, help="by default, each in turn")
    parser.add_argument("--games", type=int, default=151, help="a match counts as one")
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    given = parser.parse_args()
    os.environ.setdefault(EFFORT, "0.03")  # a short search meets as many kinds of position
    for name in [given.game] if given.game else GAMES:
        deals = moves = 0
        rules = rules_of(name).house_rules
        unmet = {(rule.name, value) for rule in rules for value in rule.values}
        for done, seed in enumerate(range(given.seed, given.seed + given.games), 1):
            rng = Random(seed)
            options = random_options(rules_of(name), rng, seed)
            unmet -= {(rule.name, getattr(options, rule.name)) for rule in rules}
            levels = rng.choices([*LEVELS, *CHARACTERS, GREEDY], k=options.players)
            try:
                sitting = play_game(name, options, levels, seed, {})
            except Exception as fault:
                fault.add_note(f"To see it again: --game {name} --games 1 --seed {seed}")
                raise
            deals += len(sitting.deals)
            moves += sum(len(played.moves) for played in sitting.deals)
            if done % 10 == 0 or done == given.games:
                print(f"{name}: {done} games, {deals} deals, {moves} moves, all legal", flush=True)
        print(f"{name}: {len(unmet)} values of the house rules were not met")


if __name__ == "__main__":
    main()
