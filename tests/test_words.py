import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocument

from conquian_desktop.desktop.language import use_language
from conquian_desktop.presentation.table.story import seat_names
from conquian_desktop.storage.notes import Notes, Player
from conquian_desktop.words import Phrase, Plural, in_a_row


@pytest.fixture(autouse=True)
def english_afterwards(qapp):
    yield
    use_language("en")


def plain(phrase):
    return str(phrase).replace("\u2068", "").replace("\u2069", "")


def test_an_arabic_verb_agrees_with_the_player():
    players = (
        Player("سلمى", human=True, feminine=True),
        Player(character="wolf"),
        Player(character="owl"),
    )
    use_language("ar")
    said = [
        plain(Phrase("{name} drew a card.", name=name))
        for name in seat_names(Notes("", players)).titles
    ]
    assert said == ["سحبت سلمى ورقة.", "سحب الذئب ورقة.", "سحبت البومة ورقة."]


@pytest.mark.parametrize(("language", "shown"), [("ar", "٥١"), ("es", "51")])
def test_arabic_digits_are_for_figures_in_arabic_and_never_for_a_name(language, shown):
    use_language(language, arabic_digits=True)
    assert shown in plain(Plural("{n} point", "{n} points", 51))
    assert "R2" in plain(Phrase("{name} drew a card.", name="R2"))


def test_an_arabic_sentence_made_of_others_runs_from_the_right():
    use_language("ar")
    assert str(Phrase("{first} {second}", first="a", second="b")).startswith("\u200f")


@pytest.mark.parametrize("language", ["en", "es", "ar"])
@pytest.mark.parametrize("name", ["سلمى", "Ana", "\u202eAna"])
def test_a_line_runs_the_way_of_its_language_whoever_it_begins_with(language, name):
    use_language(language)
    news = Phrase("{name} drew a card.", name=name)
    seat = Phrase("{name}: {score}", name=name, score=Plural("{n} point", "{n} points", 5))
    for line in (news, in_a_row(news, news), seat, Phrase("{name} is untranslated.", name=name)):
        document = QTextDocument(str(line))
        is_right_to_left = document.firstBlock().textDirection() == Qt.LayoutDirection.RightToLeft
        assert is_right_to_left == (language == "ar"), str(line)


def test_a_counted_sentence_keeps_its_singular_when_it_is_filled():
    held = Plural("Hand of {name}: {n} card", "Hand of {name}: {n} cards", 1)
    assert str(held.fill(name="Ana")) == "Hand of Ana: 1 card"
