import json
import zipfile

import pytest

from conquian_desktop.storage.profile_export import BadProfile, export_profile, import_profile
from conquian_desktop.storage.profiles import FIRST, Profile, Profiles
from conquian_desktop.storage.progress import Progress
from conquian_desktop.storage.records import load_record
from tests.storage.samples import RECORDS, copy_home, disk_full


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def family(home):
    """Inés has the released history, and Layla one game and some progress."""
    profiles = Profiles(copy_home(home), first_name="Inés")
    layla = profiles.add("ليلى", "person-moon", feminine=True)
    profiles.history(layla.id).add(load_record(RECORDS["konkan"]), seat=1)
    profiles.progress(layla.id).put("ladder", "coyote", {"won": 2})
    return profiles, layla


def test_one_person_has_a_profile_and_no_file_for_it(home):
    assert Profiles(home).all == (Profile(FIRST),)
    assert not home.exists()


def test_the_released_history_is_the_first_profiles_and_each_has_their_own(family, home):
    profiles, layla = Profiles(home), family[1]
    assert profiles.all == (Profile(FIRST, "Inés"), layla)
    assert (len(profiles.history().entries()), profiles.progress().section("ladder")) == (3, {})
    profiles.choose(layla.id)
    profiles = Profiles(home)
    assert [(entry.result, entry.seat) for entry in profiles.history().entries()] == [("lost", 1)]
    assert profiles.progress().section("ladder") == {"coyote": {"won": 2}}


@pytest.mark.parametrize("gone", [0, 1])
def test_removing_one_profile_leaves_the_other_and_the_last_stays(family, home, gone):
    profiles = family[0]
    removed, kept = profiles.all[gone], profiles.all[1 - gone]
    games = profiles.history(kept.id).entries()
    for profile in (removed, kept):
        profiles.remove(profile.id)
    assert not profiles.history(removed.id).exists
    profiles.history(removed.id).entries()  # as work that was still under way may do
    again = Profiles(home)
    assert (again.all, again.current, again.history().entries()) == ((kept,), kept, games)
    assert (home / "settings.json").exists()


def test_a_lost_list_loses_no_history(family, home):
    for name in ("profiles.json", "profiles.backup.json"):
        (home / name).write_bytes(b"")
    profiles = Profiles(home, (notices := []).append)
    assert [len(profiles.history(each.id).entries()) for each in profiles.all] == [3, 1]
    assert "profiles.damaged-1.json" in str(*notices)


def test_two_windows_keep_each_others_changes(home):
    one, other = Profiles(home), Profiles(home)
    mine, theirs = one.progress(), other.progress()
    one.add("Ana"), other.add("Beto")
    mine.put("lessons", "1", True), theirs.put("lessons", "2", True)
    assert [each.name for each in Profiles(home).all] == ["", "Ana", "Beto"]
    assert Progress(home).section("lessons") == {"1": True, "2": True}


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[:30], lambda data: data.replace(b"7", b"6", 1)],
    ids=["empty", "cut", "one bit"],
)
def test_damaged_progress_comes_from_its_backup(home, damage):
    Progress(home).put("puzzles", "solved", 7)
    path, notices = home / "progress.json", []
    path.write_bytes(damaged := damage(path.read_bytes()))
    for _ in range(2):
        assert Progress(home, notices.append).section("puzzles") == {"solved": 7}
    assert "progress.damaged-1.json" in str(*notices)
    assert (home / "progress.damaged-1.json").read_bytes() == damaged


def test_newer_progress_is_left_untouched(home):
    home.mkdir()
    (home / "progress.json").write_bytes(b'{"version": 2}')
    before, progress = files_in(home), Progress(home, (notices := []).append)
    progress.put("puzzles", "solved", 1)
    assert (files_in(home), progress.section("puzzles")) == (before, {"solved": 1})
    assert "newer version" in str(notices[0])


def test_progress_made_on_a_full_disk_is_saved_once_there_is_room(home, monkeypatch):
    progress = Progress(home, (notices := []).append)
    progress.put("daily", "gone", 1)
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", disk_full)
        progress.put("daily", "monday", 1)
    progress.update({"daily": {"tuesday": 2, "gone": None}})
    assert Progress(home).section("daily") == {"monday": 1, "tuesday": 2}
    assert "No space left" in str(*notices)


def test_a_profile_moves_to_another_computer_whole(family, tmp_path):
    (profiles, layla), path = family, tmp_path / "layla"
    layla = profiles.set_picture(layla.id, b"picture")
    history = profiles.history(layla.id)
    history.save_review(history.entries()[0], {"cost": 1})
    export_profile(profiles, layla, path)
    there = Profiles(tmp_path / "other")
    first, _ = (import_profile(there, path) for _ in range(2))
    assert ([each.name for each in there.all], there.current) == (["ليلى", "ليلى 2"], first)
    assert first.feminine and there.picture(first.id).read_bytes() == b"picture"
    assert there.progress(first.id).sections() == profiles.progress(layla.id).sections()
    for part in ("entries", "reviews"):
        assert getattr(there.history(first.id), part)() == getattr(history, part)()
    assert list(there.history(first.id).rows()) == list(history.rows())


ABOUT = {"version": 1, "name": "Ana", "progress": {}}


@pytest.mark.parametrize(
    ("about", "games", "cause"),
    [
        ({**ABOUT, "version": 2}, "", "newer"),
        ({**ABOUT, "progress": [1]}, "", "damaged"),
        ([], "", "damaged"),
        (ABOUT, "{", "damaged"),
        (ABOUT, "[]", "damaged"),
        (ABOUT, None, "damaged"),
    ],
)
def test_a_bad_export_changes_nothing(family, home, tmp_path, about, games, cause):
    before = files_in(home)
    with zipfile.ZipFile(tmp_path / "bad", "w") as archive:
        archive.writestr("profile.json", json.dumps(about))
        if games is not None:
            archive.writestr("games.jsonl", games)
    with pytest.raises(BadProfile, match=cause):
        import_profile(family[0], tmp_path / "bad")
    assert files_in(home) == before
