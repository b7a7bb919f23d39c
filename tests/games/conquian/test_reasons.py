"""Every card and count that a reason in Conquian can state is checked by the rules alone."""

from dataclasses import replace
from functools import cache, cached_property
from itertools import combinations, permutations
from random import Random

import numpy as np
import pytest

from conquian_desktop.coach.advice import choose, hint
from conquian_desktop.games.bots.bot import Chances, WeighedMove
from conquian_desktop.games.bots.budget import EFFORT
from conquian_desktop.games.conquian.bot.facts import Facts
from conquian_desktop.games.conquian.bot.hand_causes import hand_causes
from conquian_desktop.games.conquian.bot.knowledge import SeatKnowledge
from conquian_desktop.games.conquian.bot.reading import Worlds
from conquian_desktop.games.conquian.bot.reasons import explain
from conquian_desktop.games.conquian.bot.table_causes import table_causes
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

PAIRS_OF_MOVES = 2000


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
        return 100 * any(test(table.melded(seat), self.card, hands[seat]) for seat in self.takers)

    def might_be_melded(self):
        return any(
            is_meld((self.card, *pair), 8)
            and len(self.hidden & {*pair}) <= len(self.state.hands[seat])
            for seat in self.takers
            for pair in combinations((*self.hidden, *self.table.melded(seat)), 2)
        )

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


def truths(best, other):
    """A part of each sentence, and whether the sentence is true with the values `v`."""
    state, table = best.state, best.table
    seat, sizes = table.to_move, [len(hand) for hand in state.hands]

    def listed(v, cards):
        return set(v["cards"].cards) == set(cards) and v.get("n", len(cards)) == len(cards) > 0

    def gained(v):
        return listed(v, best.outs - other.outs)

    def swapped(v):
        return (v["card"].card, v["kept"].card) == (
            best.card,
            other.card,
        ) and other.card in best.hand

    def kept(v):
        return v["kept"].card == other.card != best.card

    def with_its_discard(v):
        return [other.ways(other.melded, c, (*other.hand, other.card)) for c in v["cards"].cards]

    def passed(card):
        return any(
            type(seen.move) is Pass and (seen.move.seat,) == best.takers and seen.face_up == card
            for seen in table.history
        )

    def borrowed(v):
        (meld,) = (meld for meld in best.melds if table.face_up in meld)
        broken = [old for old in table.melds[seat] if set(old) & set(v["borrowed"].cards)]
        from_table = set(v["borrowed"].cards) <= set(meld) & set(table.melded(seat))
        return listed(v, meld) and from_table and all(not set(old) <= set(meld) for old in broken)

    return {
        "could never complete": lambda _: best.can_win_with(11) and not other.can_win_with(11),
        "), against {fewer}": lambda v: listed(v, best.waits) and v["fewer"] == len(other.waits),
        "none would.": lambda v: listed(v, best.waits) and not other.waits,
        "With this meld": lambda v: (
            v["cards"].cards in best.melds
            and table.face_up in v["cards"].cards
            and best.lacks(v["n"])
            and other.lacks(v["more"])
        ),
        "You then need": lambda v: best.lacks(v["n"]) and other.lacks(v["more"]),
        "and with it the use": lambda v: (
            gained(v) and v["card"].card == other.move.discard and all(with_its_discard(v))
        ),
        "tie up": lambda v: (
            gained(v)
            and set(v["tied"].cards) == set(best.hand) & set(other.melded)
            and not any(with_its_discard(v))
        ),
        "only others": lambda v: (
            gained(v) and swapped(v) and set(v["others"].cards) == other.outs - best.outs
        ),
        "would add none": lambda v: gained(v) and swapped(v) and other.outs <= best.outs,
        "that you couldn't": gained,
        "hand would be empty": lambda _: best.hand and not other.hand,
        "no need to lay more": lambda v: listed(v, set(best.hand) & set(other.melded)),
        "Borrowing": borrowed,
        "for nothing": lambda v: v["card"].card == best.move.discard and other.outs <= best.outs,
        # The only world given is the real one, so each chance is all or nothing.
        "opponent wins with": lambda v: (
            kept(v) and v["risk"] == other.risk(other.wins) > best.risk(best.wins)
        ),
        "can meld {kept} is": lambda v: kept(v) and v["risk"] == other.risk(other.ways),
        "whose meld it fits": lambda v: kept(v) and other.feeds and other.card in best.melded,
        "Hold back": lambda v: kept(v) and other.feeds and other.card in (*best.hand, *best.melded),
        "Nobody can meld": lambda v: (
            kept(v) and not best.might_be_melded() and other.might_be_melded()
        ),
        "passed {twin}": lambda v: (
            kept(v) and passed(v["twin"].card) and v["twin"].card[0] == best.card[0]
        ),
        "the safer card": lambda v: kept(v) and v["more"] == other.risk(other.ways) > v["risk"],
        "didn't want it": lambda v: (
            best.after.table.phase is Phase.FORCED and v["n"] == sizes[seat - 1]
        ),
        "The hit makes": lambda v: (
            best.after.table.phase is Phase.HIT and v["n"] == sizes[table.after(seat)]
        ),
        "Forcing it would give": lambda v: (
            type(other.move) is Force
            and (v["melded"], v["goal"])
            == (len(table.melded(table.before(seat))) + 1, table.options.goal)
        ),
        "you can't be forced": lambda _: (
            CONQUIAN.apply(state, Pass(seat)).table.can_force and not best.after.table.can_force
        ),
        "If you pass, you can": lambda _: other.after.table.can_force,
        "leave that to": lambda v: (
            best.after.table.can_force and v["card"].card == other.move.discard
        ),
        "could be pressed": lambda v: listed(v, other.exposed - best.exposed),
    }


