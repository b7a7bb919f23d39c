"""python -m tools.durability steps|kills|damage [COUNT] [--seed N]"""

import argparse
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.durability")
    parser.add_argument("trial", choices=("steps", "kills", "damage"))
    parser.add_argument("count", nargs="?", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    from tools.durability import damage, kills, machine, readers

    with TemporaryDirectory() as folder:
        os.environ["CONQUIAN_HOME"] = str(home := Path(folder) / "home")
        run = {"steps": machine.run, "kills": kills.run, "damage": damage.run}[given.trial]
        counts, faults = run(home, given.count, given.seed)
        if given.trial == "steps":
            counts += readers.run(home, given.count // 20, given.seed)
    for name, count in sorted(counts.items()):
        print(f"{count:7} {name}")
    print(*faults, f"{len(faults)} faults", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
