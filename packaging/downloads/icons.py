"""The game's one SVG icon, in the forms that each system wants."""

import struct

from PySide6.QtCore import QBuffer, QSize
from PySide6.QtGui import QImageWriter

from conquian_desktop.decks.art.drawing import draw_picture
from downloads.project import BUILD, ROOT, BuildError

SVG = ROOT / "assets" / "icons" / "conquian.svg"
ICO, ICNS = BUILD / "conquian.ico", BUILD / "conquian.icns"

SIZES = (16, 24, 32, 48, 64, 128, 256)
# The last four are for Retina screens.
_ICNS_SIZES = {
    **{b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024},
    **{b"ic11": 32, b"ic12": 64, b"ic13": 256, b"ic14": 512},
}


def png(size: int) -> bytes:
    image, buffer = draw_picture(SVG.read_bytes(), QSize(size, size)), QBuffer()
    if image is None or not QImageWriter(buffer, b"png").write(image):
        raise BuildError(f"{SVG} can't be drawn.")
    return bytes(buffer.data().data())


# Qt writes both of these formats, but with only one size in a file.
def ico() -> bytes:
    index, pictures = struct.pack("<3H", 0, 1, len(SIZES)), b""
    for size in SIZES:
        picture, start = png(size), 6 + 16 * len(SIZES) + len(pictures)
        index += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(picture), start)
        pictures += picture
    return index + pictures


def icns() -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(data)) + data

    return chunk(b"icns", b"".join(chunk(kind, png(size)) for kind, size in _ICNS_SIZES.items()))


def write_all() -> None:
    BUILD.mkdir(parents=True, exist_ok=True)
    ICO.write_bytes(ico())
    ICNS.write_bytes(icns())
