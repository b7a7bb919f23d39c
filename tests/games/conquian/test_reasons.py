"""Every card and count that a reason in Conquian can state is checked by the rules alone."""

from functools import cache, cached_property
from itertools import chain, combinations, islice, permutations
from random import Random

import numpy as np
import pytest

from conquian_desktop.coach.advice import explain, hint, weigh
from conquian_desktop.games.bots.bot import Chances, WeighedMove
from conquian_desktop.games.bots.budget import EFFORT
from conquian_desktop.games.bots.principles import MOST_WORDS, words_in
from conquian_desktop.games.conquian.bot import table_findings as table
from conquian_desktop.games.conquian.bot.equal_moves import wordings
from conquian_desktop.games.conquian.bot.facts import Facts, all_of, any_of
from conquian_desktop.games.conquian.bot.hand_findings import hand_findings
from conquian_desktop.games.conquian.bot.knowledge import SeatKnowledge
from conquian_desktop.games.conquian.bot.reading import Worlds
from conquian_desktop.games.conquian.rules.melds import (
    all_melds,
    extends,
    is_meld,
    layouts,
    mask_of,
)
from conquian_desktop.games.conquian.rules.moves import Exchange, Force, Pass, Take
from conquian_desktop.games.conquian.rules.table import Phase
from conquian_desktop.rules.cards import joined, without
from conquian_desktop.rules.game import seats_from
from conquian_desktop.words import Phrase
from tests.games.playing import fault, turns
from tests.rules.tables import CONQUIAN, conquian_at, melds

PAIRS_OF_MOVES = 1500


class Truth:
    """What a move leaves, found by making it."""

    def __init__(self, state, move):
        self.state, self.move, self.table, seat = state, move, state.table, move.seat
        self.after, self.options = CONQUIAN.apply(state, move), state.table.options
        self.card = getattr(move, "discard", None) or getattr(move, "card", self.table.face_up)
        self.melds = self.after.table.melds[seat]
        self.melded = joined(self.melds)
        self.hand = without(state.hands[seat], (self.card, *self.melded))
        others = seats_from(seat, self.options.players)[1:]
        self.hidden = {*state.stock, *joined(state.hands[other] for other in others)}
        if self.table.phase is Phase.EXCHANGE:
            self.hidden.update(joined(state.secrets))
        self.live = self.hidden - set(state.secrets[seat][:1])
        self.takers = {Pass: self.table.due[1:], Force: (), Exchange: others[:1]}.get(
            type(move), others
        )
        if getattr(move, "hit", None) is not None:
            self.takers = ()

    def ways(self, melded, card, hand):
        return layouts(mask_of((*melded, card)), mask_of(hand), self.options.longest_run)

    def wins(self, melded, card, hand):
        return any(
            sum(way).bit_count() == self.options.goal for way in self.ways(melded, card, hand)
        )

    @cached_property
    def outs(self):
        return {card for card in self.live if self.ways(self.melded, card, self.hand)}

    @cached_property
    def waits(self):
        return {card for card in self.outs if self.wins(self.melded, card, self.hand)}

    def most_melded(self, *more):
        ways = layouts(mask_of(self.melded), mask_of((*self.hand, *more)), self.options.longest_run)
        return max(sum(way).bit_count() for way in ways)

    @property
    def idle(self):
        """Whether the card let go is in no meld, now or with any one live card."""
        return not self.ways(self.melded, self.card, self.hand) and not any(
            self.ways((*self.melded, card), self.card, self.hand) for card in self.live
        )

    @property
    def mates(self):
        pairs = combinations((*self.live, *self.hand, *self.melded), 2)
        return {c for pair in pairs if is_meld((self.card, *pair), 8) for c in pair} & self.live

    def fit(self, card, melds):
        return any(extends(card, meld, self.options.longest_run) for meld in melds)

    @property
    def exposed(self):
        return {card for card in self.live - self.waits if self.fit(card, self.melds)}

    @property
    def feeds(self):
        return any(self.fit(self.card, self.table.melds[seat]) for seat in self.takers)

    def risk(self, test):
        table, hands = self.table, self.state.hands
        return any(test(table.melded(seat), self.card, hands[seat]) for seat in self.takers)

    @property
    def pairs(self):
        return {
            frozenset(pair)
            for seat in self.takers
            for pair in combinations((*self.hidden, *self.table.melded(seat)), 2)
            if is_meld((self.card, *pair), 8)
            and len(self.hidden & {*pair}) <= len(self.state.hands[seat])
        }

    @property
    def unseen_pairs(self):
        return sum(is_meld((self.card, *pair), 8) for pair in combinations(self.live, 2))

    def can_win_with(self, more):
        """Whether so many hidden cards, or fewer, could bring it to the goal."""
        melded, hidden = mask_of(self.melded), mask_of(self.hidden)
        reach = melded | hidden | mask_of(self.hand)
        possible = [meld for meld in all_melds(5) if not meld & ~reach]

        @cache
        def completes(used):
            left = melded & ~used
            if (used & hidden).bit_count() > more or (used | left).bit_count() > self.options.goal:
                return False
            return used.bit_count() == self.options.goal or any(
                completes(used | meld)
                for meld in possible
                if not meld & used and (meld & left & -left or not left)
            )

        return completes(0)

    def lacks(self, count):
        return self.can_win_with(count) and not self.can_win_with(count - 1)


