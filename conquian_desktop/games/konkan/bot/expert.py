"""The one evaluation behind the expert's move, the hint and the review."""

from random import Random
from typing import NamedTuple

import numpy as np

from conquian_desktop.games.bots.bot import Chances, WeighedMove
from conquian_desktop.games.bots.network import Floats
from conquian_desktop.games.konkan.bot import chase, endings, judge, search
from conquian_desktop.games.konkan.bot.choices import Candidates, choice_of, choices
from conquian_desktop.games.konkan.bot.knowledge import SeatKnowledge
from conquian_desktop.games.konkan.bot.reading import without_gifts
from conquian_desktop.games.konkan.rules.game import GAME
from conquian_desktop.games.konkan.rules.moves import Draw, Play
from conquian_desktop.games.konkan.rules.plays import check_play
from conquian_desktop.games.konkan.rules.scoring import scores
from conquian_desktop.rules.cards import JOKER
from conquian_desktop.rules.game import Outcome

# These are parts of what the round has at stake.
_JUDGES_ERROR = 0.008  # in the gap between two choices
_LEAST_SPREAD = 0.03  # of that gap between worlds: a few that happen to agree prove little
_CLOSE = 0.005
_MOST_SEARCHED = 3
_NEAR_THE_END = 3  # loose cards
_SETTLED = 0.15  # a round with less at stake than this is not searched
_HOPELESS, _WORTH_A_CHASE = 0.02, 0.002  # chances of the match
_MOST_CHASING_MOVES = 4
_CHEAPEST = "2C"  # to be left with; a joker is the dearest
_ODDS_OF_GOING_OUT = 0.86  # in self-play, against the judge's own


class Judged(NamedTuple):
    """Candidates, the best first."""

    choices: Candidates
    endings: Floats
    values: Floats


def chances_of(knowledge: SeatKnowledge, expected: Floats, wins: Floats | None = None) -> Chances:
    wins = endings.wins(knowledge.table, knowledge.seat) if wins is None else wins
    points = float(expected @ endings.points(knowledge.table.options))
    return Chances(min(max(float(expected @ wins), 0), 1), points=points)


def _calibrated(knowledge: SeatKnowledge, expected: Floats) -> Chances:
    """The judge learns from the best of several guesses, which leaves it a little too hopeful."""
    ours, theirs = expected * endings.GOES_OUT, expected * ~endings.GOES_OUT
    if min(ours.sum(), theirs.sum()) < 1e-6:  # the move ends the round
        return chances_of(knowledge, expected / expected.sum())
    odds = _ODDS_OF_GOING_OUT * ours.sum() / theirs.sum()
    out = odds / (1 + odds)
    return chances_of(knowledge, out * ours / ours.sum() + (1 - out) * theirs / theirs.sum())


def at_a_glance(knowledge: SeatKnowledge) -> Judged:
    """By the judge alone."""
    found = without_gifts(choices(knowledge))
    expected = judge.endings_of(found)
    values = judge.values(found, expected)
    order = np.argsort(-values, kind="stable")
    return Judged(found.only(order), expected[order], values[order])


def chases(knowledge: SeatKnowledge) -> bool:
    """Whether the seat has asked for konkan, or a konkan is by far its best hope of the match."""
    table = knowledge.table
    if knowledge.seat in table.asking:
        return True
    if not (table.last_round and table.may_ask(knowledge.seat)):
        return False
    if endings.wins(table, knowledge.seat)[endings.USUAL_OUT] > 0.5:
        return False
    chance = chase.target(knowledge, knowledge.cards).chance
    if chance < _WORTH_A_CHASE:
        return False
    usual = chances_of(knowledge, at_a_glance(knowledge).endings[0]).win
    return usual < min(_HOPELESS, chance / 2)


def _worth_a_search(judged: Judged, stake: float) -> int:
    """How many of the leading choices to play on: none, unless the round hangs on a close one."""
    close = int((judged.values[0] - judged.values < _CLOSE * stake).sum())
    if close < 2 or stake < _SETTLED or judged.choices.goes_out[0]:
        return 0
    return min(close, _MOST_SEARCHED) if judged.choices.shapes.loose_size[0] <= _NEAR_THE_END else 0


