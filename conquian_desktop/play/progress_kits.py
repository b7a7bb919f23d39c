"""What the ladder, the daily deals and the puzzles share."""

from conquian_desktop.games.bots.characters import CHARACTERS
from conquian_desktop.games.course import ProgressKit
from conquian_desktop.games.registry import GAMES, kit_of
from conquian_desktop.storage.notes import Player
from conquian_desktop.storage.profiles import Profile


def progress_kits() -> dict[str, ProgressKit]:
    """By game, for the games that supply them."""
    supplied = {game: kit_of(game).course.progress for game in GAMES}
    return {game: challenges for game, challenges in supplied.items() if challenges}


def seated(profile: Profile, characters: tuple[str, ...]) -> tuple[Player, ...]:
    """The person in the first seat, and then the characters."""
    others = (Player(level=CHARACTERS[each].level, character=each) for each in characters)
    return profile.player, *others
