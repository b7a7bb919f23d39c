import json
import re
from functools import reduce
from operator import getitem

import pytest
from hypothesis import given
from hypothesis import strategies as st

from conquian_desktop.storage.json_text import DEEPEST, MOST_BYTES
from conquian_desktop.storage.notes import Notes, Player
from conquian_desktop.storage.records import (
    WINDOW_MEGABYTES,
    WINDOW_MOVES,
    BadRecord,
    NewerRecord,
    load_for_window,
    load_record,
    parse_record,
    record_bytes,
)
from tests.storage.fuzz import fuzzing, json_values
from tests.storage.samples import RECORDS, written

GONE = object()
CLEAN = RECORDS["conquian"].read_bytes()
MOVE = "deals/0/moves/2"


def edited(path, value, game="conquian"):
    record = written(game)
    *above, last = (int(key) if key.isdigit() else key for key in path.split("/"))
    holder = reduce(getitem, above, record)
    if value is GONE:
        del holder[last]
    else:
        holder[last] = value
    return json.dumps(record).encode()


def fault(data):
    with pytest.raises(BadRecord) as caught:
        parse_record(data)
    return caught.value


def with_cards(text, change):
    return re.sub(r'(?<=")(?:(?:[A2-9TJQK][CDHS]|X) ?)+(?=")', lambda m: change(m[0]), text)


AS_SAVED = {
    "BOM": lambda text: text.encode("utf-8-sig"),
    "two BOMs": lambda text: f"\ufeff{text}".encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 big-endian without BOM": lambda text: text.encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "end-of-file mark": lambda text: text.encode() + b"\x1a",
    "indented, sorted": lambda text: json.dumps(
        json.loads(text), indent=4, sort_keys=True
    ).encode(),
    "lower case": lambda text: with_cards(text, str.lower).encode(),
    "spaces": lambda text: with_cards(text, lambda c: f" {c} ".replace(" ", " \\t\xa0")).encode(),
    "unknown key": lambda text: text.replace("{", '{"club": [{"]": "\\"["}], ', 1).encode(),
}


@pytest.mark.parametrize("game", RECORDS)
@pytest.mark.parametrize("way", AS_SAVED)
def test_a_record_as_people_save_it_reads_as_the_clean_one(game, way, tmp_path):
    clean = RECORDS[game].read_bytes()
    path = tmp_path / "Inés y ليلى.json"
    path.write_bytes(AS_SAVED[way](clean.decode()))
    assert path.read_bytes() != clean
    assert record_bytes(load_record(path)) == record_bytes(parse_record(clean))


def test_ten_may_be_written_in_figures():
    clean = RECORDS["konkan"].read_bytes()
    text = with_cards(clean.decode(), lambda cards: cards.replace("T", "10"))
    assert "10H" in text
    assert record_bytes(parse_record(text.encode())) == record_bytes(parse_record(clean))


def test_a_name_survives_the_old_windows_encoding():
    record = parse_record(CLEAN.decode().encode("cp1252", "replace"))
    assert record.notes.players[0].name == "Inés"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (b"\xef\xbb\xbf \r\n", "is empty"),
        (
            b'{"version": 1,\n "game": conquian}',
            "not valid JSON: Expecting value: line 2 column 10",
        ),
        (b'```json\r\n{"version": 1}', "line 1 column 1"),
        (b'{"version": 1 // first\n}', "line 1 column 15"),
        ("{“version”: 1}".encode(), "enclosed in double quotes: line 1 column 2"),
        (b'{"deals": [1, ]}', "not valid JSON"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not valid JSON"),
        (b"GIF89a" + b"[\xf7{" * 99, "line 1 column 1"),
        (b"\n " + b'{"a":' * 99 + b"0" + b"}" * 99, "nested over 32"),
        (b"[1]", "not a game record"),
        (b'{"game": "conquian", "game": "konkan"}', "“game” is given twice"),
        (b'{"version": ' + b"1" * 5000 + b"}", "5000 digits"),
        (b"[" * 100_000, "nested over 32 deep"),
        (CLEAN.ljust(MOST_BYTES + 1), "limit of 16 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_record_is_named_with_its_cause(data, cause):
    bad = fault(data)
    assert cause in str(bad.with_place)
    assert (bad.deal, bad.move) == (None, None)


def test_a_record_at_the_limits_is_read():
    def nested(depth):
        return CLEAN.replace(b"{", b'{"x": %b"[[[\\\\"%b, ' % (b"[" * depth, b"]" * depth), 1)

    assert parse_record(nested(DEEPEST - 1).ljust(MOST_BYTES)).sitting.finished
    assert "nested" in str(fault(nested(DEEPEST)).sentence)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "ascii"])
