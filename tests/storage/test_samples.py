"""What version 1 stored must always open whole."""

import json

import pytest

from conquian_desktop.rules.game import Outcome
from conquian_desktop.storage.autosave import Autosave
from conquian_desktop.storage.history import History
from conquian_desktop.storage.notes import Player
from conquian_desktop.storage.records import load_record, write_record
from conquian_desktop.storage.settings import SettingsFile
from tests.storage.samples import RECORDS, copy_home, written


def keeps(sample, rewritten):
    rewritten = json.loads(json.dumps(rewritten))
    return all(rewritten[key] == value for key, value in sample.items() if key != "version")


@pytest.mark.parametrize(
    ("game", "outcome"),
    [("conquian", Outcome("won", 0, (1, -1))), ("konkan", Outcome("out", 0, (-30, 100)))],
)
def test_a_record(game, outcome):
    record = load_record(RECORDS[game])
    assert record.sitting.outcome == outcome
    assert record.notes.players == (Player("Inés", "medium"), Player("ليلى", "hard"))
    assert keeps(written(game), write_record(record))


def test_the_autosave(home):
    autosave = Autosave(copy_home(home))
    record, notice = autosave.load()
    assert notice is None
    assert (record.sitting.standing.totals, record.sitting.standing.pool) == ((-1, -1, -1), 3)
    assert record.notes.hands == {0: (("6S", "2D", "3S", "3H", "2H"),)}
    assert keeps(json.loads(autosave.path.read_bytes()), write_record(record))


def test_the_settings(home):
    file = SettingsFile(copy_home(home))
    settings, notice = file.load()
    assert notice is None
    assert (settings.language, settings.house_rules["konkan"]["opening"]) == ("es", 71)
    assert keeps(json.loads(file.path.read_bytes()), vars(settings))


def test_the_history(home):
    history = History(copy_home(home))
    entries = history.entries()
    assert [(*entry[:3], entry.game, entry.result, entry.helped) for entry in entries] == [
        (1790000000.0, "0000000000000019/0", 2501, "conquian", "won", True),
        (1790003600.0, "0000000000000016/0", 2201, "konkan", "won", True),
        (1790007200.0, "0000000000000003/1", 304, "conquian", "unfinished", True),
    ]
    opponents = [entry.summary.setup.opponents for entry in entries]
    assert opponents == [("hard",), ("hard",), ("hard", "easy")]
    assert [len(history.record(entry).sitting.moves) for entry in entries] == [27, 19, 6]
