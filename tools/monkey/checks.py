"""What must hold at every moment: the scene agrees with the snapshot, and that with the rules."""

from collections import Counter

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

from conquian_desktop.games.table.piles import STACKED, STOCK, Kind, hand_of
from conquian_desktop.play.seats import Computer
from tests.driver.window import Driver


def check_table(you: Driver) -> None:
    _scene_shows_snapshot(you)
    _snapshot_is_fresh(you)
    _play_goes_on_in_sight(you)
    if you.table_state.may_handle_cards and not you.table_state.playback.running:
        _snapshot_follows_rules(you)


def _snapshot_is_fresh(you: Driver) -> None:
    shown, fresh = you.snapshot._replace(spoken=(), sounds=(), win=None), you.session.snapshot()
    assert shown == fresh, f"a change made no snapshot: {_first_difference(shown, fresh)}"


def _first_difference(old: object, new: object) -> str:
    if isinstance(old, tuple) and isinstance(new, tuple) and len(old) == len(new):
        place = next(n for n in range(len(old)) if old[n] != new[n])
        name = getattr(old, "_fields", range(len(old)))[place]
        return f"/{name}{_first_difference(old[place], new[place])}"
    return f" is {old!r}, not {new!r}"


def _play_goes_on_in_sight(you: Driver) -> None:
    """A move that came during a pause waits on one of the table's timers."""
    table, mode = you.table_state, you.session.mode
    timers = you.program.findChildren(QTimer, options=Qt.FindChildOption.FindDirectChildrenOnly)
    ticking, thinking = any(timer.isActive() for timer in timers), you.program.worker.busy
    if QApplication.activeModalWidget() or you.program.home.home.isVisible():
        assert not ticking, "play goes on out of sight"
    elif table.playback.running:
        waits = table.waits_to_turn or you.session.check.holds
        assert waits or ticking or thinking, "the playback has stopped"
    elif mode.to_move not in (None, mode.viewer):
        assert ticking or thinking, "nobody is thinking of the next move"


def _scene_shows_snapshot(you: Driver) -> None:
    scene, rows = you.scene, you.snapshot.cards
    assert len(scene.items()) == len(scene.card_items) == len(rows)
    assert tuple(scene.zones) == you.snapshot.zones, "the scene has other zones"
    assert tuple(scene.seats) == you.snapshot.seats, "the scene has other seats"
    assert scene.carried <= set(you.table_state.lifted), "a card is carried but not lifted"
    for row, item in zip(rows, scene.card_items, strict=True):
        if row.card_id in scene.carried:
            continue
        assert scene.destination(row.card_id) == scene.home(row), f"{row!r} is stranded"
        if item.isVisible() and not scene.moving:
            assert item.row == row, f"{row!r} is painted as {item.row!r}"
            assert item.final or scene.images.behind, f"{row!r} is left blank or blurred"
        if not item.isVisible():
            assert row.zone.kind in STACKED, f"{row!r} can't be seen"


def _snapshot_follows_rules(you: Driver) -> None:
    table, mode, state = you.table_state, you.session.mode, you.sitting.state
    assert table.draft.view == state.view(mode.viewer)
    assert len(you.cards_in(STOCK)) == len(state.stock) and not any(you.cards_in(STOCK))
    for seat, hand in enumerate(state.hands):
        shown = you.cards_in(hand_of(seat))
        if seat != mode.viewer and seat not in mode.open_seats and not you.sitting.outcome:
            assert shown == [None] * len(hand), "a hidden card shows"
        elif not table.touched:
            assert Counter(shown) == Counter(hand)
    for pile in table.draft.piles():
        if pile.zone.kind is not Kind.HAND:
            assert tuple(you.cards_in(pile.zone)) == pile.cards
    if mode.to_move not in (None, mode.viewer):
        assert isinstance(mode.match.seats[mode.to_move], Computer), "the table didn't turn"
