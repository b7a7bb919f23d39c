import io
import logging
import shutil
import subprocess
import sys

import pytest
from PySide6.QtCore import QTimer

from conquian_desktop import cli, folders
from conquian_desktop.cli.self_test import contents
from conquian_desktop.cli.self_test.report import Failure, Report
from conquian_desktop.decks.library import built_in_deck

BLANK = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 610 950">
<rect x="2" y="2" width="606" height="946" rx="36" fill="#fffdf7" stroke="#000" stroke-width="4"/>
</svg>"""


@pytest.fixture
def assets(qapp, tmp_path, monkeypatch):
    """A copy that may be damaged."""
    copy = shutil.copytree(folders.assets(), tmp_path / "assets")
    monkeypatch.setattr(folders, "assets", lambda: copy)
    return copy


def test_a_copy_without_its_network_fails_and_leaves_no_files(tmp_path, home):
    root, report = folders.assets().parent, tmp_path / "informe ñ.txt"
    for name in ("conquian_desktop", "assets"):
        shutil.copytree(root / name, tmp_path / name)
    (tmp_path / "assets" / "networks" / "conquian.npz").unlink()
    command = [sys.executable, "-m", "conquian_desktop", "--self-test", "--report", report]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, timeout=300)
    lines = report.read_text(encoding="utf-8").splitlines()
    failed = [line for line in lines if line.startswith("FAILED")]
    assert done.returncode == 1
    assert any(line.startswith("FAILED  a deal of conquian") for line in failed)
    assert "conquian.npz" in "".join(lines)
    assert any(line.startswith("ok      a deal of konkan") for line in lines)
    assert lines[-1].endswith(f" passed, {len(failed)} failed")
    assert done.stdout.decode(errors="replace").splitlines()[-1] == lines[-1]
    assert not home.exists()


@pytest.mark.parametrize(
    ("asset", "check"),
    [
        ("decks/french-clear/2C.svg", lambda: contents.deck(built_in_deck("french-clear"))),
        ("decks/spanish/full-pack/AC.svg", lambda: contents.deck(built_in_deck("spanish"))),
        ("backs/zellige-french.svg", lambda: contents.deck(built_in_deck("french"))),
        ("portraits/owl.svg", contents.pictures),
        ("sounds/win.wav", contents.sounds),
        ("translations/conquian_ar.qm", contents.languages),
    ],
)
def test_a_missing_asset_is_named(assets, asset, check):
    (assets / asset).unlink()
    with pytest.raises(Failure, match=asset):
        check()


@pytest.mark.parametrize("picture", [BLANK, "<svg", ""], ids=["paper", "broken", "empty"])
def test_a_blank_card_is_named(assets, picture):
    (assets / "decks/spanish/AC.svg").write_text(picture, encoding="utf-8")
    with pytest.raises(Failure, match=r"AC\.svg is blank"):
        contents.deck(built_in_deck("spanish"))


def test_a_format_that_is_claimed_must_be_readable(qapp, monkeypatch):
    monkeypatch.setattr(contents, "READABLE_SUFFIXES", (".png", ".psd"))
    with pytest.raises(Failure, match="psd"):
        contents.image_formats()


def test_errors_that_the_game_would_survive_fail_a_check(qapp):
    def in_a_slot():
        QTimer.singleShot(0, lambda: 1 / 0)
        qapp.processEvents()

    output = io.StringIO()
    report = Report([output])
    assert not report.check("slot", in_a_slot)
    assert not report.check("log", lambda: logging.getLogger(folders.__name__).warning("overran"))
    assert report.check("sound", lambda: "fine")
    assert (report.passed, report.failed) == (1, 2)
    assert "ZeroDivisionError" in output.getvalue()
    assert "FAILED  log: overran" in output.getvalue()


def test_a_report_that_cannot_be_written_is_refused(tmp_path, capsys):
    assert cli.main(["--self-test", "--report", str(tmp_path / "no" / "report.txt")]) == 2
    assert "can't be written" in capsys.readouterr().err
