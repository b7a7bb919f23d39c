"""Konkan's melds and their values. A run's places go from 1, the low ace, to 14, the high ace."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from conquian_desktop.games.konkan.rules.options import HAND_SIZE
from conquian_desktop.games.konkan.rules.reasons import RuleReason
from conquian_desktop.rules.cards import FACES, JOKER, RANKS, SUITS, Card, Cards, by_suit, without
from conquian_desktop.rules.refusal import Refusal
from conquian_desktop.words.cards import CardList

PACK: Cards = FACES * 2
LOW_ACE, HIGH_ACE = 1, 14
LONGEST_RUN = 13


def rank_at(place: int) -> str:
    return RANKS[(place - 1) % len(RANKS)]


def place_value(place: int, low_ace: int) -> int:
    if place in (LOW_ACE, HIGH_ACE):
        return low_ace if place == LOW_ACE else 11
    return min(place, 10)


def penalty(card: Card, joker_penalty: int) -> int:
    return joker_penalty if card == JOKER else place_value(RANKS.index(card[0]) + 1, 11)


def real(cards: Cards) -> Cards:
    return tuple(card for card in cards if card != JOKER)


@dataclass(frozen=True)
class Meld:
    """A set or a run."""

    cards: Cards  # a run low to high; a set by suit, jokers last
    low: int | None  # a run's first place; None for a set

    @property
    def is_run(self) -> bool:
        return self.low is not None

    @property
    def places(self) -> range:
        return range(0) if self.low is None else range(self.low, self.low + len(self.cards))

    @property
    def missing(self) -> Cards:
        """The cards that a set lacks."""
        return without((self.cards[0][0] + suit for suit in "DCHS"), self.cards)

    def card_at(self, place: int) -> Card:
        return rank_at(place) + real(self.cards)[0][1]

    def value(self, low_ace: int) -> int:
        if self.is_run:
            return sum(place_value(place, low_ace) for place in self.places)
        return len(self.cards) * penalty(self.cards[0], 0)


@lru_cache(maxsize=4096)
def read_meld(cards: Cards) -> Meld:
    """The meld as it is written, or a `Refusal`."""
    if len(cards) < 3:
        raise Refusal(RuleReason.TOO_SHORT)
    reals = real(cards)
    if len(reals) < 2:
        raise Refusal(RuleReason.TOO_FEW_REAL)
    if len({card[0] for card in reals}) == 1:
        if len(set(reals)) < len(reals):
            raise Refusal(RuleReason.SUIT_TWICE)
        if len(cards) > len(SUITS):
            raise Refusal(RuleReason.SET_TOO_BIG)
        return Meld(tuple(sorted(cards, key=by_suit)), None)
    if len(cards) <= LONGEST_RUN:
        suit = reals[0][1]
        for low in range(LOW_ACE, HIGH_ACE - len(cards) + 2):
            if all(card in (JOKER, rank_at(place) + suit) for place, card in enumerate(cards, low)):
                return Meld(cards, low)
    raise Refusal(RuleReason.NOT_A_MELD, cards=CardList(cards[: HAND_SIZE + 1]))


def readings(cards: Cards) -> list[Meld]:
    """Every meld that exactly these cards make, in any order; the highest run first."""
    reals = real(cards)
    if len(cards) < 3 or len(reals) < 2 or len(set(reals)) < len(reals):
        return []
    if len({card[0] for card in reals}) == 1:
        return [read_meld(cards)] if len(cards) <= len(SUITS) else []
    if len(cards) > LONGEST_RUN:
        return []
    found = []
    for low in range(HIGH_ACE - len(cards) + 1, 0, -1):
        wanted = [rank_at(place) + reals[0][1] for place in range(low, low + len(cards))]
        if set(reals) <= set(wanted):
            found.append(Meld(tuple(card if card in reals else JOKER for card in wanted), low))
    return found


def check_jokers(cards: Cards, most_jokers: int) -> None:
    if cards.count(JOKER) > most_jokers:
        raise Refusal(RuleReason.ONE_JOKER)


def check_change(old: Meld, new: Meld) -> None:
    if old == new:
        raise Refusal(RuleReason.CHANGE_NOTHING)
    if old.is_run != new.is_run or without(real(old.cards), new.cards):
        raise Refusal(RuleReason.CHANGE_LOSES_CARD)
    if old.is_run:
        lying = dict(zip(new.places, new.cards, strict=True))
        for place, card in zip(old.places, old.cards, strict=True):
            if place not in lying or card not in (JOKER, lying[place]):
                raise Refusal(RuleReason.CHANGE_LOSES_CARD)
    elif new.cards.count(JOKER) < old.cards.count(JOKER) and new.missing:
        raise Refusal(RuleReason.SET_JOKER)


def _konkans(cards: Cards) -> Iterator[tuple[Meld, Meld]]:
    """Each way to group fourteen cards as a run of ten or eleven and a set."""
    if len(cards) != HAND_SIZE:
        return
    reals, jokers = real(cards), cards.count(JOKER)
    suit = Counter(card[1] for card in reals).most_common(1)[0][0]
    # The set holds every card of the other suits, and perhaps one of this suit and jokers.
    others = tuple(card for card in reals if card[1] != suit)
    if not others:
        return
    for own in ((), (others[0][0] + suit,)):
        for wild in range(jokers + 1):
            group = others + own + (JOKER,) * wild
            rest = without(cards, group)
            sets = [meld for meld in readings(group) if not meld.is_run]
            if sets and len(rest) + len(group) == HAND_SIZE:
                yield from ((run, sets[0]) for run in readings(rest))


def konkan_in(cards: Cards) -> tuple[Meld, Meld] | None:
    """Fourteen cards as a run of ten or eleven and a set, if they can be grouped so."""
    return next(_konkans(cards), None)


def _konkan_layouts(cards: Cards) -> Iterator[tuple[Meld, ...]]:
    """Each konkan of these cards, and then with its run in two, which parts its jokers."""
    yield from _konkans(cards)
    for run, group in _konkans(cards):
        for place in range(3, len(run.cards) - 2):
            halves = run.cards[:place], run.cards[place:]
            if all(len(real(half)) >= 2 for half in halves):
                yield *map(read_meld, halves), group


def konkan_with_discard(
    hand: Cards, needed: Card | None, most_jokers: int
) -> tuple[Meld, ...] | None:
    """A konkan of all the hand but one card, as it may be laid. It must hold `needed`."""
    if len(hand) > HAND_SIZE:
        for discard in dict.fromkeys(hand):
            kept = without(hand, [discard])
            for melds in _konkan_layouts(kept) if needed is None or needed in kept else ():
                if all(meld.cards.count(JOKER) <= most_jokers for meld in melds):
                    return melds
    return None
