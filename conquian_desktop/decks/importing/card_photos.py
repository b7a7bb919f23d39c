"""Sets in which each card has a photo, or a scan, of its own. Each is judged alone."""

from collections.abc import Callable
from functools import cache
from math import dist

from conquian_desktop.decks.errors import DeckError
from conquian_desktop.decks.importing.cutting import CardsPicture
from conquian_desktop.decks.importing.found import Found, some_of
from conquian_desktop.decks.importing.scans import Cut, Scan, is_card_shaped, middle, size_of
from conquian_desktop.words import Phrase, Plural


class CardPhotos:
    """Finds the card in each picture, once, and tells which pictures are left whole."""

    def __init__(self, page: Callable[[str], CardsPicture]) -> None:
        self._page = page
        self.scan = cache(self._scan)

    def _scan(self, name: str) -> Scan | None:
        """None for a picture that is no photo."""
        try:
            page = self._page(name)
            return page.lone_cards() if page.may_be_photo else None
        except DeckError:
            return None  # told when the picture is asked for, if it ever is

    def scans(self, names: list[str]) -> tuple[Scan, ...]:
        """One for each photo, with its card or none. Empty if these pictures are no photos."""
        scans = [_with_one_card(scan) for name in names if (scan := self.scan(name))]
        # What looks like a card on a few of a deck's cards is a part of their design.
        doubtful = [scan for scan in scans if not scan.photo or _is_card_shaped(scan)]
        if sum(bool(scan.outlines) for scan in doubtful) < len(names) / 4:
            scans = [scan for scan in scans if scan not in doubtful]
        return tuple(scans)


def cuts_of(scans: tuple[Scan, ...]) -> dict[str, Cut]:
    """By each photo's name."""
    if not scans:
        return {}
    from conquian_desktop.decks.finding.cards import aspect_of_cards

    scans = tuple(map(_with_one_card, scans))
    aspect = aspect_of_cards(list(scans))
    return {
        scan.file: Cut(scan.file, scan.outlines[0], aspect, scan.turns, scan.photo)
        for scan in scans
        if scan.outlines
    }


def offer_outlines(found: Found, scans: tuple[Scan, ...]) -> None:
    """Has each card cut out of its photo, and says how that went."""
    found.scans, found.cuts, found.one_each = scans, cuts_of(scans), True
    missed = [scan.file.rpartition("/")[2] for scan in scans if scan.file not in found.cuts]
    if not missed:
        cut = Plural(
            "{n} card was cut out of its picture.",
            "{n} cards were cut out of their pictures.",
            len(scans),
        )
        found.warnings.append(cut)
    else:
        found.warnings.append(none_found(missed))


def none_found(files: list[str]) -> Phrase:
    return Plural(
        "No card was found in {n} picture: {files}. Press “Correct the outlines…” and click the "
        "card.",
        "No card was found in {n} pictures: {files}. Press “Correct the outlines…” and click each "
        "card.",
        len(files),
        files=some_of(files, 3),
    )


def _is_card_shaped(scan: Scan) -> bool:
    return is_card_shaped(1 / scan.shape if scan.turns % 2 else scan.shape)


def _with_one_card(scan: Scan) -> Scan:
    """The card that the photo is of: large, and near the middle."""
    cards = sorted(
        scan.cards(),
        key=lambda c: (dist(middle(c), (0.5, 0.5)) + 0.3) / max(size_of(c, scan.shape)),
    )
    return scan._replace(outlines=tuple(cards[:1]), grid=None)
