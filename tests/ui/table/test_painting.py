"""What the table's pixels show. Each test fails if its part of the painting is left out."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor

from conquian_desktop.cli.self_test import painted
from conquian_desktop.cli.self_test.report import Failure
from conquian_desktop.games.table.piles import NEW_MELD, STOCK, Kind
from conquian_desktop.ui.table import card_item, paint
from conquian_desktop.ui.table.box import Box
from conquian_desktop.ui.table.plates import body_of, portrait_of
from tests.driver.positions import played
from tests.ui.moves import do, play
from tests.ui.table.frames import changed, colours, share, shot, texts


def drawn(you):
    shot(you)  # the pictures are drawn once they are asked for
    you.settle()
    return shot(you)


def has_letters(image, label):
    lightness = [colour.lightness() for colour in colours(image, label.enlarged(0.6))]
    return max(lightness) - min(lightness) > 90


def with_seat(you, seat, **fields):
    seats = list(you.snapshot.seats)
    seats[seat] = seats[seat]._replace(**fields)
    you.window.model.show(you.snapshot._replace(seats=tuple(seats)))
    return drawn(you)


def under_way(launch, game="konkan", moves=14, size=(1100, 760), settings=(), **rules):
    you = launch(size=size, **dict(settings))
    you.program.games.play(
        played(game, 4, lambda s: len(s.moves) >= moves and not s.to_move, **rules)
    )
    you.settle()
    you.window.notices.clear()
    return you


@pytest.mark.parametrize("game", ["conquian", "konkan"])
def test_each_card_is_painted_as_its_deck_draws_it_and_as_no_other(launch, game):
    you = under_way(launch, game)
    image, rows = drawn(you), list(painted.uncovered(you.scene))
    assert len(rows) >= 2
    for row in rows:
        assert painted.likeness(you.scene, image, row) > painted.LIKE, row.card
        other = row._replace(card="2C" if row.card[0] in "JQK" else "KC")
        assert painted.likeness(you.scene, image, other) < painted.LIKE, row.card


@pytest.mark.parametrize("fill", [QColor(0, 0, 0, 0), QColor("#fffdf7")], ids=["none", "blank"])
def test_the_self_test_notices_cards_that_are_not_painted(offered, monkeypatch, fill):
    def nothing(*arguments, real=card_item._drawn):
        pixmap = real(*arguments)
        pixmap.fill(fill)
        return pixmap

    monkeypatch.setattr(card_item, "_drawn", nothing)
    with pytest.raises(Failure, match="is not painted"):
        painted.cards(offered().view)


def test_a_fans_cards_are_painted_turned_the_way_that_they_lean(offered):
    you = offered()
    first, *_, last = (you.scene.card_items[n] for n in you.table_state.ids_in(you.scene.own_hand))

    def slope(item):
        image = item.pixmap().toImage()
        left, right = (
            next(y for y in range(image.height()) if image.pixelColor(x, y).alpha() > 250)
            for x in (image.width() // 3, 2 * image.width() // 3)
        )
        return (right - left) / (image.width() / 3)

    assert slope(first) < -0.02 and slope(last) > 0.02


def test_a_turned_card_looks_the_same_at_rest_as_in_flight(offered):
    you = offered()
    item = you.scene.card_items[you.table_state.ids_in(you.scene.own_hand)[0]]
    at_rest = shot(you)
    item.put(item.pose, 1)
    assert item.transform().isRotating()
    assert changed(at_rest, shot(you), item.box.grown(10)) < 0.01


@pytest.mark.parametrize("field", ["lifted", "fresh", "use", "dimmed", "stands_for"])
def test_each_mark_of_a_card_is_painted_on_it(offered, field):
    you = offered()
    card_id, cards = you.card_id("KD"), list(you.snapshot.cards)
    item = you.scene.card_items[card_id]
    plain = item.pixmap().toImage()
    cards[card_id] = cards[card_id]._replace(**{field: "2C" if field == "stands_for" else True})
    you.window.model.show(you.snapshot._replace(cards=tuple(cards)))
    strip = Box(0, 0, 0.35 * plain.width(), plain.height() - 2)
    assert changed(plain, item.pixmap().toImage(), strip) > 0.03


def test_labels_are_painted_with_their_words(offered):
    you = offered()
    you.window.notices.clear()
    image, labels = drawn(you), texts(you)
    assert {"New meld", "10", str(you.snapshot.stake)} <= set(labels)
    for words in ("New meld", "10", str(you.snapshot.stake)):
        assert has_letters(image, labels[words]), words


def test_a_target_lights_up(offered):
    you = offered()
    before = drawn(you)
    you.click_card("5H")
    assert changed(before, drawn(you), you.scene.layout.areas[NEW_MELD]) > 0.9


def test_a_stock_that_invites_a_click_glows_and_says_so(launch):
    you = under_way(launch)
    (stock,) = (row for row in you.snapshot.zones if row.zone == STOCK)
    lit, area = drawn(you), you.scene.layout.areas[STOCK]
    assert stock.invites and share(lit, texts(you)[str(stock.caption)], paint.GOLD) > 0.4
    zones = tuple(row._replace(invites=False) for row in you.snapshot.zones)
    you.window.model.show(you.snapshot._replace(zones=zones))
    assert changed(lit, drawn(you), Box(area.right + 3, area.y, 0.08 * area.w, area.h)) > 0.9


def test_the_meter_fills_from_the_start_of_the_line(offered):
    you = offered()
    body = body_of(you.scene.layout.plates[1], you.scene.line)
    start = Box(body.x + 0.1 * body.w, body.middle[1] + 3, 0.3 * body.w, 0.25 * body.h)
    empty, half = (with_seat(you, 1, meter=(count, 10)) for count in (0, 5))
    assert changed(empty, half, start) > 0.7 and changed(empty, half, start.mirrored(body)) == 0


def test_a_seat_near_to_winning_is_hard_to_miss(offered):
    you = offered()
    calm, warned = drawn(you), with_seat(you, 1, alert="One card to go")
    assert share(warned, texts(you)["One card to go"], paint.ALERT) > 0.4
    assert changed(calm, warned, you.scene.layout.seats[1].rows[0]) > 0.9


def test_a_character_shows_each_expression(offered):
    you = offered()
    face = portrait_of(you.scene.layout.plates[1])
    everyday = drawn(you)
    assert len({colour.name() for colour in colours(everyday, face)}) > 100
    for expression in ("pleased", "worried", "sad"):
        assert 0.03 < changed(everyday, with_seat(you, 1, expression=expression), face) < 0.5


def test_a_ring_closes_as_a_seat_nears_the_limit_and_one_that_is_out_is_crossed_out(launch):
    you = under_way(launch, players=3, knock_out=101)
    face = portrait_of(place := you.scene.layout.plates[1])
    red = [share(with_seat(you, 1, total=n), face, QColor("#f0483e")) for n in (10, 78, 100)]
    assert red[0] + 0.07 < red[1] < red[2] - 0.02
    body = body_of(place, you.scene.line)
    assert [share(with_seat(you, 1, total=n), body, paint.ALERT) > 0.04 for n in (70, 80)] == [0, 1]
    out = with_seat(you, 1, out=True)
    assert "Out" in texts(you) and you.scene.layout.plates[1] == place
    assert max(colour.hsvSaturation() for colour in colours(out, face.grown(-0.2 * face.h))) < 170


@pytest.mark.parametrize("size", [(800, 600), (1366, 768)], ids=str)
def test_partners_wear_their_sides_colour_and_share_one_score(launch, size):
    you = under_way(launch, size=size, players=4, partners=True)
    image, layout = drawn(you), you.scene.layout
    for seat, plate in layout.plates.items():
        own, other = (share(image, portrait_of(plate), paint.SIDES[(seat + n) % 2]) for n in (0, 1))
        assert own > 0.08 and own > 2 * other
    us = layout.controls.score._replace(w=layout.controls.score.w / 2)
    them = us.mirrored(layout.controls.score)
    assert (
        min(share(image, box, ink) for box, ink in zip((us, them), paint.SIDES, strict=True)) > 0.3
    )
    with_seat(you, 1, total=230)
    scored = with_seat(you, 3, total=230)
    assert changed(image, scored, us) == 0 < changed(image, scored, them)


@pytest.mark.parametrize(
    ("players", "size", "language"),
    [(2, (800, 600), "en"), (5, (800, 600), "ar"), (4, (1366, 768), "en")],
)
def test_a_line_is_shown_in_a_bubble_that_covers_no_card(launch, players, size, language):
    you = under_way(launch, moves=22, size=size, settings={"language": language}, players=players)
    words, layout = "I was waiting for that very card!", you.scene.layout
    unsaid = 0
    for seat in range(1, players):
        image = with_seat(you, seat, line=words)
        if words not in texts(you):  # there is no room by that seat
            unsaid += 1
            continue
        bubble = texts(you)[words].grown(-0.5 * you.scene.line)
        assert share(image, bubble, QColor("#fff8e6")) > 0.4
        assert bubble.overlap(layout.table) == pytest.approx(1)
        for zone, area in layout.areas.items():
            assert zone.kind is Kind.NEW_MELD or bubble.overlap(area) < 0.03, (seat, zone)
        assert not any(
            bubble.overlap(body_of(plate, you.scene.line)) for plate in layout.plates.values()
        )
        with_seat(you, seat, line=None)
    assert unsaid <= (2 if players == 5 else 0)


def test_the_light_look_has_a_light_felt_and_light_plates(offered):
    you = offered()
    plate = body_of(you.scene.layout.plates[1], you.scene.line)
    for theme, is_light in (("light", True), ("dark", False)):
        you.program.preferences.change(theme=theme)
        image = drawn(you)
        for box in (Box(30, 300, 20, 20), plate):
            lightness = sorted(colour.lightness() for colour in colours(image, box))
            assert (lightness[len(lightness) // 2] > 150) == is_light


def test_a_plate_shows_its_name_and_the_deals_that_its_seat_has_won(launch):
    you = under_way(launch, "conquian", 4, first_to=3)
    body = body_of(you.scene.layout.plates[1], you.scene.line)
    line = body._replace(h=body.h / 2)
    names = [with_seat(you, 1, name=name) for name in ("Ana", "Wojciech")]
    assert changed(*names, line._replace(w=line.w / 2)) > 0.1
    gold = [share(with_seat(you, 1, wins=won), line, paint.GOLD) for won in (0, 1, 2)]
    assert gold[0] < gold[1] < gold[2]


def test_a_seats_heap_of_counters_grows_with_its_total(offered):
    you = offered()
    room = you.scene.layout.seats[1].counters.grown(6)
    none, few, many = (with_seat(you, 1, total=total) for total in (-8, -5, 6))
    assert 0.1 < changed(none, few, room) < changed(none, many, room)


def test_the_keyboards_ring_is_painted(offered):
    you = offered()
    hand = you.scene.layout.areas[you.scene.own_hand]
    assert share(drawn(you), hand, paint.FOCUS) < 0.002
    you.keys([Qt.Key.Key_Right])
    assert share(drawn(you), hand, paint.FOCUS) > 0.008


@pytest.mark.parametrize(("hand", "tab"), [("JH QH KH AS AD AC", "Lay 30"), ("JH QH KH", "30")])
def test_a_melds_tab_says_when_it_would_lay_the_meld_but_never_urges_it(table, hand, tab):
    rest = ["2C", "4D", "6S", "8H", "TC", "3S", "5H", "7C", "9D", "2D", "4S"][
        : 14 - len(hand.split())
    ]
    before = (play(1, "KC"), do(0, "draw"))
    you = table((" ".join([hand, *rest]), "KC"), "6D", game="konkan", dealer=0, before=before)
    you.window.commands["arrange"].trigger()
    image, box = drawn(you), texts(you)[tab]
    assert share(image, box, paint.GOLD) == 0
    assert has_letters(image, box)
