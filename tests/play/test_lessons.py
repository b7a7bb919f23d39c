import re
from dataclasses import replace

import pytest

from conquian_desktop.coach.advice import choose
from conquian_desktop.games.registry import GAMES, rules_of
from conquian_desktop.play import house_rules
from conquian_desktop.play.modes.lesson import LessonMode, finished_lessons, lessons_of
from conquian_desktop.play.your_game import with_rules
from conquian_desktop.storage.progress import Progress

PRESETS = {
    f"{preset.name}-{players}": with_rules(game, {**options, "players": players})
    for game in GAMES
    for preset in rules_of(game).presets
    for players, options in preset.options.items()
    if game == "conquian" or players == 4
}
ODD = {
    "gentle": with_rules("conquian", {"forcing": False, "upcard": True, "fewest_wins": True}),
    "ten-exchanged": with_rules("conquian", {"exchange": True, "first_to": 3}),
    "seven-hit": with_rules("conquian", {"hand_size": 7}),
    "high": with_rules("konkan", {"opening": 101, "rising_opening": True, "low_ace": 1}),
    "low": with_rules("konkan", {"opening": 1, "knock_out": 101, "ask_any_round": True}),
}
# Each word of the game, with the lesson that says what it means.
EXPLAINED = {
    "conquian": {
        "stock|meld|discard|run": "taking",
        "set": "sets",
        "pass|dead": "passing",
        "counter": "eleventh-card",
        "exchange": "mexican",
        "borrow": "borrowing",
        "force": "forcing",
        "hit": "hitting",
    },
    "konkan": {
        "stock|draw|discard": "turn",
        "run": "runs",
        "set|meld": "sets",
        "points": "values",
        "go down|are down": "going-down",
        "pick up": "picking-up",
        "lay(ing)? off": "laying-off",
        "joker": "jokers",
        "go(ing)? out": "score",
        "partner": "partners",
        "a Hand": "holding-back",
        "[Kk]onkan": "konkan",
        "ask": "asking",
    },
}


def solve(mode):
    sitting = mode.match.sitting
    while (seat := mode.to_move) is not None:
        move = mode.set_hint().move if seat == 0 else mode.match.seats[seat].next_move()
        assert seat or mode.objection(move) is None
        sitting.push(move)


@pytest.mark.parametrize("yours", (PRESETS | ODD).values(), ids=PRESETS | ODD)
def test_every_lesson_can_be_solved_under_your_rules_and_is_ticked_off(yours, home):
    progress = Progress(home)
    for number, lesson in enumerate(lessons_of(yours)[:-1]):
        mode = LessonMode(yours, number, progress)
        mode.keep()
        assert not finished_lessons(progress, yours)[number]
        solve(mode)
        mode.keep()
        assert mode.finished and str(lesson.moral) in str(mode.guide(False).words)
        assert mode.following().yours == yours
        if lesson.id in ("eleventh-card", "score", "holding-back", "konkan", "asking"):
            won = mode.match.sitting.outcome
            assert (won and won.winner == 0) or (yours.game, lesson.id) == (
                "conquian",
                "holding-back",
            )
        if lesson.id == "score":
            assert mode.match.sitting.outcome.scores == (-yours.options.out_bonus, 32)
    assert finished_lessons(progress, yours)[:-1] == [True] * (number + 1)


@pytest.mark.parametrize("yours", PRESETS.values(), ids=PRESETS)
def test_no_word_is_used_before_its_lesson_or_without_it(yours):
    taught = set()
    for lesson in lessons_of(yours):
        taught.add(lesson.id)
        tasks = ((task.turning or "", task.words, task.correction) for task in lesson.tasks)
        said = " ".join(str(words) for task in (*tasks, [lesson.moral]) for words in task)
        for words, explained_in in EXPLAINED[yours.game].items():
            assert explained_in in taught or not re.search(rf"\b({words})", said), (words, said)


def test_the_lessons_give_your_own_figures():
    def said(name, lesson_id):
        lesson = next(each for each in lessons_of(PRESETS[name]) if each.id == lesson_id)
        return f"{lesson.tasks[0].words} {lesson.moral}"

    assert "dealt 8 cards, but you win by melding 9" in said("mexican-3", "eleventh-card")
    assert "worth 71 points together, and one must be a run" in said("71-4", "going-down")
    assert "must be a run" not in said("hand-4", "going-down")
    assert "must beat your 51" in said("saudi-4", "going-down")
    assert "Go over 301" in said("knock-out-4", "score")


@pytest.mark.parametrize("name", ["classic-2", "mexican-3", "konkan-4", "hand-partners-4"])
def test_the_course_ends_with_a_whole_deal_that_has_a_word_for_each_turn(name, home):
    yours, progress, heard = PRESETS[name], Progress(home), set()
    mode = LessonMode(yours, len(lessons_of(yours)) - 1, progress)
    sitting = mode.match.sitting
    assert not sitting.moves
    assert (
        house_rules.nearest(yours.rules, yours.rules.presets, vars(sitting.options)) == yours.preset
    )
    while not mode.finished:
        if (seat := mode.to_move) == 0:
            heard.add(mode.guide(False).words.values["text"].text)
        sitting.push(
            sitting.chance_move() or choose(yours.game, sitting.state.view(seat), "greedy", 0)
        )
    mode.keep()
    assert len(heard) >= 3 and finished_lessons(progress, yours)[-1]
    assert mode.following() is None and str(mode.onward().button) == "Home"


def test_the_partner_finds_the_run_whichever_meld_is_laid_first():
    yours = with_rules("konkan", {"players": 4, "partners": True})
    mode = LessonMode(yours, [each.id for each in lessons_of(yours)].index("partners"))
    usual = mode.set_hint().move
    mode.match.sitting.push(replace(usual, steps=usual.steps[::-1]))
    solve(mode)
    assert mode.match.sitting.outcome.winner == 2
