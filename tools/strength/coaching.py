"""The coach, tried on the choices in games between levels or characters.

python -m tools.strength.coaching MEASURE [--against PLAYER...] [the table's flags]

danger      how each band of a discard's danger comes true
principles  which principles the hints and the review's remarks name, and how long they are
grades      how often a grade changes with the seed
"""

import argparse
import time
from collections import Counter
from collections.abc import Iterator
from importlib import import_module
from typing import NamedTuple

from conquian_desktop.cli.commands.arena import add_table_arguments, table_options
from conquian_desktop.coach import arena
from conquian_desktop.coach.advice import bot_of, explain, hint_from, insight, weigh
from conquian_desktop.coach.review import Verdict, grade
from conquian_desktop.games.bots.bot import GREEDY
from conquian_desktop.games.bots.characters import CHARACTERS
from conquian_desktop.games.bots.levels import LEVELS
from conquian_desktop.games.bots.principles import CLOSE, ONLY, OTHER, words_in
from conquian_desktop.games.registry import rules_of
from conquian_desktop.rules.game import Move, Options, State, View
from tools.strength.calibration import table


class Turn(NamedTuple):
    """A real choice in one of the games, and the move that was made."""

    game_number: int
    state: State
    view: View
    move: Move


def turns_of(given: argparse.Namespace, options: Options) -> Iterator[Turn]:
    """The real choices in the games. Each game has one of the players in every seat."""
    for number in range(given.deals):
        levels = [given.against[number % len(given.against)]] * options.players
        sitting = arena.play_game(given.game, options, levels, given.seed * 10**6 + number, {})
        for state, move in zip(sitting.states(), sitting.moves, strict=False):
            seat = state.table.to_move
            if seat is not None and bot_of(given.game).is_choice(view := state.view(seat)):
                yield Turn(number, state, view, move)


def danger(game: str, turns: Iterator[Turn]) -> None:
    could_use = import_module(f"tools.strength.{game}_danger").could_use
    forecasts = [
        (turn.game_number, chance, could_use(turn.state, turn.view.seat, card))
        for turn in turns
        for card, chance in insight(game, turn.view).danger.items()
    ]
    print(*table(forecasts), sep="\n")


def principles(game: str, turns: Iterator[Turn]) -> None:
    """Count the reasons whose two moves are at least a slip apart."""
    named, longest, same = Counter(), 0, rules_of(game).same_move
    for turn in turns:
        best, *rivals = choices = weigh(game, turn.view, played=turn.move)
        worse = [
            each for each in rivals if best.chances.value - each.chances.value >= bot_of(game).SLIP
        ]
        hint = hint_from(game, turn.view, choices)
        longest = max(longest, words_in(hint.reason))
        if worse and worse[0] is rivals[0]:
            named[hint.principle] += 1
        for own in (each for each in worse if same(each.move, turn.move)):
            remark = explain(game, turn.view, best, own)
            named[remark.principle] += 1
            longest = max(longest, words_in(remark.sentence))
    count = named.total()
    without = sum(named[each] for each in (CLOSE, ONLY, OTHER))
    print(f"{1 - without / count:.0%} of {count} name a principle; the longest has {longest} words")
    for principle, times in named.most_common():
        print(f"{times / count:6.1%} {principle}")


def grades(game: str, turns: Iterator[Turn]) -> None:
    pairs, seconds = [], []
    for turn in turns:
        began = time.process_time()
        pairs.append([grade(game, turn.view, turn.move, seed).verdict for seed in (1, 2)])
        seconds.append((time.process_time() - began) / 2)
    changed = Counter(frozenset(pair) for pair in pairs if pair[0] is not pair[1])
    print(f"Of {len(pairs)} grades, {changed.total()} changed")
    for pair, times in changed.most_common():
        print(times, "between", " and ".join(each.name.lower() for each in Verdict if each in pair))
    given = Counter(first for first, _ in pairs)
    print("Given:", ", ".join(f"{given[each]} {each.name.lower()}" for each in Verdict))
    print(f"A grade took {sum(seconds) / len(seconds):.2f} s, and the slowest {max(seconds):.2f} s")


def main(arguments: list[str] | None = None) -> None:
    measures = {each.__name__: each for each in (danger, principles, grades)}
    parser = argparse.ArgumentParser(prog="python -m tools.strength.coaching")
    parser.add_argument("measure", choices=measures)
    players = [*LEVELS, *CHARACTERS, GREEDY]
    parser.add_argument("--against", nargs="+", choices=players, default=["medium"])
    add_table_arguments(parser)
    given = parser.parse_args(arguments)
    measures[given.measure](given.game, turns_of(given, table_options(given, parser)))


if __name__ == "__main__":
    main()