RARE = [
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


def test_every_cause_is_true():
    heard, known = set(), {}
    for _, (state, knowledge, *choices) in zip(
        range(PAIRS_OF_MOVES), pairs_of_moves(), strict=False
    ):
        world = Worlds(np.array([[mask_of(hand) for hand in state.hands]]), None)
        facts = [Facts(knowledge, choice, world) for choice in choices]
        moves = [knowledge.move(choice) for choice in choices]
        known, rival = truths(*(Truth(state, move) for move in moves)), Phrase("passing")
        for _, sentence in hand_causes(*facts, rival) + table_causes(*facts, rival):
            (part,) = (part for part in known if part in sentence.text)
            assert known[part](sentence.values), (str(sentence), moves, state)
            assert "{" not in str(sentence)
            heard.add(part)
    assert heard == set(known)


def said(state, *weighed):
    best, *rivals = (WeighedMove(move, Chances(*chances)) for move, *chances in weighed)
    return str(explain(state.view(best.move.seat), best, rivals[0] if rivals else None, rivals[1:]))


OPENING = conquian_at("5H", "6H 7H 2S 3S KD KC QS AD 4C JD", "AC 2C 3C 5C 6C 7C JC QC 2D 3D")


def taking(discard):
    return Take(0, melds("5H 6H 7H"), discard)


def test_equal_moves_are_called_equal_and_a_worse_one_is_still_explained():
    equals = (taking("AD"), 0.5, 0.1, 0.4), (taking("4C"), 0.5, 0.1, 0.4)
    assert said(OPENING, *equals) == (
        "Take it and discard the ace of diamonds. "
        "It is a toss-up between this and discarding the 4 of clubs."
    )
    assert said(OPENING, *equals, (taking("2S"), 0.4, 0.1, 0.5)) == (
        "Take it and discard the ace of diamonds. Keeping the 2 of spades lets you meld 2 more "
        "live cards (ace of spades, 4 of spades); keeping the ace of diamonds would add none. "
        "The same live cards fit your hand after discarding the 4 of clubs, which is as good."
    )
    others = (taking("3S"), 0.5, 0.1, 0.4), (taking("KD"), 0.4, 0.1, 0.5)
    assert said(OPENING, equals[0], *others).endswith("as well by discarding the 3 of spades.")


def test_a_gap_that_nothing_explains_gets_the_figures():
    reason = said(OPENING, (taking("2S"), 0.8, 0.1, 0.1), (taking("AD"), 0.2, 0.1, 0.7))
    assert reason.endswith(
        "this wins 80% and loses 10%, while discarding the ace of diamonds wins 20% and loses 70%."
    )


def test_a_win_by_rearranging_names_the_card_that_moves():
    def reason(seat):
        return str(hint("conquian", conquian_at("5S", seat).view(0)).reason)

    assert "Move 1 card out of its meld (4 of spades). That makes 11" in reason(
        "4C 4D 4H 4S, 5D 6D 7D JD QD | 6S"
    )
    assert "Move" not in reason("4C 4D 4H, 5D 6D 7D JD QD | 6S 7S")


def test_a_move_with_no_rival_says_why_there_is_none():
    assert said(conquian_at("KS", "AC 3C 5C 7C AD 3D 6D JD JH 2S"), (Pass(0), 0, 1, 0)) == (
        "Pass the king of spades. You can't meld it."
    )
    state = conquian_at("5S", "AS 2S 3S 4S, 2H 3H 4H, KC KD KH |", "AC 3C 5C 7C AD 3D 6D JD JH QS")
    reason = said(CONQUIAN.apply(state, Pass(0)), (Pass(1), 0, 1, 0))
    assert reason.endswith("Forcing it would hand your opponent the deal.")


def test_a_discard_that_hands_over_the_deal_is_named():
    view = fault("medium-feeds-an-empty-hand")
    move = choose("conquian", view, "greedy", 0)
    worse = WeighedMove(replace(move, discard="AD"), Chances(0, 0, 1))
    reason = explain(view, WeighedMove(Pass(1), Chances(0.1, 0, 0.9)), worse)
    assert str(reason).endswith(
        "To take it you would have to discard the ace of diamonds. "
        "An opponent with an empty hand would win with the ace of diamonds."
    )


def test_a_pass_for_the_draw_gives_its_purpose_and_both_moves_chances(monkeypatch):
    monkeypatch.setenv(EFFORT, "1")
    best = hint("conquian", fault("hint-passes-the-seven"))
    passing, taking = (choice.chances for choice in best.choices[:2])
    assert best.move == Pass(0)
    assert passing.draw == pytest.approx(0.9, abs=0.1)
    assert (
        f"plays for the draw: it wins {passing.win:.0%} and loses only {passing.loss:.0%}"
        in str(best.reason)
    )
    assert f"wins {taking.win:.0%} and loses {taking.loss:.0%}." in str(best.reason)
