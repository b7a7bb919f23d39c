"""Konkan's best-melds solver, against a search that shares only the reading of a meld."""

from functools import cache
from itertools import combinations
from random import Random

import pytest

from conquian_desktop.games.konkan.rules.melds import PACK, read_meld, readings
from conquian_desktop.games.konkan.rules.solver import joined_up, packings
from conquian_desktop.rules.cards import JOKER, joined, without
from tests.rules.tables import cards


def by_brute_force(hand, low_ace):
    """For each set of cards that can be melded, with a run or without, its highest value."""
    melds = set()
    for alike in set("".join(hand)) - {JOKER}:  # each rank and each suit
        near = [card for card in hand if alike in card or card == JOKER]
        for size in range(3, len(near) + 1):
            melds.update(meld for some in set(combinations(near, size)) for meld in readings(some))

    @cache
    def best(left):
        found = {((), False): 0}
        for meld in melds:
            if not without(meld.cards, left):
                for (used, has_run), value in best(without(left, meld.cards)).items():
                    key = tuple(sorted(used + meld.cards)), has_run or meld.is_run
                    found[key] = max(found.get(key, 0), value + meld.value(low_ace))
        return found

    return best(hand)


def check(hand, low_ace):
    found = {}
    for way in packings(hand, low_ace, 2):
        for melds in (way.melds, joined_up(way.melds, 2)):
            laid = joined(meld.cards for meld in melds)
            assert all(read_meld(meld.cards) == meld for meld in melds)
            assert way.count == len(laid)
            assert way.value == sum(meld.value(low_ace) for meld in melds)
        found[tuple(sorted(laid)), way.has_run] = way.value
    assert found == by_brute_force(tuple(sorted(hand)), low_ace), hand


@pytest.mark.parametrize("jokers", [0, 1, 2])
@pytest.mark.parametrize("ranks", ["A23456789TJQK", "A234JQK", "56789"])
def test_random_hands(ranks, jokers):
    random, pool = Random(jokers), [card for card in PACK if card[0] in ranks]
    for _ in range((30, 8, 2)[jokers]):
        check((*random.sample(pool, 15 - jokers), *[JOKER] * jokers), random.choice((1, 11)))


@pytest.mark.parametrize("low_ace", [1, 11])
@pytest.mark.parametrize(
    "hand",
    [
        "AH AH 2H 3H QH KH X",
        "5S 5S 6S 6S 7S 7S 5H 5H 5D 5D",
        "2C 3C 6C 7C 8C X X",
        "2C 5C 6C 9C X X",
        "7H X X",
        "AD 2D 3D 4D 5D 6D 7D 8D 9D TD JD",
        "",
    ],
)
def test_awkward_hands(hand, low_ace):
    check(cards(hand), low_ace)


def test_a_suit_with_both_aces_is_not_joined_into_a_run_of_fourteen():
    hand = cards("AD 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AD")
    whole = max(packings(hand, 11, 2), key=lambda way: way.count)
    assert whole.count == 14
    assert [read_meld(meld.cards).is_run for meld in joined_up(whole.melds, 2)] == [True, True]
