"""The choices of New game, which always leave a table that can be dealt."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from conquian_desktop.games.bots.characters import CHARACTERS
from conquian_desktop.games.bots.levels import LEVELS
from conquian_desktop.games.registry import kit_of, rules_of
from conquian_desktop.play import house_rules, your_game
from conquian_desktop.play.profile_switch import SettingsInForce
from conquian_desktop.play.seating import Seating
from conquian_desktop.presentation.home.choosing import GameChooser, Offer, offers
from conquian_desktop.presentation.home.naming import face_in, face_of
from conquian_desktop.presentation.home.values import Art, Face, Item
from conquian_desktop.presentation.table.story import seat_names
from conquian_desktop.rules.game import Game
from conquian_desktop.rules.options import PLAYERS, HouseRule, Preset
from conquian_desktop.storage.notes import Player, read_player
from conquian_desktop.storage.profiles import Profiles
from conquian_desktop.words import one_line, tr

GUEST = "guest"
LONGEST_RULES_NAME = house_rules.LONGEST_NAME


class SeatView(NamedTuple):
    """One seat at the pictured table."""

    name: str
    note: str
    face: Face
    side: int | None  # where there are partners; the first person's is 0


class RuleView(NamedTuple):
    """One house rule, with its value and those that it can be given."""

    rule: HouseRule
    value: int
    allowed: tuple[int, ...]


class TableView(NamedTuple):
    """All that New game shows."""

    game: str
    offers: tuple[Item, ...]
    chosen: str  # the key of one of them
    about: str
    is_saved: bool
    sizes: tuple[int, ...]
    seats: tuple[SeatView, ...]
    clockwise: bool
    lengths: dict[int, str]  # empty if the match has no length to choose
    length: int
    rules: tuple[RuleView, ...]
    people: int
    remark: str


class SeatOffers(NamedTuple):
    """Who could sit in one seat, beside the characters and the levels."""

    people: tuple[Item, ...]
    sitting: str  # the key of the profile, character or level that is there, or `GUEST`
    name: str  # of a guest or a plain level
    may_be_guest: bool


def _with_value(rule: HouseRule, value: int) -> str:
    return tr("{rule}: {value}", rule=rule.title, value=house_rules.worded(value))


class NewGame:
    """Nothing but saved rules is kept until `deal`, which makes these rules the person's game."""

    def __init__(
        self,
        chooser: GameChooser,
        profiles: Profiles,
        settings: SettingsInForce,
        deal: Callable[[], None],
    ) -> None:
        self._chooser, self._profiles, self._settings, self._deal = (
            chooser,
            profiles,
            settings,
            deal,
        )
        self._offer, self._remark = chooser.offer, ""
        self._by_game = {**settings.now.house_rules, self._offer.game: chooser.yours.chosen}
        self._seating = Seating(settings.now, profiles, self._chosen[PLAYERS.name])

    @property
    def _game(self) -> Game:
        return rules_of(self._offer.game)

    @property
    def _chosen(self) -> dict[str, int]:
        return house_rules.in_full(self._game, self._by_game.get(self._offer.game, {}))

    @property
    def _presets(self) -> list[Preset]:
        return house_rules.presets_of(self._game, self._settings.now.saved_rules)

    @property
    def _ending(self) -> HouseRule | None:
        """The rule that ends the match: its length, or the one that has taken its place."""
        rules = self._game.house_rules
        return next((rule for rule in rules if rule.length and rule.applies(self._chosen)), None)

    def view(self) -> TableView:
        game, chosen, settings = self._game, self._chosen, self._settings.now
        options, length = game.options(chosen), house_rules.length_rule(game)
        ending = self._ending
        lengths: Iterable[int] = ending.values if ending else ()
        if ending and ending is not length:  # it is switched off among the house rules
            lengths = filter(None, self._allowed(ending))
        usual = kit_of(game.name).table_kit.style(options).clockwise
        size, *rules = game.house_rules
        return TableView(
            game.name,
            tuple(offer.item for offer in offers(settings.saved_rules)),
            self._offer.key,
            self._about(),
            bool(house_rules.saved_name(self._offer.preset)),
            tuple(size.values),
            self._seats(game.sides(options)),
            settings.direction == "clockwise" if settings.direction else usual,
            {n: str(house_rules.length_title(ending, n)) for n in lengths if ending},
            chosen[ending.name] if ending else 0,
            tuple(
                RuleView(rule, chosen[rule.name], self._allowed(rule))
                for rule in rules
                if rule is not length
            ),
            len(self._seating.notes.people),
            self._remark,
        )

    def _allowed(self, rule: HouseRule) -> tuple[int, ...]:
        """Where only the usual values are listed, another rule gives way to them if it must."""
        if rule.usual:
            return tuple(sorted({*rule.usual, self._chosen[rule.name]}))
        return tuple(house_rules.allowed(self._game, self._chosen, rule))

    def _about(self) -> str:
        """Saved rules have no description of their own, so they are told by the nearest preset."""
        game, preset, chosen = self._game, self._offer.preset, self._chosen
        if house_rules.saved_name(preset) and not house_rules.differences(game, preset, chosen):
            preset = house_rules.nearest(game, game.presets, chosen)
        if changes := house_rules.differences(game, preset, chosen):
            listed = tr("; ").join(_with_value(rule, chosen[rule.name]) for rule in changes)
            return tr("Differs from {preset}. {changes}.", preset=preset.title, changes=listed)
        return str(preset.explanation)

    def _seats(self, sides: tuple[tuple[int, ...], ...]) -> tuple[SeatView, ...]:
        table, seats = self._seating.notes, []
        ordered = sorted(sides, key=lambda side: table.people[0] not in side)
        for seat, (player, name) in enumerate(
            zip(table.players, seat_names(table).titles, strict=True)
        ):
            note = str(LEVELS[player.level])
            if player.human:
                note = tr("Person") if self._profiles.get(player.profile) else tr("Guest")
            side = next((n for n, s in enumerate(ordered) if seat in s and len(s) > 1), None)
            if side is not None:
                note = tr("{who} · side {number}", who=note, number=side + 1)
            seats.append(SeatView(str(name), note, face_in(self._profiles, table, seat), side))
        return tuple(seats)

    def choose_rules(self, key: str) -> None:
        self._offer = next(
            each for each in offers(self._settings.now.saved_rules) if each.key == key
        )
        self._set(house_rules.switched_to(self._game, self._offer.preset, self._chosen))

    def choose_size(self, count: int) -> None:
        game, preset = self._game, self._offer.preset
        rules = house_rules.with_players(game, self._chosen, count, preset)
        own_size = count in preset.options and not house_rules.differences(game, preset, rules)
        self._change(rules, rules if own_size else {**self._chosen, PLAYERS.name: count})

    def choose_length(self, value: int) -> None:
        if rule := self._ending:
            self.choose_rule(rule.name, value)

    def choose_rule(self, name: str, value: int) -> None:
        """A value that the rule never takes changes nothing, and is answered with the reason."""
        rule, wanted = next(r for r in self._game.house_rules if r.name == name), {name: value}
        if value in rule.values:
            rules = house_rules.with_rule(self._game, self._chosen, name, value)
            self._change(rules, {**self._chosen, **wanted})
        else:
            lowest = next(each for each in rule.values if each)
            words = tr(
                "Choose a number from {lowest} to {highest}.",
                lowest=lowest,
                highest=rule.values[-1],
            )
            self._remark = words

    def _set(self, rules: dict[str, int]) -> None:
        self._by_game[self._offer.game], self._remark = rules, ""
        self._seating.resize(rules[PLAYERS.name])

    def _change(self, rules: dict[str, int], wanted: house_rules.Chosen) -> None:
        """Says so if another rule has had to give way to the one that was wanted."""
        game = self._game
        exact = [each for each in self._presets if not house_rules.differences(game, each, rules)]
        if exact and self._offer.preset not in exact:
            self._offer = Offer(game.name, house_rules.nearest(game, exact, rules))
        self._set(rules)
        if reason := house_rules.clash(game, wanted):
            moved = (rule for rule in game.house_rules if rules[rule.name] != wanted[rule.name])
            changes = tr("; ").join(_with_value(rule, rules[rule.name]) for rule in moved)
            self._remark = tr("{reason} Changed to “{change}”.", reason=reason, change=changes)

    def save_rules(self, name: str) -> None:
        game, saved = self._game, self._settings.now.saved_rules
        if not (name := one_line(name, LONGEST_RULES_NAME)):
            return
        if name.casefold() in (str(preset.title).casefold() for preset in game.presets):
            self._remark = tr(
                "The game already has rules called “{name}”. Choose another name.", name=name
            )
            return
        self._settings.change(saved_rules=house_rules.with_saved(saved, game, name, self._chosen))
        self._offer = Offer(game.name, self._presets[-1])
        self._remark = tr("“{name}” is now in the list of rules.", name=name)

    def remove_rules(self) -> str:
        """Returns their name. The rules stay chosen, so saving them undoes this."""
        game, name = self._game, house_rules.saved_name(self._offer.preset)
        saved = house_rules.without_saved(self._settings.now.saved_rules, game, name)
        self._settings.change(saved_rules=saved)
        self._offer = Offer(game.name, house_rules.nearest(game, self._presets, self._chosen))
        self._remark = tr("“{name}” is removed. Save brings it back.", name=name)
        return name

    def seat_offers(self, seat: int) -> SeatOffers:
        profiles, player = self._profiles, self._seating.players[seat]
        people = (
            Item(each.id, str(each.title), art=Art(faces=(face_of(profiles, each),)))
            for each in profiles.all
        )
        key = (player.profile or GUEST) if player.human else player.character or player.level
        name = "" if player.profile else player.name
        return SeatOffers(tuple(people), key, name, self._seating.may_be_guest(seat))

    def seat(self, seat: int, key: str, name: str = "") -> None:
        """`key` is a profile, a character, a level or `GUEST`. The last two may have a name."""
        if profile := self._profiles.get(key):
            player = profile.player
        elif key in CHARACTERS:
            player = Player(level=CHARACTERS[key].level, character=key)
        else:
            player = read_player({"name": name, "level": key, "human": key == GUEST})
        self._seating.put(seat, player)
        self._remark = ""

    def deal(self, hands_open: bool, skip_passes: bool) -> None:
        yours = your_game.with_rules(self._offer.game, self._chosen)
        self._chooser.keep(yours, self._seating, hands_open=hands_open, skip_passes=skip_passes)
        self._deal()
