from collections import Counter
from types import SimpleNamespace

import pytest

from conquian_desktop.coach.advice import bot_of, explain
from conquian_desktop.coach.review import verdict_of
from conquian_desktop.games.bots.budget import EFFORT
from conquian_desktop.games.conquian.bot.endings import solved
from conquian_desktop.games.conquian.bot.knowledge import SeatKnowledge
from conquian_desktop.games.registry import kit_of
from conquian_desktop.play import puzzles, skill
from conquian_desktop.play.your_game import with_rules
from conquian_desktop.presentation.coaching.principle_pages import principles_of
from conquian_desktop.presentation.home.challenges import puzzles_of
from conquian_desktop.storage.progress import Progress
from tests.driver.positions import played
from tools.puzzles import conquian, konkan, mining
from tools.puzzles.__main__ import sought_puzzle
from tools.puzzles.collection import FEW, Collection, surplus
from tools.puzzles.seeking import PROVED, seeker_of

FILES = [("conquian", "classic"), ("conquian", "mexican"), ("konkan", "konkan"), ("konkan", "hand")]


def attempt(table, move):
    table.session.accept(SimpleNamespace(move=move))
    table.settle()
    return table.snapshot.coach


@pytest.mark.parametrize(("game", "preset"), FILES)
def test_every_puzzle_replays_and_has_a_move_that_is_clearly_best(game, preset):
    mined, everything = puzzles.mined(game, preset), puzzles.mined(game)
    assert len({puzzle.number for puzzle in everything}) == len(everything) and len(mined) >= 100
    taught = Counter(puzzle.principle for puzzle in mined)
    assert taught.keys() <= principles_of(game).keys() and max(taught.values()) <= len(mined) / 3
    tables = {with_rules(game, puzzle.options).preset.name for puzzle in mined}
    assert tables - {"hand-partners"} == {preset}
    assert [puzzle.difficulty for puzzle in mined] == sorted(each.difficulty for each in mined)
    assert sum(puzzle.difficulty == 1 for puzzle in mined) >= 0.32 * len(mined)
    contrasts = {(*puzzle.contrast,) for puzzle in mined}
    assert sum(each[::-1] in contrasts and each[0] < each[1] for each in contrasts) >= 2
    for puzzle in mined:
        sitting, choices = puzzle.sitting(), puzzle.choices()
        view = sitting.state.view(sitting.to_move)
        assert 0 < puzzle.equal <= len(choices) / 2
        assert len(choices) > 2 if puzzle.difficulty > 1 else mining.melds_on_table(game, view) < 4
        kit_of(game).table_kit.begin(view).preview(choices[0].move)
        for choice in choices:
            sitting.game.apply(sitting.state, choice.move)
        foil = choices[puzzle.equal]
        cost = choices[0].chances.value - foil.chances.value
        assert verdict_of(game, cost, foil.error).is_error and cost > 1.9 * bot_of(game).SLIP


@pytest.mark.parametrize(("game", "preset"), FILES)
def test_every_principle_has_puzzles_and_no_answer_is_the_safe_guess(game, preset):
    mined, seeker = puzzles.mined(game, preset), seeker_of(game)
    plain = next(each for each in mined if not each.totals and "partners" not in each.options)
    taught = Counter(puzzle.principle for puzzle in mined)
    sought = seeker.searches(plain.sitting().options).keys() - {PROVED}
    assert len(principles_of(game).keys() - sought) <= (preset == "hand")  # where nobody asks
    assert not {principle for principle in sought if taught[principle] < FEW}
    assert max(surplus(mined, puzzle.contrast) for puzzle in mined) <= FEW
    assert sum(map(seeker.is_proved, mined)) >= 10


def test_every_short_ending_has_the_solvers_own_figures(monkeypatch):
    monkeypatch.setenv(EFFORT, str(mining.DEEP))
    endings = [*filter(conquian.is_proved, puzzles.mined("conquian"))]
    assert len(endings) >= 20
    for puzzle in endings:
        sitting, stored = puzzle.sitting(), puzzle.choices()
        assert not any(choice.error for choice in stored), puzzle.id
        knowledge = SeatKnowledge(sitting.state.view(sitting.to_move))
        ending, outcomes = solved(knowledge, knowledge.choices())
        for move, chances, _ in stored:
            outcome = ending.outcome(knowledge.choice(move))
            exact = outcome[move.seat], outcome[-1]
            assert (chances.win, chances.draw) == pytest.approx(exact, abs=1e-3), puzzle.id
        most = max(2 * each[move.seat] + each[-1] - 1 for each in outcomes.values())
        assert stored[0].chances.value > most - bot_of("conquian").SLIP, puzzle.id


