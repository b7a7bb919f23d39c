"""The real program on a real X server, with xdotool for a hand."""

import json
import sys
from pathlib import Path

from conquian_desktop.app import Program
from conquian_desktop.games.table.piles import PILE
from conquian_desktop.storage.settings import Settings
from conquian_desktop.storage.settings_file import SettingsFile
from conquian_desktop.storage.writer import Writer
from tests.driver.window import Driver, LocalWorker

RECORD = {
    "version": 1,
    "game": "conquian",
    "deals": [
        {
            "dealer": 1,
            "hands": ["JH 7H 6H 4H 5S 3S 2S KD 7D 5D", "AC 2C 4C 6C QC AD 3D QD 2H QS"],
            "stock": "5H 3C 5C 7C JC KC 2D 4D 6D JD AH 3H QH KH AS 4S 6S 7S JS KS",
        }
    ],
}


def saved(home):
    try:
        return json.loads((home / "autosave.json").read_bytes())
    except FileNotFoundError:
        return {"deals": [{"moves": [], "stock": ""}]}


def moves(home):
    return saved(home)["deals"][0]["moves"]


def others_in_session(process):
    """The program's own living processes. Qt may also start the desktop's, such as dbus-launch."""
    found = []
    for stat in Path("/proc").glob("[0-9]*/stat"):
        try:
            state, _, _, session = stat.read_text("utf-8", "replace").rpartition(")")[2].split()[:4]
            ours = (stat.parent / "exe").samefile(sys.executable)
        except OSError:
            continue
        if ours and int(session) == process.pid != int(stat.parent.name) and state != "Z":
            found.append(int(stat.parent.name))
    return found


def way_of_a_discard(file, monkeypatch):
    """From a card of the hand to the pile, after the first offer, as a window off screen has it."""
    with monkeypatch.context() as patch:
        patch.setenv("CONQUIAN_HOME", str(folder := file.parent / "rehearsal"))
        SettingsFile(folder).save(Settings(speed="off", muted=True, language="en"))
        you = Driver(Program(LocalWorker(), Writer()), (1280, 800))
        you.program.games.open_file(file)
        you.settle()
        you.keys("1")
        you.settle()
        card = you.scene.card_items[you.card_id("KD")].box
        way = you.point(*card.middle).toTuple(), you.middle(PILE).toTuple()
        you.close()
    return way


def test_a_turn_by_mouse_survives_a_kill_that_leaves_no_process(
    qapp, screen, home, tmp_path, monkeypatch
):
    SettingsFile(home).save(Settings(speed="off", tutorial_offered=True))
    (tmp_path / "mano ñ.json").write_text(json.dumps(RECORD), encoding="utf-8")
    way = way_of_a_discard(tmp_path / "mano ñ.json", monkeypatch)
    program = screen.launch(str(tmp_path / "mano ñ.json"))
    window = screen.window(program, "Conquian Desktop")
    screen.wait_until(lambda: saved(home)["deals"][0]["stock"].startswith("5H 3C"), "the record")
    screen.wait_until(lambda: others_in_session(program), "the thinking process")

    screen.xdotool("key", "space", "sleep", 0.5, "key", "1")  # turn a card, and meld it
    screen.drag(window, *way)
    screen.wait_until(lambda: len(moves(home)) >= 2, "the computer's answer")
    made = moves(home)
    assert made[0]["do"] == "take" and made[1]["seat"] == 1

    program.kill()
    program.wait()
    screen.wait_until(lambda: not others_in_session(program), "the thinking process to end")
    again = screen.launch()
    screen.window(again, "Conquian Desktop")
    screen.xdotool("key", "ctrl+q")
    assert again.wait(30) == 0
    assert moves(home)[:2] == made[:2]
    assert "Traceback" not in screen.output(program) + screen.output(again)


def test_a_launch_deals_the_usual_table(screen, home):
    SettingsFile(home).save(Settings(tutorial_offered=True))
    screen.window(screen.launch(), "deal number")
    screen.wait_until(lambda: saved(home)["deals"][0]["stock"], "the deal to be saved")
    assert [len(hand.split()) for hand in saved(home)["deals"][0]["hands"]] == [10, 10]


def test_a_short_run_of_the_monkey(screen):
    monkey = screen.start(sys.executable, "-m", "tools.monkey", "--steps", "1000")
    assert monkey.wait(240) == 0, screen.output(monkey)
    assert "No fault in 1000 steps" in screen.output(monkey)
