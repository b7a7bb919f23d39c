"""The whole self-test, in a home of its own."""

import os
import platform
import sys
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import qVersion

from conquian_desktop import __version__, app, folders
from conquian_desktop.cli.self_test import contents, painted
from conquian_desktop.cli.self_test.report import Report
from conquian_desktop.cli.self_test.table import Table
from conquian_desktop.decks.library import all_decks
from conquian_desktop.games.registry import all_rules
from conquian_desktop.storage.files import cause_of


def run(report_file: Path | None) -> int:
    with ExitStack() as stack:
        outputs = [sys.stdout]
        if report_file:
            try:
                file = report_file.open("w", encoding="utf-8", errors="backslashreplace")
            except OSError as error:
                print(f"{report_file} can't be written: {cause_of(error)}", file=sys.stderr)
                return 2
            outputs.append(stack.enter_context(file))
        home = TemporaryDirectory(prefix="conquian-", ignore_cleanup_errors=True)
        os.environ[folders.HOME_VARIABLE] = stack.enter_context(home)
        report = Report(outputs)
        report.say(
            f"Conquian Desktop {__version__}, Python {platform.python_version()}, "
            f"Qt {qVersion()}, {sys.platform}, assets in {folders.assets()}"
        )
        app.application().setQuitOnLastWindowClosed(False)
        _check_contents(report)
        _check_table(report)
        report.say(f"self-test: {report.passed} passed, {report.failed} failed")
        return 1 if report.failed else 0


def _check_contents(report: Report) -> None:
    report.check("modules", contents.modules)
    for deck in all_decks():
        report.check(f"deck {deck.id}", partial(contents.deck, deck))
    report.check("pictures", contents.pictures)
    report.check("puzzles", contents.puzzles)
    report.check("image formats", contents.image_formats)
    report.check("languages", contents.languages)
    report.check("sounds", contents.sounds)
    report.check("licences", contents.licences)


def _check_table(report: Report) -> None:
    table = Table()
    if not report.check("window", table.open):
        return
    report.check("icons", table.icons)
    report.check("dialogs", table.dialogs)
    for game in reversed(all_rules().values()):  # Conquian last, since its review is the quicker
        report.check(f"a deal of {game.name}", partial(table.deal, game))
    report.check("cards", partial(painted.cards, table.program.window.view))
    report.check("review", table.review)
    report.check("saving", table.reload)
    table.close()
