"""A minus sign lies to the left of its number in Arabic too, however deep in a sentence."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextLayout, QTextOption

from conquian_desktop.desktop.language import use_language
from conquian_desktop.words import Phrase

WENT_OUT = Phrase("Went out: {points}", points=-30)


@pytest.mark.parametrize("phrase", [WENT_OUT, Phrase("{count}, doubled", count=WENT_OUT)])
def test_the_sign_is_drawn_before_the_digits(qapp, phrase):
    use_language("ar")
    try:
        text = str(phrase)
    finally:
        use_language("en")
    layout, option = QTextLayout(text), QTextOption()
    option.setTextDirection(Qt.LayoutDirection.RightToLeft)
    layout.setTextOption(option)
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    sign, digit = (line.glyphRuns(text.index(each), 1)[0].positions()[0].x() for each in "-3")
    assert sign < digit
