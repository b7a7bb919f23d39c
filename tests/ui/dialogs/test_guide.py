"""The player's guide: what it says in each language, and how it is shown."""

import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtTest import QTest

from conquian_desktop.desktop.language import LANGUAGES, use_language
from conquian_desktop.ui.dialogs.common import show_dialog
from conquian_desktop.ui.dialogs.guide import GuideDialog, chapters_in, guide_folder
from tools.translations.catalogue import file_of, read

each_language = pytest.mark.parametrize("language", LANGUAGES)


def bold_words(chapter):
    spans = re.findall(r"\*\*(.+?)\*\*", " ".join(chapter.text.split()))
    return [words for span in spans for words in span.split(" > ")]


def as_quoted(label):
    return label.replace("&", "").removesuffix("…")


@each_language
def test_bold_words_are_the_windows_own_and_name_the_same_controls_as_in_english(language):
    catalogue = read(file_of("es" if language == "en" else language))
    labels = {
        (as_quoted(english), as_quoted(english if language == "en" else forms[0]))
        for (english, _), forms in catalogue.items()
    }
    for english, chapter in zip(chapters_in("en"), chapters_in(language), strict=True):
        pairs = zip(bold_words(english), bold_words(chapter), strict=True)
        assert [pair for pair in pairs if pair not in labels] == []


@each_language
def test_each_language_has_every_step_and_pictures_of_its_own(language):
    def outline(code):
        text = "".join(chapter.text for chapter in chapters_in(code))
        return re.findall(r"^(#+ |- |\d\. |!)", text, re.MULTILINE)

    assert outline(language) == outline("en")
    shown = {guide_folder() / name for each in chapters_in(language) for name in each.pictures}
    assert shown == set((guide_folder() / language).iterdir())
    assert sum(file.stat().st_size for file in shown) < 550_000  # they are in every download


def test_a_language_without_a_guide_gets_the_english_one():
    assert chapters_in("fr") == chapters_in("en") != chapters_in("es")


@pytest.fixture
def guide(qtbot):
    dialogs = []

    def opened(language):
        use_language(language)
        dialogs.append(dialog := GuideDialog(None))
        show_dialog(dialog)
        qtbot.waitExposed(dialog)
        return dialog

    yield opened
    for dialog in dialogs:
        dialog.close()
    use_language("en")


@each_language
def test_the_arrows_turn_to_each_chapter_and_its_lines_start_on_the_right_side(guide, language):
    dialog = guide(language)
    page, middle = dialog.page, dialog.page.viewport().width() / 2
    for chapter in chapters_in(language):
        text = page.toPlainText()
        assert text.startswith(chapter.title) and not re.search(r"[*#<|]|\]\(", text)
        block = page.document().begin()
        while block.isValid():
            assert (page.cursorRect(QTextCursor(block)).x() > middle) == (
                language == "ar"
            ) or "\ufffc" in block.text()
            block = block.next()
        QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_Down)


@pytest.mark.parametrize("size", [(520, 700), (790, 400)])
def test_a_picture_is_painted_whole_and_leaves_room_for_the_text(guide, size):
    dialog = guide("en")
    dialog.contents.setCurrentRow(1)
    dialog.resize(*size)
    QTest.qWait(20)
    painted = dialog.page.viewport().grab().toImage()
    spots = [(x, y) for x in range(0, painted.width(), 4) for y in range(0, painted.height(), 4)]
    colours = {spot: painted.pixelColor(*spot) for spot in spots}
    felt = [spot for spot, c in colours.items() if c.green() > max(c.red(), c.blue()) + 25]
    across, down = zip(*felt, strict=True)
    assert max(across) - min(across) > 200 and max(across) < painted.width() - 10
    assert max(down) < 0.85 * painted.height()
    assert dialog.page.horizontalScrollBar().maximum() == 0


def test_shift_f1_opens_the_guide_in_the_players_language(launch):
    you = launch(language="es")
    you.keys([Qt.Key.Key_F1], Qt.KeyboardModifier.ShiftModifier)
    assert you.dialog.page.toPlainText().startswith("Tu primera partida")
    assert you.dialog.focusWidget() is you.dialog.contents
