"""Launches the program on a failing disk, and compares what it keeps with what was played."""

import os
import random
import sqlite3
from collections import Counter, defaultdict
from contextlib import ExitStack, closing
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

from conquian_desktop.play import daily, ladder
from conquian_desktop.play.modes.daily import DailyMode
from conquian_desktop.storage.copies import sitting_id
from conquian_desktop.storage.filing import unfiled_rows
from conquian_desktop.storage.history_rows import UNDONE, Row
from conquian_desktop.storage.profiles import Profile
from tools.durability.computer import RIVAL, Computer
from tools.durability.disk import Disk, SteppedWriter
from tools.durability.promises import UNTOUCHED, Found, Key, Promises, copy_in, copy_of, stock_of

_IN_MEMORY = "/dev/shm" if Path("/dev/shm").is_dir() else None  # SQLite syncs by itself
DAILY = daily.deals_of(date(2027, 1, 1))[:2]
counts = Counter[str]()


class Household:
    """One home on one disk, with all that its people have been promised."""

    def __init__(self, cards: int) -> None:
        self._exits, self.disk, self.promises = ExitStack(), Disk(), Promises()
        self.folder = Path(self._exits.enter_context(TemporaryDirectory(dir=_IN_MEMORY)))
        self._exits.enter_context(self.disk.in_use())
        self.slow = False
        self.leaving: set[str] = set()  # profiles whose removal may have been cut short
        self.importing = False
        self.known: set[str] = set()
        self.helped: set[Key] = set()  # games and puzzles
        self.stored_help: set[Key] = set()
        self.cut_short: set[str] = set()
        self.rehearsals: set[str] = set()
        self._rows: dict[str, dict[str, Any]] = {}
        self._exits.enter_context(patch.object(os, "urandom", random.Random(cards).randbytes))
        self.launch()
        self.you.profiles.add("B")
        self.writer.flush()

    def close(self) -> None:
        self.disk.life = None
        self._exits.close()

    def launch(self) -> None:
        self.writer, self._rows = SteppedWriter(), {}
        self.you = Computer(self.folder / "home", self.writer)
        self.you.saver.filed.connect(self._rows.clear)
        self.you.start()

    def crash(self) -> None:
        """Launch after a kill, or after quitting with writes left undone."""
        counts["kills" if self.disk.life == 0 else "quits on a full disk"] += 1
        self.disk.life = None
        self.launch()
        found, there = self.found(), set(self.everybody)
        for person in {key[0] for key in self.promises.games} - there:
            assert all(
                g.least == UNTOUCHED for k, g in self.promises.games.items() if k[0] == person
            )
            self.promises.forget(person)
        self.promises.check_after_crash(found)
        unsure = self.leaving | (there - self.known if self.importing else set())
        for key in (*found.filed, *found.playable):
            if key[0] in unsure and key not in self.promises.games:
                self.promises.take_as_found(key, found)
                self.promises.unhelped_wins[key[0]] = True
        self.helped, self.importing = set(self.stored_help), False
        self.check(crashed=True)

    @property
    def everybody(self) -> list[str]:
        return [profile.id for profile in self.you.profiles.all]

    def watch_the_table(self, may_begin: bool) -> None:
        """Promise the game on the table to its people. Only a move or a file `may_begin` one."""
        mode = self.you.modes.top
        record, notes = mode.match.record, mode.match.notes
        current = self.you.profiles.current.id
        assert current in {player.profile for player in self.you.modes.live.match.notes.players}
        is_daily = isinstance(mode, DailyMode)
        if not (mode.counts or is_daily) or sitting_id(record) in self.rehearsals:
            return
        for seat in notes.people:
            if (person := notes.players[seat].profile) in self.everybody:
                key, copy = (person, stock_of(record)), copy_of(record, seat)
                known = self.promises.games.get(key)
                if not known and copy.far == UNTOUCHED:
                    continue
                assert known or may_begin, f"{person} was given another's game"
                if is_daily and known and known.result:
                    continue  # the first result stands
                assert copy.helped or key not in self.helped or copy.result, "help is forgotten"
                self.promises.saw(key, copy)
                if record.sitting.is_match and copy.result == "won" and key not in self.helped:
                    self.promises.unhelped_wins[person] = True

    def found(self) -> Found:
        saver, found = self.you.saver, Found({}, defaultdict(list))
        for person in self.everybody:
            if person not in self._rows:
                history = saver.profiles.history(person)
                self._rows[person] = {}
                if history.path.exists():
                    with closing(sqlite3.connect(history.path)) as database:
                        for row in map(Row._make, database.execute("SELECT * FROM games")):
                            self._rows[person][row.id] = copy_in(row)
                for _, row in unfiled_rows(saver.profiles, person):
                    _lay_over(self._rows[person], row)
            rows = dict(self._rows[person])
            for row in saver.filing.on_the_way(person):
                _lay_over(rows, row)
            for game, (stock, copy) in rows.items():
                if game.partition("/")[0] not in self.rehearsals:
                    found.filed[person, stock].append(copy)
            dailies = (saver.saves.named(person, deal.save_name) for deal in DAILY)
            for record in filter(None, (saver.game_of(person), *(d and d.record for d in dailies))):
                if sitting_id(record) not in self.rehearsals:
                    key, seat = (person, stock_of(record)), saver.profiles.seats_in(record.notes)
                    found.playable[key] = copy_of(record, seat[person])
        return found

    def check(self, crashed: bool = False) -> None:
        found, profiles = self.found(), self.you.profiles
        self.promises.check(found)
        for key, copy in found.playable.items():
            assert copy.result or not found.results(key) or copy.helped, f"a second go at {key}"
        self.known = set(self.everybody)
        for person in self.everybody:
            progress = profiles.progress(person)
            rung = ladder.Rung(progress.get("ladder", f"conquian/{RIVAL}") or "")
            won = rung is ladder.Rung.WON
            assert self.promises.unhelped_wins[person] or not won, "a rung that wasn't earned"
            if person in self.leaving:
                continue
            wins = (copy for key in found.filed if key[0] == person for copy in found.results(key))
            if any(copy.result == "won" and copy.on_the_ladder for copy in wins):
                assert rung is not ladder.Rung.OPEN, "a win without its rung"
            results = progress.get(daily.OWN, DAILY[0].day.isoformat()) or {}
            for deal, stock in DAILY_STOCKS.items():
                filed = [copy.result for copy in found.results((person, stock))]
                kept = results.get(deal.key, "").split()
                if crashed and kept and not filed:  # the result was stored, and the last moves not
                    self.cut_short.add(stock)
                assert filed == kept[:1] or (kept and stock in self.cut_short), (filed, kept)
                assert not kept or "helped" in kept or (person, stock) not in self.helped
            attempts = progress.section("puzzles")
            assert all(k[1] in attempts for k in self.helped if k[0] == person and "/" in k[1])
        if self.writer.idle:
            self.promises.all_is_stored()
            self.stored_help = set(self.helped)


DAILY_STOCKS = {deal: stock_of(deal.record(Profile(""))) for deal in DAILY}


def _lay_over(rows: dict[str, Any], row: Row) -> None:
    """Count a game that is on its way to a history as that will."""
    stock, copy = copy_in(row)
    before = rows[row.id][1] if row.id in rows else None
    if before and before.result and not copy.result:
        rows[row.id + UNDONE] = stock, copy
    elif copy.result or not before or before.far <= copy.far:
        rows[row.id] = stock, copy
