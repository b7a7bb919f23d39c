"""Konkan's four levels."""

from random import Random

from conquian_desktop.bots.bot import GREEDY, Prospects
from conquian_desktop.bots.konkan import chase, judge, simple
from conquian_desktop.bots.konkan.choices import choices
from conquian_desktop.bots.konkan.hands import SeatKnowledge
from conquian_desktop.bots.konkan.reasons import explain
from conquian_desktop.bots.network import Floats
from conquian_desktop.rules.game import State, View, with_item
from conquian_desktop.rules.konkan.game import GAME
from conquian_desktop.rules.konkan.moves import Move
from conquian_desktop.rules.konkan.table import Table

__all__ = ["WORLDS", "choose", "explain", "imagine", "is_choice", "prospects"]

WORLDS = 60
_BLUR = {"hard": 0.03, "expert": 0.0}  # how far each level misjudges a position
_RULES_OF_THUMB = {GREEDY: simple.greedy, "medium": simple.medium}


def choose(view: View[Table], level: str, rng: Random) -> Move:
    knowledge = SeatKnowledge(view)
    if view.seat in view.table.asking or (level == "expert" and chase.only_konkan_wins(knowledge)):
        return chase.move(knowledge)
    if level == "easy":
        return simple.easy(knowledge, rng)
    if level in _RULES_OF_THUMB:
        return _RULES_OF_THUMB[level](knowledge)
    found = choices(knowledge)
    if not isinstance(found, list):
        return found
    values = judge.chances(knowledge, found) @ judge.worths(view.table, view.seat)
    blurred = [float(value) + rng.gauss(0, _BLUR[level]) for value in values]
    return found[blurred.index(max(blurred))].move


def is_choice(view: View[Table]) -> bool:
    knowledge = SeatKnowledge(view)
    if knowledge.top is None:
        return len(set(view.hand)) > 1
    chasing = view.seat in view.table.asking or chase.only_konkan_wins(knowledge)
    return chasing or bool(knowledge.fullest())


def imagine(view: View[Table], rng: Random) -> State[Table]:
    unseen = sorted(SeatKnowledge(view).unseen.elements())
    rng.shuffle(unseen)
    hands = [
        view.hand
        if seat == view.seat
        else (*known, *(unseen.pop() for _ in range(size - len(known))))
        for seat, (known, size) in enumerate(zip(view.table.known, view.hand_sizes, strict=True))
    ]
    secrets = with_item(((),) * len(hands), view.seat, view.secret)
    return State(view.table, tuple(hands), tuple(unseen), secrets)


def prospects(state: State[Table], seat: int, rng: Random) -> Prospects:
    """The playout stops at the seat's next real choice, where the judge's word is taken."""
    seed, worths = str(rng.random()), judge.worths(state.table, seat)

    def of(endings: Floats) -> Prospects:
        return Prospects(float(endings @ judge.GOES_OUT), float(endings @ worths))

    while (outcome := state.table.outcome) is None:
        view = state.view(state.table.turn)
        move: Move | None = GAME.chance(state, seed)
        # The judge knows nothing of asking, so such a round is played to its end.
        if move is None and view.seat == seat and seat not in view.table.asking:
            found = choices(knowledge := SeatKnowledge(view))
            if isinstance(found, list):
                judged = judge.chances(knowledge, found)
                return of(judged[(judged @ worths).argmax()])
            move = found
        state = GAME.apply(state, move or choose(view, "medium", rng))
    if outcome.finish == "konkan" and state.table.last_round:
        won = outcome.winner == seat
        return Prospects(won, max(float(worths.max()), 1) if won else float(worths.min()))
    return of(judge.ending(outcome, seat))
