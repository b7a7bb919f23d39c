import json
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given
from hypothesis import strategies as st

from conquian_desktop.play.new_games import usual_record
from conquian_desktop.storage.settings import Settings
from conquian_desktop.storage.settings_file import SettingsFile
from tests.storage.fuzz import fuzzing, json_values
from tests.storage.samples import disk_full, read_only


def stored(folder, data):
    file = SettingsFile(folder)
    file.path.write_bytes(data if isinstance(data, bytes) else json.dumps(data).encode())
    return file


def test_no_file_gives_the_defaults_and_what_is_saved_comes_back(home):
    assert SettingsFile(home).load() == (Settings(), None)
    settings = Settings(speed="off", players=[{"name": "ليلى", "level": "hard"}])
    SettingsFile(home).save(settings)
    assert SettingsFile(home).load() == (settings, None)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_edited_in_notepad(encoding, tmp_path):
    file = stored(tmp_path, '{\r\n "volume": 5\r\n}\r\n'.encode(encoding))
    assert file.load() == (Settings(volume=5), None)


@pytest.mark.parametrize("data", [b"", b'{"volume": 5', b"[]", b"\0" * 50])
def test_a_damaged_file_is_kept_aside_with_one_notice(data, tmp_path):
    for number in (1, 2):
        settings, notice = stored(tmp_path, data).load()
        assert settings == Settings()
        assert f"settings.damaged-{number}.json" in str(notice)
        assert (tmp_path / f"settings.damaged-{number}.json").read_bytes() == data
        assert SettingsFile(tmp_path).load() == (Settings(), None)


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("volume", 101),
        ("volume", True),
        ("speed", "ludicrous"),
        ("felt", "green"),
        ("felt_picture", "../elsewhere.png"),
        ("decks", {"conquian": 1}),
        ("game", "poker"),
        ("house_rules", {"poker": {}}),
        ("players", "me"),
        ("language", "ES"),
        ("version", "1"),
    ],
)
def test_one_wrong_value_costs_no_other(key, value, tmp_path):
    settings, notice = stored(tmp_path, {"version": 1, "muted": True, key: value}).load()
    assert settings == Settings(muted=True)
    assert f"“{key}”" in str(notice)


ANA, OURS = {"name": "Ana", "level": "hard"}, {"game": "konkan", "name": "Ours", "options": {}}
FOUR = {"players": 4, "hand_size": 7}


@pytest.mark.parametrize(
    ("key", "value", "kept"),
    [
        ("players", [{"name": None, "level": "easy"}, ANA], [{"level": "easy"}, ANA]),
        ("players", [None, {"name": "Bo", "level": []}, ANA], [{}, {"name": "Bo"}, ANA]),
        ("players", [{**ANA, "profile": 7}], [ANA]),
        ("decks", {"conquian": 1, "konkan": "spanish"}, {"konkan": "spanish"}),
        ("house_rules", {"poker": {}, "conquian": {**FOUR, "upcard": 2}}, {"conquian": FOUR}),
        ("saved_rules", [{**OURS, "options": {"opening": 0}}, 7, OURS], [OURS]),
    ],
)
def test_one_wrong_item_costs_no_other(key, value, kept, tmp_path):
    settings, notice = stored(tmp_path, {key: value}).load()
    assert settings == Settings(**{key: kept})
    assert f"“{key}”" in str(notice)


def test_a_file_that_cannot_be_read_comes_from_its_backup(tmp_path):
    SettingsFile(tmp_path).save(Settings(players=[ANA]))
    settings, notice = stored(tmp_path, bytes(700)).load()
    assert (settings.players, SettingsFile(tmp_path).load()) == ([ANA], (settings, None))
    assert "settings.damaged-1.json" in str(notice)


def test_two_windows_keep_each_others_changes(tmp_path):
    one, other = SettingsFile(tmp_path), SettingsFile(tmp_path)
    mine, theirs = one.load()[0], other.load()[0]
    one.save(replace(mine, volume=5))
    other.save(replace(theirs, muted=True))
    assert SettingsFile(tmp_path).load()[0] == Settings(volume=5, muted=True)


def test_unknown_keys_are_passed_over_and_kept(tmp_path):
    file = stored(tmp_path, {"version": 1, "muted": True, "confetti": [1]})
    assert file.load() == (Settings(muted=True), None)
    file.save(Settings())
    assert json.loads(file.path.read_bytes())["confetti"] == [1]


def test_a_newer_file_is_used_but_never_written(tmp_path):
    file = stored(tmp_path, {"version": 2, "muted": True, "speed": 0.5})
    before = file.path.read_bytes()
    settings, notice = file.load()
    file.save(replace(settings, volume=1))
    assert settings == Settings(muted=True)
    assert "newer version" in str(notice)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [before]


def test_a_damaged_file_that_cannot_be_moved_is_not_overwritten(tmp_path, monkeypatch):
    file = stored(tmp_path, b"{")
    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", read_only)
        assert "damaged" in str(file.load()[1])
    file.save(Settings())
    assert file.path.read_bytes() == b"{"


def test_a_full_disk_leaves_the_old_settings(tmp_path, monkeypatch):
    file = stored(tmp_path, {"volume": 5})
    monkeypatch.setattr("os.fsync", disk_full)
    with pytest.raises(OSError, match="No space"):
        file.save(Settings())
    assert file.load() == (Settings(volume=5), None)


def test_a_game_without_a_chosen_deck_has_its_usual_one():
    assert Settings(decks={"konkan": "spanish"}).deck_of("conquian") == "spanish"


VALUES = json_values(["hard", "off", "konkan"], ["name", "level", "konkan", "players", "opening"])


@fuzzing
@given(st.sampled_from(sorted({*vars(Settings()), "confetti"} - {"muted"})), VALUES)
def test_a_fuzzed_value_costs_no_other_and_is_told_of_once(key, value):
    with TemporaryDirectory() as folder:
        file = stored(Path(folder), {"muted": True, key: value})
        settings, _ = file.load()
        assert settings.muted
        assert usual_record(settings).sitting.to_move is not None
        file.save(settings)
        assert SettingsFile(Path(folder)).load() == (settings, None)
