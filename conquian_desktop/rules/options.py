"""House rules described as data, for records and for the New game dialog."""

from collections.abc import Callable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from conquian_desktop.rules.refusal import CommonReason, Refusal
from conquian_desktop.rules.written import quoted, shortened
from conquian_desktop.words import Phrase

FLAG = (False, True)


class HouseRule(NamedTuple):
    """One option of a game: the values that it takes, and its words."""

    name: str
    values: Sequence[int]
    title: Phrase
    explanation: Phrase
    # The first release refuses an option that it doesn't know, so records leave out a default.
    added_later: bool = False
    length: Callable[[int], Phrase] | None = None  # words a value, if it is the match's length
    unless: str = ""  # the rule which, once it is set, makes this one mean nothing
    usual: tuple[int, ...] = ()  # the values to offer, where there are too many to list

    def applies(self, chosen: Mapping[str, int]) -> bool:
        return not chosen.get(self.unless)


class Preset(NamedTuple):
    """House rules that have a name."""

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


def _listed(values: Sequence[int]) -> str:
    """The values for a message, with three or more in a row as a range."""
    stretches = (
        [v for _, v in run] for _, run in groupby(enumerate(values), lambda p: p[1] - p[0])
    )
    return ", ".join(
        f"{run[0]}–{run[-1]}" if len(run) > 2 else ", ".join(map(quoted, run)) for run in stretches
    )


def check_options(rules: Sequence[HouseRule], given: Mapping[str, object]) -> None:
    known = {rule.name: rule.values for rule in rules}
    for name, value in given.items():
        if name not in known:
            raise Refusal(CommonReason.UNKNOWN_OPTION, name=shortened(name))
        values = known[name]
        # True equals 1, so the type must match as well.
        if type(value) is not type(values[0]) or value not in values:
            allowed = _listed(values)
            raise Refusal(CommonReason.BAD_OPTION, name=name, value=quoted(value), allowed=allowed)
