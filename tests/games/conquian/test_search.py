"""Conquian's arrays and samples, each against the rules."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from conquian_desktop.coach.advice import choose, hint, weigh
from conquian_desktop.coach.review import grade
from conquian_desktop.games.bots import budget
from conquian_desktop.games.conquian.bot import masks
from conquian_desktop.games.conquian.bot.deals import NOBODY, OVER, Deals
from conquian_desktop.games.conquian.bot.history import past_moves, public_of
from conquian_desktop.games.conquian.bot.knowledge import SeatKnowledge
from conquian_desktop.games.conquian.bot.playout import by_the_judge, moves_of, play_out
from conquian_desktop.games.conquian.bot.reading import Worlds, sampled_worlds
from conquian_desktop.games.conquian.rules.legal import legal_moves, take_layouts
from conquian_desktop.games.conquian.rules.melds import BIT, PACK, cards_in, layouts, mask_of
from conquian_desktop.games.conquian.rules.moves import Discard, Exchange, Force, Pass, Take
from conquian_desktop.games.conquian.rules.table import Phase
from conquian_desktop.rules.cards import without
from tests.games.playing import real_choices, sittings, turns
from tests.rules.tables import CONQUIAN, conquian_at, melds


def world_of(state):
    stock = [BIT[card] for card in reversed(state.stock)]
    return Worlds(np.array([[mask_of(hand) for hand in state.hands]]), np.array([stock], np.int64))


def arrays_of(state):
    return Deals(state.table.options, public_of(state.table, len(state.stock)), *world_of(state))


def test_the_winning_cards_are_those_that_the_rules_accept():
    assert len(masks.winning_sets(11)) == 43_344
    random = Random(0)
    for winning in random.sample(masks.winning_sets(11).tolist(), 40):
        held = winning ^ BIT[random.choice(cards_in(winning))]
        wins = [card for card in BIT.values() if card & ~held and layouts(held | card, 0, 8)]
        assert masks.waits_table(11).get(np.array([held])) == [sum(wins)]


def test_the_arrays_find_nearly_every_take_and_none_that_is_illegal():
    found = possible = 0
    for state, view in turns("conquian")[::2]:
        if view.table.phase is Phase.OFFER and not SeatKnowledge(view).choices()[0].wins:
            moves, legal = (
                moves_of(arrays_of(state), np.arange(1)),
                set(map(sum, take_layouts(view))),
            )
            taken = set(moves.melded[~moves.passes].tolist())
            assert taken <= legal
            found, possible = found + bool(taken), possible + bool(legal)
    assert found > 0.97 * possible > 100


def as_move(state, made):
    """A row of `Moves` as the rules' own move."""
    table, seat, (card,) = state.table, state.table.to_move, cards_in(int(made.card[0]))
    if table.phase in (Phase.EXCHANGE, Phase.HIT):
        return (Exchange if table.phase is Phase.EXCHANGE else Discard)(seat, card)
    if made.passes[0]:
        return Pass(seat)
    takes = (move for move in legal_moves(state.view(seat)) if type(move) is Take)
    wanted = made.melded[0], card, made.hits[0]
    return next(
        t for t in takes if (sum(map(mask_of, t.melds)), t.discard, t.hit is not None) == wanted
    )


def test_a_playout_is_a_legal_deal_with_the_same_winner():
    for sitting in sittings("conquian")[:25]:
        state, trail = sitting.states()[0], []
        deals = arrays_of(state)

        def noting(deals, asked, trail=trail):
            trail.append((deals.seat[0], deals.card[0], by_the_judge(deals, asked)))
            return trail[-1][-1]

        play_out(deals, noting)
        while (seat := state.table.to_move) is not None:
            table, knowledge = state.table, SeatKnowledge(state.view(seat))
            if table.phase is Phase.LAST_SAY:
                move = Pass(seat)
            elif trail and trail[0][:2] == (seat, knowledge.face_up):
                move = as_move(state, trail.pop(0)[-1])
            else:
                move = (
                    knowledge.move(knowledge.choices()[0])
                    if knowledge.choices()[0].wins
                    else Pass(seat)
                )
            state = CONQUIAN.apply(state, move)
        winner = state.table.outcome.winner
        assert (trail, deals.duty[0]) == ([], OVER)
        if not sitting.options.fewest_wins:  # where the arrays lay every meld at the end
            assert deals.winner[0] == (NOBODY if winner is None else winner)


def test_the_history_gives_back_each_hand_and_table_as_it_was():
    for sitting in sittings("conquian")[:30]:
        states, last = sitting.states()[:-1], sitting.states()[-2]
        told = [
            state
            for state, move in zip(states[:-1], sitting.moves, strict=False)
            if state.table.phase not in (Phase.EXCHANGE, Phase.LAST_SAY) and type(move) is not Force
        ]
        hands = [mask_of(hand) for hand in last.hands]
        for state, move in reversed(list(zip(told, past_moves(last.table), strict=True))):
            seat = move.before.seat
            hands[seat] |= move.spent
            assert hands[seat] == mask_of(state.hands[seat])
            then = public_of(state.table, len(state.stock))
            assert move.before._replace(source=0, due=0) == then._replace(source=0, due=0)


