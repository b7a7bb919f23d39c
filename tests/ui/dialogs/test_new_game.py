import random
from functools import partial

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QScrollArea

from conquian_desktop.games.bots.characters import CHARACTERS
from conquian_desktop.games.registry import rules_of
from conquian_desktop.play.seating import Seating
from conquian_desktop.storage.notes import Player
from conquian_desktop.storage.profiles import Profiles
from conquian_desktop.storage.settings import Settings
from conquian_desktop.ui.dialogs.common import Standard
from conquian_desktop.ui.dialogs.profile_editor import ProfileEditor
from conquian_desktop.ui.dialogs.seat_choice import SeatChoice
from conquian_desktop.ui.table import paint
from tests.driver.window import turn_events
from tests.ui.dialogs.test_dialogs import opened


def pick(box, text):
    QTest.keyClick(box, Qt.Key.Key_Home)
    for _ in range(box.findText(text)):
        QTest.keyClick(box, Qt.Key.Key_Down)
    assert box.currentText() == text


def click(button):
    assert button.isVisible()
    QTest.mouseClick(button, Qt.MouseButton.LeftButton)
    turn_events()


def rules(dialog, title):
    (item,) = dialog.offers.findItems(title, Qt.MatchFlag.MatchExactly)
    dialog.offers.scrollToItem(item)
    place = dialog.offers.visualItemRect(item).center()
    QTest.mouseClick(dialog.offers.viewport(), Qt.MouseButton.LeftButton, pos=place)


def seat(you, dialog, number, who, name=""):
    click(dialog.table_page.seats[number])
    choice = dialog.findChild(SeatChoice)
    QTest.keyClicks(choice.name, name)
    click(choice.choices[who])


def deal(you, dialog):
    click(dialog.buttons.button(Standard.Ok))
    you.settle()


def test_it_starts_the_choice_and_one_click_deals_the_same_again(launch):
    you = launch()
    dialog = opened(you, "new_game")
    pick(dialog.choices.length, "First to 3 wins")
    rules(dialog, "Mexican")
    click(dialog.choices.players.button(4))
    assert not dialog.remark.text() and "Differs" not in dialog.choices.about.text()
    seat(you, dialog, 1, "easy", "<b>Ana</b>")
    seat(you, dialog, 2, "rabbit")
    deal(you, dialog)
    options, players = you.sitting.options, you.record.notes.players
    assert (options.players, options.hand_size, options.first_to) == (4, 7, 3)
    assert players[1:3] == (Player("<b>Ana</b>", "easy"), Player("", "easy", character="rabbit"))
    shown = [label for label in you.window.findChildren(QLabel) if "<b>Ana" in label.text()]
    assert all(label.textFormat() == Qt.TextFormat.PlainText for label in shown)
    first = you.record.notes.id
    you.close()

    you = launch(fresh=True)
    deal(you, opened(you, "new_game"))
    assert (you.sitting.options, you.record.notes.players) == (options, players)
    assert you.record.notes.id != first


def test_plain_levels_of_older_settings_stay(launch):
    you = launch(players=[{"name": "Inés", "level": "medium"}, {"name": "Pepe", "level": "easy"}])
    deal(you, opened(you, "new_game"))
    me, other = you.record.notes.players
    assert (me.name, me.profile) == ("Inés", you.program.profiles.current.id)
    assert other == Player("Pepe", "easy")


def test_a_new_person_gets_a_profile_and_the_seat(launch):
    you = launch()
    dialog = opened(you, "new_game")
    click(dialog.table_page.seats[1])
    click(dialog.findChild(SeatChoice).new_person)
    editor = dialog.findChild(ProfileEditor)
    QTest.keyClicks(editor.name, "Luis")
    QTest.keyClick(editor.name, Qt.Key.Key_Return)
    turn_events()
    deal(you, dialog)
    assert you.record.notes.players[1] == you.program.profiles.named("Luis").player


def test_partners_sit_opposite_and_need_four(launch):
    you = launch()
    dialog = opened(you, "new_game")
    rules(dialog, "Konkan partners")
    south, east, north, west = (
        button.geometry().center() for button in dialog.table_page.seats[:4]
    )
    assert (south.x(), east.y()) == (north.x(), west.y()) and north.y() < east.y() < south.y()
    assert [button.note[-1] for button in dialog.table_page.seats[:4]] == list("1212")
    assert [button.side for button in dialog.table_page.seats[:4]] == [*paint.SIDES] * 2
    click(dialog.choices.players.button(5))
    assert "partners needs four players, not 5" in dialog.remark.text()
    assert dialog.offers.currentItem().text() == "Konkan, with a run"
    you.program.worker.held = True
    click(dialog.buttons.button(Standard.Ok))
    assert (you.sitting.options.players, you.sitting.options.partners) == (5, False)


