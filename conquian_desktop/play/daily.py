"""The daily deals: what the date fixes, and what came of them."""

from contextlib import suppress
from datetime import date
from hashlib import sha256
from typing import NamedTuple

from conquian_desktop.games.registry import rules_of
from conquian_desktop.play.new_games import new_record
from conquian_desktop.play.progress_kits import progress_kits, seated
from conquian_desktop.rules.dealing import HIGHEST_NUMBER
from conquian_desktop.rules.sitting import Sitting
from conquian_desktop.storage.notes import Notes
from conquian_desktop.storage.profiles import Profile
from conquian_desktop.storage.progress import Progress
from conquian_desktop.storage.records import Record
from conquian_desktop.words import Phrase, tr

# Each holds, by day and then by deal, a result such as "won", "lost helped" or "lost 45".
OWN, EXPERT = "daily", "daily_expert"
_SQUARES = {"won": "🟩", "drawn": "🟨", "lost": "🟥"}


class DailyDeal(NamedTuple):
    day: date
    game: str
    place: int  # among that game's deals of the day

    @property
    def key(self) -> str:
        return f"{self.game}-{self.place + 1}"

    @property
    def save_name(self) -> str:
        return f"daily-{self.day.isoformat()}-{self.key}"

    @property
    def number(self) -> int:
        """Never change this: it is what makes the deal the same on every computer."""
        digest = sha256(f"daily/{self.day.isoformat()}/{self.key}".encode()).digest()
        return int.from_bytes(digest) % HIGHEST_NUMBER + 1

    @property
    def title(self) -> Phrase:
        return progress_kits()[self.game].daily_title.fill(number=self.place + 1)

    @property
    def opponents(self) -> tuple[str, ...]:
        return progress_kits()[self.game].daily_opponents[self.place]

    def record(self, profile: Profile) -> Record:
        rules, players = rules_of(self.game), seated(profile, self.opponents)
        options = rules.options({**progress_kits()[self.game].daily, "players": len(players)})
        return new_record(rules, options, Notes(players=players), self.number)


class Result(NamedTuple):
    outcome: str  # won, drawn or lost
    points: int | None = None  # in a game that is scored in points
    helped: bool = False


def deals_of(day: date) -> list[DailyDeal]:
    return [
        DailyDeal(day, game, place)
        for game, challenges in progress_kits().items()
        for place in range(len(challenges.daily_opponents))
    ]


def result_of(sitting: Sitting, helped: bool = False) -> Result:
    """For the first seat, once the deal is over."""
    assert sitting.outcome is not None
    outcome = "won" if 0 in sitting.winners else "lost" if sitting.winners else "drawn"
    return Result(outcome, sitting.outcome.scores[0] if sitting.is_match else None, helped)


def _read(written: object) -> Result | None:
    outcome, *more = written.split(" ") if isinstance(written, str) else [""]
    points = None
    with suppress(ValueError, IndexError):
        points = int(more[0][:9])
    return Result(outcome, points, "helped" in more) if outcome in _SQUARES else None


def _of_day(progress: Progress, day: date, whose: str) -> dict[str, object]:
    stored = progress.section(whose).get(day.isoformat())
    return stored if isinstance(stored, dict) else {}


def results(progress: Progress, day: date, whose: str = OWN) -> dict[DailyDeal, Result]:
    stored = _of_day(progress, day, whose)
    return {deal: result for deal in deals_of(day) if (result := _read(stored.get(deal.key)))}


def keep_result(progress: Progress, deal: DailyDeal, result: Result, whose: str = OWN) -> None:
    """The first result stands."""
    stored = _of_day(progress, deal.day, whose)
    if not _read(stored.get(deal.key)):
        words = (result.outcome, result.points, "helped" if result.helped else None)
        stored[deal.key] = " ".join(str(word) for word in words if word is not None)
        progress.put(whose, deal.day.isoformat(), stored)


def days_played(progress: Progress) -> dict[date, int]:
    """How many deals of each day are finished. The clock has no say in it."""
    played = {}
    for day, stored in progress.section(OWN).items():
        if isinstance(stored, dict) and (finished := [*filter(_read, stored.values())]):
            with suppress(ValueError):
                played[date.fromisoformat(day)] = len(finished)
    return played


def shared_text(progress: Progress, day: date) -> str:
    """A short result that gives away no card, and nothing of how the expert fared."""
    own, deals = results(progress, day), deals_of(day)
    squares = "".join(_SQUARES[own[deal].outcome] if deal in own else "⬜" for deal in deals)
    won = sum(result.outcome == "won" for result in own.values())
    tally = tr("Won {won} of {count}", won=won, count=len(deals))
    if any(result.helped for result in own.values()):
        tally = tr("{result}, with help", result=tally)
    return f"Conquian Desktop {day.isoformat()}\n{squares}\n{tally}"
