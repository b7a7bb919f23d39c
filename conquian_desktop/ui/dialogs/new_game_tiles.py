"""The games to choose from, as a row of pictures."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QWidget

from conquian_desktop.games.registry import all_rules
from conquian_desktop.play import house_rules
from conquian_desktop.rules.game import Game
from conquian_desktop.ui.widgets.picture_buttons import PictureButton, asset_icon
from conquian_desktop.ui.widgets.text import heading_label
from conquian_desktop.words import tr


class GameTiles(QWidget):
    """A preset has a tile if there is a picture of its name. A game's first always has one."""

    chosen = Signal(object, object)  # the game and the preset

    def __init__(self) -> None:
        super().__init__()
        self.tiles: dict[tuple[str, str], PictureButton] = {}
        self._group, grid = QButtonGroup(self), QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(2)
        column = 0
        for game in all_rules().values():
            heading, first = heading_label(game.title), column
            heading.setIndent(6)
            for preset in game.presets:
                icon = asset_icon("tiles", preset.name)
                if column > first and icon.isNull():
                    continue
                tile = self.tiles[game.name, preset.name] = PictureButton()
                tile.show_as(
                    asset_icon("tiles", game.name) if icon.isNull() else icon, preset.title
                )
                tile.setAccessibleName(tr("{game}: {preset}", game=game.title, preset=preset.title))
                tile.size_in_lines(8.4, 7)
                tile.setCheckable(True)
                tile.clicked.connect(partial(self.chosen.emit, game, preset))
                self._group.addButton(tile)
                grid.addWidget(tile, 1, column)
                grid.setColumnStretch(column, 1)
                column += 1
            grid.addWidget(heading, 0, first, 1, column - first)
            grid.setColumnMinimumWidth(column, 12)
            column += 1
        grid.setColumnMinimumWidth(column - 1, 0)

    def set_height(self, height: int) -> None:
        for tile in self.tiles.values():
            tile.setFixedHeight(height)

    def mark(self, game: Game, chosen: house_rules.Chosen) -> PictureButton:
        """The tile that these rules are most like."""
        pictured = [preset for preset in game.presets if (game.name, preset.name) in self.tiles]
        tile = self.tiles[game.name, house_rules.nearest(game, pictured, chosen).name]
        tile.setChecked(True)
        return tile