def named(value):
    """The cards in one of a sentence's values."""
    if isinstance(value, Phrase):
        return set().union(*map(named, value.values.values()))
    return {value.card} if hasattr(value, "card") else set(getattr(value, "cards", ()))


def truths(best, other):
    """A part of each clause, and whether the clause is true with the values `v`."""
    state, table = best.state, best.table
    seat = table.to_move

    def victim(truth):
        return table.before(seat) if type(truth.move) is Force else table.after(seat)

    def let_go(rank):
        """The cards of that rank that the next seat has passed or discarded."""
        theirs = (seen for seen in table.history if seen.move.seat == table.after(seat))
        cards = (
            seen.face_up
            if type(seen.move) is Pass and seen.phase is Phase.OFFER
            else getattr(seen.move, "discard", None) or getattr(seen.move, "card", None)
            for seen in theirs
        )
        return {card for card in cards if card and card[0] == rank}

    def kept(v):
        return named(v["kept"]) == {other.card}

    def twin(v):
        return named(v["twin"]) <= let_go(best.card[0])

    def presses(count):
        pressed = best.after.table.phase in (Phase.FORCED, Phase.HIT)
        return pressed and len(state.hands[victim(best)]) == count

    return {
        "makes a meld for it": lambda v: (
            any({table.face_up, *named(v["cards"])} <= {*meld} for meld in best.melds)
            and named(v["cards"]) <= {*table.melded(seat)}
        ),
        "could complete": lambda _: not other.can_win_with(11) and best.can_win_with(11),
        "then win, against": lambda v: (v["n"], v["fewer"]) == (len(best.waits), len(other.waits)),
        "at once, and none": lambda v: (v["n"], 0) == (len(best.waits), len(other.waits)),
        "an empty hand shows": lambda _: best.hand and not other.hand,
        "opens ends": lambda _: (
            {*best.melded} < {*other.melded} and len(other.exposed) > len(best.exposed)
        ),
        "stay hidden": lambda _: {*best.melded} < {*other.melded},
        "with your hand empty": lambda _: table.options.hitting and not best.hand and other.hand,
        "can't then be pressed": lambda v: named(v["cards"]) == other.exposed - best.exposed,
        "then fit in melds, against": lambda v: (
            (v["n"], v["fewer"]) == (best.most_melded(), other.most_melded())
        ),
        "fewer of your cards fit": lambda _: other.most_melded() < best.most_melded(),
        "gives up a card that melds": lambda _: other.most_melded(other.card) > other.most_melded(),
        "you couldn't meld": lambda v: named(v["cards"]) == best.outs - other.outs,
        "ties up cards": lambda _: other.most_melded() == best.most_melded(),
        "belongs in a meld": lambda v: kept(v) and other.ways(other.melded, other.card, other.hand),
        "nothing live, while": lambda v: (
            kept(v)
            and best.idle
            and named(v["cards"]) >= best.outs - other.outs
            and all(
                best.ways((*best.melded, c), other.card, without(best.hand, [other.card]))
                for c in named(v["cards"])
            )
        ),
        "can then meld": lambda v: (v["n"], v["fewer"]) == (len(best.outs), len(other.outs)),
        "more cards, against": lambda v: best.lacks(v["n"]) and other.lacks(v["more"]),
        "could share a meld": lambda v: (
            kept(v) and (v["n"], v["fewer"]) == (len(other.mates), len(best.mates))
        ),
        "would give you": lambda v: (
            named(v["card"]) <= best.outs
            and v["n"] == best.most_melded(*named(v["card"]))
            and v["fewer"] == other.most_melded(*named(v["card"])) < v["n"]
        ),
        "would win for an opponent": lambda v: (
            kept(v) and (other.risk(other.wins) or other.after.table.outcome)
        ),
        "fits an opponent's meld": lambda v: kept(v) and other.feeds and not best.feeds,
        "feeds an opponent's meld": lambda v: kept(v) and other.feeds,
        "nobody can meld": lambda v: kept(v) and not best.pairs and other.pairs,
        "but nothing like": lambda v: twin(v["passed"].values) and not let_go(other.card[0]),
        "fewer possible pairs": lambda v: (
            kept(v)
            and len(best.pairs) < len(other.pairs)
            and best.unseen_pairs < other.unseen_pairs
        ),
        "may be waiting": lambda v: kept(v) and other.risk(other.ways),
        "may feed": lambda v: kept(v) and other.risk(other.ways),
        "likelier to hold": lambda v: kept(v) and other.risk(other.ways),
        "give up one of": lambda v: presses(v["n"]),
        "didn't want it": lambda v: type(best.move) is Force and presses(v["must"].n),
        "brings them to": lambda v: v["n"] == len(table.melded(victim(other))) + 1,
        "fits none of your melds": lambda _: (
            CONQUIAN.apply(state, Pass(seat)).table.can_force and not best.after.table.can_force
        ),
    }


