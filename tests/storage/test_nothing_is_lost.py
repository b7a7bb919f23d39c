"""Where two features meet: profiles, modes, kills and a full disk. A and B are two profiles."""

import json
import shutil
import zipfile
from datetime import date
from itertools import count

import pytest

from conquian_desktop.play import daily, ladder, puzzles
from conquian_desktop.play.modes.mode import Live, Practice, Replay
from conquian_desktop.play.modes.puzzle import PuzzleMode
from conquian_desktop.storage.notes import Player
from conquian_desktop.storage.profiles import FIRST, Profile, Profiles
from conquian_desktop.storage.progress import Progress
from conquian_desktop.storage.records import load_record, write_record
from tests.driver.positions import played
from tests.storage.samples import SAMPLES, finished
from tools.durability.computer import RIVAL, Computer
from tools.durability.disk import Disk, Killed

DAY = date(2026, 12, 30)
ONE, TWO = daily.deals_of(DAY)[:2]


@pytest.fixture
def disk():
    with Disk().in_use() as disk:
        yield disk


@pytest.fixture
def launch(home, disk):
    return lambda folder=home: Computer(folder).start()


def deals(record):
    return write_record(record)["deals"]


def results(you, person=""):
    return [entry.result for entry in you.profiles.history(person).entries()]


def match_under_way(you, *people):
    you.new_game(*people, match=True)
    you.move(6)
    return deals(you.record)


def two_matches(you):
    """B's waits, and A's is on the table."""
    b = you.profiles.add("B").id
    you.people.choose(b)
    theirs = match_under_way(you)
    you.people.choose(FIRST)
    return b, theirs, match_under_way(you)


def game_shown_to(you, person):
    you.people.choose(person)
    return deals(you.modes.live.match.record)


def rung(you):
    return ladder.rungs(Progress(you.profiles.folder_of()), "conquian")[RIVAL]


def transfer(job):
    return job()().person


@pytest.mark.parametrize("freed", [False, True])
def test_a_switch_on_a_full_disk_loses_neither_match(launch, disk, freed):
    b, theirs, mine = two_matches(launch())
    disk.room = 0
    you = launch()
    assert game_shown_to(you, b) == theirs
    disk.room = None if freed else 0
    you.quit()
    disk.room, you = None, launch()
    assert (game_shown_to(you, b), game_shown_to(you, FIRST)) == (theirs, mine)
    assert results(you, b) == results(you, FIRST) == []


def test_an_old_history_row_never_sets_a_match_back(launch):
    you = launch()
    b = you.profiles.add("B").id
    match_under_way(you)
    you.new_game()
    (row,) = you.profiles.history().entries()
    you.open_row(FIRST, row)
    you.finish_deal()
    you.modes.next_deal()
    further = deals(you.record)
    you.people.choose(b)
    you.open_row(FIRST, row)
    assert len(further) == 2 and game_shown_to(you, FIRST) == further


def test_a_deal_taken_up_twice_costs_no_later_deal(launch):
    you = launch()
    you.finish_deal()
    you.modes.top.match.undo(lambda: False)
    you.new_game()
    history = you.profiles.history()
    undone = history.record(history.entries()[-1]), history.record(history.entries()[-1])
    for record in undone:
        you.games.open_record(record)
        you.finish_deal()
        you.modes.next_deal()
        you.move(4)
    you.new_game()
    assert sorted(results(you)) == ["drawn", "unfinished", "unfinished"]


def test_a_waiting_match_is_filed_when_its_person_sits_down_with_another(launch):
    you = launch()
    b, theirs, _ = two_matches(you)
    match_under_way(you, FIRST, b)
    you.people.choose(b)
    you.new_game()
    history = you.profiles.history(b)
    assert theirs in [deals(history.record(entry)) for entry in history.entries()]


def test_nobody_inherits_the_game_of_a_nameless_profile(launch):
    you = launch()
    b, theirs, _ = two_matches(you)
    assert you.people.remove(FIRST) is None
    assert deals(you.record) == deals(launch().record) == theirs and results(you, b) == []


def test_a_game_between_two_stays_with_the_one_who_is_not_removed(launch):
    you = launch()
    b = you.profiles.add("B").id
    shared = match_under_way(you, FIRST, b)
    you.people.remove(FIRST)
    you = launch()
    you.finish_deal()
    assert deals(you.record)[0]["stock"] == shared[0]["stock"]


def test_a_removal_that_a_full_disk_stops_deletes_nothing(launch, disk):
    you = launch()
    you.play_daily(ONE)
    you.move(4)
    shared = match_under_way(you, FIRST, you.profiles.add("B").id)
    disk.room = 0
    assert "No space left" in str(you.people.remove(FIRST))
    you = launch()
    assert deals(you.record) == shared and you.saver.saved(ONE.save_name)


