"""One suite for every game, under random house rules."""

import re
from copy import deepcopy
from dataclasses import replace
from functools import cache
from itertools import pairwise
from random import Random

import pytest

from conquian_desktop.games.registry import GAMES, kit_of, rules_of
from conquian_desktop.games.table.narration import SeatNames
from conquian_desktop.rules.cards import joined
from conquian_desktop.rules.refusal import Refusal
from conquian_desktop.storage.records import Record, parse_record, record_bytes
from tests.games.knock.kit import KIT as KNOCK
from tests.rules.tables import deal_next, random_move, random_sitting

SITTINGS = {"conquian": 60, "konkan": 12, "knock": 30}
NAMES = SeatNames(("Ana", "Beto", "Caro", "Dani", "Eva"))

pytestmark = pytest.mark.parametrize("name", [*GAMES, "knock"])


@pytest.fixture(autouse=True)
def with_the_sample_game(monkeypatch):
    monkeypatch.setitem(GAMES, "knock", KNOCK)


@cache
def sittings(name):
    random, found = Random(name), []
    for _ in range(SITTINGS[name]):
        sitting = random_sitting(rules_of(name), random)
        for _ in range(2000):
            if sitting.outcome is None:
                sitting.push(random_move(sitting, random))
            elif len(sitting.deals) < 2 and not sitting.standing.winners:
                deal_next(sitting, random)
        found.append(sitting)
    return found


def positions(name, every=1):
    """Each state with the move that was made in it, and the state after."""
    for sitting in sittings(name):
        for index, played in enumerate(sitting.deals):
            states = sitting.states(index)
            yield from list(zip(states, played.moves, states[1:], strict=False))[::every]


def conquian_cards(state):
    table = state.table
    shown = joined(joined(table.melds)) + table.dead + (table.face_up,) * bool(table.face_up)
    return shown + (joined(state.secrets) if table.phase.name == "EXCHANGE" else ())


def konkan_cards(state):
    return joined(meld.cards for meld in state.table.melds) + state.table.discards


def knock_cards(state):
    return state.table.discards + state.table.kitty


OUT_OF_HAND = {"conquian": conquian_cards, "konkan": konkan_cards, "knock": knock_cards}


def test_every_deal_ends_and_the_totals_add_up(name):
    for sitting in sittings(name):
        scores = [played.outcome.scores for played in sitting.deals]
        assert sitting.standing.totals == tuple(map(sum, zip(*scores, strict=True)))
    assert len({played.outcome.finish for s in sittings(name) for played in s.deals}) > 1


def test_cards_are_conserved(name):
    for _, _, state in positions(name):
        everything = joined(state.hands) + state.stock + OUT_OF_HAND[name](state)
        assert sorted(everything) == sorted(rules_of(name).pack)


def test_a_seat_always_has_a_legal_move(name):
    game = rules_of(name)
    for state, move, _ in positions(name):
        if move.seat is not None:
            assert game.apply(state, game.plain_move(state.view(move.seat))) != state


def test_a_refused_move_says_why_and_changes_nothing(name):
    random, refusals = Random(2), 0
    moves = [move for _, move, _ in positions(name)]
    for sitting in sittings(name):
        part = sitting.part(0, 0, random.randrange(len(sitting.deals[0].moves)))
        before = deepcopy((part.states()[-2:], part.deals))
        for move in random.sample(moves, 30):
            try:
                part.push(move if move.seat is None else replace(move, seat=part.to_move))
            except Refusal as refusal:
                assert str(refusal).endswith(".")
                refusals += 1
            else:
                part.pop()
            assert part.state == before[0][-1]
            assert part.deals == before[1]
    assert refusals > 100


def test_a_record_replays_to_the_same_state(name):
    for sitting in sittings(name):
        for part in (sitting, sitting.part(0, 0, min(7, len(sitting.deals[0].moves) // 2))):
            again = parse_record(record_bytes(Record(part))).sitting
            assert (again.state, again.deals) == (part.state, part.deals)


def shown_cards(narrator, before, after, seat):
    """All that a seat is shown of a move, and the cards named there."""
    views = before.view(seat), after.view(seat)
    steps = narrator.steps(*views, NAMES._replace(people=(seat,)))
    named = [
        str(getattr(value, "__dict__", value))
        for step in steps
        for value in (step.sentence.values if step.sentence else {}).values()
    ]
    assert all("{" not in str(step.sentence) for step in steps)
    # What a joker stands for is no card that anybody holds.
    piles = [pile._replace(stands_for=(), also_needs=None) for step in steps for pile in step.piles]
    return set(re.findall(r"'([A2-9TJQK][CDHS]|X)'", repr((views, piles)) + "".join(named)))


def test_no_view_or_narration_holds_a_card_that_the_seat_has_not_seen(name):
    narrator = kit_of(name).table_kit.narrator
    for sitting in sittings(name)[: SITTINGS[name] // 2]:
        states, seat = sitting.states(0), sitting.options.players - 1
        seen = set(states[0].hands[seat]) | set(OUT_OF_HAND[name](states[0]))
        for before, after in pairwise(states[:41]):
            seen |= set(after.hands[seat])
            if name != "conquian" or after.table.phase.name != "EXCHANGE":
                seen |= set(OUT_OF_HAND[name](after))
            shown = shown_cards(narrator, before, after, seat)
            assert set(after.hands[seat]) <= shown <= seen


def test_a_narration_ends_on_the_table_as_it_now_lies(name):
    table = kit_of(name).table_kit
    for before, _, after in positions(name, every=3):
        steps = table.narrator.steps(before.view(0), after.view(0), NAMES)
        assert steps[-1].piles == table.begin(after.view(0)).piles()


def test_the_narrator_has_a_title_for_every_move(name):
    narrator = kit_of(name).table_kit.narrator
    for state, move, _ in positions(name, every=3):
        if move.seat is not None:
            title = str(narrator.move_title(state.view(move.seat), move))
            assert title.endswith(".") and "{" not in title
