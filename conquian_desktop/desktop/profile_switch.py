"""Keeps the table in step with the profiles: each person comes back to their own game."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject

from conquian_desktop.desktop.preferences import Preferences
from conquian_desktop.desktop.saver import WAITING, GameSaver
from conquian_desktop.play.modes.stack import ModeStack, mode_for
from conquian_desktop.play.new_games import usual_record
from conquian_desktop.storage.notes import Notes, Player, read_player, write_player
from conquian_desktop.storage.records import Record


class ProfileSwitch(QObject):
    def __init__(
        self,
        saver: GameSaver,
        preferences: Preferences,
        modes: ModeStack,
        lay_table: Callable[[], None],
    ) -> None:
        super().__init__(saver)
        self._saver, self._profiles = saver, saver.profiles
        self._preferences, self._modes, self._lay_table = preferences, modes, lay_table
        self._current = saver.profiles.current.id
        saver.profiles_changed.connect(self._follow)

    def _follow(self) -> None:
        current = self._profiles.current.id
        switched, self._current = current != self._current, current
        self._reseat_in_settings(switched)
        if switched and self._modes.top is not self._modes.live:
            self._modes.leave_all()  # a lesson or a daily deal was the other person's
            self._lay_table()
        record = self._modes.live.match.record
        notes, person = record.notes, record.notes.players[record.notes.people[0]]
        removed = self._profiles.get(person.profile) is None
        if len(notes.people) == 1 and person.profile != current and (switched or removed):
            # An import replaces the nameless profile of a new computer, whose game goes on.
            if not (removed and not person.name):
                self._change_games(record, "" if removed else person.profile)
                return
            notes.players = self._with_current(notes)
        elif notes.players == (renamed := self._renamed(notes.players)):
            return
        else:
            notes.players = renamed
        self._saver.save(self._modes.live)
        self._lay_table()

    def _renamed(self, players: tuple[Player, ...]) -> tuple[Player, ...]:
        profiles = [self._profiles.get(player.profile) for player in players]
        return tuple(
            replace(player, name=profile.name or player.name, feminine=profile.feminine)
            if profile
            else player
            for player, profile in zip(players, profiles, strict=True)
        )

    def _with_current(self, notes: Notes) -> tuple[Player, ...]:
        """With the current profile in the first person's seat."""
        players = list(notes.players or (Player(),))
        players[notes.people[0]] = self._profiles.current.player
        return tuple(players)

    def _reseat_in_settings(self, switched: bool) -> None:
        before = tuple(map(read_player, self._preferences.now.players))
        table = Notes(players=self._renamed(before))
        if len(table.people) == 1 and (switched or not any(each.profile for each in before)):
            table.players = self._with_current(table)
        if table.players != before:
            self._preferences.change(players=list(map(write_player, table.players)))

    def _change_games(self, leaving: Record, owner: str) -> None:
        """In this order, a kill leaves a game in two places rather than in none."""
        saver, modes = self._saver, self._modes
        if not owner or self._set_waiting(leaving, owner):
            saver.not_to_file = modes.live
        record = saver.saved(WAITING) or usual_record(self._preferences.now)
        if len(record.notes.people) == 1:
            record.notes.players = self._with_current(record.notes)
        saver.already_filed(record)
        modes.enter(mode_for(record))
        saver.forget(WAITING)
        self._lay_table()

    def _set_waiting(self, record: Record, owner: str) -> bool:
        earlier = self._saver.saved(WAITING, owner)
        if earlier and earlier.notes.id != record.notes.id:
            self._saver.give_up(earlier)
        file = self._saver.save_file(WAITING, owner)
        try:
            file.save(record)
        except OSError as error:
            self._saver.cannot_save(error)
            return False
        return file.writable
