"""Sheets and sets that are read by their looks, and names in an unknown language."""

from functools import cache

import pytest

from conquian_desktop.decks.importing.found import ImportChoices
from conquian_desktop.decks.importing.names import recognise
from conquian_desktop.decks.importing.pictures import encoded
from conquian_desktop.decks.importing.sources import Source
from conquian_desktop.rules.cards import RANKS
from tests.decks.making import finnish_deck, folder_of, picture
from tools.own_deck.made_up import faces, sheet


@cache
def face(card):
    return faces([card], "french", 130)[0]


def sheet_of(folder, cards, columns, name="order.png"):
    image, _ = sheet([face(card) for card in cards], columns, 4, 4)
    return Source(folder_of(folder, {name: encoded(image).data}) / name)


def places(found):
    return {slot: int(name.rpartition("#")[2]) - 1 for slot, name in found.used.items()}


@pytest.mark.parametrize(("suits", "ranks"), [("SHDC", RANKS[1:] + "A"), ("HCDS", "A234567JQK")])
def test_a_french_sheet_s_family_suits_and_order_are_seen(tmp_path, suits, ranks):
    cards = [rank + suit for suit in suits for rank in ranks]
    found = sheet_of(tmp_path, cards, len(ranks)).found
    assert found.about.suits == "french"
    assert places(found) == {card: at for at, card in enumerate(cards)}


def test_a_sheet_of_two_decks_offers_the_choice(tmp_path):
    deck = [face(rank + suit) for suit in "CDHS" for rank in "A234567JQK"]
    blank = deck[0].copy()
    blank.fill("white")
    image, _ = sheet([*deck, face(None), *[blank] * 9, *deck], 10, 4, 4)
    source = Source(folder_of(tmp_path, {"both.png": encoded(image).data}))
    first, second = source.found, source.read(ImportChoices(picture_set="2"))
    assert len(first.cuts) == 81 and first.picture_sets == ["1", "2"]
    assert [places(second)[slot] for slot in ("AC", "KS", "back")] == [41, 80, 40]
    assert places(first)["KS"] == 39


def test_french_cards_that_stop_at_twelve_are_not_taken_for_spanish(tmp_path):
    files = {
        f"{n}{suit}.png": encoded(face(rank + suit)).data
        for suit in "CDHS"
        for n, rank in enumerate("A23456789JQK", 1)
    }
    assert Source(folder_of(tmp_path, files)).found.about.suits == "french"


@pytest.mark.parametrize("word", ["order", "thead", "rode", "coder", "cola", "sole"])
def test_an_ordinary_word_is_no_card_s_name(word):
    assert recognise([f"{word}.png"]).claims == {}


def test_unknown_words_are_grouped_and_their_suits_guessed_by_looks(tmp_path):
    found = Source(finnish_deck(tmp_path, lambda card: encoded(face(card)).data)).found
    assert len(found.used) == 52 and "guessed (hertta, pata" in str(found.warnings[0])
    suits = {word.text: word.suit for word in found.words if word.suit}
    assert suits == {"risti": "C", "ruutu": "D", "hertta": "H", "pata": "S"}
    assert {word.text for word in found.words if word.rank} == {"sotilas", "rouva", "kuningas"}


def test_the_names_of_stray_pictures_are_no_language(tmp_path):
    names = [rank + suit for suit in "CDHS" for rank in RANKS] + [f"chip_{n}" for n in range(8)]
    found = Source(folder_of(tmp_path, {f"{name}.png": picture() for name in names})).found
    assert found.words == () and len(found.spare) == 8
