from collections import Counter
from itertools import chain
from types import SimpleNamespace

import pytest

from conquian_desktop.coach.advice import bot_of
from conquian_desktop.coach.review import verdict_of
from conquian_desktop.games.registry import kit_of
from conquian_desktop.play import puzzles, skill
from conquian_desktop.play.progress_kits import progress_kits
from conquian_desktop.play.your_game import with_rules
from conquian_desktop.storage.progress import Progress
from tests.driver.positions import played
from tools.puzzles import conquian, mining


def attempt(table, move):
    table.session.accept(SimpleNamespace(move=move))
    table.settle()
    return table.snapshot.coach


@pytest.mark.parametrize(
    ("game", "preset", "fewest"),
    [
        *[("conquian", "classic", 200), ("conquian", "mexican", 40)],
        *[("konkan", "51", 100), ("konkan", "konkan", 40), ("konkan", "hand", 40)],
    ],
)
def test_every_puzzle_replays_and_has_a_move_that_is_clearly_best(game, preset, fewest):
    mined, everything = puzzles.mined(game, preset), puzzles.mined(game)
    assert len({puzzle.id for puzzle in everything}) == len(everything) and len(mined) >= fewest
    themes = Counter(puzzle.theme for puzzle in mined)
    assert themes.keys() == progress_kits()[game].themes.keys()
    assert min(themes.values()) >= fewest / 10
    assert {with_rules(game, puzzle.options).preset.name for puzzle in mined} == {preset}
    assert [puzzle.difficulty for puzzle in mined] == sorted(each.difficulty for each in mined)
    for puzzle in mined:
        sitting, choices = puzzle.sitting(), puzzle.choices()
        assert 0 < puzzle.equal < len(choices)
        kit_of(game).table_kit.begin(sitting.state.view(sitting.to_move)).preview(choices[0].move)
        for choice in choices:
            sitting.game.apply(sitting.state, choice.move)
        for wrong in choices[puzzle.equal :]:
            cost = choices[0].chances.value - wrong.chances.value
            assert verdict_of(game, cost, wrong.error).is_error and cost > 1.5 * bot_of(game).SLIP


@pytest.mark.parametrize(
    ("game", "rules", "preset"),
    [
        ("conquian", {"hand_size": 9, "exchange": True, "hitting": False}, "mexican"),
        ("konkan", {"konkan": False, "opening_needs_run": False, "partners": True}, "hand"),
        ("konkan", {"opening": 71}, "51"),
    ],
)
def test_rules_without_puzzles_of_their_own_get_those_of_the_nearest(game, rules, preset):
    assert puzzles.preset_for(with_rules(game, rules)).name == preset


@pytest.mark.parametrize("game", ["conquian", "konkan"])
def test_an_equal_move_solves_a_puzzle_which_then_explains_itself(launch, game):
    table = launch()
    puzzle = next(each for each in puzzles.mined(game) if each.equal > 1)
    table.activities.solve([puzzle])
    table.settle()
    status = attempt(table, puzzle.choices()[puzzle.equal - 1].move)
    assert not status.verdict.is_error and puzzles.solved(table.progress) == {puzzle.id}
    assert str(progress_kits()[game].themes[puzzle.theme].moral) in str(status.words)
    assert "This is the best move" not in str(status.words)


def test_a_missed_puzzle_returns_after_three_others_until_it_is_right_first_time(launch):
    table, among = launch(), puzzles.mined("conquian")[:9]
    table.activities.solve(among)
    met = []
    for number in range(6):
        table.settle()
        puzzle = table.mode.puzzle
        met.append(among.index(puzzle))
        if number == 0:
            assert attempt(table, puzzle.choices()[-1].move).verdict.is_error
            table.session.check.press("back")
        attempt(table, puzzle.choices()[0].move)
        assert (among[0].id in puzzles.solved(table.progress)) == (number >= 4)
        table.session.check.press("next")
    assert met == [0, 1, 2, 3, 0, 4]


def test_skipping_goes_through_them_all(launch):
    table, among, met = launch(), puzzles.mined("conquian")[:4], []
    table.activities.solve(among)
    while table.mode.following:
        met.append(table.mode.puzzle)
        table.session.check.press("next")
    assert (*met, table.mode.puzzle) == among


def test_your_own_mistake_joins_the_queue_and_a_damaged_one_is_passed_over(launch):
    table = launch()
    record, history = played("conquian", 1), table.saver.history
    position = [n for n, move in enumerate(record.sitting.moves) if move.seat == 0][2]
    history.add(record)
    figures = skill.DealFigures(0, 3, 0.3, 0, (999, position))
    history.save_review(history.entries()[0], skill.written([figures]))
    own = puzzles.mistakes(table.activities.past.reviewed_deals("conquian"))
    table.progress.put("puzzles", "count", 1)
    table.activities.solve([*puzzles.mined("conquian"), *own])
    assert table.mode.puzzle == own[1]
    assert table.mode.state == record.sitting.states()[position]


def test_mistyped_progress_is_taken_for_none(home):
    progress, among = Progress(home), puzzles.mined("conquian")
    progress.update({"puzzles": {"count": "many", among[0].id: [1]}})
    assert puzzles.next_puzzle(progress, among) == among[0]
    puzzles.keep_attempt(progress, among[0], True)
    assert puzzles.solved(progress) == {among[0].id}


def test_the_table_does_not_give_a_win_away(launch):
    table = launch()
    table.activities.solve(
        [each for each in puzzles.mined("conquian") if each.theme == "rearrange"]
    )
    table.settle()
    assert not table.snapshot.offers and "lay" not in table.snapshot.enabled


def test_the_tool_mines_a_win_that_takes_a_meld_apart(monkeypatch):
    monkeypatch.setattr(mining, "DEEP", 0.05)
    found = (mining.mine(conquian.SOURCE, number, ["rearrange"]) for number in range(1, 200))
    puzzle = next(chain.from_iterable(found))
    sitting, best = puzzle.sitting(), puzzle.choices()[0].move
    before = sitting.state.table.melds[best.seat]
    assert sitting.game.apply(sitting.state, best).table.outcome.winner == best.seat
    assert any(all(set(old) - set(new) for new in best.melds) for old in before)
