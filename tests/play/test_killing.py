"""The process is killed at random moments of play."""

import contextlib
import multiprocessing
import random
import sys
import time

from conquian_desktop.coach import advice
from conquian_desktop.games.registry import rules_of
from conquian_desktop.services.saver import GameSaver
from conquian_desktop.storage.autosave import Autosave
from conquian_desktop.storage.history import History
from tests.play.headless import HeadlessTable

KILLS = 60


def position(record):
    return record.sitting.deals[-1].standing.scored, len(record.sitting.moves)


def play_until_killed(folder, pipe):
    """Everybody passes, without a thought, so that most of the time goes on saving."""
    advice.warm_up, advice.choose = len, lambda game, view, *rest: rules_of(game).plain_move(view)

    class Announcing(GameSaver):
        def save(self, mode):
            pipe.send(position(mode.match.record))
            super().save(mode)

    saver = Announcing(folder)
    saver.notice.connect(lambda notice: pipe.send(str(notice)))
    table = HeadlessTable(saver, show=len)
    while True:
        table.finish_deal()
        table.session.next_deal()


def test_the_game_is_whole_and_at_most_one_move_behind_after_each_kill(home):
    forks = sys.platform == "linux"  # macOS's own libraries, which Qt loads, don't survive a fork
    context, rng = multiprocessing.get_context("forkserver" if forks else "spawn"), random.Random(6)
    if forks:
        context.set_forkserver_preload([__name__])
    saved = None
    for _ in range(KILLS):
        ours, theirs = context.Pipe(duplex=False)
        player = context.Process(target=play_until_killed, args=(home, theirs))
        player.start()
        theirs.close()
        heard = [ours.recv(), ours.recv()]
        time.sleep(rng.uniform(0, 0.03))
        player.kill()
        player.join()
        with ours, contextlib.suppress(EOFError, OSError):
            while True:
                heard.append(ours.recv())
        assert all(isinstance(each, tuple) for each in heard), heard
        assert saved in (None, heard[0])
        record, notice = Autosave(home).load()
        saved = position(record)
        assert notice is None and saved in heard[-2:]
    finished = {entry.id.partition("/")[2] for entry in History(home).entries()}
    assert saved[0] > 0 and finished >= {str(deal) for deal in range(saved[0])}
