"""How a player picks a choice: as the expert does, or with a person's errors and habits."""

from typing import NamedTuple

from conquian_desktop.games.bots.network import Network
from conquian_desktop.games.konkan.bot.engine.choices import (
    ALL_DISCARDS,
    USUAL_DISCARDS,
    Choice,
    choices_of,
    gives_a_win,
    konkan_choices,
    untouched,
)
from conquian_desktop.games.konkan.bot.engine.endings import (
    OUR_OUT,
    Prospects,
    full_penalty,
    win_if_beaten,
)
from conquian_desktop.games.konkan.bot.engine.judge import Judged, judged
from conquian_desktop.games.konkan.bot.engine.konkans import longest_suit
from conquian_desktop.games.konkan.bot.engine.masks import copies, size_of
from conquian_desktop.games.konkan.bot.engine.reading import risks
from conquian_desktop.games.konkan.bot.engine.shapes import is_ready, promise
from conquian_desktop.games.konkan.bot.engine.sight import Sight, is_last_round

NEVER, IF_BEST, ALWAYS = range(3)  # when a player goes for a konkan
_FOR_A_KONKAN = 5  # cards of one suit, with the jokers: a shorter suit is not worth a thought
_KONKAN_DISCARDS = 3
_NEAR_A_HAND = 3  # cards in no meld
_SAVED, _MATTERS = 50, 0.05  # points that going down usually saves, and a part of the stake
_WORTH_A_CHASE = 0.003  # of the match
_OUT_OF_THE_QUESTION = 100.0  # more than any two values differ by


class Manner(NamedTuple):
    """A way of playing. The defaults are the expert's."""

    judges: bool = True  # or else it lays all that it can, and discards by rule of thumb
    remembers: bool = True  # the discards, and who threw or passed what
    watches: bool = True  # for a discard with which the next seat visibly goes out
    chases: int = IF_BEST
    holds_within: int = 0  # it won't go down with so few cards lacking for a Hand
    # How often it...
    overlooks: float = 0.0  # ...misses a pickup
    delays: float = 0.0  # ...puts off laying
    hurries: float = 0.0  # ...lays all that it can
    misjudges: float = 0.0  # ...discards any loose card
    # As parts of what the round has at stake, how much it minds...
    caution: float = 0.0  # ...a hundred points in hand
    blocking: float = 0.0  # ...what it offers the others
    racing: float = 0.0  # ...a turn in which it lays nothing


def chance_from(seed: int, which: int) -> float:
    """One of the random numbers from 0 to 1 that a seed below 2**30 stands for."""
    for _ in range(3):
        seed = (seed * (seed | 1) + 7919 * which + 12345) % 2147483647
    return seed / 2147483647


def _may_chase(sight: Sight, prospects: Prospects) -> bool:
    """Whether a konkan would win a match that going out in the usual way would not."""
    longest, rules = longest_suit(sight.hand), sight.rules
    is_behind = is_last_round(rules) and prospects.wins[OUR_OUT + 3] < 0.5
    may_ask = rules.may_ask > 0 and not sight.own.down
    return may_ask and is_behind and longest + sight.hand.jokers >= _FOR_A_KONKAN


def _must_go_down(sight: Sight, prospects: Prospects, holding: Choice) -> bool:
    """Whether a rival is on its last card, a Hand is far off, and the penalty matters. The judge
    has met too few such positions to be trusted in them."""
    pressed = False
    for other in sight.others:
        pressed |= other.seat.size == 1 and not other.is_partner
    if holding.down or not pressed or holding.shape.unmelded <= _NEAR_A_HAND:
        return False
    if sight.top and is_ready(holding.shape):  # it can go down after a draw too
        return False
    full = full_penalty(sight.rules)
    saved = win_if_beaten(sight, False, full - _SAVED) - win_if_beaten(sight, False, full)
    return saved > _MATTERS * prospects.stake


