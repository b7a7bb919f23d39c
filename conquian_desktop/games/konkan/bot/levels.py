"""The levels below the expert, which err as people do, and the characters' styles."""

from random import Random

import numpy as np

from conquian_desktop.games.bots.characters import Style
from conquian_desktop.games.bots.network import Floats
from conquian_desktop.games.konkan.bot import endings, judge, simple
from conquian_desktop.games.konkan.bot.choices import Candidates, choices, with_plan
from conquian_desktop.games.konkan.bot.knowledge import SeatKnowledge
from conquian_desktop.games.konkan.bot.masks import ANY, live
from conquian_desktop.games.konkan.bot.reading import dangers, following, without_gifts
from conquian_desktop.games.konkan.rules.moves import Draw, Play
from conquian_desktop.games.konkan.rules.table import Table
from conquian_desktop.rules.game import View, replace

# How often a beginner misses a pickup, discards without thought, and puts off going down.
_BEGINNERS = {Style.HASTY: (0.3, 0.8, 0.0), Style.HESITANT: (0.75, 0.4, 0.5)}
_USUAL_BEGINNER = (0.5, 0.45, 0.0)
_NEAR_A_HAND = 6  # cards in no meld
_LAYS_TOO_SOON = {Style.CAREFUL: 0.15, Style.BLOCKING: 0.05}
_USUALLY_LAYS_TOO_SOON = 0.1


def forgetful(view: View[Table], discards: int) -> SeatKnowledge:
    """Remembering only the last few discards, and nothing of who threw or passed what."""
    table = replace(view.table, discards=view.table.discards[-discards:], recent=())
    return SeatKnowledge(replace(view, table=table))


def easy(view: View[Table], rng: Random, style: Style) -> Draw | Play:
    knowledge = SeatKnowledge(view)
    overlooks, misjudges, waits = _BEGINNERS.get(style, _USUAL_BEGINNER)
    plan = simple.eager_plan(knowledge)
    if plan is None or (knowledge.top and not plan.goes_out and rng.random() < overlooks):
        return Draw(view.seat)
    if not (knowledge.top or knowledge.down or plan.goes_out) and rng.random() < waits:
        plan = knowledge.nothing
    return simple.careless(knowledge, plan, misjudges, rng)


def medium(view: View[Table], style: Style) -> Draw | Play:
    """Lays all that it can at once, and waits for cards that are long dead."""
    knowledge = forgetful(view, 1)
    plan = simple.eager_plan(knowledge)
    if plan is None:
        return Draw(view.seat)
    found = with_plan(knowledge, plan)
    if style is Style.GAMBLING and plan.steps and not (knowledge.down or plan.goes_out):
        holding = with_plan(knowledge, knowledge.nothing)
        if holding.shapes.unmelded[0] <= _NEAR_A_HAND:
            return Draw(view.seat) if knowledge.top else without_gifts(holding).move(0)
    return without_gifts(found).move(0)


def _feeding(knowledge: SeatKnowledge, found: Candidates) -> Floats:
    """How much each move offers the others: in its discard, and in room to lay off."""
    shapes = found.shapes
    room = live(shapes.unseen, shapes.fits & ~knowledge.ends.every) / max(knowledge.live(ANY), 1)
    danger = dangers(following(found), shapes.unseen, shapes.discard)[1]
    offered = np.minimum(danger, 1) + (shapes.discard & shapes.fits != 0) / 4 + 2 * room
    return np.asarray(offered * ((shapes.discard != 0) & ~found.goes_out), np.float32)


def _preferred(knowledge: SeatKnowledge, found: Candidates, style: Style) -> Draw | Play:
    """The judge's choice, bent by a style."""
    worth = endings.worths(knowledge.table, knowledge.seat)
    stake = endings.at_stake(worth)
    if style is Style.CAREFUL:
        penalties = endings.points(knowledge.table.options).clip(0)
        worth = np.asarray(worth - stake * penalties / 400, np.float32)
    elif style is Style.RACING:
        worth = np.asarray((worth + stake * endings.GOES_OUT) / 2, np.float32)
    values = judge.endings_of(found) @ worth
    if style is Style.BLOCKING:
        values -= 0.12 * stake * _feeding(knowledge, found)
    elif style is Style.RACING:
        values -= 0.015 * stake * (found.shapes.discard == 0)
    return found.move(int(values.argmax()))


def _going_out_first(knowledge: SeatKnowledge) -> Candidates:
    found = without_gifts(choices(knowledge))
    return found.preferring(found.goes_out)


def hard(view: View[Table], rng: Random, style: Style) -> Draw | Play:
    """Judges well, but forgets all but the last turn's discards, and may lay down too soon."""
    knowledge = forgetful(view, len(view.hand_sizes))
    if knowledge.top and not knowledge.fullest:
        return Draw(view.seat)
    found = _going_out_first(knowledge)
    if rng.random() < _LAYS_TOO_SOON.get(style, _USUALLY_LAYS_TOO_SOON):
        steps = found.by_candidate([len(each.plan.steps) for each in found.candidates])
        found = found.preferring(steps == steps.max())
    return _preferred(knowledge, found, style)


def racing(knowledge: SeatKnowledge) -> Draw | Play:
    """An expert's eye, set on going out first more than on the score."""
    return _preferred(knowledge, _going_out_first(knowledge), Style.RACING)
