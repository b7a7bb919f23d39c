"""The controls of a replay, which stand where the prompt does in play."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QComboBox, QFrame, QHBoxLayout, QSlider, QVBoxLayout

from conquian_desktop.play.replay import Replay
from conquian_desktop.ui.widgets.look import DARK, TableButton
from conquian_desktop.ui.widgets.text import announce, plain_label
from conquian_desktop.words import tr


class ReplayBar(QFrame):
    deal_chosen = Signal(int)

    def __init__(self, replay: Replay) -> None:
        super().__init__()
        self._replay = replay
        self.setObjectName("bar")
        self.setStyleSheet(DARK)
        self.words = plain_label()
        self.words.setFixedHeight(2 * self.fontMetrics().lineSpacing() + 10)
        self.deals, self.slider, self.open_hands = (
            QComboBox(),
            QSlider(Qt.Orientation.Horizontal),
            TableButton(),
        )
        self.back, self.forward, self.play_on, self.leave = (
            TableButton(),
            TableButton(),
            TableButton(),
            TableButton(main=True),
        )
        self.deals.addItems([""] * len(replay.record.sitting.deals))
        self.deals.setVisible(self.deals.count() > 1)
        self.deals.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.open_hands.setCheckable(True)
        self.open_hands.setChecked(replay.open_hands)
        self.slider.setPageStep(5)
        top, row, column = QHBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        top.addWidget(self.words, 1)
        top.addWidget(self.leave)
        for widget in (
            self.deals,
            self.back,
            self.slider,
            self.forward,
            self.open_hands,
            self.play_on,
        ):
            row.addWidget(widget, widget is self.slider)
        column.setContentsMargins(14, 2, 12, 4)
        column.setSpacing(2)
        column.addLayout(top)
        column.addLayout(row)
        self.deals.activated.connect(self.deal_chosen)
        self.slider.valueChanged.connect(self._seek)
        self.back.clicked.connect(self._step_back)
        self.forward.clicked.connect(self._step_forward)
        self.open_hands.toggled.connect(self._open)
        replay.changed.connect(self._follow)
        self.reword()

    def reword(self) -> None:
        for index in range(self.deals.count()):
            self.deals.setItemText(index, tr("Deal {number}", number=index + 1))
        self.deals.setAccessibleName(tr("Deal", meaning="which one to replay"))
        self.slider.setAccessibleName(tr("Move", meaning="which one is shown"))
        back, forward = "◀▶" if QGuiApplication.isLeftToRight() else "▶◀"
        for button, sign, name in (
            (self.back, back, tr("Previous move")),
            (self.forward, forward, tr("Next move")),
        ):
            button.setText(f"{sign}\ufe0e")  # as a letter, and no emoji
            button.setAccessibleName(name)
            button.setToolTip(name)
        self._name_hands()
        self.play_on.setText(tr("Play on from here"))
        self.leave.setText(tr("Back to the game"))
        self.leave.setShortcut("Esc")  # new words would clear it

    def _name_hands(self) -> None:
        shown = self._replay.open_hands
        self.open_hands.setText(tr("Hands open") if shown else tr("Hands closed"))

    def _seek(self, position: int) -> None:
        if position != self._replay.position:
            self._replay.seek(position)

    def _step_back(self) -> None:
        self._replay.seek(self._replay.position - 1)

    def _step_forward(self) -> None:
        self._replay.seek(self._replay.position + 1)

    def _open(self, shown: bool) -> None:
        self._replay.open_hands = shown
        self._name_hands()
        self._replay.seek(self._replay.position)

    def _follow(self) -> None:
        replay = self._replay
        self.deals.setCurrentIndex(replay.deal)
        self.slider.blockSignals(True)
        self.slider.setRange(0, replay.length)
        self.slider.setValue(replay.position)
        self.slider.blockSignals(False)
        self.back.setEnabled(replay.position > 0)
        self.forward.setEnabled(replay.position < replay.length)
        self.play_on.setEnabled(
            replay.position < replay.length or not replay.record.sitting.deals[replay.deal].outcome
        )
        told = " ".join(
            str(beat.sentence) for beat in replay.story[replay.position] if beat.sentence
        )
        self.words.setText(
            tr("The expert says: “{advice}”", advice=replay.remark) if replay.remark else told
        )
        announce(self, self.words.text())
