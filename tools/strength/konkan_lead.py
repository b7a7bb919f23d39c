"""How often a big lead is lost in Konkan's last round for two: by today's expert, and by another's.

python -m tools.strength.konkan_lead FOLDER [--deals N] [--seed S]

The expert of the checkout in FOLDER trails by 150 to 250, and plays each deal against both.
"""

import argparse
import json
from collections.abc import Callable, Iterator
from itertools import count, islice
from pathlib import Path

from conquian_desktop.coach import arena
from conquian_desktop.games.bots.bot import GREEDY
from conquian_desktop.games.konkan.rules.game import GAME
from conquian_desktop.rules.dealing import numbered_deal
from conquian_desktop.rules.game import Move
from conquian_desktop.rules.sitting import Sitting
from conquian_desktop.storage.records import Record, write_record
from tools.strength.calibration import Forecasts, table
from tools.strength.versus import REPORT_EVERY, start

_OPTIONS = GAME.options({"players": 2, "rounds": 3})
_LEADS = range(150, 251)
_DEALS_A_LEAD = 10

Mover = Callable[[Sitting], Move]


def _play_round(sitting: Sitting, number: int, movers: list[Mover]) -> None:
    sitting.add_deal(numbered_deal(GAME, _OPTIONS, number, sitting.standing))
    while sitting.outcome is None:
        seat = sitting.to_move
        sitting.push(sitting.chance_move() if seat is None else movers[seat](sitting))


def _last_rounds(seed: int) -> Iterator[tuple[Sitting, int]]:
    """A match that greedy players have brought to such a lead, and a number for its last deal."""
    numbers = count(seed * 10**7, 10)
    while True:
        sitting = Sitting(GAME, _OPTIONS)
        while sitting.standing.scored < _OPTIONS.rounds - 1:
            _play_round(sitting, next(numbers), [lambda each: arena.own_move(each, GREEDY, 0)] * 2)
        if max(sitting.standing.totals) - min(sitting.standing.totals) in _LEADS:
            yield from ((sitting, number) for number in islice(numbers, _DEALS_A_LEAD))


def _is_lost(before: Sitting, number: int, leading: Mover, trailing: Mover) -> bool:
    sitting = before.part(0, len(before.deals) - 1, len(before.moves))
    leader = before.standing.totals.index(min(before.standing.totals))
    while not sitting.finished:  # a round may be void
        movers = [trailing, leading] if leader else [leading, trailing]
        _play_round(sitting, number + len(sitting.deals), movers)
    return leader not in sitting.winners


def compare(other: Mover, deals: int, seed: int) -> None:
    forecasts, lost = Forecasts(GAME.name), []
    for done, (sitting, number) in enumerate(islice(_last_rounds(seed), deals), 1):
        leaders = lambda each: forecasts.move(each, 0), other
        lost.append([_is_lost(sitting, number, leader, other) for leader in leaders])
        forecasts.settle(done)
        if done % REPORT_EVERY == 0 or done == deals:
            today, before = map(sum, zip(*lost, strict=True))
            saved = arena.estimate([theirs - ours for ours, theirs in lost])
            print(
                f"Of {done}, today's lost {today} and the other {before}; saved {saved}", flush=True
            )
    print(*table(forecasts.settled), sep="\n")


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.strength.konkan_lead")
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args(arguments)
    if not (given.folder / "conquian_desktop").is_dir():
        parser.error(f"{given.folder} is not a checkout of Conquian Desktop")
    with start(given.folder) as pipe:

        def other(sitting: Sitting) -> Move:
            print(json.dumps(write_record(Record(sitting))), file=pipe.stdin, flush=True)
            return GAME.read_move(json.loads(pipe.stdout.readline())["move"], _OPTIONS)

        compare(other, given.deals, given.seed)


if __name__ == "__main__":
    main()
