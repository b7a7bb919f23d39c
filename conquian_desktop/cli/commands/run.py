"""Reading a command's arguments, and printing its answers."""

import argparse
import codecs
import errno
import io
import json
import os
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import cast

from conquian_desktop.cli.commands import arena
from conquian_desktop.cli.commands.answers import Answer, advice, review, summary
from conquian_desktop.games.bots.levels import LEVELS
from conquian_desktop.rules.sitting import Sitting
from conquian_desktop.storage.json_text import MOST_BYTES
from conquian_desktop.storage.records import BadRecord, Record, load_record, parse_record


def _seat(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"{text!r} is not a seat: they are 0, 1, 2 and so on")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="conquian")
    commands = parser.add_subparsers(dest="command", required=True)
    check = commands.add_parser("check", description="Replay each record under the rules.")
    advise = commands.add_parser("advise", description="Print the computer's next move.")
    grade = commands.add_parser("review", description="Grade a seat's moves in each finished deal.")
    for command in (check, advise, grade):
        files = "a record, or - for one on each line of standard input"
        command.add_argument("files", nargs="+", metavar="FILE", help=files)
    advise.add_argument("--level", choices=LEVELS, default="expert")
    advise.add_argument("--seed", type=int, default=0)
    advise.add_argument("--explain", action="store_true", help="add what a hint would show")
    grade.add_argument("--seat", type=_seat, default=0, metavar="N", help="counted from 0")
    arena.add_arguments(commands.add_parser("arena", description="Play each deal from every seat."))
    deck = commands.add_parser("deck", description="Show how a deck would be imported.")
    deck.add_argument("path", type=Path, metavar="PATH")
    deck.add_argument(
        "--outlines", action="store_true", help="print where the cards lie in one photo or sheet"
    )
    return parser


def _answerer(given: argparse.Namespace) -> Callable[[Sitting], Answer]:
    if given.command == "advise":
        return partial(advice, level=given.level, seed=given.seed, explain=given.explain)
    return partial(review, seat=given.seat) if given.command == "review" else summary


def run(arguments: list[str]) -> int:
    parser = _parser()
    given = parser.parse_args(arguments)
    if given.command == "arena":
        answers = iter([arena.run(given, parser)])
    elif given.command == "deck":
        from conquian_desktop.decks.importing.report import deck_report, outlines_report

        answers = iter([(outlines_report if given.outlines else deck_report)(given.path)])
    else:
        answers = _answers(given.files, _answerer(given))
    good = True
    try:
        for answer in answers:
            print(json.dumps(answer), flush=True)
            good = good and answer["ok"]
    except OSError as error:
        if error.errno not in (errno.EPIPE, errno.EINVAL):  # the second is Windows' closed pipe
            raise
        # Otherwise Python complains again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return 0 if good else 1


def _wide_encoding(start: bytes) -> str | None:
    """The input's wide encoding, if it then starts like a record: junk must not garble the rest."""
    found = json.detect_encoding(start)
    fits = start.decode(found, "replace").startswith(tuple("{ \t\r\n"))
    return found if fits and not found.startswith("utf-8") else None


def _input_lines() -> Iterator[bytes]:
    stream = cast(io.BufferedReader, sys.stdin.buffer)
    # UTF-16 must be decoded before it is cut into lines. Latin-1 hands other bytes on unchanged.
    wide = _wide_encoding(stream.peek(8)[:8])
    given, handed_on = (wide, "utf-8") if wide else ("latin-1", "latin-1")
    lines = io.TextIOWrapper(stream, given, "replace", newline="\n")
    try:
        while line := lines.readline(MOST_BYTES + 2):
            data = line.encode(handed_on)
            if data.removeprefix(codecs.BOM_UTF8).strip(b" \t\r\n\0\x1a") or len(data) > MOST_BYTES:
                yield data.rstrip(b"\r\n")
            while line and not line.endswith("\n"):  # the rest of a line that was over the limit
                line = lines.readline(MOST_BYTES)
    finally:
        lines.detach()  # or standard input would be closed with it


def _answers(files: list[str], answer: Callable[[Sitting], Answer]) -> Iterator[Answer]:
    def answered(load: Callable[[], Record]) -> Answer:
        try:
            return {"ok": True, **answer(load().sitting)}
        except BadRecord as bad:
            return {"ok": False, "deal": bad.deal, "move": bad.move, "error": str(bad.sentence)}

    for file in files:
        if file == "-":
            yield from (answered(partial(parse_record, line)) for line in _input_lines())
        else:
            yield answered(partial(load_record, Path(file)))
