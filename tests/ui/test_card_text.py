"""Sentences with cards drawn in them."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from conquian_desktop.ui.widgets.card_index import Indexes
from conquian_desktop.ui.widgets.card_text import CardText, marked_cards


@pytest.mark.parametrize("words", ["Ana 🙂 laid {}, then {}.", "أنزلت {}، ثم {}."])
def test_no_line_begins_with_a_cards_full_stop_at_any_width(qtbot, words):
    widget = QWidget()
    qtbot.addWidget(widget)
    if not words.startswith("Ana"):
        widget.setLayoutDirection(Qt.LayoutDirection.RightToLeft)
    sentence = words.format(marked_cards(["5H", "6H", "7H"]), marked_cards(["AS"]))
    for width in range(100, 400, 2):
        text = CardText(sentence, Indexes(), widget, width)
        text.size()
        layout, units = text.begin().layout(), text.begin().text().encode("utf-16-le")
        for number in range(layout.lineCount()):
            rest = units[2 * layout.lineAt(number).textStart() :].decode("utf-16-le")
            assert rest.lstrip("\u2069")[0] not in ".,،", width
