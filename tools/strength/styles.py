"""Levels and characters in Classic Conquian against `greedy`: how well each does, and its habits.

python -m tools.strength.styles [PLAYER...] [--deals N] [--seed S]
"""

import argparse
import statistics
from collections import defaultdict

from conquian_desktop.coach import arena
from conquian_desktop.games.bots.bot import GREEDY
from conquian_desktop.games.bots.characters import CHARACTERS
from conquian_desktop.games.bots.levels import LEVELS
from conquian_desktop.games.conquian.bot.knowledge import NEIGHBOURS, Choice, SeatKnowledge
from conquian_desktop.games.conquian.rules.moves import Force, Move, Pass, Take
from conquian_desktop.games.conquian.rules.options import Options
from conquian_desktop.rules.sitting import Sitting

HABITS = ("Takes", "Lays early", "Forces or hits", "Holds back")


def habits_shown(knowledge: SeatKnowledge, made: Choice) -> dict[str, bool]:
    """Each habit that the position gave a chance to show, and whether the move showed it."""
    choices, shown = knowledge.choices(), {}
    takes = [choice for choice in choices if choice.kind is Take]
    if takes and choices[0].kind is Pass:
        shown["Takes"] = made.kind is Take
    if made.kind is Take and len(sizes := {take.hand.bit_count() for take in takes}) > 1:
        shown["Lays early"] = made.hand.bit_count() < max(sizes)
    if any(choice.kind is Force or choice.hit is not None for choice in choices):
        shown["Forces or hits"] = made.kind is Force or made.hit is not None
    theirs = sum(knowledge.layouts[knowledge.next])
    near = {bool(NEIGHBOURS[take.card] & theirs) for take in takes if take.card}
    if made.kind is Take and made.hit is None and len(near) > 1:
        shown["Holds back"] = not NEIGHBOURS[made.card] & theirs
    return shown


def row(player: str, deals: int, seed: int) -> str:
    seen = defaultdict(list)

    def mover(sitting: Sitting, level: str, seed: int) -> Move:
        move = arena.own_move(sitting, level, seed)
        if level == player:
            knowledge = SeatKnowledge(sitting.state.view(move.seat))
            for habit, shown in habits_shown(knowledge, knowledge.choice(move)).items():
                seen[habit].append(shown)
        return move

    contest = arena.Contest("conquian", Options(), player, GREEDY, seed)
    found = arena.summary([arena.from_every_side(contest, deal, mover) for deal in range(deals)], 2)
    net = found["net"]
    cells = [
        player,
        f"{deals:,}",
        f"{net['mean']:+.3f} ± {net['high'] - net['mean']:.3f}",
        *(f"{found[result] / found['games']:.0%}" for result in ("wins", "draws", "losses")),
        *(f"{statistics.fmean(seen[habit]):.0%}" if seen[habit] else "" for habit in HABITS),
    ]
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.strength.styles")
    parser.add_argument("players", nargs="*", metavar="PLAYER", help="by default, the characters")
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    if unknown := set(given.players) - {*LEVELS, *CHARACTERS}:
        parser.error(f"no level or character is called {min(unknown)}")
    if given.deals < 2:
        parser.error("an interval needs at least two deals")
    titles = ["Player", "Deals", "Net", "Wins", "Draws", "Losses", *HABITS]
    print(f"| {' | '.join(titles)} |\n{'|---' * len(titles)}|")
    for player in given.players or CHARACTERS:
        print(row(player, given.deals, given.seed), flush=True)


if __name__ == "__main__":
    main()
