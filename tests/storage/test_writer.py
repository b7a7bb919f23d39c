import threading

from conquian_desktop.storage import writer as writing
from conquian_desktop.storage.writer import BackgroundWriter, Writer
from tests.storage.samples import disk_full


def test_a_failed_write_holds_back_only_its_own_subject():
    done, full, errors = [], [True], []
    writer = Writer(errors.append)
    writer.write("game", lambda: disk_full() if full else done.append("file"))
    for position in (1, 2):
        writer.write("game", lambda position=position: done.append(position), "save")
    writer.write("settings", lambda: done.append("settings"))
    assert done == ["settings"] and writer.flush() is errors[-1]
    full.clear()
    assert writer.flush() is None and done == ["settings", "file", 2]


def test_the_thread_tries_again_by_itself(monkeypatch):
    monkeypatch.setattr(writing, "_RETRY", 0.01)
    tries, done = [], threading.Event()
    writer = BackgroundWriter(lambda job: job())
    writer.write("game", lambda: done.set() if tries else (tries.append(1), disk_full()))
    assert done.wait(30)
    writer.close()


def test_a_fault_in_one_job_is_reported_and_the_next_is_done(monkeypatch):
    seen = []
    monkeypatch.setattr("sys.excepthook", lambda kind, *_: seen.append(kind))
    writer = BackgroundWriter(lambda job: job())
    writer.write("game", lambda: 1 / 0)
    writer.write("game", lambda: seen.append("saved"))
    writer.close()
    assert seen == [ZeroDivisionError, "saved"]
