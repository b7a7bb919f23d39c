"""How many cards the import finds in made-up photos and sheets."""

from __future__ import annotations

import time
from itertools import product
from pathlib import Path

from PySide6.QtGui import QImage

from conquian_desktop.decks.importing.cutting import CardsPicture
from conquian_desktop.decks.importing.pictures import encoded
from conquian_desktop.decks.importing.scans import Outline
from conquian_desktop.decks.importing.sources import Source
from conquian_desktop.rules.cards import FACES
from tools.own_deck.made_up import Conditions, faces, matched, photo, sheet

FIRST_SEED = 1000  # those below it were used in tuning
_CLOTHS = ("#14505c", "#5b2a6e", "#a23b1e", "#3d3126", "#4f7a2a", "#596273")  # nor were these
KINDS = {
    "dark cloth": Conditions(_CLOTHS),
    "dark cloth, harsh": Conditions(_CLOTHS, slant=35, askew=7, shade=0.65, shadow=0.45, noise=14),
    "dark cloth, cards close": Conditions(_CLOTHS, gap=0.05, askew=2),
    "pale cloth": Conditions(("#c9d3d8", "#e6dccb", "#f2f2f2")),
}
_LAYOUTS = ((10, 5), (12, 4), (13, 5), (10, 5), (40, 10))  # cards, and columns
_SHEETS = ((40, 10), (50, 12), (52, 13))
_GROUNDS = ((0, 0, "white"), (25, 10, "white"), (0, 6, "transparent"), (15, 0, "#335577"))


def _opaque_part(card: QImage) -> QImage:
    """Some themes draw a shadow around the card, which would count as part of it."""
    width, height = card.width(), card.height()
    xs = [x for x in range(width) if card.pixelColor(x, height // 2).alpha() > 240]
    ys = [y for y in range(height) if card.pixelColor(width // 2, y).alpha() > 240]
    return card.copy(xs[0], ys[0], xs[-1] + 1 - xs[0], ys[-1] + 1 - ys[0])


def decks_in(themes: list[Path]) -> list[list[QImage]]:
    """The themes' cards, or without any, those of the built-in decks."""
    decks = []
    for source in map(Source, themes):
        assert source.sheet
        pictures = (source.sheet.picture(source.found.used[card], 240) for card in FACES[:52])
        cards = [_opaque_part(QImage.fromData(picture.data)) for picture in pictures]
        decks.append([card.scaled(cards[0].size()) for card in cards])
    return decks or [faces(FACES[:52], deck) for deck in ("spanish-antique", "french-clear")]


class Tally:
    def __init__(self) -> None:
        self.cards = self.close = self.near = self.false = self.pictures = self.perfect = 0
        self.seconds = 0.0

    def add(self, image: QImage, truth: list[Outline], suffix: str) -> None:
        data, started = encoded(image, suffix).data, time.process_time()
        scan = CardsPicture(data, "made up").scan()
        self.seconds += time.process_time() - started
        close, near = matched(scan, truth), matched(scan, truth, within=0.15)
        self.cards += len(truth)
        self.close += len(set(close) - {None})
        self.near += len(set(near) - {None})
        self.false += near.count(None)
        self.pictures += 1
        self.perfect += close == list(range(len(truth)))

    def __str__(self) -> str:
        return (
            f"{self.cards} cards, {self.near / self.cards:.1%} found, "
            f"{self.close / self.cards:.1%} within 5%, {self.false} false; "
            f"{self.perfect} of {self.pictures} pictures need no correction; "
            f"{self.seconds / self.pictures:.1f} s each"
        )


def measure(themes: list[Path], photos: int) -> None:
    decks = decks_in(themes)
    for kind, conditions in KINDS.items():
        tally = Tally()
        for seed in range(FIRST_SEED, FIRST_SEED + photos):
            (count, columns), start = _LAYOUTS[seed % len(_LAYOUTS)], seed % 13
            cards = decks[seed % len(decks)][start : start + count]
            tally.add(*photo(cards, columns, seed, conditions), ".jpg")
        print(f"{kind}: {tally}", flush=True)
    tally = Tally()
    for at, ((count, columns), layout) in enumerate(product(_SHEETS * 2, _GROUNDS)):
        suffix = ".png" if "transparent" in layout else ".jpg"
        tally.add(*sheet(decks[at % len(decks)][:count], columns, *layout), suffix)
    print(f"sheets: {tally}")
