import sqlite3
from contextlib import closing, suppress
from functools import partial
from itertools import count
from pathlib import Path

import pytest

from conquian_desktop.storage import history_file
from conquian_desktop.storage.history import History, HistoryError, Unusable
from conquian_desktop.storage.notes import Notes
from conquian_desktop.storage.records import BadRecord, Record, load_record, record_bytes
from conquian_desktop.storage.statistics import results_by_setup
from tests.storage.samples import RECORDS, copy_home, finished, read_only

WON = RECORDS["conquian"]


def execute(history, statement):
    with closing(sqlite3.connect(history.path)) as database, database:
        database.execute(statement)


def released(folder, games):
    """A history as the first release left it: one table, and no backup."""
    history = History(copy_home(folder), (notices := []).append)
    history.notices = notices
    execute(history, "DELETE FROM games WHERE rowid > 1")
    execute(
        history,
        f"""WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {games - 1})
        INSERT INTO games SELECT i, i, game, players, level, result, helped, record
        FROM n, games""",
    )
    return history


def zeroed(page):
    return lambda data: data[: 4096 * (page - 1)] + bytes(4096) + data[4096 * page :]


def test_a_game_replaces_its_own_earlier_state(home):
    history, record = History(home), load_record(WON)
    history.add(record.part(0, 0, 5).last_game())
    assert [entry.result for entry in history.entries()] == ["unfinished"]
    history.add(record.last_game())
    (entry,) = history.entries()
    assert (entry.game, entry.result, entry.helped, entry.number) == ("conquian", "won", True, 2501)
    assert history.record(entry).sitting.deals == record.sitting.deals


def test_undoing_the_end_of_a_game_and_leaving_it_keeps_its_result(home):
    history, record = History(home), load_record(WON)
    history.add(record.last_game())
    for moves in (5, 9):
        history.add(record.part(0, 0, moves).last_game())
    won, undone = history.entries()
    assert (won.result, undone.result) == ("won", "unfinished")
    taken_up = history.record(undone)
    for move in record.sitting.moves[9:]:
        taken_up.sitting.push(move)
    history.add(taken_up.last_game())
    assert [entry[1:] for entry in history.entries()] == [won[1:]]


def test_a_game_without_notes_can_be_stored(home):
    History(home).add(Record(load_record(WON).sitting, Notes("bare")))
    (entry,) = History(home).entries()
    assert (entry.id, entry.result, entry.summary.setup.opponents) == ("bare", "won", ("medium",))


@pytest.mark.parametrize(
    "change", ["time = 'noon'", "time = 1e99", "game = 'poker'", "players = 'x'", "result = NULL"]
)
def test_a_senseless_column_is_worked_out_again_from_the_record(home, change):
    history = History(copy_home(home), (notices := []).append)
    execute(history, f"UPDATE games SET {change} WHERE game = 'konkan'")
    assert [entry.result for entry in history.entries() if entry.game == "konkan"] == ["won"]
    assert "Games recovered: 3." in str(*notices)


@pytest.mark.parametrize("record", ["NULL", "'{'", "x'ff00'", "7"])
def test_one_bad_record_costs_no_other(home, record):
    history = History(copy_home(home))
    execute(history, f"UPDATE games SET record = {record} WHERE game = 'konkan'")
    good, bad, _ = history.entries()
    with pytest.raises(BadRecord):
        history.record(bad)
    assert history.record(good).sitting.finished


