"""Play, and beneath it the five ways to get better."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPaintEvent, QPalette, QPen
from PySide6.QtWidgets import QLabel, QWidget

from conquian_desktop.decks.art.drawing import smooth_painter
from conquian_desktop.presentation.home.front import DEAL, GO_ON
from conquian_desktop.presentation.home.values import Art, Front, Item
from conquian_desktop.ui.home import pictures
from conquian_desktop.ui.home.page import HomePage
from conquian_desktop.ui.home.parts import RADIUS, Meter, Pill, Tile, grid, text
from conquian_desktop.ui.home.pictures import GOLD, PAPER, Canvas, Materials
from conquian_desktop.ui.widgets.chart import faded
from conquian_desktop.ui.widgets.layouts import Gap, Stretch, hbox, vbox
from conquian_desktop.words import Phrase

_DRAWINGS = {
    "daily": pictures.daily,
    "ladder": pictures.ladder,
    "puzzles": pictures.puzzles,
    "lessons": pictures.lessons,
    "progress": pictures.progress,
}
_WORDS = 0.5  # of the table's width; the hand of cards has the rest


class _Table(QWidget):
    """A stretch of felt, with a hand of the person's game held over its edge."""

    def __init__(self, art: Art, materials: Materials) -> None:
        super().__init__()
        self._art, self._materials = art, materials

    def paintEvent(self, event: QPaintEvent) -> None:
        box, across = QRectF(self.rect()), 0.27 if self.isRightToLeft() else 0.73
        with smooth_painter(self) as painter:
            canvas = Canvas(painter, box, self._materials, self._art)
            canvas.felt(RADIUS + 4, across)
            painter.setPen(QPen(faded(GOLD, 90), 1))
            painter.drawRoundedRect(box.adjusted(8.5, 8.5, -8.5, -8.5), RADIUS - 2, RADIUS - 2)
            size = min(0.68, 0.205 * box.width() / box.height())
            middle = QPointF(across * box.width(), 0.47 * box.height())
            canvas.fan(self._art.cards, middle, size, 10.5)


def _on_felt(label: QLabel, alpha: int = 255) -> QLabel:
    palette = QPalette(label.palette())
    palette.setColor(QPalette.ColorRole.WindowText, faded(PAPER, alpha))
    label.setPalette(palette)
    return label


class FrontPage(HomePage):
    """The page that Home opens on."""

    name, title = "", Phrase("Home")

    def fill(self) -> None:
        front = self.home.front()
        self.column.setSpacing(round(self.em))
        self.column.addWidget(self._table(front), 1)
        self.column.addLayout(grid([*map(self._page_tile, front.pages)], len(front.pages), self.em))

    def _table(self, front: Front) -> QWidget:
        em, table = self.em, _Table(front.art, self.visit.materials)
        self.first, *others = (
            Pill(way, em, partial(self._play, way.key), way is front.ways[0]) for way in front.ways
        )
        faces = len(front.art.faces)
        company = self.picture(pictures.portraits, front.art, 3, 3 + 2.1 * (faces - 1))
        main = hbox(self.first, Stretch())
        words = vbox(
            Stretch(1),
            _on_felt(text(front.title, 2.2 * em, bold=True)),
            Gap(round(0.6 * em)),
            hbox(company, (_on_felt(text(front.note, 1.05 * em), 225), 1), spacing=round(0.7 * em)),
            Gap(round(1.5 * em)),
            main,
            Gap(round(0.7 * em)),
            hbox(*others, Stretch(), spacing=round(0.5 * em)),
            Stretch(1),
            spacing=0,
        )
        main.setAlignment(self.first, Qt.AlignmentFlag.AlignVCenter)
        margins = round(2.6 * em), round(em), round(2.6 * em), round(em)
        share = round(100 * _WORDS)
        hbox((words, share), Stretch(100 - share), on=table, margins=margins)
        return table

    def _play(self, way: str) -> None:
        if way in (GO_ON, DEAL):
            (self.home.go_on if way == GO_ON else self.home.deal)()
            self.visit.leave()
        else:
            self.visit.new_game()

    def _page_tile(self, item: Item) -> Tile:
        em, tile = self.em, self.tile(item, self.visit.go_to)
        column = self.stack(
            tile,
            self.picture(_DRAWINGS[item.key], item.art, min(7.4, self.width() / em / 8.4)),
            text(item.title, 1.12 * em, bold=True, centred=True),
            text(item.note, 0.88 * em, soft=True, centred=True),
        )
        column.addSpacing(round(0.45 * em))
        meter = hbox(Meter(item.share or 0, 0.25 * em))
        meter.setContentsMargins(round(0.8 * em), 0, round(0.8 * em), round(0.4 * em))
        column.addLayout(meter)
        return tile
