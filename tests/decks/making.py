"""Small decks, made as people and other programs make them."""

import gzip
import struct
import zipfile

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QImage, QTransform

from conquian_desktop.decks.art.drawing import smooth_painter
from conquian_desktop.decks.importing.pictures import encoded
from conquian_desktop.decks.importing.scans import WHOLE, polygon
from conquian_desktop.rules.cards import RANKS
from tools.own_deck.made_up import faces

RANK_NAMES = ("1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king")
SUIT_NAMES = ("club", "diamond", "heart", "spade")


def picture(colour="red", size=(20, 30), suffix=".png"):
    image = QImage(*size, QImage.Format.Format_RGB32)
    image.fill(QColor(colour))
    return encoded(image, suffix).data


def turned_photo():
    """Stored 60 wide and 40 high with its left half red; upright, that half is the top."""
    image = QImage(60, 40, QImage.Format.Format_RGB32)
    for x in range(60):
        for y in range(40):
            image.setPixelColor(x, y, QColor("red" if x < 30 else "blue"))
    exif = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x112, 3, 1, 6, 0, 0)
    jpeg = encoded(image, ".jpg").data
    return jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + jpeg[2:]


def svg(inside='<rect width="20" height="30" fill="red"/>', before=""):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'{before}<svg {spaces} viewBox="0 0 20 30">{inside}</svg>'.encode()


def sheet(pattern="{rank}_{suit}", others=("back",), extra="", widths=None):
    """Every card is red, but for a blue queen of hearts."""
    names = [pattern.format(rank=rank, suit=suit) for suit in SUIT_NAMES for rank in RANK_NAMES]
    cards = "".join(
        f'<rect id="{name}" x="{40 * at}" width="{(widths or {}).get(name, 20)}" height="30" '
        f'fill="{"blue" if "queen" in name and "heart" in name else "red"}"/>'
        for at, name in enumerate([*names, *others])
    )
    return gzip.compress(svg(cards + extra))


def folder_of(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


def zip_of(file, files):
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo()
            entry.filename = name  # as it stands, backslashes included
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return file


def files_in(folder):
    files = (file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def middle_colour(art, card):
    return art.image(card, QSize(60, 90)).pixelColor(30, 45).name()


def jpeg(image):
    return encoded(image, ".jpg").data


def laid(places, height, cloth="#1f6b45"):
    """French cards, each at (card, x, y, degrees) on a cloth of 480 by 360, and their outlines."""
    image, outlines = QImage(480, 360, QImage.Format.Format_RGB32), []
    image.fill(QColor(cloth))
    with smooth_painter(image) as painter:
        for card, x, y, angle in places:
            (face,) = faces([card], "french", height)
            place = QTransform.fromTranslate(x, y).rotate(angle)
            painter.setTransform(place.translate(-face.width() / 2, -height / 2))
            painter.drawImage(0, 0, face)
            corners = place.map(polygon(WHOLE, face.width(), height)).toList()
            outlines.append(tuple((each.x() / 480, each.y() / 360) for each in corners))
    return image, outlines


def finnish_deck(folder, picture_of):
    suits = {"C": "risti", "D": "ruutu", "H": "hertta", "S": "pata"}
    ranks = zip(RANKS, [*range(1, 11), "sotilas", "rouva", "kuningas"], strict=True)
    files = {f"{suits[s]}_{name}.png": picture_of(rank + s) for rank, name in ranks for s in suits}
    return folder_of(folder, files)
