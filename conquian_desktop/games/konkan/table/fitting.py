"""Where held cards can come to rest: on a meld of the table, or in a group being laid."""

from contextlib import suppress
from functools import lru_cache

from conquian_desktop.games.konkan.rules.laying import additions
from conquian_desktop.games.konkan.rules.melds import (
    Meld,
    check_change,
    check_jokers,
    read_meld,
    readings,
    real,
)
from conquian_desktop.games.konkan.rules.options import JOKERS
from conquian_desktop.games.konkan.rules.reasons import RuleReason
from conquian_desktop.rules.cards import JOKER, Cards, by_suit, without
from conquian_desktop.rules.refusal import Reason, Refusal
from conquian_desktop.words import Phrase


class GroupReason(Reason):
    FIT = Phrase("That doesn't fit this meld.")
    TOGETHER = Phrase("A meld is one rank in different suits, or cards in a row in one suit.")


def meld_or_none(cards: Cards) -> Meld | None:
    with suppress(Refusal):
        return read_meld(cards)
    return None


@lru_cache(maxsize=2048)  # a hand is searched for melds after every change
def as_meld(cards: Cards) -> Meld | None:
    """The cards as they are ordered, if that is a meld; otherwise their best meld, if any."""
    return meld_or_none(cards) or meld_or_none(cards[::-1]) or next(iter(readings(cards)), None)


def changes(meld: Meld, cards: Cards, most_jokers: int) -> dict[Meld, int]:
    """What the meld can become with all of these cards, and where the first of them goes."""
    if not meld.is_run and meld.missing and sorted(cards) == sorted(meld.missing):
        return {read_meld(real(meld.cards) + cards): len(real(meld.cards))}
    # Too many jokers are let through here, so that the refusal can name that rule.
    reached = {
        (add.meld, without(cards, [add.card])): add.place
        for add in additions(meld, JOKERS)
        if add.card in cards
    }
    for _ in cards[1:]:
        reached = {
            (add.meld, without(left, [add.card])): place
            for (grown, left), place in reached.items()
            for add in additions(grown, JOKERS)
            if add.card in left
        }
    found = {}
    for (grown, _), place in reached.items():
        with suppress(Refusal):
            check_change(meld, grown)
            found[grown] = place
    if found:
        check_jokers(min((grown.cards for grown in found), key=_jokers), most_jokers)
    else:
        needs_both = not meld.is_run and cards[0] in meld.missing and JOKER in meld.cards
        raise Refusal(RuleReason.SET_JOKER if needs_both and len(cards) == 1 else GroupReason.FIT)
    return {grown: place for grown, place in found.items() if _jokers(grown.cards) <= most_jokers}


def _jokers(cards: Cards) -> int:
    return cards.count(JOKER)


def swaps(group: Cards, cards: Cards) -> dict[Cards, int]:
    """What a new meld becomes when one card takes its joker's place, and that place."""
    meld = meld_or_none(group)
    adds = additions(meld, JOKERS) if meld else ()
    return {add.meld.cards: add.place for add in adds if add.frees and (add.card,) == cards}


def groupings(group: Cards, cards: Cards) -> dict[Cards, float]:
    """The ways to order a new group with these cards in it, and where they go."""
    whole = group + cards
    melds = readings(whole)
    if melds and not group:
        return {(as_meld(whole) or melds[0]).cards: 0}
    if melds:
        return {meld.cards: _place(meld.cards, group) for meld in reversed(melds)}
    reals = real(whole)
    one_rank = len({card[0] for card in reals}) <= 1 and len(whole) <= 4
    if len(set(reals)) < len(reals) or not (one_rank or len({card[1] for card in reals}) <= 1):
        raise Refusal(GroupReason.TOGETHER)
    return {tuple(sorted(whole, key=by_suit)): len(group)}


def _place(meld: Cards, group: Cards) -> float:
    if meld[: len(group)] == group:
        return len(group)
    if meld[-len(group) :] == group:
        return -1
    return meld.index(without(meld, group)[0]) - 0.5
