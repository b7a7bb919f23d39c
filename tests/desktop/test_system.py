import os
import subprocess
import sys

import pytest

from conquian_desktop import __version__, cli, folders
from conquian_desktop.desktop import system

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux is asked.")
DESKTOP = ("DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "XDG_SESSION_TYPE", "QT_QPA_PLATFORM")


@pytest.fixture
def no_desktop(monkeypatch):
    for name in DESKTOP:
        monkeypatch.delenv(name, raising=False)


def lack(monkeypatch, *missing):
    def load_error(library):
        lacked = missing[0] if "libqxcb" in library else library
        return f"{lacked}: cannot open shared object file" if lacked in missing else ""

    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.setattr(system, "_load_error", load_error)


@linux_only
@pytest.mark.parametrize("arguments", [[], ["--self-test"]])
def test_with_no_display_the_game_says_so(no_desktop, arguments):
    command = [sys.executable, "-m", "conquian_desktop", *arguments]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert done.returncode == 1
    assert done.stderr == "The game needs a graphical desktop, and no display could be opened.\n"


@linux_only
def test_a_display_that_has_gone_is_no_display(no_desktop, monkeypatch, tmp_path):
    if system.missing_libraries(system.WAYLAND_LIBRARIES):
        pytest.skip("Wayland's libraries are not installed.")
    monkeypatch.setenv("WAYLAND_DISPLAY", str(tmp_path / "gone"))
    assert "no display" in str(system.window_problem())


@linux_only
@pytest.mark.parametrize(
    ("manager", "command"),
    [
        ("apt-get", "sudo apt-get install libegl1 libxcb-icccm4"),
        ("dnf", "sudo dnf install libglvnd-egl xcb-util-wm"),
    ],
)
def test_every_library_that_is_really_missing_is_named(no_desktop, monkeypatch, manager, command):
    lack(monkeypatch, "libxcb-icccm.so.4", "libEGL.so.1")
    monkeypatch.setattr(system, "package_manager", lambda: manager)
    problem = str(system.window_problem())
    assert "libEGL.so.1, libxcb-icccm.so.4" in problem
    assert problem.endswith(command)


@linux_only
def test_an_unforeseen_library_is_named_too(no_desktop, monkeypatch):
    lack(monkeypatch, "libnew.so.1")
    assert "libnew.so.1" in str(system.window_problem())


def test_every_library_has_a_package_on_every_system():
    assert {len(packages) for packages in system.LIBRARIES.values()} == {len(system.INSTALLERS)}


def test_a_program_with_no_console_can_still_print(monkeypatch):
    for stream in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, stream, None)
    assert cli.main(["check", "-"]) == 0
    assert cli.main(["check", "no such file"]) == 1
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        stream.close()


def test_the_version_needs_neither_qt_nor_numpy():
    command = [sys.executable, "-X", "importtime", "-m", "conquian_desktop", "--version"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert done.stdout == f"conquian {__version__}\n"
    assert "PySide6" not in done.stderr
    assert "numpy" not in done.stderr


@linux_only
def test_a_players_files_are_where_the_desktop_keeps_them(monkeypatch, tmp_path, home):
    assert folders.settings_folder() == folders.data_folder() == home
    monkeypatch.delenv(folders.HOME_VARIABLE)
    monkeypatch.setenv("XDG_CONFIG_HOME", os.fspath(tmp_path / "config"))
    monkeypatch.setenv("XDG_DATA_HOME", os.fspath(tmp_path / "data"))
    assert folders.settings_folder() == tmp_path / "config" / "conquian-desktop"
    assert folders.data_folder() == tmp_path / "data" / "conquian-desktop"