DAMAGE = {  # and how many of 100 games are left without a backup
    "overwritten": (lambda data: b"not a database" * 99, range(1)),
    "cut to nothing": (lambda data: b"", range(1)),
    "cut short": (lambda data: data[: len(data) * 3 // 4], range(70, 80)),
    "header zeroed": (zeroed(1), range(100, 101)),
    "root zeroed": (zeroed(2), range(100, 101)),
    "a page of games zeroed": (zeroed(20), range(98, 100)),
    "schema mangled": (lambda data: data.replace(b"E TABLE", b"E \xffABLE"), range(100, 101)),
    "marked read-only": (lambda data: data[:18] + b"\x09" + data[19:], range(100, 101)),
}


@pytest.mark.parametrize("backed_up", [False, True])
@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_file_is_kept_aside_and_its_games_recovered(home, kind, backed_up):
    history, (damage, recovered) = released(home, 100), DAMAGE[kind]
    if backed_up:
        history.maintain()
    history.path.write_bytes(damage(history.path.read_bytes()))
    assert len(list(history.rows())) == (left := len(history.entries()))
    assert left == 100 if backed_up else left in recovered
    assert f"history.damaged-1.sqlite3. Games recovered: {left}." in str(*history.notices)
    assert (home / "history.damaged-1.sqlite3").exists()
    history.add(load_record(RECORDS["konkan"]))
    assert len(history.entries()) == left + 1


def test_a_game_that_spans_pages_is_salvaged_whole(home):
    history, record = History(home), finished("konkan")
    history.add(record)
    history.save_review(history.entries()[0], {"cost": 0.5})
    history.backup.unlink()
    history.path.write_bytes(zeroed(1)(history.path.read_bytes()))
    assert len(record_bytes(record)) > 3 * 4096
    assert history.record(*history.entries()).sitting.deals == record.sitting.deals
    assert history.reviews() == {record.notes.id: {"cost": 0.5}}


def test_a_record_that_changed_but_still_reads_comes_from_the_backup(home):
    history = History(home, (notices := []).append)
    history.add(load_record(WON))
    history.path.write_bytes(history.path.read_bytes().replace(b"[2501]", b"[2503]"))
    assert history.record(*history.entries()).notes.numbers == {0: 2501}
    assert len(notices) == 1


def test_a_changed_result_or_review_does_not_reach_the_statistics(home):
    history = History(home, (notices := []).append)
    history.add(load_record(WON))
    history.save_review(*history.entries(), {"cost": 0.25})
    data = history.path.read_bytes()
    history.path.write_bytes(data.replace(b"0.25", b"0.35").replace(b'"won",1', b'"won",0'))
    assert history.reviews() == {}
    history.maintain()
    assert history.entries()[0].helped and len(notices) == 1
    assert list(history.reviews().values()) == [{"cost": 0.25}]


def test_a_damaged_backup_is_made_again(home):
    history = released(home, 10)
    history.backup.write_bytes(b"junk" * 2000)
    history.maintain()
    history.path.unlink()
    assert len(history.entries()) == 10
    assert "from its backup: 10." in str(*history.notices)


def test_a_review_lasts_until_its_game_is_stored_again(home, monkeypatch):
    monkeypatch.setattr("time.time", partial(next, count(1.0)))
    history, record = History(home), load_record(WON)
    history.add(record)
    history.save_review(history.entries()[0], {"luck": [0.25]})
    assert history.reviews() == {record.notes.id: {"luck": [0.25]}}
    history.add(record)
    assert history.reviews() == {}


def test_the_first_release_can_go_on_using_the_file(home):
    history = released(home, 3)
    history.maintain()
    lost = "SELECT id, 9e9, game, 2, level, 'lost', 0, record FROM games WHERE id = '1'"
    execute(history, f"REPLACE INTO games {lost}")
    assert [entry.result for entry in history.entries()] == ["won", "won", "lost"]
    assert history.notices == []


class Killed(BaseException):
    pass


def interrupted(monkeypatch, step, action):
    """Stop `action` before that rename or that game's write. False if it ended first."""
    steps = count()

    def stopping(real):
        def call(*arguments):
            if next(steps) == step:
                raise Killed
            return real(*arguments)

        return call

    with monkeypatch.context() as patch, suppress(Killed):
        patch.setattr("conquian_desktop.storage.history._BATCH", 2)
        patch.setattr(Path, "replace", stopping(Path.replace))
        for name in ("details_of", "mended"):
            patch.setattr(history_file, name, stopping(getattr(history_file, name)))
        action()
        return False
    return True


@pytest.mark.parametrize("damage", [bytes, zeroed(2)], ids=["migration", "repair"])
def test_no_game_is_lost_wherever_the_work_stops(tmp_path, monkeypatch, damage):
    for step in count():
        history = released(tmp_path / str(step), 3)
        before = history.path.read_bytes()
        history.path.write_bytes(damage(before))
        stopped = interrupted(monkeypatch, step, history.maintain)
        assert [entry.number for entry in history.entries()] == [2501] * 3
        if not stopped:
            break
    assert step > 3


def test_a_newer_file_is_left_untouched(home):
    history = History(copy_home(home))
    execute(history, "PRAGMA user_version = 2")
    before = history.path.read_bytes()
    with pytest.raises(HistoryError, match="newer version"):
        history.add(load_record(WON))
    assert history.path.read_bytes() == before


def test_a_folder_that_cannot_be_made_is_told_apart_from_damage(home):
    home.touch()
    with pytest.raises(Unusable):
        History(home).entries()


def test_a_damaged_file_that_cannot_be_moved_is_not_overwritten(home, monkeypatch):
    history = History(copy_home(home))
    history.path.write_bytes(b"not a database" * 99)
    monkeypatch.setattr(Path, "replace", read_only)
    with pytest.raises(Unusable, match="Read-only"):
        history.add(load_record(WON))
    assert history.path.read_bytes() == b"not a database" * 99


def test_games_are_counted_without_replaying_one(home, monkeypatch):
    history = released(home, 1500)
    monkeypatch.delattr("conquian_desktop.storage.history.parse_record")
    monkeypatch.delattr("conquian_desktop.storage.history_rows.parse_record")
    assert list(results_by_setup(history.entries()).values()) == [{"won": 1500}]
