"""Each character against the one below it.

python -m tools.strength.ladder [CHARACTER...] [the table's flags, as for `conquian arena`]
"""

import argparse
from itertools import pairwise

from conquian_desktop.cli.commands.arena import add_table_arguments, table_options
from conquian_desktop.coach import arena
from conquian_desktop.games.bots.characters import CHARACTERS
from conquian_desktop.games.registry import rules_of

BELOW = {higher: lower for lower, higher in pairwise(CHARACTERS)}


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.strength.ladder")
    parser.add_argument("higher", nargs="*", metavar="CHARACTER", help="by default, every step")
    add_table_arguments(parser)
    given = parser.parse_args(arguments)
    if unknown := set(given.higher) - set(BELOW):
        parser.error(f"{min(unknown)} is not one of: {', '.join(BELOW)}")
    if given.deals < 2:
        parser.error("an interval needs at least two deals")
    options = table_options(given, parser)
    sides = len(rules_of(given.game).sides(options))
    print("| Step | Deals | Net |\n|---|---|---|")
    for higher in given.higher or BELOW:
        contest = arena.Contest(given.game, options, higher, BELOW[higher], given.seed)
        results = [arena.from_every_side(contest, deal) for deal in range(given.deals)]
        net = "{mean:+.3f} ({low:+.3f} to {high:+.3f})".format(
            **arena.summary(results, sides)["net"]
        )
        print(f"| {higher} over {BELOW[higher]} | {given.deals} | {net} |", flush=True)


if __name__ == "__main__":
    main()
