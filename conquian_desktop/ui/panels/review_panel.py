"""Your choices in a deal, graded, under a chart of your chances."""

from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QProgressBar, QVBoxLayout, QWidget

from conquian_desktop.coach.review import Verdict
from conquian_desktop.models.rows import RowModel
from conquian_desktop.play.replay import Replay
from conquian_desktop.play.stage import YOU
from conquian_desktop.ui.panels.side_panel import sentence_list
from conquian_desktop.ui.widgets.chart import Chart
from conquian_desktop.ui.widgets.text import plain_label
from conquian_desktop.words import tr

_SIGNS = {Verdict.BEST: "★", Verdict.GOOD: "✓", Verdict.SLIP: "?", Verdict.MISTAKE: "??"}


class ReviewPanel(QWidget):
    def __init__(self, replay: Replay) -> None:
        super().__init__()
        self._replay = replay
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
        replay.graded.connect(self.reword)
        self.reword()

    def reword(self) -> None:
        replay, rows = self._replay, []
        for index, grade in replay.grades.items():
            told = " ".join(
                str(beat.sentence)
                for beat in replay.story[index + 1]
                if beat.seat == YOU and beat.sound != "deal"
            )
            heading = tr(
                "{verdict}, {chance} to win",
                verdict=grade.verdict.value,
                chance=f"{grade.chance:.0%}",
            )
            rows.append(
                f"{_SIGNS[grade.verdict]} {heading}\n{told or replay.story[index + 1][0].sentence}"
            )
        self._rows.show(rows)
        chances = [grade.chance for grade in replay.grades.values()]
        outcome = replay.record.sitting.deals[replay.deal].outcome
        if outcome and chances and not replay.left_to_grade:
            chances.append(float(outcome.winner == YOU))
        self.chart.plot(chances)
        self.progress.setRange(0, max(replay.to_grade, 1))
        self.progress.setValue(replay.to_grade - replay.left_to_grade)
        self.progress.setVisible(replay.left_to_grade > 0)
        self._title.setText(tr("Your chances of winning this deal"))
        self.chart.setAccessibleName(self._title.text())
        self.choices.setAccessibleName(tr("Your choices"))
        self.progress.setAccessibleName(tr("Review"))
        waiting = rows or replay.left_to_grade
        self._help.setText(
            tr("Click a choice to see the expert's move there.")
            if waiting
            else tr("You had no real choice in this deal.")
        )

    def _pick(self, row: int) -> None:
        self.choices.setCurrentIndex(self._rows.index(row))
        if row == len(self._rows.rows):
            self._replay.seek(self._replay.length)

    def _show_choice(self, index: QModelIndex) -> None:
        if 0 <= index.row() < len(self._replay.grades):
            self.chart.marked = index.row()
            self.chart.update()
            self._replay.seek(list(self._replay.grades)[index.row()], better=True)
