"""Records to start playing from."""

import os
from dataclasses import replace

from conquian_desktop.games.registry import rules_of
from conquian_desktop.play.hand_orders import order_at
from conquian_desktop.rules.dealing import fresh_number, from_seat, numbered_deal
from conquian_desktop.rules.game import Game, Options
from conquian_desktop.rules.sitting import Sitting
from conquian_desktop.storage.notes import Notes, Player, read_players
from conquian_desktop.storage.records import Record
from conquian_desktop.storage.settings import Settings

_MOST_KEPT = 20  # deals of a sitting in the autosave; the history has the earlier ones


def fresh_id() -> str:
    return os.urandom(8).hex()


def chosen_players(settings: Settings, count: int) -> tuple[Player, ...]:
    return read_players(settings.players, count)


def _same_people(notes: Notes) -> Notes:
    """The notes for a new game at the same table."""
    players = tuple(replace(p, human=n in notes.people) for n, p in enumerate(notes.players))
    return Notes(fresh_id(), players, hands_open=notes.hands_open, skip_passes=notes.skip_passes)


def new_record(game: Game, options: Options, table: Notes, number: int | None = None) -> Record:
    """`table` says who plays."""
    return with_next_deal(Record(Sitting(game, options), _same_people(table)), number)


def usual_record(settings: Settings) -> Record:
    """The game that was last chosen on this computer."""
    game = rules_of(settings.game)
    return record_for(game, game.options(settings.house_rules.get(game.name, {})), settings)


def record_for(game: Game, options: Options, settings: Settings) -> Record:
    """A new game, with the players who were last seated."""
    table = Notes(players=chosen_players(settings, options.players))
    if len(table.people) > 1:
        table.hands_open, table.skip_passes = settings.hands_open, settings.skip_passes
    return new_record(game, options, table)


def with_next_deal(record: Record, number: int | None = None) -> Record:
    sitting = record.sitting
    if sitting.deals and sitting.standing.winners:
        return new_record(sitting.game, sitting.options, record.notes, number)
    if not sitting.is_match and len(sitting.deals) >= _MOST_KEPT:
        last = len(sitting.deals) - 1
        record = record.part(last + 2 - _MOST_KEPT, last, len(sitting.moves))
        sitting = record.sitting
    number = number or fresh_number(sitting.game, sitting.options, sitting.standing.dealer)
    sitting.add_deal(numbered_deal(sitting.game, sitting.options, number, sitting.standing))
    record.notes.numbers[len(sitting.deals) - 1] = number
    record.notes.hands = {}
    return record


def from_next_seat(record: Record, deal: int) -> Record:
    """One deal afresh, in which each seat has the cards that the next one had."""
    sitting = Sitting(record.sitting.game, record.sitting.options)
    sitting.add_deal(from_seat(record.sitting.deals[deal].deal, 1))
    return Record(sitting, replace(_same_people(record.notes), practice={0}))


def branch(record: Record, deal: int, moves: int, person: int) -> Record:
    """Practice for one person from an earlier position. The computer takes the others' seats."""
    copy, people = record.part(0, deal, moves), record.notes.people
    players = tuple(
        Player() if seat in people and seat != person else replace(player, human=seat == person)
        for seat, player in enumerate(record.notes.players)
    )
    notes = Notes(fresh_id(), players, copy.notes.numbers, practice={deal})
    notes.hands[person] = order_at(record, deal, moves, person)
    notes.hand_orders = copy.notes.hand_orders
    return Record(copy.sitting, notes)
