"""A daily deal on the table, over the game in play."""

from collections.abc import Callable
from typing import Protocol

from conquian_desktop.play import daily
from conquian_desktop.play.daily import DailyDeal, Result
from conquian_desktop.play.match import Match
from conquian_desktop.play.modes.guided import Guide, GuidedMode
from conquian_desktop.storage.profiles import Profiles
from conquian_desktop.storage.records import Record
from conquian_desktop.words import Phrase


class Saves(Protocol):
    profiles: Profiles

    def saved(self, name: str) -> Record | None: ...

    def forget(self, name: str, profile_id: str = "") -> None: ...

    def file_game(self, record: Record) -> bool: ...


def _expert_sentence(result: Result | None) -> Phrase:
    if result is None:
        return Phrase("The expert is still playing your cards…")
    sentence = {
        "won": Phrase("With your cards, the expert won."),
        "drawn": Phrase("With your cards, the expert drew."),
        "lost": Phrase("With your cards, the expert lost."),
    }[result.outcome]
    if result.points is None:
        return sentence
    return Phrase("{result} Points: {points}.", result=sentence, points=result.points)


class DailyMode(GuidedMode):
    """Each deal has a save of its own until it ends, so none can be begun afresh."""

    def __init__(self, deal: DailyDeal, saves: Saves, begun: Callable[[DailyDeal], None]) -> None:
        self.daily_deal = deal
        self._saves, self._begun = saves, begun
        self._profile, self._progress = saves.profiles.current, saves.profiles.progress()
        self._file = deal.save_name
        super().__init__(Match(saves.saved(self._file) or deal.record(self._profile)))
        self._ended = False
        begun(deal)

    @property
    def save_name(self) -> str:  # type: ignore[override]
        return "" if self._ended else self._file

    def keep(self) -> None:
        sitting, notes = self.match.sitting, self.match.notes
        if sitting.outcome and not self._ended:
            self._ended = True
            self._saves.file_game(self.match.record)
            result = daily.result_of(sitting, bool(notes.helped))
            daily.keep_result(self._progress, self.daily_deal, result)
            self._saves.forget(self._file, self._profile.id)

    def guide(self, playing_back: bool) -> Guide:
        deal, deals = self.daily_deal, daily.deals_of(self.daily_deal.day)
        words = Phrase(
            "Daily deal {number} of {count}", number=deals.index(deal) + 1, count=len(deals)
        )
        if playing_back or not self.match.sitting.outcome:
            return Guide(words)
        expert = _expert_sentence(daily.results(self._progress, deal.day, daily.EXPERT).get(deal))
        words = Phrase("{deal}. {expert}", deal=words, expert=expert)
        return Guide(words, Phrase("The day's results"), page="daily")

    def following(self) -> "DailyMode | None":
        done = daily.results(self._progress, self.daily_deal.day)
        left = [deal for deal in daily.deals_of(self.daily_deal.day) if deal not in done]
        return DailyMode(left[0], self._saves, self._begun) if left else None
