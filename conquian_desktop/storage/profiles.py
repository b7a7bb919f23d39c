"""The people who play on this computer, each with a history and progress of their own.

The first profile's files lie in the data folder itself, where the history was before there were
profiles, so nothing has to move. Each later profile has a folder in profiles/.
"""

import os
import re
import shutil
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from unicodedata import normalize

from conquian_desktop.storage.backed_up import (
    BackedUpFile,
    Content,
    Notify,
    cannot_save,
    merged,
    tell_nobody,
)
from conquian_desktop.storage.files import remove_file, write_whole
from conquian_desktop.storage.history import History
from conquian_desktop.storage.notes import LONGEST_NAME, Notes, Player, line_in
from conquian_desktop.storage.progress import Progress
from conquian_desktop.storage.writer import Writer
from conquian_desktop.words import Phrase, one_line

VERSION = 1
FIRST = "first"  # the id of the profile that every home starts with
OWN_PICTURE = "own"  # the portrait is the profile's portrait.png
PICTURE = "portrait.png"
UNFILED = "unfiled"  # a folder of games that the history couldn't take
SAVES = "saves"  # a folder of the person's own games under way
_ID = re.compile(f"{FIRST}|[0-9a-f]{{16}}")
_PORTRAIT = re.compile(r"[a-z0-9_-]{0,40}")


@dataclass(frozen=True)
class Profile:
    id: str
    name: str = ""
    portrait: str = ""  # the name of a built-in one, OWN_PICTURE, or "" for the usual
    feminine: bool = False  # for the verbs of Arabic

    @property
    def title(self) -> str | Phrase:
        return self.name or Phrase("You")

    @property
    def player(self) -> Player:
        """The person in a seat."""
        return Player(self.name, human=True, profile=self.id, feminine=self.feminine)


def read_profile(profile_id: str, written: Content) -> Profile:
    name, portrait = written.get("name"), written.get("portrait")
    return Profile(
        profile_id,
        line_in(name, LONGEST_NAME),
        portrait if isinstance(portrait, str) and _PORTRAIT.fullmatch(portrait) else "",
        written.get("feminine") is True,
    )


def new_profile_id() -> str:
    return os.urandom(8).hex()


def _folded(name: str) -> str:
    return normalize("NFC", name).casefold()


def _fits(content: Content) -> bool:
    listed = content.get("profiles")
    return isinstance(listed, list) and all(
        isinstance(each, dict) and isinstance(each.get("id"), str) and _ID.fullmatch(each["id"])
        for each in listed
    )


