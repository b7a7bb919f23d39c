"""Knock-out, one joker in a meld, and Bonus Hands."""

from random import Random

import pytest

from conquian_desktop.games.konkan.lessons.rules import rules_page
from conquian_desktop.games.konkan.rules.laying import additions
from conquian_desktop.games.konkan.rules.melds import konkan_with_discard, read_meld
from conquian_desktop.games.konkan.rules.moves import Play, Step
from conquian_desktop.games.konkan.rules.reasons import RuleReason
from conquian_desktop.games.konkan.rules.solver import joined_up, packings
from conquian_desktop.play import house_rules
from conquian_desktop.rules.cards import JOKER
from conquian_desktop.rules.dealing import numbered_deal
from conquian_desktop.rules.game import Outcome, Standing, replace
from conquian_desktop.rules.refusal import CommonReason, Refusal
from conquian_desktop.rules.sitting import Sitting
from conquian_desktop.storage.records import Record, write_record
from tests.games.konkan.test_rules import holding, play
from tests.rules.tables import CONQUIAN, KONKAN, cards, konkan_at, random_move, refused

RED = "2H 3H 4H 5H, 7H 8H 9H, 2D 3D 4D, 9D TD JD QD"
HEARTS = "2H 3H 4H 5H, 7H 8H 9H, 2H 3H 4H, 9H TH JH QH"


def knock_out(standing, **options):
    given = {"players": len(standing.totals), "knock_out": 301, **options}
    return Sitting(KONKAN, KONKAN.options(given), standing)


def dealt(sitting):
    sitting.add_deal(numbered_deal(KONKAN, sitting.options, 7, sitting.standing))
    return sitting


def settled(standing, scores, finish="out", **options):
    table = dealt(knock_out(standing, **options)).state.table
    return KONKAN.settle(table, Outcome(finish, scores.index(min(scores)), scores))


def test_a_seat_over_the_limit_is_out_and_the_next_highest_score_deals():
    after = settled(Standing((250, 290, 120), dealer=2), (60, 10, 0))
    assert (after.out, after.dealer, after.winners) == ((0,), 1, ())


@pytest.mark.parametrize(("paid", "winners"), [(1, ()), (2, (1,))])
def test_the_limit_itself_stays_in(paid, winners):
    assert settled(Standing((300, 0)), (paid, 0)).winners == winners


def test_seats_that_go_together_are_ranked_by_their_totals():
    after = settled(Standing((290, 300, 400, 0), dealer=0, out=(2,)), (50, 100, 0, -30))
    assert (after.out, after.winners) == ((2, 1, 0), (3,))


def test_no_round_is_the_last():
    assert settled(Standing((0, 0)), (200, -60), "konkan", rounds=1).winners == ()
    with refused(RuleReason.ASK_NO_LAST_ROUND):
        play(konkan_at("5H", top="KS", knock_out=101), pickup=True, ask=True)


def test_a_seat_that_is_out_gets_no_cards_no_turn_and_no_score():
    sitting, random = dealt(knock_out(Standing((0, 400, 0, 0), dealer=0, out=(1,)))), Random(3)
    assert [len(hand) for hand in sitting.state.hands] == [14, 0, 15, 14]
    while sitting.outcome is None:
        sitting.push(random_move(sitting, random))
    assert {move.seat for move in sitting.moves} - {None} == {0, 2, 3}
    assert sitting.outcome.winner is not None and sitting.outcome.scores[1] == 0


def test_cards_for_a_seat_that_is_out_are_refused():
    sitting = knock_out(Standing((400, 0, 0), out=(0,)))
    with refused(CommonReason.DEALT_WHEN_OUT):
        sitting.add_deal(numbered_deal(KONKAN, sitting.options, 7))


def test_knock_out_takes_no_partners_and_names_its_limits():
    with refused(RuleReason.KNOCK_OUT_ALONE):
        KONKAN.options({"knock_out": 101, "partners": True})
    with pytest.raises(Refusal, match=r"0, 51–1001\.$"):
        KONKAN.options({"knock_out": 50})


def test_two_house_rules_give_way_to_a_third():
    chosen = house_rules.in_full(KONKAN, {"players": 3, "knock_out": 301, "opening": 71})
    changed = house_rules.with_rule(KONKAN, chosen, "partners", True)
    assert changed == chosen | {"partners": True, "players": 4, "knock_out": 0}


