"""A change travels once: one snapshot, one update of the models, one layout."""

from collections import Counter
from functools import partial

import pytest
from PySide6.QtCore import QSignalBlocker

from conquian_desktop.games.table.piles import PILE
from conquian_desktop.presentation.table import session, table_state
from conquian_desktop.ui.table import scene
from tools.monkey.checks import check_table


def test_one_discard_is_worked_out_once(offered, monkeypatch):
    you, counts = offered(), Counter()
    you.keys("1")
    at = you.carry(you.card_id("KD"), PILE)
    you.session.configure(you.session.options._replace(pause=60_000))
    you.program.worker.held = True  # an answer, such as the coach's marks, is a change of its own

    def counted(plain, *arguments):
        counts[plain.__name__] += 1
        return plain(*arguments)

    for module, name in ((table_state, "follow"), (session, "present"), (scene, "lay_out")):
        monkeypatch.setattr(module, name, partial(counted, getattr(module, name)))
    you.window.model.updated.connect(lambda: counts.update(["update"]))
    you.release(at)
    assert you.cards_in(PILE) == ["KD"]
    assert counts == {"follow": 1, "present": 1, "update": 1, "lay_out": 1}


@pytest.mark.parametrize("name", ["cards", "seats"])
def test_the_scene_learns_of_a_change_through_the_models_signals_alone(offered, name):
    you = offered()
    check_table(you)
    with QSignalBlocker(getattr(you.window.model, name)):
        you.keys("r" if name == "cards" else "1")
    with pytest.raises(AssertionError, match=r"stranded|other seats"):
        check_table(you)


def test_only_the_cards_that_differ_are_signalled(offered):
    you, changed = offered(), []
    you.window.model.cards.dataChanged.connect(
        lambda first, last: changed.extend(range(first.row(), last.row() + 1))
    )
    you.click_card("KD")
    assert changed == [you.card_id("KD")]
