"""A file's or a folder's name, split into the words that may tell its card."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple
from urllib.parse import unquote

from conquian_desktop.decks.importing.vocabulary import (
    FILLERS,
    LINKS,
    OTHER_WORDS,
    RANK_WORDS,
    SUIT_WORDS,
    Alphabet,
    folded,
)
from conquian_desktop.decks.manifest import decode_text

_SIZES = re.compile(r"@\d+(\.\d+)?x|\d{2,}x\d{2,}|\d+ ?(px|dpi)", re.IGNORECASE)
_RUNS = re.compile(r"\d+|[^\W\d_]+|[♠-♧]")
_HUMPS = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")
_AROUND_LETTERS = re.compile(r"[ck]ar[dt]|naipe|baraja|deck|face|front|^.of.$")
_HIGHEST = 14  # some decks count the ace after the king
_LONGEST_NAME = 255
_LONGEST_RUN = 40


class Part(NamedTuple):
    text: str
    rank: str = ""  # a rank's letter, or a number in digits
    suit: str = ""
    lean: int = 0  # towards the Spanish family

    @property
    def is_word(self) -> bool:
        return not self.text.isdecimal() and (len(self.text) > 1 or not self.text.isascii())


@lru_cache(maxsize=20_000)
def parts_of(name: str, alphabet: Alphabet) -> tuple[Part, ...]:
    """Words such as "card" and "of" are left out."""
    # A name that was written in Latin-1 reaches us with its accented letters undecoded.
    name = unquote(decode_text(name[:_LONGEST_NAME].encode("utf-8", "surrogateescape")))
    letters = unicodedata.normalize("NFKD", _SIZES.sub(" ", name))
    runs = _RUNS.findall("".join(c for c in letters if not unicodedata.combining(c)))
    words = [word for run in runs for word in _words_in(run, alphabet)]
    return tuple(
        _part(word, alphabet)
        for word, following in zip(words, [*words[1:], ""], strict=False)
        # A lone d is a suit or a rank, except in "roi d'épée".
        if word not in FILLERS and (word not in LINKS or (word == "d" and not _elides(following)))
    )


def _elides(following: str) -> bool:
    return following in SUIT_WORDS and following[0] in "eo"


def _part(word: str, alphabet: Alphabet) -> Part:
    if word.isdecimal():
        return Part(word, str(int(word)) if len(word) < 4 and int(word) <= _HIGHEST else "")
    suit, lean = SUIT_WORDS.get(word) or (alphabet.suits.get(word, ""), alphabet.lean)
    return Part(word, RANK_WORDS.get(word) or alphabet.ranks.get(word, ""), suit, lean)


def _words_in(run: str, alphabet: Alphabet) -> list[str]:
    # Capitals are asked last, since a name may be in any letter case.
    humps = _HUMPS.split(run) if len(run) > 2 else [run]
    return _unglued(run, alphabet) or [
        word for hump in humps for word in _unglued(hump, alphabet) or [folded(hump)]
    ]


def _unglued(run: str, alphabet: Alphabet) -> list[str]:
    """The words of "kingofhearts" or "kh"; none for a run with an unknown word in it."""
    word = folded(run)
    if word in FILLERS or word in LINKS:
        return [word]
    if word == "re" and "r" in alphabet.ranks and "e" in alphabet.suits:
        return list(word)  # rey de espadas, rather than the Italian for king
    match = _glued(alphabet).fullmatch(word) if len(word) < _LONGEST_RUN else None
    words = [group for group in match.groups() if group] if match else []
    # Too many ordinary words are a letter and "as" or "re", or two letters and "der" or "red".
    lengths = sorted(map(len, words))
    padded = lengths[-1:] == [1] and len(word) > 2 and not _AROUND_LETTERS.search(word)
    return [] if lengths == [1, 2] or padded else words


@cache
def _glued(alphabet: Alphabet) -> re.Pattern[str]:
    def any_of(*groups: Iterable[str]) -> str:
        return "|".join(sorted((word for group in groups for word in group), key=len, reverse=True))

    rank, suit = any_of(RANK_WORDS, alphabet.ranks), any_of(SUIT_WORDS, alphabet.suits)
    filler = f"(?:{any_of(word for word in FILLERS if len(word) > 2)})*?"
    link = f"(?:{any_of(LINKS - {'d'})})??"
    return re.compile(
        f"{filler}(?:({any_of(RANK_WORDS, SUIT_WORDS, OTHER_WORDS)})|({rank}){link}({suit})"
        f"|({suit})({rank})|(?:of|de)({any_of(SUIT_WORDS)})){filler}"
    )
