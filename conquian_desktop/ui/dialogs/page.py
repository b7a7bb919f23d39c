"""A dialog to read: headings, paragraphs, tables and pictures of cards."""

from collections.abc import Iterable, Sequence
from html import escape

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QPixmap, QTextDocument
from PySide6.QtWidgets import QDialog, QTextBrowser, QWidget

from conquian_desktop.decks.art.card_art import CardArt
from conquian_desktop.rules.cards import Cards, joined
from conquian_desktop.ui.dialogs.common import Standard, button_box, size_in_lines
from conquian_desktop.ui.table import paint
from conquian_desktop.ui.widgets.layouts import vbox
from conquian_desktop.words import isolate
from conquian_desktop.words.cards import CardList


class TextPage(QDialog):
    """All text is escaped here, so a player's name stays text."""

    def __init__(self, name: str, title: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName(name)  # which its size is remembered by
        self.setWindowTitle(title)
        self._parts: list[str] = []
        self._direction = "rtl" if self.isRightToLeft() else "ltr"
        self.browser = QTextBrowser()
        self.browser.setAccessibleName(title)
        self.browser.setOpenLinks(False)
        self.browser.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse
            | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.browser.document().setDocumentMargin(14)
        vbox(self.browser, button_box(self, Standard.Close), on=self)
        size_in_lines(self, 46, 42)

    def _block(self, tag: str, inside: str) -> str:
        return f'<{tag} dir="{self._direction}">{inside}</{tag}>'

    def heading(self, text: object) -> None:
        self._parts.append(self._block("h3", escape(str(text))))

    def paragraph(self, text: object) -> None:
        self._parts.append(self._block("p", escape(str(text))))

    def verbatim(self, text: str) -> None:
        self._parts.append(f'<p dir="ltr" style="white-space: pre-wrap">{escape(text)}</p>')

    def grid(self, rows: Iterable[Sequence[object]]) -> None:
        """The first column is bold."""
        lines = []
        for first, *others in rows:
            cells = [f"<b>{escape(str(first))}</b>", *(escape(isolate(cell)) for cell in others)]
            # Qt's rich text doesn't mirror a table's columns.
            cells = cells[::-1] if self.isRightToLeft() else cells
            lines.append("".join(f"<td>{self._block('p', cell)}</td>" for cell in cells))
        self._parts.append(
            f'<table width="100%" cellpadding="3"><tr>{"</tr><tr>".join(lines)}</tr></table>'
        )

    def cards(self, art: CardArt, melds: Sequence[Cards], lines: float = 5.5) -> None:
        height, ratio = lines * self.fontMetrics().height(), self.devicePixelRatioF()
        picture = paint.fans(
            lambda card, size: QPixmap.fromImage(art.image(card, size)),
            art.aspect,
            melds,
            height,
            ratio,
        )
        name = f"cards-{len(self._parts)}"
        kind = QTextDocument.ResourceType.ImageResource
        self.browser.document().addResource(kind, QUrl(name), picture)
        size = picture.deviceIndependentSize()
        words = escape(str(CardList(joined(melds))))
        image = f'<img src="{name}" width="{size.width()}" height="{size.height()}" alt="{words}">'
        self._parts.append(self._block("p", image))

    def typeset(self) -> "TextPage":
        self.browser.setHtml("".join(self._parts))
        return self
