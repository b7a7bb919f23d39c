"""A hint starts from the turn as far as the player has built it."""

from conquian_desktop.coach import advice
from conquian_desktop.coach.review import verdict_of
from conquian_desktop.games.bots.bot import Hint, WeighedMove
from conquian_desktop.games.bots.principles import OTHER
from conquian_desktop.games.registry import kit_of
from conquian_desktop.games.table.draft import Draft
from conquian_desktop.games.table.piles import PILE, face_up_in
from conquian_desktop.presentation.table.offer_rows import melds_in
from conquian_desktop.rules.cards import JOKER, Cards, joined, without
from conquian_desktop.rules.game import Move


def _pile_size(draft: Draft) -> int:
    return sum(len(pile.cards) for pile in draft.piles() if pile.zone == PILE)


def carries_on(draft: Draft, move: Move) -> bool:
    """Whether the move can be reached from the draft without taking anything back."""
    laid_out = draft.preview(move)[0]
    melds = melds_in(laid_out)
    # A joker may yet be won from a meld.
    kept = (without(meld, (JOKER, JOKER)) for meld in melds_in(draft))
    grows = all(any(not without(meld, later) for later in melds) for meld in kept)
    return grows and _pile_size(laid_out) <= _pile_size(draft)


def _laid(start: Draft, draft: Draft) -> Cards:
    """The cards melded in this turn, with one that has been taken or picked up."""
    melded = without(joined(melds_in(draft)), joined(melds_in(start)))
    taken = face_up_in(start.piles()) if _pile_size(draft) < _pile_size(start) else None
    return (*melded, taken) if taken and taken not in melded else melded


def _hint(game: str, draft: Draft) -> Hint:
    """Of moves as good as the expert's, it prefers one that goes on."""
    view = draft.view
    start = kit_of(game).table_kit.begin(view)
    if draft == start:
        return advice.hint(game, view)
    choices = advice.weigh(game, view)
    best = choices[0].chances.value
    as_good = (choice for choice in choices if best - choice.chances.value <= choice.error)
    first = next((choice for choice in as_good if carries_on(draft, choice.move)), choices[0])
    choices = [first, *(choice for choice in choices if choice is not first)]
    return advice.hint_from(game, view, choices, _laid(start, draft))


def hint_for(game: str, draft: Draft) -> tuple[Hint, WeighedMove | None]:
    """For the thinking process: the hint, and the best move that would be a slip beside it.

    Where no principle gives the reason, a line must, so the next best serves whatever its grade.
    """
    hint = _hint(game, draft)
    if hint.principle == OTHER and hint.choices[1:]:
        return hint, hint.choices[1]
    worse = (
        each
        for each in hint.choices[1:]
        if verdict_of(game, hint.choices[0].chances.value - each.chances.value, each.error).is_error
    )
    return hint, next(worse, None)
