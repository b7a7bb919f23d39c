"""The pack as a chart of what has been seen."""

from collections.abc import Iterator, Mapping

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from conquian_desktop.presentation.table.card_counts import Whereabouts
from conquian_desktop.rules.cards import JOKER, Card, by_suit, suit_of
from conquian_desktop.ui.table.paint import GOLD, ON_GOLD
from conquian_desktop.ui.widgets.card_index import PAPER, PAPER_EDGE, Indexes
from conquian_desktop.ui.widgets.style import rounded
from conquian_desktop.ui.widgets.theme import colours
from conquian_desktop.words import tr
from conquian_desktop.words.cards import CardList

_CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
_TALLEST_CELL = 28
_GAP = 3  # between suits


def draw_cell(painter: QPainter, box: QRectF, place: Whereabouts, rank: str, ink: QColor) -> None:
    """Each place has a shape of its own, and only a card still to come looks like a card."""
    theme, box = colours(), box.adjusted(0.5, 0.5, -0.5, -0.5)
    if place is Whereabouts.UNSEEN:
        rounded(painter, box, PAPER, PAPER_EDGE, radius=2)
    elif place is Whereabouts.MINE:
        ink, side = ON_GOLD, min(box.width(), box.height()) + 1
        disc = QRectF(0, 0, side, side)
        disc.moveCenter(box.center())
        rounded(painter, disc, GOLD, GOLD.darker(150), radius=side / 2)
    elif place is Whereabouts.FACE_UP:
        ink = theme.text
        rounded(painter, box, None, theme.focus, 2, 2)
    elif place is Whereabouts.MELDED:
        ink = theme.good
        rounded(painter, box.adjusted(1, box.height() - 3, -1, -0.5), ink, radius=1)
    else:
        ink = theme.soft
        painter.setPen(QPen(theme.bad, 1.3))
        painter.drawLine(box.bottomLeft() + QPointF(2, -2), box.topRight() + QPointF(-2, 2))
    painter.setPen(ink)
    painter.drawText(box, _CENTRED, rank)


class _Chart(QWidget):
    """As tall as it needs at its width. It takes the focus for a screen reader's sake."""

    def __init__(self) -> None:
        super().__init__()
        self.indexes = Indexes()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def flow(self, widths: list[float], top: float) -> Iterator[QRectF]:
        """Boxes of these widths in lines, as words lie."""
        x, line = 0.0, self.fontMetrics().height() + 1
        for width in widths:
            if x and x + width > self.width():
                x, top = 0, top + line + _GAP
            yield QRectF(self.width() - x - width if self.isRightToLeft() else x, top, width, line)
            x += width

    def bottom(self) -> float:
        raise NotImplementedError

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError

    def refit(self) -> None:
        self.setFixedHeight(round(self.bottom()) + 2)
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.draw(painter)
            if self.hasFocus():
                rounded(painter, self.rect(), None, colours().focus, 1.5, 3)


class SeenCards(_Chart):
    """A row for each suit of each pack, and a key below."""

    def __init__(self) -> None:
        super().__init__()
        self._seen: Mapping[Card, tuple[Whereabouts, ...]] = {}
        self._suits: list[list[Card]] = []

    def show_cards(self, seen: Mapping[Card, tuple[Whereabouts, ...]], indexes: Indexes) -> None:
        self._seen, self.indexes, faces = seen, indexes, sorted(seen, key=by_suit)
        suits = dict.fromkeys(map(suit_of, faces))
        self._suits = [[card for card in faces if suit_of(card) == suit] for suit in suits]
        lines = []
        for place in Whereabouts:
            cards = [card for card in faces for at in seen[card] if at is place]
            listed = len(cards) if place is Whereabouts.UNSEEN else CardList(cards)
            lines += [tr("{place}: {cards}", place=place.value, cards=listed)] * bool(cards)
        self.setAccessibleDescription("\n".join(lines))
        self.refit()

    def _cell(self) -> QRectF:
        """Were a narrower chart also shorter, its scroll bar would come and go for ever."""
        width = self.width() / (max(map(len, self._suits), default=0) + 1)
        return QRectF(0, 0, width, min(self.fontMetrics().height() + 3, _TALLEST_CELL))

    def _cells(self) -> Iterator[tuple[QRectF, Card, Whereabouts]]:
        cell, top = self._cell(), 0.0
        for suit in self._suits:
            for column, card in enumerate(suit, 1):
                for copy, place in enumerate(self._seen[card]):
                    x, y = (column + copy, 0) if card == JOKER else (column, copy)
                    yield cell.translated(x * cell.width(), top + y * cell.height()), card, place
            top += len(self._seen[suit[0]]) * cell.height() + _GAP

    def _key(self) -> list[tuple[Whereabouts, QRectF]]:
        top = max((box.bottom() for box, _, _ in self._cells()), default=0) + 2 * _GAP
        metrics = self.fontMetrics()
        widths = [
            metrics.horizontalAdvance(str(p.value)) + 1.7 * metrics.height() for p in Whereabouts
        ]
        return list(zip(Whereabouts, self.flow(widths, top), strict=True))

    def bottom(self) -> float:
        return self._key()[-1][1].bottom()

    def draw(self, painter: QPainter) -> None:
        theme, indexes, cell, font = colours(), self.indexes, self._cell(), QFont(self.font())
        font.setPixelSize(max(round(0.62 * min(cell.width(), cell.height())), 1))
        font.setBold(True)
        painter.setFont(font)
        headings: dict[Card, QRectF] = {suit[0]: QRectF() for suit in self._suits}
        for box, card, place in self._cells():
            draw_cell(painter, box, place, indexes.rank(card) or "★", indexes.ink(card))
            if card in headings:
                headings[card] |= box
        for card, box in headings.items():
            sign, ink = QRectF(0, 0, 0.7 * cell.width(), 0.7 * cell.width()), indexes.ink(card)
            sign.moveCenter(QPointF(0.42 * cell.width(), box.center().y()))
            if theme.window.lightnessF() < 0.5:
                ink = QColor.fromHslF(max(ink.hslHueF(), 0), ink.hslSaturationF(), 0.68)
            indexes.draw_sign(painter, sign, card, ink)
        for place, box in self._key():
            side, mirrored = box.height(), self.isRightToLeft()
            sample = QRectF(box.right() - side if mirrored else box.x(), box.y(), side, side)
            painter.setFont(font)
            draw_cell(painter, sample, place, "5", ON_GOLD)
            painter.setFont(self.font())
            painter.setPen(theme.soft)
            words = box.translated((-1 if mirrored else 1) * (side + 4), 0)
            painter.drawText(words, Qt.AlignmentFlag.AlignVCenter, str(place.value))
