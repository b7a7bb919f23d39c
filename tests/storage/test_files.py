from pathlib import Path

import pytest

from conquian_desktop.storage import files


@pytest.fixture
def held_for(monkeypatch):
    """As on Windows, where a scanner holds every file for so many seconds. Gives the waits."""

    def hold(seconds):
        waits, rename = [], Path.replace

        def refusing(source, target):
            if sum(waits) < seconds:
                raise PermissionError(13, "Access is denied")
            rename(source, target)

        monkeypatch.setattr(files, "_LOCKS_OPEN_FILES", True)
        monkeypatch.setattr(files.time, "sleep", waits.append)
        monkeypatch.setattr(Path, "replace", refusing)
        return waits

    return hold


def test_a_rename_outlasts_a_virus_scanner(tmp_path, held_for):
    (tmp_path / "new").mkdir()
    waits = held_for(8)
    files.replace_file(tmp_path / "new", tmp_path / "deck")
    assert (tmp_path / "deck").is_dir() and sum(waits) < 8.5


def test_a_file_that_stays_refused_is_waited_for_only_once(tmp_path, held_for):
    waits = held_for(999)
    for _ in range(3):
        with pytest.raises(PermissionError):
            files.write_whole(tmp_path / "save", b"1")
    assert 10 < sum(waits) < 11
    assert list(tmp_path.iterdir()) == []
