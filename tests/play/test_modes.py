"""Whatever modes come and go, the real game and the history are as they were."""

import json
import shutil
from datetime import date
from random import Random

import pytest

from conquian_desktop.play import new_games
from conquian_desktop.play.daily import deals_of
from conquian_desktop.play.modes.lesson import LessonMode
from conquian_desktop.play.modes.mode import Live, Practice, Replay
from conquian_desktop.play.puzzles import mined
from conquian_desktop.play.saver import GameSaver
from conquian_desktop.play.your_game import with_rules
from conquian_desktop.presentation.background import Priority
from conquian_desktop.presentation.home.activities import Activities
from conquian_desktop.storage.records import load_record, write_record
from tests.driver.headless import HeadlessTable
from tests.driver.positions import played
from tests.positions import FOLDER


def launch(home, before=None):
    if before:
        before.saver.close(before.modes.live)
    table = HeadlessTable(GameSaver(home))
    table.settle()
    return table


def with_autosave(home, name):
    home.mkdir()
    shutil.copy(FOLDER / name, home / "autosave.json")
    return launch(home)


def practise(table):
    table.play(new_games.from_next_seat(table.mode.match.record, table.mode.deal))


def test_quitting_during_practice_keeps_the_score(home):
    table = with_autosave(home, "seven-deals.json")
    practise(table)
    table = launch(home, table)
    assert isinstance(table.mode, Practice)
    table.finish_deal()
    table.session.next_deal()
    sitting = table.mode.match.sitting
    assert (len(sitting.deals), sitting.standing.totals) == (8, (3, -3))
    assert isinstance(launch(home, table).mode, Live)


def test_a_lesson_inside_practice_never_becomes_the_real_game(home):
    table = with_autosave(home, "seven-deals.json")
    filed = table.saver.history.entries()
    practise(table)
    table.session.enter(LessonMode(with_rules("conquian", {}), 0))
    table.session.leave()
    assert isinstance(table.mode, Practice)
    table.finish_deal()
    table.session.next_deal()
    assert table.mode.match.sitting.standing.totals == (3, -3)
    assert table.saver.history.entries() == filed


def test_konkan_practice_is_one_round():
    table, record = HeadlessTable(), load_record(FOLDER / "konkan-three-rounds.json")
    totals = record.sitting.standing.totals
    table.play(record)
    table.play(new_games.branch(record, 2, len(record.sitting.moves) - 4, 0))
    table.finish_deal()
    table.session.next_deal()
    assert table.mode.match.record is record and "round 4 of 5" in str(table.snapshot.stake)
    assert record.sitting.standing.totals == totals


def test_practice_that_the_first_release_saved_goes_on_as_practice(home):
    written = write_record(played("conquian", 5, lambda sitting: len(sitting.moves) > 5))
    home.mkdir()
    (home / "autosave.json").write_text(json.dumps({**written, "practice": [0]}), encoding="utf-8")
    table = launch(home, launch(home))
    assert [type(mode) for mode in table.modes.modes] == [Live, Practice]
    assert (
        write_record(table.mode.match.record)["deals"][0]["hands"] == written["deals"][0]["hands"]
    )


def test_there_is_no_leaving_the_real_game():
    table = HeadlessTable()
    live = table.mode
    table.session.leave()
    assert table.modes.modes == [live] and "leave" not in table.snapshot.enabled


@pytest.mark.parametrize("game", ["conquian", "konkan"])
def test_modes_in_any_order_leave_the_real_game_and_the_history_alone(home, game):
    rng, table, stored = Random(game), launch(home), played("conquian", 3)
    table.play(stored)
    table.play(played(game, 8, lambda s: len(s.moves) > 9 and s.to_move == 0, players=2))

    dailies = [deal.number for deal in deals_of(date(2026, 5, 5))]

    def real():
        written = write_record(table.modes.live.match.record)
        on_disk = json.loads((home / "autosave.json").read_bytes())
        assert on_disk["deals"] == written["deals"]
        entries = [each for each in table.saver.history.entries() if each.number not in dailies]
        return written["id"], written["deals"], entries

    def activities():
        return Activities(table.session, table.saver)

    def move():
        if not table.mode.counts and table.session.table_state.your_turn:
            table.move()

    def finish():
        if isinstance(table.mode, Practice):
            table.finish_deal()

    actions = [
        lambda: table.play(new_games.branch(stored, 0, rng.randrange(12), 0)),
        lambda: table.play(new_games.from_next_seat(stored, 0)),
        lambda: table.session.enter(
            LessonMode(with_rules(rng.choice(("conquian", "konkan")), {}), rng.randrange(4))
        ),
        lambda: table.session.enter(Replay(stored)),
        lambda: activities().play_daily(rng.choice(deals_of(date(2026, 5, 5)))),
        lambda: activities().solve(mined(rng.choice(("conquian", "konkan")))),
        lambda: activities().back_to_the_game(),
        lambda: table.session.leave(),
        lambda: table.session.next_deal(),
        lambda: table.mode.counts or table.session.undo(),
        move,
        finish,
        None,
    ]
    before, seen = real(), set()
    for _ in range(120):
        if action := rng.choice(actions):
            action()
        else:
            saved = [type(mode) for mode in table.modes.modes if mode.depth <= Practice.depth]
            table = launch(home, table)
            assert [type(mode) for mode in table.modes.modes] == saved
        table.worker.waiting = [r for r in table.worker.waiting if r.priority < Priority.BACKGROUND]
        table.settle()
        seen.add(tuple(type(mode).__name__ for mode in table.modes.modes))
        assert real() == before
    kinds = {"Live", "Practice", "LessonMode", "DailyMode", "Replay", "PuzzleMode"}
    assert {stack[-1] for stack in seen} == kinds
    assert any(stack[1:2] == ("Practice",) and len(stack) > 2 for stack in seen)
