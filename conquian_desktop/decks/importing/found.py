"""A deck as it was understood, before it is stored."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from operator import attrgetter
from typing import NamedTuple

from conquian_desktop.decks.importing.names import Named, Word
from conquian_desktop.decks.importing.ordering import Run
from conquian_desktop.decks.importing.scans import Cut, Scan
from conquian_desktop.decks.library import BACK
from conquian_desktop.decks.manifest import Manifest
from conquian_desktop.rules.cards import FACES, JOKER, RANKS, SUITS
from conquian_desktop.words import Phrase, digits, tr, tr_n
from conquian_desktop.words.cards import card_title

SLOTS = (*FACES, BACK)
_SUIT_TITLES = {
    "french": (
        Phrase("Clubs", meaning="heading: French suit"),
        Phrase("Diamonds", meaning="heading"),
        Phrase("Hearts", meaning="heading"),
        Phrase("Spades", meaning="heading"),
    ),
    "spanish": (
        Phrase("Clubs", meaning="heading: Spanish suit, bastos"),
        Phrase("Coins", meaning="heading"),
        Phrase("Cups", meaning="heading"),
        Phrase("Swords", meaning="heading"),
    ),
}
_RANK_TITLES = {
    "A": Phrase("Ace", meaning="heading"),
    "J": Phrase("Jack", meaning="heading: French court"),
    "Q": Phrase("Queen", meaning="heading"),
    "K": Phrase("King", meaning="heading"),
}
_SPANISH_RANK_TITLES = {
    "J": Phrase("Jack", meaning="heading: Spanish court, sota"),
    "Q": Phrase("Knight", meaning="heading"),
}
_MOST_NAMED = 6  # files or cards in one note


def slot_title(slot: str, suits: str) -> str:
    return tr("Back", meaning="of a card") if slot == BACK else card_title(slot, suits)


def suit_title(suit: str, suits: str) -> str:
    return str(_SUIT_TITLES[suits][SUITS.index(suit)])


def rank_title(rank: str, suits: str) -> str:
    titles = _RANK_TITLES | (_SPANISH_RANK_TITLES if suits == "spanish" else {})
    return str(titles.get(rank, digits(rank.replace("T", "10"))))


def some_of(items: list[str], most: int = _MOST_NAMED) -> str:
    """A list that is cut short. It may be made where the player's language isn't known."""
    return ", ".join(items[:most] + ["…"] * (len(items) > most))


def _listed(items: list[str]) -> str:
    return tr(", ", meaning="between the items of a list").join(items)


class ImportChoices(NamedTuple):
    """What the player has decided about a source. What is empty is left to the import."""

    suits: str = ""
    reading: str = ""  # a key of `Found.readings`
    picture_set: str = ""
    scans: tuple[Scan, ...] = ()
    words: tuple[Word, ...] = ()
    words_settled: bool = False  # by the player, and not by the cards' looks


@dataclass
class Found:
    """Which picture each card takes, what was guessed, and what the player may choose instead."""

    about: Manifest  # always with a name and a suit family
    claims: dict[str, list[str]]  # for each card and the back, the picture in use and its rivals
    full_pack: dict[str, str] = field(default_factory=dict)
    spare: list[str] = field(default_factory=list)  # pictures whose names tell no card
    ignored: list[str] = field(default_factory=list)  # every file that is not in use
    warnings: list[Phrase] = field(default_factory=list)
    theme: bool = False  # made for another program, to its format
    readings: dict[str, Phrase] = field(default_factory=dict)  # numberings or orders that fit
    reading: str = ""
    picture_sets: list[str] = field(default_factory=list)
    picture_set: str = ""
    by_order: bool = False  # no name told a card
    scans: tuple[Scan, ...] = ()  # the pictures that cards are cut from
    one_each: bool = False  # each of those is a photo of one card
    cuts: dict[str, Cut] = field(default_factory=dict)  # by the names that stand in `claims`
    trim: bool = False  # a card that sits small in its picture is cut out
    suits_guessed: bool = False  # from the numbers alone
    runs: tuple[Run, ...] = ()  # for cards that were placed by their order or their numbers
    words: tuple[Word, ...] = ()  # in the names, and in no language that we know

    def trims(self, name: str) -> bool:
        """Not a photo whose outline the player may correct, or remove."""
        return self.trim and all(scan.file != name for scan in self.scans)

    def offer_numberings(self, named: Named) -> None:
        self.suits_guessed = named.suits_guessed
        if named.suits_guessed:
            self.warnings.append(
                Phrase("The suits were taken to be Spanish, since the numbers stop at 12.")
            )
        if named.numbered:
            ranks = [rank for rank in RANKS if any(rank + suit in named.claims for suit in SUITS)]
            self.runs = tuple(Run(tuple(rank + suit for rank in ranks)) for suit in SUITS)
        if named.numberings:
            taken, other, *_ = named.numberings
            self.readings = {
                each.key: each.label for each in sorted(named.numberings, key=attrgetter("key"))
            }
            self.reading = taken.key
            two_ways = Phrase(
                "The numbers can be read in two ways. In use: “{taken}”. The other: “{other}”."
            )
            self.warnings.append(two_ways.fill(taken=taken.label, other=other.label))

    def offer_words(self, words: tuple[Word, ...], settled: bool) -> None:
        self.words = words
        if words and not settled:
            guessed = Phrase(
                "The meaning of some words in the names was guessed ({words}). Press “Which word "
                "is which…” to check."
            )
            self.warnings.append(guessed.fill(words=some_of([word.text for word in words], 4)))

    def offer_sets(
        self, sets: dict[str, dict[str, list[str]]], chosen: str
    ) -> dict[str, list[str]]:
        """Gives the one to use, if there is a choice."""
        if sets:
            self.picture_sets = list(sets)
            self.picture_set = chosen if chosen in sets else self.picture_sets[0]
            several = Phrase("There are several sets of pictures ({sets}). In use: {taken}.")
            self.warnings.append(several.fill(sets=", ".join(sets), taken=self.picture_set))
        return sets.get(self.picture_set, {})

    @property
    def used(self) -> dict[str, str]:
        return {slot: self.claims[slot][0] for slot in SLOTS if slot in self.claims}

    @property
    def conflicts(self) -> dict[str, list[str]]:
        # A second joker or back is part of a theme's format.
        usual = (JOKER, BACK) if self.theme else ()
        return {
            slot: self.claims[slot]
            for slot in SLOTS
            if len(self.claims.get(slot, ())) > 1 and slot not in usual
        }

    @cached_property
    def short_names(self) -> dict[str, str]:
        """Each picture's name without its folders, unless another picture has that name too."""
        short = {path: path.rpartition("/")[2] for path in chain(self.spare, *self.claims.values())}
        uses = Counter(short.values())
        return {path: name if uses[name] == 1 else path for path, name in short.items()}

    def conflict_note(self, slot: str, suits: str) -> str:
        files = [self.short_names[path] for path in self.claims[slot]]
        return tr(
            "{card}: several files claim it ({files}). {file} is used unless you choose another.",
            card=slot_title(slot, suits),
            files=_listed(files[:_MOST_NAMED] + ["…"] * (len(files) > _MOST_NAMED)),
            file=files[0],
        )


def missing_notes(slots: list[str], suits: str) -> list[str]:
    no_high_numbers = Phrase(
        "The number cards stop at seven. Only Konkan needs eights, nines and tens, and takes the "
        "built-in ones."
    )
    no_tens = Phrase("There are no tens. Only Konkan needs them, and takes the built-in ones.")
    notes = []
    for ranks, note in (("89T", no_high_numbers), ("T", no_tens)):
        unneeded = {rank + suit for rank in ranks for suit in SUITS}
        if unneeded <= set(slots):
            notes.append(str(note))
            slots = [slot for slot in slots if slot not in unneeded]
    # The joker and the back are named apart, so that found and missing add up to the pack.
    named = slots if len(slots) <= _MOST_NAMED else [s for s in slots if s in (JOKER, BACK)]
    if named:
        cards = _listed([slot_title(slot, suits) for slot in named])
        notes.insert(0, tr("Missing, and so drawn from the built-in deck: {cards}.", cards=cards))
    if counted := len(slots) - len(named):
        many = tr_n(
            "{n} card is missing, and so drawn from the built-in deck.",
            "{n} cards are missing, and so drawn from the built-in deck.",
            counted,
        )
        notes.insert(0, many)
    return notes
