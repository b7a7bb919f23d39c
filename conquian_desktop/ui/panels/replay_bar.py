"""The controls of a replay, which stand where the prompt does in play."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QComboBox, QFrame, QHBoxLayout, QSlider, QVBoxLayout

from conquian_desktop.presentation.review import Review
from conquian_desktop.presentation.snapshot import ReplayStatus
from conquian_desktop.ui.widgets.look import DARK, TableButton
from conquian_desktop.ui.widgets.text import announce, plain_label
from conquian_desktop.words import tr


class ReplayBar(QFrame):
    def __init__(self, review: Review, status: ReplayStatus) -> None:
        super().__init__()
        self._review = review
        self.setObjectName("bar")
        self.setStyleSheet(DARK)
        self.words = plain_label()
        self.words.setFixedHeight(2 * self.fontMetrics().lineSpacing() + 10)
        self.deals, self.people = QComboBox(), QComboBox()
        self.slider, self.leave = QSlider(Qt.Orientation.Horizontal), TableButton(main=True)
        self.back, self.forward, self.open_hands, self.play_on = (TableButton() for _ in range(4))
        self.deals.addItems([""] * status.deals)
        for seat, _ in status.people:
            self.people.addItem("", seat)
        self.open_hands.setCheckable(True)
        self.open_hands.setChecked(status.hands_open)
        self.slider.setPageStep(5)
        top, row, column = QHBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        top.addWidget(self.words, 1)
        top.addWidget(self.people)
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
        for box in (self.deals, self.people):
            box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
            box.setVisible(box.count() > 1)
        self.deals.activated.connect(review.go_to_deal)
        self.people.activated.connect(self._choose_person)
        self.slider.valueChanged.connect(self._seek)
        self.back.clicked.connect(partial(self._step, -1))
        self.forward.clicked.connect(partial(self._step, 1))
        self.open_hands.toggled.connect(review.open_hands)

    def _reword(self, status: ReplayStatus) -> None:
        for index, (_, person) in enumerate(status.people):
            self.people.setItemText(index, tr("From the seat of {name}", name=person))
        self.people.setAccessibleName(tr("Whose seat to look from"))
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
        self.open_hands.setText(tr("Hands open") if status.hands_open else tr("Hands closed"))
        self.play_on.setText(tr("Play on from here"))
        self.leave.setText(tr("Back to the game"))
        self.leave.setShortcut("Esc")  # new words would clear it

    def _seek(self, position: int) -> None:
        if position != self._review.mode.position:
            self._review.seek(position)

    def _step(self, moves: int) -> None:
        self._review.seek(self._review.mode.position + moves)

    def _choose_person(self) -> None:
        self._review.look_from(self.people.currentData())

    def show_status(self, status: ReplayStatus, viewer: int) -> None:
        self._reword(status)
        self.deals.setCurrentIndex(status.deal)
        self.people.setCurrentIndex(self.people.findData(viewer))
        with QSignalBlocker(self.slider):
            self.slider.setRange(0, status.length)
            self.slider.setValue(status.position)
        self.back.setEnabled(status.position > 0)
        self.forward.setEnabled(status.position < status.length)
        self.play_on.setEnabled(status.can_play_on)
        self.words.setText(" ".join(map(str, status.sentences)))
        announce(self, self.words.text())
