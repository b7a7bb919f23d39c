import zipfile

import pytest
from PySide6.QtCore import QSize

from conquian_desktop.decks import store
from conquian_desktop.decks.art.card_art import CardArt
from conquian_desktop.decks.errors import DeckError
from conquian_desktop.decks.importing.report import deck_report
from conquian_desktop.decks.library import find_deck, own_decks_folder
from tests.decks.making import folder_of, picture

SOUND = b'version = 1\nname = "Abuela"\nsuits = "spanish"\n'


def stored(manifest):
    folder_of(own_decks_folder() / "own-1", {"AS.png": picture(), "deck.toml": manifest})
    return find_deck("own-1")


@pytest.mark.parametrize(
    ("manifest", "cause", "name", "suits"),
    [
        (SOUND.replace(b"1", b"2"), "newer", "Abuela", "spanish"),
        (SOUND.replace(b'"Abuela"', b"\0\0\0"), "damaged", "own-1", "spanish"),
        (SOUND[:28], "damaged", "Abuela", "french"),
        (b"", "damaged", "own-1", "french"),
        (bytes(40), "damaged", "own-1", "french"),
    ],
    ids=["newer", "one line", "cut short", "empty", "zeroed"],
)
def test_a_faulty_description_gets_a_notice_and_is_kept(tmp_path, manifest, cause, name, suits):
    deck = stored(manifest)
    assert cause in str(deck.notice) and (deck.name, deck.suits) == (name, suits)
    with pytest.raises(DeckError, match=cause):
        store.rename_deck(deck._replace(notice=None), "Other")  # as if it was damaged just now
    assert (deck.folder / "deck.toml").read_bytes() == manifest
    store.write_zip(deck, tmp_path / "out.zip")
    with zipfile.ZipFile(store.aside(tmp_path / "out.zip")) as exported:
        assert exported.read("deck.toml") == manifest
    assert deck_report(deck.folder)["suits"] == suits  # so Edit a copy can mend it


def test_a_sound_deck_has_no_notice_and_can_be_renamed():
    store.rename_deck(stored(SOUND), "Other")
    deck = find_deck("own-1")
    assert (deck.name, deck.suits, deck.notice) == ("Other", "spanish", None)


@pytest.mark.parametrize("card", ["JD", "QD", "KD"])
def test_a_forty_card_baraja_has_all_its_courts_relettered_when_tens_are_in_play(card):
    folder_of(own_decks_folder() / "own-1", {f"{card}.png": picture(), "deck.toml": SOUND})
    plain, full = (CardArt(find_deck("own-1"), full_pack=tens) for tens in (False, True))
    assert plain.image(card, QSize(60, 90)) != full.image(card, QSize(60, 90))
