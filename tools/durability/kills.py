"""Kills the program at random moments, and compares each launch with what came before."""

import multiprocessing
import sys
import time
from collections import Counter, defaultdict
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Any

from conquian_desktop.play.saver import GameSaver
from conquian_desktop.storage.history_rows import UNDONE
from conquian_desktop.storage.profiles import FIRST
from conquian_desktop.storage.saves import DAILY
from tools.durability.homes import released_home
from tools.durability.player import READY, Position, play_until_killed

_MOST_REPORTS = 200  # before the countdown to a kill, which a busy computer then can't shorten
_COUNTDOWN, _LAUNCH = 0.02, 0.3  # seconds at most
_DURING_LAUNCH = 0.1  # the share of kills that don't wait for the table
_LOADED_LATE = [  # by the program; importing them once saves most of a launch
    f"conquian_desktop.{name}"
    for name in (
        "games.conquian.bot.player",
        "games.konkan.bot.player",
        "presentation.home.activities",
        "storage.filing",
    )
]
Reports = list[tuple[str, Any]]


def _one_life(context: Any, home: Path, rng: Random, whole_launch: bool) -> Reports:
    ours, theirs = context.Pipe(duplex=False)
    process = context.Process(
        target=play_until_killed, args=(str(home), theirs, rng.getrandbits(32))
    )
    process.start()
    theirs.close()
    reports: Reports = []
    delay, more = (
        rng.uniform(0, _COUNTDOWN if whole_launch else _LAUNCH),
        rng.randrange(_MOST_REPORTS),
    )
    with ours, suppress(EOFError, OSError):
        try:
            while whole_launch and (READY, None) not in reports:
                reports.append(ours.recv())
            for _ in range(more if whole_launch else 0):
                reports.append(ours.recv())
            time.sleep(delay)
        finally:
            process.kill()
            process.join()
        while True:
            reports.append(ours.recv())
    if process.exitcode in (0, 1):
        reports.append(("notice", "the program ended by itself"))
    return reports


class _Memory:
    """The last two values of each stored thing: a kill may lose the later, and nothing else."""

    def __init__(self) -> None:
        self.recent: dict[str, list[Any]] = defaultdict(list)
        self.games: dict[str, list[Position]] = defaultdict(list)
        self.faults: list[str] = []

    def follow(self, reports: Reports) -> None:
        launching, said = True, [what for what, _ in reports]
        if READY in said:  # a daily deal that the launch didn't mention has no save
            said = said[: said.index(READY)]
            reports = [
                (w, None) for w in self.recent if w.startswith(DAILY) and w not in said
            ] + reports
        for what, value in reports:
            launching &= what != READY
            if what == "notice":
                self.faults.append(f"notice: {value}")
            if what in (READY, "notice", "mode"):
                continue
            if what.startswith(DAILY):
                self.recent.setdefault(what, [None])
            lists = [self.recent[what], *([self.games[value.game]] if what == "game" else [])]
            if launching and lists[0] and value not in lists[0]:
                self.faults.append(f"{what}: came back as {value}, not one of {lists[0]}")
            for values in lists:
                if launching or values[-1:] != [value]:
                    values[:] = [value] if launching else [*values[-1:], value]

    def check_games(self, saver: GameSaver) -> int:
        """Every game that was played is in its people's histories, or is still to be played."""
        profiles = saver.profiles
        in_play = {Position.of(game.record).game for game in saver.saves.games}
        entries = {p.id: {e.id: e for e in profiles.history(p.id).entries()} for p in profiles.all}
        played = [each for each in self.games.values() if each[-1].game not in in_play]
        for positions in played:
            game, _, owners = positions[-1]
            for owner in owners:
                rows = filter(None, map(entries[owner].get, (game, game + UNDONE)))
                stored = {Position.of(profiles.history(owner).record(row)).moves for row in rows}
                if positions[-1].moves not in stored:
                    self.faults.append(f"the history of {owner} lacks {positions[-1]}")
        return sum(bool(positions[-1].owners) for positions in played)


def run(home: Path, kills: int, seed: int) -> tuple[Counter[str], list[str]]:
    """The home starts as the first release left it, so the early kills cut its migration short."""
    forks = sys.platform == "linux"  # macOS's own libraries, which Qt loads, don't survive a fork
    context = multiprocessing.get_context("forkserver" if forks else "spawn")
    if forks:
        context.set_forkserver_preload([play_until_killed.__module__, *_LOADED_LATE])
    old_games, rng = released_home(home, min(5 * kills, 3000)), Random(seed)
    memory, counts = _Memory(), Counter[str]()
    for kill in range(kills):
        reports = _one_life(context, home, rng, kill == kills - 1 or rng.random() > _DURING_LAUNCH)
        memory.follow(reports)
        if kill % 100 == 99:
            print(f"{kill + 1} kills, {len(memory.faults)} faults", file=sys.stderr, flush=True)
        modes = [value for what, value in reports if what == "mode"]
        counts[f"kills in {modes[-1] if modes else 'the launch'}"] += 1
        counts["positions of real games"] += len({v for what, v in reports if what == "game"})
    saver = GameSaver(home)
    saver.warning.connect(lambda notice: memory.faults.append(f"notice: {notice}"))
    saver.load()
    saver.lock.release()
    profiles, counts["games found in the histories"] = saver.profiles, memory.check_games(saver)
    if sum(entry.id.startswith("old") for entry in profiles.history(FIRST).entries()) != old_games:
        memory.faults.append("games of the first release are missing")
    return counts, memory.faults
