"""Taking a photo's light out of a card, so that no card is known by its shade."""

import numpy as np
from PySide6.QtGui import QImage

from conquian_desktop.decks.finding.pixels import (
    Array,
    blurred,
    image_of,
    largest,
    paleness,
    pixels_of,
    rim,
)

_PAPER = 246
_COLUMNS = 48  # in which the light is measured


def evenly_lit(card: QImage) -> QImage:
    """The card with its paper as white as the other cards', in shade too."""
    pixels = pixels_of(card)
    step = max(1, min(pixels.shape[:2]) // _COLUMNS)
    colours = pixels[step // 2 :: step, step // 2 :: step] + 1
    brightness = colours.mean(axis=2)
    pale = paleness(colours)
    white = np.median(colours[pale >= np.quantile(pale, 0.8)], axis=0)
    # Paper in shade is darker, but of about the same hue. Black ink is far darker.
    hue = largest(colours / brightness[..., None] - white / white.mean())
    paper = (hue < 0.13) & (brightness > 0.35 * white.mean())
    if white.min() < 0.35 * white.max() or white.max() < 45 or paper.mean() < 0.08:
        return card  # a back that has no white in it
    if min(paper.shape) > 8 and rim(paper[1:-1, 1:-1], 1).mean() < 0.4 and paper.mean() < 0.3:
        return card
    # Grey print and the blurred rim of a pip are darker than the paper right beside them.
    paper &= brightness > 0.88 * _brightest_near(brightness)
    light = _spread(colours / white, paper)
    shade = light.mean(axis=2, keepdims=True)
    # A little tint is left, since an old card is not pure white.
    lit = shade * (light / shade) ** 0.8 * white.max() * (white / white.max()) ** 0.9
    return image_of(pixels * _enlarged(_PAPER / lit, *pixels.shape[:2]))


def _brightest_near(values: Array) -> Array:
    padded = np.pad(values, 1, "edge")
    most: Array = np.lib.stride_tricks.sliding_window_view(padded, (3, 3)).max(axis=(2, 3))
    return most


def _spread(light: Array, known: Array) -> Array:
    """The light everywhere: from the paper close by, or under a large figure, from further off."""
    weights = known[..., None].astype(np.float32)
    spread = np.ones_like(light)
    for radius in (24, 8, 2):
        near, total = (
            blurred(blurred(each, radius), radius // 2) for each in (weights, light * weights)
        )
        spread = (total + 0.03 * spread) / (near + 0.03)
    return spread


def _enlarged(values: Array, height: int, width: int) -> Array:
    for size in (height, width):
        at = np.clip((np.arange(size) + 0.5) * len(values) / size - 0.5, 0, len(values) - 1)
        low = at.astype(int)
        part = (at - low).astype(np.float32)[:, None, None]
        values = values[low] * (1 - part) + values[np.minimum(low + 1, len(values) - 1)] * part
        values = values.swapaxes(0, 1)
    return values
