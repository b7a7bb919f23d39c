"""Cards move as things do. The animations are stepped by hand, a frame at a time."""

from datetime import date
from itertools import groupby, pairwise
from operator import ne

import pytest
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QColor

from conquian_desktop.games.table.piles import NEW_MELD, PILE, STOCK, Kind, hand_of
from conquian_desktop.presentation.table.snapshot import Win
from conquian_desktop.ui.table.box import Box
from conquian_desktop.ui.table.motion import Flight, Pose
from tests.driver.positions import played
from tests.driver.window import pause, turn_events
from tests.ui.moves import YOUR_HAND, meld
from tests.ui.table.frames import advance, frames, running, share, shot, texts
from tools.monkey.checks import check_table

WINNING = ("AC 2C 3C 4C 4D 5D 6D KC KD KS", ""), "KH"


def animated(you):
    you.program.preferences.change(speed="normal")
    you.program.worker.held = True
    return you


def just_dealt(**rules):
    return played("conquian", 5, lambda sitting: True, **rules)


def hand_items(you):
    return [you.scene.card_items[n] for n in you.table_state.ids_in(YOUR_HAND)]


def test_a_flight_leans_turns_the_card_over_and_springs_back():
    start, end = Pose(Box(0, 0, 60, 90)), Pose(Box(500, 0, 60, 90), turn=3)
    flight = Flight(start, end, 100, flips=True, far=True)
    poses = [flight.at(n / 50) for n in range(51)]
    assert poses[0] == start and poses[-1].box == pytest.approx(end.box)
    assert poses[-1][1:] == pytest.approx((3, 0))
    assert 502 < max(pose.box.x for pose in poses) < 510
    assert max(pose.turn for pose in poses) > 9 and max(pose.box.h for pose in poses) > 98
    edge_on = max(range(51), key=lambda n: abs(poses[n].flip))
    assert abs(poses[edge_on].flip) > 80
    assert not flight.shows_face((edge_on - 1) / 50) and flight.shows_face((edge_on + 1) / 50)


def test_a_card_is_painted_narrow_as_it_turns_over(launch):
    you = animated(launch())
    you.program.games.play(just_dealt())
    item = hand_items(you)[0]
    widths = [(item.sceneBoundingRect().width() / item.box.w, item.row.card) for _ in frames(you)]
    assert min(width for width, _ in widths) < 0.6 and widths[0][1] is None and widths[-1][1]


def test_a_card_rises_under_the_pointer_and_its_neighbours_part(offered):
    you = offered()
    items = hand_items(you)
    before = [item.box for item in items]
    you.move(you.corner(you.table_state.ids_in(YOUR_HAND)[4]))
    assert items[4].box.y < before[4].y - 5 and items[5].box.y == before[5].y
    assert items[3].box.x < before[3].x - 2 and items[5].box.x > before[5].x + 5
    you.move(you.point(*you.scene.layout.free_space.middle))
    assert [item.box for item in items] == before and not running(you)


def test_a_dragged_card_leans_into_its_motion_and_rights_itself(offered):
    you = animated(offered())
    item, start = you.scene.card_items[you.card_id("KD")], you.corner(you.card_id("KD"))
    you.press(start)
    leans = []
    for across in (0, 40, 80, 120, 80, 40, 0, -40, -80):
        you.move(start + QPoint(across, -150))
        advance(you, 32)
        leans.append(item.pose.turn)
    assert leans[3] > 4 and leans[-1] < -4
    assert list(frames(you)) and item.pose.turn == 0 and you.scene.carried


