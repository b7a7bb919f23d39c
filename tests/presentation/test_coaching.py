"""Coach mode, the hint's choices, challenges, and looking back."""

from itertools import chain
from types import SimpleNamespace

import pytest

from conquian_desktop.coach import advice
from conquian_desktop.coach.checks import grade_try
from conquian_desktop.coach.review import Verdict
from conquian_desktop.games.bots.bot import Chances, WeighedMove
from conquian_desktop.games.bots.principles import OTHER, Reason
from conquian_desktop.games.table.piles import PILE, Kind, hand_of
from conquian_desktop.play.modes.find_the_move import FindTheMove
from conquian_desktop.play.modes.mode import LookBack, Replay
from conquian_desktop.presentation.table.options import TableOptions
from conquian_desktop.presentation.table.replay import show_move
from conquian_desktop.words import Phrase
from tests.driver.headless import HeadlessTable
from tests.driver.positions import conquian_under_way, played
from tests.games.gestures import drop
from tests.presentation.test_people import ANA, LUIS, cards_named, ever_seen, pass_on, seated
from tests.presentation.thrown_away import PASS, before_the_win


def table_with(record, **options):
    table = HeadlessTable()
    table.session.configure(TableOptions(**options))
    table.play(record)
    return table


def make(table, move):
    table.session.accept(SimpleNamespace(move=move))


def faces(snapshot):
    return {row.card for row in snapshot.cards}


@pytest.mark.parametrize("answer", ["back", "play", "undo"])
def test_coach_mode_stops_a_mistake_before_it_turns_a_card(answer):
    record, _ = before_the_win()
    table, made = table_with(record, coach_mode=True), len(record.sitting.moves)
    before = table.snapshot
    make(table, PASS)
    table.settle()
    table.session.hurry()
    assert str(table.snapshot.coach.title) == "Take it back?" and record.notes.helped == {0}
    assert len(record.sitting.moves) == made and faces(table.snapshot) <= faces(before)
    assert "Remember: Look for the win first." in str(table.snapshot.coach.words)
    table.session.undo() if answer == "undo" else table.session.press(answer)
    table.settle()
    assert table.snapshot.coach is None
    assert record.sitting.moves[made:][:1] == [PASS] * (answer == "play")
    if answer == "play":
        assert table.session.table_state.playback.shown == list(
            chain(*table.session.table_state.story)
        )
    else:
        assert table.snapshot.bar == before.bar and table.session.table_state.your_turn


def test_a_good_move_waits_for_no_check_and_is_not_helped():
    record, win = before_the_win()
    table = table_with(record, coach_mode=True)
    make(table, win)
    assert record.sitting.outcome and not record.notes.helped


def test_a_good_move_made_before_the_coach_has_looked_goes_through():
    record, win = before_the_win()
    table = table_with(record)
    table.session.configure(TableOptions(coach_mode=True))
    make(table, win)
    assert not record.sitting.outcome and table.snapshot.coach is None
    table.settle()
    assert table.snapshot.result and not record.notes.helped


def test_play_does_not_wait_long_for_a_slow_coach():
    record, _ = before_the_win()
    table, made = table_with(record, coach_mode=True), len(record.sitting.moves)
    make(table, PASS)
    next(timer for timer in table.timers if timer.active).timeout()
    assert record.sitting.moves[made] == PASS
    assert "check" not in {request.topic for request in table.worker.waiting}


def test_without_coach_mode_nothing_is_checked():
    record, _ = before_the_win()
    table = table_with(record)
    make(table, PASS)
    assert record.sitting.moves[-1] == PASS and not record.notes.helped


def test_the_hints_choices_are_previewed_and_go_with_the_next_gesture():
    table = table_with(conquian_under_way(), hint_choices=True)
    session, turn = table.session, table.session.table_state.draft
    hint = advice.hint("conquian", turn.view)
    session.hints.ask()
    table.settle()
    shown = table.snapshot.coach.choices
    assert [row.chances for row in shown] == [choice.chances for choice in hint.choices[:3]]
    assert len({str(row.title) for row in shown}) == len(shown) > 1

    def laid_out():
        return session.table_state.draft, session.table_state.pointer

    session.hints.preview(1)
    assert laid_out() == turn.preview(hint.choices[1].move) != turn.preview(hint.move)
    session.hints.preview(None)
    assert laid_out() == turn.preview(hint.move)
    session.hints.ask()
    assert table.snapshot.coach.chosen == 1 and laid_out() == turn.preview(hint.choices[1].move)
    session.undo()
    assert table.snapshot.coach is None and session.table_state.draft == turn


def challenge(ended, **more):
    record, win = before_the_win()
    words = dict.fromkeys(("title", "task"), Phrase("Hint"))
    mode = FindTheMove(record, 0, len(record.sitting.moves), 0, **words, ended=ended.append, **more)
    table = HeadlessTable()
    table.session.enter(mode)
    table.settle()
    return table, win


