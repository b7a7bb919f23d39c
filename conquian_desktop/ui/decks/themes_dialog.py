"""The card themes that other programs have installed on this machine."""

from functools import partial

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QDialog, QWidget

from conquian_desktop.decks.art.drawing import as_card, aspect_of, draw_picture
from conquian_desktop.decks.importing import steps
from conquian_desktop.decks.importing.pictures import Picture
from conquian_desktop.decks.importing.themes import Theme
from conquian_desktop.decks.library import BACK
from conquian_desktop.ui.decks.gallery import Gallery, Tile, card_room, fan
from conquian_desktop.ui.decks.work import Job, Work
from conquian_desktop.ui.dialogs.common import Standard, button_box, size_in_lines
from conquian_desktop.ui.widgets.layouts import vbox
from conquian_desktop.ui.widgets.text import plain_label
from conquian_desktop.words import tr

_SHOWN = (BACK, "AS", "QH")


def _preview(pictures: list[Picture], size: QSize) -> QImage:
    room = card_room(size, (aspect_of(pictures[-1].data) if pictures else None) or 1)
    return fan([as_card(draw_picture(each.data, room), room) for each in pictures], size)


class ThemesDialog(QDialog):
    """Lists the card themes that other programs have installed."""

    chosen = Signal(object)  # the theme's path

    def __init__(self, themes: list[Theme], parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Themes on this computer"))
        self._themes = themes
        self.samples: dict[Theme, list[Picture]] = {}
        self.gallery, self.work = Gallery(9.5, 6), Work(stop_button=False)
        self.gallery.setAccessibleName(self.windowTitle())
        self.gallery.doubleClicked.connect(self.accept)
        self.buttons = button_box(self, Standard.Ok | Standard.Cancel)
        self.buttons.button(Standard.Ok).setText(tr("Import", meaning="button"))
        about = plain_label(tr("These came with other card games. Choose one to import."))
        vbox(about, self.gallery, self.work, self.buttons, on=self)
        size_in_lines(self, 46, 34)
        self._fill(str(themes[0].path))
        self.gallery.setFocus()
        self.work.run(
            [
                Job(theme.name, steps.samples, (theme.path, _SHOWN), partial(self._sampled, theme))
                for theme in themes
            ]
        )

    def _sampled(self, theme: Theme, pictures: list[Picture]) -> None:
        self.samples[theme] = pictures
        self._fill(self.gallery.key)

    def _fill(self, chosen: str) -> None:
        tiles = [
            Tile(
                str(theme.path),
                f"{theme.name} · {theme.maker}",
                partial(_preview, self.samples.get(theme, [])),
                look=theme in self.samples,
            )
            for theme in self._themes
        ]
        self.gallery.fill(tiles, chosen)

    def done(self, result: int) -> None:
        self.work.stop()
        super().done(result)
        if result:
            self.chosen.emit(self._themes[self.gallery.currentRow()].path)
