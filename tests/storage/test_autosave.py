from pathlib import Path

import pytest

from conquian_desktop.storage.autosave import Autosave
from conquian_desktop.storage.records import load_record
from tests.storage.samples import RECORDS, disk_full, read_only


def game_at(moves):
    return load_record(RECORDS["conquian"]).part(0, 0, moves)


def resumed(folder):
    record, notice = Autosave(folder).load()
    return record and len(record.sitting.moves), notice and str(notice)


@pytest.fixture
def autosave(home):
    autosave = Autosave(home)
    for moves in (4, 5):
        autosave.save(game_at(moves))
    return autosave


def test_the_first_launch_finds_nothing(home):
    assert resumed(home) == (None, None)


def test_the_last_save_is_resumed(autosave, home):
    assert resumed(home) == (5, None)


def test_a_kill_between_the_two_renames_costs_one_move(autosave, home):
    autosave.path.rename(home / ".autosave.json.123.part")
    assert resumed(home) == (4, None)
    assert [path.name for path in home.iterdir()] == ["autosave.previous.json"]


@pytest.mark.parametrize("damage", [b"", b'{"version": 1, "ga', b"\0" * 900, b'{"version": 1}'])
def test_a_damaged_save_is_kept_aside_and_the_spare_is_used(autosave, home, damage):
    autosave.path.write_bytes(damage)
    moves, notice = resumed(home)
    assert moves == 4
    assert "autosave.damaged-1.json" in notice
    assert resumed(home) == (4, None)
    autosave.save(game_at(6))
    assert (home / "autosave.damaged-1.json").read_bytes() == damage


def test_both_may_be_damaged(autosave, home):
    for path in home.iterdir():
        path.write_bytes(b"{")
    moves, notice = resumed(home)
    assert moves is None
    assert "not valid JSON" in notice
    assert ["damaged" in path.name for path in home.iterdir()] == [True, True]


def test_a_newer_save_is_left_untouched(autosave, home):
    autosave.path.write_bytes(b'{"version": 2}')
    before = {path: path.read_bytes() for path in home.iterdir()}
    record, notice = autosave.load()
    autosave.save(game_at(6))
    assert record is None
    assert "newer version" in str(notice)
    assert {path: path.read_bytes() for path in home.iterdir()} == before


def test_a_full_disk_leaves_both_saves_and_no_litter(autosave, home, monkeypatch):
    before = {path: path.read_bytes() for path in home.iterdir()}
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", disk_full)
        with pytest.raises(OSError, match="No space"):
            autosave.save(game_at(6))
    assert {path: path.read_bytes() for path in home.iterdir()} == before
    autosave.save(game_at(7))
    assert resumed(home) == (7, None)


def test_a_read_only_folder_still_gives_the_last_good_save(autosave, home, monkeypatch):
    autosave.path.write_bytes(b"{")
    (home / ".autosave.json.123.part").touch()
    monkeypatch.setattr(Path, "replace", read_only)
    monkeypatch.setattr(Path, "unlink", read_only)
    record, _ = autosave.load()
    assert (len(record.sitting.moves), autosave.writable) == (4, False)


def test_a_save_under_another_name_comes_and_goes_on_its_own(autosave, home):
    before = set(home.iterdir())
    practice = Autosave(home, "practice")
    for moves in (1, 2):
        practice.save(game_at(moves))
    assert len(Autosave(home, "practice").load()[0].sitting.moves) == 2
    practice.remove()
    assert set(home.iterdir()) == before
    practice.save(game_at(2))
    assert practice.path.exists()


def test_a_game_has_a_spare_from_its_first_save(autosave, home):
    other = game_at(9)
    other.notes.id = "other"
    autosave.save(other)
    autosave.path.write_bytes(b"")
    assert resumed(home)[0] == 9


def test_damage_that_leaves_a_valid_record_is_noticed_but_an_edit_is_not(autosave, home):
    sound = autosave.path.read_bytes()
    autosave.path.write_bytes(sound.replace(b"[2501]", b"[77]"))
    assert resumed(home) == (5, None)
    autosave.path.write_bytes(sound.replace(b"[2501]", b"[2500]"))
    moves, notice = resumed(home)
    assert moves == 4 and "checksum" in notice
