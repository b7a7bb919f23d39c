"""The felt is the window, and the few controls lie on it."""

from itertools import combinations, pairwise

import pytest
from PySide6.QtCore import QEvent, QRect, Qt
from PySide6.QtGui import QAccessible, QImage, QKeySequence
from PySide6.QtWidgets import QApplication, QLabel, QToolBar, QWidget

from conquian_desktop.games.table.piles import STACKED, Kind
from conquian_desktop.rules.cards import by_rank, by_suit
from conquian_desktop.ui.panels.notice_bar import Notice
from conquian_desktop.ui.table.marks import caption_of
from conquian_desktop.ui.widgets.look import FeltPanel, TableButton
from conquian_desktop.words import Phrase
from tests.driver.positions import played
from tests.driver.window import turn_events, wait_until
from tests.ui.dialogs.test_dialogs import opened
from tests.ui.moves import YOUR_HAND
from tests.ui.test_accessibility import exposed

KEY = Qt.Key
FOUR_FIVES = ("JH 7H 6H 4H 5S 5C 2S KD 7D 5D", "AC 2C 4C 6C QC AD 3D QD 2H QS"), "5H"
RELEASED_KEYS = "F1 F2 F9 F11 Esc N U H M X T S R A G 1 6 P F L Ctrl+L Ctrl+Q Ctrl+, Ctrl+Shift+H"


def on_the_felt(you):
    return [w for w in you.view.viewport().children() if isinstance(w, QWidget) and w.isVisible()]


def covered(you, widget, kinds=(Kind.HAND, Kind.MELD)):
    cards = (
        b for zone, boxes in you.scene.layout.cards.items() if zone.kind in kinds for b in boxes
    )
    inner = (QRect(*map(round, box.grown(-1)[:4])) for box in cards)
    return [box for box in inner if box.intersects(widget.geometry())]


def test_the_felt_is_the_window_and_all_of_a_full_screen_which_escape_leaves(offered):
    you = offered(size=(1366, 768))
    felt = you.view.viewport()
    assert felt.width() * felt.height() >= 0.85 * 1366 * 768
    assert not you.window.findChildren(QToolBar) and not you.window.drawer.is_open
    you.keys([KEY.Key_F11])
    wait_until(lambda: you.window.isFullScreen() and felt.size() == you.window.size())
    you.settle()
    you.keys("1")
    you.keys([KEY.Key_Escape])
    assert you.window.isFullScreen() and not you.table_state.touched  # the turn comes back first
    you.keys([KEY.Key_Escape])
    assert not you.window.isFullScreen() and you.window.menuBar().isVisible()


def test_the_menus_are_short_and_every_released_key_is_still_there(offered):
    window = offered().window
    items = [a for m in window.menuBar().actions() for a in m.menu().actions() if a.text()]
    keys = [key for action in window.actions() for key in action.shortcuts()]
    assert len(items) <= 26
    assert [key for key in RELEASED_KEYS.split() if keys.count(QKeySequence(key)) != 1] == []


@pytest.mark.parametrize(
    ("size", "language", "left_handed"),
    [((800, 600), "es", False), ((800, 600), "ar", True), ((1366, 768), "en", False)],
)
def test_controls_cover_no_card_nor_each_other_and_a_screen_reader_finds_them(
    table, size, language, left_handed
):
    you = table(*FOUR_FIVES, size=size, language=language, left_handed=left_handed)
    controls = on_the_felt(you)
    assert len(controls) >= 10  # five buttons, the sentence, and the offers
    assert [
        w for w in controls if covered(you, w) or not you.view.rect().contains(w.geometry())
    ] == []
    assert not any(a.geometry().intersects(b.geometry()) for a, b in combinations(controls, 2))
    names = set(exposed(QAccessible.queryAccessibleInterface(you.window)))
    assert all(w.accessibleName() in names for w in controls)
    passing = you.window.bar.buttons["pass"]
    assert (passing.mapTo(you.view, passing.rect().center()).x() < size[0] / 2) == left_handed


