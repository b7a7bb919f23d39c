"""Ways into the modes and screens that random clicks on the table would seldom find."""

import os
import shutil
from collections.abc import Callable
from datetime import date, timedelta
from functools import cache
from pathlib import Path
from random import Random

from conquian_desktop import folders
from conquian_desktop.decks.built_in import BUILT_IN
from conquian_desktop.decks.importing.themes import PYSOL_CONFIG
from conquian_desktop.desktop.language import LANGUAGES
from conquian_desktop.games.bots.characters import CHARACTERS
from conquian_desktop.games.bots.levels import LEVELS
from conquian_desktop.games.registry import GAMES, rules_of
from conquian_desktop.play import daily, puzzles
from conquian_desktop.play.new_games import new_record
from conquian_desktop.play.your_game import with_rules
from conquian_desktop.storage.notes import Notes, Player
from conquian_desktop.storage.settings import ASSISTANCE, CARD_SIZES, SPEEDS, Settings
from conquian_desktop.ui.decks.import_dialog import ImportDialog
from conquian_desktop.ui.dialogs.settings import SettingsDialog
from conquian_desktop.ui.home.home import PAGES
from tests.driver.positions import played
from tests.driver.window import Driver, wait_until
from tools.monkey.screens import PROGRESS_PARTS
from tools.strength.soak import random_options

_PHOTO = Path(__file__).resolve().parents[2] / "docs" / "images" / "own-deck-outlines.webp"
_KNOCK_OUT = {"players": 4, "knock_out": 99}
_MOST_PEOPLE = 3
_SWITCHES = (
    "auto_pass",
    "coach_mode",
    "hint_choices",
    "arabic_digits",
    "left_handed",
    "character_lines",
    "drawer",
    "show_lists",
)


