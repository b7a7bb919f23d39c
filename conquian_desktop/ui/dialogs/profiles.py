"""The people who play on this computer."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QListWidget,
    QListWidgetItem,
    QMessageBox,
    QProgressBar,
    QWidget,
)

from conquian_desktop.desktop.threads import on_thread
from conquian_desktop.presentation.people import People, PersonRow, Report, Transfer
from conquian_desktop.ui.decks.parts import Message
from conquian_desktop.ui.dialogs.common import (
    Standard,
    button_box,
    file_dialog,
    push_button,
    show_dialog,
    size_in_lines,
)
from conquian_desktop.ui.dialogs.profile_editor import ProfileEditor, person_icon
from conquian_desktop.ui.widgets.layouts import FLUSH, Gap, Stretch, hbox, vbox
from conquian_desktop.ui.widgets.text import plain_label
from conquian_desktop.words import Phrase, isolate, tr


class ProfilesDialog(QDialog):
    """Lists the profiles. Every change is stored at once."""

    def __init__(self, people: People, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Profiles"))
        self._people = people
        self.list = QListWidget()
        self.list.setAccessibleName(tr("Profiles"))
        self.list.setIconSize(QSize(3, 3) * self.fontMetrics().height())
        self.list.setSpacing(3)
        self.list.currentRowChanged.connect(self._enable_buttons)
        self.list.doubleClicked.connect(self.accept)
        self.add = push_button(tr("New profile…"), lambda: self._edit(None))
        self.edit = push_button(tr("Name and portrait…"), lambda: self._edit(self.selected))
        self.remove = push_button(tr("Remove…"), self._ask_to_remove)
        self.export = push_button(tr("Export to a file…"), self._ask_where_to)
        self.take_in = push_button(tr("Import from a file…"), self._ask_where_from)
        gap = Gap(self.fontMetrics().height())
        # The stretch is last, so that a message below moves no button.
        side = vbox(self.add, self.edit, self.remove, gap, self.export, self.take_in, Stretch())
        self.message, self.working = Message(), QProgressBar(minimum=0, maximum=0)
        self.working.setAccessibleName(tr("Progress"))
        self.working.hide()
        self._buttons = button_box(self, Standard.Close)
        self.play = self._buttons.addButton(
            tr("Play as this person"), QDialogButtonBox.ButtonRole.AcceptRole
        )
        self._controls = QWidget()
        hbox((self.list, 1), side, on=self._controls, margins=FLUSH)
        about = plain_label(tr("Each person has a history, statistics and progress of their own."))
        vbox(about, (self._controls, 1), self.working, self.message, self._buttons, on=self)
        self.play.setDefault(True)
        self._fill("")
        size_in_lines(self, 32, 23)

    @property
    def selected(self) -> PersonRow:
        return self._listed[max(self.list.currentRow(), 0)]

    def _fill(self, select: str) -> None:
        self.list.clear()
        self._listed = self._people.rows
        for profile in self._listed:
            text = isolate(profile.title)
            if profile.current and len(self._listed) > 1:
                text = tr("{name} (playing now)", name=profile.title)
            self.list.addItem(QListWidgetItem(person_icon(profile), text))
        ids = [profile.id for profile in self._listed]
        self.list.setCurrentRow(ids.index(select if select in ids else self._people.current.id))
        self.list.setFocus()

    def _enable_buttons(self) -> None:
        self.remove.setEnabled(len(self._listed) > 1)
        self.play.setEnabled(not self.selected.current)

    def _edit(self, profile: PersonRow | None) -> None:
        editor = ProfileEditor(self._people, profile, self)
        editor.saved.connect(self._show_saved)
        show_dialog(editor)

    def _show_saved(self, profile: PersonRow) -> None:
        self.message.hide()
        self._fill(profile.id)

    def _ask_to_remove(self) -> None:
        box = QMessageBox(self)
        box.setIcon(QMessageBox.Icon.Warning)
        box.setWindowTitle(tr("Remove the profile"))
        box.setTextFormat(Qt.TextFormat.PlainText)
        question = Phrase(
            "Remove “{name}” for good, with all of that person's games and progress? "
            "To keep a copy, export the profile first."
        )
        box.setText(str(question.fill(name=self.selected.title)))
        remove = box.addButton(tr("Remove"), QMessageBox.ButtonRole.DestructiveRole)
        box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
        remove.clicked.connect(self._remove)
        show_dialog(box)

    def _remove(self) -> None:
        if refusal := self._people.remove(self.selected.id):
            self.message.say(refusal)
        self._fill("")

    def _ask_where_to(self) -> None:
        name, kinds = self._people.export_name(self.selected), self._kinds()
        show_dialog(file_dialog(self, tr("Export the profile"), kinds, self.export_to, name))

    def _ask_where_from(self) -> None:
        show_dialog(file_dialog(self, tr("Import a profile"), self._kinds(), self.import_from))

    def _kinds(self) -> str:
        return f"{tr('Profiles')} (*{self._people.export_ending})"

    def export_to(self, path: Path) -> None:
        self._start(self._people.export_to(self.selected.id, path))

    def import_from(self, path: Path) -> None:
        self._start(self._people.import_from(path))

    def _start(self, transfer: Transfer) -> None:
        """It runs on a thread, since a long history takes seconds."""
        endings: list[Callable[[], Report]] = []
        self.message.hide()
        self._set_working(True)
        on_thread(self, lambda: endings.append(transfer()), lambda: self._end(endings))

    def _end(self, endings: list[Callable[[], Report]]) -> None:
        self._set_working(False)
        for ending in endings:
            report = ending()
            self._fill(report.person or self.selected.id)
            self.message.say(report.message)

    def _set_working(self, working: bool) -> None:
        self.working.setVisible(working)
        for widget in (self._controls, self._buttons):
            widget.setDisabled(working)

    def accept(self) -> None:
        self._people.choose(self.selected.id)
        super().accept()

    def reject(self) -> None:
        if self.working.isHidden():
            super().reject()
