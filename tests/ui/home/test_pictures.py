import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor

from conquian_desktop.decks.art.card_art import CardArt
from conquian_desktop.decks.library import built_in_deck
from conquian_desktop.presentation.home.values import Art
from conquian_desktop.presentation.settings import Settings
from conquian_desktop.ui.home import pictures
from conquian_desktop.ui.home.parts import Meter
from conquian_desktop.ui.widgets.theme import colours


def distance(one, other):
    """The mean difference of two images' colours, seen from afar."""
    smooth = {"mode": Qt.TransformationMode.SmoothTransformation}
    one, other = (image.scaled(8, 12, **smooth) for image in (one, other))
    points = [(x, y) for x in range(1, 7) for y in range(1, 11)]
    pairs = ((QColor(one.pixel(*p)).getRgb(), QColor(other.pixel(*p)).getRgb()) for p in points)
    return sum(abs(a - b) for p, q in pairs for a, b in zip(p, q, strict=True)) / len(points) / 3


@pytest.mark.parametrize(
    ("game", "decks", "deck", "other"),
    [
        ("conquian", {}, "spanish", "french"),
        ("konkan", {}, "french", "spanish"),
        ("conquian", {"conquian": "french"}, "french", "spanish"),
    ],
)
def test_a_picture_shows_the_cards_of_the_deck_that_the_game_is_played_with(
    qtbot, game, decks, deck, other
):
    def one_card(canvas):
        canvas.card("KH", canvas.at(0, 0.5), 1)

    materials = pictures.Materials(Settings(decks=decks))
    size = QSize(round(144 * materials.deck(game).aspect), 144)
    picture = pictures.Picture(one_card, Art(game), materials, 144, size.width())
    qtbot.addWidget(picture)
    drawn = picture.grab().toImage()
    right, wrong = (CardArt(built_in_deck(each)).image("KH", size) for each in (deck, other))
    assert distance(drawn, right) < 6 and distance(drawn, wrong) > 15


@pytest.mark.parametrize(
    "direction", [Qt.LayoutDirection.LeftToRight, Qt.LayoutDirection.RightToLeft]
)
def test_a_meter_fills_its_share_from_the_side_where_reading_starts(qtbot, direction):
    meter = Meter(0.25, 8)
    qtbot.addWidget(meter)
    meter.setLayoutDirection(direction)
    meter.resize(400, 8)
    image = meter.grab().toImage()
    filled = [x for x in range(400) if image.pixel(x, 4) == colours().good.rgb()]
    assert 95 < len(filled) < 110
    assert (max(filled) < 200) == (direction == Qt.LayoutDirection.LeftToRight)