class Visits:
    """The visits, and in `weights` how often each is made."""

    def __init__(self, you: Driver, rng: Random) -> None:
        self._you, self._rng, self._games = you, rng, you.program.games
        self.weights: dict[Callable[[], object], float] = {
            self.settings: 1.2,
            self.usual_settings: 0.2,
            self.new_game: 0.3,
            self.home_page: 0.25,
            self.lesson: 0.08,
            self.puzzle: 0.1,
            self.daily_deal: 0.06,
            self.review: 0.06,
            self.practice: 0.05,
            self.moment: 0.06,
            self.look_back: 0.08,
            self.drawer_tab: 0.3,
            self.hint: 0.5,
            self.company: 0.08,
            self.last_move: 0.08,
            self.knock_out: 0.04,
            self.newcomer: 0.03,
            self.dialog: 0.15,
            self.own_deck: 0.015,
            self.installed_deck: 0.005,
        }

    @property
    def _a_game(self) -> str:
        return self._rng.choice(list(GAMES))

    def settings(self) -> None:
        rng = self._rng
        changes = {
            "language": rng.choice(list(LANGUAGES)),
            "decks": {game: rng.choice(list(BUILT_IN)) for game in GAMES},
            "assistance": rng.choice(ASSISTANCE),
            "speed": rng.choice(SPEEDS),
            "card_size": rng.choice(CARD_SIZES),
            "theme": rng.choice(("", "light", "dark")),
            "direction": rng.choice(("", "clockwise", "anticlockwise")),
            **{name: rng.random() < 0.5 for name in _SWITCHES},
        }
        name = rng.choice(list(changes))
        self._you.program.preferences.change(**{name: changes[name]})

    def usual_settings(self) -> None:
        """Most people keep them, and random changes alone would seldom lead back."""
        usual = Settings()
        self._you.program.preferences.change(**{name: getattr(usual, name) for name in _SWITCHES})

    def _a_player(self) -> Player:
        rng = self._rng
        name, level = "<b>&" * rng.randrange(3), rng.choice(list(LEVELS))
        if rng.random() < 0.3:
            return Player(name, level, human=True)
        return Player(name, level, character=rng.choice(["", *CHARACTERS]))

    def new_game(self) -> None:
        rng, game = self._rng, rules_of(self._a_game)
        options = random_options(game, rng)
        players = tuple(self._a_player() for _ in range(options.players))
        seats = Notes("", players, hands_open=rng.random() < 0.2, skip_passes=rng.random() < 0.5)
        self._games.play(new_record(game, options, seats, rng.randint(1, 10**9)))

    def home_page(self) -> None:
        page = self._rng.choice(["", *(page.name for page in PAGES)])
        part = self._rng.choice(("", *PROGRESS_PARTS)) if page == "progress" else ""
        self._you.program.home.open(page, part=part)

    def dialog(self) -> None:
        """Those that hold further dialogs."""
        self._you.window.commands[self._rng.choice(("new_game", "profiles"))].trigger()

    def newcomer(self) -> None:
        """Somebody new is asked for their game. Afterwards there may be one person too many."""
        profiles, people = self._you.program.profiles, self._games.people
        if len(profiles.all) > _MOST_PEOPLE:
            people.remove(self._rng.choice(profiles.all).id)
        else:
            people.choose(profiles.add(f"Ana {self._rng.randrange(10**6)}").id)

    def company(self) -> None:
        """Several people at one table, who hand the computer round."""
        game, rng = rules_of(self._a_game), self._rng
        options = game.options({"players": 3})
        players = (Player("Ana", human=True), Player("Luis", human=True), self._a_player())
        self._games.play(new_record(game, options, Notes("", players), rng.randint(1, 10**9)))

    def last_move(self) -> None:
        """A deal that is about to end, for the win and the result."""
        record = played(self._a_game, self._rng.randint(1, 10**9))
        self._games.play(record.part(0, 0, len(record.sitting.moves) - 1))

    def knock_out(self) -> None:
        """The first round puts you out, and the others play on."""
        self._games.play(played("konkan", self._rng.choice(_knock_outs()), **_KNOCK_OUT))

    def hint(self) -> None:
        """It is waited for, since the next gesture would call it off."""
        you = self._you
        you.program.preferences.change(hint_choices=self._rng.random() < 0.5)
        for name in ("hint", "show_me")[: self._rng.randint(1, 2)]:
            if you.table_state.your_turn:
                you.window.commands[name].trigger()
                wait_until(lambda: not you.program.worker.busy)

    def drawer_tab(self) -> None:
        drawer = self._you.window.drawer
        if drawer.is_open:
            drawer.panel.tabs.setCurrentIndex(self._rng.randrange(drawer.panel.tabs.count()))

    def look_back(self) -> None:
        """As a click in the drawer's list of moves does."""
        you = self._you
        if not you.program.home.home.isVisible() and you.session.mode.playable:
            you.window.drawer.move_chosen.emit(self._rng.randint(0, you.session.mode.position))

    def moment(self) -> None:
        """Stay with a review until the deal is graded, and go into one of its moments."""
        you, rng = self._you, self._rng
        if not (you.snapshot.replay and you.snapshot.replay.reveals):
            self._games.open_record(played("conquian", rng.randint(1, 10**9)))
        assert you.program.commands.replay_controls
        review = you.program.commands.replay_controls.review
        wait_until(lambda: not review.left_to_grade)
        errors = [each for each in review.moments if each.grade and each.grade.verdict.is_error]
        review.choose(rng.choice(errors or review.moments or [None]))
        rng.choice((tuple, review.try_again, review.show_me))()
        wait_until(lambda: not you.program.worker.busy)

    def lesson(self) -> None:
        self._you.program.activities.teach(with_rules(self._a_game, {}), self._rng.randrange(4))

    def puzzle(self) -> None:
        self._you.program.activities.solve(self._rng.sample(puzzles.mined(self._a_game), 3))

    def daily_deal(self) -> None:
        day = date.today() - timedelta(self._rng.randrange(30))
        self._you.program.activities.play_daily(self._rng.choice(daily.deals_of(day)))

    def review(self) -> None:
        game = self._a_game
        rules = {"rounds": 1} if rules_of(game).is_match else {}
        self._games.open_record(played(game, self._rng.randint(1, 10**9), **rules))

    def practice(self) -> None:
        self.review()
        self._games.play_on()

    def own_deck(self) -> None:
        """From a photo or a few named pictures, and often on to correcting it."""
        you, rng = self._you, self._rng
        you.program.opener.open_path(rng.choice((_PHOTO, tuple(rng.sample(_pictures(), 6)))))
        if isinstance(dialog := you.dialog, ImportDialog) and rng.random() < 0.7:
            wait_until(lambda: not dialog.work.busy)
            if dialog.spread.draft and (faces := sorted(dialog.spread.draft.now.faces)):
                dialog.spread.setCurrentCell(*dialog.spread.places[rng.choice(faces)])
            ways = (dialog.bar.outlines, dialog.editor.adjust, dialog.bar.words)
            you.click_on(rng.choice([way for way in ways if way.isVisible()]))
            wait_until(lambda: not dialog.work.busy)

    def installed_deck(self) -> None:
        self._you.window.commands["settings"].trigger()
        if isinstance(dialog := self._you.dialog, SettingsDialog):
            dialog.decks.from_theme.trigger()


@cache
def _knock_outs() -> list[int]:
    sittings = {n: played("konkan", n, **_KNOCK_OUT).sitting for n in range(1, 13)}
    return [n for n, each in sittings.items() if 0 in each.standing.out and not each.finished]


def _pictures() -> list[Path]:
    return sorted((folders.assets() / "decks" / "french-clear").glob("*.svg"))


def install_theme(data: Path) -> None:
    """As another card game would, for the settings to find on Linux."""
    os.environ["XDG_DATA_HOME"] = str(data)
    folder = data / "PySolFC" / "cardset-monkey"
    folder.mkdir(parents=True)
    (folder / PYSOL_CONFIG).write_text("PySolFC solitaire cardset\nmonkey;Monkey\n")
    for picture in _pictures()[:8]:
        shutil.copy(picture, folder)
