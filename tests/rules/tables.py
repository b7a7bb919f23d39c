"""Positions set up by hand, and players who move at random."""

from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import combinations

import pytest

from conquian_desktop.games.conquian.rules.legal import legal_moves
from conquian_desktop.games.konkan.rules.melds import read_meld, readings, real
from conquian_desktop.games.konkan.rules.moves import Draw, Play, Step
from conquian_desktop.games.konkan.rules.plays import Laid, check_play
from conquian_desktop.games.konkan.rules.solver import packings
from conquian_desktop.games.konkan.rules.table import Phase
from conquian_desktop.games.registry import rules_of
from conquian_desktop.rules.cards import JOKER, joined, without
from conquian_desktop.rules.dealing import numbered_deal
from conquian_desktop.rules.game import Deal, Standing
from conquian_desktop.rules.refusal import Refusal
from conquian_desktop.rules.sitting import Sitting
from tests.games.knock import rules as knock
from tools.strength.soak import random_options

CONQUIAN, KONKAN = rules_of("conquian"), rules_of("konkan")


def cards(text):
    return tuple(text.split())


def melds(text):
    """Melds with commas between them."""
    return tuple(cards(meld) for meld in text.split(",") if meld.strip())


def steps(text):
    """Steps with commas between them. "0: 4H 5H 6H 7H" is what meld 0 becomes."""
    parts = (step.rpartition(":") for step in text.split(",") if step.strip())
    return tuple(Step(cards(meld), int(on) if on else None) for on, _, meld in parts)


@contextmanager
def refused(reason):
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.reason is reason
    assert "{" not in str(caught.value)


def conquian_at(face_up, *seats, stock=None, **options):
    """Seat 0 has turned `face_up`. A seat is "melds | hand", and spare cards fill the hands."""
    options = CONQUIAN.options({"players": max(len(seats), 2), **options})
    seats = [seat.rpartition("|") for seat in (*seats, "")[: options.players]]
    laid = tuple(melds(seat[0]) for seat in seats)
    hands = [cards(seat[2]) for seat in seats]
    spare = list(without(CONQUIAN.pack, (face_up, *joined(hands), *joined(joined(laid)))))
    for seat, own in enumerate(laid):
        while len(hands[seat]) + len(joined(own)) < options.hand_size:
            hands[seat] += (spare.pop(0),)
    deal = Deal(options.players - 1, tuple(hands), (face_up, *spare[:stock]))
    state = CONQUIAN.start(options, deal, Standing((0,) * options.players))
    return replace(state, table=replace(state.table, melds=laid))


def konkan_at(hand, table="", top=None, down=False, asking=False, others=(), **options):
    """Seat 0 may pick up `top`, or without it has drawn. If not down, its hand is filled up."""
    options = KONKAN.options({"players": max(len(others) + 1, 2), "rounds": 1, **options})
    hand, lying = cards(hand), tuple(map(read_meld, melds(table)))
    spare = without(cards("2C 2S 2C 4S 4S 6C 6C 9S 9S 3D 3D KH KH 2S JD JD"), hand)
    hand += () if down else spare[: 15 - bool(top) - len(hand)]
    hands = (hand, *map(cards, others or ["3C 3C"]))
    deal = Deal(options.players - 1, hands, cards("QD QD"))
    state = KONKAN.start(options, deal, Standing((0,) * options.players))
    changes = {
        "phase": Phase.TURN if top else Phase.DRAWN,
        "melds": lying,
        "owners": (options.players - 1,) * len(lying),
        "discards": ("AC", top or "AC"),
        "down": frozenset([0] * down),
        "asking": frozenset([0] * asking),
    }
    return replace(state, table=replace(state.table, **changes))


def _changes(laid):
    """By brute force, so as to share nothing with the draft."""
    for number, meld in enumerate(laid.melds):
        alike = real(meld.cards)[0][1 if meld.is_run else 0]
        near = [card for card in laid.hand if card == JOKER or alike in card]
        for added in dict.fromkeys((*combinations(near, 1), *combinations(near, 2))):
            for freed in range(meld.cards.count(JOKER) + 1):
                for made in readings(without(meld.cards, [JOKER] * freed) + added):
                    yield Step(made.cards, number)


def random_steps(table, hand, random):
    ways = sorted(packings(hand, table.options.low_ace, 2), key=lambda way: way.value)
    way = random.choice(ways[-3:] if random.random() < 0.6 else ways)
    laid, made = Laid(hand, table.melds), []
    for meld in way.melds:
        made.append(Step(random.choice(readings(meld.cards)).cards))
        laid = laid.after(made[-1])
    for _ in range(random.choice((0, 1, 2, 4, 6))):
        candidates = list(_changes(laid))
        if laid.freed:
            candidates += [Step(m.cards) for p in packings(laid.hand, 1, 2) for m in p.melds[:1]]
        for step in random.sample(candidates, len(candidates)):
            with suppress(Refusal):
                laid = laid.after(step)
                made.append(step)
                break
    return tuple(made), laid.hand


def random_play(view, random):
    """A legal play with steps, or with an ask, if one try finds it."""
    table = view.table
    pickup = table.phase is Phase.TURN
    hand = view.hand + table.discards[-1:] * pickup
    ask = pickup and random.random() < 0.02
    made, left = ((), hand) if ask else random_steps(table, hand, random)
    play = Play(view.seat, random.choice(left or hand), made, pickup, ask)
    try:
        check_play(table, view.hand, play)
    except Refusal:
        return None
    return play


def random_move(sitting, random):
    if sitting.to_move is None:
        return sitting.chance_move()
    view = sitting.state.view(sitting.to_move)
    if sitting.game is knock.GAME:
        return random.choice(knock.legal_moves(view))
    if sitting.game is CONQUIAN:
        legal = list(legal_moves(view))
        return legal[0] if random.random() < 0.3 else random.choice(legal)
    if view.table.phase is Phase.TURN:
        return random_play(view, random) or Draw(view.seat)
    return random_play(view, random) or Play(view.seat, random.choice(view.hand))


def deal_next(sitting, random):
    number = random.randrange(1, 10**9)
    sitting.add_deal(numbered_deal(sitting.game, sitting.options, number, sitting.standing))
    return sitting


def random_sitting(game, random):
    return deal_next(Sitting(game, random_options(game, random)), random)
