"""Games played up to a chosen point, for the tests, the benchmark and the screenshots."""

from collections.abc import Callable
from itertools import count
from typing import Any

from conquian_desktop.coach.advice import choose
from conquian_desktop.games.konkan.rules.table import Phase
from conquian_desktop.games.registry import kit_of, rules_of
from conquian_desktop.play.new_games import new_record
from conquian_desktop.rules.sitting import Sitting
from conquian_desktop.storage.notes import Notes, Player
from conquian_desktop.storage.records import Record

Condition = Callable[[Sitting], object]


def played(
    game: str, number: int, until: Condition | None = None, level: str = "easy", **rules: Any
) -> Record:
    """A numbered deal, played by greedy until it is over or the condition holds."""
    options = rules_of(game).options(rules)
    record = new_record(
        rules_of(game), options, Notes(players=(Player(level=level),) * options.players), number
    )
    sitting = record.sitting
    while sitting.outcome is None and not (until and until(sitting)):
        move = sitting.chance_move()
        sitting.push(move or choose(game, sitting.state.view(sitting.to_move), "greedy", 0))
    return record


def first_where(game: str, wanted: Condition, level: str = "expert", **rules: Any) -> Record:
    """The first numbered deal that comes to your turn with the condition met."""

    def there(sitting: Sitting) -> object:
        return sitting.to_move == 0 and wanted(sitting)

    records = (played(game, number, there, level, **rules) for number in count(1))
    return next(record for record in records if record.sitting.outcome is None)


def crowded_konkan() -> Record:
    """Five seats and a dozen melds, and you have gone down, drawn, and hold a few cards."""

    def crowded(sitting: Sitting) -> bool:
        view = sitting.state.view(0)
        drawn = view.table.phase is Phase.DRAWN
        return drawn and len(view.table.melds) >= 12 and 6 <= len(view.hand) < 14

    return first_where("konkan", crowded, players=5)


def conquian_under_way() -> Record:
    """Both seats have melds, and you can take the face-up card in more than one way."""

    def lively(sitting: Sitting) -> bool:
        view = sitting.state.view(0)
        ways = kit_of("conquian").table_kit.begin(view).meld_offers()
        return all(view.table.melds) and len(view.hand) >= 6 and len(ways) > 1

    return first_where("conquian", lively)
