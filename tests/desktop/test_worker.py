import os
import signal
import threading
import time

import pytest
from PySide6.QtCore import Qt

from conquian_desktop.app import Program
from conquian_desktop.desktop.worker import Worker
from conquian_desktop.games.bots import budget
from conquian_desktop.presentation.background import Priority, Request
from tests.driver.positions import played
from tests.driver.window import wait_until


@pytest.fixture
def worker(qapp):
    worker = Worker()
    worker.start()
    yield worker
    worker.stop()


def test_it_thinks_in_another_process_and_drops_forgotten_answers(worker):
    answers = []
    worker.ask(Request("stale", abs, (-1,), answers.append))
    worker.forget("stale")
    worker.ask(Request("fresh", os.getpid, (), answers.append))
    wait_until(lambda: answers)
    assert answers == [worker.pid] != [os.getpid()]


def test_once_it_is_stopped_no_thread_is_left_to_signal_it(worker):
    """A dialog deletes its worker as it closes, and a late signal from a thread would crash."""
    before, answers = set(threading.enumerate()), []
    worker.ask(Request("any", os.getpid, (), answers.append))
    wait_until(lambda: answers)
    worker._received.connect(lambda *_: time.sleep(0.2), Qt.ConnectionType.DirectConnection)
    worker.stop()
    assert set(threading.enumerate()) <= before


def search_until_there_is(file):
    while not file.exists():
        budget.check()
        time.sleep(0.005)
    return "found"


def test_an_urgent_question_interrupts_a_search_which_is_asked_again(worker, tmp_path):
    answers, file = [], tmp_path / "done"
    later = {"seconds": 600, "priority": Priority.BACKGROUND}
    worker.ask(Request("later", search_until_there_is, (file,), answers.append, **later))
    worker.ask(Request("later", str, ("last",), answers.append, **later))
    process = worker.pid
    assert not worker.busy
    worker.ask(Request("move", str, ("move",), answers.append))
    worker.ask(Request("review", str, ("review",), answers.append, priority=Priority.SOON))
    worker.ask(Request("hint", str, ("hint",), answers.append))
    wait_until(lambda: len(answers) == 3)
    file.touch()
    wait_until(lambda: len(answers) == 5)
    assert answers == ["move", "hint", "review", "found", "last"] and worker.pid == process


def test_a_forgotten_search_stops(worker, tmp_path):
    answers = []
    worker.ask(Request("stale", search_until_there_is, (tmp_path / "never",), answers.append, 600))
    worker.forget("stale")
    worker.ask(Request("fresh", str, ("fresh",), answers.append))
    wait_until(lambda: answers)
    assert answers == ["fresh"]


def test_an_overrun_gives_no_answer_and_the_next_question_a_new_process(worker):
    answers = []
    worker.ask(Request("slow", time.sleep, (600,), answers.append, seconds=0))
    first = worker.pid
    worker.ask(Request("next", os.getpid, (), answers.append))
    wait_until(lambda: len(answers) == 2)
    assert answers[0] is None and answers[1] not in (None, first)


def test_play_goes_on_when_the_process_is_killed_in_the_middle_of_a_move(worker):
    program = Program(worker)
    session = program.session
    session.configure(session.options._replace(pause=0))
    record = played("konkan", 2, lambda sitting: sitting.to_move == 1)
    made = len(record.sitting.moves)
    program.games.play(record)
    worker.forget("warm-up")
    killed = set()
    while len(record.sitting.moves) == made:
        killed.add(worker.pid)
        os.kill(worker.pid, signal.SIGTERM)
        wait_until(lambda: worker.pid not in killed)
    wait_until(lambda: session.table_state.your_turn)
    assert {move.seat for move in record.sitting.moves[made:]} == {1, 2, 3}
    assert worker.pid not in killed | {None}
    program.close()
