"""What is true of the position that a choice leaves. Reasons are made of these."""

from functools import cached_property

import numpy as np

from conquian_desktop.games.conquian.bot import masks
from conquian_desktop.games.conquian.bot.knowledge import PAIRS, Choice, SeatKnowledge
from conquian_desktop.games.conquian.bot.playout import least_laying
from conquian_desktop.games.conquian.bot.reading import Worlds
from conquian_desktop.games.conquian.rules.melds import bits_in, layouts
from conquian_desktop.games.conquian.rules.moves import Exchange, Force, Pass


def outs_after(knowledge: SeatKnowledge, choice: Choice) -> int:
    """The live cards that the seat could then meld."""
    longest, melded = knowledge.options.longest_run, sum(choice.layout)
    near = knowledge.unseen & int(masks.fits(np.array([choice.hand | melded]))[0])
    return sum(card for card in bits_in(near) if layouts(melded | card, choice.hand, longest))


class Facts:
    """A live card is one that the seat has not seen: it is in the stock or in another hand."""

    def __init__(self, knowledge: SeatKnowledge, choice: Choice, worlds: Worlds) -> None:
        self.knowledge, self.choice, self.worlds = knowledge, choice, worlds
        self.kind, self.card, self.hand = choice.kind, choice.card, choice.hand
        self.melded = sum(choice.layout)
        self.held = self.hand | self.melded
        self.discards = choice.kind not in (Pass, Force)
        self.takers = knowledge.takers(choice)

    @cached_property
    def outs(self) -> int:
        return outs_after(self.knowledge, self.choice)

    def lost_by_discard(self, cards: int) -> int:
        """Those of these cards that it could still meld, if only it could keep its discard."""
        longest, hand = self.knowledge.options.longest_run, self.hand | self.card
        return sum(card for card in bits_in(cards) if layouts(self.melded | card, hand, longest))

    @property
    def new_meld(self) -> int:
        """The meld that holds the card taken."""
        return next(meld for meld in self.choice.layout if meld & self.knowledge.face_up)

    @cached_property
    def _nearest(self) -> tuple[int | None, int]:
        sets = masks.winning_sets(self.knowledge.options.goal)
        reach = self.held | self.knowledge.unseen | self.knowledge.given
        lacking = sets[(sets & ~reach == 0) & (sets & self.melded == self.melded)] & ~self.held
        if not len(lacking):
            return None, 0
        sizes = masks.count(lacking)
        return int(sizes.min()), int(np.bitwise_or.reduce(lacking[sizes == sizes.min()]))

    @property
    def lacks(self) -> int | None:
        """The fewest cards that it would still need to win; None if it never could."""
        return self._nearest[0]

    @property
    def wanted(self) -> int:
        """The outs that would bring it nearer to winning."""
        return self._nearest[1] & self.outs

    @property
    def waits(self) -> int:
        """The live cards that would win."""
        return self.wanted if self.lacks == 1 and self.kind is not Exchange else 0

    @property
    def exposed(self) -> int:
        """The live cards with which it could be forced or hit, and which it doesn't win with."""
        options = self.knowledge.options
        ends = self.knowledge.ends(self.choice.layout) & self.knowledge.unseen & ~self.waits
        return ends if options.forcing or options.hitting else 0

    @property
    def feeds(self) -> bool:
        """Whether the card extends a meld of a seat that is offered it."""
        known = self.knowledge
        return any(known.ends(known.layouts[seat]) & self.card for seat in self.takers)

    @property
    def safe(self) -> bool:
        """Whether no two cards that another seat might have would make a meld with the card."""
        known = self.knowledge
        hidden = known.unseen | known.given
        return not any(
            not pair & ~(hidden | sum(known.layouts[seat]))
            and (pair & hidden).bit_count() <= known.view.hand_sizes[seat]
            for seat in self.takers
            for pair in PAIRS[self.card]
        )

    @cached_property
    def risks(self) -> tuple[float, float]:
        """The chances that another seat can meld the card, and that it wins with it."""
        options, size = self.knowledge.options, len(self.worlds.hands)
        melds = wins = np.zeros(size, np.bool_)
        for seat in self.takers if self.kind is not Exchange else ():
            hands, melded = self.worlds.hands[:, seat], sum(self.knowledge.layouts[seat])
            ends = masks.ends_table(options.longest_run)
            laid, _ = least_laying(ends, hands, np.full(size, melded), np.full(size, self.card))
            wins = wins | (masks.waits_table(options.goal).get(hands | melded) & self.card != 0)
            melds = melds | wins | (laid != 0)
        return float(melds.mean()), float(wins.mean())
