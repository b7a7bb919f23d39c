"""The names in a zip. Windows writes them in its own code page, and doesn't say which."""

import re
import zipfile
from contextlib import suppress

from conquian_desktop.decks.importing.vocabulary import OTHER_WORDS, RANK_WORDS, SUIT_WORDS, folded

_UTF8_NAME = 0x800  # an entry's flag
_CODE_PAGES = ("cp850", "cp437", "cp720", "cp1256", "cp1252")  # the first wins a tie
_WORDS = re.compile(r"[A-Za-z\x80-\U0010ffff]+")
_ACCENTED = "áéíóúñüçàèìòùâêîôûãõäöëïß"
_SPELLINGS = re.compile(
    f"[\u0621-\u0652]{{2,}}|(?=.*[A-Za-z])[¡¿]?[A-Z{_ACCENTED.upper()}]*[a-z{_ACCENTED}]*[ºª]?"
)


def names_of(entries: list[zipfile.ZipInfo]) -> list[str]:
    names = [entry.filename for entry in entries]
    undecided: dict[int, bytes] = {}
    for at, entry in enumerate(entries):
        if not entry.flag_bits & _UTF8_NAME and not entry.filename.isascii():
            with suppress(UnicodeError):
                undecided[at] = entry.filename.encode("cp437")  # undoes Python's guess
                names[at] = undecided[at].decode("utf-8")  # macOS writes that without saying so
                del undecided[at]
    written = b"/".join(undecided.values())
    page = max(_CODE_PAGES, key=lambda page: _sense(written.decode(page, "replace")))
    for at, name in undecided.items():
        names[at] = name.decode(page, "replace")
    return [name.replace("\\", "/") for name in names]


def _sense(text: str) -> int:
    """How much of the text is spelled as Arabic or a Western language, or is a card's word."""
    score = 0
    for word in set(_WORDS.findall(text)):
        if not word.isascii() and _SPELLINGS.fullmatch(word):
            known = any(folded(word) in words for words in (RANK_WORDS, SUIT_WORDS, OTHER_WORDS))
            score += len(word) * (3 if known else 1)
    return score
