"""One SVG that holds a whole deck, as KDE's and Aisleriot's themes do."""

import re
from statistics import median

from PySide6.QtCore import QRectF, QSizeF, Qt

from conquian_desktop.decks.art.drawing import clear_image, smooth_painter
from conquian_desktop.decks.importing import svg
from conquian_desktop.decks.importing.names import recognise
from conquian_desktop.decks.importing.pictures import Picture, encoded, open_svg
from conquian_desktop.decks.library import BACK
from conquian_desktop.rules.cards import JOKER
from conquian_desktop.words import Phrase

SHEET_SUFFIXES = (".svgz", ".svg")

_RANK, _SUIT = r"(\d\d?|ace|jack|queen|king)", r"(club|diamond|heart|spade)s?"
_FACE = re.compile(f"{_RANK}_{_SUIT}|{_SUIT}_{_RANK}", re.IGNORECASE)
_OTHERS = {
    JOKER: ("joker_red", "red_joker", "joker_black", "black_joker", "joker"),
    BACK: ("back", "back_alternative"),
}
_SIDE = 800  # pixels: a card's height on a 4K table, with some to spare
_UNEVEN = 0.05  # aspect ratios differ by 0.01 in sound sheets, by over 0.1 in misdrawn ones
_MISDRAWN_FACES = Phrase(
    "The cards of {file} come out in different shapes, so some are probably drawn "
    "wrongly. Look them over before you keep the deck."
)
_MISDRAWN = {
    JOKER: Phrase("The joker of {file} is not shaped like its other cards, and may look wrong."),
    BACK: Phrase("The back of {file} is not shaped like its cards, and may look wrong."),
}


def names_suits(drawing: bytes) -> bool:
    """Quickly rules out most drawings."""
    text = drawing.lower()
    return any(suit in text for suit in (b"club", b"diamond", b"heart", b"spade"))


class Sheet:
    """One SVG file whose elements are the cards of a deck."""

    def __init__(self, data: bytes, file: str) -> None:
        self.warnings: list[Phrase] = []
        data = svg.unpacked(data, file)
        contents = svg.contents_of(data, file)
        faces = [name for name in dict.fromkeys(contents.ids) if _FACE.fullmatch(name)]
        self._renderer = open_svg(data, contents, file)
        drawn = [name for name in faces if not self._shape(name).isEmpty()]
        named = recognise([f"{name}.svg" for name in drawn]).claims
        self.claims = {card: [name[:-4] for name in names] for card, names in named.items()}
        for slot, names in _OTHERS.items() if drawn else ():
            if present := [name for name in names if not self._shape(name).isEmpty()]:
                self.claims[slot] = present
        if drawn:
            self._check_shapes([self._aspect(name) for name in drawn], file)

    def _check_shapes(self, faces: list[float], file: str) -> None:
        """Qt says nothing when it misdraws a card, but the card then spills over its edges."""
        if max(faces) - min(faces) > _UNEVEN:
            self.warnings.append(_MISDRAWN_FACES.fill(file=file))
            return

        def misdrawn(element: str) -> bool:
            return abs(self._aspect(element) - median(faces)) > _UNEVEN

        for slot, warning in _MISDRAWN.items():
            if names := self.claims.get(slot):
                names.sort(key=misdrawn)
                if misdrawn(names[0]):
                    self.warnings.append(warning.fill(file=file))

    def _aspect(self, element: str) -> float:
        shape = self._shape(element)
        return shape.width() / shape.height()

    def _shape(self, element: str) -> QSizeF:
        exists = self._renderer.elementExists(element)
        return self._renderer.boundsOnElement(element).size() if exists else QSizeF()

    def picture(self, element: str, side: int = _SIDE) -> Picture:
        size = self._shape(element).scaled(side, side, Qt.AspectRatioMode.KeepAspectRatio)
        image = clear_image(size.toSize())
        with smooth_painter(image) as painter:
            self._renderer.render(painter, element, QRectF(image.rect()))
        return encoded(image)
