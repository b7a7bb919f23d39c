"""House rules as a player changes them, which always leaves a combination that can be played."""

from collections.abc import Mapping, Sequence
from typing import Any

from conquian_desktop.rules.game import Game
from conquian_desktop.rules.options import PLAYERS, HouseRule, Preset
from conquian_desktop.rules.refusal import Refusal
from conquian_desktop.words import Phrase

Chosen = Mapping[str, int]
Saved = Sequence[dict[str, Any]]  # as the settings hold them

LONGEST_NAME = 40
_SAVED = "saved:"  # how the name of a saved preset begins


def in_full(game: Game, given: Chosen) -> dict[str, int]:
    return dict(vars(game.options(given)))


def allowed(game: Game, chosen: Chosen, rule: HouseRule) -> list[int]:
    """The values that a rule can take while the others stay as they are."""
    return [value for value in rule.values if not clash(game, {**chosen, rule.name: value})]


def with_preset(game: Game, preset: Preset, players: int) -> dict[str, int]:
    """For that many players, or else for the preset's usual number."""
    players = players if players in preset.options else next(iter(preset.options))
    return in_full(game, {PLAYERS.name: players, **preset.options[players]})


def length_rule(game: Game) -> HouseRule | None:
    """The rule that says how long a match is. It is chosen apart from the preset."""
    return next((rule for rule in game.house_rules if rule.length), None)


def length_title(rule: HouseRule, value: int) -> Phrase:
    return rule.length(value) if rule.length else rule.title


def presets_of(game: Game, saved: Saved) -> list[Preset]:
    """The game's own, and then the player's."""
    own = {
        each["name"]: in_full(game, each["options"]) for each in saved if each["game"] == game.name
    }
    about = Phrase("House rules that you saved.")
    return [
        *game.presets,
        *(
            Preset(_SAVED + name, Phrase("{name}", name=name), about, {rules[PLAYERS.name]: rules})
            for name, rules in own.items()
        ),
    ]


def saved_name(preset: Preset) -> str:
    """The empty string for one of the game's own."""
    return preset.name.removeprefix(_SAVED) if preset.name.startswith(_SAVED) else ""


def without_saved(saved: Saved, game: Game, name: str) -> list[dict[str, Any]]:
    return [each for each in saved if (each["game"], each["name"]) != (game.name, name)]


def with_saved(saved: Saved, game: Game, name: str, chosen: Chosen) -> list[dict[str, Any]]:
    """They replace any of that name."""
    return [
        *without_saved(saved, game, name),
        {"game": game.name, "name": name, "options": {**chosen}},
    ]


def switched_to(game: Game, preset: Preset, chosen: Chosen) -> dict[str, int]:
    """The table keeps its size if it can, and the match its length unless the preset has one."""
    rules, length = with_preset(game, preset, chosen[PLAYERS.name]), length_rule(game)
    if length and length.name not in preset.options[rules[PLAYERS.name]]:
        rules[length.name] = chosen[length.name]
    return rules


def differences(game: Game, preset: Preset, chosen: Chosen) -> list[HouseRule]:
    usual = switched_to(game, preset, chosen)
    return [rule for rule in game.house_rules if usual[rule.name] != chosen[rule.name]]


def nearest(game: Game, presets: Sequence[Preset], chosen: Chosen) -> Preset:
    """Of equals, the player's own, and then the first."""
    return min(presets, key=lambda p: (len(differences(game, p, chosen)), not saved_name(p)))


def with_players(
    game: Game, chosen: Chosen, players: int, preset: Preset | None = None
) -> dict[str, int]:
    """The same preset if it seats that many. Otherwise a rule gives way as little as it can."""
    preset = preset or nearest(game, game.presets, chosen)
    if players in preset.options and not differences(game, preset, chosen):
        return switched_to(game, preset, {**chosen, PLAYERS.name: players})
    return with_rule(game, chosen, PLAYERS.name, players)


def clash(game: Game, wanted: Chosen) -> Phrase | None:
    """Why these rules can't be played together."""
    try:
        game.options(wanted)
    except Refusal as refusal:
        return refusal.sentence
    return None


def worded(value: int) -> object:
    return (Phrase("Yes") if value else Phrase("No")) if isinstance(value, bool) else value


def with_rule(game: Game, chosen: Chosen, name: str, value: int) -> dict[str, int]:
    """If the rules then clash, the others give way as little as they can."""
    wanted = {**chosen, name: value}
    if not clash(game, wanted):
        return wanted
    changed = in_full(game, {}) | {name: value}
    # Twice over, since one rule may fit only after another has moved.
    for rule in game.house_rules * 2:
        if rule.name != name:
            by_nearness = sorted(rule.values, key=lambda v: abs(v - wanted[rule.name]))
            fitting = (v for v in by_nearness if not clash(game, {**changed, rule.name: v}))
            changed[rule.name] = next(fitting, changed[rule.name])
    return changed
