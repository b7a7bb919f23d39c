"""Choosing a lesson."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QListWidget, QVBoxLayout, QWidget

from conquian_desktop.games.registry import rules_of
from conquian_desktop.teaching.course import all_lessons
from conquian_desktop.ui.dialogs.common import Standard, button_box, size_in_lines
from conquian_desktop.ui.widgets.text import plain_label
from conquian_desktop.words import tr


class LessonsDialog(QDialog):
    chosen = Signal(int)

    def __init__(self, game: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Tutorial"))
        lessons = all_lessons()
        self.lessons = QListWidget()
        self.lessons.setAccessibleName(tr("Lessons"))
        self.lessons.setSpacing(2)
        for lesson in lessons:
            title = tr("{game}: {lesson}", game=rules_of(lesson.game).title, lesson=lesson.title)
            self.lessons.addItem(title)
        self.lessons.setCurrentRow([lesson.game for lesson in lessons].index(game))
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
        self.chosen.emit(self.lessons.currentRow())
