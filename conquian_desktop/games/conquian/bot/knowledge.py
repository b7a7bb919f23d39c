"""What a seat knows, as masks, and the moves that are worth weighing."""

from dataclasses import dataclass
from functools import cache

from conquian_desktop.games.conquian.rules.legal import in_place, pass_layouts, take_layouts
from conquian_desktop.games.conquian.rules.melds import (
    BIT,
    WHOLE_PACK,
    Layout,
    all_melds,
    bits_in,
    cards_in,
    layouts,
    mask_of,
)
from conquian_desktop.games.conquian.rules.moves import Discard, Exchange, Force, Move, Pass, Take
from conquian_desktop.games.conquian.rules.table import Phase, Table
from conquian_desktop.rules.game import View, seats_from, with_item

TRIPLES = sorted(meld for meld in all_melds(8) if meld.bit_count() == 3)
# For each card, the pairs that make a meld of three with it, and the cards in those pairs.
PAIRS = {bit: [meld ^ bit for meld in TRIPLES if meld & bit] for bit in BIT.values()}
NEIGHBOURS = {
    bit: sum({b for pair in pairs for b in bits_in(pair)}) for bit, pairs in PAIRS.items()
}


@cache
def ends_of(meld: int, longest_run: int) -> int:
    """The cards that extend a meld."""
    melds = all_melds(longest_run)
    return sum(bit for bit in bits_in(WHOLE_PACK ^ meld) if meld | bit in melds)


def ends_of_all(layout: Layout, longest_run: int) -> int:
    ends = 0
    for meld in layout:
        ends |= ends_of(meld, longest_run)
    return ends


@dataclass(frozen=True)
class Choice:
    """A move, by what it leaves."""

    kind: type
    layout: Layout
    hand: int
    card: int = 0  # the card that is passed, forced, discarded or given
    hit: int | None = None

    @property
    def wins(self) -> bool:
        return self.kind is Take and not self.card