def options_of(sight: Sight, prospects: Prospects, chases: int, most: int) -> list[Choice]:
    """Every move that a player weighs. With none, it just draws."""
    if sight.own.asking or (chases == ALWAYS and not sight.own.down):
        return konkan_choices(sight, _KONKAN_DISCARDS)
    found = choices_of(sight, most)
    if len(found) and found[-1].down and _must_go_down(sight, prospects, found[0]):
        found = [choice for choice in found if choice.down]
    if chases == IF_BEST and _may_chase(sight, prospects) and not (len(found) and found[0].finish):
        chase = konkan_choices(sight, 1)
        if not len(found) and chase[0].discard:
            found.append(untouched(sight))
        if len(found):
            found.extend(chase)
    return found


def expert_values(verdicts: list[Judged]) -> list[float]:
    """What the expert compares moves by. Points are no reason to give up a chance of a konkan."""
    best = verdicts[0]
    for verdict in verdicts:
        if not verdict.choice.chases and verdict.value > best.value:
            best = verdict
    values = []
    for verdict in verdicts:
        chase = best.value + verdict.win - best.win - _WORTH_A_CHASE
        value = chase if verdict.choice.chases and not best.choice.chases else verdict.value
        values.append(value - _OUT_OF_THE_QUESTION * verdict.is_gift)
    return values


def _offered(sight: Sight, choice: Choice) -> float:
    """How much a move offers the others: in its discard, and in room to lay off."""
    if choice.finish:
        return 0.0
    room = copies(sight.unseen, choice.ends.every & ~sight.ends.every) / 20
    risk = risks(sight.others[0], sight.unseen, choice.discard)
    return room + risk[0] + (risk[2] + risk[3] if choice.discard else 0.4)


def _values(
    network: Network, sight: Sight, prospects: Prospects, choices: list[Choice], manner: Manner
) -> list[float]:
    if not manner.judges and not choices[0].chases:
        values = [
            promise(each.shape, sight.unseen) - 5 * size_of(each.shape.hand) for each in choices
        ]
        for index, choice in enumerate(choices):
            values[index] -= _OUT_OF_THE_QUESTION * (manner.watches and gives_a_win(sight, choice))
            values[index] += 3 * (choice.down and choice.discard > 0)
        return values
    verdicts = judged(network, sight, prospects, choices, 0.0)
    values = expert_values(verdicts)
    for index, verdict in enumerate(verdicts):
        habit = -manner.caution * verdict.at_risk / 100
        if manner.blocking:
            habit -= manner.blocking * _offered(sight, verdict.choice)
        habit -= manner.racing * (not len(verdict.choice.plan.steps))
        values[index] += habit * prospects.stake
    return values


def _allowed(sight: Sight, choices: list[Choice], manner: Manner, seed: int) -> list[Choice]:
    """The choices that a player's habits leave it."""
    fewest, first = 99, choices[0]
    for choice in choices:
        fewest = min(fewest, size_of(choice.shape.hand))
    if first.chases:
        return choices
    holds = not sight.own.down and first.shape.unmelded <= manner.holds_within
    misses = chance_from(seed, 0) < (manner.overlooks if sight.top else manner.delays)
    if fewest and not len(first.plan.steps) and ((holds and manner.holds_within) or misses):
        return [choice for choice in choices if not len(choice.plan.steps)]
    if chance_from(seed, 1) < manner.hurries:
        return [choice for choice in choices if size_of(choice.shape.hand) == fewest]
    return choices


def pick(
    network: Network, sight: Sight, prospects: Prospects, manner: Manner, seed: int
) -> list[Choice]:
    """The one choice that a player makes, or none if it just draws."""
    misjudges = chance_from(seed, 2) < manner.misjudges
    choices = options_of(
        sight, prospects, manner.chases, ALL_DISCARDS if misjudges else USUAL_DISCARDS
    )
    if len(choices) < 2:
        return choices
    choices = _allowed(sight, choices, manner, seed)
    values = _values(network, sight, prospects, choices, manner)
    best = choices[values.index(max(values))]
    if misjudges and not best.chases:
        alike = [
            choice
            for index, choice in enumerate(choices)
            if choice.plan.left == best.plan.left
            and not choice.chases
            and values[index] > max(values) - _OUT_OF_THE_QUESTION / 2
        ]
        best = alike[int(chance_from(seed, 3) * len(alike))]
    return [best]