def _weighed(knowledge: SeatKnowledge, rng: Random) -> list[WeighedMove]:
    judged, worth = at_a_glance(knowledge), endings.worths(knowledge.table, knowledge.seat)
    stake = float(endings.at_stake(worth))
    expected, values = judged.endings.copy(), judged.values.copy()
    errors = np.full(len(values), _JUDGES_ERROR * stake)
    moves = [judged.choices.move(row) for row in range(len(values))]
    count = _worth_a_search(judged, stake)
    if count and len(tried := search.playouts(knowledge, moves[:count], rng)) > 1:
        # The playouts and the judge each estimate a choice's gap to the first. They are averaged,
        # the surer counting for more. The level stays the judge's, which is calibrated.
        gaps = tried - tried[:, :1]
        noise = ((gaps @ worth).var(0, ddof=1) + (_LEAST_SPREAD * stake) ** 2) / len(tried)
        trust = errors[0] ** 2 / (errors[0] ** 2 + noise)
        change = trust[:, None] * (gaps.mean(0) - (expected[:count] - expected[0]))
        expected[:count] += change
        values[:count] += change @ worth
        errors[:count] *= np.sqrt(1 - trust)
    return [
        WeighedMove(moves[i], _calibrated(knowledge, expected[i]), float(errors[i]))
        for i in np.argsort(-values, kind="stable")
    ]


def _chasing(knowledge: SeatKnowledge, move: Draw | Play, chance: float) -> WeighedMove:
    chances = chances_of(knowledge, chase.endings_with(knowledge, chance), chase.wins(knowledge))
    # The chance of a konkan is only a rough count.
    return WeighedMove(move, chances, chance / 3)


def _alone(knowledge: SeatKnowledge, move: Draw | Play, chasing: bool) -> WeighedMove:
    """A move that the expert didn't think of."""
    if isinstance(move, Play) and move.steps:
        chasing = knowledge.seat in knowledge.table.asking
    if chasing or (isinstance(move, Play) and move.ask):
        return _chasing(knowledge, move, chase.target_after(knowledge, move).chance)
    expected = judge.endings_of(choice_of(knowledge, move))[0]
    stake = float(endings.at_stake(endings.worths(knowledge.table, knowledge.seat)))
    return WeighedMove(move, _calibrated(knowledge, expected), _JUDGES_ERROR * stake)


def _if_settled(knowledge: SeatKnowledge, weighed: WeighedMove) -> WeighedMove:
    """With the exact chance, if the move ends the match the same whatever the hidden cards are."""
    table, view, move = knowledge.table, knowledge.view, weighed.move
    if not (table.last_round and isinstance(move, Play) and move.steps):
        return weighed
    if not (finish := check_play(table, view.hand, move).finish):
        return weighed
    wins = set()
    for hidden in (_CHEAPEST, JOKER):
        held = zip(table.known, view.hand_sizes, strict=True)
        hands = tuple(known + (hidden,) * (size - len(known)) for known, size in held)
        outcome = Outcome(finish, view.seat, scores(table, hands, view.seat, finish))
        wins.add(endings.win_after(table, outcome, view.seat))
    if len(wins) > 1:
        return weighed
    return weighed._replace(chances=weighed.chances._replace(win=wins.pop()))


def weigh(knowledge: SeatKnowledge, rng: Random, played: Draw | Play | None) -> list[WeighedMove]:
    if chasing := chases(knowledge):
        found = [_chasing(knowledge, *each) for each in chase.moves(knowledge)]
        del found[_MOST_CHASING_MOVES:]
    else:
        found = _weighed(knowledge, rng)
    best, *rivals = found
    if played and GAME.same_move(best.move, played):
        best = best._replace(move=played)
    elif played:
        same = [each for each in rivals if GAME.same_move(each.move, played)]
        own = same[0]._replace(move=played) if same else _alone(knowledge, played, chasing)
        rivals = [each for each in rivals if each not in same] + [own]
        rivals.sort(key=lambda each: endings.POINT * (each.chances.points or 0) - each.chances.win)
    return [_if_settled(knowledge, each) for each in (best._replace(error=0), *rivals)]
