"""The pictures of docs/decks.md, and the made-up photos that the guide imports."""

from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QLinearGradient, QPolygonF

from conquian_desktop import folders
from conquian_desktop.decks.art.drawing import smooth_painter
from conquian_desktop.decks.importing.numbering import FORTY
from conquian_desktop.decks.library import BACK, FULL_PACK, built_in_deck
from conquian_desktop.ui.decks.framing_dialog import FramingDialog
from conquian_desktop.ui.decks.import_dialog import ImportDialog
from conquian_desktop.ui.decks.outlines_dialog import OutlinesDialog
from conquian_desktop.ui.dialogs.common import show_dialog
from tests.driver.window import Driver, pause
from tools.deck_art.sheet import write_sheet
from tools.own_deck.made_up import Conditions, faces, photo
from tools.screenshots.stage import IMAGES, new_player, save


def _write_photos(folder: Path) -> None:
    folder.mkdir(parents=True)
    for at, suit in enumerate("DHSC"):
        cards = faces([rank + suit for rank in FORTY], "spanish-antique", 480)
        image, _ = photo(cards, 5, 20 + at, Conditions(("#7a1f2b",)), 2400)
        image.save(str(folder / f"IMG_204{at + 1}.jpg"))


def _holiday_photo() -> QImage:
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


def _wait_for(dialog: ImportDialog) -> None:
    """The dialog gives up by itself on a step that takes too long."""
    while dialog.work.busy:
        pause(100)


def _opened(you: Driver, path: Path, copy_of: str = "") -> ImportDialog:
    dialog = ImportDialog(path, you.window, copy_of)
    show_dialog(dialog)
    _wait_for(dialog)
    return dialog


def photographed_deck(you: Driver, name: str) -> ImportDialog:
    """The preview of a deck from four photos, one of each suit."""
    _write_photos(photos := folders.data_folder() / name)
    return _opened(you, photos)


def _imports(you: Driver) -> None:
    dialog = photographed_deck(you, "Baraja de la abuela")
    dialog.bar.outlines.click()
    _wait_for(dialog)
    save(dialog.findChildren(OutlinesDialog)[0], IMAGES / "own-deck-outlines.webp", quality=88)
    dialog.reject()

    _holiday_photo().save(str(holiday := folders.data_folder() / "holiday.jpg"))
    dialog = _opened(you, built_in_deck("spanish").folder, "Spanish")
    dialog.spread.setCurrentCell(*dialog.spread.places["KH"])
    dialog.spread.dropped.emit(holiday)
    _wait_for(dialog)
    dialog.editor.adjust.click()
    save(dialog.findChildren(FramingDialog)[0], IMAGES / "own-deck-photo.webp", quality=88)
    dialog.reject()


def _contact_sheets() -> None:
    assets = folders.assets()
    suits = [[rank + suit for rank in "A23456789TJQK"] for suit in "DHSC"]
    for deck in sorted((assets / "decks").iterdir()):
        # The forty cards of Conquian first, where a deck draws them apart.
        short = (deck / FULL_PACK).is_dir()
        cards = [card for suit in suits for card in suit if not short or card[0] not in "89T"]
        files = [deck / f"{card}.svg" for card in cards]
        if short:
            files += [deck / f"{card}.svg" for card in ("8D", "9H", "TS", "TC")]
            files += [deck / FULL_PACK / f"{card}.svg" for card in ("AD", "JH", "QS", "KC")]
        files += [deck / "X.svg", deck / f"{BACK}.svg"]
        _sheet(files, deck.name, 10 if short else 13)
    _sheet(sorted((assets / "backs").iterdir()), "backs", 8)


def _sheet(files: list[Path], name: str, columns: int) -> None:
    drawings = [file.read_text("utf-8") for file in files]
    write_sheet(drawings, IMAGES / f"deck-{name}.webp", 1000 // columns, columns)


def take_pictures() -> None:
    _contact_sheets()
    with new_player((1280, 800), theme="light") as you:
        _imports(you)
