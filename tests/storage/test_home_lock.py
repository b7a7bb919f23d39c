import threading
import time
from pathlib import Path

import pytest

from conquian_desktop.storage import home_lock
from conquian_desktop.storage.home_lock import HomeLock


@pytest.fixture
def locks(home):
    both = HomeLock(home), HomeLock(home)
    yield both
    for lock in both:
        lock.release()


@pytest.mark.parametrize("left", [b"", bytes(80), b"1\nconquian\nother-computer\nabc\ndef\n"])
def test_only_a_living_owner_holds_the_lock(home, locks, left):
    first, second = locks
    home.mkdir()
    (home / "autosave.lock").write_bytes(left)
    assert (first.acquire(), second.acquire()) == (True, False)
    first.release()
    assert list(home.iterdir()) == []
    assert (second.acquire(), first.acquire()) == (True, False)


def test_a_lock_that_cannot_be_opened_stops_nobody(home, locks):
    (home / "autosave.lock").mkdir(parents=True)
    assert locks[0].acquire() and not locks[0].hand_over(None)


def when_asked(lock, action):
    def wait():
        while not any(lock.requests.glob("*.json")):
            time.sleep(0.005)
        action()

    thread = threading.Thread(target=wait, daemon=True)
    thread.start()
    return thread


def test_a_later_launch_hands_over_its_file_by_its_whole_path(locks):
    (first, second), taken = locks, []
    assert not first.hand_over(None)
    thread = when_asked(first, lambda: taken.extend(first.take_requests()))
    assert second.hand_over(Path("partida ñ.json"))
    thread.join()
    assert [request.file for request in taken] == [Path.cwd() / "partida ñ.json"]


def test_a_launch_takes_the_home_from_a_copy_that_is_quitting(locks):
    first, second = locks
    first.acquire()
    thread = when_asked(first, first.release)
    assert not second.hand_over(None)
    thread.join()
    assert (first.acquire(), second.take_requests()) == (False, [])


def test_a_launch_that_gets_no_answer_takes_its_request_back(locks, monkeypatch):
    first, second = locks
    monkeypatch.setattr(home_lock, "PATIENCE", 0)
    first.acquire()
    assert not second.hand_over(None)
    assert first.take_requests() == []
