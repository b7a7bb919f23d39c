import io
import sys

import pytest

from conquian_desktop.desktop import system
from tools import run

CURSOR = "libxcb-cursor.so.0"


@pytest.fixture
def commands(monkeypatch):
    """Every command that set-up runs, none of them really."""
    ran = []
    monkeypatch.setattr(run, "succeeds", lambda *words: not ran.append(list(map(str, words))))
    monkeypatch.setattr(run, "hand_over", lambda python, words: ran.append(words) or 7)
    monkeypatch.setattr(system, "missing_libraries", lambda wanted: [])
    monkeypatch.setattr(run.shutil, "which", lambda program: None)
    return ran


@pytest.fixture
def project(tmp_path, monkeypatch):
    (tmp_path / ".venv").mkdir()
    (tmp_path / "pyproject.toml").write_text("one", encoding="utf-8")
    monkeypatch.setattr(run, "ensure_venv", lambda venv: None)
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def lacking(commands, monkeypatch):
    """A Debian without one library, at whose terminal somebody types the given answer."""

    def as_user(typed, root=False):
        monkeypatch.setattr(run, "is_root", lambda: root)
        monkeypatch.setattr(run, "can_ask", lambda: typed is not None)
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))

    monkeypatch.setattr(system, "missing_libraries", lambda wanted: [CURSOR])
    monkeypatch.setattr(system, "package_manager", lambda: "apt-get")
    return as_user


def installs(commands):
    return [command[-1] for command in commands if "install" in command]


def test_the_game_gets_its_arguments_and_gives_its_exit_code(project, commands):
    assert run.main(["check", "a b.json"], project) == 7
    assert commands[-1] == ["-m", "conquian_desktop", "check", "a b.json"]


def test_the_tests_and_the_build_get_theirs(project, commands):
    run.main(["test", "-k", "melds"], project)
    assert commands[-1] == ["-m", "pytest", "-n", "auto", "-k", "melds"]
    run.main(["build", "--quick"], project)
    assert commands[-1] == [str(project / "packaging" / "make.py"), "--quick"]
    assert installs(commands) == [f"{project}[test]", f"{project}[dev]"]


def test_a_linux_build_takes_the_python_for_old_systems_where_it_can(
    project, commands, monkeypatch
):
    monkeypatch.setattr(run, "hand_over", lambda program, words: [program.name, *words])
    monkeypatch.setattr(run.shutil, "which", lambda program: program == "micromamba")
    monkeypatch.setattr(sys, "platform", "linux")
    assert run.main(["build", "--quick"], project) == ["build.sh", "--quick"]


def test_it_installs_again_only_when_the_dependencies_change(project, commands):
    for arguments in (["test"], [], ["test"]):
        run.main(arguments, project)
    assert len(installs(commands)) == 1
    (project / "pyproject.toml").write_text("two", encoding="utf-8")
    run.main([], project)
    assert len(installs(commands)) == 2


def test_a_failed_installation_is_told_and_tried_again(project, commands, monkeypatch, capsys):
    with monkeypatch.context() as offline:
        offline.setattr(run, "succeeds", lambda *words: False)
        assert run.main([], project) == 1
    assert "installation failed" in capsys.readouterr().err
    run.main([], project)
    assert installs(commands) == [str(project)]


def test_an_environment_whose_python_has_gone_is_made_anew(tmp_path, commands, monkeypatch):
    monkeypatch.setattr(run, "ensure_ensurepip", lambda: None)
    venv = tmp_path / ".venv"
    (venv / "lib").mkdir(parents=True)
    run.ensure_venv(venv)
    assert not venv.exists()
    assert commands[0][1:] == ["-m", "venv", str(venv)]


def test_root_is_told_and_not_asked(tmp_path, commands, lacking, capsys):
    lacking(None, root=True)
    run.ensure_libraries(tmp_path)
    assert commands[-1][:2] == ["apt-get", "install"]
    assert installs(commands) == ["libxcb-cursor0"]
    assert "libxcb-cursor0" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("typed", "agreed"), [("\n", True), ("Y\n", True), ("n\n", False), ("", False), (None, False)]
)
def test_anybody_else_is_asked_first(tmp_path, commands, lacking, capsys, typed, agreed):
    lacking(typed)
    run.ensure_libraries(tmp_path)
    assert "sudo apt-get install libxcb-cursor0" in capsys.readouterr().err
    assert [command[0] for command in commands] == (["sudo", "sudo"] if agreed else [])


def test_a_no_is_remembered(tmp_path, commands, lacking, capsys):
    lacking("n\ny\n")
    run.ensure_libraries(tmp_path)
    capsys.readouterr()
    run.ensure_libraries(tmp_path)
    assert not commands
    assert CURSOR in capsys.readouterr().err
