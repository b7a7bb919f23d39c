"""The layout is a pure function, so it is tried at every size without a window."""

from itertools import combinations, pairwise

import pytest

from conquian_desktop.games.conquian.table.piles import DEAD
from conquian_desktop.games.table.piles import NEW_MELD, PILE, STOCK, Kind, TableStyle, Zone
from conquian_desktop.presentation.table.snapshot import ZoneRow
from conquian_desktop.ui.table.box import Box
from conquian_desktop.ui.table.layout import lay_out, needs_of
from conquian_desktop.ui.table.seating import text_size
from conquian_desktop.ui.table.seats import INDEX, Measures
from tests.ui.moves import YOUR_HAND

CONQUIAN = TableStyle(True, False, False, False, most_cards=11, counters=True)
KONKAN = TableStyle(False, True, True, True, most_cards=14)
TABLES = [(CONQUIAN, n) for n in (2, 3, 4)] + [(KONKAN, n) for n in (2, 3, 4, 5)]
# What the table gets of a window of 640×360, 800×600, 1366×768, 1920×1080 and 4K.
TINY, SMALL, LAPTOP, LARGE, HUGE = (640, 336), (800, 576), (1366, 744), (1920, 1056), (3840, 2136)
FRENCH = 63 / 88


def zones(style, melds, over=False):
    """`melds` has the sizes of each seat's. The others hold the rest of their cards."""
    groups = ((3, 30), (4, 20), (3, 9), (5, None)) if style.hand_groups else ((10, None),)
    rows = [ZoneRow(YOUR_HAND, "", size=sum(size for size, _ in groups), groups=groups)]
    for seat, sizes in enumerate(melds):
        held = max(style.most_cards - sum(sizes), 1)
        rows += [ZoneRow(Zone(Kind.HAND, seat), "", size=held, open=over)] * (seat > 0)
        for number, size in enumerate(sizes):
            rows.append(ZoneRow(Zone(Kind.MELD, seat, number), "", size=size, owner=seat))
    rows += [ZoneRow(zone, "", size=9) for zone in (STOCK, PILE, *[DEAD] * style.counters)]
    return rows if over else [*rows, ZoneRow(NEW_MELD, "")]


def laid_out(size, style, rows, aspect=FRENCH, card_size=1, font=12, **more):
    measures = Measures(*size, aspect, 0, card_size)
    line = 1.3 * text_size(font, measures, needs_of(style, rows))
    return lay_out(measures._replace(line=line), style, rows, 0, **more)


def steps(cards):
    return [(b.x - a.x) / a.w for a, b in pairwise(cards)]


@pytest.mark.parametrize("size", [(480, 210), TINY, SMALL, LAPTOP, HUGE, (600, 900)], ids=str)
@pytest.mark.parametrize(
    ("aspect", "card_size", "font", "left_handed"),
    [(61 / 95, 1, 12, False), (FRENCH, 1.2, 27, True), (1.3, 0.7, 12, False)],
)
def test_everything_is_on_the_table_and_nothing_overlaps(
    size, aspect, card_size, font, left_handed
):
    for style, players in TABLES:
        for melds in ((), (3, 3), (3, 4, 13, 6) if style is KONKAN else (3, 4, 3)):
            for over in (False, True):
                rows = zones(style, [melds] * players, over)
                layout = laid_out(
                    size, style, rows, aspect, card_size, font, left_handed=left_handed
                )
                boxes = {**layout.areas, **layout.plates, **layout.controls._asdict()}
                del boxes["title"]  # the seat opposite may reach into it, and the name makes way
                boxes["free"] = layout.panel if over else layout.offers
                for zone in (STOCK, PILE, DEAD) if over else ():  # the result may cover these
                    boxes.pop(zone, None)
                case = players, melds, over
                for name, box in boxes.items():
                    assert box.overlap(Box(0, 0, *size)) == pytest.approx(1), (name, case)
                for one, other in combinations(boxes, 2):
                    assert boxes[one].overlap(boxes[other]) < 0.03, (one, other, case)


