"""Which card each picture of a deck is, going by the parts of its name and its folders' names.

A name can often be read in several ways. The whole deck is read in each way, and the one that
finds the most cards is kept. A deck keeps to one order of rank and suit, so `KH2` beside `KH` is
a second king, and not a two.
"""

from collections import Counter
from functools import lru_cache
from itertools import product
from pathlib import PurePosixPath
from typing import NamedTuple

from conquian_desktop.decks.importing.formats import BEST_FIRST
from conquian_desktop.decks.importing.name_parts import Part, parts_of
from conquian_desktop.decks.importing.numbering import Numbering, numberings, stops_at_twelve
from conquian_desktop.decks.importing.vocabulary import (
    ALPHABETS,
    OTHER_WORDS,
    Alphabet,
    calls_itself_spanish,
)
from conquian_desktop.decks.library import BACK
from conquian_desktop.rules.cards import JOKER

# What these mean where no suit is given: X, 1J, PySol's 01z, 2B, bg, and the French "dos".
_CODES = {"x": JOKER, "j": JOKER, "z": JOKER, "b": BACK, "bg": BACK, "dos": BACK}
_NEARLY_WHOLE = 30  # cards; the numbers of fewer say little about the deck
_MOST_SCRAPS = 2  # stray letters and numbers beside a suit letter; more is a random name
_OUT_OF_ORDER = 4  # how many cards it takes to outweigh one whose rank and suit are reversed


class _Way(NamedTuple):
    alphabet: Alphabet
    prefer: str  # of two ranks in a name: a "word", or the one "before" or "after" the suit
    as_is_ace: bool  # in a suit's folder, rather than the ace of spades


class _Reading(NamedTuple):
    rank: str  # or JOKER or BACK
    suit: str = ""
    lean: int = 0
    unexplained: int = 0  # parts of the name
    in_order: bool = True  # the rank is where the way prefers it


class Word(NamedTuple):
    """One that no language of ours has, and the suit or the rank that it is taken for."""

    text: str
    suit: str = ""
    rank: str = ""


class Named(NamedTuple):
    claims: dict[str, list[str]]  # for each card and the back, the likeliest file first
    suits: str
    numberings: tuple[Numbering, ...] = ()  # where several fit; the one in use is first
    suits_guessed: bool = False
    numbered: bool = False  # even the courts, so that the whole numbering may be off by one


def recognise(
    files: list[str],
    title: str = "",
    suits: str = "",
    numbering: str = "",
    words: tuple[Word, ...] = (),
) -> Named:
    """`files` are paths with slashes, inside a folder called `title`.

    `suits` is the family, if that is known, and `numbering` the key of one that was chosen.
    """
    best: dict[str, _Reading] = {}
    most = 0
    for alphabet, as_is_ace in product(_alphabets(words), (True, False)):
        ways = (_Way(alphabet, prefer, as_is_ace) for prefer in ("word", "before", "after"))
        read = max((_read_all(files, title, way) for way in ways), key=_fitness)
        cards = len(_named(read, title).claims)
        if cards > most:
            best, most = read, cards
        if most >= min(len(files), 52):
            break
    return _named(best, title, suits, numbering)


@lru_cache(maxsize=8)
def _alphabets(words: tuple[Word, ...]) -> tuple[Alphabet, ...]:
    if not words:
        return ALPHABETS
    ranks = {word.text: word.rank for word in words if word.rank}
    suits = {word.text: word.suit for word in words if word.suit}
    return tuple(Alphabet(each.ranks | ranks, each.suits | suits, each.lean) for each in ALPHABETS)


def suit_in(name: str) -> tuple[str, str]:
    """The one suit that a picture's name tells in a word, and the family that it speaks for."""
    parts = parts_of(PurePosixPath(name).stem, ALPHABETS[0])
    suits = [part for part in parts if part.suit and part.is_word]
    if len(suits) != 1:
        return "", ""
    return suits[0].suit, _family(suits[0].lean)


def _family(lean: float) -> str:
    """Empty if the words belong to both."""
    return "spanish" if lean > 1 else "french" if lean < -1 else ""


def _read_all(files: list[str], title: str, way: _Way) -> dict[str, _Reading]:
    paths = {file: PurePosixPath(file) for file in files}
    return {
        file: reading
        for file, path in paths.items()
        if (reading := _read(path.stem, (title, *path.parts[:-1]), way))
    }


def _fitness(read: dict[str, _Reading]) -> int:
    cards = {(reading.rank, reading.suit, reading.in_order) for reading in read.values()}
    return sum(1 if in_order else -_OUT_OF_ORDER for *_, in_order in cards)