class SeatKnowledge:
    """One seat's view as masks. A live card is one that it has not seen."""

    def __init__(self, view: View[Table]) -> None:
        self.view = view
        self.table = table = view.table
        self.options = table.options
        self.layouts = [tuple(map(mask_of, melds)) for melds in table.melds]
        self.layout = self.layouts[view.seat]
        self.hand = mask_of(view.hand)
        self.melded = sum(self.layout)
        self.face_up = BIT[table.face_up] if table.face_up else 0
        self.next = table.after(view.seat)
        self.previous = table.before(view.seat)
        self.others = seats_from(view.seat, self.options.players)[1:]
        on_table = sum(map(sum, self.layouts)) | mask_of(table.dead) | self.face_up
        # The card given in the exchange is in the next seat's hand until it shows again.
        self.given = mask_of(view.secret[:1]) & ~on_table & ~self.hand
        self.unseen = WHOLE_PACK & ~(on_table | self.hand | self.given)

    def known(self, seat: int) -> int:
        """The cards that another seat is sure to hold."""
        return self.given if seat == self.next else 0

    def hidden(self, seat: int) -> int:
        """How many of the unseen cards another seat has."""
        return self.view.hand_sizes[seat] - self.known(seat).bit_count() + self.has_picked(seat)

    def ends(self, layout: Layout) -> int:
        return ends_of_all(layout, self.options.longest_run)

    def has_picked(self, seat: int) -> bool:
        """Whether a seat has put a card aside in an exchange that is still going on."""
        return (
            self.table.phase is Phase.EXCHANGE
            and self.view.hand_sizes[seat] < self.options.hand_size
        )

    def may_be_forced(self, choice: Choice) -> bool:
        offered = self.options.forcing and self.table.phase is Phase.OFFER
        return offered and choice.kind is Pass and bool(self.ends(choice.layout) & choice.card)

    def take_after(self, passing: Choice, take: Choice) -> Choice:
        """What is left of a take, for a seat that is forced after laying cards as it passed."""
        hand, card = passing.hand, passing.card
        if hand == self.hand:
            return take
        melds = passing.layout
        at = next(at for at, meld in enumerate(melds) if self.ends((meld,)) & card)
        discard = take.card & hand or hand & -hand
        return Choice(Take, with_item(melds, at, melds[at] | card), hand ^ discard, discard)

    def has_dead_pair(self, card: int, held: int) -> bool:
        """Whether the card and a held one would be melded by a card that is out of play."""
        gone = ~(held | self.unseen)
        return any(pair & held and pair & gone for pair in PAIRS[card])

    def takers(self, choice: Choice) -> tuple[int, ...]:
        """The seats that get a chance at the card."""
        if choice.kind is Force or choice.hit is not None:
            return ()
        if choice.kind is Exchange:
            return (self.next,)
        return self.table.due[1:] if choice.kind is Pass else self.others

    def winner_after(self, choice: Choice) -> int | None:
        """The other seat whose melds the card completes, if the table shows one."""
        if choice.kind is Force or choice.hit is not None:
            victim = self.previous if choice.kind is Force else self.next
            return None if self.view.hand_sizes[victim] else victim
        takers = () if choice.kind is Exchange else self.takers(choice)
        return next((seat for seat in takers if self.wins_with(seat, choice.card)), None)

    def wins_with(self, seat: int, card: int) -> bool:
        """Whether the table shows that another seat would win with this card."""
        if self.view.hand_sizes[seat] or not card:
            return False
        return bool(layouts(sum(self.layouts[seat]) | card, 0, self.options.longest_run))

    def borrowed(self, choice: Choice) -> int:
        """The melded cards that the choice moves away from the rest of their melds."""
        moved = 0
        for old in self.layout:
            moved |= old & ~max((new & old for new in choice.layout), key=int.bit_count)
        return moved

    def hit_with(self, card: int) -> int | None:
        """The next seat's meld that this card can hit without handing it the game."""
        if self.options.hitting and self.view.hand_sizes[self.next]:
            for index, meld in enumerate(self.layouts[self.next]):
                if ends_of(meld, self.options.longest_run) & card:
                    return index
        return None

    @property
    def may_force(self) -> bool:
        return self.table.can_force and self.view.hand_sizes[self.previous] > 0

    def choices(self) -> list[Choice]:
        phase = self.table.phase
        if phase in (Phase.EXCHANGE, Phase.HIT):
            kind = Exchange if phase is Phase.EXCHANGE else Discard
            return [Choice(kind, self.layout, self.hand ^ c, c) for c in bits_in(self.hand)]
        takes = self._takes()
        if winning := [choice for choice in takes if choice.wins]:
            return winning[:1]
        if phase is Phase.FORCED:
            return takes
        forces = [Choice(Force, self.layout, self.hand, self.face_up)] if self.may_force else []
        return self._passes() + forces + takes

    def _safest(self, ways: tuple[Layout, ...]) -> list[Layout]:
        """For each set of cards, the layouts that leave no needless end to force or hit."""
        kept: dict[int, dict[int, Layout]] = {}
        live = self.unseen | self.given
        for layout in sorted(ways, key=lambda each: (self.ends(each) & live).bit_count()):
            alike, ends = kept.setdefault(sum(layout), {}), self.ends(layout) & live
            if all(fewer & ~ends for fewer in alike):
                alike[ends] = layout
        return [layout for alike in kept.values() for layout in alike.values()]

    def _takes(self) -> list[Choice]:
        found = []
        for layout in self._safest(take_layouts(self.view)):
            hand = self.hand & ~sum(layout)
            if not hand:
                found.append(Choice(Take, layout, 0))
            for card in bits_in(hand):
                found.append(Choice(Take, layout, hand ^ card, card))
                if (hit := self.hit_with(card)) is not None:
                    found.append(Choice(Take, layout, hand ^ card, card, hit))
        return found

    def _passes(self) -> list[Choice]:
        ways = [self.layout]
        if self.table.phase is Phase.OFFER:
            if self.options.forcing and self.ends(self.layout) & self.face_up:
                escapes = (
                    one for one in pass_layouts(self.view) if not self.ends(one) & self.face_up
                )
                ways += self._safest(tuple(escapes))
            if self.options.fewest_wins and self.view.stock_size < self.options.players:
                fullest = max(pass_layouts(self.view), key=lambda one: sum(one).bit_count())
                ways += [fullest] if sum(fullest) != self.melded else []
        return [Choice(Pass, one, self.hand & ~sum(one), self.face_up) for one in ways]

    def move(self, choice: Choice) -> Move:
        seat = self.view.seat
        card = cards_in(choice.card)
        if choice.kind is Force:
            return Force(seat)
        if choice.kind in (Exchange, Discard):
            return Exchange(seat, card[0]) if choice.kind is Exchange else Discard(seat, card[0])
        melds = in_place(choice.layout, self.table.melds[seat])
        if choice.kind is Pass:
            return Pass(seat, None if choice.layout == self.layout else melds)
        return Take(seat, melds, card[0] if card else None, choice.hit)

    def choice(self, move: Move) -> Choice:
        """The choice for any legal move, whether or not it is worth weighing."""
        melds = getattr(move, "melds", None)
        layout = self.layout if melds is None else tuple(map(mask_of, melds))
        if isinstance(move, Pass | Force):
            card = self.face_up
        else:
            card = BIT.get((move.discard if isinstance(move, Take) else move.card) or "", 0)
        hand = self.hand & ~(sum(layout) | card)
        return Choice(type(move), layout, hand, card, getattr(move, "hit", None))