RARE = [
    ("4H", "2C 3C 4C, 2D 3D 4D | 2H 3H KS QC"),
    ("6H", "2H 3H 4H 5H | 5S 5D"),
    ("7C", "AS 2S 3S 4S, 7D 7H 7S | 3H 4H 4D"),
    ("7C", "AS 2S 3S, KC KD KH | 7D 7H 7S 2D"),
    ("6S", "4C 4D 4H 4S | 5S KC KD KH 2H 7D"),
]


def pairs_of_moves():
    random = Random(0)
    positions = [(state, SeatKnowledge(view)) for state, view in turns("conquian")]
    for state in (conquian_at(*position) for position in RARE):
        knowledge = SeatKnowledge(state.view(0))
        yield from ((state, knowledge, *pair) for pair in permutations(knowledge.choices()[:10], 2))
    for state, knowledge in positions * 5:
        if len(choices := knowledge.choices()) > 1:
            one, other = random.sample(choices[:2] if random.random() < 0.2 else choices, 2)
            yield from ((state, knowledge, *pair) for pair in ((one, other), (other, one)))


def test_every_finding_is_true():
    heard, known = set(), {}
    for state, knowledge, *choices in islice(pairs_of_moves(), PAIRS_OF_MOVES):
        world = Worlds(np.array([[mask_of(hand) for hand in state.hands]]), None)
        moves = [knowledge.move(choice) for choice in choices]
        weighed = map(WeighedMove, moves, (Chances(0.6, 0.2, 0.2), Chances(0, 0.2, 0.8)))
        facts = [Facts(knowledge, each, world) for each in weighed]
        known = truths(*(Truth(state, move) for move in moves))
        tests = table.safety_findings, table.pressing, table.dodging
        for _, (clause, *_) in chain(hand_findings(*facts, 1), *(test(*facts) for test in tests)):
            (part,) = (part for part in known if part in clause.text)
            assert known[part](clause.values), (str(clause), moves, state)
            heard.add(part)
    assert heard == set(known)


def truths_of_equals(best, other):
    taking, leaving = (best, other) if type(best.move) is Take else (other, best)
    outs = len(best.outs), len(other.outs)
    melds_more = taking.most_melded() > leaving.most_melded()
    pressed = [each.after.table.phase in (Phase.FORCED, Phase.HIT) for each in (best, other)]
    return {
        "neither helps": lambda _: best.idle and other.idle,
        "that win": lambda v: v["n"] == len(best.waits) == len(other.waits),
        "that you can meld": lambda v: (v["n"], v["n"]) == outs,
        "each breaks a meld": lambda v: (
            (v["n"], v["n"]) == outs
            and all(each.most_melded(each.card) > each.most_melded() for each in (best, other))
        ),
        "fewer live cards": lambda _: outs[0] < outs[1] and other.risk(other.ways),
        "more live cards": lambda _: outs[0] > outs[1] and best.risk(best.ways),
        "about as many": lambda v: (v["ours"], v["theirs"]) == outs,
        "puts no more": lambda _: not melds_more,
        "could use that discard": lambda _: melds_more and not taking.idle,
        "may use your discard": lambda _: melds_more and taking.risk(taking.ways),
        "opens ends": lambda _: melds_more and len(taking.exposed) > len(leaving.exposed),
        "but costs a discard": lambda _: melds_more,
        "pressing costs": lambda _: sum(pressed) == 1,
    }


