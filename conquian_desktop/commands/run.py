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
from typing import Any, cast

from conquian_desktop.bots.bot import GREEDY
from conquian_desktop.bots.levels import LEVELS
from conquian_desktop.coach.advice import choose
from conquian_desktop.games.registry import GAMES, rules_of
from conquian_desktop.rules.refusal import Refusal
from conquian_desktop.rules.sitting import Sitting
from conquian_desktop.storage.json_text import MOST_BYTES
from conquian_desktop.storage.records import BadRecord, Record, load_record, parse_record
from conquian_desktop.words import Phrase

Answer = dict[str, Any]


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def _house_rule(text: str) -> tuple[str, object]:
    name, _, value = text.partition("=")
    try:
        return name, json.loads(value)
    except ValueError:
        raise argparse.ArgumentTypeError(f"write {text!r} like players=3 or upcard=true") from None


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="conquian")
    commands = parser.add_subparsers(dest="command", required=True)
    check = commands.add_parser("check", description="Replay each record under the rules.")
    advise = commands.add_parser("advise", description="Print the computer's next move.")
    for command in (check, advise):
        files = "a record, or - for one on each line of standard input"
        command.add_argument("files", nargs="+", metavar="FILE", help=files)
    advise.add_argument("--level", choices=LEVELS, default="expert")
    advise.add_argument("--seed", type=int, default=0)
    arena = commands.add_parser("arena", description="Play each deal from every seat.")
    players = [*LEVELS, GREEDY]
    arena.add_argument("level", nargs="?", choices=players, default="expert", help="in one seat")
    arena.add_argument("against", nargs="?", choices=players, default=GREEDY, help="in the rest")
    arena.add_argument("--game", choices=GAMES, default="conquian")
    arena.add_argument("--preset", help="classic or mexican; for Konkan, 51 or 71")
    arena.add_argument("--players", type=_positive)
    arena.add_argument("--option", type=_house_rule, action="append", metavar="NAME=VALUE")
    arena.add_argument("--deals", type=_positive, default=200, help="in Konkan, whole matches")
    arena.add_argument("--seed", type=int, default=0)
    arena.add_argument("--jobs", type=_positive, default=os.cpu_count() or 1)
    deck = commands.add_parser("deck", description="Show how a deck would be imported.")
    deck.add_argument("path", type=Path, metavar="PATH")
    return parser


def run(arguments: list[str]) -> int:
    parser = _parser()
    given = parser.parse_args(arguments)
    if given.command == "arena":
        answers = iter([_arena(given, parser)])
    elif given.command == "deck":
        from conquian_desktop.decks.importing.report import deck_report

        answers = iter([deck_report(given.path)])
    else:
        advise = partial(_advice, given)
        answers = _answers(given.files, _summary if given.command == "check" else advise)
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
    """Only if it then starts like a record, so that a line of junk doesn't garble the rest."""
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


def _summary(sitting: Sitting) -> Answer:
    running = {"finish": None, "winner": None, "scores": [0] * sitting.options.players}
    return {
        "to_move": sitting.to_move,
        "totals": sitting.standing.totals,
        "winners": sitting.standing.winners,
        "deals": [
            played.outcome._asdict() if played.outcome else running for played in sitting.deals
        ],
    }


def _advice(given: argparse.Namespace, sitting: Sitting) -> Answer:
    if sitting.to_move is None:
        raise BadRecord(Phrase("No seat is to move: the deal is over, or a reshuffle is due."))
    move = choose(sitting.game.name, sitting.state.view(sitting.to_move), given.level, given.seed)
    return {"move": sitting.game.write_move(move)}


def _arena(given: argparse.Namespace, parser: argparse.ArgumentParser) -> Answer:
    from conquian_desktop import arena

    game = rules_of(given.game)
    presets = {preset.name: preset.options for preset in game.presets}
    tables = presets.get(given.preset or game.presets[0].name)
    if tables is None:
        parser.error(f"the presets of {game.name} are: {', '.join(presets)}")
    players = given.players or next(iter(tables))
    try:
        rules = {"players": players, **tables.get(players, {}), **dict(given.option or ())}
        options = game.options(rules)
    except Refusal as refusal:
        parser.error(str(refusal))

    def progress(done: int) -> None:
        if sys.stderr.isatty():
            print(f"\r{done} of {given.deals}", end="\n" * (done == given.deals), file=sys.stderr)
        elif done * 10 // given.deals > (done - 1) * 10 // given.deals:
            print(f"{done} of {given.deals}", file=sys.stderr)

    contest = arena.Contest(game.name, options, given.level, given.against, given.seed)
    results = arena.run(contest, given.deals, given.jobs, progress)
    return {"ok": True, **vars(contest), "options": vars(options), **results}
