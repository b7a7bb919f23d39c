"""The controls of a replay, which stand where the prompt does in play."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QComboBox, QFrame, QSlider, QWidget

from conquian_desktop.presentation.coaching.review import Review
from conquian_desktop.presentation.table.snapshot import ReplayStatus
from conquian_desktop.ui.widgets.layouts import FLUSH, Stretch, hbox, vbox
from conquian_desktop.ui.widgets.look import DARK, TableButton, tinted_icon
from conquian_desktop.ui.widgets.text import announce, plain_label
from conquian_desktop.ui.widgets.theme import DARK_COLOURS, palette_of
from conquian_desktop.words import Phrase, tr

_SHORTEST_SLIDER = 7  # lines of text, with the margins
_LEAST_PAUSE = 600  # milliseconds for a move, when the replay plays by itself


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
        self.play = TableButton()
        self.play.setCheckable(True)
        size = self.play.iconSize() * self.devicePixelRatioF()
        self._icons = [tinted_icon(name, size, DARK_COLOURS.text) for name in ("play", "pause")]
        self._played = 0  # the position that playing has come to
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._play_one)
        self.deals.addItems([""] * status.deals)
        for seat, _ in status.people:
            self.people.addItem("", seat)
        self.open_hands.setCheckable(True)
        self.open_hands.setChecked(status.hands_open)
        self.slider.setPageStep(5)
        self.slider.setPalette(palette_of(DARK_COLOURS))  # the bar is dark in every theme
        self._options = QWidget()
        options = self.deals, self.people, self.open_hands, self.play_on
        for option in options:
            option.setMinimumWidth(1)
        hbox(Stretch(), *options, on=self._options, margins=FLUSH)
        top = hbox((self.words, 1), self.leave)
        self._row = hbox(self.play, self.back, (self.slider, 1), self.forward)
        self._column = vbox(
            top, self._row, self._options, on=self, margins=(14, 2, 12, 4), spacing=3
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

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The options take a row of their own rather than squeeze the slider."""
        buttons = 3 * self.play.sizeHint().width() + self._options.sizeHint().width()
        beside = self.width() - buttons > _SHORTEST_SLIDER * self.fontMetrics().height()
        wanted, other = (self._row, self._column) if beside else (self._column, self._row)
        if wanted.indexOf(self._options) < 0:
            other.removeWidget(self._options)
            wanted.addWidget(self._options)

    def _reword(self, status: ReplayStatus) -> None:
        for index, (_, person) in enumerate(status.people):
            self.people.setItemText(index, tr("From the seat of {name}", name=person))
        self.people.setAccessibleName(tr("Whose seat to look from"))
        title = Phrase("Round {number}") if status.are_rounds else Phrase("Deal {number}")
        for index in range(self.deals.count()):
            self.deals.setItemText(index, str(title.fill(number=index + 1)))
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
        self._show_playing()
        self.open_hands.setText(tr("Hands open") if status.hands_open else tr("Hands closed"))
        self.play_on.setText(tr("Play on from here"))
        self.leave.setText(tr("Back to the game"))
        self.leave.setShortcut("Esc")  # new words would clear it

    def _seek(self, position: int) -> None:
        if position != self._review.mode.position:
            self._review.seek(position)

    def _step(self, moves: int) -> None:
        self._review.seek(self._review.mode.position + moves)

    def _show_playing(self) -> None:
        playing = self.play.isChecked()
        name = tr("Pause") if playing else tr("Play the moves")
        self.play.setIcon(self._icons[playing])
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
            super().keyPressEvent(event)

    def _choose_person(self) -> None:
        self._review.look_from(self.people.currentData())

    def show_status(self, status: ReplayStatus, viewer: int) -> None:
        if status.position != self._played:  # the reader has gone somewhere else
            self.play.setChecked(False)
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
