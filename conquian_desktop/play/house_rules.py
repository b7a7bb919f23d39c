"""House rules as a player changes them, which always leaves a combination that can be played."""

from collections.abc import Mapping

from conquian_desktop.rules.game import Game
from conquian_desktop.rules.options import PLAYERS, HouseRule, Preset
from conquian_desktop.rules.refusal import Refusal

Chosen = Mapping[str, int]


def in_full(game: Game, given: Chosen) -> dict[str, int]:
    return dict(vars(game.options(given)))


def allowed(game: Game, chosen: Chosen, rule: HouseRule) -> list[int]:
    """The values that a rule can take while the others stay as they are."""

    def playable(value: int) -> bool:
        try:
            game.options({**chosen, rule.name: value})
        except Refusal:
            return False
        return True

    return list(filter(playable, rule.values))


def with_preset(game: Game, preset: Preset, players: int) -> dict[str, int]:
    """For that many players, or else for the preset's usual number."""
    players = players if players in preset.options else next(iter(preset.options))
    return in_full(game, {PLAYERS.name: players, **preset.options[players]})


def preset_of(game: Game, chosen: Chosen) -> Preset | None:
    players = chosen[PLAYERS.name]
    return next((p for p in game.presets if with_preset(game, p, players) == chosen), None)


def with_players(game: Game, chosen: Chosen, players: int) -> dict[str, int]:
    """The same preset if it seats that many. Otherwise a rule gives way as little as it can."""
    preset = preset_of(game, chosen)
    if preset and players in preset.options:
        return with_preset(game, preset, players)
    return with_rule(game, chosen, PLAYERS.name, players)


def with_rule(game: Game, chosen: Chosen, name: str, value: int) -> dict[str, int]:
    """If the rules then clash, another gives way as little as it can."""
    changed = {**chosen, name: value}
    for rule in game.house_rules:
        if rule.name != name and (values := allowed(game, changed, rule)):
            changed[rule.name] = min((abs(v - changed[rule.name]), v) for v in values)[1]
    return changed
