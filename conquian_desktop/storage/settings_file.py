"""Loads and saves settings.json."""

from copy import deepcopy
from pathlib import Path

from conquian_desktop.storage.backed_up import BackedUpFile, Content, Damaged
from conquian_desktop.storage.settings import VERSION, Settings, migrated, settings_in
from conquian_desktop.words import Phrase


def _fits(written: Content) -> bool:
    if wrong := settings_in(written)[1]:
        raise Damaged(Phrase("It has a wrong value for “{key}”.", key=wrong[0]), usable=written)
    return True


def _mended(written: Content) -> Content:
    return migrated(written) | vars(settings_in(written)[0])


class SettingsFile:
    """The stored settings. Keys of other releases stay in the file."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "settings.json"
        self._notices: list[Phrase] = []
        self._file = BackedUpFile(self.path, VERSION, _fits, self._notices.append, by_hand=True)
        self._known: Content = {}  # the settings as they were last loaded or saved

    def load(self) -> tuple[Settings, Phrase | None]:
        """The settings, and what the player should be told about them."""
        self._notices.clear()
        settings = settings_in(self._file.load(_mended) or {})[0]
        self._known = deepcopy(vars(settings))
        return settings, next(iter(self._notices), None)

    def save(self, settings: Settings) -> None:
        """Store only what changed here, so that a second window's changes stay.

        May raise `OSError`.
        """
        now = vars(settings)
        changed = {k: value for k, value in now.items() if (k, value) not in self._known.items()}
        self._file.update(lambda stored: now | migrated(stored or {}) | changed)
        self._known = deepcopy(now)
