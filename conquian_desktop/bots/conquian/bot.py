"""Conquian's four levels."""

import math
from random import Random

from conquian_desktop.bots.bot import GREEDY, Prospects
from conquian_desktop.bots.conquian import judge, simple
from conquian_desktop.bots.conquian.knowledge import Choice, SeatKnowledge
from conquian_desktop.bots.conquian.reading import read_hand
from conquian_desktop.bots.conquian.reasons import explain
from conquian_desktop.bots.network import Floats, trained
from conquian_desktop.rules.cards import Card
from conquian_desktop.rules.conquian import turns
from conquian_desktop.rules.conquian.melds import PACK, cards_in
from conquian_desktop.rules.conquian.moves import Move
from conquian_desktop.rules.conquian.table import Phase, Table
from conquian_desktop.rules.game import State, View, seats_from

__all__ = ["WORLDS", "choose", "explain", "imagine", "is_choice", "prospects"]

WORLDS = 80
_LOOK_AHEAD = 2  # real choices that a playout makes before the network's word is taken
_HABIT = {"medium": 0.8, "hard": 0.35, "expert": 0.0}  # how often a level makes the obvious move


def _pick(knowledge: SeatKnowledge, choices: list[Choice], level: str, rng: Random) -> Choice:
    if len(choices) == 1:
        return choices[0]
    if level == GREEDY:
        return simple.greedy(knowledge, choices)
    if level == "easy":
        return simple.easy(knowledge, choices, rng)
    values = judge.worth(knowledge, choices, judge.chances(knowledge, choices))
    if rng.random() < _HABIT[level]:
        obvious = simple.greedy(knowledge, choices)
        if values[choices.index(obvious)] >= -1:  # unless it gives the deal away
            return obvious
    return choices[int(values.argmax())]


def choose(view: View[Table], level: str, rng: Random) -> Move:
    knowledge = SeatKnowledge(view)
    return knowledge.move(_pick(knowledge, knowledge.choices(), level, rng))


def is_choice(view: View[Table]) -> bool:
    choices = SeatKnowledge(view).choices()
    return len(choices) > 1 or choices[0].wins


def _likeliest_last(cards: list[Card], holds: Floats, rng: Random) -> list[Card]:
    """A random order, in which a card tends to come later the likelier it is to be held."""

    def wait(card: Card) -> float:
        chance = float(holds[PACK.index(card)])
        return rng.expovariate(1e-6 - math.log1p(-min(chance, 0.99)))

    return sorted(cards, key=wait, reverse=True)


def imagine(view: View[Table], rng: Random) -> State[Table]:
    knowledge, table, reader = SeatKnowledge(view), view.table, trained("conquian")["reader"]
    unseen = list(cards_in(knowledge.unseen))
    hands, secrets = [], []
    order = seats_from(table.dealer + 1, table.options.players)
    picked = order[: order.index(view.seat)] if table.phase is Phase.EXCHANGE else ()
    for seat, size in enumerate(view.hand_sizes):
        if seat == view.seat:
            hands.append(view.hand)
            secrets.append(view.secret)
            continue
        known = cards_in(knowledge.known(seat))
        likely = _likeliest_last(unseen, read_hand(reader, knowledge, seat).holds, rng)
        hands.append((*known, *(likely.pop() for _ in range(size - len(known)))))
        secrets.append((likely.pop(),) if seat in picked else ())
        unseen = likely
    rng.shuffle(unseen)
    return State(table, tuple(hands), tuple(unseen), tuple(secrets))


def prospects(state: State[Table], seat: int, rng: Random) -> Prospects:
    ahead = _LOOK_AHEAD
    while (mover := state.table.to_move) is not None:
        knowledge = SeatKnowledge(state.view(mover))
        choices = knowledge.choices()
        if mover == seat and len(choices) > 1 and not (ahead := ahead - 1):
            judged = judge.chances(knowledge, choices)
            values = judge.worth(knowledge, choices, judged)
            best = int(values.argmax())
            return Prospects(float(judged[best, 0]), max(float(values[best]), -1) / 2)
        state = turns.apply(state, knowledge.move(_pick(knowledge, choices, "expert", rng)))
    assert state.table.outcome is not None
    winner = state.table.outcome.winner
    loss = 0 if winner is None else -0.5 / (len(state.hands) - 1)
    return Prospects(1, 0.5) if winner == seat else Prospects(0, loss)
