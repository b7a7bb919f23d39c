"""A daily deal on the table, over the game in play."""

from collections.abc import Callable
from typing import Protocol

from conquian_desktop.play import daily
from conquian_desktop.play.daily import DailyDeal
from conquian_desktop.play.match import Match
from conquian_desktop.play.modes.guided import Guide, GuidedMode, Onward
from conquian_desktop.storage.profiles import Profiles
from conquian_desktop.storage.records import Record
from conquian_desktop.words import Phrase


class Saves(Protocol):
    profiles: Profiles

    def saved(self, name: str) -> Record | None: ...


class DailyMode(GuidedMode):
    """Each deal has a save of its own until it ends, so none can be begun afresh."""

    def __init__(self, deal: DailyDeal, saves: Saves, begun: Callable[[DailyDeal], None]) -> None:
        self.daily_deal = deal
        self._saves, self._begun = saves, begun
        self._progress = saves.profiles.progress()
        self._file = deal.save_name
        super().__init__(Match(saves.saved(self._file) or deal.record(saves.profiles.current)))
        self._ended = deal in daily.results(self._progress, deal.day)  # the first result stands
        begun(deal)

    @property
    def save_name(self) -> str:  # type: ignore[override]
        return "" if self._ended else self._file

    def keep(self) -> None:
        """The saver has filed a deal that is over, and nothing later changes its result."""
        self._ended = self._ended or self.match.sitting.outcome is not None

    def guide(self, playing_back: bool, to_turn: bool = False) -> Guide:
        return Guide(None, title=self.daily_deal.title)

    def onward(self) -> Onward:
        deal, sitting = self.daily_deal, self.match.sitting
        own = daily.results(self._progress, deal.day).get(deal) or daily.result_of(sitting)
        remark = Phrase("The expert is still playing your cards…")
        if expert := daily.results(self._progress, deal.day, daily.EXPERT).get(deal):
            remark = Phrase("You: {own} · Expert: {expert}", own=own.words, expert=expert.words)
            if daily.did_better(own, expert) > 0:
                remark = Phrase("Better than the expert! {results}", results=remark)
        if left := self._left():
            return Onward(remark, Phrase("Next daily deal"), left[0].opponents)
        return Onward(remark, Phrase("The day's results"))

    def _left(self) -> list[DailyDeal]:
        done = {self.daily_deal, *daily.results(self._progress, self.daily_deal.day)}
        return [deal for deal in self.daily_deal.series if deal not in done]

    def following(self) -> "DailyMode | None":
        return DailyMode(left[0], self._saves, self._begun) if (left := self._left()) else None
