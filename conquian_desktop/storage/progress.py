"""What one person has achieved, in progress.json: named sections, each a JSON object."""

import threading
from copy import deepcopy
from pathlib import Path
from typing import Any

from conquian_desktop.storage.backed_up import (
    BackedUpFile,
    Content,
    Notify,
    cannot_save,
    merged,
    tell_nobody,
)
from conquian_desktop.storage.writer import Writer

VERSION = 1
YOUR_GAME = "your_game"  # a section that holds a choice, and no achievement
Sections = dict[str, dict[str, Any]]


def are_sections(value: object) -> bool:
    return isinstance(value, dict) and all(isinstance(each, dict) for each in value.values())


def _fits(content: Content) -> bool:
    return are_sections(content.get("sections"))


class Progress:
    """One person's progress. A change holds at once, and the writer stores it when it can."""

    def __init__(
        self, folder: Path, notify: Notify = tell_nobody, writer: Writer | None = None
    ) -> None:
        self.file = BackedUpFile(folder / "progress.json", VERSION, _fits, notify)
        self._writer = writer or Writer(lambda error: notify(cannot_save(folder, error)))
        # Neither is ever changed in place, so the writer's thread can read them.
        self._stored: Sections = (self.file.load() or {}).get("sections", {})
        self._sections: Sections = self._stored
        self._replacing = threading.Lock()

    def section(self, name: str) -> dict[str, Any]:
        """A copy, which is empty until something is put there."""
        return deepcopy(self._sections.get(name, {}))

    def sections(self) -> Sections:
        return deepcopy(self._sections)

    def get(self, section: str, key: str) -> Any:
        return deepcopy(self._sections.get(section, {}).get(key))

    def put(self, section: str, key: str, value: object) -> None:
        """Store any JSON value. None removes the key."""
        self.update({section: {key: value}})

    def update(self, changes: Sections) -> None:
        """Make several `put`s in one write."""
        with self._replacing:
            for name, values in deepcopy(changes).items():
                both = self._sections.get(name, {}) | values
                section = {key: value for key, value in both.items() if value is not None}
                self._sections = self._sections | {name: section}
        self._writer.write(
            self, self.store, "all", keeps_turn=False
        )  # after the game that earned it

    def store(self) -> None:
        """A job for the writer: add the changes to the file, and take in a second window's."""
        known, mine = self._stored, self._sections
        if mine == known:
            return

        def with_mine(stored: Content | None) -> Content:
            return {"sections": merged(known, mine, stored["sections"] if stored else known)}

        self._stored = self.file.update(with_mine)["sections"]
        with self._replacing:
            self._sections = merged(mine, self._sections, self._stored)
