"""The history in words, for its page and for a spreadsheet."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import chain, repeat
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
_DIRECTION_MARKS = dict.fromkeys((0x200E, 0x200F, *range(0x2066, 0x206A)))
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
        rules = (r for r in game.house_rules if r.name != PLAYERS.name and r.applies(chosen))
        return [
            (rule, chosen[rule.name]) for rule in rules if chosen[rule.name] != usual[rule.name]
        ]

    return min(((each, differences(each)) for each in game.presets), key=lambda pair: len(pair[1]))


def _listed(items: Iterable[object]) -> str:
    return tr(", ", meaning="between the items of a list").join(map(str, items))


def _rule_words(rule: HouseRule, value: int) -> str:
    if rule.length:
        return str(rule.length(value))
    shown = (tr("Yes") if value else tr("No")) if isinstance(value, bool) else value
    return tr("{rule}: {value}", rule=rule.title, value=shown)


def rules_words(setup: Setup) -> str:
    preset, differences = _nearest_preset(setup)
    if not differences:
        return str(preset.title)
    changes = _listed(_rule_words(*difference) for difference in differences)
    if len(differences) == 1 and differences[0][0].length:
        return _listed((preset.title, changes[0].lower() + changes[1:]))
    return tr("{preset} ({changes})", preset=preset.title, changes=changes)


def _counted(names: Iterable[object]) -> str:
    return _listed(
        tr("{level} × {count}", level=name, count=count) if count > 1 else name
        for name, count in Counter(map(str, names)).items()
    )


def company_words(opponents: Iterable[object], partners: Iterable[object]) -> str:
    against, partner = _counted(opponents), _counted(partners)
    both = tr("{opponents} (partner: {partner})", opponents=against, partner=partner)
    return both if partner else against


def opponents_words(setup: Setup) -> str:
    """A setup doesn't tell one person from another."""
    return company_words(*(map(_NAMES.get, side) for side in (setup.opponents, setup.partners)))


def result_words(summary: Summary) -> str:
    abandoned = summary.counts and summary.result == "unfinished"
    return str(ABANDONED if abandoned else RESULTS[summary.result])


def _headings() -> tuple[str, ...]:
    table = tr("Game"), tr("Rules"), tr("Players"), tr("Opponents")
    return tr("Name"), tr("When"), *table, tr("Result"), tr("Hint or undo"), tr("Deal number")


def _summary_cells(summary: Summary, company: str) -> tuple[object, ...]:
    setup = summary.setup
    table = rules_of(setup.game).title, rules_words(setup), dict(setup.options)[PLAYERS.name]
    helped = tr("Yes") if summary.helped else ""
    return *table, company or opponents_words(setup), result_words(summary), helped


def _cell(value: object) -> str:
    """A spreadsheet runs a cell that looks like a formula, unless an apostrophe comes first."""
    text = str(value).translate(_DIRECTION_MARKS)
    return f"'{text}" if _FORMULA.match(text) else text


def csv_bytes(
    entries: list[Entry], name: object, separator: str = ",", company: Iterable[str] = ()
) -> bytes:
    """With a byte-order mark, without which Excel reads UTF-8 in the system's old code page.

    `company` names who else sat at each game's table.
    """
    text = io.StringIO(newline="")
    writer, person = csv.writer(text, delimiter=separator), _cell(name)
    writer.writerow(map(_cell, _headings()))
    worded = cache(lambda *game: tuple(map(_cell, _summary_cells(*game))))
    for entry, others in zip(entries, chain(company, repeat("")), strict=False):
        when = strftime("%Y-%m-%d %H:%M:%S", localtime(entry.time))
        number = f"#{entry.number}" if entry.number else ""  # or twelve digits show as 1.23E+11
        writer.writerow((person, when, *worded(entry.summary, others), number))
    return text.getvalue().encode("utf-8-sig")
