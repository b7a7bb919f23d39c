"""Measuring what a card shows: its paper, the colour of its ink and the shape of its pips."""

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

from conquian_desktop.decks.finding import pips
from conquian_desktop.decks.finding.pixels import edges, largest, paleness, pixels_of
from conquian_desktop.decks.importing.by_looks import Look


def look_of(card: QImage) -> Look:
    height = pips.HEIGHT
    width = min(max(height * card.width() // card.height(), height // 4), 4 * height)
    card = card.scaled(width, height, mode=Qt.TransformationMode.SmoothTransformation)
    inside = card.copy(width // 14, height // 16, width * 6 // 7, height * 7 // 8)
    face = pixels_of(inside, behind="white")
    paper = float((paleness(face) > 170).mean())
    unlike = float((largest(face - np.median(face[::3, ::3], axis=(0, 1))) > 30).mean())
    inked = pips.ink_of(face)
    if not inked.any():
        return Look(paper, unlike)
    found = pips.pips_in(inked) if paper > 0.25 else []
    return Look(
        paper,
        unlike,
        *pips.reds_and_blacks(face[inked]),
        detail=float((edges(face) > 60).mean()),
        lopsided=tuple(map(pips.lopsided, found)),
        notched=tuple(map(pips.notched, found)),
    )
