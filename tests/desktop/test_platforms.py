"""What differs on Windows and macOS, as far as any system can show it."""

import errno
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtGui import QAction

from conquian_desktop import cli
from conquian_desktop.cli import arguments
from conquian_desktop.storage import history
from conquian_desktop.storage.files import portable_name
from conquian_desktop.storage.records import load_record
from conquian_desktop.ui.window.actions import COMMANDS
from tests.storage.samples import RECORDS

FINDER = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFileOpenEvent
from conquian_desktop import app

class Opened(app.Program):
    def __init__(self):
        super().__init__()
        QTimer.singleShot(0, self.open_from_finder)

    def open_from_finder(self):
        qApp.sendEvent(qApp, QFileOpenEvent(sys.argv[1]))
        print(self.games.on_show[0].sitting.game.name)
        qApp.exit()

app.Program = Opened
app.run(None)
"""


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Baraja de Toño", "Baraja de Toño"),
        ('a/b\\c: "d"?', "a-b-c- -d--"),
        ("con", "con-"),
        ("NUL .old", "NUL- .old"),
        ("Com1", "Com1-"),
        ("Conquian", "Conquian"),
        (" .. ", ""),
        ("牌" * 100, "牌" * 66),
    ],
    ids=range(8),
)
def test_a_suggested_file_name_is_allowed_everywhere(title, name):
    assert portable_name(title) == name


def test_wildcards_are_expanded_where_the_shell_does_not(tmp_path):
    names = [str(tmp_path / "[old]" / name) for name in ("a.json", "b.json")]
    (tmp_path / "[old]").mkdir()
    for name in names:
        Path(name).touch()
    given = ["check", str(tmp_path / "[old]" / "*.json"), "-", "none?.json"]
    assert arguments._expanded(given) == ["check", *names, "-", "none?.json"]


@pytest.mark.parametrize("code", [errno.EPIPE, errno.EINVAL])
def test_a_closed_pipe_ends_a_command_quietly(monkeypatch, code):
    def write(text):
        raise OSError(code, os.strerror(code))

    with Path(os.devnull).open("w", encoding="utf-8") as closed:
        closed.write = write
        monkeypatch.setattr(sys, "stdout", closed)
        assert cli.main(["check", str(RECORDS["conquian"])]) == 1


def test_games_of_one_clock_tick_stay_in_order(home, monkeypatch):
    monkeypatch.setattr(history.time, "time", lambda: 1e9)
    record, games = load_record(RECORDS["conquian"]), history.History(home)
    for record.notes.id in "cab":
        games.add(record)
    assert [entry.id for entry in games.entries()] == list("cab")


def test_only_three_commands_move_to_the_macos_application_menu():
    moved = [name for name, each in COMMANDS.items() if each.role != QAction.MenuRole.NoRole]
    assert moved == ["settings", "quit", "about"]


@pytest.mark.parametrize("name", ["partida ñ.conquian", "partida.json"])
def test_a_record_opened_from_finder_comes_to_the_table(tmp_path, name):
    record = shutil.copy(RECORDS["konkan"], tmp_path / name)
    command = [sys.executable, "-c", FINDER, record]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert done.stdout == "konkan\n", done.stderr
