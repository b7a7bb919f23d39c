"""What the dialogs share."""

from collections.abc import Callable, Iterator, Mapping
from itertools import pairwise
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSize, QStandardPaths, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QAbstractButton,
    QColorDialog,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QMessageBox,
    QPushButton,
    QTabBar,
    QTabWidget,
    QToolButton,
    QWidget,
)

from conquian_desktop.ui.dialogs.sizes import DialogSizes, on_screen
from conquian_desktop.ui.widgets.key_layouts import KeyLayouts
from conquian_desktop.words import tr

Standard = QDialogButtonBox.StandardButton


def show_dialog(dialog: QDialog) -> None:
    """Every dialog opens this way: modal, with the keyboard in its first field or list."""
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    if isinstance(dialog, QFileDialog):
        _draw_arrows(dialog)
    if isinstance(dialog, QFileDialog | QColorDialog | QMessageBox):
        dialog.open()  # the system's own, which macOS would otherwise keep back until `exec`
        return
    chosen = dialog.focusWidget()
    dialog.setModal(True)  # `open` would make it a sheet on macOS, fixed over the table
    if sizes := DialogSizes.of(dialog):
        sizes.restore(dialog)
    dialog.show()
    KeyLayouts(dialog)
    if first := chosen or next(_fields(dialog), None):
        first.setFocus()


def _draw_arrows(dialog: QFileDialog) -> None:
    """Where the system has no file dialog, Qt's own has black arrows, which a dark theme hides."""
    arrows = Qt.ArrowType
    back, forward = (arrows.LeftArrow, arrows.RightArrow)[:: 1 if dialog.isLeftToRight() else -1]
    for name, arrow in (("back", back), ("forward", forward), ("toParent", arrows.UpArrow)):
        if button := dialog.findChild(QToolButton, f"{name}Button"):
            button.setArrowType(arrow)


def _fields(dialog: QDialog) -> Iterator[QWidget]:
    """What can be typed in or chosen from, in the order of Tab."""
    widget = dialog.nextInFocusChain()
    while widget and widget is not dialog:
        usable = widget.isEnabled() and widget.isVisibleTo(dialog)
        is_field = not isinstance(widget, QAbstractButton | QTabBar | QTabWidget)
        if usable and is_field and widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
            yield widget
        widget = widget.nextInFocusChain()


def button_box(dialog: QDialog, buttons: QDialogButtonBox.StandardButton) -> QDialogButtonBox:
    box = QDialogButtonBox(buttons)  # with a parent already, it would come first for Tab
    for button in box.buttons():
        button.setIcon(QIcon())  # Qt's fallback icons are dated, and vanish on a dark theme
    box.accepted.connect(dialog.accept)
    box.rejected.connect(dialog.reject)
    return box


def push_button(text: str = "", pressed: Callable[[], object] | None = None) -> QPushButton:
    """One that leaves Enter to the dialog's main button."""
    button = QPushButton(text, autoDefault=False)
    if pressed:
        button.clicked.connect(pressed)
    return button


def fill_box(box: QComboBox, titles: Mapping[Any, object], chosen: object) -> None:
    """`titles` are by value, and an item's data is its value."""
    box.clear()
    for value, title in titles.items():
        box.addItem(str(title), value)
    box.setCurrentIndex(box.findData(chosen))


def chain_focus(*widgets: QWidget) -> None:
    for first, second in pairwise(widgets):
        QWidget.setTabOrder(first, second)


def size_in_lines(dialog: QDialog, across: int, down: int) -> None:
    """Size a dialog by the system's font, and no larger than the screen."""
    wanted = QSize(across, down) * dialog.fontMetrics().height()
    dialog.resize(on_screen(dialog, wanted))


def file_dialog(
    parent: QWidget, title: str, kinds: str, chosen: Callable[[Path], object], save_as: str = ""
) -> QFileDialog:
    """Asks for a file to read, or with `save_as`, a suggested name, for one to write."""
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folder = documents if Path(documents).is_dir() else str(Path.home())
    dialog = QFileDialog(parent, title, folder, kinds)
    dialog.setOption(QFileDialog.Option.HideNameFilterDetails)
    dialog.setViewMode(QFileDialog.ViewMode.List)  # Qt's own cuts its columns short
    # Qt's own Arabic lacks these two.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, tr("Folder:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, tr("Kind of file:"))
    if save_as:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(Path(save_as).suffix.lstrip("."))
        dialog.selectFile(save_as)
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(lambda name: chosen(Path(name)))
    return dialog
