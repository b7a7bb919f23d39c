import pytest

from conquian_desktop.ui.models.table import TableModel
from tests.driver.headless import HeadlessTable
from tests.driver.positions import played


@pytest.mark.parametrize("name", ["cards", "zones", "seats", "log", "scores"])
def test_the_tables_models_keep_qts_rules_through_changes_of_game(qapp, qtmodeltester, name):
    model = TableModel()
    qtmodeltester.check(getattr(model, name))
    table = HeadlessTable(show=model.show)
    for game, cards in (("conquian", 40), ("konkan", 106), ("conquian", 40)):
        table.play(played(game, 5, lambda sitting: len(sitting.moves) > 20))
        table.session.undo()
        assert model.cards.rowCount() == cards


def test_the_score_sheet(qapp):
    model, record = TableModel(), played("konkan", 3)
    HeadlessTable(show=model.show).play(record)
    scores = [str(score) for score in record.sitting.outcome.scores]
    cells = [[model.scores.index(row, column).data() for column in range(5)] for row in range(2)]
    assert cells == [["1", *scores], ["Total", *scores]] and model.scores.rowCount() == 2
