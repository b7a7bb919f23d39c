"""Konkan's reasons are short and true, and known poor hints stay mended."""

from collections import Counter
from functools import cache
from statistics import fmean

import pytest

from conquian_desktop.coach.advice import explain, hint, insight, weigh
from conquian_desktop.games.bots.bot import Chances, WeighedMove
from conquian_desktop.games.bots.principles import CLOSE, MOST_WORDS, ONLY, OTHER, words_in
from conquian_desktop.games.konkan.bot import player, principles
from conquian_desktop.games.konkan.rules.laying import ends, mates, opens, unseen_by
from conquian_desktop.games.konkan.rules.melds import penalty
from conquian_desktop.games.konkan.rules.moves import Draw, Play, Step
from conquian_desktop.games.konkan.rules.scoring import count_out
from conquian_desktop.games.konkan.rules.solver import packings
from conquian_desktop.games.konkan.rules.table import Phase
from conquian_desktop.rules.cards import JOKER, joined, without
from conquian_desktop.rules.game import replace
from conquian_desktop.words import Phrase
from conquian_desktop.words.cards import CardName
from tests.games.konkan.test_player import FULL, NEAR_A_HAND, changed, position
from tests.games.playing import turns
from tests.rules.tables import KONKAN, konkan_at
from tools.strength.konkan_danger import could_use


@cache
def remarks():
    """A state, two weighed moves of which the first is clearly better, and the reason."""
    found = []
    for state, view in turns("konkan")[::6]:
        best, *rivals = weigh("konkan", view)
        for other in rivals[:1] + rivals[-1:]:
            if best.chances.win - other.chances.win >= player.SLIP:
                found.append((state, best, other, explain("konkan", view, best, other)))
    return found


def named(value):
    if isinstance(value, CardName):
        return [value.card]
    return [*joined(map(named, value.values.values()))] if isinstance(value, Phrase) else []


class After:
    """What a move leaves, by the rules and the exact solver, which the engine doesn't use."""

    def __init__(self, state, weighed):
        move, self.seat = weighed.move, weighed.move.seat
        after = KONKAN.apply(state, move) if isinstance(move, Play) else state
        self.table, self.hand = after.table, after.hands[self.seat]
        self.fits = set().union(*(ends(meld, 2) for meld in self.table.melds))
        self.at_risk = count_out(self.table, self.seat, self.hand, -1, "out").points

    def ways(self, *more):
        return packings(
            self.hand + more, self.table.options.low_ace, self.table.options.jokers_in_meld
        )

    def unmelded(self, *more):
        cards = self.hand + more
        ways = (way for way in self.ways(*more) if way.count < len(cards) or not more)
        lefts = (without(cards, joined(m.cards for m in way.melds)) for way in ways)
        return min(len(left) - left.count(JOKER) for left in lefts)

    def melds_with(self, card):
        return self.unmelded(card) < self.unmelded()

    def opens_with(self, card):
        return any(opens(self.table, way) for way in self.ways(card))


def is_true(state, best, other, clause):
    """None for a clause that states nothing which the rules can check."""
    both, unseen = (After(state, best), After(state, other)), unseen_by(state.view(best.move.seat))
    text, values = clause.text, clause.values
    card, kept = (getattr(values.get(name), "card", None) for name in ("card", "kept"))
    said = [values.get("ours"), values.get("theirs")]

    def points(card):
        return penalty(card, state.table.options.joker_penalty)

    def live(test):
        return [sum(n for card, n in unseen.items() if test(each, card)) for each in both]

    checks = {
        "meld your hand": lambda: said == live(After.melds_with),
        "take you down": lambda: said == live(After.opens_with),
        "lay off {card}, and being": lambda: (
            said == [both[0].at_risk + n for n in (0, points(card))]
        ),
        "being caught costs": lambda: said[0] == both[0].at_risk < said[1],
        "then cost {ours}": lambda: said == [each.at_risk for each in both],
        "pairs with nothing": lambda: not any(mates(card, own) for own in both[0].hand),
        "go out at once": lambda: both[0].table.outcome is not None,
        "part of a meld": lambda: both[0].unmelded() < both[1].unmelded(),
        "{card} twice": lambda: card in both[0].hand,
        "fits a meld": lambda: kept in both[0].fits,
        "{cards}": lambda: set(named(values["cards"])) <= both[0].fits ^ both[1].fits,
        "fewer live cards pair": lambda: (
            said == [sum(n for c, n in unseen.items() if mates(own, c)) for own in (kept, card)]
        ),
    }
    return next((check() for words, check in checks.items() if words in text), None)


def test_reasons_are_true_by_the_rules():
    checked = 0
    for state, best, other, reason in remarks():
        if clause := reason.sentence.values.get("clause"):
            truth = is_true(state, best, other, clause)
            assert truth is not False, str(reason.sentence)
            checked += bool(truth)
    assert checked > 8


