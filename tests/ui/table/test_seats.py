"""What the seats show and say."""

from PySide6.QtGui import QColor, QFont, QFontMetricsF, QImage, QPainter

from conquian_desktop.games.table.piles import NEW_MELD, PILE, STOCK, TableStyle
from conquian_desktop.presentation.table.snapshot import SeatRow
from conquian_desktop.ui.table import paint
from conquian_desktop.ui.table.pictures import Pictures
from conquian_desktop.ui.table.plates import plate_marks
from conquian_desktop.ui.table.seats import Measures
from conquian_desktop.words import isolate
from tests.driver.window import turn_events
from tests.ui.moves import do, meld, play, take

YOURS = "2C 3C 4D 5S 7D 8H 9C TD JC QD KS AH 2H 6S 9D"
THEIRS = "TC TH X JS QS KS 2D 3H 4S 6C 7H 8D 9S 5C"


def said(you):
    return [row.says and str(row.says) for row in you.snapshot.seats]


def test_a_seat_says_pass_until_the_card_changes(table):
    you = table(("6H 7H 2C 4C QC AD 7D QS 3S 5D", ""), "KS JH 2D")
    assert said(you) == [None, None]
    you.button("pass")
    you.settle()
    assert you.cards_in(PILE) == ["JH"] and said(you) == [None, "Pass"]
    assert "says “Pass”" in str(you.snapshot.seats[1])
    you.button("pass")
    you.settle()
    assert you.cards_in(PILE) == ["2D"] and said(you) == [None, None]


def test_a_seat_says_that_it_forces(table):
    before = (take(0, "4C 4H 4S", discard="KC"), do(1, "pass"), do(1, "pass"), do(0, "pass"))
    hands = ("4C 4S 5S KC 2H 7D QH AC JD 6D", "")
    you = table(hands, "4H KS 4D", before=(*before, do(0, "pass"), do(1, "force")))
    assert said(you) == [None, "Forced!"]


def test_the_seat_that_thinks_shows_it(offered):
    you = offered()
    you.program.worker.held = True
    you.button("pass")
    while you.table_state.playback.running:
        turn_events()
    assert [(row.acts, row.thinking) for row in you.snapshot.seats] == [
        (False, False),
        (True, True),
    ]


def test_an_opening_shows_at_the_seat_with_the_figure_to_beat_and_what_frees_the_joker(table):
    before = (play(0, "9D"), do(1, "draw"), play(1, "2D", "TC TH X", "JS QS KS"))
    rules = {"rising_opening": True}
    you = table((YOURS, THEIRS), "AS", game="konkan", before=before, rules=rules)
    assert (
        said(you) == [None, "Down with 60"] and str(you.snapshot.seats[1].progress) == said(you)[1]
    )
    assert str(you.snapshot.caption) == "To go down: 61"
    assert "To go down: 61" in str(next(row for row in you.snapshot.zones if row.zone == STOCK))
    joker = you.snapshot.cards[you.card_id("X", meld(None, 0))]
    assert str(joker) == "Joker, freed by the 10 of diamonds and the 10 of spades"
    layout = you.scene.layout
    assert layout.areas[meld(None, 0)].overlap(layout.seats[1].whole) > 0.95


def test_the_direction_is_a_setting(table):
    you = table(("4C 4D 2H 7S KC 5D QH AS", "", ""), "7D", dealer=2, rules={"hand_size": 8})
    for direction, leftmost in (("", 1), ("anticlockwise", 2), ("clockwise", 1)):
        you.program.preferences.change(direction=direction)
        plates = you.scene.layout.plates
        assert min((1, 2), key=lambda seat: plates[seat].x) == leftmost


def test_a_seat_has_its_persons_own_picture(launch, tmp_path):
    you, image = launch(), QImage(64, 64, QImage.Format.Format_RGB32)
    image.fill(QColor("#ff00ff"))
    image.save(str(tmp_path / "me.png"))
    profiles = you.program.profiles
    profiles.set_picture(profiles.current.id, (tmp_path / "me.png").read_bytes())
    you.window.grab()
    you.settle()
    plate = you.scene.layout.plates[0]
    face = you.point(plate.x + plate.h / 2, plate.middle[1])
    shot = you.window.grab().toImage()
    assert shot.pixelColor(face * shot.devicePixelRatio()).name() == "#ff00ff"


def test_the_arrows_reach_the_melds_of_five_seats(table):
    melds = [
        ("TC TH TD", "JS QS KS"),
        ("JD QD KD", "AS AH AC"),
        ("JC QC KC", "9S 9H 9C"),
        ("JH QH KH", "8H 8D 8S"),
    ]
    before = [play(0, "9D")]
    for seat, laid in enumerate(melds, 1):
        before += [do(seat, "draw"), play(seat, ("3D", "4H", "5C", "6D")[seat - 1], *laid)]
    hands = (YOURS, *(" ".join(laid) for laid in melds))
    you = table(hands, "3D 4H 5C 6D", game="konkan", before=before, dealer=4, rules={"players": 5})
    focus = you.view.focus
    waiting, reached = [focus.stop], set()
    while waiting:
        start = waiting.pop()
        for step in ((1, 0), (0, 1), (0, -1)):
            focus.go_to(start)
            focus.move(*step)
            if (stop := focus.stop)[:2] not in reached:
                reached.add(stop[:2])
                waiting.append(stop)
    assert {zone for zone, _ in reached} >= {STOCK, PILE, *(meld(None, n) for n in range(8))}


def test_a_small_plate_keeps_the_opening_and_the_score_whole(qapp, monkeypatch):
    font, written = QFont(), []
    font.setPixelSize(13)

    def write(painter, box, text, *how):
        if QFontMetricsF(painter.font()).horizontalAdvance(text) <= box.w + 1:
            written.append(text)

    monkeypatch.setattr(paint, "write", write)
    row = SeatRow(
        "Tortoise Tortoise", "Easy", "Down with 72", "110 points", False, False, total=110
    )
    plate = Measures(1072, 630, 0.7, 17, compact=True).plate
    style = TableStyle(False, True, True, True)
    (_, draw), *_ = plate_marks(row, 1, 110, plate, paint.Lettering(font), Pictures(qapp), style)
    image = QImage(200, 80, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        draw(painter)
    assert written == ["Down with 72", isolate(110)]


def test_no_place_to_meld_is_shown_until_the_exchange_is_over(table):
    you = table(("2D 6D 7D JD QD QH 6S 7S", ""), "JS", rules={"hand_size": 8, "exchange": True})

    def is_shown():
        area = you.scene.layout.areas[NEW_MELD]
        return any(area.contains(*b.middle) and b.w < 2 * area.w for b, _ in you.scene.marks.under)

    assert not is_shown()
    you.drag("QH", PILE)
    you.settle()
    assert is_shown()


def test_a_card_held_over_a_meld_shrinks_to_its_size(offered):
    you = offered()
    you.drag("5H", NEW_MELD)
    you.settle()
    card, laid = (you.scene.card_items[you.card_id(name)] for name in ("6H", "5H"))
    assert card.box.h > 1.2 * laid.box.h
    at = you.carry(you.card_id("6H"), meld(0, 0))
    assert card.box.h == laid.box.h
    you.release(at)
