"""What it is worth to play as partners: a side that knows it, against two who play for themselves.

python -m tools.strength.partners [--level L] [--deals N] [--rounds R] [--seed S]

Each match is played twice, with the sides changing cards.
"""

import argparse
import statistics
from dataclasses import replace
from itertools import count

from conquian_desktop.coach.advice import choose
from conquian_desktop.games.bots.levels import LEVELS
from conquian_desktop.games.konkan.rules.game import GAME
from conquian_desktop.rules.dealing import from_seat, numbered_deal
from conquian_desktop.rules.game import View
from conquian_desktop.rules.sitting import Sitting


def for_itself(view: View) -> View:
    """The same table, as a seat sees it that takes all three others for opponents."""
    options = replace(view.table.options, partners=False)
    return replace(view, table=replace(view.table, options=options))


def play_match(level: str, rounds: int, seed: int, knowing: int) -> Sitting:
    """`knowing` is a seat of the side that plays as one."""
    options = GAME.options({"partners": True, "rounds": rounds})
    sitting = Sitting(GAME, options)
    for number in count(seed * 1000 + 1):
        deal, due = numbered_deal(GAME, options, number), sitting.standing.dealer
        sitting.add_deal(deal if due is None else from_seat(deal, deal.dealer - due))
        while sitting.outcome is None:
            if (seat := sitting.to_move) is None:
                sitting.push(sitting.chance_move())
                continue
            view = sitting.state.view(seat)
            view = view if seat in options.side_of(knowing) else for_itself(view)
            sitting.push(choose(GAME.name, view, level, seed))
        if sitting.finished:
            break
    return sitting


def interval(samples: list[float], digits: int) -> str:
    mean, margin = statistics.fmean(samples), 1.96 * statistics.stdev(samples) / len(samples) ** 0.5
    return f"{mean:+.{digits}f} ({mean - margin:+.{digits}f} to {mean + margin:+.{digits}f})"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.strength.partners")
    parser.add_argument("--level", choices=LEVELS, default="expert")
    parser.add_argument("--deals", type=int, default=200, help="pairs of matches; at least 2")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    nets, leads = [], []
    for index in range(given.deals):
        net = lead = 0.0
        for knowing in (0, 1):
            sitting = play_match(given.level, given.rounds, given.seed * 10**6 + index, knowing)
            totals, winners = sitting.standing.totals, sitting.winners
            net += ((knowing in winners) - (1 - knowing in winners)) / 2
            lead += (totals[1 - knowing] - totals[knowing]) / 2 / given.rounds
        nets.append(net)
        leads.append(lead)
    print(f"net {interval(nets, 3)}, points gained in a round {interval(leads, 1)}")


if __name__ == "__main__":
    main()