def test_every_reason_why_either_is_fine_is_true():
    heard, known = set(), {}
    for state, knowledge, *choices in islice(pairs_of_moves(), PAIRS_OF_MOVES):
        world = Worlds(np.array([[mask_of(hand) for hand in state.hands]]), None)
        moves = [knowledge.move(choice) for choice in choices]
        facts = [Facts(knowledge, WeighedMove(m, Chances(0.4, 0.2, 0.4)), world) for m in moves]
        known = truths_of_equals(*(Truth(state, move) for move in moves))
        sentences = wordings(*facts, [Phrase("pass")], False)
        for why in (each.values["why"] for each in sentences if "why" in each.values):
            (part,) = (part for part in known if part in why.text)
            assert known[part](why.values), (str(why), moves, state)
            heard.add(part)
    assert heard == set(known)


def test_every_reason_is_one_short_sentence_with_no_percentage():
    random = Random(0)
    for _, knowledge, *choices in islice(pairs_of_moves(), 0, 1500, 15):
        wins = sorted((random.random() * 0.7 for _ in choices), reverse=True)
        wins = wins if random.random() < 0.6 else [random.choice((0, 0.3))] * 2
        chances = [Chances(win, 0.3, 0.7 - win) for win in wins]
        weighed = map(WeighedMove, map(knowledge.move, choices), chances)
        sentence = explain("conquian", knowledge.view, *weighed).sentence
        text = str(sentence)
        assert len(text.split()) == words_in(sentence) <= MOST_WORDS, text
        assert text.index(".") == len(text) - 1
        assert not {"%", "{"} & set(text)


def said(state, *weighed, laid=()):
    best, *rivals = (WeighedMove(move, Chances(*chances)) for move, *chances in weighed)
    view, other = state.view(best.move.seat), rivals[0] if rivals else None
    principle, sentence = explain("conquian", view, best, other, rivals[1:], laid)
    return principle, str(sentence)


OPENING = conquian_at("5H", "6H 7H 2S 3S KD KC QS AD 4C JD", "AC 2C 3C 5C 6C 7C JC QC 2D 3D")


def taking(discard):
    return Take(0, melds("5H 6H 7H"), discard)


EQUALS = (taking("AD"), 0.5, 0.1, 0.4), (taking("4C"), 0.5, 0.1, 0.4)


def test_equal_moves_are_called_equal():
    assert said(OPENING, *EQUALS) == (
        "close",
        "Either is fine: take it and discard the ace of diamonds or the 4 of clubs, "
        "since neither helps your hand.",
    )


def test_a_gap_of_a_slip_is_not_called_equal_however_few_the_samples():
    best = WeighedMove(taking("AD"), Chances(0.5, 0.1, 0.4))
    other = WeighedMove(Pass(0), Chances(0.45, 0.1, 0.45), 0.08)
    assert explain("conquian", OPENING.view(0), best, other).principle == "take"


def test_a_list_of_three_cards_has_its_commas_and_its_or():
    cards = mask_of(("2C", "3C", "4C"))
    assert str(any_of(cards)) == "the 2 of clubs, the 3 of clubs or the 4 of clubs"
    assert str(all_of(cards)).endswith("the 3 of clubs and the 4 of clubs")


def test_where_the_discard_hardly_matters_the_take_is_explained_until_it_is_made():
    weighed = *EQUALS, (Pass(0), 0.3, 0.1, 0.6)
    assert said(OPENING, *weighed)[0] == "take"
    principle, sentence = said(OPENING, *weighed, laid=("5H", "6H", "7H"))
    assert principle == "close"
    assert "take" not in sentence.lower()


def test_a_gap_that_no_principle_explains_gets_no_story():
    principle, sentence = said(
        OPENING, (taking("KD"), 0.8, 0.1, 0.1), (taking("AD"), 0.7, 0.2, 0.1)
    )
    assert principle == "other"
    assert sentence.endswith("plays out better than discarding the ace of diamonds.")


def test_a_hint_finds_its_lesson_in_a_later_rival_when_the_nearest_has_none():
    weighed = (taking("KD"), 0.8, 0.1, 0.1), (taking("AD"), 0.7, 0.2, 0.1), (Pass(0), 0.3, 0.3, 0.4)
    assert said(OPENING, *weighed)[0] == "take"


