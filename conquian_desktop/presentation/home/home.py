"""What Home shows, and the operations that it asks for."""

from datetime import date
from pathlib import Path

from conquian_desktop.play import daily, your_game
from conquian_desktop.play.modes.daily import DailyMode
from conquian_desktop.play.modes.lesson import LessonMode
from conquian_desktop.play.modes.mode import Mode
from conquian_desktop.play.modes.puzzle import PuzzleMode
from conquian_desktop.play.profile_switch import SettingsInForce
from conquian_desktop.play.saver import GameSaver
from conquian_desktop.presentation.coaching.principle_pages import principles_of
from conquian_desktop.presentation.games import Games
from conquian_desktop.presentation.home import challenges
from conquian_desktop.presentation.home.activities import Activities
from conquian_desktop.presentation.home.choosing import GameChooser
from conquian_desktop.presentation.home.front import front_of
from conquian_desktop.presentation.home.naming import face_of
from conquian_desktop.presentation.home.new_game import NewGame
from conquian_desktop.presentation.home.past_games import PastGame
from conquian_desktop.presentation.home.progress import ProgressOf
from conquian_desktop.presentation.home.values import (
    Day,
    Front,
    GameChoice,
    Heading,
    Section,
)
from conquian_desktop.presentation.table.story import seat_names
from conquian_desktop.storage.copies import is_under_way
from conquian_desktop.storage.files import cause_of, portable_name, write_whole
from conquian_desktop.storage.history import HistoryError
from conquian_desktop.storage.records import BadRecord, Record
from conquian_desktop.words import Phrase

_PAGES: dict[type[Mode], str] = {LessonMode: "lessons", DailyMode: "daily", PuzzleMode: "puzzles"}


