"""A home as the first release left it."""

import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from conquian_desktop.storage.settings_file import SettingsFile

SAMPLES = Path(__file__).parents[2] / "tests" / "samples"


def released_home(home: Path, copies: int) -> int:
    """With so many more copies of each sample game. Gives the number of games."""
    shutil.copytree(SAMPLES / "home-1", home)
    file = SettingsFile(home)
    file.save(replace(file.load()[0], language="en", speed="off", auto_pass=False))
    with closing(sqlite3.connect(home / "history.sqlite3")) as database, database:
        database.execute(
            "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?) "
            "INSERT INTO games SELECT 'old' || i || id, time - 9000 * i, game, players, level, "
            "result, helped, record FROM n, games",
            (copies,),
        )
    return 3 * copies
