"""A launch takes its cards from the last one, and never shows a wrong one for that."""

import os

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage, QPixmap

from conquian_desktop.decks.art.card_art import CardArt
from conquian_desktop.decks.library import Deck, built_in_deck
from conquian_desktop.ui.table.last_cards import LastCards

SIZE = QSize(63, 88)


def kept(art):
    LastCards(art).keep([("KH", QPixmap.fromImage(art.image("KH", SIZE)))])
    return art


def test_the_next_launch_shows_the_same_table_without_drawing_a_card(offered, launch, monkeypatch):
    you = offered(side_panel=False)
    you.window.notices.clear()
    before = [
        item.pixmap().toImage() for item in you.scene.card_items if item.row and item.row.card
    ]
    you.close()
    monkeypatch.setattr(CardArt, "image", lambda art, card, size: QImage(size, QImage.Format_Mono))
    after = [item.pixmap().toImage() for item in launch().scene.card_items if item.row]
    assert len(before) == 11 and all(image in after for image in before)


def test_only_the_same_card_of_the_same_art_is_found(qapp):
    art = kept(CardArt(built_in_deck("french")))
    assert LastCards(art).find("KH", SIZE).toImage() == art.image("KH", SIZE)
    assert LastCards(art).find("KS", SIZE) is None
    assert LastCards(art).find("KH", SIZE * 2) is None
    for other in (CardArt(built_in_deck("french-clear")), CardArt(art.deck, "zellige")):
        assert LastCards(other).find("KH", SIZE) is None


def test_a_changed_picture_is_drawn_again(qapp, tmp_path):
    (tmp_path / "KH.svg").write_bytes((built_in_deck("french").folder / "KH.svg").read_bytes())
    art = kept(CardArt(Deck("own-1", "Mine", "french", tmp_path, False)))
    os.utime(tmp_path / "KH.svg", (1, 1))
    assert LastCards(art).find("KH", SIZE) is None


@pytest.mark.parametrize("damage", [lambda data: data[:99], lambda data: bytes(len(data))])
def test_a_damaged_file_is_passed_over(qapp, home, damage):
    art = kept(CardArt(built_in_deck("french")))
    (file,) = (home / "cache").iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert LastCards(art).find("KH", SIZE) is None
