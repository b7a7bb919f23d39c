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
from conquian_desktop.games.table.draft import Assistance
from conquian_desktop.games.table.piles import SeatName
from conquian_desktop.rules.cards import joined, without
from conquian_desktop.rules.game import View
from conquian_desktop.words import Phrase
from conquian_desktop.words.cards import CardName

_WINS = Phrase("This card wins the deal! Choose the meld beside it.")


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


def _after_taking(view: View[Table], groups: Melds, assistance: Assistance) -> Phrase:
    table, options = view.table, view.table.options
    following = table.after(view.seat)
    hits = options.hitting and any(
        extends(card, meld, options.longest_run)
        for card in without(view.hand, joined(groups))
        for meld in table.melds[following]
    )
    if hits and view.hand_sizes[following] and assistance is not Assistance.REAL:
        return Phrase("Now discard, or hit an opponent's meld with a card that fits it.")
    return Phrase("Now discard: move a card from your hand to “Discard here”.")


def _rearranging(view: View[Table], groups: Melds, assistance: Assistance) -> Phrase:
    table, guided = view.table, assistance is Assistance.GUIDE
    if not all(is_meld(group, table.options.longest_run) for group in groups):
        return Phrase("Add cards until every meld has at least three.")
    if guided and (careful := warning(view, groups)):
        return careful
    if table.face_up in joined(groups):
        return _after_taking(view, groups, assistance)
    if guided and winning(view):
        return _WINS
    if table.phase is Phase.FORCED:
        return Phrase("Now meld the face-up card too.")
    if assistance is not Assistance.REAL and take_layouts(view):
        return Phrase("Meld the face-up card too, or leave these down and pass.")
    return Phrase("You can leave these down and pass.")


def _offered(view: View[Table], assistance: Assistance) -> Phrase:
    """The face-up card lies before the seat, which has moved nothing yet."""
    table, before = view.table, view.table.before(view.seat)
    card, other = CardName(table.face_up or ""), SeatName(before)
    helped = assistance is not Assistance.REAL
    may_take = bool(take_layouts(view)) if helped else table.phase is Phase.OFFER
    if helped and table.can_force and not view.hand_sizes[before]:
        return Phrase("You could force it, but that would hand {name} the deal.", name=other)
    if table.can_force and not may_take:
        return Phrase("{name} can use it: force them to take it and discard, or pass.", name=other)
    if table.can_force and helped:
        return Phrase("You can meld it, force {name} to take it, or pass.", name=other)
    if table.can_force:
        return Phrase("Meld it if you can, force {name} to take it, or pass.", name=other)
    if not helped:
        return Phrase("Meld {card} if you can, or pass.", card=card)
    if not may_take:
        return Phrase("You can't meld {card}. Turn the stock to pass it.", card=card)
    if assistance is Assistance.GUIDE:
        return Phrase("You can meld it: choose a meld beside it, or lay the cards. Or pass.")
    return Phrase("You can meld {card}: find the way, or pass.", card=card)


def prompt(view: View[Table], groups: Melds, assistance: Assistance) -> Phrase:
    table, guided = view.table, assistance is Assistance.GUIDE
    if table.phase is Phase.EXCHANGE:
        return Phrase(
            "Choose a card, and give it to {name}.", name=SeatName(table.after(view.seat))
        )
    if table.phase is Phase.HIT:
        return Phrase("You must discard: move a card to “Discard here”.")
    if set(groups) != set(table.melds[view.seat]):
        return _rearranging(view, groups, assistance)
    if guided and winning(view):
        return _WINS
    if table.phase is Phase.FORCED and guided:
        return Phrase("You must meld the face-up card: choose a meld beside it, or lay it.")
    if table.phase is Phase.FORCED:
        return Phrase("You must meld the face-up card.")
    return _offered(view, assistance)