@pytest.mark.parametrize("size", [SMALL, LAPTOP, HUGE], ids=str)
@pytest.mark.parametrize(("style", "players"), TABLES)
def test_nothing_jumps_from_the_deal_to_the_result(size, style, players):
    dealt, playing, over = (
        laid_out(size, style, zones(style, [melds] * players, ended))
        for melds, ended in (((), False), ((3, 4, 3), False), ((3, 4, 3), True))
    )
    for layout in (playing, over):
        assert (layout.seats, layout.controls) == (dealt.seats, dealt.controls)
        assert (layout.panel, layout.offers) == (dealt.panel, dealt.offers)
        assert all(layout.areas[zone] == dealt.areas[zone] for zone in (STOCK, PILE))
    for zone, cards in over.cards.items():
        if zone.kind is Kind.MELD or zone == YOUR_HAND:
            assert cards == playing.cards[zone]


@pytest.mark.parametrize("size", [SMALL, LAPTOP, LARGE], ids=str)
@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_melds_lie_by_their_seat_and_stay_put_when_others_are_laid_or_grow(size, players):
    before = laid_out(size, KONKAN, zones(KONKAN, [(3, 3)] * players))
    after = laid_out(size, KONKAN, zones(KONKAN, [(4, 3, 4, 3)] * players))
    for seat in range(players):
        first, second = Zone(Kind.MELD, seat, 0), Zone(Kind.MELD, seat, 1)
        for meld in (first, second):
            assert after.cards[meld][0] == pytest.approx(before.cards[meld][0], abs=0.2)
        assert seat == 0 or before.areas[second].overlap(before.seats[seat].whole) > 0.95


@pytest.mark.parametrize(("size", "hand", "meld"), [(SMALL, 70, 36), (LAPTOP, 95, 53)])
def test_a_hand_of_fifteen_and_twenty_melds_stay_readable(size, hand, meld):
    layout = laid_out(size, KONKAN, zones(KONKAN, [(3, 4, 5, 3)] * 5))
    for zone, cards in layout.cards.items():
        if zone == YOUR_HAND or zone.kind is Kind.MELD:
            assert cards[0].w >= (hand if zone == YOUR_HAND else meld)
            assert min(steps(cards)) >= INDEX


@pytest.mark.parametrize("size", [SMALL, LAPTOP], ids=str)
@pytest.mark.parametrize(("style", "players"), TABLES)
def test_a_run_of_ten_is_not_squeezed_while_its_row_has_room(size, style, players):
    layout = laid_out(size, style, zones(style, [(10, 3)] * players))
    for seat in range(players):
        assert min(steps(layout.cards[Zone(Kind.MELD, seat, 0)])) >= INDEX


@pytest.mark.parametrize(("style", "players"), TABLES)
def test_a_meld_with_room_beside_it_shows_half_of_each_card(style, players):
    layout = laid_out(LAPTOP, style, zones(style, [(5,)] * players))
    for seat in range(players):
        assert min(steps(layout.cards[Zone(Kind.MELD, seat, 0)])) >= 0.5


def test_in_a_full_row_a_long_run_is_folded_but_shows_its_ends_and_its_joker():
    rows = zones(KONKAN, [(), (13, 9, 9, 9), (), (), ()])
    rows[2] = rows[2]._replace(jokers=(6,))
    cards = laid_out(SMALL, KONKAN, rows).cards[rows[2].zone]
    assert [n for n, step in enumerate(steps(cards)) if step > 0.99 * INDEX] == [0, 6, 11]


@pytest.mark.parametrize("size", [SMALL, LAPTOP, LARGE], ids=str)
@pytest.mark.parametrize(("style", "players"), TABLES)
@pytest.mark.parametrize("melds", [(), (3,), (4, 3), (3, 3, 3)], ids=str)
def test_an_open_hand_can_be_read_at_every_seat(size, style, players, melds):
    layout = laid_out(size, style, zones(style, [melds] * players, over=True))
    for seat in range(1, players):
        cards = layout.cards[Zone(Kind.HAND, seat)]
        assert cards[0].h >= 0.75 * layout.seats[seat].rows[0].h and cards[0].h > 40
        assert all(step > 0.99 * INDEX for step in steps(cards))


