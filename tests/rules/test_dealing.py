from collections import Counter
from itertools import permutations

import pytest

from conquian_desktop.games.registry import GAMES, all_rules
from conquian_desktop.rules.dealing import (
    HIGHEST_NUMBER,
    cut,
    fresh_number,
    from_seat,
    numbered_deal,
)
from conquian_desktop.rules.shuffle import shuffled
from conquian_desktop.rules.sitting import Sitting
from conquian_desktop.rules.written import spaced
from tests.rules.tables import CONQUIAN, KONKAN


def chi_squared(counts, kinds):
    expected = counts.total() / len(kinds)
    return sum((counts[kind] - expected) ** 2 / expected for kind in kinds)


@pytest.mark.parametrize(
    ("game", "number", "dealer", "hand", "stock"),
    [
        (CONQUIAN, 1, 0, "3D JH 3H JD 2C KH 4C 2H JC 7H", "JS AH 3S 6S 5S"),
        (CONQUIAN, HIGHEST_NUMBER, 1, "7H KC 7S 3C QD AS KD 3D 6S JS", "QC 3H 7C 4H JH"),
        (KONKAN, 1, 0, "KH 3S 2H 3H KS 6D TS 2S 8C 5S 3D TS 5C QC", "8S 8H 6D 4C AS"),
        (KONKAN, HIGHEST_NUMBER, 0, "AH 8D AC 4C 3C 9H 6C 3C JC 6H KD TC 3S 7S", "QH 2S AS 4C TD"),
    ],
)
def test_a_number_gives_the_same_cards_for_ever(game, number, dealer, hand, stock):
    deal = numbered_deal(game, game.options({}), number)
    assert (deal.dealer, spaced(deal.hands[0]), spaced(deal.stock[:5])) == (dealer, hand, stock)


def test_every_order_is_as_likely():
    orders = Counter(shuffled("abcd", str(seed)) for seed in range(12_000))
    assert chi_squared(orders, list(permutations("abcd"))) < 49.7  # 23 degrees, p = 0.001


def test_a_big_pack_favours_no_card():
    # Taking a byte modulo 106 would bring up the first 44 cards half as often again.
    last = Counter(shuffled(range(106), str(seed))[-1] for seed in range(3000))
    assert chi_squared(last, range(106)) < 155.5  # 105 degrees, p = 0.001


@pytest.mark.parametrize("game", all_rules().values(), ids=list(GAMES))
def test_the_lowest_cut_deals_and_no_seat_is_favoured(game):
    dealers = Counter()
    for number in range(1, 601):
        dealer, shown = cut(game, 2, number)
        assert "X" not in shown.values()
        ranks = ["A23456789TJQK".index(shown[seat][0]) for seat in (dealer, 1 - dealer)]
        assert ranks[0] < ranks[1]
        dealers[cut(game, 4, number)[0]] += 1
    assert chi_squared(dealers, range(4)) < 16.3  # 3 degrees, p = 0.001


def test_fresh_numbers_differ_and_give_the_dealer_who_is_due():
    options = KONKAN.options({})
    numbers = {fresh_number(KONKAN, options, 2) for _ in range(10)}
    assert len(numbers) == 10
    assert all(1 <= number <= HIGHEST_NUMBER for number in numbers)
    assert {numbered_deal(KONKAN, options, number).dealer for number in numbers} == {2}


@pytest.mark.parametrize("game", all_rules().values(), ids=list(GAMES))
def test_every_preset_can_be_dealt_and_played_from_the_next_seat(game):
    for preset in game.presets:
        for players, rules in preset.options.items():
            options = game.options({"players": players, **rules})
            deal, sitting = numbered_deal(game, options, 5), Sitting(game, options)
            sitting.add_deal(from_seat(deal, 1))
            assert sitting.state.hands[0] == deal.hands[1]
            assert sitting.to_move == deal.dealer
