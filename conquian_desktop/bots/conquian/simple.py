"""The players who go by rules of thumb: the yardstick and the easy level."""

from dataclasses import replace
from random import Random

from conquian_desktop.bots.conquian.knowledge import NEIGHBOURS, PAIRS, Choice, SeatKnowledge
from conquian_desktop.rules.conquian.moves import Force, Take

_OVERLOOKS = 0.2
_MISJUDGES = 0.5


def _live_mates(knowledge: SeatKnowledge, choice: Choice) -> int:
    """How many unseen cards would meld with the card that this choice gives up."""
    held, mates = choice.hand | sum(choice.layout), 0
    for pair in PAIRS[choice.card]:
        if not pair & ~held:
            return len(PAIRS)  # it is in a meld already
        if pair & held:
            mates |= pair & knowledge.unseen
    return mates.bit_count()


def _usefulness(knowledge: SeatKnowledge, choice: Choice) -> tuple[int, int]:
    return _live_mates(knowledge, choice), (NEIGHBOURS[choice.card] & knowledge.unseen).bit_count()


def _without_a_take(choices: list[Choice]) -> Choice:
    return next((choice for choice in choices if choice.kind is Force), choices[0])


def greedy(knowledge: SeatKnowledge, choices: list[Choice]) -> Choice:
    """Takes whenever it can, lays the fewest cards, and forces and hits whenever it may."""
    takes = [choice for choice in choices if choice.kind is Take]
    if not takes and knowledge.face_up:
        return _without_a_take(choices)
    return min(
        takes or choices,
        key=lambda c: (-c.hand.bit_count(), c.hit is None, _usefulness(knowledge, c)),
    )


def easy(knowledge: SeatKnowledge, choices: list[Choice], rng: Random) -> Choice:
    """A beginner: shows every meld, misses borrows, never hits, and is careless with discards."""
    choices = [replace(choice, hit=None) for choice in choices]
    takes = [choice for choice in choices if choice.kind is Take]
    if knowledge.face_up and choices[0].kind is not Take:
        takes = [
            c
            for c in takes
            if all(any(m & old == old for m in c.layout) for old in knowledge.layout)
        ]
        obvious = knowledge.ends(knowledge.layout) & knowledge.face_up
        if not takes or (not obvious and rng.random() < _OVERLOOKS):
            return choices[0] if rng.random() < _MISJUDGES else _without_a_take(choices)
    fewest = min(choice.hand.bit_count() for choice in takes or choices)
    ranked = [choice for choice in takes or choices if choice.hand.bit_count() == fewest]
    ranked.sort(key=lambda choice: _usefulness(knowledge, choice))
    return rng.choice(ranked[:3]) if rng.random() < _MISJUDGES else ranked[0]
