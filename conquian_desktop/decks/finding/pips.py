"""The pips of a French card: their shapes, and which way they point."""

import numpy as np

from conquian_desktop.decks.finding.pixels import Array, paleness, patch_of, regions

HEIGHT = 280  # pixels of a card whose pips are looked at


def ink_of(face: Array) -> Array:
    pale = paleness(face)
    inked: Array = pale < 0.55 * np.quantile(pale, 0.9)
    return inked


def reds_and_blacks(colours: Array) -> tuple[float, float]:
    """The shares of these colours of ink, in a list of them."""
    red, green, blue = colours.T
    reds = (red > 1.5 * np.maximum(green, blue)) & (red > 70) & (green - blue < 0.35 * red)
    return float(reds.mean()), float((np.ptp(colours, axis=1) < 45).mean())


def pips_in(inked: Array) -> list[Array]:
    """Each as a mask of its own size. The small ones of the indices are left out."""
    pips = [patch for runs in regions(inked, 150) if _is_pip(patch := patch_of(runs))]
    most = max((pip.sum() for pip in pips), default=0)
    return [pip for pip in pips if pip.sum() > 0.7 * most]


def way_up(face: Array) -> int:
    """1 if more pips point up than down, -1 if fewer, and 0 if they don't tell."""
    inked = ink_of(face)
    if not 0 < inked.mean() < 0.45:
        return 0
    red, black = reds_and_blacks(face[inked])
    if max(red, black) < 0.7:
        return 0
    return int(np.sign(sum(_way_of(pip, red > black) for pip in pips_in(inked))))


def _way_of(pip: Array, red: bool) -> int:
    """A heart is widest near its top. A spade or a club has a neck above its foot."""
    widths = _widths(pip) / _widths(pip).max()
    if red:
        off_middle = 0.5 - (np.flatnonzero(widths >= 0.9).mean() + 0.5) / len(widths)
        return int(np.sign(off_middle)) if abs(off_middle) > 0.08 else 0
    top, bottom = (_neck(each[: len(widths) // 4]) for each in (widths, widths[::-1]))
    return int(np.sign(bottom - top)) if abs(bottom - top) > 0.05 else 0


def _neck(widths: Array) -> float:
    """How much narrower it gets again, going inwards from one end."""
    return float((np.maximum.accumulate(widths) - widths).max(initial=0))


def lopsided(pip: Array) -> float:
    """How much its top differs from its bottom."""
    return float((pip != pip[::-1]).sum() / pip.sum())


def notched(pip: Array) -> float:
    """How far its sides cave in, on the side of its widest part where they do so less."""
    widths = _widths(pip) / pip.shape[1]
    widest = int(widths.argmax())
    return min(_dent(widths[: widest + 1]), _dent(widths[widest:]))


def _dent(widths: Array) -> float:
    first, middle, last = np.ix_(*[np.arange(len(widths))] * 3)
    part = (middle - first) / np.maximum(last - first, 1)
    dents = widths[first] + (widths[last] - widths[first]) * part - widths[middle]
    return float((dents * ((first < middle) & (middle < last))).max())


def _widths(pip: Array) -> Array:
    widths: Array = pip.shape[1] - pip.argmax(axis=1) - pip[:, ::-1].argmax(axis=1)
    return widths


def _is_pip(patch: Array) -> bool:
    """Solid, and the same left and right, unlike a digit or a figure."""
    height, width = patch.shape
    mirrored = (patch != patch[:, ::-1]).sum() < 0.2 * patch.sum()
    solid = patch[height // 3 : -height // 3, width // 2].all()
    return bool(0.55 < width / height < 1.3 and patch.mean() > 0.4 and mirrored and solid)
