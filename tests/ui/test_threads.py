"""Work on a thread is followed up on the window's thread, and only while its dialog exists."""

import threading

from PySide6.QtCore import QObject

from conquian_desktop.desktop.threads import on_thread
from tests.driver.window import pause, turn_events, wait_until


def test_the_follow_up_comes_once_after_the_job_on_the_windows_thread(qapp):
    owner, may_end, followed = QObject(), threading.Event(), []
    on_thread(owner, may_end.wait, lambda: followed.append(threading.current_thread()), daemon=True)
    pause(60)
    assert not followed
    may_end.set()
    wait_until(lambda: followed)
    pause(60)
    assert followed == [threading.main_thread()]


def test_a_job_that_outlives_its_dialog_is_finished_but_not_followed_up(qapp):
    owner, may_end, done = QObject(), threading.Event(), []
    on_thread(owner, lambda: may_end.wait() and done.append("job"), lambda: done.append("then"))
    owner.deleteLater()
    turn_events()
    may_end.set()
    wait_until(lambda: done)
    pause(60)
    assert done == ["job"]
