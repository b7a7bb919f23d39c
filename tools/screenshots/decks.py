"""The pictures of docs/own-deck.md."""

from __future__ import annotations

import os
import tempfile
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QLinearGradient, QPolygonF
from PySide6.QtWidgets import QApplication, QDialog

from conquian_desktop import folders
from conquian_desktop.app import application
from conquian_desktop.decks.art.drawing import smooth_painter
from conquian_desktop.decks.importing.numbering import FORTY
from conquian_desktop.decks.library import built_in_deck
from conquian_desktop.ui.decks.framing_dialog import FramingDialog
from conquian_desktop.ui.decks.import_dialog import ImportDialog
from conquian_desktop.ui.decks.outlines_dialog import OutlinesDialog
from conquian_desktop.ui.dialogs.common import show_dialog
from conquian_desktop.ui.widgets.style import FlatStyle
from conquian_desktop.ui.widgets.theme import LIGHT_COLOURS, palette_of
from tests.driver.window import pause, wait_until
from tools.own_deck.made_up import Conditions, faces, photo

IMAGES = Path(__file__).resolve().parents[2] / "docs" / "images"


def write_photos(folder: Path) -> None:
    folder.mkdir(parents=True)
    for at, suit in enumerate("DHSC"):
        cards = faces([rank + suit for rank in FORTY], "spanish-antique", 480)
        image, _ = photo(cards, 5, 20 + at, Conditions(("#7a1f2b",)), 2400)
        image.save(str(folder / f"IMG_204{at + 1}.jpg"))


def holiday_photo() -> QImage:
    image = QImage(1600, 1200, QImage.Format.Format_RGB32)
    sky = QLinearGradient(0, 0, 0, 800)
    sky.setStops([(0, QColor("#4a78c2")), (1, QColor("#ffc58a"))])
    with smooth_painter(image) as painter:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.fillRect(image.rect(), sky)
        painter.setBrush(QColor("#fff1b8"))
        painter.drawEllipse(QPointF(930, 520), 130, 130)
        painter.fillRect(QRectF(0, 800, 1600, 400), QColor("#1d5f82"))
        for colour, corners in (
            ("white", ((800, 380), (800, 850), (560, 850))),
            ("#d9412f", ((820, 470), (990, 850), (820, 850))),
            ("#4a2a18", ((540, 875), (1030, 875), (940, 960), (620, 960))),
        ):
            painter.setBrush(QColor(colour))
            painter.drawPolygon(QPolygonF([QPointF(*corner) for corner in corners]))
    return image


def _shoot(dialog: QDialog, name: str) -> None:
    pause(2500)  # cards are drawn a few at a time
    dialog.grab().save(str(IMAGES / f"own-deck-{name}.webp"), quality=88)


def _opened(path: Path, copy_of: str = "") -> ImportDialog:
    dialog = ImportDialog(path, None, copy_of)
    show_dialog(dialog)
    wait_until(lambda: not dialog.work.busy)
    return dialog


def make_pictures() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ[folders.HOME_VARIABLE] = home
        application()
        QApplication.setStyle(FlatStyle())
        QApplication.setPalette(palette_of(LIGHT_COLOURS))
        write_photos(photos := Path(home) / "Baraja de la abuela")
        dialog = _opened(photos)
        _shoot(dialog, "preview")
        dialog.bar.outlines.click()
        wait_until(lambda: not dialog.work.busy)
        _shoot(dialog.findChildren(OutlinesDialog)[0], "outlines")
        dialog.reject()

        holiday_photo().save(str(holiday := Path(home) / "holiday.jpg"))
        dialog = _opened(built_in_deck("spanish").folder, "Spanish")
        dialog.spread.setCurrentCell(*dialog.spread.places["KH"])
        dialog.spread.dropped.emit(holiday)
        wait_until(lambda: not dialog.work.busy)
        dialog.editor.adjust.click()
        _shoot(dialog.findChildren(FramingDialog)[0], "photo")
        dialog.reject()
