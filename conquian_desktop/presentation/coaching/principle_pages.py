"""A game's principles as pages, each with its example laid out."""

from typing import NamedTuple

from conquian_desktop.games.bots.principles import Principle
from conquian_desktop.games.registry import kit_of
from conquian_desktop.games.table.piles import Kind, face_up_in
from conquian_desktop.presentation.table.story import seat_names, story_of
from conquian_desktop.rules.cards import Cards, by_suit, joined, without
from conquian_desktop.storage.notes import Notes, Player
from conquian_desktop.storage.records import Record
from conquian_desktop.words import Phrase, in_a_row

_LATEST = 6  # steps of the play that leads up to an example

Pictured = tuple[Phrase, tuple[Cards, ...]]  # a caption, and the groups of cards under it


class PrinciplePage(NamedTuple):
    """One principle, and a position in which it makes one move better than another."""

    name: Phrase
    words: Phrase
    before: Phrase | None  # what has just happened
    table: tuple[Pictured, ...]
    hand: Pictured
    good: Phrase
    bad: Phrase


def principles_of(game: str) -> dict[str, Principle]:
    """By their ids."""
    return {principle.id: principle for principle in kit_of(game).principles}


def page_of(game: str, principle: Principle) -> PrinciplePage:
    rules, kit, example = kit_of(game).rules, kit_of(game).table_kit, principle.example
    sitting = example.sitting(rules)
    seat = sitting.to_move or 0
    players = tuple(Player(human=each == seat) for each in range(sitting.options.players))
    record, view = Record(sitting, Notes(players=players)), sitting.state.view(seat)
    draft, names = kit.begin(view), seat_names(record.notes).titles
    melds: dict[int | None, tuple[Cards, ...]] = {}
    for pile in draft.piles():
        if pile.zone.kind is Kind.MELD:
            owner = pile.zone.seat if pile.owner is None else pile.owner
            melds[owner] = (*melds.get(owner, ()), tuple(filter(None, pile.cards)))
    own = melds.pop(seat, ())
    table: list[Pictured] = [
        (Phrase("Laid by {name}", name=names[owner or 0]), laid) for owner, laid in melds.items()
    ]
    if own:
        table.append((Phrase("Your melds"), own))
    if face_up := face_up_in(draft.piles()):
        table.append((Phrase("Face up"), ((face_up,),)))
    grouped = kit.style(sitting.options).hand_groups
    groups = draft.best_groups(()) if grouped else ()
    rest = tuple(sorted(without(view.hand, joined(groups)), key=by_suit))
    hand = tuple(filter(None, (*groups, rest)))
    story = story_of(record, 0, seat, kit.narrator)
    told = [step.sentence for steps in story for step in steps][1:][-_LATEST:]
    good, bad = (
        kit.narrator.move_title(view, rules.read_move(move, sitting.options))
        for move in (example.good, example.bad)
    )
    before = in_a_row(*told) if told else None
    pictured = Phrase("Your hand"), hand
    return PrinciplePage(principle.name, principle.page, before, (*table,), pictured, good, bad)
