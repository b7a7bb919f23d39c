"""The one evaluation behind the expert's move, the hint and the review."""

from conquian_desktop.games.bots.bot import Chances, WeighedMove
from conquian_desktop.games.konkan.bot.engine.choices import (
    USUAL_DISCARDS,
    Choice,
    chasing,
    untouched,
)
from conquian_desktop.games.konkan.bot.engine.endings import THEIR_KONKAN
from conquian_desktop.games.konkan.bot.engine.judge import Judged
from conquian_desktop.games.konkan.bot.engine.manners import IF_BEST, expert_values, options_of
from conquian_desktop.games.konkan.bot.knowledge import SeatKnowledge
from conquian_desktop.games.konkan.bot.outcomes import konkan_feared, stated, sure_win
from conquian_desktop.games.konkan.bot.seeing import choice_for
from conquian_desktop.games.konkan.rules.game import GAME
from conquian_desktop.games.konkan.rules.moves import Draw, Play

_JUDGES_ERROR = 0.005  # in the gap between two choices, as a part of what the round has at stake


def options(knowledge: SeatKnowledge) -> list[Choice]:
    """The moves that the expert weighs; at least one."""
    sight = knowledge.sight
    return options_of(sight, knowledge.prospects, IF_BEST, USUAL_DISCARDS) or [untouched(sight)]


def ranked(knowledge: SeatKnowledge) -> list[Judged]:
    """Those moves, the best first."""
    verdicts = knowledge.judge(options(knowledge))
    values = expert_values(verdicts)
    return [verdicts[at] for at in sorted(range(len(values)), key=values.__getitem__, reverse=True)]


def verdict_on(knowledge: SeatKnowledge, verdicts: list[Judged], move: Draw | Play) -> Judged:
    """The judge's word on any legal move, given the `ranked` verdicts."""
    for verdict in verdicts:
        if GAME.same_move(knowledge.move(verdict.choice), move):
            return verdict
    sight = knowledge.sight
    choice = choice_for(knowledge.view, sight, move)
    if sight.own.asking or (isinstance(move, Play) and move.ask):
        return knowledge.judge([chasing(sight, choice)])[0]
    may_chase = verdicts[0].choice.chases and not choice.down
    choices = [choice, chasing(sight, choice)] if may_chase else [choice]
    return max(knowledge.judge(choices), key=lambda verdict: verdict.win)


def _askers_correction(knowledge: SeatKnowledge, verdicts: list[Judged]) -> float:
    """What the judge's chance of the match is too high by, while a rival asks.

    It is taken from every move alike, so that the figures keep the expert's order.
    """
    verdict = next((each for each in verdicts if not each.choice.finish), verdicts[0])
    konkan, wins = verdict.endings[THEIR_KONKAN], knowledge.prospects.wins
    if konkan >= 1 or not any(o.seat.asking and not o.is_partner for o in knowledge.sight.others):
        return 0
    otherwise = (verdict.win - konkan * wins[THEIR_KONKAN]) / (1 - konkan)
    return (konkan_feared(konkan) - konkan) * (otherwise - wins[THEIR_KONKAN])


def _weighed(
    knowledge: SeatKnowledge, move: Draw | Play, verdict: Judged, may_end: bool, correction: float
) -> WeighedMove:
    """Where some move may end the round, the others must compare with its exact figure."""
    sure = sure_win(knowledge.view, move) if verdict.choice.finish else None
    win = min(max(verdict.win - correction * (not verdict.choice.finish), verdict.win / 2), 1)
    win = win if may_end else stated(win, knowledge.table.options)
    error = _JUDGES_ERROR * knowledge.prospects.stake
    return WeighedMove(move, Chances(win if sure is None else sure, points=verdict.points), error)


def weigh(knowledge: SeatKnowledge, played: Draw | Play | None) -> list[WeighedMove]:
    verdicts = ranked(knowledge)
    moves: dict[Draw | Play, Judged] = {}
    for verdict in verdicts:  # one move may be there twice, once for the sake of a konkan
        move = knowledge.move(verdict.choice)
        moves.setdefault(played if played and GAME.same_move(move, played) else move, verdict)
    if played and played not in moves:
        moves[played] = verdict_on(knowledge, verdicts, played)
    best, *rivals = moves.items()
    rivals.sort(key=lambda each: each[1].value, reverse=True)
    may_end = any(verdict.choice.finish for verdict in verdicts)
    correction = _askers_correction(knowledge, verdicts)
    first = _weighed(knowledge, *best, may_end, correction)._replace(error=0)
    return [first, *(_weighed(knowledge, *each, may_end, correction) for each in rivals)]
