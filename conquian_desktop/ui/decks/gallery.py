"""Pictures with captions, of which one is chosen: decks, backs, felts or themes."""

import html
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from PySide6.QtCore import (
    QItemSelectionModel,
    QPointF,
    QRectF,
    QSignalBlocker,
    QSize,
    QSizeF,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import QColor, QFont, QImage, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from conquian_desktop.decks.art.drawing import SMOOTH_HINTS, clear_image, rounded, smooth_painter
from conquian_desktop.presentation.settings import Settings
from conquian_desktop.ui.models.rows import Index

_GAP = 5
_RADIUS = 6
_SPREAD = 7  # degrees between the cards of a fan


class Tile(NamedTuple):
    key: str
    caption: str
    draw: Callable[[QSize], QImage]  # in device pixels
    look: Hashable = None  # it is drawn again when this changes
    tip: str = ""


def card_room(size: QSize, aspect: float, across: float = 0.5) -> QSize:
    """The size of a card on a tile, when it may take that part of the tile's width."""
    room = QSizeF(size.width() * across, size.height() * 0.8)
    return QSizeF(aspect, 1).scaled(room, Qt.AspectRatioMode.KeepAspectRatio).toSize()


def fan(cards: Sequence[QImage], size: QSize) -> QImage:
    image = clear_image(size)
    with smooth_painter(image) as painter:
        for at, card in enumerate(cards):
            place = at - (len(cards) - 1) / 2
            step = min(0.8 * card.width(), (0.86 * size.width() - card.width()) / len(cards) * 1.2)
            painter.resetTransform()
            sag = (place**2 - 0.5 * (len(cards) > 1)) * 0.022 * size.height()
            painter.translate(size.width() / 2 + place * step, size.height() / 2 + sag)
            painter.rotate(place * _SPREAD)
            painter.drawImage(QPointF(-card.width() / 2, -card.height() / 2), card)
    return image


class Gallery(QListWidget):
    """The decks to choose from, as a grid of pictures."""

    chosen = Signal(str)  # by the player, with the tile's key

    def __init__(self, across: float, down: float) -> None:
        """A picture is at least `across` lines of text wide, and `down` lines high."""
        super().__init__()
        self.cloth = QColor(Settings().felt)
        self._lines = across, down
        self.tiles: list[Tile] = []
        self._drawn: dict[str, tuple[object, QImage]] = {}
        self._wanted: dict[int, QSize] = {}
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._draw_one)
        self.setViewMode(QListWidget.ViewMode.IconMode)
        self.setMovement(QListWidget.Movement.Static)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(_TilePainter(self))
        self.itemSelectionChanged.connect(self._on_selection)
        line = self.fontMetrics().height()
        self.setGridSize(QSize(round(across * line), round((down + 1) * line) + 3 * _GAP))
        self.setMinimumHeight(self.gridSize().height() + 2 * self.frameWidth() + 2)

    @property
    def key(self) -> str:
        return self.tiles[self.currentRow()].key if self.currentRow() >= 0 else ""

    def fill(self, tiles: list[Tile], chosen: str) -> None:
        self.tiles = tiles
        self._wanted.clear()
        with QSignalBlocker(self):
            while self.count() > len(tiles):
                self.takeItem(self.count() - 1)
            self.addItems([""] * (len(tiles) - self.count()))
            for row, tile in enumerate(tiles):
                item = self.item(row)
                item.setText(tile.caption)
                lines = map(html.escape, filter(None, (tile.caption, tile.tip)))
                item.setToolTip(f"<qt>{'<br>'.join(lines)}</qt>")
                if tile.key == chosen:
                    self.setCurrentRow(row, QItemSelectionModel.SelectionFlag.ClearAndSelect)
        self.viewport().update()

    def picture(self, row: int, size: QSize) -> QImage | None:
        """What there is so far. Pictures are drawn one at a time, between events."""
        tile = self.tiles[row]
        look, image = self._drawn.get(tile.key, (None, None))
        if look != (tile.look, size):
            self._wanted[row] = size
            self._timer.start()
        return image

    def _draw_one(self) -> None:
        if self._wanted:
            row = next(iter(self._wanted))
            tile, size = self.tiles[row], self._wanted.pop(row)
            picture = rounded(tile.draw(size), _RADIUS * self.devicePixelRatioF())
            self._drawn[tile.key] = (tile.look, size), picture
            self.viewport().update()

    def _on_selection(self) -> None:
        if selected := self.selectedIndexes():
            self.chosen.emit(self.tiles[selected[0].row()].key)
        elif self.currentItem():
            self.currentItem().setSelected(True)  # one is always chosen

    def resizeEvent(self, event: QResizeEvent) -> None:
        # Qt keeps room for a scroll bar whether or not one shows.
        room = self.maximumViewportSize().width() - self.verticalScrollBar().sizeHint().width() - 2
        columns = max(1, int(room / (self._lines[0] * self.fontMetrics().height())))
        self.setGridSize(QSize(room // columns, self.gridSize().height()))
        super().resizeEvent(event)


class _TilePainter(QStyledItemDelegate):
    def __init__(self, gallery: Gallery) -> None:
        super().__init__(gallery)
        self._gallery = gallery

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._gallery.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        gallery, line = self._gallery, option.fontMetrics.height()
        chosen = bool(option.state & QStyle.StateFlag.State_Selected)
        whole = QRectF(option.rect)
        frame = whole.adjusted(_GAP, _GAP, -_GAP, -line - 2 * _GAP)
        painter.save()
        painter.setRenderHints(SMOOTH_HINTS)
        painter.setPen(Qt.PenStyle.NoPen)
        if chosen:
            painter.setBrush(option.palette.highlight())
            painter.drawRoundedRect(whole.adjusted(1, 1, -1, -1), _RADIUS + 3, _RADIUS + 3)
        painter.setBrush(gallery.cloth)
        painter.drawRoundedRect(frame, _RADIUS, _RADIUS)
        size = (frame.size() * gallery.devicePixelRatioF()).toSize()
        if (picture := gallery.picture(index.row(), size)) is not None:
            painter.drawImage(frame, picture)
        font = QFont(option.font)
        font.setBold(chosen)
        painter.setFont(font)
        ink = option.palette.highlightedText() if chosen else option.palette.text()
        painter.setPen(QPen(ink, 1))
        caption = QRectF(whole.left() + 2, frame.bottom(), whole.width() - 4, line + 2 * _GAP - 1)
        text = painter.fontMetrics().elidedText(
            index.data(), Qt.TextElideMode.ElideRight, int(caption.width())
        )
        painter.drawText(caption, Qt.AlignmentFlag.AlignCenter, text)
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(QPen(ink, 1, Qt.PenStyle.DotLine))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(whole.adjusted(2.5, 2.5, -2.5, -2.5), _RADIUS + 2, _RADIUS + 2)
        painter.restore()
