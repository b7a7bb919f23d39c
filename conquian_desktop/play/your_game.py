"""The game that a person plays: its rules, its name, and the table that it is dealt at."""

from collections.abc import Hashable
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple, cast

from conquian_desktop.games.registry import GAMES, rules_of
from conquian_desktop.play import house_rules
from conquian_desktop.play.new_games import record_for
from conquian_desktop.rules.game import Game, Options
from conquian_desktop.rules.options import Preset
from conquian_desktop.rules.refusal import Refusal
from conquian_desktop.storage.history import HistoryError
from conquian_desktop.storage.profiles import Profiles
from conquian_desktop.storage.progress import Progress
from conquian_desktop.storage.records import Record
from conquian_desktop.storage.settings import Settings
from conquian_desktop.words import Phrase

_SECTION = "your_game"


@lru_cache(256)
def _nearest(game: Any, options: Options) -> Preset:
    return house_rules.nearest(game, game.presets, vars(options))


def preset_of(game: Game, options: Options) -> Preset:
    """The game's own preset that these rules are most like."""
    return _nearest(cast(Hashable, game), options)


def name_of(game: Game, options: Options) -> Phrase:
    """What its players call the game under these rules, such as "Hand"."""
    return preset_of(game, options).title


class YourGame(NamedTuple):
    """A game with all its house rules, the size of the table among them."""

    game: str
    options: Options

    @property
    def rules(self) -> Game:
        return rules_of(self.game)

    @property
    def chosen(self) -> dict[str, int]:
        return dict(vars(self.options))

    @property
    def preset(self) -> Preset:
        return preset_of(self.rules, self.options)

    def named_preset(self, saved: house_rules.Saved) -> Preset:
        """The house rules that the player saved, if these are they, and else the preset."""
        own = filter(house_rules.saved_name, house_rules.presets_of(self.rules, saved))
        same = (each for each in own if not house_rules.differences(self.rules, each, self.chosen))
        return next(same, self.preset)


def with_rules(game: str, chosen: house_rules.Chosen) -> YourGame:
    """May raise `Refusal`."""
    return YourGame(game, rules_of(game).options(chosen))


def played_in(record: Record) -> YourGame:
    return YourGame(record.sitting.game.name, record.sitting.options)


def stored(progress: Progress) -> YourGame | None:
    """None until the person has chosen, and also if what is stored can't be played."""
    section = progress.section(_SECTION)
    game, chosen = section.get("game"), section.get("options")
    if isinstance(game, str) and game in GAMES and isinstance(chosen, dict):
        with suppress(Refusal):
            return with_rules(game, chosen)
    return None


def store(progress: Progress, yours: YourGame) -> None:
    if stored(progress) != yours:
        progress.update({_SECTION: {"game": yours.game, "options": yours.chosen}})


def last_filed(profiles: Profiles) -> YourGame | None:
    """The rules of the current profile's latest game in the history."""
    history = profiles.history()
    with suppress(HistoryError):  # it says so itself when the player needs it
        if history.exists and (entries := history.entries()):
            setup = entries[-1].summary.setup
            return with_rules(setup.game, dict(setup.options))
    return None


def in_settings(settings: Settings) -> YourGame:
    """What was last chosen on this computer, by anybody."""
    return with_rules(settings.game, settings.house_rules.get(settings.game, {}))


def usual_record(profiles: Profiles, settings: Settings) -> Record:
    """A new game of the current profile's."""
    yours = stored(profiles.progress()) or last_filed(profiles) or in_settings(settings)
    return record_for(yours.rules, yours.options, settings)
