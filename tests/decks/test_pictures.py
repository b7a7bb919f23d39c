import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from conquian_desktop.decks.art.card_art import CardArt
from conquian_desktop.decks.art.drawing import RasterReader
from conquian_desktop.decks.importing import steps
from conquian_desktop.decks.importing.draft import DeckDraft, Face, Version
from conquian_desktop.decks.importing.found import ImportChoices
from conquian_desktop.decks.importing.pictures import kept_picture
from conquian_desktop.decks.importing.sources import Source
from conquian_desktop.decks.library import built_in_deck, find_deck, own_decks_folder
from tests.decks.making import folder_of, middle_colour, picture, sheet, svg, turned_photo


def art_of(files):
    folder_of(own_decks_folder() / "own-1", files)
    return CardArt(find_deck("own-1"))


@pytest.mark.parametrize("side", [1200, 30])
def test_a_photo_stays_upright_whether_or_not_it_is_scaled_down(side):
    art = art_of({"KH.jpg": kept_picture(turned_photo(), "photo", side).data})
    image = art.image("KH", QSize(40, 60))
    assert art.aspect == pytest.approx(2 / 3)
    assert image.pixelColor(20, 10).red() > 200 and image.pixelColor(20, 50).blue() > 200


def test_a_felt_is_upright_and_of_a_sane_size(tmp_path):
    folder_of(tmp_path, {"a.jpg": turned_photo(), "b.png": picture(size=(5120, 100))})
    sizes = [
        QImage.fromData(steps.felt_from_file(tmp_path / name).data).size().toTuple()
        for name in ("a.jpg", "b.png")
    ]
    assert sizes == [(40, 60), (2560, 50)]


def test_a_picture_of_another_shape_is_not_stretched():
    image = art_of({"KH.png": picture("blue", (40, 40))}).image("KH", QSize(60, 90))
    assert sum(image.pixelColor(30, y).name() == "#0000ff" for y in range(90)) == 60


def test_heavy_pictures_are_lightened_once_only():
    for data in (picture(size=(1600, 2400)), svg(" " * 600_000)):
        kept = kept_picture(data, "AS")
        assert QImage.fromData(kept.data).size() == QSize(800, 1200)
        assert kept_picture(kept.data, "AS") == kept


@pytest.mark.parametrize(("family", "size"), [("spanish", (61, 95)), ("french", (63, 88))])
def test_a_missing_card_comes_from_the_same_family(family, size):
    art = art_of({"AS.png": picture(), "deck.toml": f'suits = "{family}"'.encode()})
    assert art.image("QH", QSize(*size)) == CardArt(built_in_deck(family)).image("QH", QSize(*size))


def test_each_card_of_a_sheet_is_cut_out_by_itself(tmp_path):
    source = Source(folder_of(tmp_path, {"a.svgz": sheet()}) / "a.svgz")
    faces = {card: Face(card, source.picture(source.found.used[card])) for card in ("QH", "KH")}
    draft = DeckDraft(Version(source.found, ImportChoices(), faces))
    assert [middle_colour(draft.art(), card) for card in ("QH", "KH")] == ["#0000ff", "#ff0000"]
    assert draft.art().aspect == pytest.approx(2 / 3, abs=0.01)
    draft.discard()


def test_a_reader_lets_go_of_its_bytes():
    reader = RasterReader(picture())
    buffer = reader.device()
    assert not reader.read().isNull()
    del reader
    assert buffer.size() == 0
