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
        self._progress = saves.profiles.progress()
        self._file = deal.save_name
        super().__init__(Match(saves.saved(self._file) or deal.record(saves.profiles.current)))
        self._ended = False
        begun(deal)

    @property
    def save_name(self) -> str:  # type: ignore[override]
        return "" if self._ended else self._file

    def keep(self) -> None:
        """The saver has filed a deal that is over, and nothing later changes its result."""
        self._ended = self._ended or self.match.sitting.outcome is not None

    def guide(self, playing_back: bool, to_turn: bool = False) -> Guide:
        deal, deals = self.daily_deal, self.daily_deal.series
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
        left = [deal for deal in self.daily_deal.series if deal not in done]
        return DailyMode(left[0], self._saves, self._begun) if left else None
