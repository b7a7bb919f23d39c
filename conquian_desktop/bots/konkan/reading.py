"""What the other seats' plays say about their hands."""

from functools import cache

from conquian_desktop.bots.konkan.choices import Choice
from conquian_desktop.bots.konkan.knowledge import SeatKnowledge
from conquian_desktop.bots.konkan.masks import ANY, BIT, REAL, cards_of, mask_of, pairs_of
from conquian_desktop.bots.konkan.plans import fullest_plan
from conquian_desktop.rules.cards import FACES, JOKER, Card, Cards
from conquian_desktop.rules.konkan.laying import mates
from conquian_desktop.rules.konkan.melds import konkan_in
from conquian_desktop.rules.konkan.moves import Play
from conquian_desktop.rules.konkan.solver import counted
from conquian_desktop.rules.konkan.table import Table

_BESIDE_A_DISCARD = 0.5  # how likely a seat is to hold such a card, against any other


@cache
def pairs_for(card: Card) -> tuple[tuple[Card, Card], ...]:
    """The pairs of real cards that make a meld with this one."""
    return tuple((one, two) for one in FACES for two in mates(card, one) if one < two)


class Reading:
    """One other seat, as the table has seen it lately."""

    def __init__(self, table: Table, seat: int) -> None:
        self.seat = seat
        self.known = table.known[seat]
        self.thrown = self.passed = 0  # masks
        for seen in table.recent:
            if seen.play.seat == seat:
                self.thrown |= BIT[seen.play.discard]
                if seen.offered and not seen.play.pickup:
                    self.passed |= BIT[seen.offered]
        # Players keep pairs, so what a seat threw away it probably held no neighbour of.
        self.unlikely = pairs_of(self.thrown & REAL).near

    def likelihood(self, card: Card) -> float:
        return _BESIDE_A_DISCARD if BIT[card] & self.unlikely else 1

    def danger(self, knowledge: SeatKnowledge, card: Card) -> tuple[float, float]:
        """How many pairs for this card the seat can be expected to hold: going by the unseen
        cards alone, and going by its discards too."""
        size = knowledge.view.hand_sizes[self.seat]
        if size < 3 or card == JOKER:
            return (size >= 3, size >= 3)
        each = (size - len(self.known)) / max(knowledge.live(ANY), size)
        plain = read = 0.0
        for pair in pairs_for(card):
            chance = likelihood = 1.0
            for other in pair:
                if other not in self.known:
                    chance *= each * knowledge.live(BIT[other])
                    likelihood *= self.likelihood(other)
            plain += chance
            read += chance * likelihood
        return plain, read


def gives_a_win(after: SeatKnowledge, card: Card) -> bool:
    """Whether the table shows that the next seat goes out with this discard."""
    table = after.table
    seat = table.after(after.seat)
    known: Cards = (*table.known[seat], card)
    hidden = after.view.hand_sizes[seat] + 1 - len(known)
    if hidden > 1:
        return False
    if seat in table.asking:
        return bool(konkan_in(known))
    # A hidden card can be the discard. Stand in for it with one that is of no use.
    useless = cards_of(REAL & ~after.ends.every & ~pairs_of(mask_of(counted(known)) & REAL).near)
    stand_in = useless[:hidden]
    plan = fullest_plan(table, seat, known + stand_in, card)
    return plan is not None and plan.goes_out and (not hidden or plan.left == stand_in)


def without_gifts(choices: list[Choice]) -> list[Choice]:
    """Leave out the discards that visibly give the next seat the round, unless all do."""
    kept = [
        each
        for each in choices
        if each.goes_out
        or not (isinstance(each.move, Play) and gives_a_win(each.after, each.move.discard))
    ]
    return kept or choices
