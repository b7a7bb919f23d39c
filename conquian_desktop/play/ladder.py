"""The ladder of characters. Winning a match marks a rung, and nothing is locked."""

from enum import Enum

from conquian_desktop.games.bots.characters import CHARACTERS
from conquian_desktop.games.registry import rules_of
from conquian_desktop.play import house_rules
from conquian_desktop.play.new_games import new_record
from conquian_desktop.play.progress_kits import progress_kits, seated
from conquian_desktop.storage.notes import Notes
from conquian_desktop.storage.profiles import Profile, Profiles
from conquian_desktop.storage.progress import Progress
from conquian_desktop.storage.records import Record
from conquian_desktop.storage.settings import Settings

_SECTION = "ladder"


class Rung(Enum):
    OPEN = ""
    HELPED = "helped"  # won with a hint or an undo
    WON = "won"


def rungs(progress: Progress, game: str) -> dict[str, Rung]:
    """By character, from the beginner up."""
    marks = progress.section(_SECTION)
    return {
        each: next((rung for rung in Rung if rung.value == marks.get(f"{game}/{each}")), Rung.OPEN)
        for each in CHARACTERS
    }


def next_rung(progress: Progress, game: str) -> str | None:
    """The lowest character that is not beaten yet."""
    return next((each for each, rung in rungs(progress, game).items() if rung is Rung.OPEN), None)


def match_against(character: str, game: str, profile: Profile, settings: Settings) -> Record:
    """For two, under the house rules that were last chosen."""
    rules = rules_of(game)
    usual = house_rules.in_full(rules, settings.house_rules.get(game, {}))
    chosen = {**house_rules.with_players(rules, usual, 2), **progress_kits()[game].match}
    return new_record(rules, rules.options(chosen), Notes(players=seated(profile, (character,))))


def mark_rungs(profiles: Profiles, record: Record) -> list[str]:
    """For each person who has just won a match. Returns the characters that are newly marked."""
    sitting, notes = record.sitting, record.notes
    winners, game, marked = sitting.standing.winners, sitting.game.name, []
    if notes.practice or not winners:
        return []
    earned = Rung.HELPED if notes.helped else Rung.WON
    losers = [each.character for seat, each in enumerate(notes.players) if seat not in winners]
    for profile_id, seat in profiles.seats_in(notes).items():
        progress = profiles.progress(profile_id)
        before = rungs(progress, game)
        new = [each for each in losers if each and before[each] not in (earned, Rung.WON)]
        if new and seat in winners:
            progress.update({_SECTION: {f"{game}/{each}": earned.value for each in new}})
            marked += new
    return marked
