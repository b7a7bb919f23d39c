"""A deck as it was understood, before it is stored."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain

from conquian_desktop.decks.library import BACK
from conquian_desktop.decks.manifest import Manifest
from conquian_desktop.rules.cards import FACES, JOKER
from conquian_desktop.words import Phrase, tr
from conquian_desktop.words.cards import card_title

SLOTS = (*FACES, BACK)
_MOST_NAMED = 6  # of the files that claim one card


def slot_title(slot: str, suits: str) -> str:
    return tr("Back", meaning="of a card") if slot == BACK else card_title(slot, suits)


def _listed(items: list[str]) -> str:
    return tr(", ", meaning="between the items of a list").join(items)


@dataclass
class Found:
    about: Manifest  # always with a name and a suit family
    claims: dict[str, list[str]]  # for each card and the back, the picture in use and its rivals
    full_pack: dict[str, str] = field(default_factory=dict)
    spare: list[str] = field(default_factory=list)  # pictures whose names tell no card
    ignored: list[str] = field(default_factory=list)  # every file that is not in use
    warnings: list[Phrase] = field(default_factory=list)
    theme: bool = False  # made for another program, to its format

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


def missing_note(slots: list[str], suits: str) -> str:
    cards = _listed([slot_title(slot, suits) for slot in slots])
    return tr("Missing, and so drawn from the built-in deck: {cards}.", cards=cards)
