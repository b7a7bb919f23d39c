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
from conquian_desktop.presentation.coaching.review import Review
from conquian_desktop.ui.models.rows import ROW, Index, RowModel
from conquian_desktop.ui.panels.review_pages import MomentPage, SummaryPage
from conquian_desktop.ui.widgets.card_label import DeckIndexes
from conquian_desktop.ui.widgets.card_text import CardText, marked, shortened
from conquian_desktop.ui.widgets.deal_chart import DealChart
from conquian_desktop.ui.widgets.layouts import FLUSH, scrolling, vbox
from conquian_desktop.ui.widgets.look import TableButton, finger_size
from conquian_desktop.ui.widgets.signs import draw_sign
from conquian_desktop.ui.widgets.style import rounded
from conquian_desktop.ui.widgets.text import soft_label
from conquian_desktop.ui.widgets.theme import colours
from conquian_desktop.words import tr


class _Row(NamedTuple):
    moment: Moment | None  # None is the summary

    def __str__(self) -> str:
        moment = self.moment
        return f"{moment.heading}. {moment.title}" if moment else tr("Summary")


class _RowPainter(QStyledItemDelegate):
    """A sign, and one line of words."""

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
        indent = 5 + round(1.3 * metrics.height()) * bool(row.moment)
        if row.moment:
            sign = placed(box.adjusted(2, 0, indent - box.width(), 0))
            draw_sign(painter, sign.toRectF().center(), 0.95 * metrics.height(), row.moment.sign)
        words = placed(box.adjusted(indent, 0, -5, 0))
        text = self._first_line(str(marked(row.moment.title) if row.moment else row), words.width())
        corner = QPointF(words.x(), box.y() + (box.height() - text.size().height()) // 2)
        text.draw(painter, corner, theme.text)
        painter.restore()

    def _first_line(self, words: str, width: int) -> CardText:
        text = CardText(words, self._indexes(), self._view, width)
        while text.size().height() > 1.8 * self._view.fontMetrics().height() and words:
            words = shortened(words)
            text = CardText(f"{words}…", self._indexes(), self._view, width)
        return text


class _MomentList(QListView):
    """The chosen row stays in view when the page above takes more of the height."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scrollTo(self.currentIndex())


class ReviewPanel(QWidget):
    """The drawer's tab for a replay."""

    def __init__(self, review: Review, indexes: DeckIndexes) -> None:
        super().__init__()
        self._review = review
        self._rows = RowModel(self)
        self._refreshing = False
        self._tallest = 0  # of the pages shown at this size
        self._title, self.chart, self.progress = soft_label(), DealChart(), QProgressBar()
        self.summary, self.moment = SummaryPage(review, indexes), MomentPage(review, indexes)
        self.try_again, self.choices = TableButton(main=True), _MomentList()
        self.progress.setTextVisible(False)
        self.progress.setFixedHeight(6)
        self.choices.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.choices.setModel(self._rows)
        self.choices.setItemDelegate(_RowPainter(self.choices, indexes))
        self.choices.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._pages = self._scrolled(self.summary, self.moment)
        above = self._title, self.chart, self.progress, self._pages, self.try_again
        vbox(*above, (self.choices, 1), on=self, margins=(2, 4, 2, 0), spacing=4)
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
        self._tallest = 0
        self._share_height()

    def _share_height(self) -> None:
        """The page has what it needs, and the list the rest. It never shrinks under a click."""
        line, page = (
            self.fontMetrics().height(),
            self.moment if self._review.chosen else self.summary,
        )
        chart = round(4.5 * line + min(0.25 * max(self.height() - 29 * line, 0), 4 * line))
        self._tallest = max(self._tallest, page.heightForWidth(self.width() - 6) + 4)
        rest = 5 * line + (self.try_again.sizeHint().height() + 4) * (not self.try_again.isHidden())
        self.chart.setFixedHeight(chart)
        self._pages.setFixedHeight(max(min(self._tallest, self.height() - chart - rest), 3 * line))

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
        self._share_height()

    def reword(self) -> None:
        self._rows.reword()
        self.refresh()

    def spoken(self) -> str:
        """The page, for a screen reader."""
        if self._review.chosen is None:
            return self.summary.spoken()
        return self.moment.spoken()

    def _choose(self, index: QModelIndex) -> None:
        if index.isValid() and not self._refreshing:
            self._review.choose(index.data(ROW).moment)
            self._pages.verticalScrollBar().setValue(0)
