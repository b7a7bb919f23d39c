"""How each seat came by its score in a finished round, in words."""

from collections import Counter
from typing import NamedTuple

from conquian_desktop.games.konkan.rules.bonuses import Bonus
from conquian_desktop.games.konkan.rules.scoring import Basis, count_out
from conquian_desktop.games.konkan.rules.table import Table
from conquian_desktop.rules.cards import Cards
from conquian_desktop.words import Phrase, digits, in_a_row

_BASES = {
    Basis.WENT_OUT: Phrase("Went out: {points}"),
    Basis.PARTNER_WENT_OUT: Phrase("Partner went out: {points}"),
    Basis.NOT_DOWN: Phrase("Not down: {points}"),
    Basis.KONKAN: Phrase("Lost to a konkan: {points}"),
}
_BONUSES = {
    Bonus.ONE_SUIT: Phrase("All one suit ×{times}."),
    Bonus.ONE_COLOUR: Phrase("All one colour ×{times}."),
    Bonus.JOKER_LAST: Phrase("Ends on a joker ×{times}."),
}


class _Sum(NamedTuple):
    values: tuple[int, ...]

    def __str__(self) -> str:
        """Equal values are counted together, which keeps the longest hand to a line."""
        counts = Counter(sorted(self.values, reverse=True)).items()
        terms = (f"{n}×{value}" if n > 2 else " + ".join([str(value)] * n) for value, n in counts)
        return digits(" + ".join(terms) + f" = {sum(self.values)}" * (len(self.values) > 1))


def count_hand(table: Table, seat: int, hand: Cards) -> Phrase | None:
    if table.outcome is None or table.outcome.winner is None:
        return None
    count = count_out(table, seat, hand, table.outcome.winner, table.outcome.finish)
    if count.basis is Basis.KNOCKED_OUT:
        return None
    if count.basis in _BASES:
        words = _BASES[count.basis].fill(points=count.single)
    else:
        words = Phrase("Cards: {sum}", sum=_Sum(tuple(value for _, value in count.cards)))
    if count.times == 1 or not count.single:
        return words
    times = Phrase("{count}, doubled") if count.times == 2 else Phrase("{count}, times {times}")
    return times.fill(count=words, times=count.times)


def bonuses(table: Table) -> Phrase | None:
    if not (table.outcome and table.bonuses):
        return None
    finish = Phrase("Konkan ×2.") if table.outcome.finish == "konkan" else Phrase("Hand ×2.")
    return in_a_row(finish, *(_BONUSES[each].fill(times=each.times) for each in table.bonuses))
