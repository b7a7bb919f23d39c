"""One seat's knowledge of a round, with the trained networks to ask about it."""

from functools import cached_property, lru_cache

from conquian_desktop.games.bots.network import trained
from conquian_desktop.games.konkan.bot.engine.choices import Choice
from conquian_desktop.games.konkan.bot.engine.endings import Prospects, prospects_of
from conquian_desktop.games.konkan.bot.engine.judge import Judged, answers, judged
from conquian_desktop.games.konkan.bot.engine.masks import Pile, copies
from conquian_desktop.games.konkan.bot.engine.melds import Ends
from conquian_desktop.games.konkan.bot.engine.reading import clues
from conquian_desktop.games.konkan.bot.engine.sight import Other, Rules, Seat, Sight
from conquian_desktop.games.konkan.bot.seeing import BIT, card_of, mask_of, move_of, seen
from conquian_desktop.games.konkan.rules.moves import Draw, Play
from conquian_desktop.games.konkan.rules.table import Table
from conquian_desktop.rules.cards import Card, Cards
from conquian_desktop.rules.game import View

_NO_CARDS = Pile(0, 0, 0)


def _standing(seat: Seat) -> Seat:
    return seat._replace(size=0, known=_NO_CARDS)


@lru_cache(maxsize=256)
def _prospects(rules: Rules, own: Seat, others: tuple[Seat, ...]) -> Prospects:
    """Prospects depend on no cards, so a whole round needs only a few."""
    seats = [Other(seat, False, 0, 0, 0, 0) for seat in others]
    table = [], Ends(0, 0, 0, 0)  # type: ignore[var-annotated]
    return prospects_of(
        Sight(rules, own, _NO_CARDS, 0, 0, False, *table, _NO_CARDS, 0, 0, 0, seats)
    )


class SeatKnowledge:
    """What a seat that is still in the match can work out from its view."""

    def __init__(self, view: View[Table], remembers: bool = True) -> None:
        self.view, self.table, self.seat = view, view.table, view.seat
        self.sight = seen(view, remembers)
        self.top = card_of(self.sight.top) if self.sight.top else None  # on offer to it

    @cached_property
    def prospects(self) -> Prospects:
        others = tuple(_standing(other.seat) for other in self.sight.others)
        return _prospects(self.sight.rules, _standing(self.sight.own), others)

    def live(self, cards: Cards) -> int:
        """How many copies of these cards may be in the stock, or hidden in another hand."""
        return copies(self.sight.unseen, mask_of(cards))

    def move(self, choice: Choice) -> Draw | Play:
        return move_of(self.seat, self.sight, choice)

    def judge(self, choices: list[Choice]) -> list[Judged]:
        return judged(trained("konkan")["judge"], self.sight, self.prospects, choices, 0)

    def read(self, other: Other, cards: Cards) -> dict[Card, tuple[float, float]]:
        """For each card, the chances that the other seat could use it, and that it holds one."""
        rows = [clues(self.sight, other, BIT[card]) for card in cards]
        said = zip(cards, answers(trained("konkan")["reader"], [], rows), strict=True)
        return {card: (uses + both, holds + both) for card, (_, uses, holds, both) in said}