def test_tab_reaches_every_button_shows_where_it_is_and_enter_presses(offered):
    you = offered()
    buttons = {b for b in you.view.findChildren(TableButton) if b.isVisible() and b.isEnabled()}
    plain = {button: button.grab().toImage() for button in buttons}
    you.keys([KEY.Key_Tab])
    assert QApplication.focusWidget() is you.window.controls.offers.buttons[0]
    for _ in plain:
        focused = QApplication.focusWidget()
        assert focused.grab().toImage() != plain[focused]
        buttons.discard(focused)
        you.keys([KEY.Key_Tab])
    assert not buttons
    you.window.controls.offers.buttons[0].setFocus()
    you.keys([KEY.Key_Return])
    assert you.table_state.touched and not you.table_state.lifted and you.view.hasFocus()


def test_the_one_sorting_control_goes_round_the_orders(offered):
    you = offered()
    sort = you.window.placement.tools.buttons["sort"]
    for order, following in ((by_rank, "Sort by suit"), (by_suit, "Sort by rank")):
        you.click_on(sort)
        assert you.cards_in(YOUR_HAND) == sorted(you.cards_in(YOUR_HAND), key=order)
        assert sort.accessibleName() == following


def test_offers_of_four_fives_differ_in_words_as_well_as_in_cards(table):
    you = table(*FOUR_FIVES)
    buttons = [button for button in you.window.controls.offers.buttons if button.isVisible()]
    assert len({button.caption.toHtml() for button in buttons}) == len(buttons) >= 4
    assert len({button.accessibleName() for button in buttons}) == len(buttons)


@pytest.mark.parametrize(("theme", "is_light"), [("light", True), ("dark", False)])
def test_all_that_lies_on_the_felt_follows_the_look(launch, theme, is_light):
    you = launch(theme=theme, drawer=True)
    you.program.games.play(played("conquian", 5))
    you.window.notices.say(Phrase("Your move."))
    you.settle()
    picture = you.view.grab().toImage()
    panels = [w for w in on_the_felt(you) if isinstance(w, FeltPanel)]
    assert len(panels) == 4
    for panel in panels:
        edge = picture.pixelColor(panel.x() + 5, panel.geometry().center().y())
        assert (edge.lightnessF() > 0.6) == is_light, panel


