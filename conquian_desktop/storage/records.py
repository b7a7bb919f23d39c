"""The game record: the cards as dealt and the moves as made."""

from __future__ import annotations

import json
from dataclasses import dataclass, field, replace
from pathlib import Path

from conquian_desktop.games.registry import GAMES, rules_of
from conquian_desktop.rules import written as read
from conquian_desktop.rules.dealing import check_hand_count
from conquian_desktop.rules.game import Deal, Move
from conquian_desktop.rules.options import written_options
from conquian_desktop.rules.refusal import Refusal
from conquian_desktop.rules.sitting import PlayedDeal, Sitting
from conquian_desktop.rules.written import Written, spaced
from conquian_desktop.storage import json_text
from conquian_desktop.storage.files import cause_of
from conquian_desktop.storage.notes import Notes, list_in, read_carried, read_notes, write_notes
from conquian_desktop.words import Phrase

VERSION = 1
SUFFIX = ".conquian"  # which the downloads register; a record opens under any name
WINDOW_MEGABYTES = 4
WINDOW_MOVES = 15_000  # the longest match has some 5,000, and most have under 500


class BadRecord(Exception):
    """`deal` and `move` count from 0, and name the first fault."""

    def __init__(self, sentence: Phrase, deal: int | None = None, move: int | None = None) -> None:
        super().__init__(sentence)
        self.sentence = sentence
        self.deal = deal
        self.move = move

    @property
    def with_place(self) -> Phrase:
        if self.deal is None:
            return self.sentence
        if self.move is None:
            return Phrase("Deal {deal}: {cause}", deal=self.deal + 1, cause=self.sentence)
        place = Phrase("Deal {deal}, move {move}: {cause}")
        return place.fill(deal=self.deal + 1, move=self.move + 1, cause=self.sentence)


class NewerRecord(BadRecord):
    """Not damaged: a later version can read it."""


@dataclass
class Record:
    sitting: Sitting
    notes: Notes = field(default_factory=Notes)

    def part(self, first: int, deal: int, moves: int) -> Record:
        """A copy from the deal `first` until that many moves of `deal`."""
        notes, kept = self.notes, range(first, deal + 1)
        numbers = {index - first: n for index, n in notes.numbers.items() if index in kept}
        helped, practice = (
            {index - first for index in marked if index in kept}
            for marked in (notes.helped, notes.practice)
        )
        tries = {n - first: dict(each) for n, each in notes.first_tries.items() if n in kept}
        notes = replace(notes, numbers=numbers, helped=helped, practice=practice, first_tries=tries)
        notes.hand_orders = {n - first: dict(v) for n, v in notes.hand_orders.items() if n in kept}
        return Record(self.sitting.part(first, deal, moves), notes)

    def last_game(self) -> Record:
        """The whole match, or else the last deal, under an id of its own."""
        sitting = self.sitting
        last = len(sitting.deals) - 1
        first = 0 if sitting.is_match else last
        game = self.part(first, last, len(sitting.moves))
        game.notes.id = f"{self.notes.id.partition('/')[0]}/{sitting.deals[first].standing.scored}"
        return game


def load_record(path: Path) -> Record:
    return parse_record(_file_bytes(path, json_text.MOST_MEGABYTES))


def load_for_window(path: Path) -> Record:
    """Within tighter limits than the commands', since the window is frozen while it replays."""
    data = _file_bytes(path, WINDOW_MEGABYTES)
    if len(data) > WINDOW_MEGABYTES * 2**20:
        large = Phrase("The window opens up to {limit} MB. “conquian check” reads larger records.")
        raise BadRecord(large.fill(limit=WINDOW_MEGABYTES))
    written = _parsed(data)
    deals = (each for each in list_in(written.get("deals")) if isinstance(each, dict))
    if sum(len(list_in(deal.get("moves"))) for deal in deals) > WINDOW_MOVES:
        long = Phrase(
            "The window opens up to {limit} moves. “conquian check” reads longer records."
        )
        raise BadRecord(long.fill(limit=WINDOW_MOVES))
    record = _replayed(written, resuming=False)
    if len(people := record.notes.people) == 1:  # whoever opens it plays it, not whoever saved it
        record.notes.seat_profile(people[0], "")
    return record


def _file_bytes(path: Path, megabytes: int) -> bytes:
    try:
        return json_text.read_bytes(path, megabytes)
    except (OSError, ValueError) as error:
        cause = cause_of(error)
        name = str(path).encode("utf-8", "replace").decode("utf-8")
        raise BadRecord(Phrase("{file} can't be read: {cause}", file=name, cause=cause)) from error


