"""Each sentence of a reason, checked against the rules and the real cards."""

from collections import Counter
from itertools import combinations

from conquian_desktop.games.bots.bot import WeighedMove
from conquian_desktop.games.konkan.bot import player
from conquian_desktop.games.konkan.bot.plans import fullest_plan
from conquian_desktop.games.konkan.rules.game import GAME
from conquian_desktop.games.konkan.rules.laying import additions, opens
from conquian_desktop.games.konkan.rules.melds import readings
from conquian_desktop.games.konkan.rules.moves import Draw, Play
from conquian_desktop.games.konkan.rules.plays import check_play
from conquian_desktop.games.konkan.rules.scoring import count_out
from conquian_desktop.games.konkan.rules.solver import packings
from conquian_desktop.games.konkan.rules.usable import usable_cards
from conquian_desktop.rules.cards import FACES, JOKER, joined, without
from conquian_desktop.rules.game import State
from conquian_desktop.words import Phrase
from conquian_desktop.words.cards import CardName


def sentences(reason: Phrase) -> list[Phrase]:
    if reason.meaning != "two sentences":
        return [reason]
    return sentences(reason.values["first"]) + sentences(reason.values["second"])


def named(value: object) -> list[str]:
    return (
        [value.card]
        if isinstance(value, CardName)
        else [*joined(map(named, value.values.values()))]
    )


def pair(one: str, other: str) -> bool:
    return any(readings((one, other, third)) for third in FACES[:-1])


class After:
    """What a move leaves, worked out from the rules and the real cards."""

    def __init__(self, state: State, weighed: WeighedMove) -> None:
        self.move, self.chances, self.seat = weighed.move, weighed.chances, weighed.move.seat
        self.state = state if isinstance(self.move, Draw) else GAME.apply(state, self.move)
        self.table, self.hand = self.state.table, self.state.hands[self.seat]
        self.discard, self.down = getattr(self.move, "discard", None), self.seat in self.table.down
        self.held = self.discard and (
            len(self.hand),
            sorted(joined(m.cards for m in self.table.melds)),
        )
        self.fits = {each.card for meld in self.table.melds for each in additions(meld)}
        self.swaps = {a.card for meld in self.table.melds for a in additions(meld) if a.frees}

    def ways(self, *more: str) -> list:
        return packings(self.hand + more, self.table.options.low_ace)

    def melded(self, *more: str) -> int:
        return max(way.count for way in self.ways(*more))

    def goes_out(self, card: str) -> bool:
        plan = fullest_plan(self.table, self.seat, (*self.hand, card), None)
        return bool(plan and plan.goes_out)

    def makes_a_hand(self, card: str) -> bool:
        return not self.down and any(way.count == 14 for way in self.ways(card))

    def opens(self, card: str) -> bool:
        return any(opens(self.table, way) for way in self.ways(card))

    def melds_more(self, card: str) -> bool:
        return self.melded(card) > self.melded() + 1

    def cost(self, hand: tuple[str, ...]) -> int:
        return count_out(self.table, self.seat, hand, self.table.after(self.seat), "out").points


_WAITS = {
    "You can then go out": After.goes_out,
    "You can then make a Hand": After.makes_a_hand,
    "With {kept} kept, you can go down": After.opens,
    "With {kept} kept, you meld more": After.melds_more,
}


