"""A game's principles: their list, and the page of the chosen one."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPalette, QPixmap
from PySide6.QtWidgets import QDialog, QListWidget, QSizePolicy, QWidget

from conquian_desktop.coach.review import Verdict
from conquian_desktop.decks.art.card_art import CardArt
from conquian_desktop.presentation.coaching.principle_pages import Pictured, page_of, principles_of
from conquian_desktop.rules.cards import joined
from conquian_desktop.ui.dialogs.common import Standard, button_box, size_in_lines
from conquian_desktop.ui.table import paint
from conquian_desktop.ui.widgets.card_index import Indexes
from conquian_desktop.ui.widgets.card_label import CardLabel
from conquian_desktop.ui.widgets.layouts import Gap, Part, Stretch, hbox, scrolling, vbox
from conquian_desktop.ui.widgets.signs import SignLabel
from conquian_desktop.ui.widgets.text import heading_label, plain_label, soft_label
from conquian_desktop.words import Phrase, in_a_row, tr
from conquian_desktop.words.cards import CardList

_TABLE_LINES, _HAND_LINES, _WIDEST = 5, 7, 27  # of text: a picture's heights, and its width


class PrinciplesDialog(QDialog):
    """It opens on the principle that the coach has just named, or else on the first."""

    def __init__(self, game: str, principle: str, art: CardArt, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("principles")  # which its size is remembered by
        self.setWindowTitle(tr("Principles of good play"))
        self._game, self._art, self._principles = game, art, principles_of(game)
        self.names, self.page = QListWidget(), scrolling(QWidget())
        self.names.addItems([str(each.name) for each in self._principles.values()])
        self.names.setAccessibleName(self.windowTitle())
        self.names.setWordWrap(True)
        self.names.setSpacing(2)
        self.names.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.names.setFixedWidth(13 * self.fontMetrics().height())
        self.names.currentRowChanged.connect(self._show)
        vbox(hbox(self.names, (self.page, 1)), button_box(self, Standard.Close), on=self)
        size_in_lines(self, 48, 35)
        ids = list(self._principles)
        self.names.setCurrentRow(ids.index(principle) if principle in ids else 0)

    def _sentence(self, words: Phrase) -> CardLabel:
        label = CardLabel(lambda: Indexes.of(self._art))
        label.show_words(words)
        return label

    def _pictured(self, pictured: Pictured, lines: float) -> Part:
        (caption, groups), art, line = pictured, self._art, self.fontMetrics().height()

        def fans(height: float) -> QPixmap:
            return paint.fans(
                lambda card, size: QPixmap.fromImage(art.image(card, size)),
                art.aspect,
                groups,
                height,
                self.devicePixelRatioF(),
            )

        picture, label, title = fans(lines * line), plain_label(), soft_label()
        if (width := picture.deviceIndependentSize().width()) > _WIDEST * line:
            picture = fans(lines * line * _WIDEST * line / width)
        label.setPixmap(picture)
        label.setAccessibleName(str(CardList(joined(groups))))
        title.setText(str(caption))
        title.setWordWrap(False)
        return vbox(title, label, spacing=2)

    def _show(self, row: int) -> None:
        page = page_of(self._game, list(self._principles.values())[row])
        heading, example, holder = heading_label(wrap=True), heading_label(), QWidget()
        heading.setText(str(page.name))
        font = heading.font()
        font.setPointSizeF(1.4 * self.fontInfo().pointSizeF())
        heading.setFont(font)
        example.setText(tr("An example"))
        parts: list[Part] = [heading, plain_label(page.words), Gap(4), example]
        if page.before:
            parts.append(before := self._sentence(page.before))
            before.setForegroundRole(QPalette.ColorRole.PlaceholderText)
        many = sum(len(joined(groups)) + len(groups) for _, groups in page.table) > 20
        table = [self._pictured(each, _TABLE_LINES) for each in page.table]
        parts += table if many else [hbox(*table, Stretch(1), spacing=18)]
        parts.append(self._pictured(page.hand, _HAND_LINES))
        moves = {
            Verdict.FINE: Phrase("Better: {move}", move=page.good),
            Verdict.MISTAKE: Phrase("Worse: {move}", move=page.bad),
        }
        parts += (hbox(SignLabel(1.3, sign), (self._sentence(moves[sign]), 1)) for sign in moves)
        vbox(*parts, Stretch(1), on=holder, margins=(14, 4, 14, 8), spacing=8)
        holder.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.page.setWidget(holder)
        self.page.setAccessibleName(str(page.name))
        self.page.setAccessibleDescription(str(in_a_row(page.words, *moves.values())))