def test_equal_moves_that_cannot_win_say_so():
    weighed = (Pass(0), 0, 0.7, 0.3), (taking("AD"), 0, 0.7, 0.3)
    _, sentence = said(OPENING, *weighed)
    assert sentence == (
        "Either is fine: pass, or take it and discard the ace of diamonds, "
        "since with no win in sight only safety counts, and they risk about the same."
    )
    careless = taking("4C"), 0, 0.4, 0.6
    assert said(OPENING, *weighed, careless)[0] == "close"  # a careful take is as good
    assert said(OPENING, weighed[0], careless)[0] == "draw"


def test_a_move_is_not_called_safer_unless_it_loses_less():
    state = conquian_at("5H", "6H 7H 2S 3S KD KC QS AD 4C JD")
    for discard in ("AD", "4C", "JD", "QS"):
        assert (
            "safe" not in said(state, (Pass(0), 0.4, 0.2, 0.4), (taking(discard), 0.4, 0.2, 0.4))[1]
        )


def test_laying_less_is_no_reason_for_a_gap_that_another_discard_makes():
    state = conquian_at("3C", "KC KH KS, 4C 5C 6C | AC 2C 6H 7S")
    less = Take(0, melds("KC KH KS, 3C 4C 5C 6C"), "2C"), 0, 1, 0
    more = Take(0, melds("KC KH KS, AC 2C 3C 4C 5C 6C"), "6H"), 0, 0.6, 0.4
    assert said(state, less, more)[0] == "draw"


def test_a_card_that_is_wanted_twice_is_named():
    state = conquian_at("3H", "AH 2H 5D 7D 6C 6H 6S QS KC 3S")
    laid = melds("AH 2H 3H")
    weighed = (Take(0, laid, "QS"), 0.5, 0.2, 0.3), (Take(0, laid, "7D"), 0.3, 0.4, 0.3)
    assert "the 7 of diamonds waits for the 6 of diamonds" in said(state, *weighed)[1]


def test_a_win_by_rearranging_names_the_card_that_moves():
    def hinted(seat):
        return hint("conquian", conquian_at("5S", seat).view(0))

    assert "moving the 4 of spades" in str(hinted("4C 4D 4H 4S, 5D 6D 7D JD QD | 6S").reason)
    assert hinted("4C 4D 4H, 5D 6D 7D JD QD | 6S 7S").principle == "win"


def test_a_move_with_no_rival_says_why_there_is_none():
    assert said(conquian_at("KS", "AC 3C 5C 7C AD 3D 6D JD JH 2S"), (Pass(0), 0, 1, 0)) == (
        "only",
        "Pass, since you can't meld the king of spades.",
    )
    state = conquian_at("5S", "AS 2S 3S 4S, 2H 3H 4H, KC KD KH |", "AC 3C 5C 7C AD 3D 6D JD JH QS")
    _, reason = said(CONQUIAN.apply(state, Pass(0)), (Pass(1), 0, 1, 0))
    assert reason.endswith("forcing it would hand your opponent the deal.")


@pytest.mark.parametrize("rivals_win", [0.5, 0.3])
def test_advice_to_pass_warns_of_a_force(rivals_win):
    state = conquian_at("5S", "AS 2S 3S 4S, 2H 3H 4H 5H | KC KD")
    take = Take(0, melds("AS 2S 3S 4S 5S, 2H 3H 4H 5H"), "KC")
    weighed = (Pass(0), 0.5, 0.1, 0.4), (take, rivals_win, 0.1, 0.9 - rivals_win)
    assert "pass (you can be forced)" in said(state, *weighed)[1]


def against(view, played):
    choices = weigh("conquian", view, played=played)
    own = next(choice for choice in choices if choice.move == played)
    return own, explain("conquian", view, choices[0], own)


def test_a_pass_that_a_force_may_rescue_is_not_called_hopeless():
    own, reason = against(fault("never-complete"), Pass(0))
    assert own.chances.win > 0.3
    assert "could complete" not in str(reason.sentence)


def test_a_passed_rank_is_no_reason_when_the_other_rank_was_passed_too():
    view, laid = fault("passed-two-jacks"), melds("JS QS KS, 6C 6D 6S")
    best = WeighedMove(Take(1, laid, "4C"), Chances(0.6, 0.2, 0.2))
    other = WeighedMove(Take(1, laid, "JC"), Chances(0.57, 0.2, 0.23))
    assert explain("conquian", view, best, other).principle != "passed"


def test_a_pass_for_the_draw_gives_its_purpose(monkeypatch):
    monkeypatch.setenv(EFFORT, "0.5")
    best = hint("conquian", fault("hint-passes-the-seven"))
    assert (best.move, best.principle) == (Pass(0), "draw")
