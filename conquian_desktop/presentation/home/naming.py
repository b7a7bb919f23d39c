"""How Home names and pictures people, characters and games."""

from collections.abc import Iterable

from conquian_desktop.games.bots.characters import CHARACTERS
from conquian_desktop.games.bots.levels import LEVELS
from conquian_desktop.play.progress_kits import progress_kits
from conquian_desktop.play.tallies import Other
from conquian_desktop.play.your_game import YourGame
from conquian_desktop.presentation.home.values import Art, Face
from conquian_desktop.presentation.table.story import character_of
from conquian_desktop.storage.notes import Notes
from conquian_desktop.storage.profiles import OWN_PICTURE, Profile, Profiles
from conquian_desktop.words import tr

_GUESTS = ("person-sun", "person-moon", "person-star", "person-rose", "person-cactus")


def listed(names: Iterable[object]) -> str:
    """Such as "Fox, Owl and Wolf"."""
    *first, last = map(str, names)
    commas = tr(", ", meaning="between the items of a list").join(first)
    return tr("{name} and {partner}", name=commas, partner=last) if first else last


def face_of(profiles: Profiles, profile: Profile) -> Face:
    built_in = "" if profile.portrait == OWN_PICTURE else profile.portrait
    return profiles.picture(profile.id) or built_in or _GUESTS[0]


def face_in(profiles: Profiles, table: Notes, seat: int) -> Face:
    if seat not in table.people:
        return character_of(table, seat)
    profile = profiles.get(table.players[seat].profile)
    return face_of(profiles, profile) if profile else _GUESTS[seat]


def name_of_other(profiles: Profiles, other: Other) -> str:
    """A profile goes by the name that it has now."""
    if other.computer in CHARACTERS:
        return str(CHARACTERS[other.computer].name)
    if other.computer:
        return str(LEVELS[other.computer])
    profile = profiles.get(other.profile)
    return (profile and profile.name) or other.name or tr("Guest")


def face_of_other(profiles: Profiles, other: Other) -> Face:
    if other.computer:
        return other.computer if other.computer in CHARACTERS else ""
    profile = profiles.get(other.profile)
    return face_of(profiles, profile) if profile else _GUESTS[other.seat % len(_GUESTS)]


def art_of(yours: YourGame) -> Art:
    showcases = progress_kits()[yours.game].showcases
    showcase = showcases.get(yours.preset.name) or next(iter(showcases.values()))
    return Art(yours.game, tuple(showcase.cards.split()))
