"""Names in a language that we don't know, whose repeating words must be suits and ranks.

A suit's word is in a quarter of the names, and a rank's in four. Which is which is only a guess
until the player says.
"""

from collections import defaultdict
from pathlib import PurePosixPath

from conquian_desktop.decks.importing.name_parts import Part, parts_of
from conquian_desktop.decks.importing.names import Word, recognise
from conquian_desktop.decks.importing.vocabulary import ALPHABETS, OTHER_WORDS
from conquian_desktop.decks.library import BACK
from conquian_desktop.rules.cards import JOKER, RANKS, SUITS

_FEWEST_CARDS = 24


def unknown_words(files: list[str], title: str) -> tuple[Word, ...]:
    """Each with a guess at its meaning. None unless they turn these names into a deck."""
    parts = {file: _parts(file) for file in files}
    files_with: dict[str, set[str]] = defaultdict(set)
    for file in files:
        for part in parts[file]:
            if part.is_word and not (part.rank or part.suit or part.text in OTHER_WORDS):
                files_with[part.text].add(file)
    if not files_with:
        return ()
    before = _cards(files, title, ())
    unsuited = {file for file in files if not any(p.suit and p.is_word for p in parts[file])}
    unsuited -= set(before.values())
    free = [suit for suit in SUITS if sum(card[1] == suit for card in before) < 3]
    suit_words = _apart(files_with, unsuited, range(6, 16))
    if len(suit_words) > len(free):
        return ()
    suits = tuple(Word(word, suit=suit) for word, suit in zip(suit_words, free, strict=False))
    suited = _cards(files, title, suits)
    rank_words = _apart(files_with, set(files) - set(suited.values()), range(3, 5))
    free = [rank for rank in "JQKA23456789T" if all(card[0] != rank for card in suited)]
    meanings = sorted(free[: len(rank_words)], key=RANKS.index)
    ranks = tuple(Word(word, rank=rank) for word, rank in zip(rank_words, meanings, strict=False))
    after = len(_cards(files, title, suits + ranks))
    return suits + ranks if after >= max(_FEWEST_CARDS, len(before) + 3) else ()


def _parts(file: str) -> list[Part]:
    path = PurePosixPath(file)
    return [part for name in (path.parent.name, path.stem) for part in parts_of(name, ALPHABETS[0])]


def _cards(files: list[str], title: str, words: tuple[Word, ...]) -> dict[str, str]:
    claims = recognise(files, title, words=words).claims
    return {card: names[0] for card, names in claims.items() if card not in (BACK, JOKER)}


def _apart(files_with: dict[str, set[str]], among: set[str], counts: range) -> list[str]:
    """The words that are in so many names, all of them `among` those, and never two in one name."""
    words: list[str] = []
    among = set(among)
    for word in sorted(
        files_with, key=lambda word: (-len(files_with[word]), min(files_with[word]))
    ):
        if len(files_with[word]) in counts and files_with[word] <= among:
            words.append(word)
            among -= files_with[word]
    return sorted(words, key=lambda word: min(files_with[word]))
