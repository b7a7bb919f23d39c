"""The lowest characters against a stand-in for a child who has done Conquian's lessons.

python -m tools.strength.conquian_learner [CHARACTER...] [the table's flags]

The stand-in follows the last lesson's advice, and carelessly. It has no judge, remembers no card,
never borrows or hits, and doesn't look at the other melds before it discards.
"""

import argparse
from random import Random

from conquian_desktop.cli.commands.arena import add_table_arguments, table_options
from conquian_desktop.coach import advice, arena
from conquian_desktop.games.bots.characters import CHARACTERS
from conquian_desktop.games.conquian.bot.knowledge import NEIGHBOURS, Choice, SeatKnowledge
from conquian_desktop.games.conquian.rules.moves import Force, Move, Pass, Take
from conquian_desktop.games.conquian.rules.table import Phase
from conquian_desktop.rules.sitting import Sitting

LEARNER = "learner"
_OVERLOOKS, _ANY_DISCARD, _FORCES = 0.25, 0.25, 0.5  # how often


def learners_choice(knowledge: SeatKnowledge, rng: Random) -> Choice:
    """It takes what it notices, lays all that it can, and discards what goes with least."""
    choices = knowledge.choices()
    plain = [each for each in choices if not knowledge.borrowed(each) and each.hit is None]
    takes = [each for each in plain if each.kind is Take]
    if knowledge.table.phase in (Phase.OFFER, Phase.LAST_SAY):
        if not takes or (not takes[0].wins and rng.random() < _OVERLOOKS):
            forces = knowledge.may_force and rng.random() < _FORCES
            kind = Force if forces else Pass
            return Choice(kind, knowledge.layout, knowledge.hand, knowledge.face_up)
        plain = takes
    fewest = min(each.hand.bit_count() for each in plain or choices)
    fullest = [each for each in plain or choices if each.hand.bit_count() == fewest]
    rng.shuffle(fullest)
    if rng.random() < _ANY_DISCARD:
        return fullest[0]
    return min(fullest, key=lambda each: (NEIGHBOURS.get(each.card, 0) & each.hand).bit_count())


def mover(sitting: Sitting, player: str, seed: int) -> Move:
    if player != LEARNER:
        return arena.own_move(sitting, player, seed)
    view = sitting.state.view(sitting.to_move)
    knowledge = SeatKnowledge(view)
    return knowledge.move(learners_choice(knowledge, advice.random_for(view, seed)))


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.strength.conquian_learner")
    parser.add_argument("who", nargs="*", metavar="CHARACTER", help="by default, the Rabbit")
    add_table_arguments(parser)
    given = parser.parse_args(arguments)
    if unknown := set(given.who) - {*CHARACTERS}:
        parser.error(f"no character is called {min(unknown)}")
    if given.game != "conquian" or given.deals < 2:
        parser.error("it plays at least two deals, and only of Conquian")
    options = table_options(given, parser)
    print("| Against | Wins | Draws | Losses | Net |\n|---|---|---|---|---|")
    for character in given.who or ["rabbit"]:
        contest = arena.Contest(given.game, options, LEARNER, character, given.seed)
        results = [arena.from_every_side(contest, deal, mover) for deal in range(given.deals)]
        found = arena.summary(results, options.players)
        net = "{mean:+.3f} ({low:+.3f} to {high:+.3f})".format(**found["net"])
        print("| {} | {wins} | {draws} | {losses} | {} |".format(character, net, **found))


if __name__ == "__main__":
    main()