@pytest.mark.parametrize(("table", "laid"), [("", "5H X X 8H"), ("5H X 7H", "0: 5H X 7H X")])
def test_a_second_joker_is_refused_as_laid_and_as_added(table, laid):
    assert play(konkan_at("5H X X 8H 2C", table, down=True), laid).table.melds
    with refused(RuleReason.ONE_JOKER):
        play(konkan_at("5H X X 8H 2C", table, down=True, jokers_in_meld=1), laid)


def test_the_solver_keeps_to_one_joker_and_still_uses_both():
    best = max(packings(cards("2H 3H X 5H X 7H"), 11, 1), key=lambda way: way.count)
    assert [meld.cards.count(JOKER) for meld in joined_up(best.melds, 1)] == [1, 1]
    assert max(way.count for way in packings(cards("5H X X 8H"), 11, 1)) == 0
    assert {each.card for each in additions(read_meld(cards("5H X 7H")), 1)} == {"4H", "6H", "8H"}


def test_a_konkan_with_two_jokers_in_its_run_is_laid_in_parts():
    state = holding("2H X 4H 5H 6H 7H 8H 9H X JH KC KD KS KH", "3C", jokers_in_meld=1)
    laid = tuple(Step(meld.cards) for meld in konkan_with_discard(state.hands[0], None, 1))
    assert KONKAN.apply(state, Play(0, "3C", laid)).table.outcome.finish == "konkan"


@pytest.mark.parametrize(
    ("laid", "discard", "times"),
    [(RED, "KS", 1), (RED, "KD", 2), (RED, "X", 4), (HEARTS, "KD", 2), (HEARTS, "KH", 4),
     (HEARTS, "X", 8), (HEARTS.replace("8H", "X"), "KH", 4)],
)  # fmt: skip
def test_a_bonus_hand_multiplies_every_score(laid, discard, times):
    state = holding(laid, discard, bonus_hands=True)
    assert play(state, laid).table.outcome.scores == (-60 * times, 200 * times)
    assert play(holding(laid, discard), laid).table.outcome.scores == (-60, 200)


def test_an_ordinary_out_earns_no_bonus():
    state = holding(HEARTS, "X", bonus_hands=True)
    state = replace(state, table=replace(state.table, down=frozenset([0])))
    assert play(state, HEARTS).table.outcome.scores == (-30, 100)


@pytest.mark.parametrize(
    ("game", "name", "options"),
    [
        (KONKAN, "51", {}),
        (KONKAN, "konkan", {"opening_needs_run": False}),
        (KONKAN, "gulf", {"konkan": False, "opening_needs_run": False, "jokers_in_meld": 1,
                          "bonus_hands": True}),
        (KONKAN, "knock-out", {"opening_needs_run": False, "knock_out": 301, "out_bonus": 0,
                               "joker_penalty": 25}),
        (CONQUIAN, "nine", {"hand_size": 9, "exchange": True, "hitting": False, "longest_run": 10}),
    ],
)  # fmt: skip
def test_presets(game, name, options):
    assert next(each for each in game.presets if each.name == name).options[3] == options


def test_an_ordinary_record_names_no_option_that_an_earlier_release_refuses():
    sitting = dealt(Sitting(KONKAN, KONKAN.options({"opening_needs_run": False})))
    written = write_record(Record(sitting))["options"]
    assert not {"knock_out", "jokers_in_meld", "bonus_hands"} & set(written)


@pytest.mark.parametrize(
    ("options", "said", "unsaid"),
    [
        ({}, ["must be a run", "In the last round", "takes 30 off"], ["one joker", "×4", "is out"]),
        ({"knock_out": 151, "out_bonus": 0}, ["over 151", "one left"], ["last round", "takes"]),
        ({"knock_out": 151, "ask_any_round": True}, ["In any round"], ["outright"]),
        ({"jokers_in_meld": 1, "bonus_hands": True}, ["one joker", "×4"], ["is out"]),
        ({"opening": 71, "opening_needs_run": False}, ["worth 71"], ["must be a run"]),
    ],
)  # fmt: skip
def test_the_page_of_rules_follows_the_options(options, said, unsaid):
    topics = rules_page(KONKAN.options(options))
    page = " ".join(str(paragraph) for topic in topics for paragraph in topic.paragraphs)
    assert [words for words in said + unsaid if words in page] == said
