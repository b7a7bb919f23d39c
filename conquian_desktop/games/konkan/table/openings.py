"""Which of the ways to lay a hand's melds is best, and whether any is enough to go down."""

from typing import NamedTuple

from conquian_desktop.games.konkan.rules.laying import ends, freeing_cards
from conquian_desktop.games.konkan.rules.options import HAND_SIZE
from conquian_desktop.games.konkan.rules.reasons import RuleReason
from conquian_desktop.games.konkan.rules.solver import Packing, holds
from conquian_desktop.games.konkan.table.turn import Turn
from conquian_desktop.rules.cards import JOKER, Cards, joined, without
from conquian_desktop.rules.refusal import Reason, Refusal
from conquian_desktop.words import Phrase
from conquian_desktop.words.cards import CardName


class OpeningReason(Reason):
    OUT_OF_REACH = Phrase("You can't go down yet: it takes {needed}, and your hand makes {value}.")
    NOT_WITH_THIS = Phrase("You can go down, but not with this meld as it lies.")


class Opening(NamedTuple):
    """The melds that a seat which is not down could have on the table."""

    value: int
    enough: bool  # to go down, or to go out with a Hand


def merit(packing: Packing, hand: Cards, turn: Turn) -> tuple[int, ...]:
    """Going out first, then the jokers that the other cards can win, then the cards got rid of."""
    left = without(hand, joined(meld.cards for meld in packing.melds))
    jokers = 0
    for meld in turn.old:
        for cards in freeing_cards(meld, left):
            left, jokers = without(left, cards), jokers + 1
    fitting = frozenset().union(*(ends(meld, turn.most_jokers) for meld in turn.old))
    stuck = len(left) - len(fitting.intersection(left))
    # A freed joker goes on any meld, so one card at most must be left for the discard.
    return stuck <= 1, jokers, -stuck, not holds(packing.used, JOKER), packing.count, packing.value


def opening_of(turn: Turn, groups: tuple[Cards, ...], packing: Packing | None = None) -> Opening:
    """The turn's new melds, together with those among `groups` and those of a packing."""
    melds = [meld for meld in map(turn.meld_of, turn.new + groups) if meld]
    melds += packing.melds if packing else ()
    options = turn.table.options
    value = sum(meld.value(options.low_ace) for meld in melds)
    has_run = not options.opening_needs_run or any(meld.is_run for meld in melds)
    is_hand = sum(len(meld.cards) for meld in melds) == HAND_SIZE
    return Opening(value, is_hand or (has_run and value >= turn.table.opening))


def _ways(turn: Turn, kept: Cards) -> list[Packing]:
    """The ways to meld the hand less `kept` that leave a discard."""
    hand = without(turn.hand, kept)
    room = HAND_SIZE - len(joined(turn.new)) - len(kept)
    return [way for way in turn.packings(hand) if way.count <= room]


def best_opening(turn: Turn) -> Opening:
    """In any order of the hand: the way that Lay down takes, or else the one worth most."""
    found = [(opening_of(turn, (), way), way) for way in _ways(turn, ())]
    enough = [
        (opening, way)
        for opening, way in found
        if opening.enough and (turn.owed is None or holds(way.used, turn.owed))
    ]
    if enough:
        return max(enough, key=lambda each: merit(each[1], turn.hand, turn))[0]
    return max((opening for opening, _ in found), default=opening_of(turn, ()))


def check_part_of_opening(turn: Turn, meld: Cards) -> None:
    """Refuse a meld of the hand with which the seat could not go down in this turn."""
    enough = [way for way in _ways(turn, meld) if opening_of(turn, (meld,), way).enough]
    owed = None if turn.owed in meld else turn.owed
    if any(owed is None or holds(way.used, owed) for way in enough):
        return
    if enough and owed:
        raise Refusal(RuleReason.PICKUP_UNUSED, card=CardName(owed))
    best, needed = best_opening(turn), turn.table.opening
    if best.enough:
        raise Refusal(OpeningReason.NOT_WITH_THIS)
    if best.value >= needed:
        raise Refusal(RuleReason.OPENING_NEEDS_RUN)
    raise Refusal(OpeningReason.OUT_OF_REACH, needed=needed, value=best.value)
