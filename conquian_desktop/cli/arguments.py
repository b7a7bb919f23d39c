"""The command line. Qt is imported only to open a window."""

import argparse
import io
import os
import sys
from glob import glob
from pathlib import Path

from conquian_desktop import __version__
from conquian_desktop.desktop import system

_COMMANDS = ("check", "advise", "review", "arena", "deck")


def main(arguments: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    _mend_streams()
    if not arguments:
        return _open_table(None)
    try:
        if arguments[0] in _COMMANDS:
            from conquian_desktop.cli.commands.run import run  # the window needs none of them

            return run(_expanded(arguments) if sys.platform == "win32" else arguments)
        return _with_options(arguments)
    except KeyboardInterrupt:
        return 130


def _mend_streams() -> None:
    """A windowed program on Windows has none, and a pipe there can't spell every letter."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def _expanded(arguments: list[str]) -> list[str]:
    """Windows' shells leave * and ? to the program. Brackets are plain letters there."""
    expanded = []
    for argument in arguments:
        pattern = argument.replace("[", "[[]") if {"*", "?"} & set(argument) else ""
        expanded += sorted(glob(pattern)) or [argument]  # noqa: PTH207 - may be absolute
    return expanded


def _with_options(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="conquian",
        description="Play Conquian and Konkan against the computer.",
        epilog=(
            "commands, each with its own --help:\n"
            "  conquian check FILE...   replay records under the rules\n"
            "  conquian advise FILE...  print the computer's next move\n"
            "  conquian review FILE...  grade a seat's moves in each finished deal\n"
            "  conquian arena           play levels against each other\n"
            "  conquian deck PATH       show how a deck would be imported"
        ),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a record to open")
    parser.add_argument("--version", action="version", version=f"conquian {__version__}")
    parser.add_argument("--self-test", action="store_true", help="check this installation")
    parser.add_argument("--report", type=Path, metavar="FILE", help="also write the self-test here")
    given = parser.parse_args(arguments)
    if given.report and not given.self_test:
        parser.error("--report needs --self-test")
    if not given.self_test:
        return _open_table(given.file)
    if _no_window():
        return 1
    from conquian_desktop.cli.self_test import runner

    return runner.run(given.report)


def _no_window() -> bool:
    problem = system.window_problem()
    if problem:
        print(problem, file=sys.stderr)
    return problem is not None


def _open_table(file: Path | None) -> int:
    if _no_window():
        return 1
    from conquian_desktop import app

    return app.run(file)
