"""The portraits and the counter, each drawn once for each size."""

from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import QObject, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QImageReader, QPainter, QPixmap

from conquian_desktop import folders
from conquian_desktop.presentation.table.snapshot import SeatRow
from conquian_desktop.ui.table import paint
from conquian_desktop.ui.table.box import Box

GUESTS = ("person-sun", "person-moon", "person-star", "person-rose", "person-cactus")
_DELAY = 30  # milliseconds: after the frame that asked


@lru_cache(maxsize=1)
def counter_file() -> Path:
    return folders.assets() / "table" / "counter.svg"


@lru_cache(maxsize=64)
def _built_in(name: str) -> Path:
    return folders.assets() / "portraits" / f"{name}.svg"


class Pictures(QObject):
    """The small pictures on the table, as pixmaps of the size that they were last painted at."""

    drawn = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._people: Mapping[str, tuple[str, Path | None]] = {}
        self._files: dict[tuple[str, int], Path] = {}
        self._pixmaps: dict[Path, QPixmap] = {}
        self._sizes: dict[Path, QSize] = {}  # as last asked for
        self._waiting: set[Path] = set()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._draw_one)

    @property
    def behind(self) -> bool:
        return self._timer.isActive()

    @property
    def count(self) -> int:
        return len(self._pixmaps)

    def small(self, file: Path, side: int, ratio: float) -> QPixmap:
        """A smaller copy of a portrait that is on the table, or a blank if it isn't yet."""
        if file not in self._pixmaps:
            return QPixmap()
        smooth = Qt.TransformationMode.SmoothTransformation
        pixmap = self._pixmaps[file].scaledToWidth(round(side * ratio), smooth)
        pixmap.setDevicePixelRatio(ratio)
        return pixmap

    def show_people(self, people: Mapping[str, tuple[str, Path | None]]) -> None:
        """By profile: the name of its built-in portrait, and its own picture if it has one."""
        self._people = people
        self._waiting.clear()
        for kept in (self._files, self._pixmaps, self._sizes):
            kept.clear()

    def wait(self, milliseconds: int) -> None:
        """Draw nothing for so long."""
        self._timer.start(milliseconds)

    def portrait(self, row: SeatRow, seat: int) -> Path:
        """The file of a seat's portrait, with its everyday face."""
        if row.character:
            return _built_in(row.character)
        if (row.profile, seat) not in self._files:
            self._files[row.profile, seat] = self._own(row, seat)
        return self._files[row.profile, seat]

    def face(self, row: SeatRow, seat: int) -> Path:
        """The file of a seat's portrait, with the expression that it has now."""
        expression = row.expression or "thinking" * row.thinking
        if row.character and expression:
            return _built_in(f"expressions/{row.character}-{expression}")
        return self.portrait(row, seat)

    def _own(self, row: SeatRow, seat: int) -> Path:
        name, own = self._people.get(row.profile, (GUESTS[seat], None))
        drawn = _built_in(name)
        if own and QImageReader(str(own)).canRead():
            return own
        return drawn if drawn.is_file() else _built_in(GUESTS[0])

    def paint(self, painter: QPainter, file: Path, box: Box, like: Path | None = None) -> None:
        """Until it is drawn at this size, the last size will do, or a picture `like` it."""
        ratio = painter.device().devicePixelRatioF()
        size = QSize(max(round(box.w * ratio), 1), max(round(box.h * ratio), 1))
        if (like or file) not in self._pixmaps:
            self._draw(like or file, size)
        if self._sizes.get(file) != size:
            self._sizes[file] = size
            self._waiting.add(file)
            self._timer.start(max(_DELAY, self._timer.remainingTime()))
        pixmap = self._pixmaps.get(file) or self._pixmaps[like or file]
        x, y = (round(at * ratio) / ratio for at in box[:2])
        sharp = Box(x, y, size.width() / ratio, size.height() / ratio)
        painter.drawPixmap(paint.rect(sharp), pixmap, pixmap.rect())

    def _draw(self, file: Path, size: QSize) -> None:
        reader = QImageReader(str(file))
        reader.setScaledSize(size)
        self._sizes[file], self._pixmaps[file] = size, QPixmap.fromImage(reader.read())
        self._timer.start(max(0, self._timer.remainingTime()))

    def _draw_one(self) -> None:
        if self._waiting:
            file = self._waiting.pop()
            self._draw(file, self._sizes[file])
        else:
            self.drawn.emit()
