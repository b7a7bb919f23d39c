"""Measure the window against its targets. Linux only, and best on an idle machine.

xvfb-run -s "-screen 0 1920x1080x24" python -m tools.benchmark [launch] [table] [memory]
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median, quantiles

from conquian_desktop.app import Program, application
from conquian_desktop.desktop.memory import settle_memory
from conquian_desktop.storage.settings import Settings
from conquian_desktop.storage.settings_file import SettingsFile
from tests.driver.window import Driver
from tools.benchmark import table
from tools.benchmark.home import furnish
from tools.benchmark.launch import empty_window_megabytes, launches

_STORED_GAMES = 10_000
_missed: list[str] = []


def _report(what: str, figure: float, limit: float, unit: str, aside: str = "") -> None:
    verdict = "met" if figure <= limit else "MISSED"
    print(f"{what:44}{figure:7.2f} {unit:3} target {limit:<5g} {verdict:7}{aside}", flush=True)
    if figure > limit:
        _missed.append(what)


def _window(home: Path) -> Driver:
    os.environ["CONQUIAN_HOME"] = str(home)
    application()
    you = Driver(Program(), (1920, 1080))
    settle_memory()
    you.settle()
    return you


def measure_launch(home: Path) -> None:
    stored = {"warm": 2, "no pixels": 2, "stored": _STORED_GAMES}
    homes = {name: furnish(home / name, games) for name, games in stored.items()}
    times = launches(homes, home)
    for name, what, limit in (
        ("warm", "launch, warm", 2),
        ("stored", f"launch, with {_STORED_GAMES:,} games stored", 2),
        ("first", "first launch", 3),
    ):
        aside = f"{times[name]:.3f} s; an empty window {times['empty']:.3f} s"
        _report(what, times[name] / times["empty"], limit, "×", aside)
    share = 100 * times["warm"] / times["no pixels"]
    _report("a warm launch, of one with no pixels kept", share, 90, "%")


def measure_table(home: Path) -> None:
    you = _window(table.apart(furnish, home, _STORED_GAMES))
    table.crowd_the_table(you)
    lifts, frames = ([1000 * each for each in times] for times in table.drags(you))
    thinking = table.resident_megabytes(you.program.worker.pid, "VmHWM")
    both = table.resident_megabytes() + thinking
    aside = f"the thinking process {thinking:.0f} MB at its most"
    _report("memory of both processes, in a search", both, 200, "MB", aside)
    aside = f"median {median(frames):.1f} of {len(frames)}"
    _report("a frame while dragging, 99% under", quantiles(frames, n=100)[98], 8, "ms", aside)
    aside = f"median {median(lifts):.1f} of {len(lifts)}"
    _report("lifting a card, slowest", max(lifts), 16, "ms", aside)
    _report("longest stall while resizing", 1000 * table.resizing(you), 50, "ms")
    _report("longest stall while changing the deck", 1000 * table.changing_deck(you), 50, "ms")
    for deck, seconds in table.drawing_decks().items():
        _report(f"drawing all of the deck {deck}", seconds, 0.3, "s")
    timers, load = table.waiting(you)
    _report("timers running while waiting", timers, 0, "")
    _report("part of a core while waiting", 100 * load, 0.5, "%")
    _report("memory after all that", table.resident_megabytes(), 130, "MB")
    what = f"opening the statistics of {_STORED_GAMES:,} games"
    _report(what, table.opening_history(you), 0.5, "s")
    you.close()


def measure_memory(home: Path) -> None:
    SettingsFile(home).save(Settings(speed="off", players=[{}, {"level": "easy"}]))
    you = _window(home)
    table.play_deals(you, 10)
    early, own = table.resident_megabytes(), table.resident_megabytes(measure="RssAnon")
    table.play_deals(you, 490)
    # In so long a run the system may page libraries out, which would hide growth.
    grown = table.resident_megabytes(measure="RssAnon") - own
    late = max(table.resident_megabytes(), early + grown)
    you.close()
    aside = f"an empty window of that size {empty_window_megabytes():.0f} MB"
    _report("memory after 500 deals", late, 130, "MB", aside)
    _report("its growth since the tenth deal", 100 * (late / early - 1), 5, "%")


_PARTS = {"launch": measure_launch, "table": measure_table, "memory": measure_memory}


def main(parts: list[str]) -> int:
    if not _PARTS.keys() >= set(parts):
        sys.exit(__doc__)
    if len(parts) != 1:  # a process for each, so that none is measured with another's memory
        command = [sys.executable, "-m", "tools.benchmark"]
        return max(subprocess.call([*command, part]) for part in parts or _PARTS)
    with tempfile.TemporaryDirectory() as home:
        _PARTS[parts[0]](Path(home))
    return 1 if _missed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
