"""How much a deck may ask of the machine."""

from conquian_desktop.decks.errors import DeckError
from conquian_desktop.words import Phrase

MOST_MEGABYTES = 500
MOST_FILES = 5000
MOST_MEGAPIXELS = 70
MOST_JPEG_MEGAPIXELS = 210  # a JPEG is scaled down as it is decoded, so it costs less

# The heaviest of Debian's 46 themes has 11.5 MB, 8,500 elements and no path over 0.4 MB.
MOST_SVG_MEGABYTES = 32
MOST_SVG_ELEMENTS = 60_000
MOST_SVG_COPIES = 500_000  # elements drawn, when each <use> counts as what it shows
MOST_PATH_MEGABYTES = 16  # in all
LONGEST_VALUE_MEGABYTES = 2  # one path, style or text; an embedded picture may be longer


def check_bytes(count: int, file: str) -> None:
    """`count` is a file's size, or the sum of a folder's or a zip's."""
    if file.lower().endswith((".svg", ".svgz")):
        check_svg_bytes(count, file)
    _check_megabytes(count, MOST_MEGABYTES, file)


def check_svg_bytes(count: int, file: str) -> None:
    _check_megabytes(count, MOST_SVG_MEGABYTES, file)


def _check_megabytes(count: int, limit: int, file: str) -> None:
    if count > limit * 10**6:
        too_big = Phrase("{file} unpacks to over {limit} MB, which is the limit.")
        raise DeckError(too_big.fill(file=file, limit=limit))


def check_files(count: int, file: str) -> None:
    if count > MOST_FILES:
        too_many = Phrase("{file} holds over {limit} files, which is the limit.")
        raise DeckError(too_many.fill(file=file, limit=f"{MOST_FILES:,}"))


def check_pixels(count: int, file: str, jpeg: bool = False) -> None:
    limit = MOST_JPEG_MEGAPIXELS if jpeg else MOST_MEGAPIXELS
    if count > limit * 10**6:
        too_fine = Phrase("{file} has over {limit} megapixels, which is the limit.")
        raise DeckError(too_fine.fill(file=file, limit=limit))


def check_detail(count: int, limit: int, file: str) -> None:
    if count > limit:
        too_detailed = Phrase("{file} is too detailed a drawing to be used. Save it as a PNG.")
        raise DeckError(too_detailed.fill(file=file))
