"""The two pages of a review: what decided the deal, and one moment of it."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from conquian_desktop.coach import summary
from conquian_desktop.presentation.coaching.coach_status import SHOW_ME, WHY
from conquian_desktop.presentation.coaching.moments import Moment
from conquian_desktop.presentation.coaching.move_words import change_words
from conquian_desktop.presentation.coaching.review import Review
from conquian_desktop.ui.widgets.card_label import CardLabel, DeckIndexes
from conquian_desktop.ui.widgets.choice_button import ChoiceButton
from conquian_desktop.ui.widgets.layouts import FLUSH, Stretch, hbox, vbox
from conquian_desktop.ui.widgets.look import TableButton
from conquian_desktop.ui.widgets.signs import SignLabel
from conquian_desktop.ui.widgets.text import heading_label, plain_label, soft_label
from conquian_desktop.words import Phrase, tr

_MOST_DECIDING = 3


class SummaryPage(QWidget):
    """How the deal went, and the one to three moments that decided it."""

    def __init__(self, review: Review, indexes: DeckIndexes) -> None:
        super().__init__()
        self._review = review
        self.headline, self.sentences = heading_label(wrap=True), plain_label()
        self._caption = soft_label()
        self.deciding = [ChoiceButton(indexes) for _ in range(_MOST_DECIDING)]
        self._signs = [SignLabel(1.3) for _ in self.deciding]
        pairs = zip(self._signs, self.deciding, strict=True)
        rows = (hbox(sign, (button, 1)) for sign, button in pairs)
        words = self.headline, self.sentences, self._caption
        vbox(*words, *rows, Stretch(1), on=self, margins=FLUSH, spacing=4)
        for number, button in enumerate(self.deciding):
            button.clicked.connect(partial(self._choose, number))

    def _choose(self, number: int) -> None:
        self._review.choose(self._review.deciding[number])

    def spoken(self) -> str:
        moments = (button.accessibleName() for button in self.deciding if not button.isHidden())
        return " ".join((self.headline.text(), self.sentences.text(), *moments))

    def refresh(self) -> None:
        review, found, deciding = self._review, self._review.found, self._review.deciding
        self.headline.setText(str(review.headline))
        sentences = [summary.luck_sentence(found)]
        if found.grades:
            sentences.insert(0, summary.play_sentence(found))
        self.sentences.setText(" ".join(map(str, sentences)))
        self.sentences.setVisible(not review.left_to_grade)
        self._caption.setText(tr("What decided it"))
        self._caption.setVisible(bool(deciding))
        for number, parts in enumerate(zip(self._signs, self.deciding, strict=True)):
            for part in parts:
                part.setVisible(number < len(deciding))
        for sign, button, moment in zip(self._signs, self.deciding, deciding, strict=False):
            sign.show_sign(moment.sign)
            title = Phrase("{kind}: {move}", kind=moment.heading, move=moment.title)
            button.show_choice(title, None, False)


class MomentPage(QWidget):
    """A choice beside the better move and its reason, or a turn of luck."""

    why_asked = Signal()

    def __init__(self, review: Review, indexes: DeckIndexes) -> None:
        super().__init__()
        self._review = review
        self.sign, self.heading = SignLabel(1.5), heading_label(wrap=True)
        self.reason, self.note = CardLabel(indexes), soft_label()
        self.yours, self.better = ChoiceButton(indexes), ChoiceButton(indexes)
        self.why, self.show_me = TableButton(), TableButton()
        top, more = hbox(self.sign, (self.heading, 1)), hbox(self.why, self.show_me, Stretch(1))
        parts = top, self.yours, self.better, self.reason, more, self.note
        vbox(*parts, Stretch(1), on=self, margins=FLUSH, spacing=5)
        self.why.clicked.connect(self.why_asked)
        self.show_me.clicked.connect(review.show_me)
        for better, button in ((False, self.yours), (True, self.better)):
            button.pointed.connect(partial(self._point, better))
            button.focused.connect(partial(self._choose, better))
            button.clicked.connect(partial(self._choose, better))

    def _point(self, better: bool, inside: bool) -> None:
        self._review.preview(better if inside else None)

    def _choose(self, better: bool) -> None:
        self._review.choose(self._review.chosen, better)

    def spoken(self) -> str:
        moves = (
            button.accessibleName() for button in (self.yours, self.better) if not button.isHidden()
        )
        return " ".join((f"{self.heading.text()}.", *moves, self.reason.text(), self.note.text()))

    def refresh(self, moment: Moment) -> None:
        review, grade, better = self._review, moment.grade, self._review.better_title(moment)
        self.sign.show_sign(moment.sign)
        self.heading.setText(str(moment.heading))
        self.why.setText(str(WHY.label))
        self.show_me.setText(str(SHOW_ME.label))
        self.yours.setVisible(grade is not None)
        self.better.setVisible(better is not None)
        self.why.setVisible(bool(review.principle))
        self.show_me.setVisible(grade is not None and grade.verdict.is_error)
        if grade is None:
            self.reason.show_words(moment.title)
            change = change_words(moment.before, moment.after)
            self.note.setText(str(change) if moment.position else "")
            return
        self.note.setText(tr("Judged by what you could see. The chart knows every hand."))
        yours = Phrase("You: {move}", move=moment.title)
        self.yours.show_choice(yours, None, not review.shows_better)
        self.reason.show_words(grade.better.reason)
        if better:
            title = Phrase("Better: {move}", move=better)
            if not grade.verdict.is_error:
                title = Phrase("The expert: {move}", move=better)
            self.better.show_choice(title, None, review.shows_better)
