import pytest
from PySide6.QtCore import Qt

from conquian_desktop.ui.decks.import_dialog import ImportDialog
from conquian_desktop.ui.dialogs.common import show_dialog
from tests.driver.window import LocalWorker
from tests.ui.decks.driving import wait_for


@pytest.fixture
def opened(qtbot):
    def opened(path, copy_of=""):
        dialog = ImportDialog(path, None, copy_of)
        qtbot.addWidget(dialog)
        show_dialog(dialog)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)  # it is looked at after
        wait_for(qtbot, dialog)
        return dialog

    return opened


@pytest.fixture
def one_process(monkeypatch):
    """Saves starting a second one."""
    monkeypatch.setattr("conquian_desktop.ui.decks.work.Worker", lambda parent: LocalWorker())
