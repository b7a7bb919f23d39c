from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from conquian_desktop.games.conquian.rules.legal import legal_moves
from conquian_desktop.games.conquian.rules.melds import (
    PACK,
    all_melds,
    extends,
    is_dead_end,
    is_meld,
    mask_of,
)
from conquian_desktop.games.conquian.rules.moves import (
    Discard,
    Exchange,
    Force,
    Pass,
    Take,
    unordered,
)
from conquian_desktop.games.conquian.rules.reasons import RuleReason
from conquian_desktop.games.conquian.rules.table import Phase
from conquian_desktop.rules.cards import joined, without
from conquian_desktop.rules.game import Outcome
from conquian_desktop.rules.refusal import CommonReason
from tests.rules.tables import (
    CONQUIAN,
    cards,
    conquian_at,
    melds,
    random_move,
    random_sitting,
    refused,
)

TEN_DOWN = "AS 2S 3S 4S, 2H 3H 4H, KC KD KH |"


def after(state, *moves):
    for move in moves:
        state = CONQUIAN.apply(state, move)
    return state


def test_the_hands_that_can_be_melded_whole_and_the_dead_ends():
    whole = {0}
    for meld in all_melds(8):
        room = 11 - meld.bit_count()
        whole |= {hand | meld for hand in whole if not hand & meld and hand.bit_count() <= room}
    sizes = Counter(map(int.bit_count, whole))
    assert (sizes[11], sizes[10], sizes[9]) == (43_344, 45_176, 35_816)
    tens = [hand for hand in whole if hand.bit_count() == 10]
    dead = {
        ten for ten in tens if not any(ten | 1 << n in whole for n in range(40) if ~ten >> n & 1)
    }
    assert dead == {mask_of(card for card in PACK if card[1] == suit) for suit in "CDHS"}
    for ten in (*dead, *sorted(tens)[::100]):
        assert is_dead_end(ten, 11, 8) == (ten in dead)


def test_dead_ends_depend_on_the_goal_and_on_the_cards_gone():
    fours = mask_of(cards("4C 4D 4H 4S KC KD KH KS"))
    assert is_dead_end(fours, 9, 10)
    assert not is_dead_end(fours, 11, 8)
    ten = mask_of(joined(melds(TEN_DOWN[:-1])))
    assert not is_dead_end(ten, 11, 8, mask_of(cards("5S AH 5H")))
    assert is_dead_end(ten, 11, 8, mask_of(cards("5S AH 5H KS")))


@pytest.mark.parametrize("text", ["6H 7H JH", "AS 2S 3S", "QC QD QH QS", "JH 6H 7H"])
def test_melds(text):
    assert is_meld(cards(text), 8)


@pytest.mark.parametrize(
    "text", ["QS KS AS", "KS AS 2S", "6H 7H 8H", "4C 4C 4D", "4C 4D", "X 2S 3S"]
)
def test_not_melds(text):
    assert not is_meld(cards(text), 8)


def test_nothing_extends_the_longest_run():
    eight = cards("AS 2S 3S 4S 5S 6S 7S JS")
    assert [extends("QS", eight, longest) for longest in (8, 9)] == [False, True]


