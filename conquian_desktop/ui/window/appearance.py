"""Puts the settings into effect on the table."""

from collections.abc import Iterable

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QImage

from conquian_desktop import folders
from conquian_desktop.decks.art.card_art import CardArt
from conquian_desktop.decks.library import built_in_deck, find_deck
from conquian_desktop.desktop.language import use_language
from conquian_desktop.desktop.preferences import Preferences
from conquian_desktop.desktop.sound import Sounds
from conquian_desktop.presentation.people import PersonRow
from conquian_desktop.presentation.settings import Settings
from conquian_desktop.presentation.table.options import TableOptions
from conquian_desktop.presentation.table.playback import PACES
from conquian_desktop.presentation.table.session import TableSession
from conquian_desktop.ui.table.scene import TableScene
from conquian_desktop.ui.widgets.theme import is_light
from conquian_desktop.words import Phrase
from conquian_desktop.words.cards import name_cards_as

_OF_THE_LAYOUT = ("card_size", "direction", "left_handed")


class Appearance(QObject):
    """The deck, the felt, the pace, the sound and the language, as the settings have them."""

    reworded = Signal()
    notice = Signal(object)

    def __init__(self, preferences: Preferences, session: TableSession, table: TableScene) -> None:
        super().__init__(table)
        self._preferences = preferences
        self._session = session
        self._table = table
        self._reported: set[str] = set()
        self.sounds = Sounds(self)
        preferences.changed.connect(self._follow)
        table.model.cards.modelReset.connect(self.choose_deck)
        self._apply()
        self.show_felt()

    def choose_deck(self, afresh: bool = False) -> bool:
        """Whether the art has changed. With `afresh`, its files may have."""
        settings, snapshot = self._preferences.now, self._table.model.snapshot
        chosen = settings.deck_of(snapshot.game)
        deck = find_deck(chosen)
        missing = Phrase("Your chosen deck can't be found, so a built-in one is in use.")
        if (notice := deck.notice if deck else missing) and chosen not in self._reported:
            self._reported.add(chosen)
            self.notice.emit(notice)
        deck = deck or built_in_deck(Settings().deck_of(snapshot.game))
        art, old = CardArt(deck, settings.back, snapshot.style.full_pack), self._table.images.art
        name_cards_as(deck.suits)
        same = (old.deck.id, old.back, old.full_pack) == (deck.id, art.back, art.full_pack)
        if same and not afresh:
            return False
        self._table.images.use(art)
        return True

    def show_people(self, people: Iterable[PersonRow]) -> None:
        """At the start, and whenever a profile has changed."""
        self._table.pictures.show_people({row.id: (row.portrait, row.picture) for row in people})
        self._table.repaint_all()
        self._table.arrange()

    def _apply(self) -> None:
        settings = self._preferences.now
        self._table.travel, pause = PACES[settings.speed]
        self._table.card_size = settings.card_size / 100
        self._table.direction = settings.direction
        self._table.left_handed = settings.left_handed
        named = (getattr(settings, name) for name in TableOptions._fields[1:])
        self._session.configure(TableOptions(pause, *named))
        self.sounds.volume = 0 if settings.muted else settings.volume / 100

    def show_felt(self) -> None:
        settings = self._preferences.now
        file = folders.data_folder() / settings.felt_picture
        picture = QImage(str(file)) if settings.felt_picture else None
        self._table.set_felt(settings.felt, picture, light=is_light())

    def _follow(self, before: Settings) -> None:
        now = self._preferences.now
        self._apply()
        if (now.volume, now.muted) != (before.volume, before.muted):
            self.sounds.prepare()
        if (now.felt, now.felt_picture) != (before.felt, before.felt_picture):
            self.show_felt()
        reworded = (now.language, now.arabic_digits) != (before.language, before.arabic_digits)
        if reworded:
            use_language(now.language, now.arabic_digits)
        if not self._table.model.ready:  # the first snapshot will choose the deck
            return
        if self.choose_deck() or reworded:
            self.reworded.emit()
        elif any(getattr(now, name) != getattr(before, name) for name in _OF_THE_LAYOUT):
            self._table.arrange()
