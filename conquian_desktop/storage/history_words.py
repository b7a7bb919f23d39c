"""The history in words, for its dialog and for a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable
from functools import cache
from time import localtime, strftime

from conquian_desktop.games.bots.characters import CHARACTERS
from conquian_desktop.games.bots.levels import LEVELS
from conquian_desktop.games.registry import rules_of
from conquian_desktop.rules.options import PLAYERS, HouseRule, Preset
from conquian_desktop.storage.history_rows import PERSON, RESULTS, Entry, Setup, Summary
from conquian_desktop.words import Phrase, tr

ABANDONED = Phrase("Abandoned", meaning="a game that was left unfinished")
# These cells hold only our own words. Marks around each would leave an Arabic cell with no letter
# to take its direction from, and a spreadsheet draws them as boxes.
_DIRECTION_MARKS = dict.fromkeys(range(0x2066, 0x206A))
_NAMES = {PERSON: Phrase("Person"), **LEVELS, **{c.id: c.name for c in CHARACTERS.values()}}
_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]")


@cache
def _nearest_preset(setup: Setup) -> tuple[Preset, list[tuple[HouseRule, int]]]:
    """And the rules that differ from it."""
    game, chosen = rules_of(setup.game), dict(setup.options)
    players = chosen[PLAYERS.name]

    def differences(preset: Preset) -> list[tuple[HouseRule, int]]:
        table = players if players in preset.options else next(iter(preset.options))
        usual = vars(game.options({PLAYERS.name: table, **preset.options[table]}))
        rules = (rule for rule in game.house_rules if rule.name != PLAYERS.name)
        return [
            (rule, chosen[rule.name]) for rule in rules if chosen[rule.name] != usual[rule.name]
        ]

    return min(((each, differences(each)) for each in game.presets), key=lambda pair: len(pair[1]))


def _listed(items: Iterable[object]) -> str:
    return tr(", ", meaning="between the items of a list").join(map(str, items))


def _rule_words(rule: HouseRule, value: int) -> str:
    shown = (tr("Yes") if value else tr("No")) if isinstance(value, bool) else value
    return tr("{rule}: {value}", rule=rule.title, value=shown)


def rules_words(setup: Setup) -> str:
    preset, differences = _nearest_preset(setup)
    if not differences:
        return str(preset.title)
    changes = _listed(_rule_words(*difference) for difference in differences)
    return tr("{preset} ({changes})", preset=preset.title, changes=changes)


def _seats_words(levels: tuple[str, ...]) -> str:
    words = []
    for level in dict.fromkeys(levels):
        name, count = _NAMES[level], levels.count(level)
        words.append(tr("{level} × {count}", level=name, count=count) if count > 1 else name)
    return _listed(words)


def opponents_words(setup: Setup) -> str:
    opponents = _seats_words(setup.opponents)
    if not setup.partners:
        return opponents
    partner = _seats_words(setup.partners)
    return tr("{opponents} (partner: {partner})", opponents=opponents, partner=partner)


def setup_cells(setup: Setup) -> tuple[object, ...]:
    """Under `setup_headings`."""
    players = dict(setup.options)[PLAYERS.name]
    cells = rules_of(setup.game).title, rules_words(setup), players, opponents_words(setup)
    return tuple(str(cell).translate(_DIRECTION_MARKS) for cell in cells)


def setup_headings() -> tuple[str, ...]:
    return tr("Game"), tr("Rules"), tr("Players"), tr("Opponents")


def summary_cells(summary: Summary) -> tuple[object, ...]:
    """Under `entry_headings`, between the time and the deal's number."""
    abandoned = summary.counts and summary.result == "unfinished"
    result = ABANDONED if abandoned else RESULTS[summary.result]
    return *setup_cells(summary.setup), result, tr("Yes") if summary.helped else ""


def entry_headings() -> tuple[str, ...]:
    return tr("When"), *setup_headings(), tr("Result"), tr("Hint or undo"), tr("Deal number")


def _cell(value: object) -> str:
    """A spreadsheet runs a cell that looks like a formula, unless an apostrophe comes first."""
    text = str(value).translate(_DIRECTION_MARKS)
    return f"'{text}" if _FORMULA.match(text) else text


def csv_bytes(entries: list[Entry], name: object, separator: str = ",") -> bytes:
    """With a byte-order mark, without which Excel reads UTF-8 in the system's old code page."""
    text = io.StringIO(newline="")
    writer, person = csv.writer(text, delimiter=separator), _cell(name)
    writer.writerow(map(_cell, (tr("Name"), *entry_headings())))
    worded = cache(lambda summary: tuple(map(_cell, summary_cells(summary))))
    for entry in entries:
        when = strftime("%Y-%m-%d %H:%M:%S", localtime(entry.time))
        number = f"#{entry.number}" if entry.number else ""  # or twelve digits show as 1.23E+11
        writer.writerow((person, when, *worded(entry.summary), number))
    return text.getvalue().encode("utf-8-sig")
