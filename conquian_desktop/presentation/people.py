"""The profiles as the window shows them, and the operations on them."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from conquian_desktop.play.saver import GameSaver
from conquian_desktop.storage import profile_export as export
from conquian_desktop.storage.files import cause_of, portable_name
from conquian_desktop.storage.filing import unfiled_rows
from conquian_desktop.storage.history import HistoryError
from conquian_desktop.storage.notes import LONGEST_NAME, Player
from conquian_desktop.storage.profiles import FIRST, OWN_PICTURE, Profile
from conquian_desktop.words import Phrase

__all__ = ["LONGEST_NAME", "OWN_PICTURE", "People", "PersonRow", "Report", "Transfer"]

_FAILURES = (export.BadProfile, HistoryError, OSError)


class PersonRow(NamedTuple):
    id: str
    name: str
    title: str | Phrase  # the name, or what stands for it
    portrait: str  # the name of a built-in one, OWN_PICTURE, or "" for the usual
    picture: Path | None  # the person's own, if that is their portrait
    feminine: bool
    current: bool

    @property
    def player(self) -> Player:
        """The person in a seat."""
        return Profile(self.id, self.name, feminine=self.feminine).player


class Report(NamedTuple):
    """How an export or an import went."""

    message: Phrase
    person: str = ""  # the id of the profile that it was about


# The slow part of an export or an import, for a thread. It returns the rest, for the window's.
Transfer = Callable[[], Callable[[], Report]]


def _cause(error: Exception) -> object:
    return cause_of(error) if isinstance(error, OSError) else error.args[0]


class People:
    """The people who play on this computer."""

    export_ending = export.ENDING

    def __init__(self, saver: GameSaver) -> None:
        self._saver, self._profiles = saver, saver.profiles
        self.changed = saver.profiles_changed

    @property
    def rows(self) -> tuple[PersonRow, ...]:
        return tuple(map(self._row, self._profiles.all))

    @property
    def current(self) -> PersonRow:
        return self._row(self._profiles.current)

    def _row(self, profile: Profile) -> PersonRow:
        picture, current = self._profiles.picture(profile.id), profile == self._profiles.current
        name, title = profile.name, profile.title
        return PersonRow(
            profile.id, name, title, profile.portrait, picture, profile.feminine, current
        )

    def is_taken(self, name: str, person: str = "") -> bool:
        """Whether somebody other than `person` has that name."""
        other = self._profiles.named(name)
        return other is not None and other.id != person

    def export_name(self, person: PersonRow) -> str:
        return (portable_name(person.name) or "conquian") + export.ENDING

    def choose(self, person: str) -> None:
        self._profiles.choose(person)

    def save(
        self, person: str, name: str, portrait: str, feminine: bool, picture: bytes = b""
    ) -> PersonRow:
        """Change a profile, or add one if `person` is empty. `picture` is a new one, as a PNG."""
        if person:
            profile = self._profiles.change(person, name=name, portrait=portrait, feminine=feminine)
        else:
            profile = self._profiles.add(name, portrait, feminine)
        if portrait == OWN_PICTURE and picture:
            try:
                self._profiles.set_picture(profile.id, picture)
            except OSError as error:
                self._saver.cannot_save(error)
        return self._row(profile)

    def remove(self, person: str) -> Phrase | None:
        """Remove a profile, or else say why not."""
        cannot = Phrase("The profile can't be removed: {cause}")
        if not self._saver.owns_home:
            return cannot.fill(cause=Phrase("The game is open in another window too."))
        try:
            self._saver.remove_profile(person)
        except OSError as error:
            return cannot.fill(cause=cause_of(error))
        return None

    def export_to(self, person: str, path: Path) -> Transfer:
        """The export has the person's games under way, and results that couldn't be stored yet."""
        saver, profile = self._saver, self._profiles.get(person)
        assert profile is not None
        games = (game for game in saver.saves.games if person in game.people)
        saves = {game.name: export.exported_save(game.record, person) for game in games}

        def write() -> Callable[[], Report]:
            message = Phrase("Saved as {file}.", file=path.name)
            saver.writer.flush()
            try:
                unfiled = [row for _, row in unfiled_rows(self._profiles, person)]
                unfiled += saver.filing.on_the_way(person)
                export.export_profile(self._profiles, profile, path, saves, unfiled)
            except _FAILURES as error:
                message = Phrase("{file} can't be saved: {cause}", file=path.name)
                message = message.fill(cause=_cause(error))
            return lambda: Report(message, person)

        return write

    def import_from(self, path: Path) -> Transfer:
        def failure(error: Exception) -> Report:
            cannot = Phrase("{file} can't be opened. {cause}")
            return Report(cannot.fill(file=path.name, cause=_cause(error)))

        def add(unpacked: export.Unpacked) -> Report:
            try:
                unused = export.is_unused(self._profiles) and not self._saver.has_played()
                profile = export.add_unpacked(self._profiles, unpacked)
            except _FAILURES as error:
                return failure(error)
            if unused and self._saver.owns_home:
                with suppress(OSError):  # a new computer then keeps its empty profile
                    self._saver.remove_profile(FIRST)
            imported = Phrase("The profile “{name}” was imported.", name=profile.name)
            return Report(imported, profile.id)

        def unpack() -> Callable[[], Report]:
            try:
                unpacked = export.unpack_profile(self._profiles, path)
            except _FAILURES as error:
                report = failure(error)
                return lambda: report
            return lambda: add(unpacked)

        return unpack
