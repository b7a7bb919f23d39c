"""Brings what the home page offers to the table, and keeps its background work going."""

import random
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from functools import partial

from conquian_desktop.coach.advice import explain
from conquian_desktop.play import daily, ladder, puzzles
from conquian_desktop.play.daily import DailyDeal
from conquian_desktop.play.events import Event
from conquian_desktop.play.modes.daily import DailyMode
from conquian_desktop.play.modes.lesson import LessonMode
from conquian_desktop.play.modes.mode import Mode, Practice, Replay
from conquian_desktop.play.modes.puzzle import PuzzleMode
from conquian_desktop.play.modes.stack import mode_for
from conquian_desktop.play.puzzles import Mined, Puzzle
from conquian_desktop.play.saver import GameSaver
from conquian_desktop.play.your_game import YourGame, played_in
from conquian_desktop.presentation.background import Priority, Request
from conquian_desktop.presentation.home.expert_play import ExpertPlay
from conquian_desktop.presentation.home.past_games import PastGames
from conquian_desktop.presentation.home.skill_review import SkillReview
from conquian_desktop.presentation.table.session import TableSession
from conquian_desktop.storage.history import HistoryError
from conquian_desktop.storage.records import BadRecord, Record
from conquian_desktop.words import Phrase


class Activities:
    """Puts lessons, puzzles, daily deals and the ladder's matches on the table."""

    def __init__(self, session: TableSession, saver: GameSaver) -> None:
        self.session, self.profiles, self._saves = session, saver.profiles, saver
        self.changed: Event[[]] = Event()  # background work has brought something new to show
        self._expert_plays: dict[DailyDeal, ExpertPlay] = {}
        self._watching: tuple[DailyDeal, Mode] | None = None
        self.past = PastGames(saver.profiles, session.worker, self.changed.emit)
        self.skill_review = SkillReview(
            session.worker, self.past, self._game_under_way, self.changed.emit
        )
        self.to_watch: DailyDeal | None = None  # its replay opens once the expert has played it
        saver.filed.connect(self.past.forget)

    @property
    def live_record(self) -> Record:
        return self.session.modes.live.match.record

    def _game_under_way(self) -> tuple[Record, int] | None:
        """A copy of the real game and the person's seat in it, until it is over."""
        live = self.live_record
        seat = self.profiles.seats_in(live.notes).get(self.profiles.current.id)
        return None if seat is None or live.sitting.finished else (live.last_game(), seat)

    @property
    def record_in_play(self) -> Record:
        """That of the real game, or of practice that lies over it."""
        games = [mode for mode in self.session.modes.modes if mode.depth <= Practice.depth]
        return games[-1].match.record

    @property
    def watched(self) -> DailyDeal | None:
        """The daily deal whose replay by the expert is open."""
        deal, replay = self._watching or (None, None)
        return deal if replay in self.session.modes.modes else None

    def review_games(self) -> None:
        self.past.forget()  # a second window may have added to it
        self.skill_review.start()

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

    def solve(self, among: Sequence[Puzzle], drill: Phrase | None = None) -> None:
        """`drill` is the name of a principle, whose puzzles come in their order."""
        self.session.mode.end()  # a puzzle on the table may have just been missed
        if mode := self._next_puzzle(among, among, drill):
            self._enter(mode)

    def _next_puzzle(
        self, offered: Sequence[Puzzle], among: Sequence[Puzzle], drill: Phrase | None
    ) -> PuzzleMode | None:
        """One of `offered`, to be followed by others from `among`. Solved ones come last."""
        left = list(offered)
        while left:
            due = puzzles.next_puzzle(self.profiles.progress(), left, in_order=bool(drill))
            puzzle = due or random.choice(left)
            with suppress(HistoryError, BadRecord, IndexError):
                mode = PuzzleMode(puzzle, self.profiles, drill)
                if len(among) > 1:
                    mode.following = partial(self._puzzle_after, mode, among, drill)
                self._ask_reason(mode)
                return mode
            left.remove(puzzle)
        return None

    def _puzzle_after(
        self, last: PuzzleMode, among: Sequence[Puzzle], drill: Phrase | None
    ) -> PuzzleMode:
        """One that was skipped stays away for the rest of this sitting."""
        last.end()
        others = [each for each in among if each is not last.puzzle]
        following = self._next_puzzle(others, among if last.tries or last.helped else others, drill)
        return following or last

    def _ask_reason(self, mode: PuzzleMode) -> None:
        if isinstance(puzzle := mode.puzzle, Mined):
            view, choices = mode.state.view(mode.viewer), mode.choices
            arguments = puzzle.game, view, choices[0], choices[puzzle.equal]
            self.session.worker.ask(Request("reason", explain, arguments, mode.use_reason))

    def teach(self, yours: YourGame, lesson: int) -> None:
        self._enter(LessonMode(yours, lesson, self.profiles.progress()))

    def play_match(self, rung: str, yours: YourGame) -> None:
        """A match on that rung that is under way goes on."""
        live = self.live_record
        same = ladder.rung_of(live) == rung and played_in(live) == ladder.rules_on(rung, yours)
        if same and not live.sitting.finished:
            self.session.modes.leave_all()
            self.session.lay_table()
        else:
            self.session.enter(mode_for(ladder.match_against(rung, yours, self.profiles.current)))

    def play_daily(self, deal: DailyDeal) -> None:
        self._enter(DailyMode(deal, self._saves, self.ask_expert))

    def is_under_way(self, deal: DailyDeal) -> bool:
        return self._saves.saved(deal.save_name) is not None

    def ask_expert(self, deal: DailyDeal) -> None:
        """It plays while the person does, so that its result is ready when theirs is."""
        if deal not in daily.results(self.profiles.progress(), deal.day, daily.EXPERT):
            self._play_as_expert(deal)

    def catch_up_with(self, day: date) -> None:
        """Have the expert play the day's finished deals that it has no result for yet."""
        for deal in daily.results(self.profiles.progress(), day):
            self.ask_expert(deal)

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
                replay = Replay(record)
                replay.leave, self._watching = Phrase("The day's results"), (deal, replay)
                self._enter(replay)
        if record:
            with self.session.change():  # a daily deal on the table tells how the expert fared
                self.changed.emit()
