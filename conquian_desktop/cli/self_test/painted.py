"""Checks that the table really shows its cards, by comparing its pixels with the deck's."""

from collections.abc import Iterator
from itertools import product

from PySide6.QtCore import QEventLoop, QPointF, QSize, QTimer
from PySide6.QtGui import QColor, QImage

from conquian_desktop.cli.self_test.report import require
from conquian_desktop.decks.art.drawing import PAPER
from conquian_desktop.games.table.piles import Kind
from conquian_desktop.presentation.table.snapshot import CardRow
from conquian_desktop.ui.table.card_item import placing
from conquian_desktop.ui.table.scene import TableScene
from conquian_desktop.ui.table.view import TableView

_SPOTS = list(product([n / 40 for n in range(12, 37)], [n / 40 for n in range(4, 25)]))
LIKE = 0.55  # of the spots; a turned card is resampled, so its finest lines differ


def _alike(one: QColor, other: QColor) -> bool:
    apart = one.red() - other.red(), one.green() - other.green(), one.blue() - other.blue()
    return sum(map(abs, apart)) < 130


def likeness(scene: TableScene, shot: QImage, row: CardRow) -> float:
    """How much of a card's ink, or of its paper if that is less, a shot of the viewport shows."""
    pose, ratio = scene.table_cards.home(row), shot.devicePixelRatio()
    size = QSize(round(pose.box.w * ratio), round(pose.box.h * ratio))
    face, to_table = (
        scene.images.art.image(row.card, size),
        placing(pose, size.width(), size.height()),
    )

    shown: dict[bool, list[bool]] = {}
    for across, down in _SPOTS:
        x, y = int(across * size.width()), int(down * size.height())
        drawn, at = face.pixelColor(x, y), to_table.map(QPointF(x + 0.5, y + 0.5)) * ratio
        same = _alike(drawn, shot.pixelColor(int(at.x()), int(at.y())))
        shown.setdefault(_alike(drawn, PAPER), []).append(same)
    return min(sum(spots) / len(spots) for spots in shown.values() if len(spots) > 8)


def uncovered(scene: TableScene) -> Iterator[CardRow]:
    """The last card of each hand and meld, on which no other lies."""
    for row in scene.cards:
        last = row.place == len(scene.layout.cards[row.zone]) - 1
        if row.card and last and row.zone.kind in (Kind.HAND, Kind.MELD):
            yield row


def cards(view: TableView) -> str:
    scene, loop = view.table_scene, QEventLoop()
    while scene.moving or scene.images.behind:
        QTimer.singleShot(5, loop.quit)
        loop.exec()
    shot, rows = view.viewport().grab().toImage(), list(uncovered(scene))
    require(rows, "no card lies face up")
    for row in rows:
        require(likeness(scene, shot, row) >= LIKE, f"{row.card} is not painted on the table")
    return f"{len(rows)} look as the deck draws them"
