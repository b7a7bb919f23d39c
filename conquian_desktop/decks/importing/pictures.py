"""A picture from elsewhere: checked, and made fit to keep."""

import base64
import binascii
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QByteArray, QSize, Qt
from PySide6.QtGui import QColorSpace, QImage, QImageReader, QImageWriter
from PySide6.QtSvg import QSvgRenderer

from conquian_desktop.decks.art.drawing import RasterReader, draw_picture, is_svg
from conquian_desktop.decks.errors import DeckError
from conquian_desktop.decks.importing import svg
from conquian_desktop.decks.importing.formats import refuse_unreadable
from conquian_desktop.decks.importing.limits import MOST_MEGAPIXELS, check_pixels

CARD_SIDE = 1200  # pixels; the table would stall on larger pictures, and never shows them
_HEAVY_SVG = 500_000  # bytes; beyond this, too slow to draw during a deal
HEAVY_RASTER = 8_000_000
_JPEG = b"\xff\xd8"
_KEEP = Qt.AspectRatioMode.KeepAspectRatio
_SUFFIXES = {"png": ".png", "jpeg": ".jpg", "webp": ".webp", "gif": ".gif", "bmp": ".bmp"}


class Picture(NamedTuple):
    suffix: str
    data: bytes


class Raster:
    """A picture of pixels that is not decoded yet. It can be read once, and then holds nothing."""

    def __init__(self, data: bytes, file: str) -> None:
        self._reader, self._file, self._head = _reader(data, file), file, data[:12]
        self.size = self._reader.upright_size()
        self.format = bytes(self._reader.format().data()).decode()
        self.opaque = not QImage(1, 1, self._reader.imageFormat()).hasAlphaChannel()
        self._cut_short = data.startswith(_JPEG) and _cut_short(data)

    def read(self, side: int) -> QImage:
        """Upright, in sRGB at 8 bits, and no longer than `side`."""
        stored = self._reader.size()
        if self.format == "jpeg" and max(stored.width(), stored.height()) > side:
            self._reader.setScaledSize(stored.scaled(side, side, _KEEP).expandedTo(QSize(1, 1)))
        # Qt's own limit is too low for a 16-bit scan, which it would then call damaged.
        QImageReader.setAllocationLimit(8 * MOST_MEGAPIXELS)
        image = self._reader.read()
        del self._reader  # and the file's bytes with it, before scaling asks for more memory
        if image.isNull() or self._cut_short:
            refuse_unreadable(self._head, self._file)
            raise DeckError(svg.BROKEN.fill(file=self._file))
        kind = QImage.Format
        plain = kind.Format_ARGB32 if image.hasAlphaChannel() else kind.Format_RGB32
        if max(image.width(), image.height()) > side:
            if image.hasAlphaChannel():
                image.convertTo(kind.Format_ARGB32_Premultiplied)  # or scaling would, in a copy
            image = image.scaled(side, side, _KEEP, Qt.TransformationMode.SmoothTransformation)
        if image.colorSpace().isValid():
            image.convertToColorSpace(QColorSpace(QColorSpace.NamedColorSpace.SRgb), plain)
        return image.convertToFormat(plain)


def kept_picture(data: bytes, file: str, side: int = CARD_SIDE) -> Picture:
    """The same bytes unless they are too heavy, so an exported deck comes back unchanged."""
    if is_svg(data):
        data = svg.unpacked(data, file)
        contents = svg.contents_of(data, file)
        open_svg(data, contents, file)
        if len(data) <= _HEAVY_SVG:
            return Picture(".svg", data)
        return encoded(draw_picture(data, QSize(side, side)) or QImage())
    raster = Raster(data, file)
    suffix = _SUFFIXES.get(raster.format)
    if (
        suffix
        and max(raster.size.width(), raster.size.height()) <= side
        and len(data) <= HEAVY_RASTER
    ):
        raster.read(side)
        return Picture(suffix, data)
    del data
    return encoded(raster.read(side), suffix_for(raster.format))


def suffix_for(kind: str) -> str:
    """What a picture of that format is stored as, once it is scaled down."""
    return ".jpg" if kind in ("jpeg", "heic", "heif") else ".png"


def _reader(data: bytes, file: str, whole: bool = False) -> RasterReader:
    """With `whole`, the picture is going to be decoded at its full size."""
    reader = RasterReader(data)
    pixels = reader.size().width() * reader.size().height()
    check_pixels(pixels, file, jpeg=data.startswith(_JPEG) and not whole)
    return reader


def _cut_short(jpeg: bytes) -> bool:
    """Qt fills the lost part of such a file with grey and says nothing."""
    at = 2
    while jpeg[at : at + 1] == b"\xff" and jpeg[at + 1 : at + 2] not in (b"\xda", b"\xff"):
        at += 2 + int.from_bytes(jpeg[at + 2 : at + 4])  # past any thumbnail, which has its own end
    return jpeg.find(b"\xff\xd9", at) < 0


def open_svg(data: bytes, contents: svg.Contents, file: str) -> QSvgRenderer:
    svg.refuse_outside(contents, file)
    for address in contents.embedded:
        try:
            inner = base64.b64decode(address.partition(",")[2].encode() + b"==")
        except binascii.Error:
            continue
        if is_svg(inner):
            svg.refuse_outside(svg.contents_of(svg.unpacked(inner, file), file), file)
        else:
            _reader(inner, file, whole=True)
    renderer = QSvgRenderer(QByteArray(data))
    if not renderer.isValid() or renderer.viewBoxF().isEmpty():
        raise DeckError(svg.BROKEN.fill(file=file))
    return renderer


def encoded(image: QImage, suffix: str = ".png") -> Picture:
    buffer = QBuffer()
    writer = QImageWriter(buffer, QByteArray(suffix[1:].encode()))
    writer.setQuality(92 if suffix == ".jpg" else 70)  # for PNG: pack lightly, and so quickly
    writer.write(image)
    return Picture(suffix, bytes(buffer.data().data()))
