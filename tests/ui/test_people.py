"""Whose game it is, and where it goes when the history can't take it."""

import json
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from conquian_desktop.play.your_game import with_rules
from conquian_desktop.storage.filing import catch_up
from conquian_desktop.storage.notes import Player
from conquian_desktop.storage.profiles import FIRST, Profiles
from conquian_desktop.storage.records import record_bytes
from tests.driver.positions import played
from tests.storage.samples import copy_home, finished


def under_way(number=5):
    return played("conquian", number, lambda s: len(s.moves) > 5 and s.to_move == 0)


def results(profiles, person):
    return [entry.result for entry in profiles.history(person).entries()]


def test_a_game_is_filed_for_each_person_from_their_seat_and_not_for_a_guest(launch):
    you = launch()
    profiles = you.program.profiles
    people = [profiles.add("Beto").id, "", FIRST]
    seated = [Player(human=True, profile=person) for person in people]
    record = finished("konkan", seated, players=3, rounds=1)
    you.program.games.play(record)
    for seat in (0, 2):
        (entry,) = profiles.history(people[seat]).entries()
        assert (entry.seat, entry.result == "won") == (seat, seat in record.sitting.winners)


def test_each_person_comes_back_to_their_own_game(launch, home):
    you, mine = launch(), under_way()
    you.program.games.play(mine)
    profiles = you.program.profiles
    beto = profiles.add("Beto")
    profiles.choose(beto.id)
    assert you.record.notes.id != mine.notes.id
    assert (
        you.record.notes.players[0].name == you.program.preferences.now.players[0]["name"] == "Beto"
    )
    theirs = you.record.notes.id
    you.close()
    you = launch(fresh=True)
    assert you.record.notes.id == theirs
    you.program.profiles.choose(FIRST)
    assert you.sitting.moves == mine.sitting.moves
    assert results(profiles, FIRST) == results(profiles, beto.id) == []


def test_a_new_name_reaches_the_table_and_a_removed_persons_game_leaves_it(launch):
    you, mine = launch(players=[{"name": "Inés"}]), under_way()
    profiles = you.program.profiles
    assert profiles.current.name == "Inés"
    you.program.games.play(mine)
    profiles.change(FIRST, name="Nena", feminine=True)
    assert (you.record, you.record.notes.players[0]) == (
        mine,
        replace(profiles.current.player, level="easy"),
    )
    beto = profiles.add("Beto")
    profiles.remove(FIRST)
    assert you.record is not mine and you.record.notes.players[0].profile == beto.id
    assert results(profiles, beto.id) == [] and not profiles.history(FIRST).exists


@pytest.mark.parametrize("saved_by", [FIRST, "0123456789abcdef"])
def test_a_record_from_elsewhere_is_the_game_of_whoever_opens_it(launch, tmp_path, saved_by):
    you, record, path = launch(), under_way(), tmp_path / "theirs.json"
    profiles = you.program.profiles
    profiles.choose(profiles.add("Beto").id)
    record.notes.seat_profile(0, saved_by)
    path.write_bytes(record_bytes(record))
    you.program.games.open_file(path)
    profiles.add("Ana")
    assert you.sitting.moves == record.sitting.moves
    you.program.games.play(under_way(6))
    assert (results(profiles, FIRST), results(profiles, "")) == ([], ["unfinished"])


def test_a_lesson_does_not_pass_to_the_next_person(launch):
    you = launch()
    profiles, family = you.program.profiles, under_way()
    beto = profiles.add("Beto")
    family.notes.players = (profiles.current.player, beto.player)
    you.program.games.play(family)
    you.program.activities.teach(with_rules("conquian", {}), 0)
    profiles.choose(beto.id)
    assert you.record is family


def set_version(home, version):
    with closing(sqlite3.connect(home / "history.sqlite3")) as database:
        database.execute(f"PRAGMA user_version = {version}")


def test_a_game_that_a_newer_history_cannot_take_waits_for_it(launch, home):
    set_version(copy_home(home), 2)
    (home / "autosave.json").unlink()
    before, you, mine = (home / "history.sqlite3").read_bytes(), launch(), under_way()
    for record in (mine, under_way(6)):
        you.program.games.play(record)
    assert str(home / "unfiled") in str(you.window.notices.notices[-1].text)
    you.program.saver.catch_up().join()
    assert (home / "history.sqlite3").read_bytes() == before
    set_version(home, 1)
    you.program.saver.catch_up().join()
    history = you.program.saver.history
    (kept,) = (entry for entry in history.entries() if entry.id.startswith(mine.notes.id))
    assert history.record(kept).sitting.moves == mine.sitting.moves
    assert not (home / "unfiled").exists()


def test_a_newer_autosave_is_left_alone_and_the_game_is_kept_all_the_same(launch, home):
    launch().close()
    (home / "autosave.json").write_text(newer := json.dumps({"version": 2}), encoding="utf-8")
    you = launch(fresh=True)
    you.program.games.play(mine := under_way())
    you.close()
    assert launch(fresh=True).sitting.moves == mine.sitting.moves
    assert (home / "autosave.json").read_text(encoding="utf-8") == newer


def test_a_second_windows_game_outlives_a_kill(launch, home):
    launch()
    launch(fresh=True).program.games.play(mine := under_way())
    catch_up(profiles := Profiles(home))  # as the next launch does
    history = profiles.history()
    assert history.record(*history.entries()).sitting.moves == mine.sitting.moves