def test_house_rules_are_saved_by_name_and_removed(launch):
    you = launch()
    dialog = opened(you, "new_game")
    assert not dialog.rules.isVisible()
    click(dialog.choices.unfold)
    QTest.keyClick(dialog.rules.controls["hitting"], Qt.Key.Key_Space)
    assert dialog.choices.about.text() == "Differs from Classic. Hitting: No."
    for name in ("classic", "Abuela {0}"):
        dialog.rules.name.setFocus()
        dialog.rules.name.selectAll()
        QTest.keyClicks(dialog.rules.name, name)
        QTest.keyClick(dialog.rules.name, Qt.Key.Key_Return)
    assert dialog.isVisible() and len(you.program.preferences.now.saved_rules) == 1
    dialog.reject()
    you.close()

    you = launch(fresh=True)
    dialog = opened(you, "new_game")
    rules(dialog, "Hand")
    rules(dialog, "Abuela {0}")
    assert dialog.choices.about.text() == "Differs from Classic. Hitting: No."
    click(dialog.choices.unfold)
    assert not dialog.rules.controls["hitting"].isChecked()
    click(dialog.rules.remove)
    assert you.program.preferences.now.saved_rules == [] and dialog.offers.count() == 12
    assert dialog.choices.unfold.text() == "Back to the seats"
    click(dialog.choices.unfold)
    assert dialog.table_page.isVisible() and dialog.choices.unfold.text() == "House rules"


def test_a_knock_out_offers_its_limit_in_place_of_rounds_and_any_may_be_typed(launch):
    you = launch()
    dialog = opened(you, "new_game")
    rules(dialog, "Knock-out Konkan")
    match = dialog.choices.length
    assert match.isVisible() and match.currentText() == "Out over 301"
    pick(match, "Out over 151")
    click(dialog.choices.unfold)
    limit = dialog.rules.controls["knock_out"]
    assert limit.currentText() == "151"
    for typed, remark in (("7", "Choose a number from 51 to 1001."), ("250", "")):
        limit.setFocus()
        limit.lineEdit().selectAll()
        QTest.keyClicks(limit, typed)
        QTest.keyClick(limit, Qt.Key.Key_Return)
        assert dialog.isVisible() and dialog.remark.text() == remark
    you.program.worker.held = True
    click(dialog.buttons.button(Standard.Ok))
    assert you.sitting.options.knock_out == 250
    assert you.program.home.presenter.heading().game == "Knock-out Konkan"


def test_it_cannot_make_an_invalid_combination(launch):
    game, rng, sizes = launch().program.home.presenter.new_game(), random.Random(1), set()
    for _ in range(120):
        table = game.view()
        rule = rng.choice(table.rules)
        rng.choice(
            [
                partial(game.choose_rules, rng.choice(table.offers).key),
                partial(game.choose_size, rng.choice(table.sizes)),
                partial(game.choose_length, rng.choice([*table.lengths] or [1])),
                partial(game.choose_rule, rule.rule.name, rng.choice(rule.allowed)),
            ]
        )()
        chosen = {each.rule.name: each.value for each in table.rules}
        options = rules_of(table.game).options({**chosen, "players": len(table.seats)})
        sizes.add((options.players, getattr(options, "hand_size", None)))
    assert {(2, 10), (5, None)} <= sizes


def test_somebody_always_plays_and_nobody_sits_twice(home):
    profiles, rng = Profiles(home), random.Random(2)
    profiles.add("Luis", "")
    anybody = [*(p.player for p in profiles.all), Player("Guest", human=True), Player(level="hard")]
    anybody += [Player(character=name) for name in list(CHARACTERS)[:4]]
    seating = Seating(Settings(), profiles, 2)
    for _ in range(2000):
        seating.resize(size := rng.randint(2, 5))
        number, player = rng.randrange(size), rng.choice(anybody)
        if player.name != "Guest" or seating.may_be_guest(number):
            seating.put(number, player)
            assert seating.players[number] == player
        named = [p.profile or p.character for p in seating.players if p.profile or p.character]
        assert len(named) == len(set(named))
        assert any(player.human and player.profile for player in seating.notes.players)


@pytest.mark.parametrize("language", ["en", "es", "ar"])
def test_it_fits_a_small_screen_without_scrolling_sideways(launch, language):
    you = launch(language=language)
    dialog = opened(you, "new_game")
    seat(you, dialog, 1, "guest")  # several people have more to choose
    dialog.resize(776, 552)
    for unfolded in (False, True):
        dialog.choices.unfold.setChecked(unfolded)
        for row in range(dialog.offers.count()):
            dialog.offers.setCurrentRow(row)
            turn_events()
            assert dialog.size().toTuple() == (776, 552)
            areas = [area for area in dialog.findChildren(QScrollArea) if area.isVisible()]
            assert areas and not any(area.horizontalScrollBar().maximum() for area in areas), row
