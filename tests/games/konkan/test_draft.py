from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from conquian_desktop.games.konkan.rules.melds import PACK, read_meld
from conquian_desktop.games.konkan.rules.moves import Draw, Play
from conquian_desktop.games.konkan.rules.reasons import RuleReason
from conquian_desktop.games.konkan.table.draft import GestureReason, begin
from conquian_desktop.games.konkan.table.fitting import GroupReason, meld_or_none
from conquian_desktop.games.table.draft import DraftReason, HeldCard
from conquian_desktop.games.table.piles import NEW_MELD, PILE, STOCK, Kind, Zone
from conquian_desktop.rules.cards import joined, without
from conquian_desktop.rules.refusal import Refusal
from conquian_desktop.rules.written import spaced
from tests.games.gestures import button, drop, lying, reachable
from tests.rules.tables import KONKAN, cards, konkan_at, melds, random_play, refused, steps

HAND = Zone(Kind.HAND, 0)
OPENING = "TC JC QC 7D 7H 7S"
TEN_HEARTS = "AH 2H 3H 4H 5H 6H 7H 8H 9H TH"
TABLES = ["5H X 7H", "X 9C TC", "8C 8H X", "9C 9D 9H X", "8C 8H X X", "X 7C 8C X", "JH QH KH", ""]


def meld(number):
    return Zone(Kind.MELD, None, number)


def rich_position(random):
    """From a narrow pack, so that most cards fit somewhere."""
    table = f"{random.choice(TABLES)}, {random.choice(['6C 7C 8C', 'TD TH TS', '2H 3H 4H'])}"
    left = without(PACK, joined(melds(table)))
    pack = [card for card in left if card[0] in "89T" or (card[0] in "567JQKA" and card[1] in "CH")]
    down, picks = random.random() < 0.5, random.random() < 0.5
    size = random.randint(3, 11) if down else 15
    dealt = ["X"] * random.randint(0, left.count("X"))
    dealt += random.sample(pack, size - len(dealt))
    top = dealt.pop(random.choice((0, -1, -1))) if picks else None
    rules = {"pickup_lay_off": random.random() < 0.5, "opening": random.choice((30, 51, 71))}
    return konkan_at(spaced(dealt), table, top, down, **rules)


def grow(draft, zone, wanted, to_add):
    """Add one card at a time from the hand, in whatever order and places lead to `wanted`."""
    now = meld_or_none(lying(draft).get(zone, ()))
    if now == wanted:
        return draft
    for card in dict.fromkeys((*to_add, "X")):
        if card in lying(draft)[HAND] and card in wanted.cards:
            with suppress(Refusal):
                to = zone if zone in lying(draft) else NEW_MELD
                for further in reachable(draft, [HeldCard(HAND, card)], to).values():
                    if found := grow(further, zone, wanted, without(to_add, [card])):
                        return found
    return None


def take_step(draft, step):
    wanted, piles = read_meld(step.meld), lying(draft)
    zone = meld(sum(z.kind is Kind.MELD for z in piles) if step.on is None else step.on)
    old = piles.get(zone, ())
    added = without(wanted.cards, old)
    if found := grow(draft, zone, wanted, added):
        return found
    if step.on < len(draft.view.table.melds):
        return drop(draft, spaced(added), zone)  # both cards that a set of two jokers lacks
    # A joker laid this turn is simply taken back.
    (draft,) = reachable(draft, [HeldCard(zone, "X")], HAND).values()
    return take_step(draft, step)


def discard(draft, card):
    (done,) = reachable(draft, [HeldCard(HAND, card)], PILE).values()
    return done.move


def build(view, play):
    draft = button(begin(view), "ask") if play.ask else begin(view)
    if play.pickup and not play.ask:
        (draft,) = reachable(draft, [HeldCard(PILE, view.table.discards[-1])], HAND).values()
    for step in play.steps:
        draft = take_step(draft, step)
    return discard(draft, play.discard)


def result(state, play):
    after = KONKAN.apply(state, play)
    table = after.table
    lie = Counter(table.melds), table.discards, table.down, table.asking
    return sorted(after.hands[0]), lie, table.outcome and table.outcome.winner


def check_buildable(state, play):
    view = state.view(0)
    assert result(state, build(view, play)) == result(state, play)
    shown, pointer = begin(view).preview(play)
    assert (shown.move, pointer) == (None, HeldCard(HAND, play.discard))
    assert result(state, discard(shown, play.discard)) == result(state, play)


