"""Measure the window against its targets. Linux only, and best on an idle machine.

xvfb-run -s "-screen 0 3840x2160x24" python -m tools.benchmark [PART...]

The parts are frames, 4k and launch, which are the default, and the slower stalls and memory.
"""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median, quantiles

from conquian_desktop.app import Program, application
from conquian_desktop.desktop.memory import settle_memory
from conquian_desktop.storage.settings import Settings
from conquian_desktop.storage.settings_file import SettingsFile
from tests.driver.window import Driver
from tools.benchmark import frames, table
from tools.benchmark.home import furnish
from tools.benchmark.launch import empty_window_megabytes, launches

_STORED_GAMES = 10_000
_TIMES = {frames.dragging: 12, frames.dealing: 4, frames.celebrating: 3}
_missed: list[str] = []


def _report(what: str, figure: float, limit: float | None, unit: str, aside: str = "") -> None:
    missed = limit is not None and figure > limit
    verdict = "" if limit is None else f"target {limit:<5g} {'MISSED' if missed else 'met'}"
    print(f"{what:44}{figure:7.2f} {unit:3} {verdict:20}{aside}", flush=True)
    if missed:
        _missed.append(what)


def _window(home: Path, size: tuple[int, int] = (1920, 1080)) -> Driver:
    os.environ["CONQUIAN_HOME"] = str(home)
    application()
    you = Driver(Program(), size)
    settle_memory()
    you.settle()
    return you


def measure_frames(home: Path, size: tuple[int, int] = (1920, 1080)) -> None:
    """The targets are for 1920×1080. Another size is only reported, from half as many frames."""
    you, judged = _window(table.apart(furnish, home, 2), size), size == (1920, 1080)
    assert you.window.size().toTuple() == size, "the screen is too small"
    frames.crowd_the_table(you)
    with frames.expert_thinking(you):
        for measure, times in _TIMES.items():
            wall, cpu = zip(*measure(you, times if judged else times // 2), strict=True)
            aside = f"median {median(wall):.1f} of {len(wall)}; "
            aside += f"CPU: 99% {quantiles(cpu, n=100)[98]:.1f}, median {median(cpu):.1f}"
            what = f"{size[0]}×{size[1]} {measure.__name__}, 99% of frames"
            _report(what, quantiles(wall, n=100)[98], 16 if judged else None, "ms", aside)
    thinking = table.resident_megabytes(you.program.worker.pid, "VmHWM")
    both, aside = table.resident_megabytes() + thinking, f"thinking {thinking:.0f} MB at its most"
    _report("memory of both processes", both, 200 if judged else None, "MB", aside)
    if judged:
        frames.crowd_the_table(you)
        timers, load = table.waiting(you)
        _report("timers running while nothing moves", timers, 0, "")
        _report("part of a core while nothing moves", 100 * load, 0.5, "%")
    you.close()


def measure_launch(home: Path) -> None:
    stored = {"warm": 2, "stored": _STORED_GAMES}
    homes = {name: furnish(home / name, games) for name, games in stored.items()}
    times = launches(homes, home)
    for name, what in (("warm", "launch, warm"), ("stored", "launch, with 10,000 games stored")):
        aside = f"{times[name]:.3f} s; an empty window {times['empty']:.3f} s"
        _report(what, times[name] / times["empty"], 3, "×", aside)


def measure_stalls(home: Path) -> None:
    you = _window(table.apart(furnish, home, _STORED_GAMES))
    frames.crowd_the_table(you)
    _report("longest stall while resizing", 1000 * table.resizing(you), 50, "ms")
    _report("longest stall while changing the deck", 1000 * table.changing_deck(you), 50, "ms")
    for deck, seconds in table.drawing_decks().items():
        _report(f"drawing all of the deck {deck}", seconds, 0.3, "s")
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


_PARTS: dict[str, Callable[[Path], None]] = {
    "frames": measure_frames,
    "4k": partial(measure_frames, size=(3840, 2160)),
    "launch": measure_launch,
    "stalls": measure_stalls,
    "memory": measure_memory,
}
_USUAL = ("frames", "4k", "launch")


def main(parts: list[str]) -> int:
    if not _PARTS.keys() >= set(parts):
        sys.exit(__doc__)
    if len(parts) != 1:  # a process for each, so that none is measured with another's memory
        command = [sys.executable, "-m", "tools.benchmark"]
        return max(subprocess.call([*command, part]) for part in parts or _USUAL)
    with tempfile.TemporaryDirectory() as home:
        _PARTS[parts[0]](Path(home))
    return 1 if _missed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
