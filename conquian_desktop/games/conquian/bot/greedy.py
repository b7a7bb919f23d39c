"""`greedy`, the fixed opponent for benchmarks, which goes by rules of thumb."""

from conquian_desktop.games.conquian.bot.knowledge import NEIGHBOURS, PAIRS, Choice, SeatKnowledge
from conquian_desktop.games.conquian.rules.moves import Force, Take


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