def parse_record(data: bytes, resuming: bool = False) -> Record:
    """With `resuming`, the tally goes on from the earlier deals that the app's own save notes."""
    with json_text.no_collection():
        return _replayed(_parsed(data), resuming)


def _parsed(data: bytes) -> Written:
    try:
        written = json_text.parse(data)
    except json_text.Unreadable as error:
        raise BadRecord(error.sentence) from error
    if not isinstance(written, dict):
        raise BadRecord(Phrase("This is not a game record, which starts with a curly bracket."))
    return written


def _replayed(written: Written, resuming: bool) -> Record:
    try:
        sitting = _begin(written, resuming)
        deals = read.as_list(written["deals"], "deals")
    except Refusal as refusal:
        raise BadRecord(refusal.sentence) from refusal
    if not deals:
        raise BadRecord(Phrase("A record needs at least one deal."))
    known: dict[str, Move] = {}
    for index, deal in enumerate(deals):
        _replay(sitting, deal, index, known)
    return Record(sitting, read_notes(written, sitting))


def _begin(written: Written, resuming: bool) -> Sitting:
    read.require_keys(written, ("version",))
    version = written["version"]
    if type(version) is int and version > VERSION:
        newer = Phrase("This record has version {version}, and needs a newer Conquian Desktop.")
        raise NewerRecord(newer.fill(version=read.quoted(version)))
    if type(version) is not int or version != VERSION:
        wrong = Phrase("“version” should be {version}, not {value}.")
        raise BadRecord(wrong.fill(version=VERSION, value=read.quoted(version)))
    read.require_keys(written, ("game", "deals"))
    name = written["game"]
    if not isinstance(name, str) or name not in GAMES:
        unknown = Phrase("There is no game called {name}. The games are: {games}.")
        raise BadRecord(unknown.fill(name=read.quoted(name), games=", ".join(GAMES)))
    game = rules_of(name)
    options = game.options(read.as_object(written.get("options", {}), "options"))
    # A match is always kept whole.
    carries = resuming and not game.plays_match(options)
    return Sitting(game, options, read_carried(written, options.players) if carries else None)


def _replay(sitting: Sitting, value: object, index: int, known: dict[str, Move]) -> None:
    """`known` has the moves read so far, by their text: most of a record's moves are repeats."""
    move_index = None
    try:
        written = read.item_as_object(value, "deals")
        read.expect_keys(written, ("dealer", "hands", "stock"), ("moves",))
        dealer = read.as_index(written["dealer"], "dealer", sitting.options.players - 1)
        listed = read.as_list(written["hands"], "hands")
        check_hand_count(sitting.options, len(listed))
        hands = tuple(read.item_as_cards(hand, "hands") for hand in listed)
        sitting.add_deal(Deal(dealer, hands, read.as_cards(written["stock"], "stock")))
        for move_index, move in enumerate(read.as_list(written.get("moves", []), "moves")):  # noqa: B007
            if (text := repr(move)) not in known:
                read.require_keys(read.item_as_object(move, "moves"), ("do",))
                known[text] = sitting.game.read_move(move, sitting.options)
            sitting.push(known[text])
    except Refusal as refusal:
        raise BadRecord(refusal.sentence, index, move_index) from refusal


def _written_deal(sitting: Sitting, played: PlayedDeal) -> Written:
    return {
        "dealer": played.deal.dealer,
        "hands": [spaced(hand) for hand in played.deal.hands],
        "stock": spaced(played.deal.stock),
        "moves": [sitting.game.write_move(move) for move in played.moves],
    }


def write_record(record: Record) -> Written:
    sitting = record.sitting
    return {
        "version": VERSION,
        "game": sitting.game.name,
        "options": written_options(sitting.game.house_rules, sitting.options),
        **write_notes(record.notes, sitting.deals[0].standing),
        "deals": [_written_deal(sitting, played) for played in sitting.deals],
    }


def record_bytes(record: Record, **more_keys: object) -> bytes:
    """With one move on each line, so that a person can read it."""
    written = write_record(record)
    deals = written.pop("deals")
    text = json.dumps({**written, **more_keys, "deals": deals}, ensure_ascii=False)
    # A quotation mark inside a string is escaped, so these match structure only.
    for start, indent in {'"deals": [': 1, '{"dealer": ': 2, '{"seat": ': 3, '{"do": ': 3}.items():
        text = text.replace(start, "\n" + " " * indent + start)
    return (text.replace(" \n", "\n") + "\n").encode("utf-8", "replace")
