"""Records to start playing from."""

import os
from collections.abc import Sequence

from conquian_desktop.games.registry import rules_of
from conquian_desktop.rules.dealing import fresh_number, from_seat, numbered_deal
from conquian_desktop.rules.game import Game, Options
from conquian_desktop.rules.sitting import Sitting
from conquian_desktop.storage.notes import Notes, Player, read_player
from conquian_desktop.storage.records import Record
from conquian_desktop.storage.settings import Settings

_MOST_KEPT = 20  # deals of a sitting in the autosave; the history has the earlier ones


def fresh_id() -> str:
    return os.urandom(8).hex()


def chosen_players(settings: Settings, count: int) -> tuple[Player, ...]:
    return tuple(map(read_player, [*settings.players, *[None] * count][:count]))


def new_record(
    game: Game, options: Options, players: Sequence[Player], number: int | None = None
) -> Record:
    return with_next_deal(Record(Sitting(game, options), Notes(fresh_id(), tuple(players))), number)


def usual_record(settings: Settings, number: int | None = None) -> Record:
    """The game that was last chosen."""
    game = rules_of(settings.game)
    options = game.options(settings.house_rules.get(game.name, {}))
    return new_record(game, options, chosen_players(settings, options.players), number)


def with_next_deal(record: Record, number: int | None = None) -> Record:
    sitting = record.sitting
    if sitting.deals and sitting.standing.winners:
        return new_record(sitting.game, sitting.options, record.notes.players, number)
    if not sitting.game.is_match and len(sitting.deals) >= _MOST_KEPT:
        last = len(sitting.deals) - 1
        record = record.part(last + 2 - _MOST_KEPT, last, len(sitting.moves))
        sitting = record.sitting
    number = number or fresh_number(sitting.game, sitting.options, sitting.standing.dealer)
    sitting.add_deal(numbered_deal(sitting.game, sitting.options, number))
    record.notes.numbers[len(sitting.deals) - 1] = number
    record.notes.hand = ()
    return record


def after_practice(practice: Record, waiting: Record | None) -> Record:
    """The game that was waiting, or a new one, so that practice never reaches a real score."""
    if waiting is None:
        sitting = practice.sitting
        return new_record(sitting.game, sitting.options, practice.notes.players)
    return with_next_deal(waiting) if waiting.sitting.finished else waiting


def from_next_seat(record: Record, deal: int) -> Record:
    """One deal afresh, with the cards that the next seat had."""
    sitting = Sitting(record.sitting.game, record.sitting.options)
    sitting.add_deal(from_seat(record.sitting.deals[deal].deal, 1))
    return Record(sitting, Notes(fresh_id(), record.notes.players, practice={0}))


def branch(record: Record, deal: int, moves: int) -> Record:
    """A game of its own that goes on from an earlier position."""
    copy = record.part(0, deal, moves)
    copy.notes.id, copy.notes.hand = fresh_id(), ()
    copy.notes.practice.add(deal)
    return copy
