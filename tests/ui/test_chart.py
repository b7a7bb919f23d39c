from PySide6.QtGui import QColor

from conquian_desktop.ui.widgets import chart
from conquian_desktop.ui.widgets.theme import colours


def test_a_higher_value_is_drawn_higher(qtbot):
    widget = chart.Chart()
    qtbot.addWidget(widget)
    widget.resize(300, 200)
    widget.plot([0.1, 0.9])
    image = widget.grab().toImage()
    line = [
        (x, y)
        for x in range(300)
        for y in range(200)
        if QColor(image.pixel(x, y)) == colours().accent
    ]
    assert min(line)[1] > 150 > 50 > max(line)[1]