def test_a_dragged_card_casts_a_deeper_shadow(offered):
    you = offered()
    item = you.scene.card_items[you.card_id("KD")]

    def shadow():
        image, (width, height, margin) = item.pixmap().toImage(), item.pixels
        below = range(margin + height + width // 12, image.height())
        return sum(image.pixelColor(image.width() // 2, y).alpha() for y in below)

    assert shadow() == 0
    at = you.carry(you.card_id("KD"), PILE)
    assert shadow() > 200
    you.release(at)
    assert shadow() == 0


def test_a_discard_lies_askew_and_the_stock_square(offered):
    you = offered()
    assert 1 < abs(you.scene.card_items[you.card_id("5H")].pose.turn) < 6
    assert you.scene.card_items[you.card_id(None, STOCK)].pose.turn == 0


def test_a_deal_shows_the_cut_and_then_goes_round_in_twos(launch):
    you = animated(launch())
    you.program.games.play(just_dealt(players=3, hand_size=8))
    snapshot, left, cut_seen = you.snapshot, [], 0
    dealer = next(n for n, row in enumerate(snapshot.seats) if row.deals)
    held = [row for row in snapshot.cards if row.zone.kind is Kind.HAND]
    for _ in frames(you):
        if "Lowest deals" in texts(you):
            cut_seen += 1
            assert not left
        if cut_seen == 20:
            image, seats = shot(you), you.scene.layout.seats.values()
            places = (Box(*seat.rows[0].middle).grown(0.3 * seat.rows[0].h) for seat in seats)
            assert all(share(image, place, QColor("#fffdf7")) > 0.1 for place in places)
        gone = [r for r in held if you.scene.card_items[r.card_id].opacity() and r not in left]
        left += sorted(gone, key=lambda row: row.place)
    packets = [(seat, len(list(rows))) for seat, rows in groupby(row.zone.seat for row in left)]
    assert cut_seen > 20
    assert packets == [((dealer + 1 + n) % 3, 2) for n in range(12)]
    check_table(you)


def test_a_hands_count_comes_after_its_cards(launch):
    you = animated(launch())
    you.program.games.play(just_dealt())
    for _ in frames(you):
        arriving = any(row.zone == hand_of(1) for row in you.scene.table_cards.arriving)
        assert ("10" in texts(you)) != arriving
        assert ("New meld" in texts(you)) != you.scene.table_cards.dealing


def test_a_melds_label_comes_after_its_cards(offered):
    you = animated(offered())
    you.click_card("5H")
    list(frames(you))
    you.window.selection.drop(NEW_MELD)
    assert you.cards_in(meld(0, 0)) == ["5H"] and "Not a meld yet" not in texts(you)
    list(frames(you))
    assert "Not a meld yet" in texts(you)


def test_a_deal_waits_until_the_table_is_seen_and_outlasts_a_resize(launch):
    you = animated(launch())
    you.window.hide()
    you.program.games.play(just_dealt())
    assert not you.scene.table_cards.dealing
    you.window.show()
    assert you.scene.table_cards.dealing
    advance(you, 1800)
    you.scene.set_insets(0, 60, 0, 0)
    assert you.scene.table_cards.dealing
    list(frames(you))
    check_table(you)


def test_a_daily_deal_that_is_begun_at_home_is_dealt_in_view(launch):
    you = animated(launch())
    you.program.home.open("daily")
    you.program.home.presenter.open_daily(date.today(), "conquian-1")
    assert you.program.home.home.isHidden() and you.scene.table_cards.dealing


@pytest.mark.parametrize("hurry", ["click", "key"])
def test_a_click_or_a_key_hurries_the_deal(launch, hurry):
    you = launch()
    you.program.preferences.change(speed="slow")
    you.program.games.play(just_dealt())
    if hurry == "click":
        you.click(you.point(*you.scene.layout.free_space.middle))
    else:
        you.keys([Qt.Key.Key_Left])
    turn_events()
    assert not you.scene.table_cards.dealing and "Lowest deals" not in texts(you)
    assert all(item.row.card and item.opacity() for item in hand_items(you))


def test_a_game_that_is_taken_up_again_is_not_dealt_again(launch):
    you = animated(launch())
    you.program.games.play(played("conquian", 5, lambda s: len(s.moves) > 5 and s.to_move == 0))
    assert not you.scene.table_cards.motion.flights


def test_with_animation_off_a_deal_is_instant_and_still(launch):
    you = launch()
    you.program.games.play(just_dealt())
    assert not running(you) and all(item.row.card for item in hand_items(you))


def test_a_win_grows_with_its_rarity(table):
    you = table(*WINNING, size=(800, 600))
    you.keys("l")
    you.settle()
    animated(you)
    ended, shows = you.snapshot, []
    for rarity in (1, 2, 3, 4):
        you.window.model.show(ended._replace(win=Win(rarity, "Konkan!" if rarity > 1 else None)))
        advance(you, 1000)
        during = bytes((picture := shot(you)).constBits())[1::4]
        ribbon = share(picture, Box(*you.scene.layout.panel.middle).grown(25), QColor("#a51c28"))
        assert ribbon > 0.2 or rarity == 1
        lasts = max(frames(you))
        still = bytes((picture := shot(you)).constBits())[1::4]
        shows.append((lasts, sum(a != b for a, b in zip(during[::7], still[::7], strict=True))))
        assert not picture.isNull()
    for measure in zip(*shows, strict=True):
        assert list(measure) == sorted(set(measure)) and measure[0] > 100


def test_scores_count_up(launch):
    you = animated(launch())
    you.program.games.play(played("konkan", 5, lambda s: len(s.moves) > 2 and s.to_move == 0))
    first, *others = you.snapshot.seats
    scored = (first._replace(total=90, score="90 points"), *others)
    you.window.model.show(you.snapshot._replace(seats=scored, sounds=("lose",)))
    counted = [you.scene.effects.scores.shown[0] for _ in frames(you)]
    assert counted == sorted(counted) and len(set(counted)) > 30 and counted[-1] == 90


def test_the_seats_scores_count_in_turn_and_all_arrive(launch):
    you = animated(launch())
    you.program.games.play(played("konkan", 5, lambda s: len(s.moves) > 2 and s.to_move == 0))
    scored = tuple(row._replace(total=200) for row in you.snapshot.seats)
    you.window.model.show(you.snapshot._replace(seats=scored, sounds=("lose",)))
    *counted, last = [list(you.scene.effects.scores.shown) for _ in frames(you)]
    assert all(sum(map(ne, *pair)) <= 1 for pair in pairwise(counted[:30]))
    assert all(len(set(seat)) > 8 for seat in zip(*counted, strict=True))
    assert set(last) == {200}


def test_no_timer_runs_while_nothing_moves(offered):
    you = animated(offered())
    you.move(you.corner(you.card_id("KD")))
    you.drag("5H", NEW_MELD)
    you.settle()
    list(frames(you))
    pause(60)
    assert not running(you)
    assert not [timer for timer in you.scene.findChildren(QTimer) if timer.isActive()]
