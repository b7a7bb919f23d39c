import pytest

from conquian_desktop.words.cards import CardList, CardName, card_title, name_cards_as


@pytest.fixture(autouse=True)
def french_names():
    name_cards_as("french")
    yield
    name_cards_as("french")


def test_words_follow_the_art_even_in_an_earlier_sentence():
    name = CardName("QH")
    assert str(name) == "the queen of hearts"
    name_cards_as("spanish")
    assert str(name) == "the knight of cups"


def test_titles():
    assert str(CardList(["TD", "X", "AS"])) == "10 of diamonds, joker, ace of spades"
    assert card_title("KD", "spanish") == "King of coins"
