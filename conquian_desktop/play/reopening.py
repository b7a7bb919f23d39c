"""What a record from a file or a history becomes when it is opened: never a second go at a game."""

from contextlib import suppress
from dataclasses import replace
from hashlib import sha256

from conquian_desktop.play import help_given
from conquian_desktop.play.new_games import branch
from conquian_desktop.play.saver import GameSaver
from conquian_desktop.storage.copies import cards_id, further_copy, game_id, how_far, sitting_id
from conquian_desktop.storage.history import HistoryError
from conquian_desktop.storage.records import BadRecord, Record, parse_record
from conquian_desktop.storage.saves import DAILY, PRACTICE


def from_history(saver: GameSaver, record: Record, profile_id: str, seat: int) -> Record:
    """The furthest copy of a game in the person's history, with that person in `seat`."""
    playing = saver.game_of(profile_id)
    if playing and game_id(playing) == game_id(record):
        return playing
    filed = _filed_copy(saver, profile_id, game_id(record), on_disk=False)
    record = further_copy(filed, record) if filed else record
    record.notes.seat_profile(seat, profile_id)
    # In an imported history, another person's id may be a stranger's here.
    record.notes.players = tuple(
        player
        if player.profile == profile_id or _has_left(saver, player.profile, record)
        else replace(player, profile="")
        for player in record.notes.players
    )
    return record


def from_file(saver: GameSaver, record: Record) -> Record:
    """The game to play for an unfinished record.

    The record of a game that has since gone further is practice, and the game itself stays.
    """
    help_given.note_seen(saver.profiles.progress(), record)
    people, file_id = saver.profiles.seats_in(record.notes), game_id(record)
    record.notes.id = _own_id(record)
    if record.notes.practice:
        return record
    for game in saver.saves.games:
        if game.people & {*people} and game.kind != PRACTICE and _share_a_deal(record, game.record):
            return _practice(record) if game.kind == DAILY else _go_on(game.record, record)
    ids = {file_id, game_id(record)}
    copies = [(p, filed) for p in people for filed in _filed_copies(saver, p, record, ids)]
    if any(filed.sitting.finished for _, filed in copies):
        return _practice(record)
    if copies:
        person, filed = copies[0]
        seat = saver.profiles.seats_in(filed.notes).get(person, filed.notes.people[0])
        return _go_on(from_history(saver, filed, person, seat), record)
    return record


def _filed_copies(saver: GameSaver, person: str, record: Record, ids: set[str]) -> list[Record]:
    """The person's filed games with these cards, found by an id or by the deal's number."""
    history, sitting = saver.profiles.history(person), record.sitting
    number = record.notes.numbers.get(0 if sitting.is_match else len(sitting.deals) - 1)
    ids = ids | {row.id for row in saver.filing.on_the_way(person)}
    with suppress(HistoryError):
        entries = history.entries() if number and history.exists else []
        ids |= {entry.id for entry in entries if entry.number == number}
    copies = filter(None, (_filed_copy(saver, person, each) for each in sorted(ids)))
    return [copy for copy in copies if _share_a_deal(record.last_game(), copy)]


def _go_on(known: Record, opened: Record) -> Record:
    """The known game, unless that has gone past the opened copy or taken another line."""
    deals, sitting = known.sitting.deals, opened.sitting
    same_deal = cards_id(known, -1) == cards_id(opened, -1)
    same_line = same_deal and sitting.moves[: len(deals[-1].moves)] == deals[-1].moves
    if known.sitting.finished or known.sitting.options != sitting.options:
        return _practice(opened)
    if same_line:
        for move in sitting.moves[len(deals[-1].moves) :]:
            known.sitting.push(move)
        if len(sitting.deals) - 1 in opened.notes.helped:
            known.notes.helped.add(len(deals) - 1)
        return known
    if same_deal or how_far(opened) < how_far(known):
        return _practice(opened)
    opened.notes.id, opened.notes.players = known.notes.id, known.notes.players
    return further_copy(opened, known)


def _practice(record: Record) -> Record:
    sitting = record.sitting
    return branch(record, len(sitting.deals) - 1, len(sitting.moves), record.notes.people[0])


def _own_id(record: Record) -> str:
    """The same whenever this record is opened, and not that of the game it was saved from."""
    return sha256(f"{sitting_id(record)}/{cards_id(record, 0)}".encode()).hexdigest()[:16]


def _share_a_deal(one: Record, other: Record) -> bool:
    """Whether either's last deal is among the other's."""
    return any(
        cards_id(a, -1) == cards_id(b, deal)
        for a, b in ((one, other), (other, one))
        for deal in range(len(b.sitting.deals))
    )


def _has_left(saver: GameSaver, profile_id: str, record: Record) -> bool:
    """Whether the game lies unfinished in this person's history too."""
    if not saver.profiles.get(profile_id):
        return False
    playing, filed = saver.game_of(profile_id), _filed_copy(saver, profile_id, game_id(record))
    if filed is None or (playing and sitting_id(playing) == sitting_id(record)):
        return False
    return not filed.sitting.finished and how_far(filed) <= how_far(record)


def _filed_copy(
    saver: GameSaver, profile_id: str, game: str, on_disk: bool = True
) -> Record | None:
    rows = [row for row in saver.filing.on_the_way(profile_id) if row.id == game]
    with suppress(HistoryError, BadRecord):
        row = rows[-1] if rows else on_disk and saver.profiles.history(profile_id).row(game)
        return parse_record(row.record, resuming=True) if row else None
    return None
