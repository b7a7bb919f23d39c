"""What a Conquian player can do now, in a sentence."""

from conquian_desktop.games.conquian.rules.legal import take_layouts
from conquian_desktop.games.conquian.rules.melds import (
    Melds,
    extends,
    is_dead_end,
    is_meld,
    mask_of,
)
from conquian_desktop.games.conquian.rules.table import Phase, Table
from conquian_desktop.games.table.piles import SeatName
from conquian_desktop.rules.cards import joined, without
from conquian_desktop.rules.game import View
from conquian_desktop.words import Phrase
from conquian_desktop.words.cards import CardName

_WINS = Phrase("This card wins the deal! Click the meld beside it.")


def warning(view: View[Table], groups: Melds) -> Phrase | None:
    """If these melds end the seat's hope of winning."""
    table, options = view.table, view.table.options
    others = (table.melded(seat) for seat in range(options.players) if seat != view.seat)
    gone = mask_of(table.dead + joined(others))
    before, after = (
        is_dead_end(mask_of(cards), options.goal, options.longest_run, gone)
        for cards in (table.melded(view.seat), joined(groups))
    )
    careful = Phrase("Careful: with these melds you could never reach {goal}. Reset to undo.")
    return careful.fill(goal=options.goal) if after and not before else None


def winning(view: View[Table]) -> bool:
    return any(sum(way).bit_count() == view.table.options.goal for way in take_layouts(view))


def _rearranging(view: View[Table], groups: Melds) -> Phrase:
    table, options = view.table, view.table.options
    if not all(is_meld(group, options.longest_run) for group in groups):
        return Phrase("Add cards until every meld has at least three.")
    if careful := warning(view, groups):
        return careful
    if table.face_up not in joined(groups):
        if winning(view):
            return _WINS
        if table.phase is Phase.FORCED:
            return Phrase("Now meld the face-up card too.")
        if take_layouts(view):
            return Phrase("Meld the face-up card too, or leave these down and pass.")
        return Phrase("You can leave these down and pass.")
    following = table.after(view.seat)
    hits = options.hitting and any(
        extends(card, meld, options.longest_run)
        for card in without(view.hand, joined(groups))
        for meld in table.melds[following]
    )
    if hits and view.hand_sizes[following]:
        return Phrase("Now drag a card to “Discard here”, or hit an opponent's meld with it.")
    return Phrase("Now drag a card from your hand to “Discard here”.")


def prompt(view: View[Table], groups: Melds) -> Phrase:
    table = view.table
    if table.phase is Phase.EXCHANGE:
        following = SeatName(table.after(view.seat))
        return Phrase("Choose a card to give away, and drag it to {name}.", name=following)
    if table.phase is Phase.HIT:
        return Phrase("You must discard: drag a card to “Discard here”.")
    if set(groups) != set(table.melds[view.seat]):
        return _rearranging(view, groups)
    if winning(view):
        return _WINS
    if table.phase is Phase.FORCED:
        return Phrase("You must meld the face-up card: click a meld beside it, or drag it.")
    can_take = bool(take_layouts(view))
    other = SeatName(table.before(view.seat))
    if table.can_force and not view.hand_sizes[table.before(view.seat)]:
        return Phrase("You could force it, but that would hand {name} the deal.", name=other)
    if table.can_force and can_take:
        return Phrase("You can meld it, force {name} to take it, or pass.", name=other)
    if table.can_force:
        return Phrase("{name} can use it: force them to take it and discard, or pass.", name=other)
    if can_take:
        return Phrase("You can meld it: click a meld beside it, or drag the cards. Or pass.")
    return Phrase("You can't meld {card}, so pass.", card=CardName(table.face_up or ""))
