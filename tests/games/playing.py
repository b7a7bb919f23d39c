"""Positions that real play reaches, shared by the tests of this folder."""

from functools import cache
from pathlib import Path
from random import Random

from conquian_desktop.coach.advice import bot_of, choose
from conquian_desktop.games.bots.bot import GREEDY
from conquian_desktop.games.bots.levels import LEVELS
from conquian_desktop.games.registry import rules_of
from conquian_desktop.storage.records import load_record
from tests.rules.tables import random_move, random_sitting

PLAYERS = [*LEVELS, GREEDY]
_DEALS = {"conquian": 60, "konkan": 10}


@cache
def sittings(game):
    """Finished deals under random house rules. Poor players leave the most varied tables."""
    found = []
    for seed in range(_DEALS[game]):
        random = Random(seed)
        sitting = random_sitting(rules_of(game), random)
        while sitting.outcome is None:
            seat = sitting.to_move
            level = "easy" if (seed + (seat or 0)) % 2 else GREEDY
            if seat is None or (game == "conquian" and random.random() < 0.3):
                sitting.push(random_move(sitting, random))
            else:
                sitting.push(choose(game, sitting.state.view(seat), level, 0))
        found.append(sitting)
    return found


@cache
def turns(game):
    """The view of the seat to move, at every turn of those deals."""
    states = (state for sitting in sittings(game) for state in sitting.states())
    return [(s, s.view(s.table.to_move)) for s in states if s.table.to_move is not None]


def real_choices(game, count):
    views = (view for _, view in Random(0).sample(turns(game), 8 * count))
    found = [view for view in views if bot_of(game).is_choice(view)][:count]
    assert len(found) == count
    return found


def fault(name):
    """The view of the seat to move, in a position that the first release got wrong."""
    sitting = load_record(Path(__file__).parent / "conquian" / "positions" / f"{name}.json").sitting
    return sitting.state.view(sitting.to_move)
