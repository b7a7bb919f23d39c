"""Looking ahead: the leading moves are played on in the same imagined worlds.

Every seat plays as the judge advises until the searching seat has had its next turn, and the
judge then gives its word on the position. The playouts advance together, so that each step's
decisions are shaped, described and judged as one set of arrays.
"""

from collections.abc import Sequence
from random import Random

import numpy as np

from conquian_desktop.games.bots import budget
from conquian_desktop.games.bots.network import Floats
from conquian_desktop.games.konkan.bot import endings, judge
from conquian_desktop.games.konkan.bot.choices import Decision, decision
from conquian_desktop.games.konkan.bot.imagining import World, worlds
from conquian_desktop.games.konkan.bot.knowledge import SeatKnowledge
from conquian_desktop.games.konkan.rules.game import GAME
from conquian_desktop.games.konkan.rules.moves import Draw, Move, Play
from conquian_desktop.games.konkan.rules.table import Table
from conquian_desktop.rules.game import State

_TURNS = 96  # for each move, over all worlds: larger tables get fewer worlds


class _Playout:
    def __init__(self, start: SeatKnowledge, world: World, move: Draw | Play) -> None:
        table = start.table
        self._seat, self._world = start.seat, world
        self._last_turn = table.plays + len(table.seats_in)
        self._state: State[Table] = State(table, world.hands, (), ((),) * len(world.hands))
        self.endings: Floats | None = None  # until it is over
        self._make(move)

    def _make(self, move: Move) -> None:
        state = self._state
        is_early = state.table.plays < self._last_turn and state.table.turn == self._seat
        card = self._world.draws[state.table.turn][is_early]
        self._state = GAME.apply(State(state.table, state.hands, (card, card), state.secrets), move)
        if outcome := self._state.table.outcome:
            self.endings = endings.ending(outcome, state.table.options, self._seat)

    def to_next_decision(self) -> SeatKnowledge | None:
        """Make the moves that need no judge. None if that ends the round."""
        while self.endings is None:
            knowledge = SeatKnowledge(self._state.view(self._state.table.turn))
            # An asking seat may lay nothing short of a konkan, which one turn will hardly bring.
            if knowledge.seat in knowledge.table.asking:
                self._make(GAME.plain_move(knowledge.view))
            elif knowledge.top and not knowledge.fullest:
                self._make(Draw(knowledge.seat))
            else:
                return knowledge
        return None

    def spot(self, knowledge: SeatKnowledge) -> object:
        """Another seat that meets the same spot twice in one world plays the same both times."""
        if knowledge.seat == self._seat:
            return self, knowledge.table.plays, knowledge.top
        table = knowledge.table
        hand = knowledge.seat, knowledge.view.hand, knowledge.top
        return id(self._world), hand, table.melds, table.down, table.opening

    def follow(self, advice: judge.Advice) -> None:
        if self._state.table.plays == self._last_turn and isinstance(advice.move, Play):
            self.endings = advice.endings
        else:
            self._make(advice.move)


def _step(going: list[_Playout], advised: dict[object, judge.Advice]) -> None:
    """Each playout makes one decision."""
    spots: dict[_Playout, object] = {}
    decisions: dict[object, Decision] = {}
    for playout in going:
        budget.check()
        if knowledge := playout.to_next_decision():
            spot = spots[playout] = playout.spot(knowledge)
            if spot not in advised and spot not in decisions:
                decisions[spot] = decision(knowledge)
    if decisions:
        advised.update(zip(decisions, judge.advice([*decisions.values()]), strict=True))
    for playout, spot in spots.items():
        playout.follow(advised[spot])


def playouts(knowledge: SeatKnowledge, moves: Sequence[Draw | Play], rng: Random) -> Floats:
    """The endings to expect, by world and then by move. There may be no worlds."""
    imagined = worlds(knowledge, budget.samples(_TURNS // knowledge.table.options.players), rng)
    every = [_Playout(knowledge, world, move) for world in imagined for move in moves]
    advised: dict[object, judge.Advice] = {}
    while going := [playout for playout in every if playout.endings is None]:
        _step(going, advised)
    found = np.array([playout.endings for playout in every], np.float32)
    return found.reshape(len(imagined), len(moves), len(endings.GOES_OUT))