def test_a_kill_at_any_write_of_a_switch_loses_neither_match(launch, disk, home, tmp_path):
    b, theirs, mine = two_matches(launch())
    for writes in count():
        you = launch(copy := shutil.copytree(home, tmp_path / str(writes)))
        disk.life = writes
        try:
            you.people.choose(b)
            break
        except Killed:
            disk.life, you = None, None
            you = launch(copy)
        assert (game_shown_to(you, b), game_shown_to(you, FIRST)) == (theirs, mine)
    disk.life = None
    assert writes > 5


def test_export_removal_and_import_keep_every_game_under_way(launch, tmp_path):
    you = launch()
    b, theirs, _ = two_matches(you)
    you.people.choose(b)
    you.play_daily(ONE)
    you.move(4)
    begun = deals(you.record)
    transfer(you.people.export_to(b, tmp_path / "b"))
    you.people.remove(b)
    again = transfer(you.people.import_from(tmp_path / "b"))
    you = launch()
    assert game_shown_to(you, again) == theirs and deals(you.saver.saved(ONE.save_name)) == begun
    you.win_match()
    assert (results(you, again), results(you, FIRST)) == (["won"], [])


@pytest.mark.parametrize("then", ["play on", "quit"])
def test_what_is_finished_on_a_full_disk_is_stored_once_there_is_room(launch, disk, home, then):
    you = launch()
    disk.room = 0
    you.finish_deal()
    you.modes.next_deal()
    you.play_daily(ONE)
    you.finish_deal()
    you.new_game(match=True)
    you.win_match()
    you.new_game()
    assert len(you.warnings) == 1 and "No space left" in you.warnings[0]
    disk.room = None
    you.move() if then == "play on" else you.quit()
    assert len(Profiles(home).history().entries()) == 3
    assert ONE in daily.results(Progress(home), DAY) and rung(you) is ladder.Rung.WON
    assert launch().saver.saved(ONE.save_name) is None


def test_finishing_again_at_launch_changes_nothing(launch):
    you = launch()
    you.finish_deal()
    history = you.profiles.history()
    history.save_review(*history.entries(), {"cost": 1})
    before = history.entries(), history.reviews()
    launch()
    assert (history.entries(), history.reviews()) == before


def test_a_hint_on_a_puzzle_outlives_a_kill(launch):
    you, puzzle = launch(), puzzles.mined("conquian")[0]
    you.try_puzzle(puzzle)
    you.take_hint()
    progress = launch().profiles.progress()
    puzzles.keep_attempt(progress, puzzle, right=True)
    assert puzzles.solved(progress) == set()


@pytest.mark.parametrize("rehearsed", [False, True])
def test_a_daily_deal_that_was_dealt_by_its_number_counts_as_helped(launch, rehearsed):
    you = launch()
    you.play_daily(ONE)
    assert you.games.number_to_offer is None and str(ONE.number) not in you.games.record_name
    you.games.play_number(ONE.number if rehearsed else 7)
    you = launch()
    you.play_daily(ONE)
    you.finish_deal()
    assert daily.results(you.profiles.progress(), DAY)[ONE].helped is rehearsed


def test_reopening_a_record_forgets_no_hint(launch, tmp_path):
    you = launch()
    match_under_way(you)
    you.games.save_file(tmp_path / "before")
    you.take_hint()
    you.games.open_file(tmp_path / "before")
    assert isinstance(you.modes.top, Live) and you.record.notes.helped == {0}
    assert results(you) == []


@pytest.mark.parametrize("since", ["went on", "ended"])
def test_an_earlier_record_of_ones_own_game_is_practice(launch, tmp_path, since):
    you = launch()
    you.move(4)
    you.games.save_file(tmp_path / "before")
    you.move(1000 if since == "ended" else 2)
    if since == "ended":
        you.new_game()
    real = deals(you.record)
    you.games.open_file(tmp_path / "before")
    assert isinstance(you.modes.top, Practice) and len(you.record.sitting.moves) == 4
    assert deals(you.modes.live.match.record) == real


def test_a_third_person_cannot_make_a_finished_game_count_again(launch, tmp_path):
    you = launch()
    b, c = (you.profiles.add(name).id for name in "BC")
    you.new_game(FIRST, b)
    you.move(4)
    you.games.save_file(tmp_path / "before")
    you.finish_deal()
    you.new_game()
    you.people.choose(c)
    you.games.open_file(tmp_path / "before")
    you.finish_deal()
    assert [len(results(you, person)) for person in (FIRST, b, c)] == [1, 1, 0]


def test_a_daily_deal_whose_result_outran_its_save_reaches_the_history(launch):
    you = launch()
    you.play_daily(ONE)
    you.move(4)
    daily.keep_result(you.profiles.progress(), ONE, daily.Result("won"))
    you = launch()
    assert results(you) == ["unfinished"] and you.saver.saved(ONE.save_name) is None


def test_two_windows_keep_each_others_daily_results(home):
    windows = Computer(home).start(), Computer(home).start()
    for you, deal in zip(windows, (ONE, TWO), strict=True):
        you.play_daily(deal)
    for you in windows:
        you.finish_deal()
        you.quit()
    assert set(daily.results(Progress(home), DAY)) == {ONE, TWO}