def _named(read: dict[str, _Reading], title: str, suits: str = "", chosen: str = "") -> Named:
    paths = {file: PurePosixPath(file) for file in read}
    faces = [reading for reading in read.values() if reading.suit]
    seen = {reading.rank for reading in faces}
    lean = sum(reading.lean for reading in faces) / max(1, len(faces))
    whole = len({(reading.rank, reading.suit) for reading in faces}) >= _NEARLY_WHOLE
    told = suits or _family(lean) or "spanish" * calls_itself_spanish(title)
    # Letters don't tell the family, but only a baraja stops at 12.
    by_numbers = not told and whole and stops_at_twelve(seen)
    suits = told or ("spanish" if lean > 0 or by_numbers else "french")
    fitting = numberings(seen, suits == "spanish", lean > 0, whole)
    fitting.sort(key=lambda each: each.key != chosen)
    ranks = fitting[0].ranks
    company = Counter(paths[file].parent for file in read)

    def unlikeliness(file: str) -> tuple[int, int, int, int, str]:
        path = paths[file]
        kind = BEST_FIRST.index(path.suffix.lower())
        return read[file].unexplained, -company[path.parent], kind, len(path.stem), file

    claims: dict[str, list[str]] = {}
    for file in sorted(read, key=unlikeliness):
        if rank := ranks.get(read[file].rank, read[file].rank):
            claims.setdefault(rank + read[file].suit, []).append(file)
    numbered = whole and all(rank.isdecimal() for rank in seen)
    return Named(claims, suits, tuple(fitting) if len(fitting) > 1 else (), by_numbers, numbered)


def _read(stem: str, folders: tuple[str, ...], way: _Way) -> _Reading | None:
    parts = parts_of(stem, way.alphabet)
    if whole := _card_in(parts, way):
        return whole
    rest = len(parts) - 1
    if other := _other_in(parts):
        return _Reading(other, unexplained=rest)
    above = [parts_of(folder, way.alphabet) for folder in reversed(folders)]
    spades = _Reading("A", "S", 0, rest) if any(part.text == "as" for part in parts) else None
    if spades and not way.as_is_ace:
        return spades
    for folder in above:
        telling = [part for part in folder if len(folder) == 1 or (part.suit and part.is_word)]
        if joined := _card_in((*parts, *telling), way, folder_from=len(parts)):
            return joined
    if spades:
        return spades
    letters = [part.text for part in parts if not part.text.isdecimal()]
    if len(letters) == 1 and letters[0] in _CODES.keys() - way.alphabet.suits and rest < 2:
        return _Reading(_CODES[letters[0]], unexplained=rest + 1)
    # A subfolder may be named after its card. The deck's own name, such as "3D", is not.
    if len(above) > 1 and (whole := _card_in(above[0], way)) and not whole.unexplained:
        return whole._replace(unexplained=len(parts))
    other = _other_in(above[0]) if len(above[0]) == 1 else ""
    return _Reading(other, unexplained=len(parts) + 1) if other else None


def _other_in(parts: tuple[Part, ...]) -> str:
    return next((OTHER_WORDS[part.text] for part in parts if part.text in OTHER_WORDS), "")


def _card_in(parts: tuple[Part, ...], way: _Way, folder_from: int = 0) -> _Reading | None:
    """With `folder_from`, the parts from there on are a folder's, and give the rank or the suit."""
    scraps = sum(not part.is_word for part in parts) - 2
    pairs = [
        (r, s)
        for (r, rank), (s, suit) in product(enumerate(parts), repeat=2)
        if r != s and rank.rank and suit.suit
        if suit.is_word or (abs(r - s) == 1 and scraps <= _MOST_SCRAPS)
        if not folder_from or (r < folder_from) != (s < folder_from)
    ]
    if not pairs:
        return None

    def doubt(pair: tuple[int, int]) -> tuple[bool, bool, int, bool]:
        r, s = pair
        # In a suit's folder, a variant's number is what comes last.
        far = r if folder_from and way.prefer != "after" else abs(r - s)
        worded = way.prefer == "word" and parts[r].is_word
        return not parts[s].is_word, not worded, far, (r > s) != (way.prefer == "after")

    r, s = min(pairs, key=doubt)
    _, unworded, _, out_of_order = doubt((r, s))
    in_order = bool(folder_from) or not (unworded and out_of_order)
    return _Reading(parts[r].rank, parts[s].suit, parts[s].lean, len(parts) - 2, in_order)
