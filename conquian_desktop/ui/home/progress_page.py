"""Progress: figures and skill, rivals, medals, and the history."""

from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QWidget

from conquian_desktop.presentation.home.progress import ProgressOf
from conquian_desktop.presentation.home.values import Item, Line, Weakness
from conquian_desktop.ui.home import pictures
from conquian_desktop.ui.home.history_part import HistoryPart
from conquian_desktop.ui.home.page import HomePage
from conquian_desktop.ui.home.parts import Meter, Panel, Tile, choice, grid, text
from conquian_desktop.ui.widgets.chart import Bars, Chart
from conquian_desktop.ui.widgets.layouts import Gap, Part, Stretch, hbox, vbox
from conquian_desktop.words import Phrase, tr

_PARTS = {
    "overview": Phrase("Overview"),
    "rivals": Phrase("Rivals"),
    "medals": Phrase("Medals"),
    "history": Phrase("History"),
}


class ProgressPage(HomePage):
    """One of its four parts at a time."""

    name, title = "progress", Phrase("Progress")

    def fill(self) -> None:
        visit, progress = self.visit, self.home.progress(self.visit.everything)
        part = visit.part if visit.part in _PARTS else "overview"
        top = hbox(choice("part", _PARTS, part, lambda key: self.change(part=key)), Stretch(1))
        if part != "medals" and progress.has_other_games:
            games = {"yours": self.home.heading().game, "all": tr("All games")}
            now = "all" if visit.everything else "yours"
            top.addLayout(choice("games", games, now, lambda k: self.change(everything=k == "all")))
        self.column.addLayout(top)
        self.first = self.findChild(QWidget, f"part-{part}")
        for words in filter(None, (progress.remark, visit.remark)):
            remark = text(words, self.em)
            remark.setObjectName("remark")
            self.column.addWidget(remark)
        if part == "history":
            self.history = HistoryPart(self, progress)
            self.column.addWidget(self.history, 1)
        else:
            {"overview": self._overview, "rivals": self._rivals, "medals": self._medals}[part](
                progress
            )

    def _panel(self, item: Item, *parts: Part) -> Panel:
        panel = Panel(self.em, *parts)
        panel.setObjectName(item.key)
        panel.setAccessibleName(f"{item.title}: {item.offer}" if item.offer else item.title)
        panel.setAccessibleDescription(item.note)
        return panel

    def _overview(self, progress: ProgressOf) -> None:
        em, overview = self.em, progress.overview()
        figures = [
            self._panel(
                item,
                text(item.title, 0.95 * em, bold=True, soft=True, centred=True),
                text(item.offer, 2.4 * em, bold=True, centred=True),
                text(item.note, 0.88 * em, soft=True, centred=True),
                Stretch(),
            )
            for item in overview.figures
        ]
        self.column.addLayout(grid(figures, len(figures), em))
        charts = [self._chart("wins", overview.wins), self._chart("skill", overview.skill)]
        self.column.addLayout(grid(charts, 2, em), 1)
        if overview.weaknesses:
            self.column.addWidget(text(tr("What costs you most"), 1.1 * em, bold=True))
            tiles = [*map(self._weakness, overview.weaknesses)]
            self.column.addLayout(grid(tiles, max(len(tiles), 2), em))

    def _weakness(self, weakness: Weakness) -> Tile:
        em, item = self.em, weakness.item
        tile, offer = self.tile(item, self.home.drill), text(item.offer, em, bold=True)
        tile.setAccessibleDescription(f"{item.note} {item.offer}")
        offer.setForegroundRole(QPalette.ColorRole.Link)
        bars = Bars(weakness.bars)
        bars.setFixedSize(round(5 * em), round(2 * em))
        words = text(item.title, 1.05 * em, bold=True), text(item.note, 0.88 * em, soft=True)
        margins = (round(0.8 * em), round(0.55 * em)) * 2
        vbox(*words, Stretch(), hbox((offer, 1), bars), on=tile, margins=margins, spacing=0)
        return tile

    def _chart(self, name: str, line: Line) -> Panel:
        em, chart = self.em, Chart()
        chart.setObjectName(f"chart-{name}")
        chart.setAccessibleName(line.title)
        chart.plot(line.values, line.band, line.marks)
        font = chart.font()
        font.setPixelSize(round(0.85 * em))
        chart.setFont(font)
        heading, note = text(line.title, 1.15 * em, bold=True), text(line.note, 0.9 * em, soft=True)
        note.setMinimumHeight(round(3.9 * em))
        return Panel(em, heading, Gap(round(0.4 * em)), (chart, 1), note)

    def _rivals(self, progress: ProgressOf) -> None:
        em, panels = self.em, []
        for item in progress.rivals():
            lines: list[Part] = [text(item.title, 1.1 * em, bold=True)]
            lines.append(text(item.note, 0.92 * em, soft=True))
            if item.share is not None:
                lines += [Gap(round(0.25 * em)), Meter(item.share, 0.3 * em)]
            face = self.picture(pictures.portraits, item.art, 4, 4)
            words = vbox(Stretch(), *lines, Stretch(), spacing=0)
            panels.append(self._panel(item, hbox(face, (words, 1), spacing=round(0.8 * em))))
        about = tr("Your record with each player. Your own wins come first.")
        empty = tr("Finish a deal, and your record with each player will be here.")
        self.column.addWidget(text(about if panels else empty, em, soft=True))
        self.column.addLayout(grid(panels, 2, em))
        self.column.addStretch(1)

    def _medals(self, progress: ProgressOf) -> None:
        em, panels = self.em, []
        for item in progress.medals():
            medal = self.picture(
                pictures.medal if item.done else pictures.blank_medal, item.art, 5, 4
            )
            title = text(f"{item.title} {item.offer}".strip(), em, bold=True, soft=not item.done)
            words = vbox(
                Stretch(), title, text(item.note, 0.85 * em, soft=True), Stretch(), spacing=0
            )
            standing = item.offer or (tr("Earned") if item.done else tr("Not earned yet"))
            row = hbox(medal, (words, 1), spacing=round(0.7 * em))
            panels.append(self._panel(item._replace(offer=standing), row))
        self.column.addLayout(grid(panels, 3, em))
        self.column.addStretch(1)
