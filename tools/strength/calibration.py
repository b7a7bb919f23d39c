"""Self-play by the hint: whether its chances come true, and how varied its reasons are.

python -m tools.strength.calibration [--reasons N] [the table's flags, as for `conquian arena`]
"""

import argparse
import statistics
from collections import Counter, defaultdict

from conquian_desktop.cli.commands.arena import add_table_arguments, table_options
from conquian_desktop.coach import arena
from conquian_desktop.coach.advice import bot_of, hint, weigh
from conquian_desktop.rules.game import Move
from conquian_desktop.rules.sitting import Sitting
from conquian_desktop.words import Phrase

REPORT_EVERY = 100  # games

Forecast = tuple[int, float, bool]  # the game's number, the chance given, and whether it won


def forms_in(reason: Phrase) -> set[str]:
    """The sentences in a reason, with the cards and figures left blank."""
    inner = (forms_in(value) for value in reason.values.values() if isinstance(value, Phrase))
    return set().union([reason.text] if reason.text.endswith(".") else [], *inner)


def table(forecasts: list[Forecast]) -> list[str]:
    """The interval counts games, since the forecasts of one game come true together."""
    tenths = defaultdict(list)
    for forecast in forecasts:
        tenths[min(int(forecast[1] * 10), 9)].append(forecast)
    lines = ["| Predicted | Choices | Mean | Won | 95% margin |", "|---|---|---|---|---|"]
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
    parser.add_argument("--reasons", type=int, default=1000, help="how many to count, at most")
    given = parser.parse_args(arguments)
    options, game = table_options(given, parser), given.game
    forecasts, forms, pending = [], Counter(), []

    def mover(sitting: Sitting, level: str, seed: int) -> Move:
        view = sitting.state.view(sitting.to_move)
        if not bot_of(game).is_choice(view):
            return arena.own_move(sitting, level, seed)
        if forms["hints"] < given.reasons:
            explained = hint(game, view, seed)
            forms.update(["hints", *forms_in(explained.reason)])
            best = explained.choices[0]
        else:
            best = weigh(game, view, seed)[0]
        # A move that ends the deal foretells nothing.
        if sitting.game.apply(sitting.state, best.move).table.outcome is None:
            pending.append((view.seat, best.chances.win))
        return best.move

    for done in range(1, given.deals + 1):
        levels, seed = ["expert"] * options.players, given.seed * 10**6 + done
        winners = arena.play_game(game, options, levels, seed, {}, mover).winners
        forecasts += [(done, chance, seat in winners) for seat, chance in pending]
        pending.clear()
        if done % REPORT_EVERY == 0 or done == given.deals:
            print(f"After {done} games and {forms['hints']} hints:", *table(forecasts), sep="\n")
            for form, count in forms.most_common()[1:]:
                print(f"{count / forms['hints']:6.1%} {form}", flush=True)


if __name__ == "__main__":
    main()
