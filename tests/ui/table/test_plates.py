import pytest
from PySide6.QtGui import QFont, QImage, QPainter

from conquian_desktop.games.table.piles import TableStyle
from conquian_desktop.presentation.table.snapshot import SeatRow
from conquian_desktop.ui.table import paint
from conquian_desktop.ui.table.pictures import Pictures
from conquian_desktop.ui.table.plates import plate_marks
from conquian_desktop.ui.table.seats import Measures

SEATS = (
    SeatRow("Tortoise", "Medium", "Down with 79", "0 points", False, False),
    SeatRow("Fox", "Easy", "Not down", "0 points", True, False),
)


@pytest.fixture
def written(qapp, monkeypatch):
    def on_plate(row, compact):
        texts, font = [], QFont()
        font.setPixelSize(13)
        monkeypatch.setattr(paint, "write", lambda painter, box, text, *how: texts.append(text))
        plate, pen = Measures(1280, 700, 0.7, 16.9, compact=compact).plate, paint.Lettering(font)
        style = TableStyle(False, True, True, True)
        body, _, *tags = plate_marks(row, 1, 0, plate, pen, Pictures(qapp), style)
        image = QImage(300, 80, QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            for _, draw in (body, *tags):
                draw(painter)
        return texts

    return on_plate


@pytest.mark.parametrize("compact", [False, True])
def test_one_tables_plates_all_have_a_level_and_a_unit_or_none_has(written, compact):
    for row in SEATS:
        texts = written(row, compact)
        assert (row.level in texts) == ("0 points" in texts) == (not compact)


@pytest.mark.parametrize("compact", [False, True])
def test_a_knock_out_limit_is_named_and_is_no_fraction(written, compact):
    for row in SEATS:
        texts = written(row._replace(limit=51), compact)
        assert "Limit 51" in texts and not any("/" in text for text in texts)