@pytest.mark.parametrize(
    ("seat", "face_up", "laid"),
    [
        ("JH 7H 6H 4H 5S 3S 2S KD 7D 5D", "5H", "5H 6H 7H"),
        ("JH 7H 6H 4H 5S 3S 2S KD 7D 5D", "5H", "4H 5H 6H 7H JH"),
        ("6H 7H JH | JS JD KD", "5H", "5H 6H 7H, JD JH JS"),
        ("2S 3S 4S 5S 6S 7S JS | 5H KD", "5D", "2S 3S 4S, 6S 7S JS, 5D 5H 5S"),
        ("4C 4D 4H 4S | 5S KD", "6S", "4C 4D 4H, 4S 5S 6S"),
    ],
)
def test_a_take_may_rearrange_and_borrow(seat, face_up, laid):
    state = after(conquian_at(face_up, seat), Take(0, melds(laid), "KD"))
    assert state.table.melds[0] == melds(laid)
    assert (state.table.face_up, state.table.to_move) == ("KD", 1)
    assert len(state.hands[0]) + len(joined(melds(laid))) == 10


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (Take(0, melds("4D 4H, 4S 5S 6S"), "KD"), RuleReason.TOO_SHORT),
        (Take(0, melds("4S 5S 6S"), "KD"), RuleReason.MELD_TAKEN_BACK),
        (Take(0, melds("4D 4H 4S, 4S 5S 6S"), "KD"), RuleReason.CARD_TWICE),
        (Take(0, melds("4D 4H 4S"), "KD"), RuleReason.FACE_UP_UNUSED),
        (Take(0, melds("4D 4H 4S, 5S 6S KD"), "7S"), RuleReason.NOT_A_MELD),
        (Take(0, melds("4D 4H 4S, 5S 6S 7S JS"), "KD"), CommonReason.NOT_IN_HAND),
        (Take(0, melds("4D 4H 4S, 5S 6S 7S"), "7S"), CommonReason.NOT_IN_HAND),
        (Take(0, melds("4D 4H 4S, 5S 6S 7S")), RuleReason.NO_DISCARD),
        (Take(0, melds("4D 4H 4S, 5S 6S 7S"), "KD", 0), RuleReason.HIT_DOES_NOT_FIT),
        (Take(0, melds("4D 4H 4S, 5S 6S 7S"), "KD", 1), RuleReason.NO_SUCH_MELD),
        (Pass(0, melds("4D 4H 4S, 5S 6S 7S")), RuleReason.FACE_UP_PASSED),
        (Pass(0, ()), RuleReason.MELD_TAKEN_BACK),
        (Pass(1), CommonReason.NOT_YOUR_TURN),
        (Force(0), RuleReason.CANNOT_FORCE),
        (Discard(0, "KD"), RuleReason.TAKE_FIRST),
        (Exchange(0, "KD"), RuleReason.NO_EXCHANGE),
    ],
)
def test_each_wrong_move_has_its_own_reason(move, reason):
    with refused(reason):
        after(conquian_at("6S", "4D 4H 4S | 5S 7S KD", "AH 2H 3H |"), move)


def test_a_long_stretch_lies_as_two_runs():
    state = conquian_at("QS", "AS 2S 3S 4S 5S 6S 7S JS | KD KH")
    with refused(RuleReason.RUN_TOO_LONG):
        after(state, Take(0, melds("AS 2S 3S 4S 5S 6S 7S JS QS"), "KD"))
    assert after(state, Take(0, melds("AS 2S 3S, 4S 5S 6S 7S JS QS"), "KD")).hands[0] == ("KH",)


def test_a_force_costs_a_king():
    state = after(conquian_at("5S", "AS 2S 3S 4S, 2H 3H 4H 5H | KC KD"), Pass(0), Force(1))
    with refused(RuleReason.MUST_TAKE):
        after(state, Pass(0))
    assert {move.discard for move in legal_moves(state.view(0))} == {"KC", "KD"}


def test_rearranging_on_a_pass_escapes_a_force():
    state = conquian_at("5S", "AS 2S 3S 4S | 4C 4D")
    with refused(RuleReason.CANNOT_FORCE):
        after(state, Pass(0, melds("AS 2S 3S, 4C 4D 4S")), Force(1))


def test_a_seat_may_force_its_own_discard_or_let_it_die():
    state = conquian_at("5H", "6H 7H 4S", "AS 2S 3S |")
    state = after(state, Take(0, melds("5H 6H 7H"), "4S"), Pass(1))
    assert list(legal_moves(state.view(0))) == [Pass(0), Force(0)]
    with refused(RuleReason.FORCE_OR_PASS):
        after(state, Pass(0, melds("5H 6H 7H")))
    table = after(state, Pass(0)).table
    assert (table.dead, table.source, table.to_move) == (("4S",), 1, 1)


def test_a_hit_seat_only_discards():
    state = conquian_at("5H", "6H 7H 4S", "KC KD KH, AS 2S 3S | QS")
    state = after(state, Take(0, melds("5H 6H 7H"), "4S", hit=1))
    assert state.table.melds[1] == melds("KC KD KH, AS 2S 3S 4S")
    with refused(RuleReason.MUST_DISCARD):
        after(state, Pass(1))
    table = after(state, Discard(1, "QS")).table
    assert (table.face_up, table.to_move) == ("QS", 0)


def test_forcing_and_hitting_can_be_turned_off():
    state = conquian_at("4H", "5H 6H 7H | 4S", "AS 2S 3S |", forcing=False, hitting=False)
    with refused(RuleReason.NO_FORCING):
        after(state, Pass(0), Force(1))
    with refused(RuleReason.NO_HITTING):
        after(state, Take(0, melds("4H 5H 6H 7H"), "4S", 0))