def truths(state: State, best: After, other: After, said: Phrase, previous: str) -> dict:
    """A test for each sentence, by its first words."""
    table, seat, v = state.table, best.seat, said.values
    following, side = table.after(seat), table.options.side_of(seat)
    rivals = [each for each in range(len(state.hands)) if each not in side]
    hidden = (without(hand, table.known[s]) for s, hand in enumerate(state.hands) if s != seat)
    unseen = joined(hidden) + state.stock
    cards = named(v["cards"]) if "cards" in v else []
    card, kept, top = best.discard, other and other.discard, (table.discards or [None])[-1]
    plays = [seen for seen in table.recent if seen.play.seat == following]
    waits = next((test for start, test in _WAITS.items() if previous.startswith(start)), None)

    def count(test) -> int:
        return sum(copies for each, copies in Counter(unseen).items() if test(each))

    def pairs(discard: str, held: tuple[str, ...]) -> int:
        return sum(
            bool(readings((discard, *two))) for two in combinations(held, 2) if JOKER not in two
        )

    def future(own: str) -> int:
        return count(lambda each: each != JOKER and pair(own, each))

    def room(more: After, less: After) -> bool:
        return all(each in more.fits - less.fits and each in unseen for each in cards)

    def freed(after: After) -> int:
        is_play = isinstance(after.move, Play)
        return len(check_play(table, state.hands[seat], after.move).laid.freed) if is_play else 0

    def gamble() -> bool:
        price = round(best.chances.points - other.chances.points)
        return v["price"] == price > 0 and best.chances.win > other.chances.win

    def equal() -> bool:
        return best.chances.win - other.chances.win < 0.0025

    finish = best.table.outcome and best.table.outcome.finish
    return {
        **{
            start: lambda test=test: all(test(best, each) and each in unseen for each in cards)
            for start, test in _WAITS.items()
        },
        "That gives you": lambda: (
            v["ours"] == count(lambda each: waits(best, each))
            and 0 < v["n"] == v["ours"] - count(lambda each: waits(other, each))
        ),
        "Draw from": lambda: best.move == Draw(seat),
        "Discard {card}.": lambda: best.move == Play(seat, v["card"].card),
        "Lay these": lambda: best.move.steps and not best.move.pickup and v["card"].card == card,
        "Pick up {top}": lambda: (
            best.move.pickup and (v["top"].card, v["card"].card) == (top, card)
        ),
        "You go out": lambda: finish == "out",
        "That is a Hand": lambda: finish == "hand",
        "That is a konkan": lambda: finish == "konkan",
        "You may lay nothing but": lambda: seat in table.asking,
        "You are so far behind": lambda: (
            table.last_round and table.standing.totals[seat] > min(table.standing.totals)
        ),
        "Your likeliest konkan": lambda: 0 < v["n"] < 12,
        "You can't lay": lambda: (
            v["card"].card == top and not fullest_plan(table, seat, (*best.hand, top), top)
        ),
        "No other card": lambda: other is None,
        "Asking for konkan": lambda: other.move.ask,
        "The next player would go out": lambda: (
            fullest_plan(other.table, following, (*state.hands[following], kept), kept).goes_out
        ),
        **dict.fromkeys(("Drawing is", "Picking up is", "Laying more is", "Laying less is"), equal),
        "The other way of laying": equal,
        "Discarding {kept} is": lambda: (
            equal() and all(best.goes_out(each) and other.goes_out(each) for each in cards)
        ),
        "Neither it nor": lambda: (
            equal() and not any(pair(card, own) or pair(kept, own) for own in best.hand)
        ),
        "You hold its twin": lambda: equal() and card in best.hand,
        "This play also wins": lambda: freed(best),
        "Your melds take you down": lambda: (
            seat not in table.down and v["value"] == best.table.openings[seat]
        ),
        "You could go down": lambda: (
            not best.down and any(opens(table, way) for way in best.ways())
        ),
        "No one thing": lambda: other is not None,
        "Your chance of": lambda: abs(float(v["win"]) - 100 * best.chances.win) < 0.06,
        **dict.fromkeys(
            ("Picking up would use", "Laying more would use"),
            lambda: best.hand.count(JOKER) > other.hand.count(JOKER),
        ),
        "Keep the joker": lambda: best.hand.count(JOKER) > other.hand.count(JOKER),
        "Keep {kept}: it can win": lambda: kept in best.swaps,
        "Keep {kept}: it is part": lambda: best.melded() > other.melded(),
        "Keep {kept}: it fits": lambda: kept in best.fits,
        "Keep {kept}: it is only one": lambda: any(
            then.card == kept and first.card in unseen
            for meld in best.table.melds
            for first in additions(meld)
            for then in additions(first.meld)
        ),
        "It is waiting for": lambda: all(
            each not in unseen and any(readings((card, each, own)) for own in best.hand)
            for each in cards
        ),
        "Hold back": lambda: (
            v["shown"].card in state.hands[following] and pair(kept, v["shown"].card)
        ),
        "It is safe:": lambda: (
            not pairs(card, unseen + table.known[following]) or len(state.hands[following]) < 3
        ),
        "It is safer than {kept}: the next player has": lambda: any(
            seen.offered == card and not seen.play.pickup for seen in plays
        ),
        "It is safer than {kept}: the next player threw": lambda: (
            pair(card, v["shown"].card)
            and any(seen.play.discard == v["shown"].card for seen in plays)
        ),
        "It is harder": lambda: (
            v["ours"] == pairs(card, unseen) < v["theirs"] == pairs(kept, unseen)
        ),
        "If somebody goes out, it": lambda: (
            v["ours"] == best.cost((card,)) > v["theirs"] == best.cost((kept,))
        ),
        "You need {needed}": lambda: not best.down and v["needed"] == table.opening,
        "You hold two": lambda: state.hands[seat].count(card) + (card == top) >= 2,
        "It pairs with none": lambda: (
            not any(pair(card, own) for own in best.hand)
            and any(pair(kept, own) for own in best.hand)
        ),
        "It has less of a future": lambda: v["ours"] == future(kept) > v["theirs"] == future(card),
        "You win a joker": lambda: (
            freed(best) > freed(other)
            and ("card" not in v or v["card"].card in (*state.hands[seat], top))
        ),
        **dict.fromkeys(
            ("If somebody goes out, you", "If an opponent goes out"),
            lambda: v["ours"] == best.cost(best.hand) < v["theirs"] == other.cost(other.hand),
        ),
        **dict.fromkeys(
            ("An opponent has only", "It is worth the risk"),
            lambda: v["n"] == min(len(state.hands[each]) for each in rivals),
        ),
        "Your partner is down": lambda: (
            (seat + 2) % 4 in table.down & set(side) and room(best, other)
        ),
        "It melds more": lambda: (
            other.melds_more(top)
            and (v["ours"], v["unseen"]) == (count(other.melds_more), len(unseen))
        ),
        "You trail by {behind} in": lambda: (
            table.last_round
            and v["behind"] == table.standing.totals[seat] - min(table.standing.totals)
            and (v["ours"], v["theirs"]) == (best.cost(best.hand), other.cost(other.hand))
        ),
        "You trail by {behind},": lambda: (
            gamble() and v["behind"] == table.standing.totals[seat] - min(table.standing.totals)
        ),
        "It adds": gamble,
        "Hold on for a Hand, which": lambda: all(
            best.makes_a_hand(each) and each in unseen for each in cards
        ),
        "Hold on for a Hand:": lambda: (
            other.down and not best.down and v["melded"] == best.melded()
        ),
        "With fewer than three": lambda: len(other.hand) < 3 <= len(best.hand),
        "On the table, your joker": lambda: set(cards) <= other.swaps and JOKER in best.hand,
        "No opponent is down": lambda: table.down.isdisjoint(rivals) and room(other, best),
        "Laying more would let": lambda: not table.down.isdisjoint(rivals) and room(other, best),
        "Going out now": lambda: other.table.outcome and best.chances.win > other.chances.win,
        "Picking up {top} would": lambda: v["top"].card == top and not best.melds_more(top),
    }