@pytest.mark.parametrize("size", [SMALL, LAPTOP, LARGE], ids=str)
@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_a_hidden_hand_of_fourteen_takes_less_room_than_one_meld(size, players):
    layout = laid_out(size, KONKAN, zones(KONKAN, [(4,), *[()] * (players - 1)]))
    meld = layout.areas[Zone(Kind.MELD, 0, 0)]
    for hand in (Zone(Kind.HAND, seat) for seat in range(1, players)):
        area = layout.areas[hand]
        assert area.w * area.h < meld.w * meld.h
        assert all(card.overlap(area) > 0.95 for card in layout.cards[hand])


def test_the_hand_is_a_fan():
    layout = laid_out(LAPTOP, CONQUIAN, zones(CONQUIAN, [(), ()]))
    turns, cards = layout.turns[YOUR_HAND], layout.cards[YOUR_HAND]
    assert turns == sorted(turns) and turns[0] < -4 and turns[-1] == pytest.approx(-turns[0])
    assert cards[0].y > cards[4].y + 8 < cards[-1].y
    assert all(card.overlap(layout.areas[YOUR_HAND]) > 0.999 for card in cards)


@pytest.mark.parametrize("left_handed", [False, True])
@pytest.mark.parametrize("clockwise", [True, False])
@pytest.mark.parametrize("players", [3, 4, 5])
def test_seats_go_round_the_table_in_the_order_of_play(clockwise, players, left_handed):
    style = KONKAN._replace(clockwise=clockwise)
    plates = laid_out(LAPTOP, style, zones(style, [()] * players), left_handed=left_handed).plates
    from_left = sorted(range(1, players), key=lambda seat: plates[seat].x, reverse=not clockwise)
    assert from_left == list(range(1, players))
    assert all(plates[1].y > plates[seat].y for seat in range(2, players - 1))


def test_the_left_handed_table_is_mirrored_but_its_cards_read_the_same_way():
    rows, table = zones(CONQUIAN, [(3,), ()]), Box(0, 0, *LAPTOP)
    right, left = (laid_out(LAPTOP, CONQUIAN, rows, left_handed=each) for each in (False, True))

    def boxes(layout):
        return (
            *layout.controls,
            layout.plates[0],
            layout.offers,
            *map(layout.areas.get, (STOCK, PILE)),
        )

    for one, other in zip(boxes(right), boxes(left), strict=True):
        assert other == pytest.approx(one.mirrored(table))
    assert left.areas[PILE].x < left.areas[STOCK].x and min(steps(left.cards[YOUR_HAND])) > 0


def test_a_table_with_insets_is_the_same_table_moved():
    rows = zones(CONQUIAN, [(3,), (3,)])
    plain, inset = (laid_out(SMALL, CONQUIAN, rows, corner=at) for at in ((0, 0), (50, 70)))
    for zone, area in plain.areas.items():
        assert inset.areas[zone] == pytest.approx(area.moved(50, 70))
    assert inset.cards[YOUR_HAND][0] == pytest.approx(plain.cards[YOUR_HAND][0].moved(50, 70))
    assert inset.controls.prompt == pytest.approx(plain.controls.prompt.moved(50, 70))


def test_text_follows_a_large_system_font():
    needs = needs_of(CONQUIAN, zones(CONQUIAN, [(), ()]))
    usual, large = (text_size(font, Measures(*LAPTOP, FRENCH, 0), needs) for font in (12, 27))
    assert usual <= 15 and large >= 22


@pytest.mark.parametrize("size", [SMALL, (841, 609), LAPTOP], ids=str)
@pytest.mark.parametrize(("style", "players"), [(CONQUIAN, 2), (CONQUIAN, 4), (KONKAN, 5)])
def test_large_text_never_leaves_the_cards_tiny(size, style, players):
    layout = laid_out(size, style, zones(style, [(3, 3, 3)] * players), font=27)
    assert layout.cards[Zone(Kind.MELD, 0, 0)][0].h > 32


def test_a_larger_table_has_larger_cards():
    rows = zones(CONQUIAN, [(3,), (3,)])
    laptop, large = (laid_out(size, CONQUIAN, rows).areas[PILE].h for size in (LAPTOP, LARGE))
    assert large > 1.35 * laptop
