"""Measures of Konkan that take many thousands of rounds, played by the compiled engine.

python -m tools.strength.konkan_quick MEASURE [the table's flags, as for `conquian arena`]

ladder       each character against the one below it
partners     a side that plays as one, against two who play for themselves
calibration  how the expert's chances of the match come true
askers       how they come true for a side that is far ahead in the last round, while a rival asks
playouts     what playing the expert's close choices out to the round's end would gain

These are the game's own functions and networks. Only the dealing differs from `conquian arena`.
"""

import argparse
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from random import Random

import numpy as np

from conquian_desktop.cli.commands.arena import add_table_arguments, table_options
from conquian_desktop.coach.arena import estimate
from conquian_desktop.games.bots.characters import CHARACTERS, level_and_style
from conquian_desktop.games.bots.network import layers_of, trained
from conquian_desktop.games.konkan.bot.engine.choices import KONKAN
from conquian_desktop.games.konkan.bot.engine.endings import THEIR_KONKAN, prospects_of
from conquian_desktop.games.konkan.bot.engine.features import ABOUT_ASKERS, situation
from conquian_desktop.games.konkan.bot.engine.manners import ALWAYS, Manner
from conquian_desktop.games.konkan.bot.levels import manner_of
from conquian_desktop.games.konkan.bot.outcomes import konkan_feared, stated
from conquian_desktop.games.konkan.bot.seeing import rules_at, seen
from conquian_desktop.games.konkan.rules.game import GAME
from conquian_desktop.games.konkan.rules.options import Options
from conquian_desktop.games.konkan.rules.turns import start
from conquian_desktop.rules.game import Deal, Outcome, Standing, seats_from
from tools.strength.calibration import table
from tools.train.konkan import EXPERT, Setup, no_examples, play
from tools.train.konkan_compiled import player_of_rounds
from tools.train.konkan_rounds import PLAYS_ITS_BEST
from tools.train.learning import deal_out

_FINISHES = ("void", "out", "hand", "konkan")
_SAFE = 300  # a lead
_CLOSE = 0.02  # of what a round has at stake
_AFFORDABLE, _TO_JUDGE_BY = 8, 24  # playouts of each move: a second's worth, and for the check


def _interval(samples: Sequence[float]) -> str:
    return "{mean:+.3f} ({low:+.3f} to {high:+.3f})".format(**estimate([*map(float, samples)]))


def _play(rounds: list[Setup]):
    judge = trained(GAME.name)["judge"]
    return play(player_of_rounds(), [judge, judge], rounds, no_examples())


class Match:
    """One of the matches that are played side by side."""

    def __init__(self, options: Options, manners: list[Manner], seed: str, alone=()) -> None:
        self.alone = alone  # the seats that take their partners for opponents
        self.options, self.manners, self.rng = options, manners, Random(seed)
        self.standing = Standing((0,) * options.players, self.rng.randrange(options.players))
        self.forecasts: list[tuple[int, float]] = []  # a seat, and the chance that it gave itself

    def next_round(self) -> Setup:
        standing, options = self.standing, self.options
        self.table = start(options, Deal(standing.dealer, (), ()), standing).table
        order = seats_from(self.table.turn, options.players)
        self.seats = [seat for seat in order if seat not in standing.out]
        manners, totals = ([row[s] for s in self.seats] for row in (self.manners, standing.totals))
        rules, seed = rules_at(options, standing.scored), self.rng.getrandbits(30)
        tells = [manner == EXPERT for manner in manners]
        fork, alone = (PLAYS_ITS_BEST, 0, 0), tuple(seat in self.alone for seat in self.seats)
        return Setup(rules, totals, manners, [0] * len(tells), tells, seed, fork, alone)

    def settle(self, winner: int, finish: int, scores: list[int], forecasts: list[float]) -> None:
        if winner < 0:
            return
        by_seat = dict(zip(self.seats, scores, strict=False))
        paid = tuple(by_seat.get(seat, 0) for seat in range(self.options.players))
        self.standing = GAME.settle(
            self.table, Outcome(_FINISHES[finish], self.seats[winner], paid)
        )
        told = zip(self.seats, forecasts, strict=False)
        self.forecasts += [(seat, chance) for seat, chance in told if chance >= 0]


def play_matches(matches: list[Match]) -> None:
    while going := [match for match in matches if not match.standing.winners]:
        results = _play([match.next_round() for match in going])
        for match, *ending in zip(going, *(column.tolist() for column in results[:4]), strict=True):
            match.settle(*ending)


def net(options: Options, one: Manner, others: Manner, deals: int, seed: int) -> np.ndarray:
    """For each deal, played from every side, one side's wins less its losses, as in the arena."""
    sides, seats = GAME.sides(options), range(options.players)
    tables = [(side, deal) for deal in range(deals) for side in sides]
    matches = [
        Match(options, [one if seat in side else others for seat in seats], f"{seed}/{deal}")
        for side, deal in tables
    ]
    play_matches(matches)
    nets = [
        0 if len(winners) == len(seats) else 1 if side[0] in winners else -1 / (len(sides) - 1)
        for (side, _), winners in zip(tables, (m.standing.winners for m in matches), strict=True)
    ]
    return np.reshape(nets, (deals, len(sides))).mean(1)


