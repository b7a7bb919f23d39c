import shutil

import pytest
from PySide6.QtCore import QLocale, Qt

from conquian_desktop.app import Program
from conquian_desktop.play.your_game import name_of
from conquian_desktop.presentation.home.choosing import offers
from tests.driver.window import Driver, LocalWorker, turn_events, wait_until
from tests.storage.samples import SAMPLES
from tests.ui.home.visiting import all_words, click, home_of, part

Key = Qt.Key


@pytest.fixture
def newcomer(launch):
    def greeted(**settings):
        you = launch(tutorial_offered=False, **settings)
        you.program.home.greet()
        return you

    return greeted


@pytest.mark.parametrize(
    ("locale", "first"),
    [
        ("en_US", ["classic", "mexican", "konkan", "hand", "hand-partners", "saudi"]),
        ("es_MX", ["mexican", "nine", "classic"]),
        ("en_MX", ["mexican", "nine", "classic"]),
        ("es_ES", ["mexican", "classic"]),
        ("ar_SA", ["saudi", "konkan", "hand", "hand-partners", "classic"]),
        ("ar_JO", ["hand", "hand-partners", "konkan"]),
        ("ar_KW", ["gulf", "konkan"]),
        ("ar_IQ", ["konkan", "hand"]),
        ("C", ["classic", "mexican"]),
    ],
)
def test_the_games_of_the_region_and_the_language_are_offered_first(locale, first):
    offered = [offer.preset.name for offer in offers([], locale)]
    assert offered[: len(first)] == first and len(offered) == len(set(offered)) == 12


def test_three_clicks_lead_from_the_first_launch_to_your_own_table_and_you_are_not_asked_again(
    newcomer, launch
):
    you = newcomer()
    assert home_of(you).page.name == "game"
    click(you, "conquian/mexican", "size-3", "deal")
    you.settle()
    options = you.sitting.options
    assert home_of(you).isHidden() and (options.players, options.hand_size) == (3, 8)
    assert you.window.windowTitle().startswith("Mexican")
    assert you.program.saver.history.entries() == []
    you.close()
    you = launch(fresh=True)
    you.program.home.greet()
    assert home_of(you).isHidden() and you.sitting.options == options


def test_a_learner_starts_on_the_first_lesson_of_their_game_and_comes_back_to_its_lessons(newcomer):
    you = newcomer()
    click(you, "konkan/hand", "teach")
    you.settle()
    assert you.session.mode.lesson.id == "turn" and not you.sitting.options.konkan
    you.click_on(you.window.notices.pinned.dismiss)
    assert home_of(you).isVisible() and home_of(you).page.name == "lessons"
    you.keys([Key.Key_Escape, Key.Key_Escape])
    assert you.snapshot.game == "konkan" and you.record.notes.players[1].character == "rabbit"


def test_the_keyboard_alone_answers_and_escape_takes_what_is_marked(newcomer):
    you = newcomer(language="es")
    assert QLocale().name().startswith("es") and part(you, "conquian/mexican").hasFocus()
    you.keys([Key.Key_Down, Key.Key_Return, Key.Key_Escape])
    assert home_of(you).page.name == "" and part(you, "game").accessibleName() == "Hand"


@pytest.mark.parametrize("sample", ["home-1", "home-0.2"])
def test_nobody_in_a_released_home_is_asked_and_each_has_the_rules_last_played(
    launch, home, sample
):
    shutil.copytree(SAMPLES / sample, home)
    you = launch(fresh=True)
    you.program.home.greet()
    for profile in you.program.profiles.all:
        last = you.program.saver.game_of(profile.id).sitting
        you.program.profiles.choose(profile.id)
        turn_events()
        assert home_of(you).isHidden()
        assert you.program.home.presenter.title == str(name_of(last.game, last.options))


def test_each_new_profile_is_asked_and_keeps_a_game_of_its_own(newcomer):
    you = newcomer()
    click(you, "konkan/saudi", "deal")
    profiles, first = you.program.profiles, you.program.profiles.current.id
    profiles.choose(profiles.add("Ana").id)
    assert part(you, "teach").isVisible()
    click(you, "conquian/nine", "deal")
    assert you.sitting.options.hand_size == 9
    profiles.choose(first)
    turn_events()
    you.program.home.open()
    assert part(you, "game").accessibleName() == "Saudi Hand" and you.sitting.options.rising_opening


@pytest.mark.parametrize(
    ("offer", "name", "others"),
    [
        ("konkan/hand", "Hand", ("Konkan", "konkan", "Conquian", "Classic")),
        ("konkan/konkan", "Konkan", ("Conquian", "Classic", "Mexican")),
        ("conquian/mexican", "Mexican", ("Konkan", "Classic", "Hitting")),
    ],
)
def test_every_page_and_all_that_it_leads_to_is_of_your_game(newcomer, offer, name, others):
    you = newcomer()
    you.program.worker.held = True
    click(you, offer, "deal")
    ways = {"daily": "", "ladder": "fox", "puzzles": "next", "lessons": "lesson-1", "progress": ""}
    for page, way in {"": "", **ways}.items():
        you.program.home.open(page, part="medals")
        words = all_words(you)
        assert name in words and not any(other in words for other in others), words
        if way or page == "daily":
            you.click_on(part(you, way) if way else home_of(you).page.first)
            title = you.window.windowTitle().removesuffix("Conquian Desktop")
            assert name in title and not any(other in title for other in others), title


def test_the_heading_changes_your_game_to_saved_rules_and_a_game_under_way_waits(offered):
    saved = [{"game": "konkan", "name": "<b>Teta", "options": {"opening": 41, "players": 3}}]
    you = offered(saved_rules=saved)
    you.button("pass")
    you.settle()
    record = you.record
    you.program.home.open()
    click(you, "game", "konkan/saved:<b>Teta", "keep")
    assert part(you, "game").accessibleName() == "<b>Teta" and you.record is record
    assert part(you, "continue").accessibleName() == "Go on with Classic"
    you.program.worker.held = True
    click(you, "deal")
    assert (you.sitting.options.opening, you.sitting.options.players) == (41, 3)


def test_the_launch_goes_on_beneath_the_question_and_the_title_names_no_game(qapp, home):
    program, frames = Program(LocalWorker()), []
    program.window.view.painted.connect(lambda: frames.append(True))
    program.home.greet()
    you = Driver(program)
    wait_until(lambda: frames)
    assert home_of(you).isVisible() and you.window.windowTitle() == "Conquian Desktop"
    you.close()
