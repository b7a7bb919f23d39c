"""What version 1 stored must always open whole."""

import json
import shutil

import pytest

from conquian_desktop.games.conquian.rules.moves import Pass
from conquian_desktop.play import puzzles, skill, tallies, your_game
from conquian_desktop.play.first_tries import first_tries
from conquian_desktop.rules.game import Outcome
from conquian_desktop.storage.autosave import Autosave
from conquian_desktop.storage.history import History
from conquian_desktop.storage.notes import Player
from conquian_desktop.storage.profile_export import import_profile
from conquian_desktop.storage.profiles import FIRST, Profiles
from conquian_desktop.storage.records import load_record, write_record
from conquian_desktop.storage.settings_file import SettingsFile
from tests.storage.samples import RECORDS, SAMPLES, copy_home, written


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
    sample = json.loads(file.path.read_bytes())
    file.save(settings)
    assert keeps(sample, json.loads(file.path.read_bytes()) | vars(settings))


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


def is_laylas(profiles, profile):
    history = profiles.history(profile.id)
    (entry,) = history.entries()
    assert (profile.name, profile.portrait, profile.feminine) == ("ليلى", "person-moon", True)
    assert (entry.time, entry.seat, entry.result) == (1790010000.0, 1, "lost")
    assert len(history.record(entry).sitting.moves) == 27
    assert history.reviews() == {entry.id: {"cost": 0.25}}
    return profiles.progress(profile.id).sections() == {"lessons": {"conquian/1": True}}


def test_the_profiles(home):
    shutil.copytree(SAMPLES / "home-profiles-1", home)
    profiles = Profiles(home, (notices := []).append)
    assert is_laylas(profiles, profiles.current)
    assert [entry.result for entry in profiles.history(FIRST).entries()] == ["won"]
    waiting, notice = Autosave(home / "saves", "waiting").load()
    assert (len(waiting.sitting.moves), notice, notices) == (5, None, [])


def test_an_exported_profile(home):
    profiles = Profiles(home)
    assert is_laylas(profiles, import_profile(profiles, SAMPLES / "profile-1.conquian-profile"))


def test_first_tries_faults_a_tally_and_your_game(home):
    shutil.copytree(SAMPLES / "progress-0.3", home)
    profiles = Profiles(home, (notices := []).append)
    history, progress = profiles.history(), profiles.progress()
    (entry,) = history.entries()
    review = history.reviews()[entry.id]
    (deal,) = skill.read_figures(review)
    assert first_tries(history.record(entry), 0) == {8: None, 35: Pass(0)}
    assert (deal.choices, deal.faults[-1]) == (5, (35, "win", 0.3))
    assert tallies.read_tally(review["tally"]).deals[0].helped
    assert your_game.stored(progress).preset.name == "classic"
    assert (puzzles.solved(progress), notices) == ({f"own/{entry.id}/0/35"}, [])
