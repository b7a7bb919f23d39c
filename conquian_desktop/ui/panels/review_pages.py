"""The two pages of a review: the summary of the deal, and one moment of it."""

from collections import Counter
from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from conquian_desktop.coach import summary
from conquian_desktop.coach.review import Verdict
from conquian_desktop.presentation.coaching.moments import Moment
from conquian_desktop.presentation.coaching.move_words import chances_words, cost_words
from conquian_desktop.presentation.coaching.review import Review
from conquian_desktop.ui.widgets.card_label import CardLabel, DeckIndexes
from conquian_desktop.ui.widgets.choice_button import ChoiceButton
from conquian_desktop.ui.widgets.layouts import FLUSH, Stretch, hbox, vbox
from conquian_desktop.ui.widgets.signs import SignLabel
from conquian_desktop.ui.widgets.text import heading_label, plain_label, soft_label
from conquian_desktop.words import Phrase, tr


class SummaryPage(QWidget):
    def __init__(self, review: Review, indexes: DeckIndexes) -> None:
        super().__init__()
        self._review = review
        self.headline, self.sentences = heading_label(wrap=True), plain_label()
        self.worst = ChoiceButton(indexes)
        self._counts = {verdict: plain_label(wrap=False) for verdict in Verdict}
        tally = QGridLayout()
        tally.setVerticalSpacing(3)
        tally.setHorizontalSpacing(5)
        for number, (verdict, label) in enumerate(self._counts.items()):
            row, place = number % 2, number // 2 * 2
            tally.addWidget(SignLabel(1.1, verdict), row, place)
            tally.addWidget(label, row, place + 1)
        parts = self.headline, tally, self.sentences, self.worst
        vbox(*parts, Stretch(1), on=self, margins=FLUSH, spacing=5)
        self.worst.clicked.connect(self._show_worst)

    def _show_worst(self) -> None:
        self._review.choose(self._review.worst)

    def refresh(self) -> None:
        review, found = self._review, self._review.found
        counts = Counter(grade.verdict for grade in found.grades.values())
        self.headline.setText(str(review.headline))
        for verdict, label in self._counts.items():
            label.setText(tr("{verdict}: {count}", verdict=verdict.value, count=counts[verdict]))
        sentences = [summary.luck_sentence(found)]
        if found.grades:
            sentences.insert(0, summary.play_sentence(found))
        self.sentences.setText(" ".join(map(str, sentences)))
        self.sentences.setVisible(not review.left_to_grade)
        worst = None if review.left_to_grade else review.worst
        self.worst.setVisible(worst is not None)
        if worst and (grade := worst.grade):
            title = Phrase("The choice that cost most: {move}", move=worst.title)
            cost = cost_words(grade.chances, grade.best_chances)
            self.worst.show_choice(title, grade.chances, False, cost)


class MomentPage(QWidget):
    def __init__(self, review: Review, indexes: DeckIndexes) -> None:
        super().__init__()
        self._review = review
        self.sign, self.heading = SignLabel(1.5), heading_label(wrap=True)
        self.cost, self.reason, self.change = plain_label(), CardLabel(indexes), soft_label()
        self.yours, self.better = ChoiceButton(indexes), ChoiceButton(indexes)
        top = hbox(self.sign, (vbox(self.heading, self.cost, spacing=0), 1))
        parts = top, self.yours, self.better, self.reason, self.change
        vbox(*parts, Stretch(1), on=self, margins=FLUSH, spacing=5)
        for better, button in ((False, self.yours), (True, self.better)):
            button.pointed.connect(partial(self._point, better))
            button.focused.connect(partial(self._choose, better))
            button.clicked.connect(partial(self._choose, better))

    def _point(self, better: bool, inside: bool) -> None:
        self._review.preview(better if inside else None)

    def _choose(self, better: bool) -> None:
        self._review.choose(self._review.chosen, better)

    def spoken(self) -> str:
        labels = (self.heading, self.cost, self.reason, self.change)
        moves = (
            button.accessibleName() for button in (self.yours, self.better) if not button.isHidden()
        )
        heading, *rest = (label.text() for label in labels if not label.isHidden())
        return " ".join((f"{heading}.", *moves, *rest))

    def refresh(self, moment: Moment) -> None:
        review, grade, better = self._review, moment.grade, self._review.better_row(moment)
        self.sign.show_sign(moment.sign)
        self.heading.setText(str(moment.heading))
        self.yours.setVisible(grade is not None)
        self.change.setVisible(grade is None)
        for widget in (self.better, self.cost):
            widget.setVisible(better is not None)
        if grade is None:
            before, after = map(chances_words, (moment.before, moment.after))
            change = tr("Before: {before}\nAfter: {after}", before=before, after=after)
            self.reason.show_words(moment.title)
            self.change.setText(change if moment.position else str(after))
            return
        self.yours.show_choice(
            Phrase("You: {move}", move=moment.title), grade.chances, not review.shows_better
        )
        self.reason.show_words(grade.better.reason)
        if better:
            title = Phrase("Better: {move}", move=better.title)
            if not grade.verdict.is_error:
                title = Phrase("The expert: {move}", move=better.title)
            self.better.show_choice(title, better.chances, review.shows_better)
            self.cost.setText(str(cost_words(grade.chances, grade.best_chances)))
