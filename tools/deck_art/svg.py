"""Small SVG builders, limited to what QtSvg draws well: no filters, masks, CSS, clips or text.

Keywords become attributes: `stroke_width=2` is written `stroke-width="2"`.
"""

import math
import re
from collections.abc import Callable, Iterable

Point = tuple[float, float]
Value = str | float | None

_PAIR = re.compile(r"(-?\d*\.?\d+)[ ,]+(-?\d*\.?\d+)")


def num(value: float, places: int = 2) -> str:
    """A short number that is the same on every platform."""
    # Rounding twice hides last-bit differences between maths libraries; adding 0.0 drops "-0".
    return f"{round(round(value, 8), places) + 0.0:.{places}f}".rstrip("0").rstrip(".")


def element(name: str, body: str = "", /, **attributes: Value) -> str:
    written = "".join(
        f' {key.replace("_", "-")}="{value if isinstance(value, str) else num(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name}{written}>{body}</{name}>" if body else f"<{name}{written}/>"


def document(width: float, height: float, *parts: str) -> str:
    """A whole file, in which lines have round ends and corners."""
    body = group(*(f"\n{part}" for part in parts), stroke_linecap="round", stroke_linejoin="round")
    box = f"0 0 {num(width)} {num(height)}"
    space = "http://www.w3.org/2000/svg"
    return element("svg", body, xmlns=space, width=width, height=height, viewBox=box) + "\n"


def group(*parts: str, **attributes: Value) -> str:
    return element("g", "".join(parts), **attributes)


def path(d: str, fill: str | None = None, **attributes: Value) -> str:
    return element("path", d=d, fill=fill, **attributes)


def line(d: str, colour: str | None = None, width: float | None = None) -> str:
    """An unfilled path. Colour and width are inherited unless given."""
    return path(d, "none", stroke=colour, stroke_width=width)


def circle(x: float, y: float, r: float, fill: str | None = None, **attributes: Value) -> str:
    return element("circle", cx=x, cy=y, r=r, fill=fill, **attributes)


def ellipse(
    x: float, y: float, rx: float, ry: float, fill: str | None = None, **attributes: Value
) -> str:
    return element("ellipse", cx=x, cy=y, rx=rx, ry=ry, fill=fill, **attributes)


def rect(
    x: float, y: float, width: float, height: float, fill: str | None = None, **attributes: Value
) -> str:
    return element("rect", x=x, y=y, width=width, height=height, fill=fill, **attributes)


def outline(points: Iterable[Point], closed: bool = True) -> str:
    """Path data through the points."""
    return "M" + "L".join(f"{num(x)} {num(y)}" for x, y in points) + ("Z" if closed else "")


def polar(radius: float, degrees: float, x: float = 0, y: float = 0) -> Point:
    """The point at that distance from (x, y), clockwise from straight up."""
    angle = math.radians(degrees)
    return x + radius * math.sin(angle), y - radius * math.cos(angle)


def star(points: int, outer: float, inner: float, x: float = 0, y: float = 0) -> str:
    """Path data for a star with one point straight up."""
    step = 180 / points
    return outline(polar(inner if i % 2 else outer, i * step, x, y) for i in range(2 * points))


def warp(d: str, move: Callable[[float, float], Point]) -> str:
    """Move every point of path data made of absolute M, L, Q, C and Z, with spaced numbers."""
    return _PAIR.sub(lambda m: " ".join(map(num, move(float(m[1]), float(m[2])))), d)


def place(*parts: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> str:
    """Parts drawn about the origin, scaled, turned clockwise in degrees and moved to (x, y)."""
    steps = [
        f"translate({num(x)} {num(y)})" if x or y else "",
        f"rotate({num(turn)})" if turn else "",
        f"scale({num(scale, 4)})" if scale != 1 else "",
    ]
    return group(*parts, transform=" ".join(filter(None, steps)) or None)


def flip(*parts: str, x: float = 0) -> str:
    """The parts reflected in the vertical line at x."""
    return group(*parts, transform=f"matrix(-1 0 0 1 {num(2 * x)} 0)")


def mirrored(*parts: str, x: float = 0) -> str:
    """The parts and their reflection in the vertical line at x."""
    return "".join(parts) + flip(*parts, x=x)


def around(count: int, *parts: str, x: float = 0, y: float = 0) -> str:
    """The parts repeated evenly round (x, y). Two gives a card's upside-down half."""
    return "".join(parts) + "".join(
        group(*parts, transform=f"rotate({num(360 * i / count)} {num(x)} {num(y)})")
        for i in range(1, count)
    )


def blank(width: float, height: float, paper: str = "#fffdf7", edge: str = "#b9b2a3") -> str:
    """A bare card: corners rounded by 6% of the width, with a thin edge."""
    rim = width / 160
    inner = (rim / 2, rim / 2, width - rim, height - rim)
    return rect(*inner, paper, rx=0.06 * width - rim / 2, stroke=edge, stroke_width=rim)