def test_an_imagined_deal_holds_each_hidden_card_once_and_fits_the_view():
    for view in real_choices("conquian", 40):
        knowledge = SeatKnowledge(view)
        hands, stocks = sampled_worlds(knowledge, 20, 0)
        sizes = [size + knowledge.has_picked(seat) for seat, size in enumerate(view.hand_sizes)]
        assert (masks.count(hands) == sizes).all()
        assert (hands[:, view.seat] == knowledge.hand).all()
        assert (hands[:, knowledge.next] & knowledge.given == knowledge.given).all()
        assert (
            hands.sum(1) + stocks.sum(1) == knowledge.hand | knowledge.unseen | knowledge.given
        ).all()
        assert stocks.shape[1] == view.stock_size


def test_a_seat_that_passes_a_five_is_seldom_imagined_with_two_more(monkeypatch):
    monkeypatch.setenv(budget.EFFORT, "1")
    turned = conquian_at("5H", "", "AC 3C 6C 7C AD 3D 6D JD JH QS")
    shares = []
    for state in (turned, CONQUIAN.apply(turned, Pass(0))):
        knowledge = SeatKnowledge(state.view(1))
        hands = sampled_worlds(knowledge, 1500, 0).hands[:, 0]
        shares.append(np.mean(masks.count(hands & mask_of(["5C", "5D", "5S"])) > 1))
    assert shares[1] < shares[0] / 3


def test_a_seat_that_risks_a_force_is_imagined_with_a_pair_to_keep(monkeypatch):
    monkeypatch.setenv(budget.EFFORT, "1")
    laying = Take(0, melds("AS 2S 3S 4S, 2H 3H 4H 5H"), "JC")
    turned = conquian_at("4S", "AS 2S 3S 2H 3H 4H 5H KC KD JC", "AC 3C 6C 7C AD 3D 6D JD JH QS")
    turned = replace(turned, stock=("QD", "5S", *without(turned.stock, ["QD", "5S"])))
    for move in (laying, Pass(1), Pass(1), Pass(0)):
        turned = CONQUIAN.apply(turned, move)
    ready = []
    for state in (turned, CONQUIAN.apply(turned, Pass(0))):
        hands = sampled_worlds(SeatKnowledge(state.view(1)), 1500, 0).hands[:, 0]
        ready.append(np.mean(masks.fits(hands) != 0))
    assert ready[1] > 1.5 * ready[0]


def test_a_pass_that_may_be_forced_is_not_charged_for_the_discard_that_follows():
    """Forced, the seat can make the very take that it declined, so only being let off costs."""
    state = conquian_at("5S", "AS 2S 3S 4S, 2H 3H 4H 5H | KC 7D")
    unforceable = conquian_at("5S", "AS 2S 3S 4S, 2H 3H 4H 5H | KC 7D", forcing=False)
    costs = [grade("conquian", each.view(0), Pass(0)).cost for each in (state, unforceable)]
    assert 0 < costs[0] < 0.7 * costs[1]


def test_the_expert_finds_the_discard_that_an_unseen_pair_cannot_use():
    """With the stock gone, the other hand is known: two kings, which a third would make eleven."""
    theirs = "AS 2S 3S 4S, 2H 3H 4H 5H | KC KD"
    state = conquian_at("7C", "4C 5C 6C, JD JH JS | KH QD 2D 6S", theirs, stock=0)
    shown = {"7C", *state.hands[0], *state.hands[1], *state.table.melded(0), *state.table.melded(1)}
    dead = tuple(card for card in PACK if card not in shown)
    state = replace(state, table=replace(state.table, dead=dead))
    feeding = Take(0, melds("4C 5C 6C 7C, JD JH JS"), "KH")
    best, *rivals = weigh("conquian", state.view(0), played=feeding)
    assert best.chances == (0, 1, 0, None)
    assert (rivals[-1].move, rivals[-1].chances.loss) == (feeding, 1)


def test_the_expert_the_hint_and_the_review_weigh_alike():
    for view in real_choices("conquian", 12):
        choices, played = hint("conquian", view, 3).choices, list(legal_moves(view))[-1]
        with_played = weigh("conquian", view, 3, played)
        assert choose("conquian", view, "expert", 3) == choices[0].move
        assert CONQUIAN.same_move(with_played[0].move, choices[0].move) or len(choices) == 1
        assert played in [choice.move for choice in with_played]
        assert all(sum(choice.chances[:3]) == pytest.approx(1, abs=1e-5) for choice in with_played)


def test_a_search_stops_when_its_answer_is_no_longer_wanted():
    view, polls = conquian_at("5H", "JH 7H 6H 4H 5S 3S 2S KD 7D 5D").view(0), iter([False] * 3)
    with pytest.raises(budget.Interrupted), budget.interrupted_when(lambda: next(polls, True)):
        hint("conquian", view)
    assert hint("conquian", view).choices