def test_a_file_cut_anywhere_is_refused_with_the_place(encoding):
    data = json.dumps(written(), ensure_ascii=encoding == "ascii").encode(encoding)
    for size in range(4, len(data)):
        assert re.search(r"not valid JSON.*line \d+", str(fault(data[:size]).sentence)), size


@pytest.mark.parametrize(
    ("path", "value", "place", "cause"),
    [
        ("version", GONE, (None, None), "“version” is missing"),
        ("version", "1", (None, None), 'should be 1, not "1"'),
        ("version", True, (None, None), "should be 1, not true"),
        ("game", "poker", (None, None), 'no game called "poker"'),
        ("options/hand_size", 11, (None, None), "“hand_size” can't be 11. It takes: 7–10"),
        ("options/jokers", True, (None, None), "no option called “jokers”"),
        ("deals", [], (None, None), "at least one deal"),
        ("deals", {}, (None, None), "“deals” should be a list"),
        ("deals/0", 5, (0, None), "Each item of “deals” should be in curly brackets"),
        ("deals/0/dealer", 2, (0, None), "from 0 to 1, not 2"),
        ("deals/0/hands/1", GONE, (0, None), "one hand for each player: 2, not 1"),
        ("deals/0/hands/1", ["AD"], (0, None), "Each item of “hands” should be text"),
        ("deals/0/hands/1", "AD", (0, None), "seat 1 should be 10, not 1"),
        ("deals/0/stock", "8H", (0, None), "more often than this game's pack"),
        ("deals/0/stock", "", (0, None), "The deal lacks"),
        ("deals/0/stock", "AS " * 300, (0, None), "more cards than any pack"),
        (f"{MOVE}/do", "fold", (0, 2), 'Deal 1, move 3: This game has no move called "fold"'),
        (f"{MOVE}/do", "PASS", (0, 2), "Its moves are: exchange, pass, take, force, discard."),
        (f"{MOVE}/seat", False, (0, 2), "“seat” should be a whole number"),
        (f"{MOVE}/discrad", "7D", (0, 2), "“discrad” doesn't belong here"),
        (f"{MOVE}/discard", "1D", (0, 2), '"1D" is not a card'),
        (f"{MOVE}/discard", "7ſ", (0, 2), "is not a card"),
        (f"{MOVE}/discard", "7D AC", (0, 2), "exactly one card"),
        (f"{MOVE}/discard", "X", (0, 2), "You don't have a joker"),
        (f"{MOVE}/melds", GONE, (0, 2), "“melds” is missing"),
    ],
)
def test_a_mistyped_record_is_named_with_its_cause_and_place(path, value, place, cause):
    bad = fault(edited(path, value))
    assert (bad.deal, bad.move) == place
    assert cause in str(bad.with_place)


@pytest.mark.parametrize(
    ("game", "moves", "cause"),
    [
        ("conquian", 3, "before the last"),
        ("conquian", 99, "should deal"),
        ("konkan", 99, "is over"),
    ],
)
def test_a_deal_that_should_not_be_there_is_the_fault(game, moves, cause):
    (deal,) = written(game)["deals"]
    bad = fault(edited("deals", [deal | {"moves": deal["moves"][:moves]}, deal], game))
    assert (bad.deal, bad.move) == (1, None)
    assert cause in str(bad.sentence)


def test_a_newer_record_is_not_called_damaged():
    assert isinstance(fault(b'{"version": 2, "tables": []}'), NewerRecord)


