"""Who will sit where in a new game. Somebody always plays, and nobody sits twice."""

from dataclasses import replace

from conquian_desktop.games.bots.characters import CHARACTERS
from conquian_desktop.play.new_games import chosen_players
from conquian_desktop.rules.options import MOST_PLAYERS
from conquian_desktop.storage.notes import Notes, Player
from conquian_desktop.storage.profiles import Profiles
from conquian_desktop.storage.settings import Settings

_NEWCOMERS = ("coyote", "fox", "owl", "tortoise")  # for seats that were never filled
GENTLE = ("rabbit", "fox", "tortoise", "coyote")  # the same, for somebody who is learning


def _identity(player: Player) -> str:
    """The empty string for a guest or a plain level, of which there may be several."""
    return player.profile if player.human else player.character


class Seating:
    """The players of a new game. Seats beyond the table's size are remembered for a larger one."""

    def __init__(
        self,
        settings: Settings,
        profiles: Profiles,
        size: int,
        newcomers: tuple[str, ...] = _NEWCOMERS,
    ) -> None:
        self._profiles, self._size = profiles, size
        self.players = list(chosen_players(settings, MOST_PLAYERS))
        taken = {player.character for player in self.players}
        free = (CHARACTERS[name] for name in newcomers if name not in taken)
        for seat, new in zip(range(len(settings.players) or 1, MOST_PLAYERS), free, strict=False):
            self.players[seat] = Player(level=new.level, character=new.id)
        for seat in Notes(players=tuple(self.players)).people:
            known = profiles.get(self.players[seat].profile)
            guest = replace(self.players[seat], human=True, profile="", character="")
            self.players[seat] = known.player if known else guest
        self.resize(size)

    @property
    def notes(self) -> Notes:
        return Notes(players=tuple(self.players[: self._size]))

    def resize(self, size: int) -> None:
        self._size = size
        self._keep_a_person(0)

    def may_be_guest(self, seat: int) -> bool:
        """Every game goes into somebody's history."""
        return any(p.human and p.profile for n, p in enumerate(self.notes.players) if n != seat)

    def put(self, seat: int, player: Player) -> None:
        """One who sits elsewhere changes places, and the last person moves along."""
        same = (n for n, other in enumerate(self.players) if _identity(other) == _identity(player))
        elsewhere = next(same, None) if _identity(player) else None
        if elsewhere is not None:
            self._swap(seat, elsewhere)
        elif not player.human and self.notes.people == (seat,):
            self._swap(seat, (seat + 1) % self._size)
        self.players[seat] = player
        self._keep_a_person((seat + 1) % self._size)

    def _swap(self, one: int, other: int) -> None:
        self.players[one], self.players[other] = self.players[other], self.players[one]

    def _keep_a_person(self, free_seat: int) -> None:
        """At a table of guests, the first is the current profile, as the history will have it."""
        if not any(player.human for player in self.notes.players):
            self._swap(free_seat, next(seat for seat, p in enumerate(self.players) if p.human))
        if not any(player.human and player.profile for player in self.notes.players):
            self.put(self.notes.people[0], self._profiles.current.player)
