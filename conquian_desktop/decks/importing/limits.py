"""How much a deck may ask of the machine."""

from conquian_desktop.decks.errors import DeckError
from conquian_desktop.words import Phrase

MOST_MEGABYTES = 500
MOST_FILES = 5000
MOST_MEGAPIXELS = 50


def check_bytes(count: int, file: str) -> None:
    if count > MOST_MEGABYTES * 10**6:
        too_big = Phrase("{file} unpacks to over {limit} MB, which is the limit.")
        raise DeckError(too_big.fill(file=file, limit=MOST_MEGABYTES))


def check_files(count: int, file: str) -> None:
    if count > MOST_FILES:
        too_many = Phrase("{file} holds over {limit} files, which is the limit.")
        raise DeckError(too_many.fill(file=file, limit=f"{MOST_FILES:,}"))


def check_pixels(count: int, file: str) -> None:
    if count > MOST_MEGAPIXELS * 10**6:
        too_fine = Phrase("{file} has over {limit} megapixels, which is the limit.")
        raise DeckError(too_fine.fill(file=file, limit=MOST_MEGAPIXELS))
