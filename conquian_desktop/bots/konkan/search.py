"""Looking ahead: the leading choices are played on in the same imagined worlds.

Every seat plays as the judge advises until the searching seat has had its next turn, and the
judge then gives its word on the position.
"""

from random import Random

import numpy as np

from conquian_desktop.bots import budget
from conquian_desktop.bots.konkan import endings, judge
from conquian_desktop.bots.konkan.choices import Choice, choices
from conquian_desktop.bots.konkan.imagining import World, worlds
from conquian_desktop.bots.konkan.knowledge import SeatKnowledge
from conquian_desktop.bots.network import Floats
from conquian_desktop.rules.game import State
from conquian_desktop.rules.konkan.game import GAME
from conquian_desktop.rules.konkan.moves import Draw, Play
from conquian_desktop.rules.konkan.table import Table

_TURNS = 48  # for each choice, over all worlds: larger tables get fewer worlds
_Decision = tuple[Draw | Play, Floats | None]


def decide(knowledge: SeatKnowledge) -> _Decision:
    """The judge's move, and the endings that it expects if there was a choice."""
    table = knowledge.table
    # An asking seat may lay nothing short of a konkan, which one more turn will hardly bring.
    if knowledge.seat in table.asking:
        return GAME.plain_move(knowledge.view), None
    if knowledge.top and not knowledge.fullest:
        return Draw(knowledge.seat), None
    found = choices(knowledge)
    expected = judge.endings_of(knowledge, found)
    best = int(judge.values(expected, endings.worths(table, knowledge.seat), found).argmax())
    return found[best].move, expected[best]


def _play_on(
    start: SeatKnowledge, move: Draw | Play, world: World, decided: dict[object, _Decision]
) -> Floats:
    """`decided` is shared by a world's playouts, so that a seat in the same spot plays the same."""
    table, seat = start.table, start.seat
    state: State[Table] = State(table, world.hands, (), ((),) * len(world.hands))
    last_turn = table.plays + table.options.players
    while True:
        card = world.draws[move.seat][state.table.plays < last_turn and move.seat == seat]
        state = GAME.apply(State(state.table, state.hands, (card, card), state.secrets), move)
        now = state.table
        if now.outcome:
            return endings.ending(now.outcome, now.options, seat)
        knowledge = SeatKnowledge(state.view(now.turn))
        spot = now.turn, knowledge.view.hand, knowledge.top, now.melds, now.down, now.opening
        if now.turn == seat or spot not in decided:
            decided[spot] = decide(knowledge)
        move, expected = decided[spot]
        if now.plays == last_turn and expected is not None and isinstance(move, Play):
            return expected


def playouts(knowledge: SeatKnowledge, leading: list[Choice], rng: Random) -> Floats:
    """The endings to expect, by world and then by choice. There may be no worlds."""
    count, found = budget.samples(_TURNS // knowledge.table.options.players), []
    for world in worlds(knowledge, count, rng):
        budget.check()
        decided: dict[object, _Decision] = {}
        found.append([_play_on(knowledge, choice.move, world, decided) for choice in leading])
    return np.array(found, np.float32)