@pytest.mark.parametrize("name", ["missing.json", "", "nul\0.json"])
def test_a_path_that_cannot_be_read_is_named(name, tmp_path):
    with pytest.raises(BadRecord) as caught:
        load_record(tmp_path / name)
    assert f"{tmp_path / name} can't be read" in str(caught.value.sentence)


def test_mistyped_notes_are_dropped_and_the_game_kept():
    notes = {
        "id": 7,
        "players": [{"name": " Ana\n" + "a" * 99, "level": "godlike"}],
        "numbers": [0],
        "helped": [1, "0"],
        "hand": ["AS ZZ", 4],
        "carried": {"totals": [5, 5], "deals": 3},
    }
    record = parse_record(json.dumps(written() | notes).encode(), resuming=True)
    assert record.notes == Notes("", (Player("Ana " + "a" * 20), Player()), hands={0: (("AS",),)})
    assert record.sitting.standing.totals == (1, -1)


def test_a_carried_tally_counts_only_when_resuming():
    data = edited("carried", {"totals": [-1, -1], "deals": 1})
    assert parse_record(data).sitting.standing.totals == (1, -1)
    assert parse_record(data, resuming=True).sitting.standing.totals == (2, -2)


def test_a_name_that_looks_like_json_is_written_as_it_is():
    name = '{"seat": "deals": [ \\'
    again = parse_record(record_bytes(parse_record(edited("players/0/name", name))))
    assert again.notes.players[0].name == name


def paths_in(value, above=""):
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    return [p for key in keys for p in (f"{above}{key}", *paths_in(value[key], f"{above}{key}/"))]


def read_or_refused(data):
    """A record that is read can be written and read again. Any other has a short sentence."""
    try:
        saved = record_bytes(parse_record(data, resuming=True))
    except BadRecord as bad:
        assert 10 < len(str(bad.with_place).encode()) < 6000
    else:
        assert record_bytes(parse_record(saved, resuming=True)) == saved


VALUES = json_values(
    ["AS", "X", "8H 9H TH", "X X X", "take", "play", "force"],
    ["seat", "do", "melds", "meld", "on", "hit", "totals", "deals", "name"],
)
PLACES = [(game, path) for game in RECORDS for path in paths_in(written(game))]


@fuzzing
@given(st.sampled_from(PLACES), VALUES)
def test_fuzzed_values(place, value):
    read_or_refused(edited(place[1], value, place[0]))


@fuzzing
@given(st.sampled_from(list(RECORDS)), st.integers(0, 1700), st.integers(0, 9), st.binary())
def test_fuzzed_bytes(game, start, size, noise):
    data = RECORDS[game].read_bytes()
    read_or_refused(data[:start] + noise + data[start + size :])


def test_every_value_may_be_missing_or_of_any_type():
    for game, path in PLACES:
        for value in (GONE, None, -1, "", [[]], {"": 0}):
            read_or_refused(edited(path, value, game))


def test_the_window_refuses_a_huge_record_without_replaying_it(tmp_path, monkeypatch):
    record, path = written(), tmp_path / "long.json"
    path.write_bytes(CLEAN.ljust(WINDOW_MEGABYTES * 2**20))
    assert load_for_window(path).sitting.finished
    monkeypatch.delattr("conquian_desktop.storage.records._replay")
    path.write_bytes(CLEAN.ljust(WINDOW_MEGABYTES * 2**20 + 1))
    with pytest.raises(BadRecord, match="MB"):
        load_for_window(path)
    record["deals"] *= WINDOW_MOVES // len(record["deals"][0]["moves"]) + 1
    path.write_text(json.dumps(record), encoding="utf-8")
    with pytest.raises(BadRecord, match="moves"):
        load_for_window(path)


def test_a_move_that_only_equals_an_earlier_one_is_read_for_itself():
    record = written()
    assert record["deals"][0]["moves"][0] == record["deals"][0]["moves"][4]
    record["deals"][0]["moves"][4]["seat"] = True
    with pytest.raises(BadRecord) as caught:
        parse_record(json.dumps(record).encode())
    assert caught.value.move == 4