def test_with_all_ten_down_a_take_a_force_or_a_hit_wins():
    won = Take(0, melds("AS 2S 3S 4S 5S, 2H 3H 4H, KC KD KH"))
    state = conquian_at("5S", TEN_DOWN)
    assert after(state, won).table.outcome == Outcome("won", 0, (1, -1))
    assert list(legal_moves(after(state, Pass(0), Force(1)).view(0))) == [won]
    with refused(RuleReason.WINNER_DISCARDS):
        after(state, replace(won, discard="KC"))
    hit = after(conquian_at("5D", "6D 7D KS", TEN_DOWN), Take(0, melds("5D 6D 7D"), "KS", 2))
    assert hit.table.outcome == Outcome("won", 1, (-1, 1))
    with refused(CommonReason.DEAL_OVER):
        after(hit, Pass(1))


@pytest.mark.parametrize(("upcard", "next_source"), [(False, 1), (True, 0)])
def test_a_turned_card_goes_round_once(upcard, next_source):
    state = after(conquian_at("KS", "", "", "", upcard=upcard), Pass(0), Pass(1), Pass(2))
    assert (state.table.dead, state.table.to_move) == (("KS",), next_source)


def test_the_exchange_shows_nothing_until_all_have_picked():
    state = conquian_at("KS", "AS", "2S", "3S", exchange=True)
    state = after(state, Exchange(0, "AS"), Exchange(1, "2S"))
    assert "AS" not in repr(state.view(1))
    with refused(RuleReason.MUST_EXCHANGE):
        after(state, Pass(2))
    state = after(state, Exchange(2, "3S"))
    assert [hand[-1] for hand in state.hands] == ["3S", "AS", "2S"]
    assert (state.table.face_up, state.table.to_move) == ("KS", 0)


@pytest.mark.parametrize(
    ("fewest_wins", "theirs", "outcome"),
    [
        (False, "", Outcome("drawn", None, (-1, -1))),
        (True, "", Outcome("won", 0, (1, -1))),
        (True, "AH 2H 3H |", Outcome("drawn", None, (-1, -1))),
    ],
)
def test_when_the_stock_runs_out(fewest_wins, theirs, outcome):
    state = conquian_at("KS", "AS 2S 3S |", theirs, stock=0, fewest_wins=fewest_wins)
    assert after(state, Pass(0), Pass(1)).table.outcome == outcome


def test_the_next_winner_takes_the_pool():
    drawn = after(conquian_at("KS", "", "", "", stock=0), Pass(0), Pass(1), Pass(2)).table
    standing = CONQUIAN.settle(drawn, drawn.outcome)
    assert (standing.totals, standing.pool, standing.dealer) == ((-1, -1, -1), 3, 0)
    state = conquian_at("KS", TEN_DOWN, "", "")
    state = replace(state, table=replace(state.table, standing=standing))
    won = after(state, Take(0, melds("AS 2S 3S 4S, 2H 3H 4H, KC KD KH KS"))).table
    standing = CONQUIAN.settle(won, won.outcome)
    assert (standing.totals, standing.pool) == ((4, -2, -2), 0)


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        ({"players": 4}, RuleReason.TOO_MANY_DEALT),
        ({"players": 5}, CommonReason.BAD_OPTION),
        ({"players": 2.0}, CommonReason.BAD_OPTION),
        ({"forcing": 1}, CommonReason.BAD_OPTION),
        ({"rounds": 3}, CommonReason.UNKNOWN_OPTION),
    ],
)
def test_wrong_options(given, reason):
    with refused(reason):
        CONQUIAN.options(given)


def layouts_by_brute_force(pool, longest):
    found = [()]
    for size in range(3, longest + 1):
        for meld in filter(lambda meld: is_meld(meld, longest), combinations(pool, size)):
            found += [(*layout, meld) for layout in found if not set(meld) & set(joined(layout))]
    return found


def test_the_listed_takes_are_those_that_brute_force_finds():
    random, compared = Random(1), 0
    while compared < 200:
        sitting = random_sitting(CONQUIAN, random)
        while sitting.outcome is None:
            view, table = sitting.state.view(sitting.to_move), sitting.state.table
            if table.phase in (Phase.OFFER, Phase.FORCED) and random.random() < 0.2:
                needed = (*table.melded(view.seat), table.face_up)
                takes = [
                    unordered(Take(view.seat, layout, discard))
                    for layout in layouts_by_brute_force(
                        needed + view.hand, table.options.longest_run
                    )
                    if not without(needed, joined(layout))
                    for discard in without(view.hand, joined(layout)) or [None]
                ]
                listed = [m for m in legal_moves(view) if isinstance(m, Take) and m.hit is None]
                assert len(listed) == len(takes)
                assert all(unordered(move) in takes for move in listed)
                compared += len(takes)
            sitting.push(random_move(sitting, random))
