"""What is true of the position that a choice leaves. Reasons are made of these facts."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from conquian_desktop.games.bots.bot import WeighedMove
from conquian_desktop.games.bots.principles import Principle
from conquian_desktop.games.conquian.bot import masks
from conquian_desktop.games.conquian.bot.insight import gains, uses
from conquian_desktop.games.conquian.bot.knowledge import PAIRS, SeatKnowledge
from conquian_desktop.games.conquian.bot.reading import Worlds
from conquian_desktop.games.conquian.rules.melds import cards_in, layouts
from conquian_desktop.games.conquian.rules.moves import Exchange, Force, Pass
from conquian_desktop.words import Phrase
from conquian_desktop.words.cards import CardName


class Finding(NamedTuple):
    """A principle that favours the better of two choices."""

    principle: Principle
    clauses: tuple[Phrase, ...]  # ways to say why, after "since": the fullest first


def name(card: int) -> CardName:
    return CardName(cards_in(card)[0])


def all_of(cards: int) -> object:
    return _listed(cards, Phrase("{one} and {other}", meaning="two cards"))


def any_of(cards: int) -> object:
    return _listed(cards, Phrase("{one} or {other}", meaning="two cards"))


def _listed(cards: int, pair: Phrase) -> object:
    """The cards with commas between them, and the last joined as `pair` has it."""
    first, *rest = map(CardName, cards_in(cards))
    listed: object = first
    for card in rest[:-1]:
        listed = Phrase("{one}, {other}", meaning="cards in a list", one=listed, other=card)
    return pair.fill(one=listed, other=rest[-1]) if rest else first


class Facts:
    """The facts of one weighed move. A live card is in the stock or in another hand."""

    def __init__(self, knowledge: SeatKnowledge, weighed: WeighedMove, worlds: Worlds) -> None:
        self.knowledge, self.worlds = knowledge, worlds
        self.choice = choice = knowledge.choice(weighed.move)
        self.win, self.loss = weighed.chances.win, weighed.chances.loss or 0
        self.kind, self.card, self.hand = choice.kind, choice.card, choice.hand
        self.melded = sum(choice.layout)
        self.held = self.hand | self.melded
        self.discards = choice.kind not in (Pass, Force)
        self.presses = choice.kind is Force or choice.hit is not None
        self.forcible = knowledge.may_be_forced(choice) and bool(self.hand)
        self.takers = () if choice.kind is Exchange else knowledge.takers(choice)

    @cached_property
    def gains(self) -> dict[int, int]:
        """For each live card that it could meld, how many more of its cards would be in melds."""
        return gains(self.knowledge, self.hand, self.melded)[1]

    @cached_property
    def in_melds(self) -> int:
        """The most of its cards that it could have in melds."""
        return gains(self.knowledge, self.hand, self.melded)[0]

    @property
    def outs(self) -> int:
        """The live cards that it could meld."""
        return sum(self.gains)

    @property
    def promise(self) -> int:
        """A rough measure of its outs, in which a new meld counts for more than one more card."""
        return sum(self.gains.values())

    def in_melds_with(self, card: int) -> int:
        """The most of its cards that it could have in melds if that live card came."""
        return self.in_melds + self.gains.get(card, 0)

    def better_outs(self, other: "Facts") -> list[int]:
        """The live cards that would do more for it than for the other, the best first."""
        lead = {card: self.in_melds_with(card) - other.in_melds_with(card) for card in self.gains}
        better = (card for card in lead if lead[card] > 0 and self.gains[card])
        return sorted(better, key=lead.__getitem__, reverse=True)

    @property
    def discard_was_idle(self) -> bool:
        """Whether the card that it lets go is in no meld, and would meld with no live card."""
        needed, longest = self.melded | self.card, self.knowledge.options.longest_run
        outs = gains(self.knowledge, self.hand | self.card, self.melded)[1]
        return not any(layouts(needed | out, self.hand, longest) for out in (0, *outs))

    @property
    def mates(self) -> int:
        """The live cards that could yet share a meld of three with the card that it lets go."""
        unseen, found = self.knowledge.unseen, 0
        for pair in PAIRS[self.card]:
            found |= 0 if pair & ~(self.held | unseen) else pair & unseen
        return found

    @property
    def breaks_a_meld(self) -> bool:
        return gains(self.knowledge, self.hand | self.card, self.melded)[0] > self.in_melds

    @cached_property
    def _lacking(self) -> masks.Masks:
        sets = masks.winning_sets(self.knowledge.options.goal)
        reach = self.held | self.knowledge.unseen | self.knowledge.given
        possible: masks.Masks = sets[(sets & ~reach == 0) & (sets & self.melded == self.melded)]
        return possible & ~self.held

    @property
    def lacks(self) -> int:
        """The fewest cards that it would still need to win; more than a hand if it never could."""
        return int(masks.count(self._lacking).min(initial=self.knowledge.options.goal + 1))

    @property
    def ways(self) -> int:
        """How many sets of that few cards would complete its hand."""
        return int(np.sum(masks.count(self._lacking) == self.lacks))

    @property
    def waits(self) -> int:
        """The live cards that would win."""
        single = self._lacking[masks.count(self._lacking) == 1]
        return int(np.bitwise_or.reduce(single, initial=0)) & self.knowledge.unseen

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
    def pairs(self) -> int:
        """How many pairs that a seat which is offered the card might have would meld with it."""
        known = self.knowledge
        hidden = known.unseen | known.given
        return sum(
            any(
                not pair & ~(hidden | sum(known.layouts[seat]))
                and (pair & hidden).bit_count() <= known.view.hand_sizes[seat]
                for seat in self.takers
            )
            for pair in PAIRS[self.card]
        )

    @property
    def unseen_pairs(self) -> int:
        """How many pairs of unseen cards would meld with it: what a player would count."""
        return sum(not pair & ~self.knowledge.unseen for pair in PAIRS[self.card])

    def risks_at(self, *seats: int) -> tuple[float, float]:
        """The chances that one of these seats can meld the card, and that one wins with it."""
        offered = [seat for seat in seats if seat in self.takers]
        if not offered:
            return 0, 0
        found = [uses(self.knowledge, self.worlds, seat, self.card) for seat in offered]
        melds, wins = np.any(found, axis=0).mean(1).tolist()
        return melds, wins

    @cached_property
    def risks(self) -> tuple[float, float]:
        return self.risks_at(*self.takers)
