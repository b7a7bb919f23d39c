"""Choosing a lesson."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QListWidget, QVBoxLayout, QWidget

from conquian_desktop.games.registry import GAMES, kit_of
from conquian_desktop.ui.dialogs.common import Standard, button_box, size_in_lines
from conquian_desktop.ui.widgets.text import plain_label
from conquian_desktop.words import tr


class LessonsDialog(QDialog):
    chosen = Signal(str, int)  # the game, and the lesson's number in its course

    def __init__(self, game: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Tutorial"))
        courses = {name: kit_of(name).course().lessons for name in GAMES}
        self._places = [(name, n) for name in courses for n in range(len(courses[name]))]
        self.lessons = QListWidget()
        self.lessons.setAccessibleName(tr("Lessons"))
        self.lessons.setSpacing(2)
        for lesson in (courses[name][number] for name, number in self._places):
            title = tr("{game}: {lesson}", game=lesson.game.title, lesson=lesson.title)
            self.lessons.addItem(title)
        self.lessons.setCurrentRow(self._places.index((game, 0)) if courses[game] else 0)
        self.lessons.itemDoubleClicked.connect(self.accept)
        buttons = button_box(self, Standard.Ok | Standard.Cancel)
        buttons.button(Standard.Ok).setText(tr("Start the lesson"))
        column = QVBoxLayout(self)
        column.addWidget(plain_label(tr("Each lesson is a move or two. Your game waits for you.")))
        column.addWidget(self.lessons)
        column.addWidget(buttons)
        size_in_lines(self, 26, 25)

    def accept(self) -> None:
        super().accept()
        self.chosen.emit(*self._places[self.lessons.currentRow()])