@pytest.mark.parametrize(
    ("game", "rules", "preset"),
    [
        ("conquian", {"hand_size": 9, "exchange": True, "hitting": False}, "mexican"),
        ("konkan", {"konkan": False, "opening_needs_run": False, "partners": True}, "hand"),
        ("konkan", {"opening": 71}, "konkan"),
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
    name = str(principles_of(game)[puzzle.principle].name)
    before = table.snapshot
    assert (str(before.coach.words), before.offers) == ("Find the best move.", ())
    assert name not in str(before.coach.title) and "lay" not in before.enabled
    status = attempt(table, puzzle.choices()[puzzle.equal - 1].move)
    assert not status.verdict.is_error and puzzles.solved(table.progress) == {puzzle.id}
    assert name in str(status.words) and table.snapshot.principle == puzzle.principle


def test_a_missed_puzzle_returns_after_three_others_until_it_is_right_first_time(launch):
    table, among = launch(), puzzles.mined("conquian")[:9]
    table.activities.solve(among)
    met = []
    for number in range(6):
        table.settle()
        puzzle = table.mode.puzzle
        met.append(among.index(puzzle))
        if number == 0:
            assert attempt(table, puzzle.choices()[puzzle.equal].move).verdict.is_error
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


def test_puzzles_solved_in_an_earlier_release_stay_counted(launch):
    table, classic = launch(), with_rules("conquian", {})
    count, new = len(puzzles.mined("conquian", "classic")), puzzles.mined("conquian", "classic")[0]
    states = dict.fromkeys(("conquian/26/10", "konkan/20/31", new.id), "solved")
    table.progress.update({"puzzles": states | {"conquian/486/34": 2}})
    assert puzzles_of(classic, table.activities).items[0].note == f"Solved: 2 of {count + 1}"


def test_a_drill_begins_with_your_own_slips_and_mixes_in_the_opposite_answer():
    entry, among = SimpleNamespace(id="game"), puzzles.mined("conquian", "classic")
    faults = skill.Fault(4, "take", 0.2), skill.Fault(6, "pass", 0.2)
    own, *rest = puzzles.drill("take", among, [(entry, skill.DealFigures(0, 3, 1, 0, (), faults))])
    assert own == puzzles.Mistake(entry, 0, 4)
    answers = Counter((each.principle == "take", each.contrast[0]) for each in rest)
    assert answers[True, "take"] > answers[False, "pass"] >= 3 and not answers[False, "take"]


def test_the_tool_mines_a_puzzle_whose_answer_the_rules_accept():
    positions = (
        each for number in range(1, 30) for each in mining.positions("conquian", {}, number)
    )
    puzzle = next(each for position in positions for each in position.puzzles(1))
    sitting, (best, *_) = puzzle.sitting(), puzzle.choices()
    sitting.push(best.move)
    assert best.chances.value - puzzle.choices()[puzzle.equal].chances.value >= 0.1


def test_the_tool_takes_no_more_of_one_answer_until_it_has_the_opposite():
    among, collection = puzzles.mined("conquian", "classic"), Collection((), 300)
    takes, passes = (
        [each for each in among if each.contrast == contrast and each.principle in contrast]
        for contrast in (["take", "pass"], ["pass", "take"])
    )
    counts = []
    for offered in (takes, passes[:2], takes):
        for puzzle in filter(collection.wants, offered):
            collection.add(puzzle)
        counts.append(len(collection.puzzles))
    assert counts == [3, 5, 8]


def test_a_sought_way_out_is_set_in_the_last_round_with_its_scores(launch):
    search, collection = (
        konkan.searches(with_rules("konkan", {}).options)[PROVED],
        Collection((), 9),
    )
    sought = (sought_puzzle(collection, "konkan", {"players": 2}, n, search) for n in range(1, 99))
    puzzle, table = next(filter(None, sought)), launch()
    table.activities.solve([puzzle])
    table.settle()
    state, answer = table.mode.state, puzzle.choices()[0].move
    assert state.table.last_round and [*state.table.standing.totals] == puzzle.totals != [0, 0]
    assert puzzle.sitting().game.apply(state, answer).table.outcome.winner == answer.seat
    assert any(step.on is not None for step in answer.steps)
    assert not attempt(table, answer).verdict.is_error


def test_the_coach_names_the_principle_that_a_konkan_puzzle_is_filed_under():
    for puzzle in puzzles.mined("konkan")[::3]:
        sitting, choices = puzzle.sitting(), puzzle.choices()
        view = sitting.state.view(sitting.to_move)
        reason = explain("konkan", view, choices[0], choices[puzzle.equal])
        assert reason.principle == puzzle.principle, puzzle.id
