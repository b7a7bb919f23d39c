"""What the expert gains by playing for the match, when another seat is one win from it.

python -m tools.strength.conquian_match_play --preset mexican --players 3 --option first_to=3

The hard level plays the deals. At each real choice of a seat that trails, the expert searches
twice with one seed: for the match, and for counters. Where the moves differ, both are played to
the end in fresh imagined deals.
"""

import argparse
from collections.abc import Iterator
from random import Random

from conquian_desktop.cli.commands.arena import add_table_arguments, table_options
from conquian_desktop.coach import advice, arena
from conquian_desktop.games.conquian.bot.knowledge import SeatKnowledge
from conquian_desktop.games.conquian.bot.search import Sampled, search
from conquian_desktop.games.conquian.bot.stakes import gains_of
from conquian_desktop.games.conquian.rules.game import GAME
from conquian_desktop.games.conquian.rules.options import Options
from conquian_desktop.rules.dealing import numbered_deal
from conquian_desktop.rules.game import Standing, View, replace
from conquian_desktop.rules.sitting import Sitting


def choices_in(options: Options, number: int) -> Iterator[View]:
    """Those of the seats that trail, in a deal in which the first seat can win the match."""
    random, lead = Random(number), options.first_to - 1
    won = (lead, *(random.randrange(lead) for _ in range(options.players - 1)))
    sitting = Sitting(GAME, options, Standing((0,) * options.players, scored=sum(won), won=won))
    sitting.add_deal(numbered_deal(GAME, options, number))
    while (seat := sitting.to_move) is not None:
        view = sitting.state.view(seat)
        if seat and SeatKnowledge(view).choices()[1:]:
            yield view
        sitting.push(advice.choose(GAME.name, view, "hard", number))


def gain(view: View, seed: int) -> float | None:
    """In the chance of the match; None if the expert makes the same move for counters."""
    level = replace(view.table, standing=view.table.standing._replace(won=()))
    knowledge, for_counters = SeatKnowledge(view), SeatKnowledge(replace(view, table=level))
    moves = [search(each, each.choices(), seed).best for each in (knowledge, for_counters)]
    if moves[0] == moves[1]:
        return None
    judged = Sampled(knowledge, moves, seed + 1)
    for move in moves:
        judged.include(move)
    gap = judged.estimate(moves[0]).worth - judged.estimate(moves[1]).worth
    return gap * gains_of(view.table, view.seat)[view.seat]


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.strength.conquian_match_play")
    add_table_arguments(parser)
    given = parser.parse_args(arguments)
    options = table_options(given, parser)
    if given.game != GAME.name or options.players < 3 or options.first_to < 2 or given.deals < 2:
        parser.error("it needs two deals of Conquian for three or four, with first_to of 2 or more")
    numbers = range(given.seed * 10**6 + 1, given.seed * 10**6 + 1 + given.deals)
    deals = [[gain(view, 2 * number) for view in choices_in(options, number)] for number in numbers]
    differing = [each for deal in deals for each in deal if each is not None]
    print(f"The move differs in {len(differing)} of {sum(map(len, deals))} choices.")
    each_seat = [100 * sum(filter(None, deal)) / (options.players - 1) for deal in deals]
    found = "{mean:+.2f} ({low:+.2f} to {high:+.2f})".format(**arena.estimate(each_seat))
    print(f"In one deal, a seat that trails gains {found} points in its chance of the match.")


if __name__ == "__main__":
    main()
