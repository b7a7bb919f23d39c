"""Every sentence that a hint can say is checked against the position, by the rules alone."""

from collections import Counter
from dataclasses import replace
from itertools import product

import pytest

from conquian_desktop.coach.advice import bot_of, choose
from conquian_desktop.rules.cards import joined, without
from conquian_desktop.rules.conquian.legal import legal_moves
from conquian_desktop.rules.conquian.melds import PACK, layouts, mask_of
from conquian_desktop.rules.conquian.moves import Force, Pass, Take
from conquian_desktop.rules.conquian.table import Phase
from conquian_desktop.rules.game import Standing
from conquian_desktop.rules.konkan.melds import readings
from conquian_desktop.rules.konkan.moves import Draw
from conquian_desktop.rules.konkan.solver import holds, packings
from conquian_desktop.words.cards import CardName
from tests.bots.games import turns
from tests.rules.tables import CONQUIAN, KONKAN, conquian_at, konkan_at, melds


def said(reason):
    """The sentence and the fact inside it, each as its English text and its values."""
    yield reason.text, reason.values
    if "{fact}" in reason.text:
        yield from said(reason.values["fact"])


def conquian_truths(state, move):
    """Each sentence's beginning, and whether it is true."""
    table, seat = state.table, move.seat
    after = CONQUIAN.apply(state, move)
    known = state.secrets[seat][:1]
    shown = (*table.dead, table.face_up, *joined(joined(table.melds)), *state.hands[seat], *known)
    card = getattr(move, "discard", None) or getattr(move, "card", None)
    melded = mask_of(after.table.melded(seat))
    kept = without(state.hands[seat], (card, *after.table.melded(seat)))

    def fitting(hand):
        ways = (
            layouts(melded | mask_of([new]), mask_of(hand), table.options.longest_run)
            for new in without(PACK, shown)
        )
        return sum(map(bool, ways))

    def forced():
        return CONQUIAN.apply(state, Force(seat))

    def may_take(state):
        return [m for m in legal_moves(state.view(state.table.to_move)) if type(m) is Take]

    def named(values):
        return str(values["card"]) == str(CardName(card))

    return {
        "Take it: these melds win": lambda _: after.table.outcome.winner == seat,
        "Take it and hit": lambda v: named(v) and after.table.phase is Phase.HIT,
        "Take it and discard": lambda v: named(v) and after.table.face_up == card,
        "Discard {card}": lambda v: named(v) and table.phase is Phase.HIT,
        "Give away": lambda v: named(v) and table.phase is Phase.EXCHANGE,
        "keeping it would give": lambda _: fitting(kept) == fitting((*kept, card)),
        "without {card}, {n}": lambda v: named(v) and v["n"] == fitting(kept),
        "Force it": lambda v: v["n"] == len(state.hands[after.table.to_move]) and may_take(after),
        "Lay your melds like this": lambda _: (
            CONQUIAN.apply(state, Pass(seat)).table.can_force and not after.table.can_force
        ),
        "Lay these down": lambda _: (
            table.options.fewest_wins and len(kept) < len(state.hands[seat])
        ),
        "Pass: forcing this card": lambda _: all(m.discard is None for m in may_take(forced())),
        "Pass: forcing would also": lambda _: may_take(forced()),
        "Pass: taking would cost": lambda v: (
            {bool(m.discard) for m in may_take(state)} == {True} and v["n"] == fitting(kept)
        ),
        "Pass: you can't meld": lambda _: not may_take(state),
    }


def konkan_truths(state, move):
    table, seat = state.table, move.seat
    after, top = KONKAN.apply(state, move), table.discards[-1:]
    others = joined(hand for other, hand in enumerate(state.hands) if other != seat)
    known = joined(cards for other, cards in enumerate(table.known) if other != seat)
    unseen = Counter(without(others + state.stock, known))
    kept, card = after.hands[seat], getattr(move, "discard", None)
    totals = table.standing.totals
    hopeless = table.last_round and totals[seat] - 60 > min(totals) + 200

    def outs(cards):
        made = {new for new, own in product(cards, set(kept)) if readings((card, own, new))}
        return sum(cards[new] for new in made)

    def melds_with_top():
        hand = state.hands[seat] + top
        ways = (p for p in packings(hand, table.options.low_ace) if p.count < len(hand))
        runs = table.options.opening_needs_run
        return any(
            holds(p.used, top[0])
            and (seat in table.down or (p.value >= table.opening and p.has_run >= runs))
            for p in ways
        )

    return {
        "Draw: you can't lay": lambda _: move == Draw(seat) and not melds_with_top(),
        "Draw: to pick up": lambda _: choose("konkan", state.view(seat), "greedy", 0).pickup,
        "Draw: {card} would do little": lambda _: move == Draw(seat) and hopeless,
        "Lay these and discard {card}: you go": lambda _: after.table.outcome.winner == seat,
        "Lay these and discard {card}: {fact}": lambda _: move.steps and kept and not move.pickup,
        "Pick up, lay these": lambda _: move.steps and kept and move.pickup,
        "Discard {card}: {fact}": lambda _: not move.steps,
        "Discard {card} and keep": lambda _: not move.steps and len(packings(kept, 1)) > 1,
        "Discard {card}: only a konkan": lambda _: hopeless and not move.pickup,
        "Pick up and discard": lambda _: hopeless and move.pickup,
        "it pairs with none": lambda _: card not in kept and not outs(Counter(KONKAN.pack)),
        "only {n} unseen": lambda values: values["n"] == outs(unseen) > 0,
        "no unseen card would": lambda _: not outs(unseen),
    }


def rare_conquian():
    """Positions, each with a move to explain or None for the expert's."""
    ten_down = "AS 2S 3S 4S, 2H 3H 4H, KC KD KH |"
    for passer, move in ((ten_down, None), ("AS 2S 3S 4S |", Pass(1)), ("2S 3S 4S |", Force(1))):
        state = conquian_at("5S", passer, "AC 3C 5C 7C AD 3D 6D JD JH QS")
        yield CONQUIAN.apply(state, Pass(0)), move
    yield conquian_at("JD", "AC 2C 3C 5H 5S 5D KH QS 7C 2D", stock=0, fewest_wins=True), None
    yield conquian_at("6H", "2H 3H 4H 5H | 5S 5D"), Pass(0, melds("2H 3H 4H, 5H 5S 5D"))


def rare_konkan():
    for top in ("9H", "2S", None):
        state = konkan_at("3H 4H 5H 6H 7H 8H TH JH KC KD KS 2C 9S 4D", top=top)
        yield replace(state, table=replace(state.table, standing=Standing((400, 0)))), None


@pytest.mark.parametrize(
    ("game", "truths_of", "rare", "step"),
    [("conquian", conquian_truths, rare_conquian, 1), ("konkan", konkan_truths, rare_konkan, 2)],
)
def test_every_reason_is_true(game, truths_of, rare, step):
    heard, truths = set(), {}
    states = [
        (state, None) for index, (state, _) in enumerate(turns(game)) if index // 2 % step == 0
    ]
    for state, given in (*states, *rare()):
        view = state.view(state.table.to_move)
        move = given or choose(game, view, "expert", 0)
        truths, reason = truths_of(state, move), bot_of(game).reasons.explain(view, move)
        assert "{" not in str(reason)
        for text, values in said(reason):
            (start,) = (start for start in truths if text.startswith(start))
            assert truths[start](values), (reason, view)
            heard.add(start)
    assert heard == set(truths)
