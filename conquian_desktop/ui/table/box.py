"""A rectangle as a plain value."""

from __future__ import annotations

from typing import NamedTuple


class Box(NamedTuple):
    """A rectangle on the table, in pixels."""

    x: float = 0
    y: float = 0
    w: float = 0
    h: float = 0

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def middle(self) -> tuple[float, float]:
        return self.x + self.w / 2, self.y + self.h / 2

    def moved(self, dx: float, dy: float) -> Box:
        return Box(self.x + dx, self.y + dy, self.w, self.h)

    def scaled(self, across: float, down: float) -> Box:
        return Box(self.x * across, self.y * down, self.w * across, self.h * down)

    def grown(self, by: float) -> Box:
        return Box(self.x - by, self.y - by, self.w + 2 * by, self.h + 2 * by)

    def enlarged(self, times: float) -> Box:
        """About its middle."""
        w, h = self.w * times, self.h * times
        return Box(self.x + (self.w - w) / 2, self.y + (self.h - h) / 2, w, h)

    def mirrored(self, within: Box) -> Box:
        return Box(within.x + within.right - self.right, self.y, self.w, self.h)

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x <= self.right and self.y <= y <= self.bottom

    def joined(self, other: Box) -> Box:
        (x, y, w, h), (x2, y2, w2, h2) = self, other
        left, top = min(x, x2), min(y, y2)
        return Box(left, top, max(x + w, x2 + w2) - left, max(y + h, y2 + h2) - top)

    def overlap(self, other: Box) -> float:
        """The part of the smaller of the two that they share."""
        (x, y, w, h), (x2, y2, w2, h2) = self, other
        if x >= x2 + w2 or x2 >= x + w or y >= y2 + h2 or y2 >= y + h:
            return 0  # as most are, when a free place is sought
        across, down = min(x + w, x2 + w2) - max(x, x2), min(y + h, y2 + h2) - max(y, y2)
        return across * down / min(w * h, w2 * h2) if across > 0 and down > 0 else 0

    def towards(self, other: Box, part: float) -> Box:
        return Box(*(a + (b - a) * part for a, b in zip(self, other, strict=True)))
