"""Reading pictures whose names tell no card: one for each card, or several cards in each."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from pathlib import PurePosixPath

from conquian_desktop.decks.errors import DeckError
from conquian_desktop.decks.importing.cutting import CardsPicture, straightened
from conquian_desktop.decks.importing.found import Found, ImportChoices
from conquian_desktop.decks.importing.names import suit_in
from conquian_desktop.decks.importing.ordering import ORDERS, arrange, in_groups, in_order
from conquian_desktop.decks.importing.picture_sets import picture_sets
from conquian_desktop.decks.importing.scans import Cut, Scan
from conquian_desktop.decks.library import BACK
from conquian_desktop.rules.cards import JOKER
from conquian_desktop.words import Phrase

MOST_SCANS = 16  # more pictures than this are taken for a card each
_MOST_PICTURES = 120
_MOST_EXTRAS = 6  # are looked at for a joker and a back

_BY_ORDER = Phrase(
    "The cards were placed by their order. Check that each row shows the suit that it is named "
    "for, and drag it by its name if not. To swap two cards, drag one onto the other."
)
_UNEVEN = Phrase("The suits did not come out even, so a card may have been missed.")
_NONE_FOUND = Phrase(
    "No card could be made out in {file}. Cards show best when they lie apart on a plain, dark "
    "cloth. You can also outline them yourself."
)


class Unnamed:
    def __init__(
        self, names: list[str], page: Callable[[str], CardsPicture], pixels: Callable[[str], int]
    ) -> None:
        self._names, self._page = in_order(names), page
        by_stem: dict[str, list[str]] = {}
        for name in self._names:
            by_stem.setdefault(PurePosixPath(name).stem, []).append(name)
        self._sets = picture_sets(by_stem, pixels) if len(by_stem) >= 40 else {}
        self._scanned: dict[str, Scan] = {}

    @property
    def to_scan(self) -> list[str]:
        return self._names if len(self._names) <= MOST_SCANS else []

    def scan(self, name: str) -> Scan:
        if name not in self._scanned:
            self._scanned[name] = self._page(name).scan()
        return self._scanned[name]

    @cached_property
    def scans(self) -> tuple[Scan, ...]:
        """None where each picture is a card."""
        scans = tuple(map(self.scan, self.to_scan))
        several = any(len(scan.cards()) > 1 for scan in scans)
        return scans if several or len(scans) <= 4 else ()

    @property
    def could_be_deck(self) -> bool:
        return 0 < len(self._names) <= _MOST_PICTURES * max(1, len(self._sets))

    def place(self, found: Found, suits: str, choices: ImportChoices) -> Found:
        """Adds the cards to what was found by name, which is a back or a joker at most."""
        scans = choices.scans or self.scans
        found = replace(found, scans=scans, by_order=True, warnings=[], picture_sets=[])
        if scans:
            found.cuts, groups, names = _cut_up(scans)
            found.warnings += _counts(scans)
        else:
            chosen = found.offer_sets(self._sets, choices.picture_set)
            groups = in_groups([files[0] for files in chosen.values()] or self._names)
            if self._starts_with_back(groups[0]):
                groups[0].append(groups[0].pop(0))
            names = [group[0].rpartition("/")[0] or group[0] for group in groups]
        told = [
            suit_in(name) if len(group) <= 15 else ("", "")
            for name, group in zip(names, groups, strict=True)
        ]
        suits = suits or max((family for _, family in told), default="")
        ordered = arrange(groups, suits, choices.reading, [suit for suit, _ in told])
        claims = {slot: [name] for slot, name in ordered.faces.items()}
        others = self._joker_and_back(ordered.extras[-_MOST_EXTRAS:], found.cuts)
        found.claims = claims | others | found.claims
        found.spare = [name for name in ordered.extras if name not in found.used.values()]
        found.about = replace(found.about, suits=ordered.suits)
        found.readings, found.reading = ORDERS, ordered.order
        found.warnings += [_UNEVEN] * ordered.uneven + [_BY_ORDER] * bool(claims)
        return found

    def _starts_with_back(self, names: list[str]) -> bool:
        """As when the back is number 0. In a dark deck, every card looks like one."""
        return len(names) > 40 and [
            BACK in self._joker_and_back([name], {}) for name in names[:3]
        ] == [True, False, False]

    def _joker_and_back(self, extras: list[str], cuts: dict[str, Cut]) -> dict[str, list[str]]:
        """A back has the least bare paper. A blank card is neither."""
        from conquian_desktop.decks.finding.cards import paper_and_ink

        looks = {}
        for name in extras:
            cut = cuts.get(name)
            try:
                image = self._page(cut.file if cut else name).overview(1100 if cut else 200)
            except DeckError:
                continue
            if cut:
                image = straightened(image, cut.as_stored(), cut.aspect)
            looks[name] = paper_and_ink(image, dim=bool(cut and cut.photo))
        back = min(looks, key=lambda name: looks[name][0], default="")
        back = back if back and looks[back][0] < 0.45 else ""
        jokers = [name for name, (paper, ink) in looks.items() if name != back and ink > 0.03]
        return {slot: [name] for slot, name in ((BACK, back), (JOKER, [*jokers, ""][0])) if name}


def _cut_up(scans: tuple[Scan, ...]) -> tuple[dict[str, Cut], list[list[str]], list[str]]:
    """Each card's cut by a name for it; the names in groups; and each group's file."""
    from conquian_desktop.decks.finding.cards import aspect_of_cards

    aspect = aspect_of_cards(list(scans))
    full = [scan for scan in scans if len(scan.cards()) > 3]
    cuts: dict[str, Cut] = {}
    groups, files = [], []
    # A photo of just the back or the jokers goes last, whenever it was taken.
    for scan in sorted(scans, key=lambda scan: scan not in full):
        numbered = {card: f"{scan.file} #{at}" for at, card in enumerate(scan.cards(), 1)}
        for card, name in numbered.items():
            cuts[name] = Cut(scan.file, card, aspect, scan.turns, scan.photo)
        # A picture is one suit, unless it holds more; then each of its rows may be one.
        rows = scan.rows() if len(numbered) > 15 else [scan.cards()] * bool(numbered)
        groups += [[numbered[card] for card in row] for row in rows]
        files += [scan.file * (len(rows) == 1)] * len(rows)
    return cuts, groups, files


def _counts(scans: tuple[Scan, ...]) -> list[Phrase]:
    counts = [len(scan.cards()) for scan in scans]
    notes = [_NONE_FOUND.fill(file=scan.file) for scan in scans if not scan.cards()]
    if sum(counts):
        each = " + ".join(map(str, counts))
        notes.insert(0, Phrase("Cards found: {count}.", count=each))
    return notes