def test_a_challenge_goes_on_until_a_good_move_is_found():
    ended = []
    table, win = challenge(ended)
    mode, before = table.mode, table.snapshot
    make(table, PASS)
    table.settle()
    assert table.snapshot.coach.verdict is Verdict.MISTAKE and not mode.solved
    assert not cards_named(table.snapshot.coach) and faces(table.snapshot) <= faces(before)
    table.session.check.press("back")
    make(table, win)
    table.settle()
    assert table.snapshot.coach.verdict is Verdict.BEST
    table.session.check.press("leave")
    assert ended == [mode] and (mode.solved, mode.tries, mode.helped) == (True, 2, False)
    assert table.mode.counts and table.snapshot.coach is None


def test_a_challenge_takes_a_move_known_to_be_equal():
    table, _ = challenge([], equal=(PASS,))
    make(table, PASS)
    table.settle()
    assert table.mode.solved and table.snapshot.coach.verdict is Verdict.FINE


@pytest.mark.parametrize("tried", [False, True])
def test_leaving_a_challenge_counts_only_after_a_try(tried):
    ended = []
    table, _ = challenge(ended)
    if tried:
        make(table, PASS)
        table.settle()
    table.session.leave()
    assert [mode.solved for mode in ended] == [False] * tried


@pytest.mark.parametrize("game", ["conquian", "konkan"])
def test_a_look_back_shows_only_what_the_viewer_has_seen(game):
    table = seated(game, (ANA, LUIS), number=4)
    table.mode.match.notes.numbers.clear()  # or the log would name the cards of the cut
    live = table.mode
    table.session.lay_table()
    show_move(table.session, 0)
    assert table.mode is live  # under the cover
    for _ in range(5):
        pass_on(table)
    states, before = live.match.sitting.states(), table.snapshot
    for position in range(len(states)):
        show_move(table.session, position)
        snapshot = table.snapshot
        assert (snapshot.replay.position, snapshot.viewer) == (position, before.viewer)
        assert cards_named(snapshot._replace(counts=None)) <= ever_seen(states, before.viewer)
        shown = {row.zone for row in snapshot.cards if row.card and row.zone.kind is Kind.HAND}
        assert shown == {hand_of(before.viewer)} and not snapshot.replay.can_play_on
        assert not {"as_dealt", "other_seat", "review", "hint"} & snapshot.enabled
    table.session.leave()
    assert table.mode is live and table.snapshot.cards == before.cards


def test_a_look_back_keeps_a_half_built_turn_and_a_finished_deal_opens_in_full():
    table = table_with(conquian_under_way())
    table.selection.take_offer(0)
    draft = table.session.table_state.draft
    show_move(table.session, 2)
    assert type(table.mode) is LookBack
    table.session.leave()
    assert table.session.table_state.touched and table.session.table_state.draft == draft
    table.play(played("conquian", 5))
    show_move(table.session, 2)
    assert type(table.mode) is Replay and table.mode.position == 2


def test_a_mode_can_withhold_what_would_give_the_answer_away():
    table, _ = challenge([])
    assert table.snapshot.offers and "lay" in table.snapshot.enabled
    with table.session.change():
        table.mode.withheld = ("lay",)
    snapshot = table.snapshot
    assert not snapshot.offers and "lay" not in snapshot.enabled
    assert str(snapshot.bar.prompt) == "Your move. The earlier ones are in the drawer (F9)."
    assert [(button.command, button.main) for button in snapshot.bar.buttons] == [("pass", False)]


def test_a_try_is_explained_against_itself_and_not_against_the_move_once_played():
    view = conquian_under_way().sitting.state.view(0)
    best = advice.hint("conquian", view)
    given, tried = best._replace(reason=Phrase("Hint")), best.choices[-1]
    reason = grade_try("conquian", view, tried.move, given, False).better.reason
    assert reason == advice.explain("conquian", view, best.choices[0], tried).sentence


def test_a_solved_puzzle_counts_the_cards_that_lie_on_the_table():
    table, win = challenge([])
    before = table.snapshot.seats[0].meter
    make(table, win)
    table.settle()
    assert str(table.snapshot.seats[0].progress) == "11 of 11" and before != (11, 11)


def test_a_hint_in_mid_turn_goes_on_from_the_cards_laid(monkeypatch):
    table = HeadlessTable()
    table.play(conquian_under_way())
    state, told = table.session.table_state, []
    (other, *_), mine = state.offered.melds, state.offered.melds[-1]
    takes = [drop(offer.draft, offer.draft._hand[0], PILE).move for offer in (other, mine)]
    choices = [WeighedMove(move, Chances(0.5, 0.2, 0.3)) for move in takes]
    good = Reason(OTHER, Phrase("Good."))
    monkeypatch.setattr(advice, "weigh", lambda *_: choices)
    monkeypatch.setattr(advice, "explain", lambda *given: told.append(given[-1]) or good)
    table.session.accept(mine.draft)
    table.session.hints.ask()
    table.settle()
    assert state.draft.piles() == mine.draft.piles() and state.pointer.card == takes[1].discard
    assert str(table.snapshot.bar.prompt) == "Good." and state.draft.view.table.face_up in told[0]
