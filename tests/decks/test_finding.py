"""Cards in sheets and photos. `python -m tools.own_deck measure` tries many more."""

import base64
from functools import cache

import pytest
from PySide6.QtGui import QImage, QTransform

from conquian_desktop.decks.importing.cutting import CardsPicture
from conquian_desktop.decks.importing.pictures import encoded
from conquian_desktop.decks.importing.sources import Source
from tests.decks.making import folder_of
from tools.own_deck.made_up import Conditions, faces, matched, photo, sheet


@cache
def deck(ranks, family="spanish"):
    return faces([rank + suit for suit in "DHSC" for rank in ranks] + ["X", None], family, 120)


def as_svg(image):
    width, height = image.size().toTuple()
    data = base64.b64encode(encoded(image).data).decode()
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">'
        f'<image width="{width}" height="{height}" href="data:image/png;base64,{data}"/></svg>'
    ).encode()


@pytest.mark.parametrize(
    ("ranks", "family", "extras", "layout", "suffix"),
    [
        ("A234567JQK", "spanish", 0, (0, 0, "white"), ".jpg"),
        ("A23456789JQK", "spanish", 2, (20, 8, "transparent"), ".png"),
        ("A23456789TJQK", "french", 0, (12, 0, "#206040"), ".svg"),
    ],
)
def test_a_sheet_s_grid_is_found(tmp_path, ranks, family, extras, layout, suffix):
    image, truth = sheet(deck(ranks, family)[: 4 * len(ranks) + extras], len(ranks), *layout)
    file = tmp_path / f"baraja{suffix}"
    file.write_bytes(as_svg(image) if suffix == ".svg" else encoded(image, suffix).data)
    found = Source(file).found
    assert found.scans[0].grid and matched(found.scans[0], truth) == list(range(len(truth)))
    assert found.about.suits == family and len(found.used) == len(truth)
    if extras:
        assert [found.used[slot] for slot in ("X", "back")] == ["baraja.png #49", "baraja.png #50"]


def test_a_photo_s_cards_are_found_straightened_and_evenly_lit(tmp_path):
    cards = deck("A234567JQK")
    image, truth = photo(cards[10:20], 5, 1, Conditions(), 900)
    source = Source(folder_of(tmp_path, {"copas.jpg": encoded(image, ".jpg").data}))
    found = source.found
    assert matched(found.scans[0], truth) == list(range(10))
    assert (found.used["AH"], found.used["KH"]) == ("copas.jpg #1", "copas.jpg #10")
    for name in ("copas.jpg #2", "copas.jpg #6"):
        card = QImage.fromData(source.picture(name, found.cuts[name]).data)
        assert card.width() / card.height() == pytest.approx(61 / 95, abs=0.025)
        assert card.pixelColor(card.width() // 9, card.height() // 2).red() > 220


def test_a_photo_taken_sideways_is_turned():
    image, truth = photo(deck("A234567JQK")[:6], 3, 2, Conditions(), 700)
    scan = CardsPicture(
        encoded(image.transformed(QTransform().rotate(-90)), ".jpg").data, "a"
    ).scan()
    assert scan.turns == 1 and matched(scan, truth) == list(range(6))


def test_one_card_s_pips_are_not_taken_for_a_grid():
    (nine,) = faces(["9D"], height=500)
    assert len(CardsPicture(encoded(nine).data, "a").scan().cards()) < 2
