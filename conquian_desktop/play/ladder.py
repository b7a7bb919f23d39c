"""The ladder of characters. Winning a match marks a rung, and nothing is locked.

A rung is named by its rivals: "fox", or "fox+coyote" for a partnership.
"""

from enum import Enum
from functools import lru_cache

from conquian_desktop.games.bots.characters import CHARACTERS
from conquian_desktop.play import house_rules, your_game
from conquian_desktop.play.new_games import new_record
from conquian_desktop.play.progress_kits import progress_kits, seated
from conquian_desktop.play.your_game import YourGame
from conquian_desktop.storage.notes import Notes
from conquian_desktop.storage.profiles import Profile, Profiles
from conquian_desktop.storage.progress import Progress
from conquian_desktop.storage.records import Record
from conquian_desktop.words import Phrase

_SECTION = "ladder"
ALONE = tuple(CHARACTERS)
# The partnership rungs, each with the character who sits opposite the person.
PARTNERS = {
    "rabbit+tortoise": "fox",
    "fox+coyote": "owl",
    "owl+wolf": "falcon",
    "falcon+jaguar": "wolf",
}


class Rung(Enum):
    """How a person stands with one rung."""

    OPEN = ""
    HELPED = "helped"  # won with a hint or an undo
    WON = "won"


def rivals(rung: str) -> tuple[str, ...]:
    return tuple(rung.split("+"))


def rivals_name(rung: str) -> Phrase:
    first, *others = (CHARACTERS[each].name for each in rivals(rung))
    return Phrase("{name} and {partner}", name=first, partner=others[0]) if others else first


def rungs(progress: Progress, game: str) -> dict[str, Rung]:
    """From the beginner up, and then the partnerships of a game that has them."""
    marks, kit = progress.section(_SECTION), progress_kits().get(game)
    return {
        each: next((rung for rung in Rung if rung.value == marks.get(f"{game}/{each}")), Rung.OPEN)
        for each in (*ALONE, *(PARTNERS if kit and kit.ladder.with_partner else ()))
    }


def has_partners(yours: YourGame) -> bool:
    return len(yours.rules.sides(yours.options)[0]) > 1


def next_rung(progress: Progress, yours: YourGame) -> str | None:
    """The lowest that is not beaten yet, of the kind that the person plays if there is one."""
    left = [each for each, rung in rungs(progress, yours.game).items() if rung is Rung.OPEN]
    return min(left, key=lambda each: (each in PARTNERS) != has_partners(yours), default=None)


def rules_on(rung: str, yours: YourGame) -> YourGame:
    """The person's house rules, for the table and the length of that rung's match."""
    ladder = progress_kits()[yours.game].ladder
    if rung in PARTNERS:
        return your_game.with_rules(yours.game, {**yours.chosen, **ladder.with_partner})
    for_two = house_rules.with_players(yours.rules, yours.chosen, 2)
    return your_game.with_rules(yours.game, {**for_two, **ladder.alone})


def _others_on(rung: str) -> tuple[str, ...]:
    """The characters, in the order of play."""
    first, *second = rivals(rung)
    return (first, PARTNERS[rung], *second) if second else (first,)


def match_against(rung: str, yours: YourGame, profile: Profile) -> Record:
    table = Notes(players=seated(profile, _others_on(rung)))
    return new_record(yours.rules, rules_on(rung, yours).options, table)


def rung_of(record: Record) -> str | None:
    """The rung that a match is played on, if it is one of the ladder's."""
    notes, played = record.notes, your_game.played_in(record)
    if played.game not in progress_kits() or notes.practice or notes.people != (0,):
        return None
    others = tuple(player.character for player in notes.players[1:])
    ladder = PARTNERS if has_partners(played) else ALONE
    rung = next((each for each in ladder if _others_on(each) == others), None)
    return rung if rung and _is_a_match_on(rung, played) else None


@lru_cache(64)
def _is_a_match_on(rung: str, played: YourGame) -> bool:
    return rules_on(rung, played) == played


def rung_won(record: Record) -> str | None:
    """The rung of a match on the ladder that the person has just won."""
    winners = record.sitting.standing.winners
    return rung_of(record) if 0 in winners and 1 not in winners else None


def rung_above(rung: str) -> str | None:
    ladder = tuple(PARTNERS) if rung in PARTNERS else ALONE
    return next(iter(ladder[ladder.index(rung) + 1 :]), None)


def next_match(record: Record) -> Record | None:
    """After a win on the ladder, the match against the next rival."""
    if not ((won := rung_won(record)) and (above := rung_above(won))):
        return None
    players = record.notes.players[0], *seated(Profile(""), _others_on(above))[1:]
    return new_record(record.sitting.game, record.sitting.options, Notes(players=players))


def mark_rungs(profiles: Profiles, record: Record) -> list[str]:
    """For each person who has just won a match. Returns the rungs that are newly marked."""
    sitting, notes = record.sitting, record.notes
    winners, game, marked = sitting.standing.winners, sitting.game.name, []
    if notes.practice or not winners:
        return []
    earned = Rung.HELPED if notes.helped else Rung.WON
    lost = [side for side in sitting.sides if side[0] not in winners]
    losers = [{notes.players[seat].character for seat in side} for side in lost]
    for profile_id, seat in profiles.seats_in(notes).items():
        progress = profiles.progress(profile_id)
        new = [
            each
            for each, before in rungs(progress, game).items()
            if before not in (earned, Rung.WON) and any({*rivals(each)} <= side for side in losers)
        ]
        if new and seat in winners:
            progress.update({_SECTION: {f"{game}/{each}": earned.value for each in new}})
            marked += new
    return marked
