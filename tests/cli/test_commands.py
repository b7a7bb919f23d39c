"""`check`, `advise` and `review` as another program meets them."""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from conquian_desktop.storage.json_text import MOST_BYTES
from tests.storage.samples import RECORDS, SAMPLES, written

PROGRAM = [sys.executable, "-m", "conquian_desktop"]
CASES = [json.loads(line) for line in (SAMPLES / "cases.jsonl").read_bytes().splitlines()]


def start(*arguments):
    # Buffered, with no display and an output that holds ASCII only: the least that a caller gives.
    unset = ("PYTHONUNBUFFERED", "DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {key: value for key, value in os.environ.items() if key not in unset}
    return subprocess.Popen(
        [*PROGRAM, *map(str, arguments)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env=environment | {"PYTHONIOENCODING": "ascii"},
        cwd=Path(__file__).parents[2],
    )


def run(*arguments, given=b""):
    process = start(*arguments)
    output, errors = process.communicate(given, timeout=120)
    assert b"Traceback" not in errors
    return process.returncode, [json.loads(line) for line in output.splitlines()]


def lines(*records):
    return "".join(json.dumps(record) + "\n" for record in records).encode()


def opening(game, moves):
    record = written(game)
    del record["deals"][0]["moves"][moves:]
    return record


def test_the_cases_get_their_answers():
    status, answers = run("check", "-", given=lines(*(case["record"] for case in CASES)))
    for answer in answers:
        assert answer["ok"] or answer.pop("error").endswith(".")
    assert (status, answers) == (1, [case["expect"] for case in CASES])


def test_good_files_give_status_0_and_nothing_is_stored(tmp_path, home):
    path = tmp_path / "Inés ليلى.json"
    path.write_bytes(RECORDS["konkan"].read_bytes())
    status, (conquian, konkan) = run("check", RECORDS["conquian"], path)
    assert (status, conquian["totals"], conquian["winners"]) == (0, [1, -1], [])
    assert konkan == {
        "ok": True,
        "to_move": None,
        "totals": [-30, 100],
        "winners": [0],
        "deals": [{"finish": "out", "winner": 0, "scores": [-30, 100]}],
    }
    assert not home.exists()


def test_one_bad_record_does_not_stop_the_rest(tmp_path):
    given = b"{\n\r\n" + b" " * (MOST_BYTES + 99) + b"{}\n" + lines(written()).strip()
    status, answers = run("check", tmp_path / "ñ.json", "-", RECORDS["konkan"], given=given)
    assert (status, [answer["ok"] for answer in answers]) == (1, [False, False, False, True, True])
    for answer, cause in zip(
        answers, ("ñ.json can't be read", "not valid JSON", "16 MB"), strict=False
    ):
        assert cause in answer["error"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_lines_as_windows_writes_them(encoding):
    # Both have an Arabic name, whose bytes in UTF-16 make sense only in their own pairs.
    text = "".join(f"\r\n{json.dumps(written(game), ensure_ascii=False)}\r\n" for game in RECORDS)
    status, answers = run("check", "-", given=text.encode(encoding, "replace"))
    assert (status, [answer["totals"] for answer in answers]) == (0, [[1, -1], [-30, 100]])


@pytest.mark.parametrize("junk", [b"\xff\xfe", b"\0\0junk", b"\x89PNG"])
def test_a_first_line_of_junk_garbles_no_other(junk):
    _, answers = run("check", "-", given=junk + b"\n" + lines(written()))
    assert [answer["ok"] for answer in answers] == [False, True]


@pytest.mark.parametrize(
    "call", ["check", "advise - --level godlike", "check - --fast", "review - --seat -1"]
)
def test_a_wrong_call_gives_status_2(call):
    assert run(*call.split()) == (2, [])


@pytest.mark.parametrize("game", RECORDS)
def test_another_program_can_play_through_a_pipe(game):
    record = opening(game, 0)
    with ThreadPoolExecutor(1) as reader, start("advise", "-", "--level", "easy") as process:
        try:
            for _ in range(12):
                process.stdin.write(lines(record))
                process.stdin.flush()
                answer = json.loads(reader.submit(process.stdout.readline).result(timeout=120))
                record["deals"][0]["moves"].append(answer["move"])
        finally:
            process.stdin.close()
    assert process.returncode == 0
    assert run("check", "-", given=lines(record))[0] == 0


def test_advice_needs_a_seat_to_move():
    status, (answer,) = run("advise", RECORDS["conquian"], "--level", "easy")
    assert (status, answer["ok"], answer["deal"], answer["move"]) == (1, False, None, None)


def test_advice_depends_on_no_hidden_card():
    records = [opening("conquian", 2), opening("konkan", 2)] * 2
    for index in (2, 3):
        record = records[index] = json.loads(json.dumps(records[index]))
        stock = record["deals"][0]["stock"].split()
        record["deals"][0]["stock"] = " ".join(stock[:2] + stock[:1:-1])
    status, answers = run("advise", "-", "--level", "easy", "--seed", 3, given=lines(*records))
    assert (status, answers[:2]) == (0, answers[2:])


@pytest.mark.parametrize(
    ("game", "figures"), [("conquian", {"win", "draw", "loss"}), ("konkan", {"win", "points"})]
)
def test_explained_advice_leads_with_the_move_that_plain_advice_gives(game, figures):
    given = lines(*(opening(game, moves) for moves in range(3)))
    status, explained = run("advise", "-", "--explain", "--seed", 2, given=given)
    assert status == 0
    for answer, plain in zip(
        explained, run("advise", "-", "--seed", 2, given=given)[1], strict=True
    ):
        assert list(answer) == ["ok", "move", "reason", "principle", "danger", "choices"]
        assert answer["danger"]
        assert all(0 <= chance <= 1 for chance in answer["danger"].values())
        assert answer["move"] == answer["choices"][0]["move"] == plain["move"]
        assert answer["reason"].endswith(".")
        assert all(set(choice) == {"move", *figures} for choice in answer["choices"])


@pytest.mark.parametrize(("game", "more"), [("conquian", set()), ("konkan", {"points"})])
def test_a_review_lists_the_seats_real_choices_in_each_finished_deal(game, more):
    given = lines(written(game), opening(game, 2))
    status, (finished, running) = run("review", "-", "--seat", 1, given=given)
    assert (status, running) == (0, {"ok": True, "deals": []})
    (deal,), moves = finished["deals"], written(game)["deals"][0]["moves"]
    assert list(deal) == ["cost", "luck", "choices"]
    assert deal["cost"] == pytest.approx(sum(choice["cost"] for choice in deal["choices"]))
    assert deal["choices"]
    for choice in deal["choices"]:
        assert set(choice) == {"index", "grade", "cost", "better", "reason", "principle", *more}
        assert moves[choice["index"]]["seat"] == 1
        assert choice["grade"] in ("best", "fine", "slip", "mistake")
        assert (choice["better"] is None) == (choice["grade"] == "best")
        assert choice["cost"] >= 0


def test_a_review_of_a_seat_that_is_not_there_says_so():
    status, (answer,) = run("review", RECORDS["conquian"], "--seat", 2)
    assert (status, answer["ok"], answer["deal"], answer["move"]) == (1, False, None, None)
    assert "no seat 2" in answer["error"]


def test_a_reader_that_leaves_early_causes_no_traceback():
    with start("check", "-") as process:
        process.stdout.close()
        process.stdin.write(lines(written()))
        process.stdin.close()
        assert process.stderr.read() == b""
    assert process.returncode == 1