class HomePresenter:
    """Home's one way to the rest of the program. All that it gives follows the person's game."""

    def __init__(
        self, activities: Activities, games: Games, saver: GameSaver, settings: SettingsInForce
    ) -> None:
        self._activities, self._games, self._settings = activities, games, settings
        self._profiles = saver.profiles
        self._session = activities.session
        self._chooser = GameChooser(saver, settings)
        self._trip: tuple[str, date | None, Mode] | None = None  # its page, and the game beneath
        self.today = date.today
        self.profiles_changed, self.filed = saver.profiles_changed, saver.filed
        self.changed, self.review_games = activities.changed, activities.review_games
        self.stays = False  # the table is being laid only so as to follow the person's game

    @property
    def people(self) -> object:
        """Differs whenever a profile has changed, or another has become the current one."""
        return self._profiles.current, self._profiles.all

    @property
    def is_newcomer(self) -> bool:
        return self._chooser.is_newcomer

    @property
    def is_listing_history(self) -> bool:
        """Whether the history of an earlier release is still being brought up to date."""
        return self._activities.past.is_slow

    def opened(self) -> None:
        self._session.cover()
        self._session.pause("home")
        self._activities.review_games()

    def closed(self) -> None:
        self.stop_waiting()
        self._session.resume("home")

    def stop_waiting(self) -> None:
        """For the expert's replay, which was to open as soon as it is ready."""
        self._activities.to_watch = None

    def trip_ended(self) -> tuple[str, date | None] | None:
        """Ask after each change at the table: the page and the day to come back to, if any.

        Leaving a lesson, a daily deal or a puzzle leads to Home, not to a game that lay beneath.
        """
        modes, trip = self._session.modes, self._trip
        side = next((mode for mode in modes.modes if type(mode) in _PAGES), None)
        if side is not None:
            day = side.daily_deal.day if isinstance(side, DailyMode) else None
            done = isinstance(side, LessonMode) and side.ends_the_course
            page = "progress" if isinstance(side, PuzzleMode) and side.drill else _PAGES[type(side)]
            self._trip = "" if done else page, day, modes.live
        elif watched := self._activities.watched:
            self._trip = "daily", watched.day, modes.live
        else:
            self._trip = None
            if trip and trip[2] is modes.live and modes.top.playable:
                return trip[:2]
        return None

    @property
    def title(self) -> str:
        """Of the window. A newcomer has no game yet."""
        return "" if self.is_newcomer else self._name

    def heading(self) -> Heading:
        person = self._profiles.current
        return Heading(self._name, str(person.title), face_of(self._profiles, person))

    @property
    def _name(self) -> str:
        return str(self._chooser.offer.preset.title)

    # Your game.

    def game_choice(self, locale: str, key: str = "", size: int = 0) -> GameChoice:
        return self._chooser.choice(locale, key, size)

    def choose_game(self, key: str, size: int, learner: bool = False) -> None:
        """A game under way stays on the table. Any other gives way to one of the new rules."""
        self._chooser.choose(key, size, learner)
        if not is_under_way(self._activities.live_record) and not self._is_at_the_usual_table:
            self.stays = True
            try:
                self._deal_usual()
            finally:
                self.stays = False

    def learn_game(self, key: str, size: int) -> None:
        """As one change, so that the deal beneath the first lesson is neither seen nor heard."""
        with self._session.change():
            self.choose_game(key, size, learner=True)
            self.teach(0)

    def new_game(self) -> NewGame:
        return NewGame(self._chooser, self._profiles, self._settings, self._deal_usual)

    # The front page.

    @property
    def _usual(self) -> Record:
        return your_game.usual_record(self._profiles, self._settings.now)

    @property
    def _is_at_the_usual_table(self) -> bool:
        live, usual = self._activities.live_record, self._usual
        same = your_game.played_in(live) == self._chooser.yours
        return same and seat_names(live.notes) == seat_names(usual.notes)

    def _deal_usual(self) -> None:
        self._trip = None
        self._games.play_usual()

    def front(self) -> Front:
        return front_of(
            self._activities, self._chooser.yours, self._name, self._usual, self.today()
        )

    def go_on(self) -> None:
        self._trip = None
        self._activities.back_to_the_game()

    def deal(self) -> None:
        """At the same table the counters run on, and cards that nobody has touched are kept."""
        modes, live = self._session.modes, self._activities.live_record
        if is_under_way(live) or not self._is_at_the_usual_table:
            self._deal_usual()
            return
        self._trip = None
        if live.sitting.finished and live.sitting.is_match:
            self._deal_usual()
        elif live.sitting.outcome or modes.top is not modes.live:
            modes.leave_all()
            modes.next_deal()
            self._session.lay_table()

    # The pages behind it.

    def day(self, day: date) -> Day:
        self._activities.catch_up_with(day)
        return challenges.day_of(day, self.today(), self._chooser.yours, self._activities)

    def open_daily(self, day: date, key: str) -> None:
        """A deal that is finished opens as the expert played it."""
        deal = next(each for each in daily.deals_of(day) if each.key == key)
        if deal in daily.results(self._profiles.progress(), day):
            self._activities.watch_expert(deal)
        else:
            self._activities.play_daily(deal)

    def ladders(self) -> list[Section]:
        return challenges.ladders_of(self._profiles.progress(), self._chooser.yours, self._name)

    def play_rung(self, rung: str) -> None:
        self._trip = None
        self._activities.play_match(rung, self._chooser.yours)

    def puzzles(self) -> Section:
        return challenges.puzzles_of(self._chooser.yours, self._activities)

    def solve(self, kind: str) -> None:
        kinds = challenges.puzzles_by_kind(self._chooser.yours, self._activities)
        self._activities.solve(kinds[kind])

    def drill(self, principle: str) -> None:
        yours = self._chooser.yours
        among = challenges.drill_of(principle, yours, self._activities)
        self._activities.solve(among, principles_of(yours.game)[principle].name)

    def lessons(self) -> Section:
        return challenges.course_of(self._profiles.progress(), self._chooser.yours)

    def teach(self, lesson: int) -> None:
        self._activities.teach(self._chooser.yours, lesson)

    def progress(self, everything: bool = False) -> ProgressOf:
        return ProgressOf(self._activities, self._chooser.yours, everything)

    def open_game(self, game: PastGame) -> Phrase | None:
        """Returns why it can't be opened, if it can't."""
        entry, person = game.entry, self._profiles.current.id
        try:
            record = self._profiles.history().record(entry)
        except HistoryError as error:
            problem: Phrase = error.args[0]
        except BadRecord as bad:
            problem = Phrase("This game can't be opened. {cause}", cause=bad.with_place)
        else:
            self._trip = None
            # An imported game names the profiles of another computer, and an old one none.
            record.notes.seat_profile(entry.seat, person)
            self._games.open_record(record, entry.seat, person)
            return None
        self._activities.past.forget()  # a repair may have changed the list
        return problem

    @property
    def export_name(self) -> str:
        return portable_name(f"conquian {self._profiles.current.name}") + ".csv"

    def export(self, path: Path, data: bytes) -> Phrase:
        """Returns how it went."""
        try:
            write_whole(path, data)
        except OSError as error:
            return Phrase("{file} can't be saved: {cause}", file=path.name, cause=cause_of(error))
        return Phrase("Saved as {file}.", file=path.name)
