"""Drive the real window at random, and check the table after every step.

xvfb-run -s "-screen 0 1920x1080x24" python -m tools.monkey [--steps N] [--seed S]

The seed fixes the monkey's choices. Animation and thinking run on the clock, so two runs differ.
"""

import argparse
import os
import tempfile
from pathlib import Path

from conquian_desktop.app import Program, application
from tests.driver.window import Driver
from tools.monkey.monkey import Monkey
from tools.monkey.screens import all_screens
from tools.monkey.visits import install_theme


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.monkey", description=__doc__)
    parser.add_argument("--steps", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()

    os.environ.setdefault("CONQUIAN_SEARCH_EFFORT", "0.03")

    def report(step: int) -> None:
        if step % 5000 == 0:
            print(f"{step} steps", flush=True)

    with tempfile.TemporaryDirectory() as home:
        os.environ["CONQUIAN_HOME"] = home
        install_theme(Path(home) / "other programs")
        application()
        you = Driver(Program())
        monkey = Monkey(you, given.seed)
        try:
            monkey.run(given.steps, report)
            profiles = you.program.profiles
            games = sum(len(profiles.history(each.id).entries()) for each in profiles.all)
            print(f"No fault in {given.steps} steps and {games} games: {dict(monkey.done)}")
            print("Steps on each screen:", dict(monkey.met.most_common()))
            print("Never met:", ", ".join(sorted(all_screens() - set(monkey.met))) or "none")
        finally:
            print(sum(monkey.done.values()), "steps were made")
            you.close()


if __name__ == "__main__":
    main()
