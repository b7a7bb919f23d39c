"""Grouping a hand into its best melds, and laying the groups down together."""

from dataclasses import replace
from itertools import combinations

from conquian_desktop.games.konkan.rules.laying import additions, mates
from conquian_desktop.games.konkan.rules.melds import konkan_in, konkan_with_discard
from conquian_desktop.games.konkan.rules.options import HAND_SIZE, JOKERS
from conquian_desktop.games.konkan.rules.plays import check_play
from conquian_desktop.games.konkan.rules.solver import Packing, holds, joined_up
from conquian_desktop.games.konkan.table.fitting import as_meld, meld_or_none
from conquian_desktop.games.konkan.table.openings import merit, opening_of
from conquian_desktop.games.konkan.table.turn import Turn
from conquian_desktop.rules.cards import JOKER, Card, Cards, by_suit, joined, suit_of, without
from conquian_desktop.rules.game import with_item
from conquian_desktop.rules.refusal import Refusal


def best_melds(turn: Turn, kept: tuple[Cards, ...] = ()) -> tuple[Cards, ...]:
    """The melds of the hand, beside those `kept`, that are best to lay."""
    hand, owed = without(turn.hand, joined(kept)), turn.owed
    owed = None if owed in joined(kept) else owed
    if melds := konkan_with_discard(hand, owed, turn.most_jokers):
        return tuple(meld.cards for meld in melds)

    def rank(packing: Packing) -> tuple[int, ...]:
        goes_out = (turn.may_lay and packing.count == len(hand) - 1) or packing.count == HAND_SIZE
        if not (turn.is_down or goes_out or opening_of(turn, kept, packing).enough):
            return False, False, 0, packing.value
        allowed = owed is None or holds(packing.used, owed)
        return allowed, allowed and goes_out, 1, *merit(packing, hand, turn)

    best = max(turn.packings(hand), key=rank)
    return tuple(meld.cards for meld in joined_up(best.melds, turn.most_jokers))


def arranged(turn: Turn, kept: tuple[Cards, ...]) -> tuple[Cards, ...]:
    """The `kept` melds, the best of the rest, and then the cards that nearly make one."""
    melds = kept + best_melds(turn, kept)
    # The best way may leave a meld's cards to be laid off, but in the hand they stay together.
    loose = without(turn.hand, joined(melds))
    spare = max(turn.packings(loose), key=lambda way: (way.count, way.value))
    melds += tuple(meld.cards for meld in joined_up(spare.melds, turn.most_jokers))
    for number in range(len(kept)):
        loose = without(turn.hand, joined(melds))
        melds = with_item(melds, number, _lengthened(melds[number], loose))
    return melds + near_melds(without(turn.hand, joined(melds)))


def _lengthened(group: Cards, loose: Cards) -> Cards:
    """A meld with the loose cards that fit its ends."""
    meld = as_meld(group)
    for card, longer, _, frees in additions(meld, JOKERS) if meld else ():
        if card in loose and card != JOKER and not frees:
            return _lengthened(longer.cards, without(loose, [card]))
    return group


def near_melds(loose: Cards) -> tuple[Cards, ...]:
    """Cards that lack one for a meld, side by side. Each card is used once, neighbours first."""
    left, groups = sorted(loose, key=by_suit), []
    while pairs := [pair for pair in combinations(left, 2) if mates(*pair)]:
        group = list(max(pairs, key=lambda pair: len(mates(*pair))))
        left = list(without(left, group))
        for card in list(left):  # such as the 8 beside 5-6
            one_suit = suit_of(card) == suit_of(group[0]) == suit_of(group[-1])
            if one_suit and card not in group and any(mates(card, other) for other in group):
                group.append(card)
                left.remove(card)
        groups.append(_in_sequence(group))
    return tuple(groups)


def _in_sequence(group: list[Card]) -> Cards:
    """An ace lies beside the courts if they are what it waits with."""
    high = any(card[0] in "QK" for card in group)
    return tuple(sorted(group, key=lambda card: (high and card[0] == "A", by_suit(card))))


def laying_down(turn: Turn, groups: tuple[Cards, ...]) -> Turn | None:
    """The turn with the hand's melds laid, if a discard could then end it."""
    melds = tuple(meld.cards for meld in map(turn.meld_of, groups) if meld)
    if without(joined(melds), turn.hand):
        return None
    ways = [melds] if len(joined(melds)) < len(turn.hand) else _sparing_one(melds)
    ways.sort(key=lambda way: konkan_in(joined(turn.new + way)) is None)
    for way in filter(None, ways):
        laid = replace(turn, new=turn.new + way, ask=False)
        try:
            check_play(turn.table, turn.view.hand, laid.play(laid.hand[0]))
        except Refusal:
            continue
        return laid
    return None


def _sparing_one(melds: tuple[Cards, ...]) -> list[tuple[Cards, ...]]:
    """The ways to keep a card for the discard: one card of a meld, or else a whole meld."""
    shorter = [
        with_item(melds, index, left)
        for index, meld in enumerate(melds)
        for left in (meld[:place] + meld[place + 1 :] for place in range(len(meld)))
        if meld_or_none(left)
    ]
    return shorter + [melds[:index] + melds[index + 1 :] for index in reversed(range(len(melds)))]