def checked(state: State, best: WeighedMove, *rivals: WeighedMove) -> Phrase:
    """The reason, or an `AssertionError` for its first false sentence."""
    view = state.view(best.move.seat)
    reason = player.explain(view, best, rivals[0] if rivals else None, rivals[1:])
    ours, others, previous = After(state, best), [After(state, each) for each in rivals], ""
    first = others[0] if others else None
    laying_otherwise = next((each for each in others if each.held != ours.held), first)
    *_, last = sentences(reason)
    ends_as_equal = "just as good" in last.text or "either can go" in last.text
    listed = usable_cards(view.hand, view.table.melds if view.seat in view.table.down else ())
    for said in sentences(reason):
        # What comes before "just as good" is about the first move that lays other cards.
        theirs = laying_otherwise if ends_as_equal and said.text != last.text else first
        tests = truths(state, ours, theirs, said, previous).items()
        (test,) = (test for start, test in tests if said.text.startswith(start))
        assert test(), (str(said), state, best, rivals)
        assert "{kept}" not in said.text or said.values["kept"].card == theirs.discard
        if "drawing {cards}" in said.text or "go out with {cards}" in said.text:
            assert listed.issuperset(named(said.values["cards"]))
        previous = said.text
    assert "{" not in str(reason)
    return reason