def ladder(options: Options, given: argparse.Namespace) -> None:
    print("| Step | Deals | Net |\n|---|---|---|")
    for step, (lower, higher) in enumerate(pairwise(CHARACTERS)):
        manners = (manner_of(*level_and_style(each)) for each in (higher, lower))
        nets = net(options, *manners, given.deals, 10 * given.seed + step)
        print(f"| {higher} over {lower} | {given.deals} | {_interval(nets)} |", flush=True)


def partners(options: Options, given: argparse.Namespace) -> None:
    """Each match is played twice, with the sides changing cards."""
    matches = [
        Match(options, [EXPERT] * options.players, f"{given.seed}/{deal}", side)
        for deal in range(given.deals)
        for side in GAME.sides(options)
    ]
    play_matches(matches)
    nets, leads = [], []
    for match in matches:
        totals, winners, alone = match.standing.totals, match.standing.winners, match.alone[0]
        nets.append((1 - alone in winners) - (alone in winners))
        leads.append((totals[alone] - totals[1 - alone]) / options.rounds)
    net, lead = (_interval(np.reshape(each, (-1, 2)).mean(1)) for each in (nets, leads))
    print(f"Net {net}; points gained in a round {lead}")


def calibration(options: Options, given: argparse.Namespace) -> None:
    experts = [EXPERT] * options.players
    matches = [Match(options, experts, f"{given.seed}/{n}") for n in range(given.deals)]
    play_matches(matches)
    forecasts = [
        (number, stated(chance, options), seat in match.standing.winners)
        for number, match in enumerate(matches)
        for seat, chance in match.forecasts
    ]
    print(*table(forecasts), sep="\n")


def askers(options: Options, given: argparse.Namespace) -> None:
    """The leader's chances while a rival asks, in a last round that only a konkan can turn."""
    rng, judge, players = Random(given.seed), trained(GAME.name)["judge"], options.players
    examples, forecasts = no_examples(len(judge[0]), 0, 1000), []
    for number in range(given.deals):
        leader = rng.randrange(players)
        leads = [seat in options.side_of(leader) for seat in range(players)]
        manners = [EXPERT if each else Manner(chases=ALWAYS) for each in leads]
        seated = rules_at(options, options.rounds - 1), [-_SAFE * each for each in leads], manners
        setup = Setup(*seated, [0] * players, leads, rng.getrandbits(30), (PLAYS_ITS_BEST, 0, 0))
        examples.counts[0] = 0
        results = play(player_of_rounds(), [judge, judge], [setup], examples)
        won = results.finishes[0] != KONKAN or leads[results.winners[0]]
        rows = examples.features[: examples.counts[0]]
        if len(rows := rows[rows[:, _asked_column()] > 0]):
            konkans = layers_of(judge, rows)[-1][:, THEIR_KONKAN].tolist()
            forecasts += [
                (number, stated(1 - konkan_feared(each), options), bool(won)) for each in konkans
            ]
    print(*table(forecasts), sep="\n")


@cache
def _asked_column() -> int:
    """Which of the judge's inputs counts the rivals that ask."""
    sight = seen(deal_out(GAME, Options(), Random(0)).view(0))
    return len(situation(sight, prospects_of(sight), 0)) - ABOUT_ASKERS


def playouts(options: Options, given: argparse.Namespace) -> None:
    """In a match of one round. The playouts know every hand, so a real search would gain less."""
    rng, seats = Random(given.seed), [0] * options.players
    table = rules_at(options, options.rounds - 1), seats, [EXPERT for _ in seats], seats
    rounds = [
        Setup(*table, [True for _ in seats], rng.getrandbits(30), (rng.randrange(4, 28), 0, 0))
        for _ in range(given.deals)
    ]
    forks = zip(rounds, _play(rounds).forks.tolist(), strict=True)
    gains: dict[str, list[float]] = {"playouts alone": [], "playouts and judge": []}
    for setup, (seat, gap) in (each for each in forks if 0 <= each[1][1] < _CLOSE):
        seeds = [rng.getrandbits(30) for _ in range(_AFFORDABLE + _TO_JUDGE_BY)]
        both = [setup._replace(fork=(setup.fork[0], rank, s)) for s in seeds for rank in (0, 1)]
        won = np.isin(_play(both).winners, options.side_of(int(seat))).reshape(-1, 2)
        better = np.diff(won.astype(int))[:, 0]  # the second choice, against the judge's
        seen, truly = better[:_AFFORDABLE].mean(), better[_AFFORDABLE:].mean()
        gains["playouts alone"].append(truly * (seen > 0))
        gains["playouts and judge"].append(truly * (0.05 * seen > gap))
    for name, found in gains.items():
        print(f"By {name}, each of {len(found)} close choices gains {_interval(found)} of a win")


def main(arguments: list[str] | None = None) -> None:
    measures = {each.__name__: each for each in (ladder, partners, calibration, askers, playouts)}
    parser = argparse.ArgumentParser(prog="python -m tools.strength.konkan_quick")
    parser.add_argument("measure", choices=measures)
    add_table_arguments(parser)
    parser.set_defaults(game=GAME.name)
    given = parser.parse_args(arguments)
    if given.game != GAME.name or given.deals < 2:
        parser.error("it needs at least two deals of konkan")
    options = table_options(given, parser)
    if given.measure == "partners" and not options.partners:
        parser.error("it needs a table with partners")
    measures[given.measure](options, given)


if __name__ == "__main__":
    main()
