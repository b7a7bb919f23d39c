"""What a move leaves, counted exactly, so that a player can check any figure on the table."""

from collections.abc import Callable
from functools import cached_property

import numpy as np

from conquian_desktop.games.bots.bot import WeighedMove
from conquian_desktop.games.konkan.bot.choices import choice_of
from conquian_desktop.games.konkan.bot.knowledge import SeatKnowledge
from conquian_desktop.games.konkan.bot.masks import BIT, REAL, mask_of, pairs_of
from conquian_desktop.games.konkan.bot.plans import fullest_plan, ways_to_meld
from conquian_desktop.games.konkan.bot.reading import dangers, following
from conquian_desktop.games.konkan.rules.laying import opens
from conquian_desktop.games.konkan.rules.melds import penalty
from conquian_desktop.games.konkan.rules.moves import Draw, Play
from conquian_desktop.games.konkan.rules.options import HAND_SIZE
from conquian_desktop.games.konkan.rules.plays import Laid, check_play
from conquian_desktop.games.konkan.rules.solver import Packing
from conquian_desktop.games.konkan.rules.usable import usable_cards
from conquian_desktop.rules.cards import FACES, JOKER, Card, Cards
from conquian_desktop.words import Phrase
from conquian_desktop.words.cards import CardName

_MOST_NAMED = 3
_TOO_FAR = 5  # loose cards, from which no one draw goes out


def any_of(cards: Cards) -> object:
    """The first few cards as alternatives, for a place in a sentence."""
    names = [CardName(card) for card in cards[:_MOST_NAMED]]
    if len(names) == 1:
        return names[0]
    if len(names) == 2:
        return Phrase("{first} or {second}", first=names[0], second=names[1])
    return Phrase("{first}, {second} or {third}", first=names[0], second=names[1], third=names[2])


def both(first: Phrase, second: Phrase) -> Phrase:
    """Two sentences, one after the other."""
    return Phrase("{first} {second}", meaning="two sentences", first=first, second=second)


class Facts:
    def __init__(self, knowledge: SeatKnowledge, weighed: WeighedMove) -> None:
        self.before, self.chances = knowledge, weighed.chances
        self.move: Draw | Play = weighed.move
        self.play = self.move if isinstance(self.move, Play) else None
        self.laid, self.hand = Laid(knowledge.view.hand, knowledge.table.melds), knowledge.view.hand
        self.finish, self.opening = None, 0
        if self.play:
            result = check_play(knowledge.table, knowledge.view.hand, self.play)
            self.laid, self.hand, self.finish = result.laid, result.hand, result.finish
            self.opening = result.opening
        self._choice = choice_of(knowledge, self.move)
        self.after, self.shape = self._choice.after(0), self._choice.shapes
        self.spent = self.laid.new + self.laid.added
        self.rivals = [
            seat
            for seat in knowledge.table.options.rivals_of(knowledge.seat)
            if seat in knowledge.table.seats_in
        ]

    def copies(self, cards: Cards) -> int:
        """How many of these are unseen."""
        return self.before.live(mask_of(cards))

    def danger(self, card: Card) -> float:
        """How many pairs for this card the next seat can be expected to hold."""
        found = dangers(following(self._choice), self.shape.unseen, np.array([BIT[card]]))
        return float(found[1, 0])

    def listed(self, cards: Cards) -> Cards:
        """Those that the player sees under "Cards you can use". A reason waits for no others."""
        before = self.before
        usable = usable_cards(before.view.hand, before.table.melds if before.down else ())
        return tuple(card for card in cards if card in usable)

    def ways(self, *more: Card) -> list[Packing]:
        options = self.before.table.options
        return ways_to_meld(self.hand + more, options.low_ace, options.jokers_in_meld)

    def _unseen_that(self, test: Callable[[Card], bool]) -> Cards:
        return tuple(card for card in FACES if self.before.live(BIT[card]) and test(card))

    @cached_property
    def melded(self) -> int:
        """The most cards of the hand that can lie in new melds."""
        return self.ways()[0].count

    @cached_property
    def can_open(self) -> bool:
        return self.after.down or any(opens(self.after.table, way) for way in self.ways())

    @cached_property
    def out_cards(self) -> Cards:
        """The draws with which the seat could go out."""

        def goes_out(card: Card) -> bool:
            plan = fullest_plan(self.after.table, self.after.seat, (*self.hand, card), None)
            return plan is not None and plan.goes_out

        near = self.shape.loose_size[0] < _TOO_FAR or self.shape.out[0]
        return self._unseen_that(goes_out) if near else ()

    @cached_property
    def hand_cards(self) -> Cards:
        """The draws that would make a Hand."""
        if self.after.down or self.melded < HAND_SIZE - _TOO_FAR:
            return ()
        return self._unseen_that(lambda card: any(w.count == HAND_SIZE for w in self.ways(card)))

    @cached_property
    def opening_cards(self) -> Cards:
        """The draws with which the seat could go down, if it can't yet."""
        if self.can_open:
            return ()
        table = self.after.table
        return self._unseen_that(lambda card: any(opens(table, way) for way in self.ways(card)))

    @cached_property
    def melding_cards(self) -> Cards:
        """The draws that would bring a card of the hand into a meld with them."""
        return self._unseen_that(self.melds_more_with)

    def melds_more_with(self, card: Card) -> bool:
        return self.ways(card)[0].count > self.melded + 1

    @property
    def at_risk(self) -> int:
        """What the seat would score if another went out in the ordinary way."""
        options = self.before.table.options
        if not self.after.down:
            return options.not_down_penalty
        return sum(penalty(card, options.joker_penalty) for card in self.hand)

    @property
    def fewest_held(self) -> int:
        """By any opponent."""
        return min(self.before.view.hand_sizes[seat] for seat in self.rivals)

    @property
    def jokers_won(self) -> int:
        return self.laid.freed.count(JOKER)


def neighbours(card: Card) -> int:
    """A mask of the cards that make a pair with this one."""
    return pairs_of(BIT[card] & REAL).near


def is_paired(card: Card, hand: Cards) -> bool:
    return JOKER in (card, *hand) or bool(neighbours(card) & mask_of(hand))
