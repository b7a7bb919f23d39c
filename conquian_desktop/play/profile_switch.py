"""Keeps the table in step with the profiles: each person comes back to their own game."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, Protocol

from conquian_desktop.play import your_game
from conquian_desktop.play.modes.stack import ModeStack
from conquian_desktop.play.saver import GameSaver
from conquian_desktop.storage.notes import Notes, Player, read_player, write_player
from conquian_desktop.storage.records import Record
from conquian_desktop.storage.settings import Settings


class SettingsInForce(Protocol):
    now: Settings

    def change(self, **changes: Any) -> None: ...


class ProfileSwitch:
    """Shows the current profile's games. It moves and deletes none."""

    def __init__(
        self,
        saver: GameSaver,
        settings: SettingsInForce,
        modes: ModeStack,
        lay_table: Callable[[], None],
    ) -> None:
        self._saver, self._profiles = saver, saver.profiles
        self._settings, self._modes, self._lay_table = settings, modes, lay_table
        self._current = ""

    def start(self) -> None:
        """Lay the table as it was left, and follow the profiles from now on."""
        self._show(self._saver.load())
        self._saver.profiles_changed.connect(self._follow)

    def usual_game(self) -> Record:
        return your_game.usual_record(self._profiles, self._settings.now)

    def _follow(self) -> None:
        switched = self._profiles.current.id != self._current
        self._reseat_in_settings(switched)
        if switched:
            self._show(self._saver.on_the_table())
        elif self._rename(self._modes.live.match.record.notes):
            self._saver.save(self._modes.live)
            self._lay_table()

    def _show(self, records: list[Record]) -> None:
        self._current = self._profiles.current.id
        for record in records:
            self._rename(record.notes)
        self._modes.restore(records, self._game_unasked_for)
        self._lay_table()

    def _game_unasked_for(self) -> Record:
        """The current person's usual game, without anybody whose own game it would end."""
        record, current = self.usual_game(), self._profiles.current
        notes = record.notes
        seats = self._profiles.seats_in(notes)
        if current.id not in seats or any(map(self._saver.game_of, seats)):
            own = seats.get(current.id, notes.people[0])
            notes.players = tuple(
                current.player if seat == own else Player() if seat in notes.people else player
                for seat, player in enumerate(notes.players)
            )
        return record

    def _rename(self, notes: Notes) -> bool:
        before, notes.players = notes.players, self._renamed(notes.players)
        return notes.players != before

    def _renamed(self, players: tuple[Player, ...]) -> tuple[Player, ...]:
        profiles = [self._profiles.get(player.profile) for player in players]
        return tuple(
            replace(player, name=profile.name or player.name, feminine=profile.feminine)
            if profile
            else player
            for player, profile in zip(players, profiles, strict=True)
        )

    def _reseat_in_settings(self, switched: bool) -> None:
        before = tuple(map(read_player, self._settings.now.players))
        players = list(self._renamed(before)) or [Player()]
        people = Notes(players=tuple(players)).people
        if len(people) == 1 and (switched or not any(each.profile for each in before)):
            players[people[0]] = self._profiles.current.player
        if tuple(players) != before:
            self._settings.change(players=list(map(write_player, players)))
