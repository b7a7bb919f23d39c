"""The expert against itself: whether the chances that it gives come true.

python -m tools.strength.calibration [the table's flags, as for `conquian arena`]
"""

import argparse
import statistics
from collections import Counter, defaultdict

from conquian_desktop.cli.commands.arena import add_table_arguments, table_options
from conquian_desktop.coach import arena
from conquian_desktop.coach.advice import bot_of, weigh
from conquian_desktop.rules.game import Move, View
from conquian_desktop.rules.sitting import Sitting

REPORT_EVERY = 100  # games

Forecast = tuple[int, float, bool]  # the game's number, the chance given, and whether it won


def view_of(sitting: Sitting) -> View:
    return sitting.state.view(sitting.to_move)


class Forecasts:
    """The expert's moves, and the chance of a win that it gave at each real choice."""

    def __init__(self, game: str) -> None:
        self._game = game
        self._open: list[tuple[Sitting, int, float]] = []
        self.settled: list[Forecast] = []

    def move(self, sitting: Sitting, seed: int) -> Move:
        view = view_of(sitting)
        if not bot_of(self._game).is_choice(view):
            return arena.own_move(sitting, "expert", seed)
        best = weigh(self._game, view, seed)[0]
        # A move that ends the deal foretells nothing.
        if sitting.game.apply(sitting.state, best.move).table.outcome is None:
            self._open.append((sitting, view.seat, best.chances.win))
        return best.move

    def settle(self, number: int) -> None:
        """Note how the games ended. Those under one number share their luck."""
        self.settled += [(number, won, seat in game.winners) for game, seat, won in self._open]
        self._open.clear()


def table(forecasts: list[Forecast]) -> list[str]:
    """The forecasts by tenths. A margin counts games, whose forecasts come true together."""
    tenths = defaultdict(list)
    for forecast in forecasts:
        tenths[min(int(forecast[1] * 10), 9)].append(forecast)
    lines = ["| Predicted | Cases | Mean | Came true | 95% margin |", "|---|---|---|---|---|"]
    for tenth, found in sorted(tenths.items()):
        mean, won = (statistics.fmean(each[column] for each in found) for column in (1, 2))
        misses = Counter()
        for game, chance, came_true in found:
            misses[game] += came_true - chance - (won - mean)
        margin = 1.96 * sum(miss**2 for miss in misses.values()) ** 0.5 / len(found)
        span = f"{tenth * 10}–{tenth * 10 + 10}%"
        lines.append(f"| {span} | {len(found):,} | {mean:.1%} | {won:.1%} | {margin * 100:.1f} |")
    return lines


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.strength.calibration")
    add_table_arguments(parser)
    given = parser.parse_args(arguments)
    options, forecasts = table_options(given, parser), Forecasts(given.game)

    def mover(sitting: Sitting, level: str, seed: int) -> Move:
        return forecasts.move(sitting, seed)

    for done in range(1, given.deals + 1):
        levels, seed = ["expert"] * options.players, given.seed * 10**6 + done
        arena.play_game(given.game, options, levels, seed, {}, mover)
        forecasts.settle(done)
        if done % REPORT_EVERY == 0 or done == given.deals:
            print(f"After {done} games:", *table(forecasts.settled), sep="\n", flush=True)


if __name__ == "__main__":
    main()
