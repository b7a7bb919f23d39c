"""Conquian's four levels."""

import math
from random import Random
from statistics import fmean, stdev

from conquian_desktop.bots.bot import GREEDY, Chances, Luck, WeighedMove
from conquian_desktop.bots.budget import samples
from conquian_desktop.bots.characters import Style
from conquian_desktop.bots.conquian import judge, reasons, simple
from conquian_desktop.bots.conquian.knowledge import Choice, SeatKnowledge
from conquian_desktop.bots.conquian.reading import read_hand
from conquian_desktop.bots.network import Floats, trained
from conquian_desktop.rules.cards import Card
from conquian_desktop.rules.conquian import turns
from conquian_desktop.rules.conquian.game import GAME
from conquian_desktop.rules.conquian.melds import PACK, cards_in
from conquian_desktop.rules.conquian.moves import Move
from conquian_desktop.rules.conquian.table import Phase, Table
from conquian_desktop.rules.game import State, View, seats_from
from conquian_desktop.words import Phrase

SLIP, MISTAKE = 0.04, 0.12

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


def choose(view: View[Table], level: str, rng: Random, style: Style = Style.PLAIN) -> Move:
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


def prospects(state: State[Table], seat: int, rng: Random) -> Chances:
    ahead = _LOOK_AHEAD
    while (mover := state.table.to_move) is not None:
        knowledge = SeatKnowledge(state.view(mover))
        choices = knowledge.choices()
        if mover == seat and len(choices) > 1 and not (ahead := ahead - 1):
            judged = judge.chances(knowledge, choices)
            values = judge.worth(knowledge, choices, judged)
            best = int(values.argmax())
            return Chances(*map(float, judged[best]))
        state = turns.apply(state, knowledge.move(_pick(knowledge, choices, "expert", rng)))
    assert state.table.outcome is not None
    winner = state.table.outcome.winner
    return Chances(float(winner == seat), float(winner is None), float(winner not in (seat, None)))


def weigh(view: View[Table], rng: Random, played: Move | None = None) -> list[WeighedMove]:
    moves = [choose(view, "expert", rng)]
    if played is not None and not GAME.same_move(played, moves[0]):
        moves.append(played)
    worlds = [imagine(view, Random(world)) for world in range(samples(WORLDS))]
    tried = [
        [prospects(GAME.apply(each, move), view.seat, Random(n)) for n, each in enumerate(worlds)]
        for move in moves
    ]
    return [
        WeighedMove(
            move,
            Chances(
                fmean(each.win for each in found),
                fmean(each.draw or 0 for each in found),
                fmean(each.loss or 0 for each in found),
            ),
            stdev(a.value - b.value for a, b in zip(tried[0], found, strict=True))
            / len(found) ** 0.5,
        )
        for move, found in zip(moves, tried, strict=True)
    ]


def explain(view: View[Table], best: WeighedMove, other: WeighedMove | None) -> Phrase:
    return reasons.explain(view, best.move)


def outlook(state: State[Table], seat: int) -> Chances:
    return prospects(state, seat, Random(0))


def _shuffled(state: State[Table], seed: int, hands: bool) -> State[Table]:
    cards = [*state.stock, *(card for hand in state.hands for card in hand if hands)]
    Random(seed).shuffle(cards)
    dealt = tuple(tuple(cards.pop() for _ in hand) if hands else hand for hand in state.hands)
    return State(state.table, dealt, tuple(cards), state.secrets)


def deal_luck(state: State[Table], seat: int) -> float:
    others = (outlook(_shuffled(state, seed, True), seat).value for seed in range(8))
    return outlook(state, seat).value - fmean(others)


def card_luck(before: State[Table], move: Move, seat: int) -> Luck | None:
    after = GAME.apply(before, move)
    if len(after.stock) >= len(before.stock):
        return None
    others = (GAME.apply(_shuffled(before, seed, False), move) for seed in range(4))
    mean = fmean(outlook(other, seat).value for other in others)
    return Luck(before.stock[0], outlook(after, seat).value - mean)
