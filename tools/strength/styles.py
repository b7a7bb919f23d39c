"""Levels and characters against `greedy`: how well each does, and how often it shows each habit.

python -m tools.strength.styles [PLAYER...] [the table's flags, as for `conquian arena`]
"""

import argparse
import statistics
from collections import defaultdict
from importlib import import_module
from types import ModuleType

from conquian_desktop.cli.commands.arena import add_table_arguments, table_options
from conquian_desktop.coach import arena
from conquian_desktop.games.bots.bot import GREEDY
from conquian_desktop.games.bots.characters import CHARACTERS
from conquian_desktop.games.bots.levels import LEVELS
from conquian_desktop.games.registry import rules_of
from conquian_desktop.rules.game import Move
from conquian_desktop.rules.sitting import Sitting


def _share(shown: list[bool]) -> str:
    return f"{statistics.fmean(shown):.0%} of {len(shown)}" if shown else ""


def row(contest: arena.Contest, deals: int, habits: ModuleType) -> str:
    seen = defaultdict(list)

    def mover(sitting: Sitting, level: str, seed: int) -> Move:
        move = arena.own_move(sitting, level, seed)
        if level == contest.level:
            for habit, shown in habits.habits_shown(sitting.state.view(move.seat), move).items():
                seen[habit].append(shown)
        return move

    results = [arena.from_every_side(contest, deal, mover) for deal in range(deals)]
    found = arena.summary(results, len(rules_of(contest.game).sides(contest.options)))
    net = found["net"]
    cells = [
        contest.level,
        f"{deals:,}",
        f"{net['mean']:+.3f} ± {net['high'] - net['mean']:.3f}",
        *(f"{found[result] / found['games']:.0%}" for result in ("wins", "draws", "losses")),
        *(_share(seen[habit]) for habit in habits.HABITS),
    ]
    return f"| {' | '.join(cells)} |"


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.strength.styles")
    parser.add_argument("who", nargs="*", metavar="PLAYER", help="by default, the characters")
    add_table_arguments(parser)
    given = parser.parse_args(arguments)
    if unknown := set(given.who) - {*LEVELS, *CHARACTERS}:
        parser.error(f"no level or character is called {min(unknown)}")
    if given.deals < 2:
        parser.error("an interval needs at least two deals")
    options = table_options(given, parser)
    habits = import_module(f"tools.strength.{given.game}_habits")
    titles = ["Player", "Deals", "Net", "Wins", "Draws", "Losses", *habits.HABITS]
    print(f"| {' | '.join(titles)} |\n{'|---' * len(titles)}|")
    for player in given.who or CHARACTERS:
        contest = arena.Contest(given.game, options, player, GREEDY, given.seed)
        print(row(contest, given.deals, habits), flush=True)


if __name__ == "__main__":
    main()
