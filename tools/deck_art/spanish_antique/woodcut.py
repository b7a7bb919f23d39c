"""Recuts a drawing as a woodcut: a swelling black line, hatching for shade, and stencilled inks
that lie a little off the line.

The marks are written on a slanted, stretched grid of whole numbers. There a round pen draws thick
and thin, hatching is level, and the files are small.
"""

from collections.abc import Iterator
from itertools import pairwise

from tools.deck_art.spanish import colours as c
from tools.deck_art.spanish.pen import OUTLINE

from .inks import BLACK, HATCHED, INK_FOR, PALE, PAPER
from .marks import Mark, Run, marks_of, turn

_SLANT, _WIDE, _TALL = -32, 0.5, 0.27
# The grid's steps in one unit of a line's width, and between two rows of hatching.
_PEN, _ROW = 2.95, 12
_OFF_REGISTER = 'x="-1" y="-7"'


def _wave(at: float) -> float:
    """Like a sine of period 1, and the same to the last bit on every system."""
    part = 2 * (at % 1) - 1
    return 4 * part * (1 - abs(part))


def _on_grid(point: complex) -> complex:
    point += 0.4 * complex(_wave(point.imag / 31), _wave(point.real / 27))
    point *= turn(-_SLANT)
    return complex(round(round(point.real / _WIDE, 4)), round(round(point.imag / _TALL, 4)))


def _numbers(*values: float) -> str:
    return " ".join(str(round(value)) for value in values).replace(" -", "-")


def _near(a: complex, b: complex) -> bool:
    return abs((a - b).real) <= 1 and abs((a - b).imag) <= 2


def _data(runs: list[Run]) -> str:
    data, here, handle, last = "", 0j, 0j, ""
    for run in runs:
        for i, step in enumerate(run):
            if i and step == (here,):
                continue
            letter = "m" if i == 0 else "l" if len(step) == 1 else "c"
            # A curve that nearly continues the last one needs only one handle.
            if letter == "c" and last in "cs" and _near(step[0], 2 * here - handle):
                letter = "s"
            moves = [point - here for point in (step[1:] if letter == "s" else step)]
            text = _numbers(*(value for move in moves for value in (move.real, move.imag)))
            data += (letter if letter != last or i == 0 else "" if text[0] == "-" else " ") + text
            here, handle, last = step[-1], step[len(step) // 2], letter
    return data


def _polygon(run: Run) -> list[complex]:
    points = [run[0][0]]
    for step in run[1:]:
        if len(step) == 3:
            a, (b, d, e) = points[-1], step
            points += [
                (1 - t) ** 3 * a + 3 * (1 - t) * t * ((1 - t) * b + t * d) + t**3 * e
                for t in (0.25, 0.5, 0.75)
            ]
        points.append(step[-1])
    return points


def _spans(runs: list[Run]) -> Iterator[tuple[int, int, int]]:
    """Where each row of hatching crosses the shapes: its y, left end and right end."""
    for run in runs:
        points = _polygon(run)
        rows = [int(point.imag // _ROW) for point in points]
        for y in range((min(rows) + 1) * _ROW, (max(rows) + 1) * _ROW, _ROW):
            xs = sorted(
                round(a.real + (b - a).real * (y - a.imag) / (b - a).imag)
                for a, b in pairwise([*points, points[0]])
                if (a.imag < y) != (b.imag < y)
            )
            yield from ((y, left, right) for left, right in zip(xs[::2], xs[1::2], strict=True))


def _hatching(spans: list[tuple[int, int, int]]) -> str:
    data, x, row = "", 0, 0
    for y, left, right in spans:
        if right - left > 2:
            data += f"m{_numbers(left - x, y - row)}h{right - left}"
            x, row = right, y
    return f'<path d="{data}" stroke-width="3.6"/>' if data else ""


def _shading(spans: list[tuple[int, int, int]]) -> str:
    """Pointed cuts from a shape's right edge inwards, which make it look round."""
    data, x, row = "", 0, 0
    for y, left, right in spans:
        reach = round(min(0.4 * (right - left), 45) * (0.85 + 0.15 * _wave(y / 50)))
        if reach > 8:
            data += f"m{_numbers(right - x, y - 3 - row)}l-{reach} 3 {reach} 3z"
            x, row = right, y - 3
    return f'<path d="{data}" fill="{BLACK}" stroke="none"/>' if data.count("m") > 2 else ""


def _stroke(mark: Mark) -> str:
    ink = BLACK if mark.stroke in HATCHED else INK_FOR.get(mark.stroke, mark.stroke)
    width = round(round(mark.width * _PEN * (1 if mark.stroke == c.INK else 0.8), 4))
    return ("" if ink == BLACK else f' stroke="{ink}"') + (
        "" if width == round(OUTLINE * _PEN) else f' stroke-width="{width}"'
    )


def woodcut(art: str, name: str = "w") -> str:
    """`name` starts the ids, and must differ between the woodcuts of one card."""
    marks = marks_of(art, c.INK, OUTLINE)
    outlined = {mark.data for mark in marks if mark.stroke != "none"}
    ids: dict[str, str] = {}
    cut = []
    for mark in marks:
        runs = [[tuple(map(_on_grid, step)) for step in run] for run in mark.runs]
        data, ink = _data(runs), INK_FOR.get(mark.fill, mark.fill)
        spans = [] if mark.fill in ("none", c.INK) else list(_spans(runs))
        area = sum(right - left for _, left, right in spans) / len(runs)
        hatched = mark.fill in HATCHED
        stroke = ' stroke="none"' if mark.stroke == "none" else _stroke(mark)
        if (hatched or mark.fill in PALE) and mark.data not in outlined and area > 22:
            cut.append(_hatching(spans))
        elif mark.data in outlined and area > 520 and ink != PAPER:
            use = f'<use href="#{ids.setdefault(data, f"{name}{len(ids)}")}"'
            cut += [
                f'<g stroke="none">{use} fill="{PAPER}"/>{use} fill="{ink}" {_OFF_REGISTER}/></g>',
                _hatching(spans) if hatched and area < 3000 else _shading(spans),
                "" if mark.stroke == "none" else f"{use}{stroke}/>",
            ]
        elif mark.fill == "none":
            shared = f'use href="#{ids[data]}"' if data in ids else f'path d="{data}"'
            cut.append(f"<{shared}{stroke}/>")
        else:
            cut.append(f'<path d="{data}" fill="{ink}"{stroke}/>')
            if mark.data in outlined and area > 300 and mark.fill != c.SKIN:
                cut.append(_hatching(spans) if hatched else _shading(spans))
    shapes = "".join(f'<path id="{key}" d="{data}"/>' for data, key in ids.items())
    return (
        f'<g transform="rotate({_SLANT}) scale({_WIDE} {_TALL})" fill="none" stroke="{BLACK}" '
        f'stroke-width="{round(OUTLINE * _PEN)}" stroke-linecap="butt" stroke-linejoin="bevel">'
        f"<defs>{shapes}</defs>{''.join(cut)}</g>"
    )
