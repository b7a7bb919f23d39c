"""The files of a player who has played before."""

import sqlite3
from contextlib import closing
from pathlib import Path

from conquian_desktop.storage.autosave import Autosave
from conquian_desktop.storage.history import History
from conquian_desktop.storage.settings import Settings
from conquian_desktop.storage.settings_file import SettingsFile
from tests.driver.positions import conquian_under_way, played


def furnish(home: Path, games: int) -> Path:
    """A player's folder, with a deal under way and so many games behind them."""
    home.mkdir(exist_ok=True)
    SettingsFile(home).save(Settings(tutorial_offered=True))
    Autosave(home).save(conquian_under_way())
    History(home).add(played("conquian", 1))
    with closing(sqlite3.connect(History(home).path)) as database, database:
        database.execute(
            "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?) "
            "INSERT INTO games "
            "SELECT i, time - 600 * i, game, players, level, result, helped, record FROM n, games",
            (games - 1,),
        )
    History(home).maintain()
    return home
