"""The controls of a replay, which stand where the prompt does in play."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QComboBox, QSizePolicy, QSlider, QWidget

from conquian_desktop.presentation.coaching.review import Review
from conquian_desktop.presentation.table.snapshot import ReplayStatus
from conquian_desktop.ui.widgets.layouts import FLUSH, Stretch, hbox, vbox
from conquian_desktop.ui.widgets.look import FeltPanel, TableButton
from conquian_desktop.ui.widgets.speech import announce
from conquian_desktop.ui.widgets.text import plain_label
from conquian_desktop.words import Phrase, tr

_SHORTEST_SLIDER = 7  # lines of text, with the margins
_LEAST_PAUSE = 600  # milliseconds for a move, when the replay plays by itself


class ReplayBar(FeltPanel):
    """The move on show in words, a slider through the deal, and the ways to look at it."""

    def __init__(self, review: Review, status: ReplayStatus, parent: QWidget) -> None:
        super().__init__(parent)
        self._review, self._position = review, status.position
        self.words = plain_label()
        self.words.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.deals, self.people = QComboBox(), QComboBox()
        self.slider, self.leave = QSlider(Qt.Orientation.Horizontal), TableButton(main=True)
        self.back, self.forward, self.open_hands, self.play_on = (TableButton() for _ in range(4))
        self.play = TableButton()
        self.play.setCheckable(True)
        self._played = 0  # the position that playing has come to
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._play_one)
        self.deals.addItems([""] * status.deals)
        for seat, _ in status.people:
            self.people.addItem("", seat)
        self.open_hands.setCheckable(True)
        self.open_hands.setChecked(status.hands_open)
        self.slider.setPageStep(5)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # or a click here would focus the cards
        self.setFocusProxy(self.slider)
        self._options = QWidget()
        options = self.deals, self.people, self.open_hands, self.play_on
        for option in options:
            option.setMinimumWidth(1)
        hbox(Stretch(), *options, on=self._options, margins=FLUSH, spacing=5)
        top = hbox((self.words, 1), self.leave, spacing=8)
        self._row = hbox(self.play, self.back, (self.slider, 1), self.forward, spacing=5)
        self._column = vbox(
            top, self._row, self._options, on=self, margins=(12, 6, 10, 8), spacing=3
        )
        for box in (self.deals, self.people):
            box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
            box.setVisible(box.count() > 1 and status.reveals)
        for button in (self.open_hands, self.play_on):
            button.setVisible(status.reveals)
        self.play.toggled.connect(self._set_playing)
        self.deals.activated.connect(review.go_to_deal)
        self.people.activated.connect(self._choose_person)
        self.slider.valueChanged.connect(self._seek)
        self.back.clicked.connect(partial(self._step, -1))
        self.forward.clicked.connect(partial(self._step, 1))
        self.open_hands.toggled.connect(review.open_hands)
        self._reword(status)

    def height_at(self, width: int) -> int:
        """The options take a row of their own rather than squeeze the slider."""
        self.words.setMinimumHeight(2 * self.fontMetrics().height())
        buttons = 3 * self.play.sizeHint().width() + self._options.sizeHint().width()
        beside = width - buttons > _SHORTEST_SLIDER * self.fontMetrics().height()
        wanted, other = (self._row, self._column) if beside else (self._column, self._row)
        if wanted.indexOf(self._options) < 0:
            other.removeWidget(self._options)
            wanted.addWidget(self._options)
        self._column.invalidate()
        return self._column.minimumSize().height()

    def _reword(self, status: ReplayStatus) -> None:
        for index, (_, person) in enumerate(status.people):
            self.people.setItemText(index, tr("From the seat of {name}", name=person))
        self.people.setAccessibleName(tr("Whose seat to look from"))
        title = Phrase("Round {number}") if status.are_rounds else Phrase("Deal {number}")
        for index in range(self.deals.count()):
            self.deals.setItemText(index, str(title.fill(number=index + 1)))
        self.deals.setAccessibleName(tr("Deal", meaning="which one to replay"))
        self.slider.setAccessibleName(tr("Move", meaning="which one is shown"))
        back, forward = ("left", "right")[:: 1 if QGuiApplication.isLeftToRight() else -1]
        for button, sign, name in (
            (self.back, back, tr("Previous move")),
            (self.forward, forward, tr("Next move")),
        ):
            button.icon_name = sign
            button.setAccessibleName(name)
            button.setToolTip(name)
        self._show_playing()
        self.open_hands.setText(tr("Hands open") if status.hands_open else tr("Hands closed"))
        self.play_on.setText(tr("Play on from here"))
        self.setAccessibleName(tr("Review"))
        self.leave.setText(str(status.leave))
        self.leave.setShortcut("Esc")  # new words would clear it

    def _seek(self, position: int) -> None:
        if position != self._position:
            self._review.seek(position)

    def _step(self, moves: int) -> None:
        self._review.seek(self._position + moves)

    def _show_playing(self) -> None:
        playing = self.play.isChecked()
        name = tr("Pause") if playing else tr("Play the moves")
        self.play.icon_name = "pause" if playing else "play"
        self.play.setAccessibleName(name)
        self.play.setToolTip(name)

    def _set_playing(self, playing: bool) -> None:
        """From the last move, it starts over."""
        self._show_playing()
        self._timer.stop()
        if playing:
            at_end = self.slider.value() == self.slider.maximum()
            self._play_to(0 if at_end else self.slider.value() + 1)

    def _play_one(self) -> None:
        self._play_to(self._played + 1)

    def _play_to(self, position: int) -> None:
        self._played = position
        self._review.seek(position)
        if position < self.slider.maximum():
            self._timer.start(max(self._review.pause, _LEAST_PAUSE))
        else:
            self.play.setChecked(False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The slider has no use for the space bar."""
        if event.key() == Qt.Key.Key_Space:
            self.play.toggle()
        else:
            event.accept()  # or it would fall through to the cards

    def _choose_person(self) -> None:
        self._review.look_from(self.people.currentData())

    def show_status(self, status: ReplayStatus, viewer: int) -> None:
        if status.position != self._played:  # the reader has gone somewhere else
            self.play.setChecked(False)
        self._position = status.position
        self._reword(status)
        self.deals.setCurrentIndex(status.deal)
        self.people.setCurrentIndex(self.people.findData(viewer))
        with QSignalBlocker(self.slider):
            self.slider.setRange(0, status.length)
            self.slider.setValue(status.position)
        self.back.setEnabled(status.position > 0)
        self.forward.setEnabled(status.position < status.length)
        self.play_on.setEnabled(status.can_play_on)
        words = " ".join(map(str, status.sentences))
        if not status.reveals:
            words = tr("Looking back: {moves}", moves=words)
        if words != self.words.text():
            self.words.setText(words)
            announce(self, words)
