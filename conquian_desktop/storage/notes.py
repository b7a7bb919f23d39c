"""What the app adds to a record. None of it is needed to replay, so what is mistyped is dropped."""

from dataclasses import dataclass, field, replace
from typing import Any

from conquian_desktop.games.bots.characters import CHARACTERS
from conquian_desktop.games.bots.levels import LEVELS
from conquian_desktop.rules.cards import FACES, Cards
from conquian_desktop.rules.dealing import HIGHEST_NUMBER
from conquian_desktop.rules.game import Standing
from conquian_desktop.rules.sitting import Sitting
from conquian_desktop.rules.written import Written, spaced
from conquian_desktop.words import one_line

LONGEST_NAME = 24
_MOST = 10**9  # deals or counters


@dataclass(frozen=True)
class Player:
    name: str = ""  # "" is the seat's usual name, in the language of the moment
    level: str = "medium"
    human: bool = False
    profile: str = ""  # a person's; without one they are a guest
    character: str = ""  # the computer's; without one it plays its level with no style
    feminine: bool = False  # for the verbs of Arabic


@dataclass
class Notes:
    id: str = ""
    players: tuple[Player, ...] = ()
    numbers: dict[int, int] = field(default_factory=dict)  # by the deal's index
    helped: set[int] = field(default_factory=set)  # deals with an undo or a hint
    practice: set[int] = field(default_factory=set)  # deals played again, with the cards known
    # By the deal's index and then by position, what a person first tried where they had help.
    first_tries: dict[int, dict[str, Written]] = field(default_factory=dict)
    # By seat, a person's cards in the groups and order that they were left in.
    hands: dict[int, tuple[Cards, ...]] = field(default_factory=dict)
    # By the deal's index and then by the move's, the same for the person who made that move.
    hand_orders: dict[int, dict[int, tuple[Cards, ...]]] = field(default_factory=dict)
    hands_open: bool = False  # the people play with their cards face up
    skip_passes: bool = False  # a person with no choice passes without taking the computer

    @property
    def people(self) -> tuple[int, ...]:
        """The seats that people play. Where none is marked, it is seat 0."""
        return tuple(seat for seat, player in enumerate(self.players) if player.human) or (0,)

    def seat_profile(self, seat: int, profile: str) -> None:
        """Make the seat that profile's, and no other seat."""
        self.players = tuple(
            replace(player, profile=profile if other == seat else "")
            if other == seat or player.profile == profile
            else player
            for other, player in enumerate(self.players)
        )


def list_in(value: object) -> list[Any]:
    return value if isinstance(value, list) else []


def line_in(value: object, longest: int) -> str:
    return one_line(value, longest) if isinstance(value, str) else ""


def _deals_in(value: object, deals: int) -> set[int]:
    return {n for n in list_in(value) if type(n) is int and 0 <= n < deals}


def _groups(hand: object) -> tuple[Cards, ...]:
    groups = (group.split(maxsplit=20) for group in list_in(hand)[:20] if isinstance(group, str))
    return tuple(tuple(card for card in group[:20] if card in FACES) for group in groups)


def _first_tries(value: object, deals: int) -> dict[int, dict[str, Written]]:
    """Whether each is a move is asked only when it is wanted."""
    return {
        index: tries
        for index, tries in enumerate(list_in(value)[:deals])
        if isinstance(tries, dict) and tries and all(isinstance(t, dict) for t in tries.values())
    }


def _hand_orders(value: object, sitting: Sitting) -> dict[int, dict[int, tuple[Cards, ...]]]:
    found = {}
    for index, (orders, played) in enumerate(zip(list_in(value), sitting.deals, strict=False)):
        if isinstance(orders, dict):
            noted = (at for at in range(len(played.moves)) if str(at) in orders)
            found[index] = {at: groups for at in noted if (groups := _groups(orders[str(at)]))}
    return found


def read_player(value: object) -> Player:
    written = value if isinstance(value, dict) else {}
    name, level, profile, character = map(written.get, ("name", "level", "profile", "character"))
    return Player(
        line_in(name, LONGEST_NAME),
        level if isinstance(level, str) and level in LEVELS else Player.level,
        written.get("human") is True,
        line_in(profile, 64),
        character if isinstance(character, str) and character in CHARACTERS else "",
        written.get("feminine") is True,
    )


def read_players(value: object, seats: int) -> tuple[Player, ...]:
    """A seat that is not listed has the usual player."""
    return tuple(map(read_player, [*list_in(value), *[None] * seats][:seats]))


def write_player(player: Player) -> Written:
    return {key: value for key, value in vars(player).items() if value or key == "name"}


def read_notes(written: Written, sitting: Sitting) -> Notes:
    seats, deals = sitting.options.players, len(sitting.deals)
    numbers = enumerate(list_in(written.get("numbers"))[:deals])
    hands = [written.get("hand"), *list_in(written.get("other_hands"))][:seats]
    return Notes(
        line_in(written.get("id"), 64),
        read_players(written.get("players"), seats),
        {index: n for index, n in numbers if type(n) is int and 1 <= n <= HIGHEST_NUMBER},
        _deals_in(written.get("helped"), deals),
        _deals_in(written.get("practice"), deals),
        _first_tries(written.get("first_tries"), deals),
        {seat: groups for seat, hand in enumerate(hands) if (groups := _groups(hand))},
        _hand_orders(written.get("hand_orders"), sitting),
        written.get("hands_open") is True,
        written.get("skip_passes") is True,
    )


def read_carried(written: Written, players: int) -> Standing | None:
    carried = written.get("carried")
    if not isinstance(carried, dict):
        return None
    totals, deals = list_in(carried.get("totals")), carried.get("deals")
    if len(totals) != players or any(type(n) is not int for n in (*totals, deals)):
        return None
    if sum(totals) > 0 or not 0 < carried["deals"] < _MOST or max(map(abs, totals)) > _MOST:
        return None
    return Standing(tuple(totals), pool=-sum(totals), scored=carried["deals"])


def write_notes(notes: Notes, before: Standing) -> Written:
    seats = range(max(notes.hands, default=0) + 1)
    hand, *other_hands = ([spaced(group) for group in notes.hands.get(seat, ())] for seat in seats)
    orders = [
        {str(at): [*map(spaced, groups)] for at, groups in notes.hand_orders.get(n, {}).items()}
        for n in range(max(notes.hand_orders, default=-1) + 1)
    ]
    written = {
        "id": notes.id,
        "players": [write_player(player) for player in notes.players],
        "numbers": [notes.numbers.get(n) for n in range(max(notes.numbers, default=-1) + 1)],
        "carried": before.scored and {"totals": before.totals, "deals": before.scored},
        "helped": sorted(notes.helped),
        "practice": sorted(notes.practice),
        "first_tries": [
            notes.first_tries.get(n) for n in range(max(notes.first_tries, default=-1) + 1)
        ],
        "hand": hand,
        "other_hands": other_hands,
        "hand_orders": any(orders) and orders,
        "hands_open": notes.hands_open,
        "skip_passes": notes.skip_passes,
    }
    return {key: value for key, value in written.items() if value}
