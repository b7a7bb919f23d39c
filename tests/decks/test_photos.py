"""Photos as people take them: a cluttered table, poor light, and cards any way round."""

import numpy as np
import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QTransform

from conquian_desktop.decks.finding.pixels import image_of, pixels_of
from conquian_desktop.decks.finding.pointing import card_at
from conquian_desktop.decks.importing import formats
from conquian_desktop.decks.importing.cutting import CardsPicture
from conquian_desktop.decks.importing.found import ImportChoices
from conquian_desktop.decks.importing.report import deck_report, outlines_report
from conquian_desktop.decks.importing.scans import Scan, middle, unturned
from conquian_desktop.decks.importing.sources import Source
from tests.decks.making import folder_of, jpeg, laid, picture
from tools.own_deck.made_up import faces, matched


def grainy(image):
    pixels = pixels_of(image)
    grain = np.random.default_rng(1).normal(0, 22, (*pixels.shape[:2], 1))
    return image_of(pixels + grain * (pixels.min(axis=2, keepdims=True) < 60))


def at_the_table_s_edge(image):
    with QPainter(image) as painter:
        painter.fillRect(0, 330, 480, 30, QColor("#d8d4cc"))
        painter.fillRect(20, 20, 90, 26, QColor("white"))
    return image


def half_in_shadow(image):
    pixels = pixels_of(image)
    return image_of(pixels * np.clip((np.arange(480) - 215) / 40, 0.45, 1)[:, None])


@pytest.mark.parametrize(
    ("height", "angle", "spoil"),
    [(50, 3, QImage), (200, 35, grainy), (240, 2, at_the_table_s_edge), (220, -8, half_in_shadow)],
)
def test_a_lone_card_is_found_cut_and_evenly_lit(height, angle, spoil):
    image, truth = laid([("3H", 240, 180, angle)], height)
    page = CardsPicture(jpeg(spoil(image)), "a.jpg")
    assert matched(page.scan(), truth) == [0]
    card = QImage.fromData(page.card(page.lone_card()).data)
    for across in (0.15, 0.85):
        assert card.pixelColor(round(across * card.width()), card.height() // 2).green() > 225


def test_each_card_is_set_upright_by_itself(tmp_path):
    image, truth = laid([("AS", 75, 180, 2), ("3H", 220, 180, -88), ("AH", 390, 180, 183)], 130)
    report = outlines_report(folder_of(tmp_path, {"a.jpg": jpeg(image)}) / "a.jpg")
    assert np.array(report["cards"]) == pytest.approx(np.array(truth) * (480, 360), abs=3)


def test_dim_cards_on_a_black_cloth_are_a_photo_and_not_a_drawing():
    places = [(card, x, 180, -87) for card, x in (("AS", 90), ("3S", 240), ("5S", 390))]
    image, truth = laid(places, 120, "black")
    scan = CardsPicture(jpeg(image_of(pixels_of(image) * (0.4, 0.42, 0.52))), "a.jpg").scan()
    stored = Scan("", 4 / 3, tuple(unturned(card, scan.turns) for card in scan.outlines))
    assert (scan.photo, scan.turns, sorted(matched(stored, truth))) == (True, 1, [0, 1, 2])


def test_outlines_are_in_the_pixels_of_a_picture_that_was_turned(tmp_path):
    image, truth = laid([("AH", 200, 180, 94)], 200)
    folder_of(tmp_path, {"a.jpg": jpeg(image), "none.png": picture(), "bad.png": b"words"})
    cards = outlines_report(tmp_path / "a.jpg")["cards"]
    assert np.array(cards) == pytest.approx(np.array(truth) * (480, 360), abs=3)
    assert outlines_report(tmp_path / "none.png") == {"ok": True, "cards": []}
    assert "bad.png" in outlines_report(tmp_path / "bad.png")["error"]


def test_each_photo_of_a_set_is_judged_alone_and_the_note_names_the_miss(tmp_path):
    files = {f"{r}C.jpg": jpeg(laid([(f"{r}C", 240, 180, 4)], 200)[0]) for r in "345"}
    files["2C.jpg"] = jpeg(grainy(laid([], 200)[0]))
    source = Source(folder_of(tmp_path, files))
    found = source.found
    assert sorted(found.cuts) == ["3C.jpg", "4C.jpg", "5C.jpg"] and len(found.scans) == 4
    assert deck_report(tmp_path)["warnings"][0].startswith("No card was found in 1 picture: 2C.jpg")
    corrected = (found.scans[0]._replace(outlines=found.scans[1].outlines), *found.scans[1:])
    again = source.read(ImportChoices(scans=corrected))
    assert list(map(str, again.warnings)) == ["4 cards were cut out of their pictures."]


@pytest.mark.parametrize("deck", ["french", "spanish-antique"])
def test_pictures_that_are_cards_already_are_left_whole(tmp_path, deck):
    cards = ["KH", "5D", "AS", "QC", "JD"]
    files = zip(cards, faces(cards, deck, 400), strict=True)
    found = Source(folder_of(tmp_path, {f"{card}.jpg": jpeg(each) for card, each in files})).found
    assert (found.scans, found.trim, found.warnings) == ((), False, [])


def test_a_click_outlines_a_card_that_the_search_misses():
    image, truth = laid([("7H", 100, 180, 3), ("KS", 310, 180, 12)], 170)
    with QPainter(image) as painter:  # two sheets of paper lie over its corners
        painter.setTransform(QTransform.fromTranslate(310, 180).rotate(12))
        for sheet in (QRectF(10, 30, 150, 140), QRectF(-110, -170, 100, 125)):
            painter.fillRect(sheet, QColor("#f4f2ec"))
    scan = CardsPicture(jpeg(image), "a.jpg").scan()
    assert matched(scan, truth) == [0]
    outline = card_at(image, scan, middle(truth[1]))
    assert matched(scan._replace(outlines=(outline,)), truth, within=0.08) == [1]


def test_heic_and_tiff_are_read_just_where_qt_can(tmp_path, monkeypatch):
    folder_of(tmp_path, {"AS.heic": picture(suffix=".jpg"), "KH.tif": picture()})
    monkeypatch.setattr(formats, "optional_formats", lambda: {"HEIC"})
    report = deck_report(tmp_path)
    assert report["faces"] == {"AS": "AS.heic"}
    assert "KH.tif is in the TIFF format" in report["warnings"][0]
