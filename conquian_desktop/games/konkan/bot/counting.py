"""The cards that would help a hand, counted exactly, so that a player can check them."""

from collections.abc import Callable
from functools import cached_property

from conquian_desktop.games.konkan.bot.engine.choices import Choice
from conquian_desktop.games.konkan.bot.engine.masks import Pile, plus, size_of
from conquian_desktop.games.konkan.bot.engine.plans import fullest_plan, no_steps, opens
from conquian_desktop.games.konkan.bot.engine.shapes import is_ready, loose_count
from conquian_desktop.games.konkan.bot.engine.sight import Sight
from conquian_desktop.games.konkan.bot.engine.ways import Way, ways_to_meld
from conquian_desktop.games.konkan.bot.seeing import BIT
from conquian_desktop.games.konkan.rules.options import HAND_SIZE
from conquian_desktop.rules.cards import FACES, JOKER, Card, Cards

_TOO_FAR = 5  # loose cards, from which no one draw goes out


def _unmelded(ways: list[Way]) -> int:
    return min(size_of(way.left) - way.left.jokers for way in ways)


class Draws:
    """What each card from the stock would do for the hand that a choice leaves."""

    def __init__(self, sight: Sight, choice: Choice) -> None:
        self._rules, self._choice, self._hand = sight.rules, choice, choice.shape.hand
        self._needed = 0 if choice.down else sight.needed
        self._ways: dict[Card, list[Way]] = {}

    def _with(self, card: Card) -> Pile:
        return plus(self._hand, BIT[card])

    def _those(self, test: Callable[[Card, list[Way]], bool]) -> Cards:
        for card in FACES:
            is_there = self._hand.jokers < 2 if card == JOKER else not BIT[card] & self._hand.twice
            if is_there and card not in self._ways:
                self._ways[card] = ways_to_meld(self._with(card), self._rules)
        return tuple(card for card, ways in self._ways.items() if test(card, ways))

    @cached_property
    def unmelded(self) -> int:
        """The real cards that the hand's own melds leave."""
        return _unmelded(ways_to_meld(self._hand, self._rules))

    @cached_property
    def melding(self) -> Cards:
        """The cards that would bring more of the hand into melds."""

        def melds_more(_: Card, ways: list[Way]) -> bool:
            with_a_discard = [way for way in ways if size_of(way.left)]
            return _unmelded(with_a_discard) < self.unmelded

        return self._those(melds_more)

    @cached_property
    def opening(self) -> Cards:
        """The cards with which the seat could go down, if it can't yet."""

        def opens_with(_: Card, ways: list[Way]) -> bool:
            return any(opens(way.value, way.has_run, self._needed, self._rules) for way in ways)

        return () if is_ready(self._choice.shape) else self._those(opens_with)

    @cached_property
    def out(self) -> Cards:
        """The cards with which it could go out."""

        def goes_out(card: Card, ways: list[Way]) -> bool:
            start = no_steps(self._with(card), self._choice.plan.melds)
            return size_of(fullest_plan(start, ways, self._needed, 0, self._rules).left) == 1

        return self._those(goes_out) if loose_count(self._choice.shape) < _TOO_FAR else ()

    @cached_property
    def for_a_hand(self) -> Cards:
        """The cards that would make a Hand."""
        if self._choice.down or self.unmelded >= _TOO_FAR:
            return ()
        return self._those(lambda _, ways: any(way.melded == HAND_SIZE for way in ways))
