"""Brings what the home page offers to the table, and keeps its background work going."""

import random
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from conquian_desktop.play import daily, ladder, puzzles, skill, your_game
from conquian_desktop.play.daily import DailyDeal
from conquian_desktop.play.modes.daily import DailyMode, Saves
from conquian_desktop.play.modes.lesson import LessonMode
from conquian_desktop.play.modes.mode import Mode, Practice, Replay
from conquian_desktop.play.modes.puzzle import PuzzleMode, explain
from conquian_desktop.play.modes.stack import mode_for
from conquian_desktop.play.puzzles import Mined, Puzzle
from conquian_desktop.presentation.background import Priority, Request
from conquian_desktop.presentation.home.expert_play import ExpertPlay
from conquian_desktop.presentation.home.skill_review import SkillReview
from conquian_desktop.presentation.table.session import TableSession
from conquian_desktop.storage.history import Entry, HistoryError
from conquian_desktop.storage.records import BadRecord, Record
from conquian_desktop.storage.settings import Settings


class Activities:
    def __init__(self, session: TableSession, saves: Saves, changed: Callable[[], None]) -> None:
        """`changed` is called when background work has brought something new to show."""
        self.session, self.profiles = session, saves.profiles
        self._saves, self._changed = saves, changed
        self._expert_plays: dict[DailyDeal, ExpertPlay] = {}
        # A long history takes a moment to read, and a page is made afresh at each step of a resize.
        self._reviewed: dict[tuple[str, str], list[tuple[Entry, skill.DealFigures]]] = {}
        self.skill_review = SkillReview(session.worker, self._on_reviewed)
        self.to_watch: DailyDeal | None = None  # its replay opens once the expert has played it

    def review_games(self) -> None:
        """The current person's first."""
        self._reviewed.clear()
        people = dict.fromkeys((self.profiles.current, *self.profiles.all))
        self.skill_review.start([self.profiles.history(each.id) for each in people])

    def reviewed_deals(self, game: str) -> list[tuple[Entry, skill.DealFigures]]:
        """The current person's, oldest first."""
        person, history = self.profiles.current.id, self.profiles.history()
        if (person, game) not in self._reviewed:
            self._reviewed[person, game] = []
            with suppress(HistoryError):  # the statistics say what is wrong
                if history.exists and (reviews := history.reviews()):
                    self._reviewed[person, game] += skill.reviewed(history.entries(), reviews, game)
        return self._reviewed[person, game]

    def _on_reviewed(self) -> None:
        self._reviewed.clear()
        self._changed()

    def back_to_the_game(self) -> None:
        if self._leave_side_modes():
            self.session.lay_table()

    def _leave_side_modes(self) -> bool:
        """Practice stays: it is a game in play too."""
        modes, top = self.session.modes, self.session.mode
        while modes.top.depth > Practice.depth:
            modes.leave()
        return modes.top is not top

    def _enter(self, mode: Mode) -> None:
        """Straight over the game in play, so that leaving it leads there."""
        self._leave_side_modes()
        self.session.enter(mode)

    def solve(self, among: Sequence[Puzzle]) -> None:
        self.session.mode.end()  # a puzzle on the table may have just been missed
        if mode := self._next_puzzle(among, among):
            self._enter(mode)

    def _next_puzzle(self, offered: Sequence[Puzzle], among: Sequence[Puzzle]) -> PuzzleMode | None:
        """One of `offered`, to be followed by others from `among`. Solved ones come last."""
        left = list(offered)
        while left:
            puzzle = puzzles.next_puzzle(self.profiles.progress(), left) or random.choice(left)
            with suppress(HistoryError, BadRecord, IndexError):
                mode = PuzzleMode(puzzle, self.profiles)
                if len(among) > 1:
                    mode.following = partial(self._puzzle_after, mode, among)
                self._ask_reason(mode)
                return mode
            left.remove(puzzle)
        return None

    def _puzzle_after(self, last: PuzzleMode, among: Sequence[Puzzle]) -> PuzzleMode:
        """One that was skipped stays away for the rest of this sitting."""
        last.end()
        others = [each for each in among if each is not last.puzzle]
        following = self._next_puzzle(others, among if last.tries or last.helped else others)
        return following or last

    def _ask_reason(self, mode: PuzzleMode) -> None:
        if isinstance(puzzle := mode.puzzle, Mined):
            view, choices = mode.state.view(mode.viewer), mode.choices
            arguments = puzzle.game, view, choices[0], choices[puzzle.equal]
            self.session.worker.ask(Request("reason", explain, arguments, mode.use_reason))

    def teach(self, game: str, lesson: int) -> None:
        self._enter(LessonMode(game, lesson, self.profiles.progress()))

    def play_match(self, game: str, character: str, settings: Settings) -> None:
        yours = your_game.with_rules(game, settings.house_rules.get(game, {}))
        record = ladder.match_against(character, yours, self.profiles.current)
        self.session.enter(mode_for(record))

    def play_daily(self, deal: DailyDeal) -> None:
        self._enter(DailyMode(deal, self._saves, self.ask_expert))

    def is_under_way(self, deal: DailyDeal) -> bool:
        return self._saves.saved(deal.save_name) is not None

    def ask_expert(self, deal: DailyDeal) -> None:
        """It plays while the person does, so that its result is ready when theirs is."""
        if deal not in daily.results(self.profiles.progress(), deal.day, daily.EXPERT):
            self._play_as_expert(deal)

    def watch_expert(self, deal: DailyDeal) -> None:
        self.to_watch = deal
        self._play_as_expert(deal)

    def _play_as_expert(self, deal: DailyDeal) -> None:
        play = self._expert_plays.setdefault(deal, ExpertPlay(self.session.worker, deal))
        priority = Priority.SOON if deal == self.to_watch else Priority.BACKGROUND
        play.finish(priority, partial(self._expert_finished, deal, self.profiles.current.id))

    def _expert_finished(self, deal: DailyDeal, profile_id: str, record: Record | None) -> None:
        if record and self.profiles.get(profile_id):
            result = daily.result_of(record.sitting)
            daily.keep_result(self.profiles.progress(profile_id), deal, result, daily.EXPERT)
        if deal == self.to_watch:
            self.to_watch = None
            if record:
                self._enter(Replay(record))
        if record:
            with self.session.change():  # a daily deal on the table tells how the expert fared
                self._changed()
