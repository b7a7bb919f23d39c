"""The cut and the deal. A deal's number fixes both."""

import os
from collections import Counter
from itertools import count

from conquian_desktop.rules.cards import Card, joined
from conquian_desktop.rules.game import Deal, Game, Options, Seats, Standing, seats_from
from conquian_desktop.rules.refusal import CommonReason, Refusal
from conquian_desktop.rules.shuffle import shuffled
from conquian_desktop.words.cards import CardName

HIGHEST_NUMBER = 10**12 - 1


def cut(game: Game, players: int, number: int) -> tuple[int, dict[int, Card]]:
    """The first dealer, and the last card that each seat cut."""
    attempts = count()
    shown: dict[int, Card] = {}
    cutting = list(range(players))
    while len(cutting) > 1:
        pack = shuffled(game.pack, f"cut/{game.name}/{number}/{next(attempts)}")
        ranked = ((card, rank) for card in pack if (rank := game.cut_rank(card)) is not None)
        ranks = {}
        for seat, (card, rank) in zip(cutting, ranked, strict=False):
            shown[seat], ranks[seat] = card, rank
        cutting = [seat for seat in cutting if ranks[seat] == min(ranks.values())]
    return cutting[0], shown


def numbered_deal(
    game: Game, options: Options, number: int, standing: Standing | None = None
) -> Deal:
    """The cards of that number. A `standing` says who must deal them, and who gets none."""
    dealer, out = (standing.dealer, standing.out) if standing else (None, ())
    if dealer is None:
        dealer, _ = cut(game, options.players, number)
    pack = iter(shuffled(game.pack, f"deal/{game.name}/{number}"))
    sizes = game.hand_sizes(options, dealer, out)
    hands: list[list[Card]] = [[] for _ in sizes]
    for _ in range(max(sizes)):
        for seat in seats_from(dealer + 1, options.players):
            if len(hands[seat]) < sizes[seat]:
                hands[seat].append(next(pack))
    return Deal(dealer, tuple(map(tuple, hands)), tuple(pack))


def fresh_number(game: Game, options: Options, dealer: int | None) -> int:
    """A number from the operating system whose cut gives `dealer`, so it is the whole deal."""
    while True:
        number = int.from_bytes(os.urandom(5))
        in_range = 1 <= number <= HIGHEST_NUMBER
        if in_range and dealer in (None, cut(game, options.players, number)[0]):
            return number


def from_seat(deal: Deal, seat: int) -> Deal:
    """The same deal with the table turned, so that seat 0 holds what `seat` held."""
    players = len(deal.hands)
    hands = tuple(deal.hands[other] for other in seats_from(seat, players))
    return Deal((deal.dealer - seat) % players, hands, deal.stock)


def check_hand_count(options: Options, hands: int) -> None:
    if hands != options.players:
        raise Refusal(CommonReason.HAND_COUNT, players=options.players, hands=hands)


def check_deal(game: Game, options: Options, deal: Deal, out: Seats = ()) -> None:
    check_hand_count(options, len(deal.hands))
    sizes = game.hand_sizes(options, deal.dealer, out)
    for seat, (hand, size) in enumerate(zip(deal.hands, sizes, strict=True)):
        if hand and seat in out:
            raise Refusal(CommonReason.DEALT_WHEN_OUT, seat=seat)
        if len(hand) != size:
            raise Refusal(CommonReason.HAND_SIZE, seat=seat, size=size, given=len(hand))
    dealt, pack = Counter(joined(deal.hands) + deal.stock), Counter(game.pack)
    if extra := list(dealt - pack):
        raise Refusal(CommonReason.EXTRA_CARD, card=CardName(extra[0]))
    if missing := list(pack - dealt):
        raise Refusal(CommonReason.MISSING_CARD, card=CardName(missing[0]))
