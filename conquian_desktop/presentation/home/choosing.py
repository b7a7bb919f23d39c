"""Which game a person plays: what is offered, and keeping the answer."""

from typing import NamedTuple

from conquian_desktop.games.registry import rules_of
from conquian_desktop.play import house_rules, your_game
from conquian_desktop.play.profile_switch import SettingsInForce
from conquian_desktop.play.progress_kits import progress_kits
from conquian_desktop.play.saver import GameSaver
from conquian_desktop.play.seating import GENTLE, Seating
from conquian_desktop.play.your_game import YourGame
from conquian_desktop.presentation.home.naming import art_of
from conquian_desktop.presentation.home.values import GameChoice, Item
from conquian_desktop.rules.options import PLAYERS, Preset
from conquian_desktop.storage.copies import is_under_way
from conquian_desktop.storage.notes import write_player
from conquian_desktop.storage.profiles import FIRST
from conquian_desktop.storage.settings import Settings

_PICTURED = 6


class Offer(NamedTuple):
    """A preset, or house rules that the player saved."""

    game: str
    preset: Preset

    @property
    def key(self) -> str:
        return f"{self.game}/{self.preset.name}"

    def for_table(self, size: int = 0) -> YourGame:
        """At the preset's usual table, unless it seats that many."""
        chosen = house_rules.with_preset(rules_of(self.game), self.preset, size)
        return your_game.with_rules(self.game, chosen)

    @property
    def item(self) -> Item:
        preset = self.preset
        return Item(self.key, str(preset.title), str(preset.explanation), art_of(self.for_table()))

    @property
    def named_in_full(self) -> Item:
        """For somebody who may not know which game the preset belongs to."""
        showcase = progress_kits()[self.game].showcases.get(self.preset.name)
        return self.item._replace(title=str((showcase and showcase.title) or self.preset.title))


def offers(saved: house_rules.Saved, locale: str = "") -> list[Offer]:
    """Each game's presets and then the saved rules, with those of a locale's region first.

    The presets of its language come next, and then the other common ones.
    """
    language, region = locale.partition("_")[0], locale.rpartition("_")[2]
    ranked = []
    for game, kit in progress_kits().items():
        order = list(kit.showcases)
        for preset in house_rules.presets_of(rules_of(game), saved):
            showcase = kit.showcases.get(preset.name)
            places, common = (showcase.places, showcase.common) if showcase else ((), False)
            local = region != language and region in places
            near = (not local, not (common and language in places), not common) if locale else ()
            place = order.index(preset.name) if showcase else len(order)
            ranked.append((near, list(progress_kits()).index(game), place, Offer(game, preset)))
    return [each[-1] for each in sorted(ranked, key=lambda each: each[:-1])]


class GameChooser:
    """The current person's game. One who has played but never chosen has what they last played."""

    def __init__(self, saver: GameSaver, settings: SettingsInForce) -> None:
        self._saver, self._profiles, self._settings = saver, saver.profiles, settings

    @property
    def is_newcomer(self) -> bool:
        return self._known() is None

    @property
    def yours(self) -> YourGame:
        return self._known() or your_game.in_settings(self._settings.now)

    @property
    def offer(self) -> Offer:
        return Offer(self.yours.game, self.yours.named_preset(self._settings.now.saved_rules))

    def _known(self) -> YourGame | None:
        progress = self._profiles.progress()
        if (yours := your_game.stored(progress) or self._last_played()) is not None:
            your_game.store(progress, yours)
        return yours

    def _last_played(self) -> YourGame | None:
        person, settings = self._profiles.current.id, self._settings.now
        record = self._saver.game_of(person)
        if record and (is_under_way(record) or record.sitting.deals[0].outcome):
            return your_game.played_in(record)
        if filed := your_game.last_filed(self._profiles):
            return filed
        # Before there were profiles, and for whoever only took lessons, the settings tell.
        chose = (
            settings.house_rules or settings.game != Settings().game or settings.tutorial_offered
        )
        used = (person == FIRST and chose) or any(self._profiles.progress().sections().values())
        return your_game.in_settings(settings) if used else None

    def choice(self, locale: str, key: str = "", size: int = 0) -> GameChoice:
        """With that offer and size of table marked, or else the person's own."""
        offered = {each.key: each for each in offers(self._settings.now.saved_rules, locale)}
        first = next(iter(offered.values()))
        chosen = offered.get(key) or (first if self.is_newcomer else self.offer)
        items = [each.named_in_full for each in offered.values()]
        return GameChoice(
            tuple(items[:_PICTURED]),
            tuple(items[_PICTURED:]),
            chosen.named_in_full,
            tuple(sorted({*chosen.preset.options, self._answer(chosen, 0).options.players})),
            self._answer(chosen, size).options.players,
            self.is_newcomer,
        )

    def _answer(self, offer: Offer, size: int) -> YourGame:
        """A person who keeps their game keeps their changes to it, and the length of a match."""
        if self.is_newcomer or offer.key != self.offer.key:
            return offer.for_table(size)
        yours = self.yours
        if size not in offer.preset.options or size == yours.chosen[PLAYERS.name]:
            return yours
        resized = house_rules.with_players(yours.rules, yours.chosen, size, offer.preset)
        return your_game.with_rules(yours.game, resized)

    def choose(self, key: str, size: int, learner: bool = False) -> None:
        settings = self._settings.now
        offered = (each for each in offers(settings.saved_rules) if each.key == key)
        yours = self._answer(next(offered, self.offer), size)
        newcomers = (GENTLE,) if learner else ()
        self.keep(yours, Seating(settings, self._profiles, yours.options.players, *newcomers))

    def keep(self, yours: YourGame, seating: Seating, **switches: bool) -> None:
        your_game.store(self._profiles.progress(), yours)
        self._settings.change(
            game=yours.game,
            house_rules={**self._settings.now.house_rules, yours.game: yours.chosen},
            players=list(map(write_player, seating.players)),
            **switches,
        )
