"""Drive the real window at random, and check the table after every step.

xvfb-run -s "-screen 0 1920x1080x24" python -m tools.monkey [--steps N] [--seed S] [--runs R]

The seed fixes the monkey's choices. Animation and thinking run on the clock, so two runs differ.
With --runs, that many seeds follow one another, each in its own process, whatever faults they meet.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from conquian_desktop.app import Program, application
from conquian_desktop.desktop.memory import settle_memory
from tests.driver.window import Driver
from tools.monkey.monkey import Monkey
from tools.monkey.screens import all_screens, on_show
from tools.monkey.visits import install_theme


def _report(step: int) -> None:
    if step % 1000 == 0:
        print(f"{step} steps", flush=True)


def _run(steps: int, seed: int, home: Path) -> None:
    os.environ.setdefault("CONQUIAN_SEARCH_EFFORT", "0.03")
    os.environ["CONQUIAN_HOME"] = str(home)
    install_theme(home / "other programs")
    application()
    you = Driver(Program())
    settle_memory()
    monkey = Monkey(you, seed)
    try:
        monkey.run(steps, _report)
        profiles = you.program.profiles
        games = sum(len(profiles.history(each.id).entries()) for each in profiles.all)
        print(f"No fault in {steps} steps and {games} games: {dict(monkey.done)}")
        print("Steps on each screen:", dict(monkey.met.most_common()))
        print("Never met:", ", ".join(sorted(all_screens() - set(monkey.met))) or "none")
    except Exception:
        print("The last steps:", ", ".join(monkey.trail))
        print("On show:", ", ".join(sorted(on_show(you))))
        raise
    finally:
        seconds = time.process_time()
        print(f"Seed {seed} made {monkey.done.total()} steps, in {seconds:.0f} s of CPU")
        you.close()


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.monkey", description=__doc__)
    parser.add_argument("--steps", type=int, default=10_000, help="of each run")
    parser.add_argument("--seed", type=int, default=1, help="of the first run")
    parser.add_argument("--runs", type=int, default=1)
    given = parser.parse_args()
    if given.runs == 1:
        with tempfile.TemporaryDirectory() as home:
            _run(given.steps, given.seed, Path(home))
        return 0
    command = [sys.executable, "-m", "tools.monkey", "--steps", str(given.steps), "--seed"]
    seeds = range(given.seed, given.seed + given.runs)
    failed = [seed for seed in seeds if subprocess.call([*command, str(seed)])]
    print("Seeds that met a fault:", failed or "none")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
