import pytest

from conquian_desktop.play.saver import GameSaver
from conquian_desktop.presentation.home.activities import Activities
from tests.driver.headless import HeadlessTable


@pytest.fixture
def launch(home):
    """A table with no window, and its activities. Each call is a new launch."""
    tables = []

    def start():
        if tables:
            tables[-1].saver.close(tables[-1].modes.live)
        table = HeadlessTable(GameSaver(home))
        table.activities = Activities(table.session, table.saver)
        table.progress = table.saver.profiles.progress()
        table.settle()
        tables.append(table)
        return table

    yield start
    tables[-1].saver.close(tables[-1].modes.live)
