"""A Conquian move in the making."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, replace

from conquian_desktop.games.conquian.rules.legal import take_layouts
from conquian_desktop.games.conquian.rules.melds import (
    BIT,
    Melds,
    cards_in,
    extends,
    is_meld,
    layouts,
    mask_of,
)
from conquian_desktop.games.conquian.rules.moves import Discard, Exchange, Force, Move, Pass, Take
from conquian_desktop.games.conquian.rules.reasons import RuleReason
from conquian_desktop.games.conquian.rules.table import Phase, Table
from conquian_desktop.games.conquian.table import prompts
from conquian_desktop.games.conquian.table.groups import check_group, less, merged, ways_to_take
from conquian_desktop.games.conquian.table.piles import DEAD, piles_of
from conquian_desktop.games.table.draft import (
    Assistance,
    Button,
    DraftReason,
    Drop,
    HeldCard,
    MeldOffer,
    Use,
)
from conquian_desktop.games.table.piles import PILE, Kind, Piles, Zone, hand_of
from conquian_desktop.rules.cards import Card, Cards, joined, without
from conquian_desktop.rules.game import View
from conquian_desktop.rules.refusal import Reason, Refusal
from conquian_desktop.words import Phrase
from conquian_desktop.words.cards import CardName


class GestureReason(Reason):
    INTO_HAND = Phrase("The face-up card never goes into a hand. Meld it at once, or pass.")
    DRAW = Phrase("Nobody draws in Conquian: the stock's cards are turned face up, one by one.")
    DEAD = Phrase("Cards that everybody passed are out of play for good.")
    OTHERS_MELDS = Phrase("You can't take cards from another player's melds.")
    DISCARD_THERE = Phrase("A discard goes face up, on the empty place beside the stock.")
    EXCHANGE_THERE = Phrase("First give a card to the player who comes after you.")
    HIT_FURTHER = Phrase("You can hit only the player who comes after you.")
    PASS_TAKEN = Phrase("You have melded this card. Reset the turn if you would rather pass it.")


@dataclass(frozen=True)
class ConquianDraft:
    """A seat's melds as it has laid them so far in this turn."""

    view: View[Table]
    groups: Melds
    move: Move | None = None

    @property
    def _table(self) -> Table:
        return self.view.table

    @property
    def _hand(self) -> Cards:
        return without(self.view.hand, joined(self.groups))

    @property
    def _taking(self) -> bool:
        return self._table.face_up in joined(self.groups)

    @property
    def _all_melds(self) -> bool:
        return all(is_meld(group, self._table.options.longest_run) for group in self.groups)

    @property
    def _rearranged(self) -> bool:
        return set(self.groups) != set(self._table.melds[self.view.seat])

    def _made(self, move: Move) -> ConquianDraft:
        return replace(self, move=move)

    def _laying(self, groups: Melds) -> ConquianDraft:
        draft = replace(self, groups=groups)
        wins = draft._taking and draft._all_melds and not draft._hand
        return draft._made(Take(self.view.seat, groups)) if wins else draft

    def piles(self) -> Piles:
        return piles_of(self.view, self.groups)

    def check_lift(self, held: HeldCard) -> None:
        kind, seat, _ = held.zone
        if kind is Kind.HAND and seat == self.view.seat:
            return
        if kind in (Kind.STOCK, DEAD.kind):
            raise Refusal(GestureReason.DRAW if kind is Kind.STOCK else GestureReason.DEAD)
        if held.card is None or seat not in (None, self.view.seat):
            raise Refusal(
                GestureReason.OTHERS_MELDS if kind is Kind.MELD else DraftReason.NOT_YOURS
            )
        if not self.view.my_turn:
            raise Refusal(DraftReason.WAIT)

    def drops(self, held: tuple[HeldCard, ...], zone: Zone) -> list[Drop]:
        if not self.view.my_turn:
            raise Refusal(DraftReason.WAIT)
        for each in held:
            self.check_lift(each)
        cards = tuple(each.card for each in held if each.card)
        mine = zone.seat == self.view.seat
        if zone.kind is Kind.NEW_MELD or (zone.kind is Kind.MELD and mine):
            return [self._melding(cards, zone)]
        if zone.kind is Kind.HAND and mine:
            return [self._taking_back(cards)]
        if self._table.phase is Phase.EXCHANGE:
            return [self._giving(cards, zone)]
        if cards == (self._table.face_up,):
            return [self._declining(zone)]
        if zone.kind not in (Kind.PILE, Kind.MELD):
            raise Refusal(GestureReason.DISCARD_THERE if self._taking else DraftReason.NOT_THERE)
        return [self._discarding(cards, zone)]

    def _check_melding(self) -> None:
        reason = {
            Phase.EXCHANGE: GestureReason.EXCHANGE_THERE,
            Phase.HIT: RuleReason.MUST_DISCARD,
            Phase.LAST_SAY: RuleReason.FORCE_OR_PASS,
        }.get(self._table.phase)
        if reason:
            raise Refusal(reason)

    def _without(self, cards: Cards) -> Melds:
        return tuple(part for group in self.groups for part in less(group, cards))

    def _melding(self, cards: Cards, zone: Zone) -> Drop:
        self._check_melding()
        index = zone.number if zone.kind is Kind.MELD else len(self.groups)
        target = self.groups[index] if zone.kind is Kind.MELD else ()
        made = merged(target + cards, self._table.options.longest_run)
        for group in made:
            check_group(self.view, group)
        groups: Melds = ()
        for place, group in enumerate((*self.groups, ())):
            groups += made if place == index else less(group, cards)
        if not target:
            return Drop(Phrase("New meld"), self._laying(groups))
        below = sum(BIT[card] < BIT[cards[0]] for card in target)
        spot = -1 if below == 0 else below if below == len(target) else below - 0.5
        return Drop(Phrase("Add to this meld"), self._laying(groups), spot)

    def _taking_back(self, cards: Cards) -> Drop:
        if self._table.face_up in cards:
            raise Refusal(GestureReason.INTO_HAND)
        for card in cards:
            if card not in self.view.hand:
                raise Refusal(RuleReason.MELD_TAKEN_BACK, card=CardName(card))
        return Drop(Phrase("Take back"), self._laying(self._without(cards)))

    def _giving(self, cards: Cards, zone: Zone) -> Drop:
        seat = self.view.seat
        if zone not in (PILE, hand_of(self._table.after(seat))):
            raise Refusal(GestureReason.EXCHANGE_THERE)
        if len(cards) > 1:
            raise Refusal(DraftReason.ONE_DISCARD)
        return Drop(Phrase("Give this card"), self._made(Exchange(seat, cards[0])))

    def _declining(self, zone: Zone) -> Drop:
        """The face-up card goes back, to the dead cards, or to the seat that must take it."""
        table = self._table
        assert table.face_up is not None
        if zone == PILE:
            return Drop(Phrase("Put back"), self._laying(self._without((table.face_up,))))
        if table.phase is Phase.FORCED:
            raise Refusal(RuleReason.MUST_TAKE)
        if zone == DEAD:
            return Drop(Phrase("Pass"), self._passing())
        if zone.kind is not Kind.MELD:
            raise Refusal(DraftReason.NOT_THERE)
        if not table.can_force or zone.seat != table.before(self.view.seat):
            raise Refusal(
                RuleReason.CANNOT_FORCE if table.options.forcing else RuleReason.NO_FORCING
            )
        return Drop(Phrase("Force"), self._made(Force(self.view.seat)))

    def _passing(self) -> ConquianDraft:
        if self._taking or not self._all_melds:
            raise Refusal(GestureReason.PASS_TAKEN if self._taking else DraftReason.UNFINISHED)
        return self._made(Pass(self.view.seat, self.groups if self._rearranged else None))

    def _discarding(self, cards: Cards, zone: Zone) -> Drop:
        table, seat, card = self._table, self.view.seat, cards[0]
        if len(cards) > 1 or card not in self._hand:
            raise Refusal(DraftReason.ONE_DISCARD)
        if zone == PILE and table.phase is Phase.HIT:
            return Drop(Phrase("Discard"), self._made(Discard(seat, card)))
        self._check_melding()
        if not self._taking or not self._all_melds:
            raise Refusal(DraftReason.UNFINISHED if self._taking else RuleReason.TAKE_FIRST)
        if zone == PILE:
            return Drop(Phrase("Discard"), self._made(Take(seat, self.groups, card)))
        if not table.options.hitting or zone.seat != table.after(seat):
            raise Refusal(
                GestureReason.HIT_FURTHER if table.options.hitting else RuleReason.NO_HITTING
            )
        target = table.melds[table.after(seat)][zone.number]
        if not extends(card, target, table.options.longest_run):
            raise Refusal(RuleReason.HIT_DOES_NOT_FIT, card=CardName(card))
        return Drop(Phrase("Hit"), self._made(Take(seat, self.groups, card, zone.number)))

    def buttons(
        self, groups: tuple[Cards, ...], assistance: Assistance = Assistance.GUIDE
    ) -> list[Button]:
        table, found = self._table, []
        if not self.view.my_turn or self._taking:
            return []
        if assistance is Assistance.GUIDE and prompts.winning(self.view):
            # In place of Pass, which habit would press. Dropping the card still passes it.
            label = Phrase("Win", meaning="verb, on a button")
            return [Button("lay", label, self.meld_offers()[0].draft, urged=True)]
        if table.can_force and not self._rearranged:
            found.append(Button("force", Phrase("Force"), self._made(Force(self.view.seat))))
        if table.phase in (Phase.OFFER, Phase.LAST_SAY) and self._all_melds:
            label = Phrase("Lay down and pass") if self._rearranged else Phrase("Pass")
            urged = assistance is not Assistance.REAL and self.no_choice_pass() is not None
            found.append(Button("pass", label, self._passing(), urged))
        return found

    def meld_offers(self) -> list[MeldOffer]:
        if not self.view.my_turn or (self._taking and self._all_melds):
            return []
        mine = self._table.melds[self.view.seat]
        return [
            MeldOffer(
                tuple(meld for meld in melds if meld not in mine),
                self._laying(melds),
                prompts.warning(self.view, melds),
            )
            for melds in ways_to_take(self.view)
        ]

    def prompt(self, assistance: Assistance = Assistance.GUIDE) -> Phrase:
        return prompts.prompt(self.view, self.groups, assistance)

    def progress(
        self, seat: int, groups: tuple[Cards, ...], assistance: Assistance = Assistance.GUIDE
    ) -> Phrase:
        melds = self.groups if seat == self.view.seat else self._table.melds[seat]
        return Phrase("{count} of {goal}", count=len(joined(melds)), goal=self._table.options.goal)

    def no_choice_pass(self) -> ConquianDraft | None:
        table = self._table
        if not self.view.my_turn or table.phase is not Phase.OFFER or self._rearranged:
            return None
        # Laying down on one of the last passes can decide a deal.
        matters = table.options.fewest_wins and not self.view.stock_size
        return None if matters or table.can_force or take_layouts(self.view) else self._passing()

    def preview(self, move: Move) -> tuple[ConquianDraft, HeldCard | None]:
        melds = getattr(move, "melds", None) or self._table.melds[self.view.seat]
        card = getattr(move, "discard", None) or getattr(move, "card", None)
        # The winning card is left for the player to lay, with one drop.
        wins = isinstance(move, Take) and card is None
        gap = [self._table.face_up or ""] if wins else []
        draft = replace(self, groups=tuple(without(cards_in(mask_of(meld)), gap) for meld in melds))
        if card is None:
            return draft, None if isinstance(move, Pass) else HeldCard(PILE, self._table.face_up)
        return draft, HeldCard(hand_of(self.view.seat), card)

    def best_groups(self, kept: tuple[Cards, ...]) -> tuple[Cards, ...]:
        loose = without(self._hand, joined(kept))
        ways = layouts(0, mask_of(loose), self._table.options.longest_run)
        return kept + tuple(map(cards_in, max(ways, key=lambda layout: sum(layout).bit_count())))

    def uses(self) -> dict[Card, Use]:
        return {}

    def check_lay(self, meld: Cards) -> None:
        self._check_melding()

    def worth(self, group: Cards) -> None:
        """Conquian's melds have no points."""

    def seen(self) -> Counter[Card]:
        table = self._table
        face_up = (table.face_up,) if table.face_up else ()
        return Counter(table.dead + joined(map(joined, table.melds)) + face_up)


def begin(view: View[Table]) -> ConquianDraft:
    return ConquianDraft(view, view.table.melds[view.seat])
