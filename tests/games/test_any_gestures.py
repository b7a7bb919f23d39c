"""No sequence of gestures builds an illegal move, loses a card or raises more than a Refusal."""

from collections import Counter
from random import Random

import pytest

from conquian_desktop.games.registry import GAMES, kit_of, rules_of
from conquian_desktop.games.table.draft import DraftReason
from conquian_desktop.games.table.piles import NEW_MELD, Kind
from tests.games.gestures import drop, lying, random_gestures
from tests.games.konkan.test_draft import rich_position
from tests.rules.tables import KONKAN, random_move, random_sitting, refused


def cards_on(draft):
    piles = lying(draft)
    shown = Counter(card for cards in piles.values() for card in cards)
    # Picking up a discard turns up another one under it.
    return shown.total(), shown.keys() - {None}, piles


def wander(game, state, random):
    """The kinds of move that were built."""
    view, built = state.view(state.table.to_move), set()
    draft = kit_of(game.name).table_kit.begin(view)
    count, faces, _ = cards_on(draft)
    for _ in range(8):
        assert str(draft.prompt()).endswith((".", "!"))
        assert str(draft.progress(view.seat, ()))
        following = random_gestures(draft, random) + list(filter(None, [draft.no_choice_pass()]))
        for move in {each.move for each in following} - {None}:
            game.apply(state, move)
            built.add(type(move).__name__)
        draft = random.choice([each for each in following if each.move is None] or [draft])
        now_count, now_faces, piles = cards_on(draft)
        assert now_count == count
        assert faces <= now_faces
        assert all(cards for zone, cards in piles.items() if zone.kind is Kind.MELD)
    return built


@pytest.mark.parametrize(
    ("name", "deals", "kinds"),
    [("conquian", 25, "Exchange Pass Take Force Discard"), ("konkan", 2, "Draw Play")],
)
def test_in_random_play(name, deals, kinds):
    game, random, built = rules_of(name), Random(4), set()
    for _ in range(deals):
        sitting = random_sitting(game, random)
        while sitting.outcome is None and len(sitting.moves) < 150:
            rare = getattr(sitting.state.table, "can_force", False)
            rare = rare or sitting.state.table.phase.name in ("HIT", "FIRST")
            if sitting.to_move is not None and (rare or random.random() < 0.1):
                built |= wander(game, sitting.state, random)
            sitting.push(random_move(sitting, random))
    assert built == set(kinds.split())


def test_among_many_melds_and_jokers():
    random = Random(5)
    built = [wander(KONKAN, rich_position(random), random) for _ in range(40)]
    assert sum("Play" in kinds for kinds in built) > 20


@pytest.mark.parametrize("name", GAMES)
def test_nothing_lands_while_another_seat_is_to_move(name):
    sitting = random_sitting(rules_of(name), Random(6))
    draft = kit_of(name).table_kit.begin(sitting.state.view(sitting.state.table.dealer))
    with refused(DraftReason.WAIT):
        drop(draft, draft.view.hand[0], NEW_MELD)
    assert (draft.buttons(()), draft.meld_offers(), draft.no_choice_pass()) == ([], [], None)
