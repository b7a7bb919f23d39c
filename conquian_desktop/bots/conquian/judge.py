"""What each choice is worth, by the trained judge."""

import numpy as np

from conquian_desktop.bots.conquian.features import describe
from conquian_desktop.bots.conquian.knowledge import Choice, SeatKnowledge
from conquian_desktop.bots.network import Floats, layers_of, trained
from conquian_desktop.rules.conquian.moves import Force, Pass, Take
from conquian_desktop.rules.conquian.table import Phase


def chances(knowledge: SeatKnowledge, choices: list[Choice]) -> Floats:
    """Of a win, a draw and a loss, after each choice."""
    networks = trained("conquian")
    return layers_of(networks["judge"], describe(networks["reader"], knowledge, choices))[-1]


def worth(knowledge: SeatKnowledge, choices: list[Choice], judged: Floats) -> Floats:
    """Each choice's counters to be expected, as a part of a win."""
    values: Floats = judged[:, 0] - judged[:, 2] / np.float32(knowledge.options.players - 1)
    for index, choice in enumerate(choices):
        if choice.kind is not Force and choice.hit is None and _hands_over(knowledge, choice):
            values[index] -= 2
        elif choice.kind is Pass and _invites_force(knowledge, choice):
            # The opponent will force whenever that is worse than passing.
            takes = [value for c, value in zip(choices, judged, strict=True) if c.kind is Take]
            best = max(value[0] - value[2] / (knowledge.options.players - 1) for value in takes)
            values[index] = min(values[index], best - 1e-3)
    return values


def _invites_force(knowledge: SeatKnowledge, choice: Choice) -> bool:
    offered = knowledge.options.forcing and knowledge.table.phase is Phase.OFFER
    return offered and bool(knowledge.ends(choice.layout) & choice.card)


def _hands_over(knowledge: SeatKnowledge, choice: Choice) -> bool:
    """Whether the card is sure to complete the next seat's melds."""
    if knowledge.view.hand_sizes[knowledge.next] or (
        choice.kind is Pass and len(knowledge.table.due) < 2
    ):
        return False
    return bool(knowledge.ends(knowledge.layouts[knowledge.next]) & choice.card)
