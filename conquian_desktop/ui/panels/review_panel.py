"""A deal's review: the chart, a page on the chosen moment, and the list of all the moments."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPointF, QSize, Qt
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QListView,
    QProgressBar,
    QScrollArea,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from conquian_desktop.presentation.coaching.moments import Moment
from conquian_desktop.presentation.coaching.move_words import change_figure
from conquian_desktop.presentation.coaching.review import Review
from conquian_desktop.ui.models.rows import ROW, Index, RowModel
from conquian_desktop.ui.panels.review_pages import MomentPage, SummaryPage
from conquian_desktop.ui.widgets.card_label import DeckIndexes
from conquian_desktop.ui.widgets.card_text import CardText, marked
from conquian_desktop.ui.widgets.deal_chart import DealChart
from conquian_desktop.ui.widgets.layouts import FLUSH, scrolling, vbox
from conquian_desktop.ui.widgets.look import TableButton, finger_size
from conquian_desktop.ui.widgets.signs import draw_sign
from conquian_desktop.ui.widgets.style import rounded
from conquian_desktop.ui.widgets.text import soft_label
from conquian_desktop.ui.widgets.theme import colours
from conquian_desktop.words import digits, isolate, tr

_BETWEEN_CARDS = "\u2060"


class _Row(NamedTuple):
    moment: Moment | None  # None is the summary

    @property
    def figure(self) -> str:
        """What an error cost, or how far a turn moved the chart."""
        moment = self.moment
        if moment is None or not (moment.position and moment.stands_out):
            return ""
        grade = moment.grade
        ends = (grade.best_chances, grade.chances) if grade else (moment.before, moment.after)
        return isolate(digits(change_figure(*ends)))

    def __str__(self) -> str:
        moment = self.moment
        return f"{moment.heading}. {moment.title} {self.figure}" if moment else tr("Summary")


class _RowPainter(QStyledItemDelegate):
    """A sign, one line of words, and a figure."""

    def __init__(self, view: QListView, indexes: DeckIndexes) -> None:
        super().__init__(view)
        self._view, self._indexes = view, indexes

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, max(round(1.45 * option.fontMetrics.height()), finger_size()))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, theme, box, metrics = index.data(ROW), colours(), option.rect, option.fontMetrics
        placed = partial(QStyle.visualRect, option.direction, box)
        painter.save()
        painter.setLayoutDirection(option.direction)
        if QStyle.StateFlag.State_Selected in option.state:
            painter.fillRect(box, theme.hover)
        if QStyle.StateFlag.State_HasFocus in option.state:
            rounded(painter, box, None, theme.focus, 1.5, 4)
        painter.setPen(theme.text)
        at_end = Qt.AlignmentFlag.AlignTrailing | Qt.AlignmentFlag.AlignVCenter
        painter.drawText(box.adjusted(5, 0, -5, 0), at_end, row.figure)
        indent = 5 + round(1.3 * metrics.height()) * bool(row.moment)
        if row.moment:
            sign = placed(box.adjusted(2, 0, indent - box.width(), 0))
            draw_sign(painter, sign.toRectF().center(), 0.95 * metrics.height(), row.moment.sign)
        words = placed(box.adjusted(indent, 0, -10 - metrics.horizontalAdvance(row.figure), 0))
        text = self._first_line(str(marked(row.moment.title) if row.moment else row), words.width())
        corner = QPointF(words.x(), box.y() + (box.height() - text.size().height()) // 2)
        text.draw(painter, corner, theme.text)
        painter.restore()

    def _first_line(self, words: str, width: int) -> CardText:
        text = CardText(words, self._indexes(), self._view, width)
        while text.size().height() > 1.8 * self._view.fontMetrics().height() and " " in words:
            words = words[: max(words.rfind(" "), words.rfind(_BETWEEN_CARDS))]
            text = CardText(f"{words}…", self._indexes(), self._view, width)
        return text


class ReviewPanel(QWidget):
    def __init__(self, review: Review, indexes: DeckIndexes) -> None:
        super().__init__()
        self._review = review
        self._rows = RowModel(self)
        self._refreshing = False
        self._title, self.chart, self.progress = soft_label(), DealChart(), QProgressBar()
        self.summary, self.moment = SummaryPage(review, indexes), MomentPage(review, indexes)
        self.try_again, self.choices = TableButton(main=True), QListView()
        self.progress.setTextVisible(False)
        self.progress.setFixedHeight(6)
        self.choices.setModel(self._rows)
        self.choices.setItemDelegate(_RowPainter(self.choices, indexes))
        self.choices.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._pages = self._scrolled(self.summary, self.moment)
        above, below = (self._title, self.chart, self.progress), (self.try_again, self.choices)
        vbox(*above, (self._pages, 1), *below, on=self, margins=(2, 4, 2, 0), spacing=4)
        self.choices.selectionModel().currentChanged.connect(self._choose)
        self.choices.clicked.connect(self._choose)
        self.chart.picked.connect(review.choose)
        self.chart.sought.connect(review.seek)
        self.try_again.clicked.connect(review.try_again)

    def _scrolled(self, *pages: QWidget) -> QScrollArea:
        holder = QWidget()
        vbox(*pages, on=holder, margins=FLUSH)
        area = scrolling(holder)
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        holder.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        holder.setAutoFillBackground(False)
        return area

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The page needs its lines first. The chart and the list share what is over."""
        line = self.fontMetrics().height()
        over = max(self.height() - 27 * line, 0)
        self.chart.setFixedHeight(round(4.5 * line + min(0.25 * over, 5 * line)))
        self.choices.setFixedHeight(round(4.5 * line + 0.6 * over))

    def refresh(self) -> None:
        review, chosen = self._review, self._review.chosen
        rows = [_Row(moment) for moment in (None, *review.moments)]
        self._refreshing = True
        self._rows.show(rows)
        self.choices.setCurrentIndex(self._rows.index(rows.index(_Row(chosen))))
        self._refreshing = False
        self.chart.show_deal(review.found.steps, review.to_grade - 1, review.moments, chosen)
        self.progress.setRange(0, max(review.to_grade, 1))
        self.progress.setValue(review.to_grade - review.left_to_grade)
        self.progress.setVisible(review.left_to_grade > 0)
        self.moment.refresh(chosen) if chosen else self.summary.refresh()
        self.summary.setVisible(chosen is None)
        self.moment.setVisible(chosen is not None)
        at_error = bool(chosen and chosen.grade and chosen.grade.verdict.is_error)
        self.try_again.setVisible(at_error or (chosen is None and bool(review.found.errors)))
        self.try_again.setText(tr("Try again") if chosen else tr("Try those moves again"))
        self._title.setText(tr("Your chances, with every hand known"))
        self.chart.setAccessibleName(self._title.text())
        self.choices.setAccessibleName(tr("Your choices"))
        self.progress.setAccessibleName(tr("Review"))

    def reword(self) -> None:
        self._rows.reword()
        self.refresh()

    def spoken(self) -> str:
        """The page, for a screen reader."""
        if self._review.chosen is None:
            return f"{self.summary.headline.text()} {self.summary.sentences.text()}"
        return self.moment.spoken()

    def _choose(self, index: QModelIndex) -> None:
        if index.isValid() and not self._refreshing:
            self._review.choose(index.data(ROW).moment)
            self._pages.verticalScrollBar().setValue(0)
