"""House rules described as data, for records and for the New game dialog."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from conquian_desktop.rules.refusal import CommonReason, Refusal
from conquian_desktop.rules.written import quoted, shortened
from conquian_desktop.words import Phrase

FLAG = (False, True)


class HouseRule(NamedTuple):
    name: str
    values: Sequence[int]
    title: Phrase
    explanation: Phrase
    # The first release refuses an option that it doesn't know, so records leave out a default.
    added_later: bool = False


class Preset(NamedTuple):
    name: str
    title: Phrase
    explanation: Phrase
    options: Mapping[int, Mapping[str, int]]  # what differs from the defaults, by player count


def players_rule(most: int) -> HouseRule:
    explanation = Phrase("How many sit at the table.")
    return HouseRule("players", range(2, most + 1), Phrase("Players"), explanation)


MOST_PLAYERS = 5  # in any game
PLAYERS = players_rule(4)  # the tables that every game seats; each game's own rule may seat more


def written_options(rules: Sequence[HouseRule], options: object) -> dict[str, int]:
    """The options as a record holds them. `options` is a game's dataclass, with its defaults."""
    defaults = vars(type(options)())
    later = {rule.name for rule in rules if rule.added_later}
    return {
        name: value
        for name, value in vars(options).items()
        if name not in later or value != defaults[name]
    }


def check_options(rules: Sequence[HouseRule], given: Mapping[str, object]) -> None:
    known = {rule.name: rule.values for rule in rules}
    for name, value in given.items():
        if name not in known:
            raise Refusal(CommonReason.UNKNOWN_OPTION, name=shortened(name))
        values = known[name]
        # True equals 1, so the type must match as well.
        if type(value) is not type(values[0]) or value not in values:
            allowed = ", ".join(map(quoted, values))
            if isinstance(values, range):
                allowed = f"{values[0]}–{values[-1]}"
            raise Refusal(CommonReason.BAD_OPTION, name=name, value=quoted(value), allowed=allowed)