def test_an_icon_is_drawn_anew_for_a_sharper_screen(offered):
    button = offered().window.placement.home

    def steepest_edge(ratio):
        image = QImage(button.size() * ratio, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(ratio)
        image.fill(0)
        button.render(image)
        across = range(image.width() // 4, 3 * image.width() // 4)
        row = [image.pixelColor(x, 6 * image.height() // 10).lightness() for x in across]
        return max(abs(a - b) for a, b in pairwise(row))

    steepest_edge(1)
    assert steepest_edge(4) > 100


def test_a_notice_lies_below_a_lessons_words_and_goes_by_itself(offered):
    you = offered()
    notices, cards = you.window.notices, dict(you.scene.layout.cards)
    notices.say(Phrase("Your move."))
    assert you.scene.layout.cards == cards
    notices.pin(Notice(Phrase("There is a better move.")))
    turn_events()
    assert notices.pinned.isVisible() and not covered(you, notices.pinned)
    assert notices.isVisible() and not notices.geometry().intersects(notices.pinned.geometry())
    assert notices.reading.isActive()
    notices.reading.start(0)
    wait_until(notices.isHidden)


def test_a_notice_hides_no_card_plate_or_score_of_a_table_of_partners(launch):
    you = launch(size=(1366, 768))
    you.program.games.play(played("konkan", 7, lambda s: s.to_move == 0, players=4, partners=True))
    you.window.notices.say(Phrase("Your chosen deck can't be found, so a built-in one is in use."))
    you.settle()
    notice, layout = you.window.notices, you.scene.layout
    kept = *layout.plates.values(), layout.controls.title, layout.controls.score
    assert not covered(you, notice)
    assert not any(notice.geometry().intersects(QRect(*map(round, box[:4]))) for box in kept)


def test_a_warning_waits_to_be_read_but_not_for_deals(offered):
    you = offered()
    notices = you.window.notices
    notices.warn(Phrase("Your move."))
    you.program.games.play(played("conquian", 5))
    notices.reading.start(0)
    wait_until(lambda: not notices.reading.isActive())
    assert notices.isVisible()
    you.program.games.play(played("conquian", 6))
    assert notices.isHidden()


@pytest.mark.parametrize("size", [(800, 600), (1366, 768)])
@pytest.mark.parametrize(("game", "players"), [("conquian", 2), ("konkan", 5)])
def test_the_result_covers_no_meld_or_hand(launch, game, players, size):
    you = launch(size=size)
    you.program.games.play(played(game, 5, players=players))
    you.settle()
    end = you.window.controls.end
    assert end.isVisible() and end.next.isVisible() and not covered(you, end)
    assert all(end.geometry().contains(box) for box in piles_and_labels(you))


def piles_and_labels(you):
    layout, pen = you.scene.layout, you.scene.lettering
    for row in you.scene.zones:
        if row.zone.kind in STACKED:
            label = caption_of(row, layout.areas[row.zone], pen, layout.table)
            for box in (*layout.cards[row.zone][-1:], *(label or ())[:1]):
                yield QRect(*map(round, box.grown(-1)))


def test_the_result_spreads_over_an_empty_row_rather_than_shrink_its_text(launch):
    you = launch(size=(1280, 720))
    records = (played("konkan", number, players=4) for number in range(1, 99))
    you.program.games.play(next(r for r in records if 0 not in r.sitting.state.table.down))
    you.settle()
    end = you.window.controls.end
    assert end.height() > 1.3 * you.scene.layout.panel.h and not covered(you, end)
    assert end.title.font().pixelSize() >= 1.4 * you.scene.text.pixelSize()


def test_scores_count_up_to_the_result(launch):
    you = launch()
    you.program.games.play(played("konkan", 5))
    you.settle()
    sheet = you.window.controls.end.sheet

    def texts():
        return [label.text() for label in sheet.findChildren(QLabel)]

    final = texts()
    sheet.count_up(60_000)
    start = texts()
    sheet.counting.setCurrentTime(20_000)
    assert start != texts() != final != start
    sheet.counting.setCurrentTime(60_000)
    assert texts() == final


def test_no_key_makes_a_move_while_the_table_is_covered_by_home(offered):
    you = offered()
    you.keys([KEY.Key_F2])
    you.keys("p1")
    assert not you.session.mode.match.own_moves and not you.table_state.touched


def test_play_pauses_behind_a_dialog(offered):
    you = offered()
    you.program.worker.held = True
    you.button("pass")
    dialog, made = opened(you, "keys"), len(you.sitting.moves)
    you.program.worker.release()
    wait_until(lambda: not you.program.worker.busy)
    assert len(you.sitting.moves) == made
    dialog.reject()
    wait_until(lambda: len(you.sitting.moves) > made)


def test_a_dialog_opens_at_the_size_it_was_given_also_after_a_launch(launch):
    you = launch()
    dialog = opened(you, "keys")
    dialog.resize(433, 377)
    turn_events()
    dialog.reject()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    you.close()
    you = launch(fresh=True)
    assert opened(you, "keys").size().toTuple() == (433, 377)
    assert you.program.preferences.now.dialog_sizes == {"keys": "433x377"}


def test_a_result_that_is_set_anew_has_whole_names_in_its_very_first_frame(launch):
    you = launch(size=(1280, 720))
    you.program.games.play(played("konkan", 2, players=5))
    you.settle()
    you.scene.set_insets(0, 0, 1, 0)
    labels = you.window.controls.end.sheet.findChildren(QLabel)
    names = [label for label in labels if label.text() == "You" and label.isVisible()]
    assert names and all(name.width() >= name.sizeHint().width() for name in names)
