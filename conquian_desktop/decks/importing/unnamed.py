"""Reading pictures whose names tell no card: one for each card, or several cards in each."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, cached_property
from itertools import chain
from pathlib import PurePosixPath

from conquian_desktop.decks.importing import by_looks
from conquian_desktop.decks.importing.by_looks import Look, LookOf
from conquian_desktop.decks.importing.card_photos import CardPhotos, cuts_of, none_found
from conquian_desktop.decks.importing.cutting import CardsPicture
from conquian_desktop.decks.importing.found import Found, ImportChoices
from conquian_desktop.decks.importing.names import suit_in
from conquian_desktop.decks.importing.ordering import (
    ORDERS,
    Ordered,
    arrange,
    decks_in,
    in_groups,
    in_order,
)
from conquian_desktop.decks.importing.picture_sets import picture_sets
from conquian_desktop.decks.importing.scans import Cut, Scan
from conquian_desktop.decks.library import BACK
from conquian_desktop.words import Phrase

MOST_SCANS = 16  # more pictures than this are never taken for sheets
_MOST_PICTURES = 120
_MOST_EXTRAS = 6  # are looked at for a joker and a back
_CLEARLY_BETTER = 0.3  # in `by_looks.fitness`, for another order than the usual one

_BY_ORDER = Phrase(
    "The cards were placed by their order. Check that each row shows the suit that it is named "
    "for, and drag it by its name if not. To swap two cards, drag one onto the other."
)
_UNEVEN = Phrase("The suits did not come out even, so a card may have been missed.")
_TWO_DECKS = Phrase("There is more than one deck here. Choose yours under “Deck”.")


class Unnamed:
    """Places pictures, or the cards cut from them, by their order and their looks."""

    def __init__(
        self,
        names: list[str],
        page: Callable[[str], CardsPicture],
        pixels: Callable[[str], int],
        photos: CardPhotos,
        look: Callable[[str, Cut | None], Look],
    ) -> None:
        self._names, self._photos, self._look = in_order(names), photos, look
        by_stem: dict[str, list[str]] = {}
        for name in self._names:
            by_stem.setdefault(PurePosixPath(name).stem, []).append(name)
        self._sets = picture_sets(by_stem, pixels) if len(by_stem) >= 40 else {}
        self.scan = cache(lambda name: page(name).scan())

    @property
    def to_scan(self) -> list[str]:
        return self._names if len(self._names) <= MOST_SCANS else []

    def pictures(self, picture_set: str = "") -> list[str]:
        chosen = self._sets.get(picture_set) or next(iter(self._sets.values()), {})
        return [files[0] for files in chosen.values()] or self._names

    @cached_property
    def scans(self) -> tuple[Scan, ...]:
        """None where each picture is a card."""
        if scans := tuple(map(self.scan, self.to_scan)):
            several = any(len(scan.cards()) > 1 for scan in scans)
            return scans if several or len(scans) <= 4 else ()
        photos = [scan for name in self.pictures() if (scan := self._photos.scan(name))]
        crowded = sum(scan.photo and len(scan.outlines) > 1 for scan in photos)
        return tuple(photos) if crowded > len(self.pictures()) / 2 else ()

    @property
    def could_be_deck(self) -> bool:
        return 0 < len(self._names) <= _MOST_PICTURES * max(1, len(self._sets))

    def place(self, found: Found, suits: str, choices: ImportChoices) -> Found:
        """Adds the cards to what was found by name, which is a back or a joker at most."""
        found = replace(found, by_order=True, warnings=[], picture_sets=[], runs=())

        def look_of(name: str) -> Look:
            return self._look(name, cuts.get(name))

        if self.scans:
            found.scans = choices.scans or self.scans
            found.cuts, groups, names = _cut_up(found.scans)
            cuts = found.cuts
            found.warnings += _counts(found.scans)
            if decks := decks_in(groups):
                found.picture_sets = [str(number + 1) for number in range(len(decks))]
                chosen = choices.picture_set in found.picture_sets
                found.picture_set = choices.picture_set if chosen else "1"
                groups = decks[int(found.picture_set) - 1]
                names = [""] * len(groups)
                found.warnings.append(_TWO_DECKS)
        else:
            found.offer_sets(self._sets, choices.picture_set)
            pictures = self.pictures(choices.picture_set)
            cuts = cuts_of(self._photos.scans(pictures))
            groups = in_groups(pictures)
            if _starts_with_back(groups[0], look_of):
                groups[0].append(groups[0].pop(0))
            names = [group[0].rpartition("/")[0] or group[0] for group in groups]
        told = [
            suit_in(name) if len(group) <= 15 else ("", "")
            for name, group in zip(names, groups, strict=True)
        ]
        suits = suits or max((family for _, family in told), default="")
        ordered = _arranged(groups, suits, choices.reading, [suit for suit, _ in told], look_of)
        others = by_looks.joker_and_back(ordered.extras[-_MOST_EXTRAS:], look_of)
        claims = {slot: [name] for slot, name in (ordered.faces | others).items()}
        found.claims = claims | found.claims
        found.spare = [name for name in ordered.extras if name not in found.used.values()]
        found.about = replace(found.about, suits=ordered.suits)
        found.readings, found.reading, found.runs = ORDERS, ordered.order, ordered.runs
        found.warnings += [_UNEVEN] * ordered.uneven + [_BY_ORDER] * bool(ordered.faces)
        return found


def _arranged(
    groups: list[list[str]], suits: str, order: str, told: list[str], look_of: LookOf
) -> Ordered:
    """The family, the order and the suits are taken from the cards' looks, where not given."""
    if not suits and by_looks.look_french(map(look_of, chain(*groups))):
        suits = "french"
    ordered = arrange(groups, suits, order, told)
    if order not in ORDERS and len(ordered.faces) >= 30:
        others = (arrange(groups, suits, each, told) for each in ORDERS)
        ordered = max(
            (ordered, *others),
            key=lambda each: (
                by_looks.fitness(each.faces, look_of) + _CLEARLY_BETTER * (each == ordered)
            ),
        )
    if ordered.suits != "french":
        return ordered
    return ordered.with_suits(by_looks.french_suits(ordered.faces, look_of, set(told) - {""}))


def _starts_with_back(names: list[str], look_of: LookOf) -> bool:
    """As when the back is number 0. In a dark deck, every card looks like one."""
    return len(names) > 40 and [
        BACK in by_looks.joker_and_back([name], look_of) for name in names[:3]
    ] == [True, False, False]


def _cut_up(scans: tuple[Scan, ...]) -> tuple[dict[str, Cut], list[list[str]], list[str]]:
    """Each card's cut by a name for it; the names in groups; and each group's file."""
    from conquian_desktop.decks.finding.cards import aspect_of_cards

    aspect = aspect_of_cards(list(scans))
    most = max(len(scan.cards()) for scan in scans)
    cuts: dict[str, Cut] = {}
    groups, files = [], []
    # Among photos of whole suits, one of just the back or the jokers goes last.
    for scan in sorted(scans, key=lambda scan: most > 8 and len(scan.cards()) <= 3):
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
    each = " + ".join(map(str, counts)) if len(counts) <= 6 else str(sum(counts))
    notes = [Phrase("Cards found: {count}.", count=each)] if sum(counts) else []
    if missed := [scan.file for scan in scans if not scan.cards()]:
        notes.append(none_found(missed))
    return notes
