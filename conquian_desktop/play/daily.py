"""The daily deals: what the date fixes, and what came of them."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta
from hashlib import sha256
from typing import NamedTuple

from conquian_desktop.games.registry import rules_of
from conquian_desktop.play.new_games import new_record
from conquian_desktop.play.progress_kits import progress_kits, seated
from conquian_desktop.rules.dealing import HIGHEST_NUMBER
from conquian_desktop.rules.game import Options
from conquian_desktop.rules.options import PLAYERS, Preset
from conquian_desktop.rules.sitting import Sitting
from conquian_desktop.storage.history_rows import RESULTS
from conquian_desktop.storage.notes import Notes
from conquian_desktop.storage.profiles import Profile
from conquian_desktop.storage.progress import Progress
from conquian_desktop.storage.records import Record
from conquian_desktop.words import Phrase, tr

# Each holds, by day and then by deal, a result such as "won", "lost helped" or "lost 45".
OWN, EXPERT = "daily", "daily_expert"
_SQUARES = {"won": "🟩", "drawn": "🟨", "lost": "🟥"}  # the best outcome first


class DailyDeal(NamedTuple):
    """One of the deals that a date gives to a preset."""

    day: date
    game: str
    preset: str
    place: int  # among that preset's deals of the day

    @property
    def key(self) -> str:
        released = progress_kits()[self.game].daily.keys.get(self.preset)
        return released[self.place] if released else f"{self.game}-{self.preset}-{self.place + 1}"

    @property
    def save_name(self) -> str:
        return f"daily-{self.day.isoformat()}-{self.key}"

    @property
    def number(self) -> int:
        """Never change this: it is what makes the deal the same on every computer."""
        digest = sha256(f"daily/{self.day.isoformat()}/{self.key}".encode()).digest()
        return int.from_bytes(digest) % HIGHEST_NUMBER + 1

    @property
    def series(self) -> list["DailyDeal"]:
        """All that day's deals of its preset."""
        return deals_of(self.day, self.game, self.preset)

    @property
    def game_name(self) -> Phrase:
        return self._preset.title

    @property
    def title(self) -> Phrase:
        words = Phrase("{game}: daily deal {number} of {count}")
        return words.fill(game=self.game_name, number=self.place + 1, count=len(self.series))

    @property
    def _preset(self) -> Preset:
        return next(each for each in rules_of(self.game).presets if each.name == self.preset)

    @property
    def options(self) -> Options:
        """The preset's, at its usual table."""
        players, chosen = next(iter(self._preset.options.items()))
        one_deal = progress_kits()[self.game].daily.options
        return rules_of(self.game).options({**chosen, **one_deal, PLAYERS.name: players})

    @property
    def opponents(self) -> tuple[str, ...]:
        """The characters in the other seats, a partner too."""
        return progress_kits()[self.game].daily.others[self.place][: self.options.players - 1]

    def record(self, profile: Profile) -> Record:
        table = Notes(players=seated(profile, self.opponents))
        return new_record(rules_of(self.game), self.options, table, self.number)


class Result(NamedTuple):
    """How a daily deal ended for the first seat."""

    outcome: str  # won, drawn or lost
    points: int | None = None  # in a game that is scored in points
    helped: bool = False

    @property
    def words(self) -> Phrase:
        words = RESULTS[self.outcome]
        if self.points is not None:
            words = Phrase("{result} ({points})", result=words, points=self.points)
        return Phrase("{result}, with help", result=words) if self.helped else words


def deals_of(day: date, game: str = "", preset: str = "") -> list[DailyDeal]:
    """Of every game and every preset, unless they are given."""
    return [
        DailyDeal(day, name, each.name, place)
        for name, kit in progress_kits().items()
        for each in rules_of(name).presets
        if game in ("", name) and preset in ("", each.name)
        for place in range(len(kit.daily.others))
    ]


def deal_named(save_name: str) -> DailyDeal | None:
    with suppress(ValueError):
        day = date.fromisoformat(save_name.removeprefix("daily-")[: len("2026-05-05")])
        return next((deal for deal in deals_of(day) if deal.save_name == save_name), None)
    return None


def deal_numbered(game: str, number: int, near: date) -> DailyDeal | None:
    """The daily deal with that number, from a year before the day until a week after it."""
    days = (near - timedelta(back) for back in range(-7, 367))
    places = deals_of(near, game) if game in progress_kits() else []
    deals = (deal._replace(day=day) for day in days for deal in places)
    return next((deal for deal in deals if deal.number == number), None)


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
    """Of every preset."""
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


def streaks(played: Iterable[date], today: date) -> tuple[int, int]:
    """Days in a row with a finished deal: up to today or yesterday, and the most ever."""
    runs: dict[int, int] = {}
    for day in sorted(each.toordinal() for each in played):
        runs[day] = runs.get(day - 1, 0) + 1
    now = runs.get(today.toordinal()) or runs.get(today.toordinal() - 1, 0)
    return now, max(runs.values(), default=0)


def did_better(own: Result, expert: Result) -> int:
    """1 if the person did better than the expert with the same cards, -1 if worse, and else 0."""
    mine, theirs = ((list(_SQUARES).index(r.outcome), r.points or 0) for r in (own, expert))
    return (mine < theirs) - (mine > theirs)


def shared_text(progress: Progress, deals: list[DailyDeal]) -> str:
    """A short result that gives away no card, and nothing of how the expert fared."""
    day = deals[0].day
    own = {deal: result for deal, result in results(progress, day).items() if deal in deals}
    squares = "".join(_SQUARES[own[deal].outcome] if deal in own else "⬜" for deal in deals)
    won = sum(result.outcome == "won" for result in own.values())
    tally = tr("Won {won} of {count}", won=won, count=len(deals))
    if any(result.helped for result in own.values()):
        tally = tr("{result}, with help", result=tally)
    return f"Conquian Desktop {day.isoformat()}\n{deals[0].game_name}\n{squares}\n{tally}"
