"""The portraits and the counter, each drawn once for each size, and never for the first frame."""

from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import QObject, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QImageReader, QPainter, QPixmap

from conquian_desktop import folders
from conquian_desktop.presentation.table.snapshot import SeatRow
from conquian_desktop.storage.profiles import Profiles
from conquian_desktop.ui.table import paint
from conquian_desktop.ui.table.box import Box

GUESTS = ("person-sun", "person-moon", "person-star", "person-rose", "person-cactus")
_DELAY = 30  # milliseconds: after the frame that asked


@lru_cache(maxsize=1)
def counter_file() -> Path:
    return folders.assets() / "table" / "counter.svg"


def _built_in(name: str) -> Path:
    return folders.assets() / "portraits" / f"{name}.svg"


class Pictures(QObject):
    drawn = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.profiles: Profiles | None = None
        self._files: dict[tuple[str, str, int], Path] = {}
        self._pixmaps: dict[Path, QPixmap] = {}
        self._sizes: dict[Path, QSize] = {}  # as last asked for
        self._waiting: set[Path] = set()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._draw_one)

    @property
    def behind(self) -> bool:
        return bool(self._waiting)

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

    def forget(self) -> None:
        """Somebody may have chosen another portrait."""
        self._waiting.clear()
        for kept in (self._files, self._pixmaps, self._sizes):
            kept.clear()

    def wait(self, milliseconds: int) -> None:
        """Draw nothing for so long."""
        self._timer.start(milliseconds)

    def portrait(self, row: SeatRow, seat: int) -> Path:
        key = row.character, row.profile, seat
        if key not in self._files:
            self._files[key] = _built_in(row.character) if row.character else self._own(row, seat)
        return self._files[key]

    def _own(self, row: SeatRow, seat: int) -> Path:
        profile = self.profiles.get(row.profile) if self.profiles else None
        if self.profiles is None or profile is None:
            return _built_in(GUESTS[seat])
        own, drawn = self.profiles.picture(profile.id), _built_in(profile.portrait)
        if own and QImageReader(str(own)).canRead():
            return own
        return drawn if drawn.is_file() else _built_in(GUESTS[0])

    def paint(self, painter: QPainter, file: Path, box: Box) -> None:
        """Until it is drawn at this size, the last size will do, or nothing."""
        ratio = painter.device().devicePixelRatioF()
        size = QSize(max(round(box.w * ratio), 1), max(round(box.h * ratio), 1))
        if self._sizes.get(file) != size:
            self._sizes[file] = size
            self._waiting.add(file)
            self._timer.start(max(_DELAY, self._timer.remainingTime()))
        if pixmap := self._pixmaps.get(file):
            x, y = (round(at * ratio) / ratio for at in box[:2])
            sharp = Box(x, y, size.width() / ratio, size.height() / ratio)
            painter.drawPixmap(paint.rect(sharp), pixmap, pixmap.rect())

    def _draw_one(self) -> None:
        if self._waiting:
            file = self._waiting.pop()
            reader = QImageReader(str(file))
            reader.setScaledSize(self._sizes[file])
            self._pixmaps[file] = QPixmap.fromImage(reader.read())
        if self._waiting:
            self._timer.start(0)
        else:
            self.drawn.emit()
