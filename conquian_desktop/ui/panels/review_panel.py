"""Your choices in a deal, graded, under a chart of your chances."""

from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QProgressBar, QVBoxLayout, QWidget

from conquian_desktop.coach.review import Verdict
from conquian_desktop.models.rows import RowModel
from conquian_desktop.presentation.review import Review
from conquian_desktop.ui.widgets.chart import Chart
from conquian_desktop.ui.widgets.item_views import sentence_list
from conquian_desktop.ui.widgets.text import plain_label
from conquian_desktop.words import tr

_SIGNS = {Verdict.BEST: "★", Verdict.FINE: "✓", Verdict.SLIP: "?", Verdict.MISTAKE: "??"}


class ReviewPanel(QWidget):
    def __init__(self, review: Review) -> None:
        super().__init__()
        self._review = review
        self._rows = RowModel(self)
        self._title, self._help = plain_label(), plain_label()
        self.chart, self.progress, self.choices = Chart(), QProgressBar(), sentence_list(self._rows)
        column = QVBoxLayout(self)
        column.setContentsMargins(2, 4, 2, 0)
        for widget in (self._title, self.chart, self.progress, self.choices, self._help):
            column.addWidget(widget, widget is self.choices)
        self.choices.selectionModel().currentChanged.connect(self._show_choice)
        self.choices.clicked.connect(self._show_choice)
        self.chart.chosen.connect(self._pick)
        self.reword()

    def reword(self) -> None:
        review, rows = self._review, []
        for index, grade in review.grades.items():
            played = " ".join(map(str, review.played(index)))
            heading = tr(
                "{verdict}, {chance} to win",
                verdict=grade.verdict.value,
                chance=f"{grade.chances.win:.0%}",
            )
            rows.append(f"{_SIGNS[grade.verdict]} {heading}\n{played}")
        self._rows.show(rows)
        chances = [grade.chances.win for grade in review.grades.values()]
        outcome = review.mode.match.sitting.deals[review.mode.deal].outcome
        if outcome and chances and not review.left_to_grade:
            chances.append(float(outcome.winner == review.mode.viewer))
        self.chart.plot(chances)
        self.progress.setRange(0, max(review.to_grade, 1))
        self.progress.setValue(review.to_grade - review.left_to_grade)
        self.progress.setVisible(review.left_to_grade > 0)
        self._title.setText(tr("Your chances of winning this deal"))
        self.chart.setAccessibleName(self._title.text())
        self.choices.setAccessibleName(tr("Your choices"))
        self.progress.setAccessibleName(tr("Review"))
        waiting = rows or review.left_to_grade
        self._help.setText(
            tr("Click a choice to see the expert's move there.")
            if waiting
            else tr("You had no real choice in this deal.")
        )

    def _pick(self, row: int) -> None:
        self.choices.setCurrentIndex(self._rows.index(row))
        if row == self._rows.rowCount():
            self._review.seek(len(self._review.mode.states))

    def _show_choice(self, index: QModelIndex) -> None:
        if 0 <= index.row() < len(self._review.grades):
            self.chart.marked = index.row()
            self.chart.update()
            self._review.seek(list(self._review.grades)[index.row()], better=True)
