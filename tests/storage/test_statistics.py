import csv
import io
from dataclasses import replace

import pytest

from conquian_desktop.storage.history import History
from conquian_desktop.storage.history_rows import Entry, Setup, Summary
from conquian_desktop.storage.history_words import csv_bytes, opponents_words, rules_words
from conquian_desktop.storage.notes import Player
from conquian_desktop.storage.records import load_record
from conquian_desktop.storage.statistics import results_by_setup, share_won
from tests.storage.samples import RECORDS, finished

RESULTS = {"w": "won", "l": "lost", "d": "drawn", "a": "unfinished", "p": "practice"}
SETUP = Setup("conquian", (("players", 2),), ("easy",), ())


def games(results):
    """A capital letter is a game with help."""
    summaries = (Summary(SETUP, RESULTS[r.lower()], r.isupper(), r != "p", 0) for r in results)
    return [Entry(n, str(n), None, summary) for n, summary in enumerate(summaries)]


def test_no_games():
    assert results_by_setup([]) == results_by_setup(games("p")) == {}


def test_leaving_a_game_lowers_the_share_won():
    results = results_by_setup(games("wwwap"))[SETUP]
    assert (results, share_won(results)) == ({"won": 3, "unfinished": 1}, 0.75)


def test_presets_seats_and_opponents_each_get_a_row(home):
    history, mexican = History(home), {"hand_size": 8, "exchange": True, "hitting": False}
    mexican["longest_run"] = 10
    for levels, rules in [
        ("expert", {}),
        ("expert", {}),
        ("easy", {}),
        ("expert", mexican),
        ("expert", {**mexican, "upcard": True}),
        ("medium expert medium", {**mexican, "players": 4, "hand_size": 7}),
        ("medium medium expert", {**mexican, "players": 4, "hand_size": 7}),
    ]:
        players = [Player(), *(Player(level=level) for level in levels.split())]
        history.add(finished("conquian", players, **rules))
    results = results_by_setup(history.entries())
    assert [(rules_words(s), opponents_words(s), r.total()) for s, r in results.items()] == [
        ("Classic", "Expert", 2),
        ("Classic", "Easy", 1),
        ("Mexican", "Expert", 1),
        ("Mexican (Upcard: Yes)", "Expert", 1),
        ("Mexican", "Expert, Medium × 2", 2),
    ]


def test_two_characters_of_one_level_are_different_opponents(home):
    for character in ("fox", "coyote"):
        History(home).add(finished("conquian", [Player(), Player(character=character)]))
    results = results_by_setup(History(home).entries())
    assert list(map(opponents_words, results)) == ["Fox", "Coyote"]


def test_a_partner_is_no_opponent_and_shares_the_result(home):
    players = [Player(human=True), Player(human=True), Player(level="expert"), Player(level="easy")]
    record = finished("konkan", players, partners=True, rounds=1)
    for seat in (0, 1):
        History(home / str(seat)).add(record, seat)
    entries = [History(home / str(seat)).entries()[0] for seat in (0, 1)]
    assert [opponents_words(entry.summary.setup) for entry in entries] == [
        "Easy, Person (partner: Expert)",
        "Expert, Person (partner: Easy)",
    ]
    winners = record.sitting.winners
    assert [e.result for e in entries] == [("lost", "won")[seat in winners] for seat in (0, 1)]
    assert len(winners) == 2


def test_a_match_to_two_wins_is_one_game(home):
    record, history = finished("conquian", first_to=2), History(home)
    for deal in range(len(record.sitting.deals)):
        history.add(record.part(0, deal, len(record.sitting.deals[deal].moves)).last_game())
        assert len(history.entries()) == 1
    (entry,) = history.entries()
    assert entry.result == ("won" if record.sitting.standing.deals_won(0) == 2 else "lost")
    assert history.record(entry).sitting.deals == record.sitting.deals


def test_practice_that_is_left_and_an_undone_end_are_not_abandoned_games(home):
    record, history = load_record(RECORDS["conquian"]), History(home)
    history.add(record.last_game())
    history.add(record.part(0, 0, 5).last_game())
    practice = record.part(0, 0, 5)
    practice.notes = replace(practice.notes, id="other", practice={0})
    history.add(practice)
    assert len(history.entries()) == 3
    assert list(results_by_setup(history.entries()).values()) == [{"won": 1}]


@pytest.mark.parametrize("separator", ",;")
@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("=1+1", "'=1+1"),
        ("@a", "'@a"),
        ("-2", "'-2"),
        ('Inés; "I", J', 'Inés; "I", J'),
        ("ليلى",) * 2,
    ],
    ids=range(5),
)
def test_a_name_stays_text_in_a_spreadsheet(home, name, cell, separator):
    History(home).add(load_record(RECORDS["conquian"]))
    data = csv_bytes(History(home).entries(), name, separator)
    assert data.startswith(b"\xef\xbb\xbf") and data.endswith(b"\r\n")
    (game,) = csv.DictReader(io.StringIO(data.decode("utf-8-sig")), delimiter=separator)
    assert game["Name"] == cell
    assert list(game.values())[2:] == ["Conquian", "Classic", "2", "Hard", "Won", "Yes", "#2501"]
