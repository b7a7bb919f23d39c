"""Photos and sheets of cards, made up from a seed, with where each card truly is."""

from __future__ import annotations

import math
import random
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPolygonF, QTransform

from conquian_desktop.decks.art.card_art import CardArt
from conquian_desktop.decks.art.drawing import clear_image, smooth_painter
from conquian_desktop.decks.finding.pixels import blurred, image_of, pixels_of
from conquian_desktop.decks.importing.scans import WHOLE, Outline, Scan, box, polygon, size_of
from conquian_desktop.decks.library import built_in_deck

CLOTHS = ("#1f6b45", "#7a1f2b", "#24356e", "#222222", "#8a6a45", "#777777")


class Conditions(NamedTuple):
    """Each is the most that a photo may have."""

    cloths: Sequence[str] = CLOTHS
    slant: float = 20  # degrees between the camera and straight down
    askew: float = 4  # degrees that the camera, and each card, is turned
    shade: float = 0.45  # of the light is lost from one side to the other
    shadow: float = 0.25  # of the light is lost under the hand that holds the phone
    noise: float = 6  # in levels of 255
    gap: float = 0.18  # between cards, in card widths; each strays by a third of it


def faces(cards: Sequence[str | None], deck: str = "spanish", height: int = 240) -> list[QImage]:
    art = CardArt(built_in_deck(deck))
    return [art.image(card, QSize(round(height * art.aspect), height)) for card in cards]


def photo(
    cards: Sequence[QImage], columns: int, seed: int, most: Conditions, width: int = 1600
) -> tuple[QImage, list[Outline]]:
    chance, height = random.Random(seed), width * 3 // 4
    tall = cards[0].height() / cards[0].width()
    laid = []
    for at in range(len(cards)):
        row, column = divmod(at, columns)
        x, y = (chance.uniform(-most.gap, most.gap) / 3 for _ in "xy")
        place = QTransform.fromTranslate(column * (1 + most.gap) + x, row * (tall + most.gap) + y)
        place.rotate(chance.uniform(-most.askew, most.askew))
        laid.append(place.map(polygon(box(-0.5, -tall / 2, 0.5, tall / 2))))
    seen = _through_camera(laid, chance, most, width, height)
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(QColor(chance.choice(most.cloths)))
    with smooth_painter(image) as painter:
        for card, corners in zip(cards, seen, strict=True):
            onto = QTransform()
            QTransform.quadToQuad(polygon(WHOLE, card.width(), card.height()), corners, onto)
            painter.setTransform(onto)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(0, 0, 0, 60))  # a worn card curls, and casts a shadow
            painter.drawRoundedRect(QRectF(card.rect()).translated(2, 3), 9, 9)
            painter.drawImage(0, 0, card)
    outlines = [tuple((p.x() / width, p.y() / height) for p in each.toList()) for each in seen]
    return _lit(image, chance, most), outlines


def _through_camera(
    laid: list[QPolygonF], chance: random.Random, most: Conditions, width: int, height: int
) -> list[QPolygonF]:
    points = np.array([[point.toTuple() for point in card.toList()] for card in laid])
    points -= (points.min(axis=(0, 1)) + points.max(axis=(0, 1))) / 2
    slant = math.radians(chance.uniform(0, most.slant))
    roll = math.radians(chance.uniform(-most.askew, most.askew))
    focal, fill = width * chance.uniform(0.68, 0.85), chance.uniform(0.78, 0.94)
    x, y = np.moveaxis(points, 2, 0)
    for distance in np.geomspace(1.5, 60, 300):  # the camera backs away until all are in view
        depth = distance - y * math.sin(slant)
        flat = (x + 1j * y * math.cos(slant)) * focal / depth * np.exp(1j * roll)
        if abs(flat.real).max() < fill * width / 2 and abs(flat.imag).max() < fill * height / 2:
            break
    flat += complex(width, height) / 2
    return [QPolygonF([QPointF(p.real, p.imag) for p in card]) for card in flat]


def _lit(image: QImage, chance: random.Random, most: Conditions) -> QImage:
    pixels, noise = pixels_of(image), np.random.default_rng(chance.getrandbits(32))
    height, width, _ = pixels.shape
    y, x = np.mgrid[-1 : 1 : height * 1j, -1 : 1 : width * 1j].astype(np.float32)
    angle, (hand_x, hand_y) = chance.uniform(0, math.tau), (chance.uniform(-1, 1) for _ in "xy")
    light = (
        1 - most.shade * chance.random() * (x * math.cos(angle) + y * math.sin(angle) + 1.4) / 2.8
    )
    light *= 1 - 0.1 * (x * x + y * y)
    under_hand = np.clip((0.5 - np.hypot(x - hand_x, y - hand_y)) * 8, 0, 1)
    light *= 1 - most.shadow * chance.random() * under_hand
    light *= 1 + 0.025 * np.sin(x * 400) * np.sin(y * 300) + 0.03 * np.sin(9 * x + 5 * y * y)
    warm = np.array([1, chance.uniform(0.92, 1), chance.uniform(0.78, 1)], np.float32)
    grain = noise.standard_normal(pixels.shape, np.float32) * most.noise * chance.uniform(0.4, 1)
    return image_of(blurred(pixels * light[..., None] * warm) + grain)


def sheet(
    cards: Sequence[QImage], columns: int, margin: int = 0, gap: int = 0, ground: str = "white"
) -> tuple[QImage, list[Outline]]:
    across, down = cards[0].width() + gap, cards[0].height() + gap
    width = columns * across - gap + 2 * margin
    height = math.ceil(len(cards) / columns) * down - gap + 2 * margin
    image, outlines = clear_image(QSize(width, height)), []
    image.fill(QColor(ground))
    with smooth_painter(image) as painter:
        for at, card in enumerate(cards):
            x, y = margin + at % columns * across, margin + at // columns * down
            painter.drawImage(x, y, card)
            right, bottom = x + card.width(), y + card.height()
            outlines.append(box(x / width, y / height, right / width, bottom / height))
    return image, outlines


def matched(scan: Scan, truth: list[Outline], within: float = 0.05) -> list[int | None]:
    """For each card found, the true one whose corners are all within that part of its width."""
    found = []
    for card in scan.cards():
        errors = np.linalg.norm((np.array(truth) - card) * (scan.shape, 1), axis=2).max(axis=1)
        best = int(errors.argmin())
        found.append(best if errors[best] < within * size_of(truth[best], scan.shape)[0] else None)
    return found
