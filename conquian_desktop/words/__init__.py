"""Sentences for the player, translated without importing Qt.

The first argument of `Phrase`, `Plural`, `tr` and `tr_n` must be a literal, so that it can be
collected for translation. `meaning=` tells apart two uses of the same English text.

A translation may choose a word by a player's gender: `{name:threw|she threw}`.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import reduce
from typing import NamedTuple

# (English text, meaning, count or -1) to the translation, or None when there is none.
Lookup = Callable[[str, str, int], str | None]

_ARABIC_DIGITS = str.maketrans("0123456789%", "٠١٢٣٤٥٦٧٨٩٪")
_PLACEHOLDER, _FIGURE = r"\{.*?\}", r"[-+−±\d.,%/– ]+"  # not compiled, since only Arabic uses them
# Hebrew, Arabic and their neighbours, and the marks that turn text their way.
_RIGHT_TO_LEFT = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u200f\u202b\u202e]"
_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"


class _Language:
    lookup: Lookup | None = None
    right_to_left: bool = False
    arabic_digits: bool = False


_language = _Language()


def set_language(
    lookup: Lookup | None, *, right_to_left: bool = False, arabic_digits: bool = False
) -> None:
    """Translate through `lookup` from now on; None is English."""
    _language.lookup = lookup
    _language.right_to_left = right_to_left
    _language.arabic_digits = arabic_digits


def digits(text: object) -> str:
    """In the digits that the player has chosen."""
    return str(text).translate(_ARABIC_DIGITS) if _language.arabic_digits else str(text)


def isolate(value: object) -> str:
    """Keep a value that may run the other way from turning its sentence round.

    That is a Latin name or a negative number in Arabic, and an Arabic name in any other language.
    """
    text = str(value)
    if _language.arabic_digits and re.fullmatch(_FIGURE, text):  # a name or a file keeps its own
        text = digits(text)
    apart = _language.right_to_left or (not text.isascii() and re.search(_RIGHT_TO_LEFT, text))
    return f"{_ISOLATE}{text}{_END_ISOLATE}" if apart else text


def _starts_from_the_right(text: str) -> bool:
    return bool(re.match(_RIGHT_TO_LEFT, next(filter(str.isalpha, text), "")))


def _direction_mark(template: str, text: str) -> str:
    """What a sentence must begin with to run the language's way.

    Qt goes by the first letter: in some widgets that of the template, and in others a value's too.
    """
    if not _language.right_to_left:
        return "\u200e" * (_ISOLATE in text and _starts_from_the_right(text))
    own_words = re.sub(_PLACEHOLDER, "", template)
    return "\u200f" * (not (_starts_from_the_right(text) and _starts_from_the_right(own_words)))


class Feminine(NamedTuple):
    """A name that takes feminine verbs."""

    name: object

    def __str__(self) -> str:
        return str(self.name)


class _Placed(NamedTuple):
    """A value in its sentence."""

    value: object

    def __format__(self, words: str) -> str:
        return words.split("|")[isinstance(self.value, Feminine)] if words else isolate(self.value)


class Phrase:
    """A sentence that is translated when it is shown, so it can be stored or sent to a process."""

    def __init__(self, text: str, /, *, meaning: str = "", **values: object) -> None:
        self.text = text
        self.meaning = meaning
        self.values = values

    def fill(self, **values: object) -> Phrase:
        filled = object.__new__(type(self))  # a Plural stays one
        vars(filled).update(vars(self), values={**self.values, **values})
        return filled

    def _template(self) -> str:
        lookup = _language.lookup
        return (lookup and lookup(self.text, self.meaning, -1)) or self.text

    def __str__(self) -> str:
        template = digits(self._template())
        nobody = {"name": ""} if "{name:" in template else {}  # its verb is then masculine
        text = template.format_map({k: _Placed(v) for k, v in (nobody | self.values).items()})
        return _direction_mark(template, text) + text

    def __repr__(self) -> str:
        return f"Phrase({self.text!r}, {self.values!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Phrase) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash((self.text, self.meaning))


class Plural(Phrase):
    """A sentence whose form depends on a count, which it shows as {n}."""

    def __init__(self, one: str, many: str, n: int, /, **values: object) -> None:
        super().__init__(many)
        self.values = {"n": n, **values}
        self.one = one
        self.n = n

    def _template(self) -> str:
        lookup = _language.lookup
        english = self.one if abs(self.n) == 1 else self.text
        return (lookup and lookup(self.text, "", abs(self.n))) or english


def in_a_row(*sentences: Phrase) -> Phrase:
    return reduce(lambda one, other: Phrase("{one} {other}", one=one, other=other), sentences)


def tr(text: str, /, *, meaning: str = "", **values: object) -> str:
    return str(Phrase(text, meaning=meaning, **values))


def tr_n(one: str, many: str, n: int, /, **values: object) -> str:
    return str(Plural(one, many, n, **values))


def one_line(text: str, longest: int) -> str:
    """A player's text as one line of bounded length that can be written as UTF-8."""
    line = " ".join(text[: 8 * longest].encode("utf-8", "replace").decode("utf-8").split())
    return "".join(c for c in line if c >= " " and c != "\x7f")[:longest].strip()