def test_random_legal_plays_can_be_built_and_shown():
    random, kinds = Random(7), Counter()
    while kinds["plays"] < 500:
        state = rich_position(random)
        if play := random_play(state.view(0), random):
            check_buildable(state, play)
            kinds.update(
                plays=1,
                pickups=play.pickup,
                openings=bool(play.steps and not state.table.down),
                changes=any(step.on is not None for step in play.steps),
            )
    assert min(kinds.values()) > 50


@pytest.mark.parametrize(
    ("hand", "table", "laid"),
    [
        ("4H 8H", "5H 6H 7H", "0: 4H 5H 6H 7H, 0: 4H 5H 6H 7H 8H"),
        ("X", "5H 6H 7H", "0: X 5H 6H 7H"),
        ("AH", "2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH", f"0: {TEN_HEARTS} JH QH KH"),
        ("6H", "5H X 7H", "0: 5H 6H 7H X"),
        ("6H 9D 9H", "5H X 7H", "0: 5H 6H 7H, 9D 9H X"),
        ("8D 8S", "8C 8H X", "0: 8C 8D 8H 8S"),
        ("8D 8S 5C 7C", "8C 8H X X", "0: 8C 8D 8H 8S, 5C X 7C X"),
        ("6H", "TC JC QC, 5H X 7H", "1: 5H 6H 7H, 0: X TC JC QC"),
        # The joker that is freed second goes into the meld that was laid first.
        ("6H X 9D 9H", "5H X 7H", "9D 9H X, 0: 5H 6H 7H, 1: 9D 9H X X"),
    ],
)
@pytest.mark.parametrize("down", [True, False])
def test_lay_offs_and_swaps(hand, table, laid, down):
    opening = () if down else steps("TS JS QS KS AS")
    moved = len(melds(table))
    later = [s if (s.on or 0) < moved or down else type(s)(s.meld, s.on + 1) for s in steps(laid)]
    state = konkan_at(f"{hand} TS JS QS KS AS KD", table, down=down)
    check_buildable(state, Play(0, "KD", (*opening, *later)))


def test_a_freed_joker_can_join_the_opening_that_freed_it():
    state = konkan_at(f"{OPENING} 6H AC KD", "5H X 7H")
    laid = steps("TC JC QC, 7D 7H 7S, 0: 5H 6H 7H, 1: TC JC QC X AC")
    check_buildable(state, Play(0, "KD", laid))


@pytest.mark.parametrize(
    ("hand", "laid"),
    [("5H 6H 7H", "5H X 7H, 0: 5H 6H 7H"), ("8C 8D 8H 8S", "8C 8H X, 0: 8C 8D 8H 8S")],
)
def test_a_picked_up_joker_can_be_laid_swapped_and_kept(hand, laid):
    state = konkan_at(f"{hand} KD", top="X", down=True)
    check_buildable(state, Play(0, "KD", steps(laid), pickup=True))


def test_asking_and_then_picking_up_freely():
    check_buildable(konkan_at("KD", top="5H"), Play(0, "KD", pickup=True, ask=True))
    check_buildable(konkan_at("KD", top="5H", asking=True), Play(0, "KD", pickup=True))
    assert button(begin(konkan_at("KD", top="5H", rounds=2).view(0)), "ask") is None


@pytest.mark.parametrize("asking", [False, True])
def test_a_konkan_is_offered_as_the_way_to_pick_up(asking):
    state = konkan_at(f"{TEN_HEARTS} 5C 5D X KD", top="5S", asking=asking)
    (way,) = begin(state.view(0)).meld_offers()
    assert KONKAN.apply(state, discard(way.draft, "KD")).table.outcome.finish == "konkan"


def test_every_way_to_pick_up_can_be_finished():
    random, offered = Random(8), 0
    while offered < 100:
        state = rich_position(random)
        for way in begin(state.view(0)).meld_offers():
            assert KONKAN.apply(state, discard(way.draft, lying(way.draft)[HAND][0])) != state
            offered += 1


@pytest.mark.parametrize(
    ("hand", "finish"),
    [
        (f"{TEN_HEARTS} JH 5C 5D 5S KD", "konkan"),
        (f"{TEN_HEARTS} 5C 5D 5S X X", "konkan"),
        ("2D 2H 2S 3D 3H 3S 4C 4D 4H 4S 6C 6D 6H 6S KD", "hand"),
        # All fifteen lie in five melds, but only another grouping leaves one card.
        ("2C 3C 4C 5C 5D 5H 6D 7D 8D 2S 3S 4S JH QH X", "hand"),
    ],
)
def test_arrange_and_lay_down_go_out_in_the_best_way(hand, finish):
    state = konkan_at(hand)
    draft = begin(state.view(0))
    draft = button(draft, "lay", draft.best_groups(()))
    assert KONKAN.apply(state, discard(draft, *lying(draft)[HAND])).table.outcome.finish == finish


