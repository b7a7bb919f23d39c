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


class Preset(NamedTuple):
    name: str
    title: Phrase
    explanation: Phrase
    options: Mapping[int, Mapping[str, int]]  # what differs from the defaults, by player count


PLAYERS = HouseRule(
    "players", range(2, 5), Phrase("Players"), Phrase("You and one to three computer players.")
)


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
