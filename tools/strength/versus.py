"""Today's expert against that of another checkout, which plays through its `advise` pipe.

It ends with a table of how the chances that today's expert gave came true.

python -m tools.strength.versus FOLDER [the table's flags, as for `conquian arena`]
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
from functools import lru_cache
from pathlib import Path
from typing import Any

from conquian_desktop.cli.commands.arena import add_table_arguments, table_options
from conquian_desktop.coach import arena
from conquian_desktop.coach.advice import bot_of
from conquian_desktop.games.registry import rules_of
from conquian_desktop.rules.game import Move
from conquian_desktop.rules.sitting import Sitting
from conquian_desktop.storage.records import Record, write_record
from tools.strength.calibration import Forecasts, table, view_of

OTHER = "other"
REPORT_EVERY = 50  # deals


def start(folder: Path) -> subprocess.Popen[str]:
    return subprocess.Popen(
        [sys.executable, "-m", "conquian_desktop", "advise", "-"],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(folder.resolve())},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.strength.versus")
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    add_table_arguments(parser)
    given = parser.parse_args(arguments)
    if not (given.folder / "conquian_desktop").is_dir():
        parser.error(f"{given.folder} is not a checkout of Conquian Desktop")
    options = table_options(given, parser)
    contest = arena.Contest(given.game, options, "expert", OTHER, given.seed)
    with start(given.folder) as other:
        forecasts = Forecasts(given.game)

        @lru_cache(maxsize=1000)  # the games of one deal are alike until the experts disagree
        def answer_to(record: str) -> dict[str, Any]:
            print(record, file=other.stdin, flush=True)
            return json.loads(other.stdout.readline())

        def mover(sitting: Sitting, level: str, seed: int) -> Move:
            # Both have the pipe's seed, so that less of their disagreement is chance.
            if level != OTHER or not bot_of(given.game).is_choice(view_of(sitting)):
                return forecasts.move(sitting, 0)
            answer = answer_to(json.dumps(write_record(Record(sitting))))
            if not answer["ok"]:
                sys.exit(f"The other checkout says: {answer['error']}")
            return sitting.game.read_move(answer["move"], options)

        results = []
        for done in range(1, given.deals + 1):
            results.append(arena.from_every_side(contest, done - 1, mover))
            forecasts.settle(done)
            if done % REPORT_EVERY == 0 or done == given.deals:
                figures = arena.summary(results, len(rules_of(given.game).sides(options)))
                times = [took for each in results for took in each.times]
                if len(times) > 1:
                    figures["99_in_100_seconds"] = round(statistics.quantiles(times, n=100)[-1], 3)
                print(json.dumps({"deals": done, **figures}), flush=True)
        print(*table(forecasts.settled), sep="\n")


if __name__ == "__main__":
    main()
