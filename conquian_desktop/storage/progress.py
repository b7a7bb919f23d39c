"""What one person has achieved, in progress.json: named sections, each a JSON object."""

from copy import deepcopy
from pathlib import Path
from typing import Any

from conquian_desktop.storage.backed_up import BackedUpFile, Content, Notify, tell_nobody

VERSION = 1
Sections = dict[str, dict[str, Any]]


def are_sections(value: object) -> bool:
    return isinstance(value, dict) and all(isinstance(each, dict) for each in value.values())


def _fits(content: Content) -> bool:
    return are_sections(content.get("sections"))


class Progress:
    """Each change is on disk when the call returns. Trouble goes to `notify`; nothing raises."""

    def __init__(self, folder: Path, notify: Notify = tell_nobody) -> None:
        self.file = BackedUpFile(folder / "progress.json", VERSION, _fits, notify)
        self._sections: Sections = {}
        self._all_saved = True
        self._reload()

    def _reload(self) -> None:
        if content := self.file.load():
            self._sections = content["sections"]

    def section(self, name: str) -> dict[str, Any]:
        """A copy, which is empty until something is put there."""
        return deepcopy(self._sections.get(name, {}))

    def sections(self) -> Sections:
        return deepcopy(self._sections)

    def put(self, section: str, key: str, value: object) -> None:
        """Store any JSON value. None removes the key."""
        self.update({section: {key: value}})

    def update(self, changes: Sections) -> None:
        """Several `put`s in one write."""
        if self._all_saved:
            self._reload()  # a second window may have added to it
        for name, values in deepcopy(changes).items():
            merged = self._sections.get(name, {}) | values
            self._sections[name] = {k: value for k, value in merged.items() if value is not None}
        self._all_saved = self.file.save({"sections": self._sections})
