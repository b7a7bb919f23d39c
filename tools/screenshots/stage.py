"""A program with a home of its own, and how its pictures are saved."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QWidget

from conquian_desktop import folders
from conquian_desktop.app import Program
from conquian_desktop.games.bots.characters import CHARACTERS
from conquian_desktop.play.new_games import fresh_id
from conquian_desktop.storage.notes import Player
from conquian_desktop.storage.records import Record
from conquian_desktop.storage.settings import Settings
from conquian_desktop.storage.settings_file import SettingsFile
from tests.driver.window import Driver, pause

IMAGES = Path(__file__).resolve().parents[2] / "docs" / "images"
_QUALITY = 62  # the guide's pictures go into every download, in every language
_STILL = 700  # milliseconds; cards are drawn a few at a time


@contextmanager
def new_player(size: tuple[int, int], **settings: Any) -> Iterator[Driver]:
    with tempfile.TemporaryDirectory() as home:
        os.environ[folders.HOME_VARIABLE] = home
        usual = {"language": "en", "theme": "dark", "speed": "off", "muted": True}
        SettingsFile(Path(home)).save(Settings(**usual | settings))
        you = Driver(Program(), size)
        try:
            yield you
        finally:
            you.close()


def against(record: Record, *characters: str) -> Record:
    """A copy of the record, with those characters in the other seats."""
    others = (Player(level=CHARACTERS[each].level, character=each) for each in characters)
    copy = record.part(0, 0, len(record.sitting.moves))
    copy.notes = replace(copy.notes, id=fresh_id(), players=(Player(human=True), *others))
    return copy


def save(widget: QWidget, file: Path, quality: int = _QUALITY) -> None:
    """Once the widget has stopped changing."""
    before, picture = None, widget.grab().toImage()
    while picture != before:
        pause(_STILL)
        before, picture = picture, widget.grab().toImage()
    file.parent.mkdir(exist_ok=True)
    if not picture.save(str(file), quality=quality):
        raise OSError(f"{file} can't be written")
    print(f"{file.parent.name}/{file.name}: {file.stat().st_size // 1000} kB", flush=True)
