"""Sentences whose cards are drawn as indexes, where words would name them."""

import re
from collections.abc import Iterable
from copy import copy

from PySide6.QtCore import QPointF, Qt, QUrl
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QColor,
    QPainter,
    QPalette,
    QTextCursor,
    QTextDocument,
    QTextImageFormat,
    QTextOption,
)
from PySide6.QtWidgets import QWidget

from conquian_desktop.rules.cards import FACES, Card
from conquian_desktop.ui.widgets.card_index import Indexes, index_picture
from conquian_desktop.words import Phrase
from conquian_desktop.words.cards import CardList, CardName

# A card is marked by a control character, which no player's name can hold, and its number.
_MARK, _FIRST = "\x1f", 0xE000
_MARKED = re.compile(f"{_MARK}(.)")
_NO_BREAK, _KEPT_TOGETHER = "\u2060", 6
_LEFT_TO_RIGHT, _END = "\u2066", "\u2069"  # cards lie as on the table, in any language
_CARD_AND_STOP, _NEW_LINE = re.compile(f"\ufffc{_END}[.,;:!?)،؛؟]+"), "\u2028"


def _qt_length(text: str) -> int:
    """Qt counts an emoji in a player's name as two."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def marked_cards(cards: Iterable[Card]) -> str:
    each = [_MARK + chr(_FIRST + FACES.index(card)) for card in cards]
    marks = (_NO_BREAK if len(each) <= _KEPT_TOGETHER else "").join(each)
    return f"{_LEFT_TO_RIGHT}{marks}{_END}"


def marked(value: object) -> object:
    """A phrase, or one of its values, with marks in place of its cards."""
    if isinstance(value, CardName | CardList):
        return marked_cards((value.card,) if isinstance(value, CardName) else value.cards)
    if isinstance(value, Phrase):
        value = copy(value)
        value.values = {name: marked(inner) for name, inner in value.values.items()}
    return value


def shortened(text: str) -> str:
    """Marked text without its last word or card."""
    end = max(text.rfind(" "), text.rfind(_MARK), 0)
    return text[:end].rstrip(f" {_NO_BREAK}{_LEFT_TO_RIGHT}")


class CardText(QTextDocument):
    """Marked text, set in a widget's font and direction."""

    def __init__(
        self, text: str, indexes: Indexes, widget: QWidget, width: int, centred: bool = False
    ) -> None:
        super().__init__()
        self.setUndoRedoEnabled(False)
        self.setDocumentMargin(0)
        self.setDefaultFont(widget.font())
        option = QTextOption(Qt.AlignmentFlag.AlignHCenter) if centred else QTextOption()
        option.setTextDirection(widget.layoutDirection())
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        self.setDefaultTextOption(option)
        cursor, height = QTextCursor(self), widget.fontMetrics().height() + 1
        for place, part in enumerate(_MARKED.split(text)):
            if place % 2:
                card = FACES[ord(part) - _FIRST]
                picture = index_picture(indexes, card, height, widget.devicePixelRatioF())
                self.addResource(QTextDocument.ResourceType.ImageResource, QUrl(card), picture)
                image = QTextImageFormat()
                image.setName(card)
                image.setWidth(picture.deviceIndependentSize().width())
                image.setHeight(height)
                image.setVerticalAlignment(QTextImageFormat.VerticalAlignment.AlignMiddle)
                cursor.insertImage(image)
            else:
                cursor.insertText(part)
        self.setTextWidth(width)
        self._keep_stops_with_cards()

    def _keep_stops_with_cards(self) -> None:
        """Qt may break a line after any picture, and so leave a full stop alone on the next."""
        for number in range(self.blockCount()):
            block, added = self.findBlockByNumber(number), 0
            text = block.text()
            for stop in _CARD_AND_STOP.finditer(text):
                card, end = (_qt_length(text[:at]) + added for at in stop.span())
                self.size()  # which lays the lines out
                line = block.layout().lineForTextPosition(card)
                if line.textStart() + line.textLength() < end and line.textStart() < card - 1:
                    cursor = QTextCursor(self)
                    cursor.setPosition(block.position() + card)
                    cursor.insertText(_NEW_LINE)
                    added += 1

    def draw(self, painter: QPainter, corner: QPointF, ink: QColor) -> None:
        context, palette = QAbstractTextDocumentLayout.PaintContext(), QPalette()
        palette.setColor(QPalette.ColorRole.Text, ink)
        context.palette = palette
        painter.translate(corner)
        self.documentLayout().draw(painter, context)
        painter.translate(-corner)
