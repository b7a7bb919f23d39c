"""What a snapshot says, and when."""

from conquian_desktop.play.modes.lesson import LessonMode
from conquian_desktop.play.your_game import with_rules
from conquian_desktop.rules.cards import by_rank
from tests.driver.headless import HeadlessTable
from tests.driver.positions import played
from tests.presentation.test_people import ANA, LUIS, hand, seated


def under_way(game="conquian"):
    table = HeadlessTable()
    table.play(played(game, 5, lambda sitting: len(sitting.moves) > 3 and sitting.to_move == 0))
    return table


def test_undo_marks_the_deal_as_helped():
    table = under_way()
    assert not table.mode.match.notes.helped
    table.session.undo()
    assert table.mode.match.notes.helped == {0}


def test_undo_brings_back_the_order_of_the_hand():
    table = under_way("konkan")
    order = hand(table, 0)
    table.move()
    table.settle()
    table.selection.sort(by_rank)
    assert hand(table, 0)[: len(order)] != order
    table.session.undo()
    assert hand(table, 0) == order


def test_the_moves_that_set_a_lesson_up_cannot_be_undone():
    table = HeadlessTable()
    table.session.enter(LessonMode(with_rules("konkan", {}), 1))
    table.settle()
    assert any(move.seat == 0 for move in table.mode.match.sitting.moves)
    assert "undo" not in table.snapshot.enabled


def test_the_number_of_a_deal_is_kept_from_people_until_it_is_over():
    table = seated("conquian", (ANA, LUIS), number=77)
    assert "77" not in str(table.snapshot.title)
    table.finish_deal()
    assert "77" in str(table.snapshot.title)


def test_the_score_waits_until_the_last_move_has_been_seen():
    table = under_way()
    table.finish_deal()
    *during, last = (snapshot.scores.rows[-1][1:] for snapshot in table.snapshots[-3:])
    assert during == [(0, 0)] * 2 and last == table.mode.match.sitting.standing.totals != (0, 0)


def test_a_hint_on_its_way_is_dropped_when_the_move_is_made():
    table = under_way()
    table.session.hints.ask()
    table.move()
    table.settle()
    assert not table.snapshot.bar.is_remark and not table.mode.match.notes.helped


def test_a_private_card_is_not_read_out_under_the_cover():
    table = seated("konkan", (ANA, LUIS))
    step = table.session.table_state.story[0][0]._replace(private=True)
    table.session.table_state.playback.waiting.append(step)
    table.session.table_state.playback.running = table.timers[0].active = True
    table.snapshots.clear()
    table.settle()
    assert table.mode.covered and not any(snapshot.spoken for snapshot in table.snapshots)


def test_the_seat_that_acts_is_the_one_whose_step_is_on_show():
    table = under_way()
    table.snapshots.clear()
    table.move()
    table.settle()
    acting = [[n for n, seat in enumerate(s.seats) if seat.acts] for s in table.snapshots]
    assert acting[0] == acting[-1] == [0] and [1] in acting