def test_deal_by_number_during_a_replay_seats_the_person_who_plays(launch):
    you = launch()
    watched = finished("conquian", [Player("Expert", human=True), Player("Fox", human=True)])
    you.modes.enter(Replay(watched))
    you.games.play_number(7)
    assert [(p.human, p.profile) for p in you.record.notes.players] == [(True, FIRST), (False, "")]


def test_a_rung_is_marked_without_the_win_being_shown(launch):
    you = launch()
    you.new_game(match=True)
    you.win_match()
    you.new_game()
    assert results(you) == ["won"] and rung(you) is ladder.Rung.WON


def test_practice_waits_through_a_switch(launch, home):
    you = launch()
    b = you.profiles.add("B").id
    you.finish_deal()
    you.games.from_next_seat()
    you.move(3)
    practice = deals(you.record)
    you.people.choose(b)
    assert isinstance(you.modes.top, Live) and not (home / "practice.json").exists()
    you = launch()
    you.people.choose(FIRST)
    assert isinstance(you.modes.top, Practice) and deals(you.record) == practice


@pytest.mark.parametrize("begun", [False, True])
def test_an_import_replaces_only_a_profile_that_never_played(launch, begun):
    you = launch()
    if begun:
        you.play_daily(ONE)
        you.move(4)
    transfer(you.people.import_from(SAMPLES / "profile-0.2.conquian-profile"))
    you = launch()
    assert len(you.profiles.all) == 1 + begun and bool(you.saver.saved(ONE.save_name)) is begun


def test_a_removed_profiles_progress_is_not_written_again(launch, home):
    you = launch()
    you.people.choose(b := you.profiles.add("B").id)
    puzzle = PuzzleMode(puzzles.mined("conquian")[0], you.profiles)
    you.people.remove(b)
    puzzle.match.mark_helped()
    puzzle.keep()
    assert not (home / "profiles" / b).exists()


def test_a_daily_deal_goes_on_where_nothing_can_be_written(launch, disk):
    disk.room = 0
    you = launch()
    you.play_daily(ONE)
    you.move(4)
    you.modes.leave()
    you.play_daily(ONE)
    assert len(you.record.sitting.moves) == 4


def test_an_export_may_have_a_blank_line_and_times_in_milliseconds(launch, tmp_path):
    with zipfile.ZipFile(SAMPLES / "profile-0.2.conquian-profile") as old:
        about, game = old.read("profile.json"), json.loads(old.read("games.jsonl"))
    with zipfile.ZipFile(tmp_path / "edited", "w") as archive:
        archive.writestr("profile.json", about)
        archive.writestr("games.jsonl", json.dumps({**game, "time": 1790000000500}) + "\n\r\n")
    you = launch()
    transfer(you.people.import_from(tmp_path / "edited"))
    assert [entry.time for entry in you.profiles.history().entries()] == [1790000000.5]


def test_a_person_who_is_knocked_out_and_leaves_has_lost(launch):
    you = launch()
    seated = [Player()] * 4
    rounds = (played("konkan", number, players=4, knock_out=51) for number in count(1))
    record = next(r for r in rounds if r.sitting.standing.out and not r.sitting.finished)
    seated[record.sitting.standing.out[0]] = Profile(FIRST).player
    record.notes.players = tuple(seated)
    you.games.play(record)
    you.new_game()
    assert results(you) == ["lost"]


def test_a_whole_home_of_release_0_2_opens_whole(launch, home):
    shutil.copytree(SAMPLES / "home-0.2", home)
    table, waiting = (load_record(home / name) for name in ("autosave.json", "saves/waiting.json"))
    for _ in range(2):
        you = launch()
        layla = you.profiles.current
        assert (layla.name, deals(you.record), you.warnings) == ("ليلى", deals(table), [])
        assert len(you.saver.saved(TWO.save_name).sitting.moves) == 7
        assert daily.results(you.profiles.progress(), DAY) == {ONE: daily.Result("won")}
        assert results(you, layla.id) == results(you, FIRST) == ["won"]
        assert game_shown_to(you, FIRST) == deals(waiting) and len(waiting.sitting.deals) == 2
        assert deals(load_record(home / "autosave.json")) == deals(waiting)
        you.people.choose(layla.id)
        you.quit()
    imported = transfer(you.people.import_from(SAMPLES / "profile-0.2.conquian-profile"))
    assert results(you, imported) == ["won"] and you.profiles.get(imported).feminine
    assert you.profiles.progress(imported).sections() == you.profiles.progress(layla.id).sections()


@pytest.mark.parametrize("further", ["autosave.json", "saves/waiting.json"])
def test_of_two_copies_the_one_further_on_is_opened(launch, home, further):
    (home / "saves").mkdir(parents=True)
    written = json.loads((SAMPLES / "home-0.2/saves/waiting.json").read_bytes())
    for name in ("autosave.json", "saves/waiting.json"):
        copy = written if name == further else {**written, "deals": written["deals"][:1]}
        (home / name).write_text(json.dumps(copy), encoding="utf-8")
    for _ in range(2):
        you = launch()
        assert deals(you.record) == written["deals"] and results(you) == []
