from collections import Counter
from random import Random

import pytest

from conquian_desktop.games.conquian.rules.legal import legal_moves
from conquian_desktop.games.conquian.rules.moves import Force, Pass, Take
from conquian_desktop.games.conquian.rules.reasons import RuleReason
from conquian_desktop.games.conquian.table.draft import GestureReason, begin
from conquian_desktop.games.conquian.table.groups import GroupReason
from conquian_desktop.games.conquian.table.piles import DEAD
from conquian_desktop.games.table.draft import DraftReason, HeldCard
from conquian_desktop.games.table.piles import NEW_MELD, PILE, STOCK, Kind, Zone
from conquian_desktop.rules.cards import joined
from tests.games.gestures import button, drop, hand_of, held
from tests.rules.tables import CONQUIAN, conquian_at, melds, random_move, random_sitting, refused

HAND, MINE, THEIRS = Zone(Kind.HAND, 0), Zone(Kind.MELD, 0), Zone(Kind.MELD, 1)


def draft_at(*position, **options):
    return begin(conquian_at(*position, **options).view(0))


def finish(draft, move):
    if draft.move:
        return draft.move
    if isinstance(move, Pass | Force):
        if pressed := button(draft, type(move).__name__.lower()):
            return pressed.move
        # A winning card has no button to give it away with.
        passer = Zone(Kind.MELD, draft.view.table.before(move.seat))
        return drop(draft, draft.view.table.face_up, DEAD if type(move) is Pass else passer).move
    hit, victim = getattr(move, "hit", None), draft.view.table.after(move.seat)
    zone = PILE if hit is None else Zone(Kind.MELD, victim, hit)
    return drop(draft, move.discard if isinstance(move, Take) else move.card, zone).move


def build(view, move):
    """One card at a time, each meld started afresh."""
    draft = begin(view)
    for first, *others in getattr(move, "melds", None) or ():
        for card in (first, *others):
            if draft.move is None:
                draft = drop(draft, card, NEW_MELD if card == first else held(draft, first).zone)
    return finish(draft, move)


def follow_hint(view, move):
    draft, pointer = begin(view).preview(move)
    assert draft.move is None
    if isinstance(move, Take) and move.discard is None:
        assert pointer == HeldCard(PILE, view.table.face_up)
        number = next(n for n, meld in enumerate(move.melds) if pointer.card in meld)
        return drop(draft, pointer.card, Zone(Kind.MELD, move.seat, number)).move
    if not isinstance(move, Pass | Force):
        assert pointer == HeldCard(hand_of(draft), getattr(move, "discard", None) or move.card)
    return finish(draft, move)


def check_every_move(state):
    view, kinds = state.view(state.table.to_move), Counter()
    for move in legal_moves(view):
        built = build(view, move)
        wins = isinstance(move, Take) and move.discard is None
        if wins:  # any winning layout ends the deal, perhaps before this one is reached
            assert CONQUIAN.apply(state, built).table.outcome.winner == move.seat
        else:
            assert CONQUIAN.same_move(built, move)
        assert CONQUIAN.same_move(follow_hint(view, move), move)
        hits = getattr(move, "hit", None) is not None
        kinds["win" if wins else "hit" if hits else type(move).__name__] += 1
    return kinds


def test_every_legal_move_can_be_built_and_shown():
    random, kinds = Random(3), Counter()
    for _ in range(25):
        sitting = random_sitting(CONQUIAN, random)
        while sitting.outcome is None:
            kinds += check_every_move(sitting.state)
            sitting.push(random_move(sitting, random))
    assert kinds.keys() == {"Exchange", "Pass", "Take", "Force", "Discard", "hit", "win"}


@pytest.mark.parametrize("longest", [8, 9, 10])
@pytest.mark.parametrize(
    ("face_up", "seat"),
    [
        ("QS", "AS 2S 3S 4S 5S 6S 7S JS | KS KD"),
        ("5S", "AS 2S 3S 4S, 6S 7S JS QS | 5H 5D"),
        ("4S", "2C 3C 4C, 2D 3D 4D, 2H 3H 4H | KD"),
    ],
)
def test_long_runs_and_crossing_melds_can_be_rearranged_every_way(face_up, seat, longest):
    assert check_every_move(conquian_at(face_up, seat, longest_run=longest)).total() > 2


