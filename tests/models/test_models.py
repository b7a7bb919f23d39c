import pytest

from conquian_desktop.models.grid import GridModel, score_rows
from conquian_desktop.models.table import TableModel
from conquian_desktop.play.session import Session
from tools.driver import LocalWorker
from tools.positions import played


@pytest.mark.parametrize("name", ["cards", "zones", "seats"])
def test_the_tables_models_keep_qts_rules_through_changes_of_game(qapp, qtmodeltester, name):
    session = Session(LocalWorker())
    model = TableModel(session.stage)
    qtmodeltester.check(getattr(model, name))
    for game, pieces in (("conquian", 40), ("konkan", 106), ("conquian", 40)):
        session.open(played(game, 5, lambda sitting: len(sitting.moves) > 20))
        session.undo()
        assert model.cards.rowCount() == pieces
    session.pause()


def test_the_score_sheet(qapp, qtmodeltester):
    model, sitting = GridModel(), played("konkan", 3).sitting
    qtmodeltester.check(model)
    model.show(("", *"abcd"), score_rows(sitting))
    assert model.rows == [(1, *sitting.outcome.scores), ("Total", *sitting.outcome.scores)]
    assert model.index(1, 1).data() == str(sitting.outcome.scores[0])
