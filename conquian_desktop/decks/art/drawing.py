"""Turning a picture's bytes into a card. Only QImage is used, so any thread may call these."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QImage,
    QImageIOHandler,
    QImageReader,
    QPaintDevice,
    QPainter,
    QPen,
)
from PySide6.QtSvg import QSvgRenderer

_CORNER = 0.06  # radius, as a part of the card's shorter side
_INDEX = QRectF(0.02, 0.015, 0.19, 0.25)  # where the built-in decks have it, in card sizes
PAPER, _EDGE = QColor("#fffdf7"), QColor("#5a5650")
SMOOTH_HINTS = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
_KEEP = Qt.AspectRatioMode.KeepAspectRatio
_SMOOTH = Qt.TransformationMode.SmoothTransformation


def is_svg(data: bytes) -> bool:
    """By content, since files are often misnamed. Compressed SVG counts."""
    if data.startswith((b"\x1f\x8b", b"\xff\xfe", b"\xfe\xff")):
        return True
    return data[:1024].lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<")


def _renderer(data: bytes) -> QSvgRenderer:
    return QSvgRenderer(QByteArray(data))


class RasterReader(QImageReader):
    """Reads bytes, turned upright as their EXIF says."""

    def __init__(self, data: bytes) -> None:
        super().__init__()
        self._buffer = QBuffer()
        self._buffer.setData(QByteArray(data))
        self.setDevice(self._buffer)
        self.setAutoTransform(True)

    def __del__(self) -> None:
        """PySide never frees a reader's device, so the bytes would stay for good."""
        with suppress(RuntimeError):  # Qt has gone first, as the program ends
            self._buffer.close()
            self._buffer.setData(QByteArray())

    def upright_size(self) -> QSize:
        turned = self.transformation() & QImageIOHandler.Transformation.TransformationRotate90
        return self.size().transposed() if turned else self.size()


def clear_image(size: QSize) -> QImage:
    image = QImage(size.expandedTo(QSize(1, 1)), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    return image


def smooth_painter(device: QPaintDevice) -> QPainter:
    painter = QPainter(device)
    painter.setRenderHints(SMOOTH_HINTS)
    return painter


def aspect_of(data: bytes) -> float | None:
    """Width over height, or None for a broken picture."""
    if is_svg(data):
        size = _renderer(data).viewBoxF().size()
    else:
        size = QSizeF(RasterReader(data).upright_size())
    return None if size.isEmpty() else size.width() / size.height()


def _fitted(shape: QSizeF, size: QSize) -> QSize:
    fitted = shape.scaled(QSizeF(size), _KEEP).toSize()
    # A size that was rounded to whole pixels must not leave a bare line along one edge.
    near = size.width() - fitted.width() <= 1 and size.height() - fitted.height() <= 1
    return size if near else fitted.expandedTo(QSize(1, 1))


def draw_picture(data: bytes, size: QSize) -> QImage | None:
    """The picture in its own proportions, as large as fits `size`; None if it is broken."""
    if not is_svg(data):
        image = RasterReader(data).read()
        if image.isNull():
            return None
        fitted = _fitted(QSizeF(image.size()), size)
        return image.scaled(fitted, Qt.AspectRatioMode.IgnoreAspectRatio, _SMOOTH)
    renderer = _renderer(data)
    if not renderer.isValid() or renderer.viewBoxF().isEmpty():
        return None
    image = clear_image(_fitted(renderer.viewBoxF().size(), size))
    with smooth_painter(image) as painter:
        renderer.render(painter, QRectF(image.rect()))
    return image


def draw_own_picture(file: Path, size: QSize) -> QImage | None:
    """As `draw_picture`, for a drawing of the game's own. This way, other threads run meanwhile."""
    reader = QImageReader(str(file))
    reader.setScaledSize(_fitted(QSizeF(reader.size()), size))
    image = reader.read()
    return None if image.isNull() else image


def _has_own_paper(picture: QImage) -> bool:
    probes = ((0.12, 0.5), (0.88, 0.5), (0.5, 0.1), (0.5, 0.9), (0.3, 0.35))
    return all(
        picture.pixelColor(int(x * picture.width()), int(y * picture.height())).alpha() > 200
        for x, y in probes
    )


def as_card(picture: QImage | None, size: QSize, index_from: QImage | None = None) -> QImage:
    """`picture` with round corners, on blank card where it leaves any bare.

    `index_from` is a built-in card whose two corner indices are laid over it.
    """
    card = clear_image(size)
    whole = QRectF(card.rect())
    radius = _CORNER * min(whole.width(), whole.height())
    fills = picture is not None and (
        picture.width() >= 0.97 * whole.width() and picture.height() >= 0.97 * whole.height()
    )
    with smooth_painter(card) as painter:
        if picture is None or not (fills and _has_own_paper(picture)):
            painter.setPen(QPen(_EDGE, 1))
            painter.setBrush(PAPER)
            painter.drawRoundedRect(whole.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)
        if picture is not None:
            spare = card.size() - picture.size()
            painter.drawImage(spare.width() // 2, spare.height() // 2, picture)
        if index_from is not None:
            _lay_indices(painter, index_from, whole, radius)
    return rounded(card, radius)


def rounded(picture: QImage, radius: float) -> QImage:
    image = clear_image(picture.size())
    with smooth_painter(image) as painter:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(picture)  # a brush, because a clip path has jagged edges
        painter.drawRoundedRect(QRectF(image.rect()), radius, radius)
    return image


def _lay_indices(painter: QPainter, source: QImage, whole: QRectF, radius: float) -> None:
    width, height = source.width(), source.height()
    index = QRectF(
        _INDEX.x() * width, _INDEX.y() * height, _INDEX.width() * width, _INDEX.height() * height
    )
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(source)
    for _corner in range(2):
        painter.drawRoundedRect(index, radius, radius)
        painter.translate(QPointF(whole.width(), whole.height()))
        painter.rotate(180)
