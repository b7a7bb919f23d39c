"""The arguments of `arena`, and its answer."""

import argparse
import json
import os
import sys

from conquian_desktop.cli.commands.answers import Answer
from conquian_desktop.coach import arena
from conquian_desktop.games.bots.bot import GREEDY
from conquian_desktop.games.bots.characters import CHARACTERS
from conquian_desktop.games.bots.levels import LEVELS
from conquian_desktop.games.registry import GAMES, rules_of
from conquian_desktop.rules.game import Options
from conquian_desktop.rules.options import written_options
from conquian_desktop.rules.refusal import Refusal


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


def add_table_arguments(parser: argparse.ArgumentParser) -> None:
    presets = "; ".join(
        f"{game}: {', '.join(preset.name for preset in rules_of(game).presets)}" for game in GAMES
    )
    parser.add_argument("--game", choices=GAMES, default="conquian")
    parser.add_argument("--preset", help=f"by default, a record's default rules ({presets})")
    parser.add_argument("--players", type=_positive)
    parser.add_argument("--option", type=_house_rule, action="append", metavar="NAME=VALUE")
    parser.add_argument("--deals", type=_positive, default=200, help="or whole matches")
    parser.add_argument("--seed", type=int, default=0)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    players = [*LEVELS, *CHARACTERS, GREEDY]
    for name, default, where in (
        ("level", "expert", f"on one side: {', '.join(players)}"),
        ("against", GREEDY, "in the other seats"),
    ):
        parser.add_argument(
            name, nargs="?", choices=players, default=default, metavar=name.upper(), help=where
        )
    add_table_arguments(parser)
    parser.add_argument("--jobs", type=_positive, default=os.cpu_count() or 1)


def table_options(given: argparse.Namespace, parser: argparse.ArgumentParser) -> Options:
    game = rules_of(given.game)
    presets = {preset.name: preset.options for preset in game.presets}
    plain = next(name for name, tables in presets.items() if not any(tables.values()))
    tables = presets.get(given.preset or plain)  # the one with a record's defaults
    if tables is None:
        parser.error(f"the presets of {game.name} are: {', '.join(presets)}")
    usual = next(iter(tables))
    players = given.players or usual
    try:
        preset = tables.get(players, tables[usual])
        return game.options({**preset, "players": players, **dict(given.option or ())})
    except Refusal as refusal:
        parser.error(str(refusal))


def run(given: argparse.Namespace, parser: argparse.ArgumentParser) -> Answer:
    def progress(done: int) -> None:
        if sys.stderr.isatty():
            print(f"\r{done} of {given.deals}", end="\n" * (done == given.deals), file=sys.stderr)
        elif done * 10 // given.deals > (done - 1) * 10 // given.deals:
            print(f"{done} of {given.deals}", file=sys.stderr)

    options = table_options(given, parser)
    contest = arena.Contest(given.game, options, given.level, given.against, given.seed)
    results = arena.run(contest, given.deals, given.jobs, progress)
    written = written_options(rules_of(given.game).house_rules, options)
    return {"ok": True, **vars(contest), "options": written, **results}
