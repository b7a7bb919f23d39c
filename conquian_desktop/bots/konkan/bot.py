"""Konkan's four levels."""

from random import Random
from statistics import fmean, stdev

from conquian_desktop.bots.bot import GREEDY, Chances, Luck, WeighedMove
from conquian_desktop.bots.budget import samples
from conquian_desktop.bots.characters import Style
from conquian_desktop.bots.konkan import chase, judge, reasons, simple
from conquian_desktop.bots.konkan.choices import choices
from conquian_desktop.bots.konkan.hands import SeatKnowledge
from conquian_desktop.bots.network import Floats
from conquian_desktop.rules.game import State, View, with_item
from conquian_desktop.rules.konkan.game import GAME
from conquian_desktop.rules.konkan.moves import Move
from conquian_desktop.rules.konkan.table import Table
from conquian_desktop.words import Phrase

SLIP, MISTAKE = 0.01, 0.04

WORLDS = 60
_BLUR = {"hard": 0.03, "expert": 0.0}  # how far each level misjudges a position
_RULES_OF_THUMB = {GREEDY: simple.greedy, "medium": simple.medium}


def choose(view: View[Table], level: str, rng: Random, style: Style = Style.PLAIN) -> Move:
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


def prospects(state: State[Table], seat: int, rng: Random) -> Chances:
    """The playout stops at the seat's next real choice, where the judge's word is taken."""
    seed, worths = str(rng.random()), judge.worths(state.table, seat)

    def of(endings: Floats) -> Chances:
        return Chances(
            min(max(float(endings @ worths), 0), 1), points=-float(endings @ judge.MARGINS)
        )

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
        return Chances(float(won), points=outcome.scores[seat])
    return of(judge.ending(outcome, seat))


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
                fmean(each.win for each in found), points=fmean(each.points or 0 for each in found)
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