def test_reasons_are_one_short_sentence_and_most_name_a_principle():
    named = Counter(reason.principle for *_, reason in remarks())
    assert not named[CLOSE] + named[ONLY]
    assert named[OTHER] < 0.2 * named.total()
    assert len(named) > 6
    for *_, reason in remarks():
        assert words_in(reason.sentence) <= MOST_WORDS
        assert "%" not in (text := str(reason.sentence)) and text.count(".") == 1


def test_a_hint_about_a_discard_gives_a_reason_for_the_discard():
    advice = hint("konkan", position("joker-beside-the-point"))
    assert advice.move.discard in named(advice.reason)
    assert "joker" not in str(advice.reason)


def test_a_hint_speaks_of_the_seat_that_asks():
    assert "the seat that asks" in str(hint("konkan", position("feeds-the-asker")).reason)


def test_a_hint_in_mid_turn_does_not_ask_for_the_pickup_again():
    sitting = principles.SURE_CARD.example.sitting(KONKAN)
    view = sitting.state.view(0)
    assert "pick up the 7" in str(hint("konkan", view).reason)
    advice = hint("konkan", view, laid=("5D", "6D", "7D"))
    assert advice.move.discard in named(advice.reason)
    assert "7D" not in named(advice.reason)


def test_the_marks_tell_what_is_certain():
    state = konkan_at("5H 6H KC 9D", "2C 3C 4C", down=True, others=["3C X"])
    table = replace(state.table, down=frozenset({0, 1}), known=((), (JOKER,)), discards=("7H",))
    marks = insight("konkan", replace(state, table=table).view(0))
    assert set(marks.danger.values()) == {0}  # two cards can't pick up
    assert marks.waits == {"4H": 2, "7H": 1, JOKER: 1}
    assert marks.holds == ({}, {JOKER: 1})


def test_danger_is_told_while_another_seat_plays():
    state = konkan_at(NEAR_A_HAND, others=[FULL] * 2)
    state = replace(state, table=replace(state.table, turn=2, phase=Phase.TURN))
    assert set(insight("konkan", state.view(0)).danger) == set(NEAR_A_HAND.split())


def test_danger_comes_true_on_the_whole():
    cases = [
        (danger, could_use(state, view.seat, card))
        for state, view in turns("konkan")[::8]
        for card, danger in insight("konkan", view).danger.items()
    ]
    for high in (False, True):
        stated, happened = zip(*(case for case in cases if (case[0] > 0.15) == high), strict=True)
        assert fmean(stated) == pytest.approx(fmean(happened), abs=0.1)


def test_a_reason_to_pick_up_rather_than_draw_says_so():
    told = 0
    for _, view in turns("konkan"):
        if view.table.phase is Phase.TURN and player.is_choice(view):
            best, *rivals = weigh("konkan", view)
            for draw in (each for each in rivals if isinstance(each.move, Draw)):
                reason = explain("konkan", view, best, draw)
                assert "pick" in str(reason.sentence) or "konkan" in str(reason.sentence).lower()
                told += reason.principle not in (CLOSE, ONLY, OTHER)
    assert told > 5


def test_the_only_discard_beside_an_asker_is_explained_by_the_asker():
    state = konkan_at("7C 2D", "KD KH KS", down=True, others=[FULL], rounds=1)
    state = changed(state, asking=frozenset({1}), known=((), ("QC", "6C")), plays=20)
    advice = hint("konkan", state.view(0))
    assert (advice.move.discard, advice.principle) == ("2D", principles.STARVE.id)


def test_two_cards_wait_for_no_meld_since_one_must_be_discarded():
    state = konkan_at("5H 6H", "KD KH KS", top="2C", down=True, others=[FULL])
    assert not {"4H", "7H"} & insight("konkan", state.view(0)).waits.keys()


def reason_between(state, better, worse):
    view = state.view(0)
    both = (
        next(each for each in weigh("konkan", view, played=move) if each.move == move)
        for move in (better, worse)
    )
    return explain("konkan", view, *both)


def test_holding_melds_back_admits_the_points_at_risk():
    hand, table = "9S TS JS 9D TD JD 2H 2C KC 4D", "QC QD QH QS, AH AS AD AC"
    state = konkan_at(hand, table, down=True, others=["3C", FULL], rounds=1)
    state = changed(state, down=frozenset({0, 1}), plays=20)
    keeping, laying = Play(0, "KC"), Play(0, "KC", (Step(("9D", "TD", "JD")),))
    reason = reason_between(state, keeping, laying)
    assert reason.principle == principles.ROOM.id
    assert str(reason.sentence).endswith("though you risk 66 points.")
    assert words_in(reason.sentence) <= MOST_WORDS


def test_equal_discards_that_leave_no_live_card_are_not_told_apart_by_live_cards():
    state = konkan_at("9H TH 9C", "2D 2H 2S 2C", down=True, others=["3C"])
    for discards in (("TH", "9C"), ("9C", "TH")):
        moves = (WeighedMove(Play(0, card), Chances(0.5, points=0)) for card in discards)
        assert "live cards" not in str(explain("konkan", state.view(0), *moves).sentence)
