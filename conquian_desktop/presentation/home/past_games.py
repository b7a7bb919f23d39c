"""The current person's history, with what has been worked out about each game."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from conquian_desktop.play import skill, tallies
from conquian_desktop.play.tallies import Tally
from conquian_desktop.presentation.background import Priority, Request, Requests
from conquian_desktop.storage.history import Entry, Figures, History, HistoryError
from conquian_desktop.storage.json_text import no_collection
from conquian_desktop.storage.profiles import Profiles
from conquian_desktop.words import Phrase

_TOPIC, _TALLY = "tallies", "tally"
_AT_ONCE = 0.1  # seconds of tallying before a page is shown; the thinking process does the rest
_FEW, _BATCH = 3, 200  # games


class PastGame(NamedTuple):
    """One game of the history."""

    entry: Entry
    tally: Tally | None  # until it has been worked out


class PastGames:
    """Reads the history once, and again after `forget`. A tally is kept with the game's review."""

    def __init__(self, profiles: Profiles, worker: Requests, changed: Callable[[], None]) -> None:
        """`changed` is called when the thinking process has tallied more games."""
        self._profiles, self._worker, self._changed = profiles, worker, changed
        self._person = ""
        self._games: list[PastGame] | None = None
        self._reviews: dict[str, Figures] | None = None
        self._times: dict[str, float] = {}  # of the games as they were when reviewed
        self._tallies: dict[tuple[str, float], Tally | None] = {}  # by the id and the time
        self.problem: Phrase | None = None
        self.is_slow = False  # an earlier release's history is still being listed

    @property
    def history(self) -> History:
        return self._profiles.history()

    def forget(self) -> None:
        self._games = None

    @property
    def games(self) -> list[PastGame]:
        """Oldest first."""
        if self._person != self._profiles.current.id:
            self._person, self._games, self._reviews = self._profiles.current.id, None, None
            self._tallies = {}
        if self._games is None or self.is_slow:
            self._games, self.problem = [], None
            self._worker.forget(_TOPIC)
            try:
                with no_collection():
                    self._read()
            except HistoryError as error:
                self.problem = error.args[0]
        return self._games

    def review_of(self, entry: Entry) -> Figures | None:
        return (self._reviews or {}).get(entry.id)

    def reviewed_deals(self, game: str) -> list[tuple[Entry, skill.DealFigures]]:
        """Oldest first."""
        entries = [each.entry for each in self.games]
        return list(skill.reviewed(entries, self._reviews or {}, game))

    def keep(self, found: dict[Entry, Figures]) -> None:
        """Add these figures to those that are stored with each game."""
        person = self._person
        reviews, history = self._reviews or {}, self._profiles.history(person)
        current = {e: more for e, more in found.items() if self._times.get(e.id) == e.time}
        reviews |= {entry.id: {**reviews.get(entry.id, {}), **current[entry]} for entry in current}
        rows = [(entry.id, entry.time, reviews[entry.id]) for entry in current]
        self._reviews = reviews

        def write() -> None:
            with suppress(HistoryError):  # they can be worked out again
                if self._profiles.get(person) and history.exists:  # not for a removed profile
                    history.add_reviews(rows)

        self._profiles.writer.once(write)

    def _read(self) -> None:
        history = self.history
        self.is_slow = history.exists and not history.lists_quickly()
        if self.is_slow or not history.exists:
            return
        entries, before = history.entries(), self._times
        self._times = {entry.id: entry.time for entry in entries}
        if self._reviews is None:
            self._reviews = history.reviews()
        else:  # a game that was filed again has to be worked out again
            same = (game for game in self._reviews if before.get(game) == self._times.get(game))
            self._reviews = {game: self._reviews[game] for game in same}
        self._games = [PastGame(entry, self._tally(entry)) for entry in entries]
        until = time.process_time() + _AT_ONCE
        while time.process_time() < until and (due := self._due(_FEW)):
            self._take(due, tallies.tallies_of(self._stored(due)))
        self._ask_for_more()

    def _tally(self, entry: Entry) -> Tally | None:
        key = entry.id, entry.time
        if self._tallies.get(key) is None:
            self._tallies[key] = tallies.read_tally((self.review_of(entry) or {}).get(_TALLY))
        return self._tallies[key]

    def _due(self, count: int) -> list[int]:
        """The places of the latest games that have no tally."""
        games = self._games or []
        return [place for place, game in enumerate(games) if game.tally is None][-count:]

    def _stored(self, places: list[int]) -> list[tuple[bytes, int]]:
        entries = [(self._games or [])[place].entry for place in places]
        records = {row.id: row.record for row in self.history.rows(entries)}
        return [(records.get(entry.id, b""), entry.seat) for entry in entries]

    def _take(self, places: list[int], found: list[Tally]) -> None:
        games = self._games or []
        for place, tally in zip(places, found, strict=True):
            games[place] = games[place]._replace(tally=tally)
        self.keep(
            {
                games[p].entry: {_TALLY: tallies.written(t)}
                for p, t in zip(places, found, strict=True)
            }
        )

    def _ask_for_more(self) -> None:
        if due := self._due(_BATCH):
            answered = partial(self._on_tallied, self._games, due)
            arguments = (self._stored(due),)
            self._worker.ask(
                Request(_TOPIC, tallies.tallies_of, arguments, answered, 120, Priority.BACKGROUND)
            )

    def _on_tallied(self, games: object, places: list[int], found: list[Tally] | None) -> None:
        """After a failure the rest waits until the history is read again, so that it can't spin."""
        if found and games is self._games and self._person == self._profiles.current.id:
            self._take(places, found)
            with suppress(HistoryError):
                self._ask_for_more()
            self._changed()
