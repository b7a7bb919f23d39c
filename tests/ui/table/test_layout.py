from itertools import combinations, pairwise

import pytest

from conquian_desktop.drafts.conquian.piles import DEAD
from conquian_desktop.drafts.piles import NEW_MELD, PILE, STOCK, Kind, TableStyle, Zone
from conquian_desktop.presentation.snapshot import ZoneRow
from conquian_desktop.ui.table.box import Box
from conquian_desktop.ui.table.layout import INDEX, Measures, lay_out
from tests.ui.moves import YOUR_HAND

CONQUIAN, KONKAN = TableStyle(True, False, False, False), TableStyle(False, True, True, True)
# What the table gets of a window of 800×600, of 1920×1080 and of 4K, with its line of text.
TABLES = [(800, 470, 15.6), (1650, 930, 22), (3840, 2000, 40)]


def zones(style, players, melds):
    groups = ((3, 30), (4, 20), (3, 9), (5, None)) if style is KONKAN else ((10, None),)
    rows = [ZoneRow(YOUR_HAND, "", size=sum(size for size, _ in groups), groups=groups)]
    rows += [ZoneRow(Zone(Kind.HAND, seat), "", size=14) for seat in range(1, players)]
    owners = [None] if style is KONKAN else range(players)
    for seat in owners:
        rows += [ZoneRow(Zone(Kind.MELD, seat, n), "", size=size) for n, size in enumerate(melds)]
    piles = (STOCK, PILE, NEW_MELD) if style is KONKAN else (STOCK, PILE, DEAD, NEW_MELD)
    return rows + [ZoneRow(zone, "", size=9 * (zone != NEW_MELD)) for zone in piles]


@pytest.mark.parametrize(("width", "height", "line"), TABLES)
@pytest.mark.parametrize("aspect", [61 / 95, 63 / 88, 1.3])
@pytest.mark.parametrize("card_size", [0.7, 1.2])
@pytest.mark.parametrize(
    ("style", "players", "melds"),
    [(CONQUIAN, 2, (3, 4, 3)), (CONQUIAN, 4, (3, 4)), (KONKAN, 4, (3, 4, 5, 13) * 3)],
)
def test_everything_is_on_the_table_and_nothing_overlaps(
    width, height, line, aspect, card_size, style, players, melds
):
    layout = lay_out(
        Measures(width, height, aspect, line, card_size), style, zones(style, players, melds), 0
    )
    boxes = [*layout.areas.values(), *layout.plates.values()]
    for box in boxes:
        assert box.overlap(Box(0, 0, width, height)) == pytest.approx(1)
    for one, other in combinations(boxes, 2):
        assert one.overlap(other) < 0.02


def test_a_hand_of_fifteen_and_a_dozen_melds_stay_readable_in_a_small_window():
    layout = lay_out(Measures(800, 470, 63 / 88, 15.6), KONKAN, zones(KONKAN, 4, (3, 4, 5) * 4), 0)
    for zone, cards in layout.cards.items():
        if zone == YOUR_HAND or zone.kind is Kind.MELD:
            assert cards[0].w >= (60 if zone == YOUR_HAND else 38)
            assert all(b.x - a.x >= INDEX * a.w for a, b in pairwise(cards))


@pytest.mark.parametrize(("clockwise", "leftmost"), [(True, 1), (False, 3)])
def test_play_runs_round_the_table_in_the_games_direction(clockwise, leftmost):
    style = TableStyle(clockwise, False, False, False)
    plates = lay_out(Measures(800, 470, 0.7, 15), style, zones(style, 4, ()), 0).plates
    assert min((1, 2, 3), key=lambda seat: plates[seat].x) == leftmost
