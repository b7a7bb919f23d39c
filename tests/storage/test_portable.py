"""The portable zip's own folder, with this system standing in for Windows."""

import shutil
from pathlib import Path
from types import SimpleNamespace

import platformdirs
import pytest

from conquian_desktop import folders

SAMPLE = Path(__file__).resolve().parents[1] / "samples" / "home-1"


def contents(folder):
    return {f.relative_to(folder): f.read_bytes() for f in folder.rglob("*") if f.is_file()}


@pytest.fixture
def earlier(tmp_path, monkeypatch):
    """The user's folder, as an earlier zip left it."""
    folder = shutil.copytree(SAMPLE, tmp_path / "user")
    for name in ("user_data_path", "user_config_path"):
        monkeypatch.setattr(platformdirs, name, lambda *_, **__: folder)
    return folder


@pytest.fixture
def stick(tmp_path, monkeypatch, earlier):
    folder = tmp_path / "stick"
    folder.mkdir()
    (folder / folders.PORTABLE_MARK).touch()
    bundle = SimpleNamespace(platform="win32", frozen=True, executable=folder / "conquian.exe")
    monkeypatch.setattr(folders, "sys", bundle)
    monkeypatch.delenv(folders.HOME_VARIABLE)
    monkeypatch.setenv("TEMP", str(tmp_path / "temp"))
    return folder


def test_it_takes_a_copy_of_what_an_earlier_zip_stored(stick, earlier):
    (earlier / "Cache").mkdir()
    (earlier / "Cache" / "cards").touch()
    assert folders.data_folder() == folders.settings_folder() == stick / "your-files"
    assert contents(stick / "your-files") == contents(SAMPLE)
    assert contents(SAMPLE).items() <= contents(earlier).items()


def test_its_own_files_are_never_replaced(stick):
    (stick / "your-files").mkdir()
    assert folders.data_folder() == stick / "your-files"
    assert contents(stick / "your-files") == {}


def test_a_first_game_needs_no_earlier_files(stick, earlier):
    shutil.rmtree(earlier)
    assert folders.data_folder() == stick / "your-files"


def test_the_variable_wins(stick, monkeypatch, home):
    monkeypatch.setenv(folders.HOME_VARIABLE, str(home))
    assert folders.data_folder() == home
    assert not (stick / "your-files").exists()


def test_an_installed_game_uses_the_users_folder(stick, earlier):
    (stick / folders.PORTABLE_MARK).unlink()
    assert folders.data_folder() == earlier


def test_so_does_a_game_that_an_archiver_runs(stick, earlier, monkeypatch):
    monkeypatch.setenv("TEMP", str(stick.parent))
    assert folders.data_folder() == earlier


@pytest.mark.parametrize(("owner", "action"), [(Path, "mkdir"), (shutil, "copyfile")])
def test_so_does_a_game_on_a_read_only_or_full_disk(stick, earlier, monkeypatch, owner, action):
    def refuse(*_, **__):
        raise OSError("refused")

    monkeypatch.setattr(owner, action, refuse)
    assert folders.data_folder() == folders.settings_folder() == earlier
    assert [file.name for file in stick.iterdir()] == [folders.PORTABLE_MARK]
