"""A review shows the hand as the person had it, however long ago the deal was played."""

import json
from pathlib import Path
from random import Random

import pytest

from conquian_desktop.coach import advice
from conquian_desktop.coach.review import Grade, ReviewedMove, Verdict
from conquian_desktop.games.bots.bot import Chances
from conquian_desktop.play.modes.mode import Replay
from conquian_desktop.play.new_games import with_next_deal
from conquian_desktop.presentation.coaching.review import Review
from conquian_desktop.presentation.table.replay import seek
from conquian_desktop.rules.cards import joined
from conquian_desktop.storage.records import load_record, parse_record, record_bytes, write_record
from tests.driver.positions import conquian_under_way, played
from tests.presentation.test_coaching import make, table_with
from tests.presentation.thrown_away import PASS


def row(table):
    return joined(table.session.table_state.hand.cards)


def shuffle(table, rng):
    state = table.session.table_state
    state.hand.arrange([tuple(rng.sample(row(table), len(row(table))))])
    state.note_hand_order()


def stored(table):
    return parse_record(record_bytes(table.mode.match.record), resuming=True)


@pytest.mark.parametrize(("game", "rules"), [("conquian", {"first_to": 3}), ("konkan", {})])
def test_an_earlier_deal_of_a_stored_match_has_the_order_of_each_move(game, rules):
    table = table_with(played(game, 5, lambda sitting: True, **rules), assistance="real")
    rng, had = Random(1), {}
    while not table.mode.state.table.outcome and len(had) < 12:
        if len(had) % 3 == 0:
            shuffle(table, rng)
        had[table.mode.position] = row(table)
        table.move()
        table.settle()
    table.finish_deal()
    record = parse_record(record_bytes(with_next_deal(stored(table))), resuming=True)
    assert 1 < len(record.notes.hand_orders[0]) < len(record.sitting.deals[0].moves) / 2
    table.session.enter(Replay(record, 0))
    for position, order in had.items():
        seek(table.session, position)
        assert row(table) == order, position


def test_the_stored_sample_keeps_its_order():
    sample = Path(__file__).parent.parent / "samples" / "record-0.3-hand-orders.conquian"
    table = table_with(conquian_under_way())
    table.session.enter(Replay(load_record(sample)))
    seek(table.session, 11)
    assert row(table) == ("6S", "5C", "4S", "3S", "5H", "KH", "6H")


def test_trying_again_after_a_restart_keeps_the_order(monkeypatch):
    table = table_with(conquian_under_way(), assistance="real")
    shuffle(table, Random(2))
    order, position = row(table), table.mode.position
    hint = advice.hint("conquian", table.mode.state.view(0))
    mistake = Grade(Verdict.MISTAKE, PASS, Chances(0, 0, 1), hint)
    monkeypatch.setattr(
        "conquian_desktop.coach.review.review_step",
        lambda asked: ReviewedMove(
            asked.place, Chances(0), mistake if asked.place == position else None
        ),
    )
    make(table, PASS)
    table.finish_deal()
    later = table_with(conquian_under_way())
    later.session.enter(Replay(stored(table).last_game()))
    review = Review.of_table(later.session, lambda: None)
    review.start()
    later.settle()
    assert later.mode.position == position  # it opens on what decided the deal
    review.try_again()
    assert later.mode.playable and row(later) == order


@pytest.mark.parametrize("wrong", [7, "AH", [3], [{"x": ["AH"], "-1": ["AH"], "0": 5, "999": []}]])
def test_a_wrong_value_is_dropped(wrong):
    written = write_record(played("conquian", 5)) | {"hand_orders": wrong}
    assert "hand_orders" not in write_record(parse_record(json.dumps(written).encode()))