def test_a_card_borrowed_from_the_middle_splits_the_run():
    draft = drop(draft_at("5D", "2S 3S 4S 5S 6S 7S JS | 5H KD"), "5D 5H 5S", NEW_MELD)
    assert drop(draft, "KD", PILE).move == Take(0, melds("2S 3S 4S, 6S 7S JS, 5D 5H 5S"), "KD")


@pytest.mark.parametrize(
    ("cards", "zone", "reason"),
    [
        ("6S", HAND, GestureReason.INTO_HAND),
        ("4S", HAND, RuleReason.MELD_TAKEN_BACK),
        ("4S 5S 6S", NEW_MELD, GroupReason.SET_OF_THREE),
        ("2C 2D 2H", NEW_MELD, GroupReason.RUN_BROKEN),
        ("KD", MINE, GroupReason.NOT_TOGETHER),
        ("KD", NEW_MELD, GroupReason.NO_MELD),
        ("KD", PILE, RuleReason.TAKE_FIRST),
        ("KD 5S", PILE, DraftReason.ONE_DISCARD),
        ("KD", STOCK, DraftReason.NOT_THERE),
        ("JH", NEW_MELD, GestureReason.OTHERS_MELDS),
        ("6S", THEIRS, RuleReason.CANNOT_FORCE),
    ],
)
def test_a_refused_drop_says_why(cards, zone, reason):
    with refused(reason):
        drop(draft_at("6S", "4D 4H 4S, AC 2C 3C | 5S KD 2D 2H", "JH QH KH |"), cards, zone)


def test_the_face_up_card_is_passed_or_forced_by_dropping_it():
    state = conquian_at("4S", "AS 2S 3S |")
    assert drop(begin(state.view(0)), "4S", DEAD).move == Pass(0)
    assert drop(begin(CONQUIAN.apply(state, Pass(0)).view(1)), "4S", MINE).move == Force(1)


def test_cards_laid_this_turn_can_be_taken_back():
    start = draft_at("5H", "6H 7H KD")
    assert drop(drop(drop(start, "5H 6H 7H", NEW_MELD), "6H 7H", HAND), "5H", PILE) == start


def test_the_ways_to_take_include_borrowing_and_lay_no_more_than_they_must():
    ways = draft_at("5H", "6H 7H JH, 2S 3S 4S 5S | 5D KD KH").meld_offers()
    assert {way.melds for way in ways} == {melds("5H 6H 7H JH"), melds("2S 3S 4S, 5D 5H 5S")}


@pytest.mark.parametrize(
    ("face_up", "hand", "shortest", "longest"),
    [
        ("5H", "5C 5D 5S KD", "5C 5D 5H", "5C 5D 5H 5S"),
        ("QH", "5H 6H 7H JH KD", "7H JH QH", "5H 6H 7H JH QH"),
    ],
)
def test_the_longest_meld_is_offered_too(face_up, hand, shortest, longest):
    offered = [set(way.melds[0]) for way in draft_at(face_up, hand).meld_offers()]
    assert set(shortest.split()) in offered and offered[-1] == set(longest.split())


def test_the_longest_melds_are_kept_when_there_are_too_many_ways():
    ways = draft_at("5H", "JH 7H 6H 4H 3H 5S 5C 5D KD").meld_offers()
    assert sorted(len(way.melds[0]) for way in ways) == [3, 3, 3, 3, 4, 6]


def test_a_winning_way_is_the_only_one_and_ends_the_deal():
    (way,) = draft_at("5H", "6H 7H JH, 2S 3S 4S 5S | KD KH KS").meld_offers()
    assert len(joined(way.draft.move.melds)) == 11


def test_auto_pass_leaves_every_real_choice_to_the_player():
    assert draft_at("KS", "AH 2H 3H").no_choice_pass().move == Pass(0)
    assert draft_at("4H", "AH 2H 3H").no_choice_pass() is None
    assert draft_at("KS", "AH 2H 3H", stock=0, fewest_wins=True).no_choice_pass() is None
    can_force = CONQUIAN.apply(conquian_at("KS", "KC KD KH |"), Pass(0))
    assert begin(can_force.view(1)).no_choice_pass() is None