def test_arrange_uses_the_card_that_was_picked_up():
    draft = drop(begin(konkan_at("5H 6H 7H 7D KD", top="7S", down=True).view(0)), "7S", HAND)
    assert draft.best_groups(())[0] == cards("7D 7H 7S")


def test_lay_down_waits_for_enough_points_and_keeps_a_discard():
    draft = begin(konkan_at(OPENING).view(0))
    assert button(draft, "lay", melds("TC JC QC")).turn.value == 51  # it finds the rest itself
    short = begin(konkan_at("TC JC QC 7D 7H 2S").view(0))
    assert button(short, "lay", melds("TC JC QC")) is None
    assert str(draft.progress(0, melds("TC JC QC, 7D 7H"))) == "51 of 51"
    draft = drop(begin(konkan_at("6H 7H 8H", top="5H", down=True).view(0)), "5H", HAND)
    assert lying(button(draft, "lay", melds("5H 6H 7H 8H")))[HAND] == ("8H",)


def test_a_pickup_that_cannot_be_completed_is_taken_back():
    start = begin(konkan_at("KD", top="5H").view(0))
    picked = drop(start, "5H", HAND)
    with refused(RuleReason.PICKUP_UNUSED):
        discard(picked, "KD")
    assert drop(picked, "5H", PILE) == drop(drop(picked, "5H", NEW_MELD), "5H", PILE) == start
    assert reachable(picked, [HeldCard(STOCK, None)], HAND)[0].move == Draw(0)


def test_discarding_the_twin_of_a_picked_up_card_too_soon_undoes_nothing():
    draft = begin(konkan_at("5H 6H 7H", top="5H").view(0))
    lifted = HeldCard(PILE, "5H"), HeldCard(HAND, "6H"), HeldCard(HAND, "7H")
    (draft,) = reachable(draft, lifted, NEW_MELD).values()
    with refused(RuleReason.OPENING_TOO_LOW):
        discard(draft, "5H")


def test_a_joker_fills_the_gap_of_a_lifted_card():
    draft = drop(begin(konkan_at("5H 6H 7H X KD", down=True).view(0)), "5H 6H 7H X", NEW_MELD)
    assert lying(drop(draft, "6H", HAND))[meld(0)] == cards("5H X 7H")


def test_a_swap_is_taken_back_only_with_its_joker():
    start = begin(konkan_at("6H 9D 9H KD", "5H X 7H", down=True).view(0))
    swapped = drop(start, "6H", meld(0))
    assert drop(swapped, "6H", HAND) == start
    with refused(GestureReason.JOKER_IN_USE):
        drop(drop(swapped, "9D 9H X", NEW_MELD), "6H", HAND)


@pytest.mark.parametrize(
    ("position", "lifted", "zone", "reason"),
    [
        ({"down": True}, "5H", HAND, GestureReason.UNMELD),
        ({"down": True}, "KD", meld(0), GroupReason.FIT),
        ({"down": True}, "8D", meld(1), RuleReason.SET_JOKER),
        ({"down": True}, "KD 4H", NEW_MELD, GroupReason.TOGETHER),
        ({"down": True}, "KD 4H", PILE, DraftReason.ONE_DISCARD),
        ({"down": True}, "AC", HAND, RuleReason.ALREADY_DRAWN),
        ({"down": True, "top": "QS"}, "4H", meld(0), RuleReason.DRAW_FIRST),
        ({"top": "QS"}, "AC", HAND, GestureReason.BURIED),
        ({}, "4H", meld(0), RuleReason.NOT_DOWN),
        ({"asking": True}, "4H", meld(0), RuleReason.ASKING),
    ],
)
def test_a_refused_drop_says_why(position, lifted, zone, reason):
    draft = begin(konkan_at("4H 8D KD", "5H 6H 7H, 8C 8H X X", **position).view(0))
    with refused(reason):
        drop(draft, lifted, zone)


def test_the_last_card_is_laid_only_if_it_frees_a_joker():
    draft = begin(konkan_at("6H", "3H 4H 5H, 5H X 7H", down=True).view(0))
    with refused(RuleReason.KEEP_A_DISCARD):
        drop(draft, "6H", meld(0))
    assert discard(drop(draft, "6H", meld(1)), "X") == Play(0, "X", steps("1: 5H 6H 7H"))


def test_a_hint_to_draw_points_at_the_stock():
    start = begin(konkan_at("KD", top="5H").view(0))
    assert drop(start, "5H", HAND).preview(Draw(0)) == (start, HeldCard(STOCK, None))
