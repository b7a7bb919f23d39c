"""python -m tools.strength.skill_check GAME: does the skill figure put the four levels in order?

Each level plays deals of its own against the hard level, and is reviewed as a person would be.
A trial then draws twenty deals for each level, with replacement.
"""

import argparse
import json
import time
from itertools import count, pairwise
from pathlib import Path
from random import Random

from conquian_desktop.coach import advice, review
from conquian_desktop.games.bots.levels import LEVELS
from conquian_desktop.games.registry import rules_of
from conquian_desktop.play import skill
from conquian_desktop.play.progress_kits import progress_kits
from conquian_desktop.rules.dealing import numbered_deal
from conquian_desktop.rules.sitting import Sitting

DEALS, TRIALS = 20, 2000
Reviewed = dict[str, list[skill.DealFigures]]


def reviewed_deal(name: str, level: str, number: int) -> skill.DealFigures:
    """Luck is left out: it takes time, and has no part in the figure."""
    game, steps = rules_of(name), review.DealReview()
    sitting = Sitting(game, game.options({"players": 2}))
    sitting.add_deal(numbered_deal(game, sitting.options, number))
    while not sitting.outcome:
        if (seat := sitting.to_move) is None:
            sitting.push(sitting.chance_move())
            continue
        view = sitting.state.view(seat)
        # Not the review's seed, or the expert would be graded by its own search, and never err.
        move = advice.choose(name, view, "hard" if seat else level, number)
        if seat == 0 and (grade := review.grade(name, view, move)):
            steps.steps.append(review.ReviewedMove(len(sitting.moves), grade.chances, grade))
        sitting.push(move)
    return skill.figures_of(name, 0, steps)


def report(reviewed: Reviewed, halving_cost: float) -> None:
    def figure(deals: list[skill.DealFigures]) -> float:
        mean = sum(each.cost for each in deals) / sum(each.choices for each in deals)
        return skill.figure_at(mean, halving_cost)

    rng = Random(0)
    trials = [
        [figure(rng.choices(reviewed[level], k=DEALS)) for level in LEVELS] for _ in range(TRIALS)
    ]
    for level, deals in reviewed.items():
        print(f"{level}: {figure(deals):.0f} over {len(deals)} deals")
    for place, (lower, higher) in enumerate(pairwise(LEVELS)):
        right = sum(trial[place] < trial[place + 1] for trial in trials)
        print(f"{lower} below {higher}: {right / TRIALS:.0%}")
    print(f"all four in order: {sum(trial == sorted(trial) for trial in trials) / TRIALS:.0%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=progress_kits())
    parser.add_argument("--deals", type=int, default=200, help="for each level, at most")
    parser.add_argument("--seconds", type=float, default=3600, help="of processor time, at most")
    parser.add_argument("--first", type=int, default=1, help="the number of the first deal")
    parser.add_argument("--keep", type=Path, help="a file in which reviews add up from run to run")
    arguments = parser.parse_args()
    kept = (
        json.loads(arguments.keep.read_bytes())
        if arguments.keep and arguments.keep.exists()
        else {}
    )
    reviewed = {
        level: [skill.DealFigures(*each) for each in kept.get(level, ())] for level in LEVELS
    }
    numbers = count(arguments.first + sum(map(len, reviewed.values())))
    while len(reviewed["easy"]) < arguments.deals and time.process_time() < arguments.seconds:
        for level, deals in reviewed.items():
            deals.append(reviewed_deal(arguments.game, level, next(numbers)))
        if arguments.keep:
            arguments.keep.write_text(json.dumps(reviewed), encoding="utf-8")
    report(reviewed, progress_kits()[arguments.game].halving_cost)


if __name__ == "__main__":
    main()
