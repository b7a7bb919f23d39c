"""Has the second process read a source, and keeps the pictures for when it is read again."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from conquian_desktop.decks.importing import steps
from conquian_desktop.decks.importing.bundles import Location
from conquian_desktop.decks.importing.draft import Face, Version
from conquian_desktop.decks.importing.found import Found, ImportChoices
from conquian_desktop.decks.importing.pictures import Picture
from conquian_desktop.decks.importing.scans import Cut
from conquian_desktop.ui.decks.work import Job, Work

Then = Callable[[Any], object]


class SourceReader:
    """Turns a source and the player's choices into versions of a draft."""

    def __init__(self, location: Location, work: Work) -> None:
        self._location: Location
        if isinstance(location, tuple):
            self._location = tuple(path.absolute() for path in location)
            self.label = self._location[0].parent.name
        else:
            self._location = location.absolute()
            self.label = self._location.name
        self._work = work
        self._pictures: dict[tuple[str, Cut | None], Picture] = {}
        self.overviews: dict[str, Picture] = {}

    def open(self, then: Callable[[Version], object]) -> None:
        def search(names: list[str]) -> None:
            searches = [self._step(name, steps.search, (name,), lambda _: None) for name in names]
            self._work.run(searches, partial(self.read, ImportChoices(), then))

        self._work.run([self._step(self.label, steps.pictures_to_search, (), search)])

    def read(self, choices: ImportChoices, then: Callable[[Version], object]) -> None:
        def understood(found: Found) -> None:
            names = [*found.used.values(), *found.full_pack.values()]
            self._fetch(found, names, lambda: then(Version(found, choices, self._faces(found))))

        self._work.run([self._step(self.label, steps.understand, (choices,), understood)])

    def face(self, found: Found, name: str, then: Callable[[Face], object]) -> None:
        self._fetch(found, [name], lambda: then(Face(name, self._pictures[_key(found, name)])))

    def fetch_overviews(self, found: Found, then: Callable[[], object]) -> None:
        wanted = [
            self._step(
                name,
                steps.overview,
                (name, found.one_each),
                partial(self.overviews.__setitem__, name),
            )
            for name in (scan.file for scan in found.scans)
            if name not in self.overviews
        ]
        self._work.run(wanted, then)

    def _step(
        self, file: str, step: Callable[..., object], arguments: tuple[object, ...], then: Then
    ) -> Job:
        return Job(file, step, (self._location, *arguments), then)

    def _fetch(self, found: Found, names: Iterable[str], then: Callable[[], object]) -> None:
        keys = {_key(found, name) for name in names} - self._pictures.keys()
        wanted = [
            self._step(
                key[0],
                steps.picture_from_source,
                (*key, found.trims(key[0])),
                partial(self._pictures.__setitem__, key),
            )
            # By name, so that each photo is opened once.
            for key in sorted(keys, key=lambda key: key[0])
        ]
        self._work.run(wanted, then)

    def _faces(self, found: Found) -> dict[str, Face]:
        return {
            slot: Face(
                name,
                self._pictures[_key(found, name)],
                indexed=slot in found.about.add_index,
                full_pack=self._pictures.get((found.full_pack.get(slot, ""), None)),
            )
            for slot, name in found.used.items()
        }


def _key(found: Found, name: str) -> tuple[str, Cut | None]:
    return name, found.cuts.get(name)
