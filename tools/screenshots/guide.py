"""The pictures of the player's guide, each of the real window in that language."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from conquian_desktop.games.konkan.rules.table import Phase
from conquian_desktop.games.registry import kit_of
from conquian_desktop.rules.sitting import Sitting
from conquian_desktop.storage.records import Record
from conquian_desktop.ui.dialogs.common import show_dialog
from conquian_desktop.ui.dialogs.guide import guide_folder
from conquian_desktop.ui.dialogs.new_game import NewGameDialog
from tests.driver.positions import conquian_under_way, first_where
from tests.driver.window import Driver, wait_until
from tests.presentation.thrown_away import thrown_away
from tools.screenshots.decks import photographed_deck
from tools.screenshots.stage import against, new_player, save

_SIZE = 960, 640


class Family(NamedTuple):
    """Who is pictured, and what they play."""

    game: str
    people: tuple[str, str]  # a woman and a man
    deck: str


_FAMILIES = {
    "en": Family("conquian/classic", ("Ana", "Sam"), "Grandma's deck"),
    "es": Family("conquian/mexican", ("Lupe", "Beto"), "Baraja de la abuela"),
    "ar": Family("konkan/konkan", ("ليلى", "سامي"), "أوراق جدّتي"),
}
_conquian = cache(conquian_under_way)


@cache
def _konkan() -> Record:
    """Others are down, and you have drawn and can go down with cards to spare."""

    def ready(sitting: Sitting) -> bool:
        view = sitting.state.view(0)
        if view.table.phase is not Phase.DRAWN or 0 in view.table.down or len(view.table.down) < 2:
            return False
        draft = kit_of("konkan").table_kit.begin(view)
        return sum(draft.worth(group) or 0 for group in draft.best_groups(())) >= 51

    return first_where("konkan", ready, opening_needs_run=False)


def _play(you: Driver, record: Record, *characters: str) -> QWidget:
    you.program.home.close()
    you.program.games.play(against(record, *characters))
    you.settle()
    you.window.notices.clear()
    return you.window


def _first(you: Driver, family: Family) -> QWidget:
    you.program.home.greet()
    return you.window


def _conquian_table(you: Driver, family: Family) -> QWidget:
    you.program.home.presenter.choose_game(family.game, 0)
    you.program.profiles.change(
        you.program.profiles.current.id, name=family.people[0], feminine=True
    )
    return _play(you, _conquian(), "owl")


def _drawer(you: Driver, family: Family) -> QWidget:
    you.window.commands["reset"].trigger()
    you.window.selection.take_offer(0)
    you.window.commands["drawer"].trigger()
    you.window.drawer.panel.tabs.setCurrentIndex(2)
    return you.window


def _hint(you: Driver, family: Family) -> QWidget:
    you.window.commands["hint"].trigger()
    you.settle()
    return you.window


def _konkan_table(you: Driver, family: Family) -> QWidget:
    you.window.commands["drawer"].trigger()
    _play(you, _konkan(), "fox", "tortoise", "wolf")
    you.window.commands["arrange"].trigger()
    return you.window


def _review(you: Driver, family: Family) -> QWidget:
    _play(you, thrown_away()[0], "wolf")
    you.window.commands["review"].trigger()
    replaying = you.program.commands.replay_controls
    assert replaying is not None
    wait_until(lambda: not replaying.review.left_to_grade)
    review = replaying.review
    review.choose(next(each for each in review.deciding if each.grade))
    you.settle()
    return you.window


def _home(you: Driver, family: Family) -> QWidget:
    you.program.games.play_usual()
    you.program.home.open()
    return you.window


def _new_game(you: Driver, family: Family) -> QWidget:
    program = you.program
    other = program.profiles.add(family.people[1], "person-moon")
    game = program.home.presenter.new_game()
    game.choose_rules(family.game if family.game != "conquian/classic" else "conquian/mexican")
    game.choose_size(3)
    game.seat(1, other.id)
    game.seat(2, "coyote")
    show_dialog(
        dialog := NewGameDialog(game, program.preferences.now, program.games.people, you.window)
    )
    dialog.resize(_SIZE[0], dialog.height())
    return dialog


def _import(you: Driver, family: Family) -> QWidget:
    return photographed_deck(you, family.deck)


# In this order, since each goes on from where the last left the window.
PICTURES: dict[str, Callable[[Driver, Family], QWidget]] = {
    "first": _first,
    "conquian": _conquian_table,
    "hint": _hint,
    "table": _drawer,
    "konkan": _konkan_table,
    "review": _review,
    "home": _home,
    "new-game": _new_game,
    "import": _import,
}


def take_pictures(language: str) -> None:
    with new_player(_SIZE, language=language) as you:
        for name, prepare in PICTURES.items():
            save(prepare(you, _FAMILIES[language]), guide_folder() / language / f"{name}.webp")
            if you.dialog:
                you.dialog.reject()
                you.activate()
