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
# What the table gets of a window of 640×360, 800×600, 1366×768, 1920×1080 and 4K.
TINY, SMALL, LAPTOP, LARGE, HUGE = (640, 230), (800, 470), (1088, 630), (1650, 930), (3840, 2000)
FRENCH = 63 / 88


def zones(style, melds, over=False):
    """`melds` has the sizes of each seat's."""
    groups = ((3, 30), (4, 20), (3, 9), (5, None)) if style.hand_groups else ((10, None),)
    rows = [ZoneRow(YOUR_HAND, "", size=sum(size for size, _ in groups), groups=groups)]
    held = style.most_cards
    rows += [ZoneRow(Zone(Kind.HAND, n), "", size=held, open=over) for n in range(1, len(melds))]
    for seat, sizes in enumerate(melds):
        for number, size in enumerate(sizes):
            rows.append(ZoneRow(Zone(Kind.MELD, seat, number), "", size=size, owner=seat))
    rows += [ZoneRow(zone, "", size=9) for zone in (STOCK, PILE, *[DEAD] * style.counters)]
    return rows if over else [*rows, ZoneRow(NEW_MELD, "")]


def laid_out(size, style, rows, aspect=FRENCH, card_size=1, font=12, viewer=0):
    measures = Measures(*size, aspect, 0, card_size)
    line = 1.3 * text_size(font, measures, needs_of(style, rows, viewer))
    return lay_out(measures._replace(line=line), style, rows, viewer)


@pytest.mark.parametrize("size", [(480, 210), TINY, SMALL, LAPTOP, HUGE, (600, 900)], ids=str)
@pytest.mark.parametrize(
    ("aspect", "card_size", "font"), [(61 / 95, 1, 12), (FRENCH, 1.2, 27), (1.3, 0.7, 12)]
)
def test_everything_is_on_the_table_and_nothing_overlaps(size, aspect, card_size, font):
    tables = [(CONQUIAN, [(3, 5, 3)] * players) for players in (2, 3, 4)]
    tables += [(KONKAN, [(3, 4, 13, 6)] * players) for players in (2, 3, 4, 5)]
    tables += [(style, [()] * len(melds)) for style, melds in tables]
    for style, melds in tables:
        for over in (False, True):
            layout = laid_out(size, style, zones(style, melds, over), aspect, card_size, font)
            boxes = {
                **layout.areas,
                **layout.plates,
                "free": layout.panel if over else layout.offers,
            }
            for name, box in boxes.items():
                assert box.overlap(Box(0, 0, *size)) == pytest.approx(1), (name, len(melds), over)
            for one, other in combinations(boxes, 2):
                assert boxes[one].overlap(boxes[other]) < 0.02, (one, other, len(melds), over)


@pytest.mark.parametrize(("size", "hand", "meld"), [(SMALL, 60, 37), (LAPTOP, 90, 50)])
def test_a_hand_of_fifteen_and_twenty_melds_stay_readable(size, hand, meld):
    layout = laid_out(size, KONKAN, zones(KONKAN, [(3, 4, 5, 3)] * 5))
    for zone, cards in layout.cards.items():
        if zone == YOUR_HAND or zone.kind is Kind.MELD:
            assert cards[0].w >= (hand if zone == YOUR_HAND else meld)
            assert all(b.x - a.x >= INDEX * a.w for a, b in pairwise(cards))


def test_a_long_run_is_folded_but_shows_its_ends_and_its_joker():
    rows = zones(KONKAN, [(), (13,)])
    rows[2] = rows[2]._replace(jokers=(6,))
    cards = laid_out(LAPTOP, KONKAN, rows).cards[rows[2].zone]
    shown = [n for n, (a, b) in enumerate(pairwise(cards)) if b.x - a.x > 0.99 * INDEX * a.w]
    assert {0, 6} <= set(shown) and len(cards) == 13


@pytest.mark.parametrize("size", [SMALL, LAPTOP, LARGE], ids=str)
@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_melds_lie_by_their_seat_and_stay_put(size, players):
    before = laid_out(size, KONKAN, zones(KONKAN, [(3, 3)] * players))
    after = laid_out(size, KONKAN, zones(KONKAN, [(9, 3, 4, 3)] * players))
    for seat in range(players):
        meld = Zone(Kind.MELD, seat, 1)
        assert before.cards[meld] == after.cards[meld]
        assert seat == 0 or before.areas[meld].overlap(before.seats[seat].whole) > 0.95


@pytest.mark.parametrize("clockwise", [True, False])
@pytest.mark.parametrize("players", [3, 4, 5])
def test_seats_go_round_the_table_in_the_order_of_play(clockwise, players):
    style = KONKAN._replace(clockwise=clockwise)
    plates = laid_out(LAPTOP, style, zones(style, [()] * players)).plates
    from_left = sorted(range(1, players), key=lambda seat: plates[seat].x, reverse=not clockwise)
    assert from_left == list(range(1, players))
    assert all(plates[1].y > plates[seat].y for seat in range(2, players - 1))


def test_text_follows_a_large_system_font():
    needs = needs_of(CONQUIAN, zones(CONQUIAN, [(), ()]), 0)
    usual, large = (text_size(font, Measures(*LAPTOP, FRENCH, 0), needs) for font in (12, 27))
    assert usual <= 14 and large >= 22


@pytest.mark.parametrize("size", [SMALL, (841, 609), LAPTOP], ids=str)
@pytest.mark.parametrize(("style", "players"), [(CONQUIAN, 2), (CONQUIAN, 4), (KONKAN, 5)])
def test_large_text_never_leaves_the_cards_tiny_at_the_end_of_a_deal(size, style, players):
    layout = laid_out(size, style, zones(style, [(3, 3, 3)] * players, over=True), font=27)
    assert layout.cards[Zone(Kind.MELD, 0, 0)][0].h > 32


def test_a_larger_table_has_larger_cards():
    rows = zones(CONQUIAN, [(3,), (3,)])
    laptop, large = (laid_out(size, CONQUIAN, rows).areas[PILE].h for size in (LAPTOP, LARGE))
    assert large > 1.4 * laptop


def test_two_seats_use_the_width_of_a_large_table():
    layout = laid_out(LARGE, CONQUIAN, zones(CONQUIAN, [(3, 3, 4)] * 2), aspect=61 / 95)
    assert layout.seats[1].whole.w > 0.9 * LARGE[0]
    assert layout.cards[YOUR_HAND][-1].right > 0.95 * LARGE[0]
    assert layout.cards[Zone(Kind.MELD, 1, 0)][0].h > 0.165 * LARGE[1]


@pytest.mark.parametrize("size", [TINY, SMALL, (1072, 604), LAPTOP], ids=str)
@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_a_hidden_hand_is_a_clear_fan_or_a_squared_pack(size, players):
    layout = laid_out(size, KONKAN, zones(KONKAN, [()] * players))
    for seat in range(1, players):
        first, *_, last = layout.cards[Zone(Kind.HAND, seat)]
        assert not 0.1 < (last.x - first.x) / first.w < 0.6


def test_a_seat_that_has_laid_nothing_holds_its_cards_where_its_melds_will_lie():
    hand = Zone(Kind.HAND, 1)
    before, after = (laid_out(LARGE, KONKAN, zones(KONKAN, [(), m, ()])) for m in ((), (3,)))
    assert before.cards[hand][0].h > 1.3 * after.cards[hand][0].h
    assert before.areas[hand].overlap(after.areas[Zone(Kind.MELD, 1, 0)]) > 0.5
