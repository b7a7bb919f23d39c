"""Reads a drawing back into its marks, with every move and turn applied."""

import math
import re
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree import ElementTree

# Points are complex numbers. A run is a start, then each segment's points: its end alone, or a
# curve's two handles and its end.
Run = list[tuple[complex, ...]]

_NUMBER = re.compile(r"-?\d*\.?\d+")
_TAKES = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "A": 7}


class Mark(NamedTuple):
    data: str
    runs: list[Run]
    fill: str
    stroke: str
    width: float


def turn(degrees: float) -> complex:
    radians = math.radians(degrees)
    return complex(round(math.cos(radians), 9), round(math.sin(radians), 9))


def _arc(start: complex, end: complex, rx: float, ry: float, large: float, sweep: float) -> Run:
    a, b = (complex(point.real / rx, point.imag / ry) for point in (start, end))
    half = (b - a) / 2
    reach = math.sqrt(round(max(0, 1 / abs(half) ** 2 - 1), 6))
    centre = a + half + 1j * half * reach * (1 if large != sweep else -1)
    between = (b - centre) / (a - centre)
    degrees = round(math.degrees(math.atan2(between.imag, between.real)), 6) % 360
    degrees -= 0 if sweep else 360
    # One curve is near enough to half of a small circle.
    count = math.ceil(abs(degrees) / (181 if max(rx, ry) < 6 else 91))
    step, spoke = turn(degrees / count), a - centre
    quarter = turn(degrees / count / 4)
    handle = 4j / 3 * quarter.imag / quarter.real
    curves: Run = []
    for _ in range(count):
        points = (spoke * (1 + handle), spoke * step * (1 - handle), spoke * step)
        curves.append(
            tuple(complex((centre + p).real * rx, (centre + p).imag * ry) for p in points)
        )
        spoke *= step
    return curves


def _commands(data: str) -> Iterator[tuple[str, list[float]]]:
    for letter, text in re.findall(r"([A-Za-z])([^A-Za-z]*)", data):
        if letter in "Zz":
            yield "Z", []
            continue
        values, takes = [float(value) for value in _NUMBER.findall(text)], _TAKES[letter.upper()]
        for i in range(0, len(values), takes):
            yield {"M": "L", "m": "l"}.get(letter, letter) if i else letter, values[i : i + takes]


def runs_of(data: str) -> list[Run]:
    runs: list[Run] = []
    here = handle = 0j
    for letter, values in _commands(data):
        origin, kind = here if letter.islower() else 0j, letter.upper()
        points = [origin + complex(*values[i : i + 2]) for i in range(0, len(values) - 1, 2)]
        if kind in "ST":
            points.insert(0, 2 * here - handle)
        if kind == "M":
            runs.append([(points[0],)])
        elif kind == "Z":
            runs[-1].append(runs[-1][0])
        elif kind == "H":
            runs[-1].append((complex(origin.real + values[0], here.imag),))
        elif kind == "V":
            runs[-1].append((complex(here.real, origin.imag + values[0]),))
        elif kind == "A":
            rx, ry, _, large, sweep, x, y = values
            runs[-1] += _arc(here, origin + complex(x, y), rx, ry, large, sweep)
        elif kind in "QT":
            runs[-1].append(
                ((here + 2 * points[0]) / 3, (points[1] + 2 * points[0]) / 3, points[1])
            )
        else:
            runs[-1].append(tuple(points))
        here = runs[-1][-1][-1]
        handle = points[-2] if kind in "CSQT" else here
    return [run for run in runs if len(run) > 1]


def marks_of(art: str, ink: str, outline: float) -> list[Mark]:
    """The paths of a drawing made with the baraja's pen, from the lowest to the topmost."""

    def walk(
        node: ElementTree.Element, origin: complex, across: complex, down: complex, width: float
    ) -> Iterator[Mark]:
        for name, text in re.findall(r"(\w+)\(([^)]*)\)", node.get("transform", "")):
            values = [float(value) for value in text.split()]
            if name == "translate":
                origin += values[0] * across + values[1] * down
            elif name == "scale":
                across, down = across * values[0], down * values[-1]
            else:
                by = turn(values[0])
                across, down = across * by.real + down * by.imag, down * by.real - across * by.imag
        width = float(node.get("stroke-width", width))
        if data := node.get("d"):
            runs = [
                [tuple(origin + p.real * across + p.imag * down for p in step) for step in run]
                for run in runs_of(data)
            ]
            yield Mark(data, runs, node.attrib["fill"], node.get("stroke", ink), width * abs(down))
        for child in node:
            yield from walk(child, origin, across, down, width)

    return list(walk(ElementTree.fromstring(f"<g>{art}</g>"), 0j, 1, 1j, outline))
