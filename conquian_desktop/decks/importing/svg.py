"""Checks on SVG from elsewhere, made before Qt sees it, since Qt would open the files it names."""

import gzip
import io
import re
import zlib
from collections import defaultdict
from dataclasses import dataclass, field
from xml.parsers import expat

from conquian_desktop.decks.errors import DeckError
from conquian_desktop.decks.importing import limits
from conquian_desktop.words import Phrase, one_line

BROKEN = Phrase("{file} is damaged, or is not a picture.")

_IN_STYLE = re.compile(r"""(?:url\(|@import(?!\s*url))\s*['"]?\s*([^'")\s;]+)""", re.IGNORECASE)
_CHUNK = 2**22
_WORDY = {"style": 1, "text": 20, "tspan": 20, "textArea": 20}  # what a letter costs Qt


@dataclass
class Contents:
    ids: list[str] = field(default_factory=list)
    outside: list[str] = field(default_factory=list)  # the files and addresses that it refers to
    embedded: list[str] = field(default_factory=list)  # the data: addresses of its pictures


def unpacked(data: bytes, file: str) -> bytes:
    if not data.startswith(b"\x1f\x8b"):
        return data
    try:
        # Measured first, so that a sheet over the limit is never held in memory.
        with gzip.open(io.BytesIO(data)) as stream:
            while stream.read(_CHUNK):
                limits.check_svg_bytes(stream.tell(), file)
        return gzip.decompress(data)
    except (OSError, EOFError, zlib.error) as error:
        raise DeckError(BROKEN.fill(file=file)) from error


class _Detail:
    """Counts the work that a drawing would give Qt, and refuses it as soon as that is too much."""

    def __init__(self, svg: bytes, file: str) -> None:
        self._file = file
        self._elements = self._path_bytes = self._text_bytes = 0
        self._tag = ""
        self._open: list[tuple[str, int, int]] = []  # id, and the elements and uses before it
        self._uses: list[str] = []
        self._spans: dict[str, tuple[int, range]] = defaultdict(lambda: (0, range(0)))
        limits.check_svg_bytes(len(svg), file)
        # Told without parsing: tags, attributes, and style rules, which Qt tries on every element.
        limits.check_detail(svg.count(b"<"), 2 * limits.MOST_SVG_ELEMENTS, file)
        limits.check_detail(svg.count(b"="), 15 * limits.MOST_SVG_ELEMENTS, file)
        limits.check_detail(svg.count(b"{"), limits.MOST_SVG_ELEMENTS // 4, file)

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self._open.append((attributes.get("id", ""), self._elements, len(self._uses)))
        self._elements += 1
        if tag == "use":
            self._uses += [to[1:] for key, to in attributes.items() if key.endswith("href")]
        self._path_bytes += len(attributes.get("d") or attributes.get("points", ""))
        self._tag = tag
        # Names with a prefix are a drawing program's own, which Qt skips, or a picture's address.
        values = (value for key, value in attributes.items() if ":" not in key and key != "href")
        limits.check_detail(self._elements, limits.MOST_SVG_ELEMENTS, self._file)
        longest = max(map(len, values), default=0)
        limits.check_detail(longest, limits.LONGEST_VALUE_MEGABYTES * 10**6, self._file)
        limits.check_detail(self._path_bytes, limits.MOST_PATH_MEGABYTES * 10**6, self._file)

    def text(self, text: str) -> None:
        if self._tag in _WORDY:
            self._text_bytes += len(text) * _WORDY[self._tag]
            limit = limits.LONGEST_VALUE_MEGABYTES * 10**6
            limits.check_detail(self._text_bytes, limit, self._file)

    def end(self, _tag: str) -> None:
        self._tag = "text" if self._tag == "tspan" else ""
        name, elements, uses = self._open.pop()
        self._spans[name] = self._elements - elements, range(uses, len(self._uses))

    def check_copies(self) -> None:
        drawn, waiting = self._elements, list(self._uses)
        while waiting:
            elements, uses = self._spans[waiting.pop()]
            drawn += elements
            limits.check_detail(drawn, limits.MOST_SVG_COPIES, self._file)
            waiting += self._uses[uses.start : uses.stop]


def contents_of(svg: bytes, file: str) -> Contents:
    contents, detail = Contents(), _Detail(svg, file)
    style: list[str] = []
    parser = expat.ParserCreate()

    def styled(text: str) -> None:
        targets = _IN_STYLE.findall(text)
        contents.outside += [each for each in targets if not each.startswith(("#", "data:"))]

    def in_style(text: str) -> None:
        detail.text(text)
        style.append(text)

    def started(tag: str, attributes: dict[str, str]) -> None:
        tag = tag.rpartition(":")[2]
        detail.start(tag, attributes)
        parser.CharacterDataHandler = in_style if tag == "style" else detail.text
        for key, value in attributes.items():
            if key in ("id", "xml:id"):
                contents.ids.append(value)
            elif key.rpartition(":")[2] == "href" and tag != "a":
                target = value.strip()
                if target.startswith("data:"):
                    contents.embedded += [target] if tag == "image" else []
                elif target and (tag == "image" or not target.startswith("#")):
                    contents.outside.append(target)
            elif "(" in value and ":" not in key:
                styled(value)

    def declared(
        name: str, parameter: bool, value: object, base: object, system: str | None, *rest: object
    ) -> None:
        contents.outside += [system] if system else []

    def instructed(target: str, text: str) -> None:
        if target == "xml-stylesheet":
            contents.outside += re.findall(r"""href\s*=\s*['"]([^#'"][^'"]*)""", text)

    parser.StartElementHandler = started
    parser.EndElementHandler = detail.end
    parser.EntityDeclHandler = declared
    parser.ProcessingInstructionHandler = instructed
    try:
        parser.Parse(svg, True)
    except (expat.ExpatError, ValueError, LookupError) as error:
        raise DeckError(BROKEN.fill(file=file)) from error
    detail.check_copies()
    styled("".join(style))
    return contents


def refuse_outside(contents: Contents, file: str) -> None:
    if contents.outside:
        refers = Phrase(
            "{file} refers to an outside file, {other}. Embed that in it, or save it as a PNG."
        )
        raise DeckError(refers.fill(file=file, other=one_line(contents.outside[0], 120)))
