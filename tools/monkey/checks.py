"""What must hold at every moment: the scene agrees with the model, and the model with the rules."""

from collections import Counter

from conquian_desktop.drafts.picture import DEAD, PILE, STOCK, Kind, Zone
from conquian_desktop.play.stage import YOU, YOUR_HAND
from conquian_desktop.rules.cards import joined
from tools.driver import Driver


def check_table(you: Driver) -> None:
    _scene_shows_model(you)
    _model_shows_stage(you)
    session = you.session
    if not session.paused and not session.teller.telling:
        _stage_follows_rules(you)


def _scene_shows_model(you: Driver) -> None:
    scene, rows = you.scene, you.window.model.cards.rows
    assert len(scene.items()) == len(scene.pieces) == len(rows)
    assert scene.carried <= set(you.window.picker.lifted), "a card is carried but not lifted"
    for row, item in zip(rows, scene.pieces, strict=True):
        if row.piece in scene.carried:
            continue
        assert scene.destination(row.piece) == scene.home(row), f"{row!r} is stranded"
        if item.isVisible() and not scene.moving:
            assert item.row == row, f"{row!r} is painted as {item.row!r}"
            assert item.final or scene.images.behind, f"{row!r} is left blank or blurred"
        if not item.isVisible():
            assert row.zone in (STOCK, DEAD, PILE), f"{row!r} can't be seen"


def _model_shows_stage(you: Driver) -> None:
    for pile in you.session.stage.picture:
        shown = you.cards_in(pile.zone)
        if pile.zone == YOUR_HAND:
            assert Counter(shown) == Counter(pile.cards)
        else:
            assert tuple(shown) == pile.cards


def _stage_follows_rules(you: Driver) -> None:
    session, state = you.session, you.session.sitting.state
    assert session.draft.view == state.view(YOU)
    assert len(you.cards_in(STOCK)) == len(state.stock) and not any(you.cards_in(STOCK))
    assert len(joined(pile.cards for pile in session.stage.picture)) == len(
        session.sitting.game.pack
    )
    for seat, hand in enumerate(state.hands):
        shown = you.cards_in(Zone(Kind.HAND, seat))
        if seat != YOU and session.sitting.outcome is None:
            assert shown == [None] * len(hand), "a hidden card shows"
        elif not session.touched:
            assert Counter(shown) == Counter(hand)
    for pile in session.draft.picture():
        if pile.zone.kind is not Kind.HAND:
            assert tuple(you.cards_in(pile.zone)) == pile.cards
    sitting = session.sitting
    waiting = sitting.outcome is None and sitting.to_move != YOU and session.guide is None
    assert not waiting or you.program.worker.busy, "nobody is thinking of the next move"