class Profiles:
    """The list of profiles, which always has one. A change holds at once, and the writer stores it.

    Where a method takes an id, "" is the current profile.
    """

    def __init__(
        self,
        folder: Path,
        notify: Notify = tell_nobody,
        first_name: str = "",
        changed: Callable[[], object] = lambda: None,
        writer: Writer | None = None,
    ) -> None:
        """`first_name` is for a home that has no list of profiles yet."""
        self._changed = changed
        self.folder = folder
        self.notify = notify
        self.writer = writer or Writer(lambda error: notify(cannot_save(folder, error)))
        self._file = BackedUpFile(folder / "profiles.json", VERSION, _fits, notify)
        self._all = {FIRST: read_profile(FIRST, {"name": first_name})}
        self._current = FIRST
        self._progress: dict[str, Progress] = {}
        self._load()
        self._stored = self._listed()  # only the writer changes this

    def _load(self) -> None:
        if (content := self._file.load()) and content["profiles"]:
            self._all = {each["id"]: read_profile(each["id"], each) for each in content["profiles"]}
            self._current = str(content.get("current"))
            return
        with suppress(OSError):  # without the list, a name is lost but not a history
            for path in sorted((self.folder / "profiles").iterdir()):
                if _ID.fullmatch(path.name):
                    self._all.setdefault(path.name, Profile(path.name, path.name[:4]))

    def _listed(self) -> Content:
        return {profile.id: vars(profile) for profile in self.all}

    def _save(self) -> None:
        self.writer.write(self, partial(self._store, self._listed(), self.current.id), "all")
        self._changed()

    def _store(self, mine: Content, current: str) -> None:
        """A second window's changes are kept."""

        def with_mine(stored: Content | None) -> Content:
            theirs = {each["id"]: each for each in stored["profiles"]} if stored else {}
            listed = merged(self._stored, mine, theirs or self._stored)
            return {"current": current, "profiles": list(listed.values())}

        self._file.update(with_mine)
        self._stored = mine

    @property
    def all(self) -> tuple[Profile, ...]:
        return tuple(self._all.values())

    @property
    def current(self) -> Profile:
        """Whose progress is shown, and who plays when nobody else is named."""
        return self._all.get(self._current) or self.all[0]

    def get(self, profile_id: str) -> Profile | None:
        """None for "" too."""
        return self._all.get(profile_id)

    def named(self, name: str) -> Profile | None:
        """Whatever its case, and however its accents were typed."""
        wanted = _folded(one_line(name, LONGEST_NAME))
        return next((each for each in self.all if _folded(each.name) == wanted), None)

    def seats_in(self, notes: Notes) -> dict[str, int]:
        """By profile, the seat of each person at the table who is not a guest.

        A table without any of these profiles, such as one from the first release or another
        computer, has the current profile in its first person's seat.
        """
        seats: dict[str, int] = {}
        for seat, player in enumerate(notes.players):
            if seat in notes.people and player.profile in self._all:
                seats.setdefault(player.profile, seat)
        return seats or {self.current.id: notes.people[0]}

    def name_people(self, notes: Notes) -> None:
        """Write `seats_in` down, so that the game stays theirs whoever is current later."""
        for profile_id, seat in self.seats_in(notes).items():
            notes.seat_profile(seat, profile_id)

    def choose(self, profile_id: str) -> None:
        self._current = profile_id
        self._save()

    def add(
        self, name: str, portrait: str = "", feminine: bool = False, profile_id: str = ""
    ) -> Profile:
        """`profile_id` is for a profile whose folder is in place already."""
        given = {"name": name, "portrait": portrait, "feminine": feminine}
        profile = read_profile(profile_id or new_profile_id(), given)
        self._all[profile.id] = profile
        self._save()
        return profile

    def change(self, profile_id: str, **changes: str | bool) -> Profile:
        """Any of a profile's fields but its id."""
        before = self._all.get(profile_id) or Profile(profile_id)
        self._all[profile_id] = read_profile(profile_id, vars(before) | changes)
        self._save()
        return self._all[profile_id]

    def set_picture(self, profile_id: str, png: bytes) -> Profile:
        """May raise `OSError`."""
        write_whole(self.folder_of(profile_id) / PICTURE, png)
        return self.change(profile_id, portrait=OWN_PICTURE)

    def picture(self, profile_id: str) -> Path | None:
        """The person's own picture, if that is their portrait."""
        profile, path = self.get(profile_id), self.folder_of(profile_id) / PICTURE
        return path if profile and profile.portrait == OWN_PICTURE and path.is_file() else None

    def remove(self, profile_id: str) -> None:
        """Delete a profile that is not the only one, with all its files. May raise `OSError`."""
        if profile_id not in self._all or len(self._all) == 1:
            return
        folder = self.folder_of(profile_id)
        self.history(profile_id).remove()
        self.progress(profile_id).file.remove()
        remove_file(folder / PICTURE)
        for path in (folder / UNFILED, folder / SAVES) if profile_id == FIRST else (folder,):
            with suppress(FileNotFoundError):
                shutil.rmtree(path)
        self.progress(profile_id).file.writable = False  # a puzzle or a lesson may still have it
        del self._all[profile_id]
        self._save()

    def folder_of(self, profile_id: str = "") -> Path:
        profile_id = profile_id or self.current.id
        return self.folder if profile_id == FIRST else self.folder / "profiles" / profile_id

    def history(self, profile_id: str = "") -> History:
        return History(self.folder_of(profile_id), self.notify)

    def progress(self, profile_id: str = "") -> Progress:
        profile_id = profile_id or self.current.id
        if profile_id not in self._progress:
            folder = self.folder_of(profile_id)
            self._progress[profile_id] = Progress(folder, self.notify, self.writer)
        return self._progress[profile_id]
