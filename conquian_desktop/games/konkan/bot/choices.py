"""The moves that are worth weighing: how much to lay, what to discard, and whether to pick up."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from conquian_desktop.games.konkan.bot.hands import Discards, Hand
from conquian_desktop.games.konkan.bot.knowledge import SeatKnowledge
from conquian_desktop.games.konkan.bot.masks import Flags, Ints, ends_of
from conquian_desktop.games.konkan.bot.plans import Plan, adding, laying, laying_off, openings
from conquian_desktop.games.konkan.bot.shapes import Shapes, promise, shapes_of
from conquian_desktop.games.konkan.rules.moves import Draw, Play
from conquian_desktop.games.konkan.rules.plays import check_play
from conquian_desktop.rules.cards import FACES, JOKER, Card

_MOST_DISCARDS = 6  # with the first plan; with the others, half as many
_ENOUGH_TO_PICK_UP = 3  # a pair for the card, and one to discard


class Candidate(NamedTuple):
    """A plan, and the discards that may follow it."""

    plan: Plan
    hand: Hand  # that it leaves, at the table that it leaves
    most: int  # of those discards are weighed


class Decision(NamedTuple):
    """What one seat has to choose from."""

    knowledge: SeatKnowledge
    candidates: list[Candidate]


@dataclass(frozen=True)
class Candidates:
    """The moves of one decision or of many, a row for each. A decision's rows lie together."""

    seats: list[SeatKnowledge]
    candidates: list[Candidate]
    seat_of: Ints  # each row's place in `seats`
    candidate_of: Ints
    shapes: Shapes  # of the hand that it leaves

    def __len__(self) -> int:
        return len(self.seat_of)

    def only(self, rows: Ints) -> "Candidates":
        places = self.seat_of[rows], self.candidate_of[rows]
        return Candidates(self.seats, self.candidates, *places, self.shapes.only(rows))

    def preferring(self, wanted: Flags) -> "Candidates":
        """Those that are wanted, if any is."""
        return self.only(np.flatnonzero(wanted)) if wanted.any() and not wanted.all() else self

    @property
    def goes_out(self) -> Flags:
        return np.equal(self.shapes.size, 0)

    def by_candidate(self, figures: Sequence[int]) -> Ints:
        """A figure for each candidate becomes one for each row."""
        return np.array(figures, np.int64)[self.candidate_of]

    def after(self, row: int) -> SeatKnowledge:
        candidate: Candidate = self.candidates[self.candidate_of[row]]
        return candidate.hand.knowledge

    def move(self, row: int) -> Draw | Play:
        knowledge, discard = self.seats[self.seat_of[row]], int(self.shapes.discard[row])
        if not discard:
            return Draw(knowledge.seat)
        steps = self.candidates[self.candidate_of[row]].plan.steps
        return Play(knowledge.seat, FACES[discard.bit_length() - 1], steps, bool(knowledge.top))


def _keeping_three(plan: Plan) -> Plan:
    """Lay off, but not so much that no discard could be picked up again."""
    while len(plan.left) > _ENOUGH_TO_PICK_UP + 1:
        if not (more := adding(plan, tuple(card for card in plan.left if card != JOKER))):
            break
        plan = more
    return plan


def plans(knowledge: SeatKnowledge) -> list[Plan]:
    """Melds in hand give the others nothing to lay off on and may become a Hand, but they cost
    points if another seat goes out. So the plans go from laying nothing to laying everything."""
    top, nothing, fullest = knowledge.top, knowledge.nothing, knowledge.fullest
    found = [] if top else [nothing]
    if fullest is None or not fullest.steps:
        return found
    found.append(fullest)
    if ways := openings(knowledge.table, knowledge.seat, knowledge.cards, top):
        best = set(ways[0].melds)
        fewest = min(
            (way for way in ways if best.issuperset(way.melds)),
            key=lambda way: (way.count, knowledge.live(ends_of(way.melds).every)),
        )
        least = laying_off(laying(nothing, fewest.melds), jokers=False, swaps_only=True)
        most = laying_off(laying(nothing, ways[0].melds), jokers=False, swaps_only=True)
        found += [least, _keeping_three(most), laying_off(most, jokers=False)]
    unique: dict[tuple[Card, ...], Plan] = {}
    for plan in found:
        unique.setdefault(tuple(sorted(plan.left)), plan)
    return list(unique.values())


def _candidate(
    knowledge: SeatKnowledge, plan: Plan, discards: Discards = (), most: int = len(FACES)
) -> Candidate:
    return Candidate(plan, Hand(knowledge.after(plan), plan.left, discards), most)


def _untouched(knowledge: SeatKnowledge) -> Candidate:
    return _candidate(knowledge, Plan((), knowledge.view.hand, knowledge.table.melds), (None,))


def decision(knowledge: SeatKnowledge) -> Decision:
    """It has at least one move."""
    fullest = knowledge.fullest
    if fullest and fullest.is_hand(knowledge.down):
        return Decision(knowledge, [_candidate(knowledge, fullest)])
    found = [_untouched(knowledge)] if knowledge.top else []
    for index, plan in enumerate(plans(knowledge)):
        found.append(_candidate(knowledge, plan, most=_MOST_DISCARDS // (2 if index else 1)))
    return Decision(knowledge, found)


def waiting(knowledge: SeatKnowledge) -> Decision:
    """The hand untouched: before a draw, or while another seat plays."""
    return Decision(knowledge, [_untouched(knowledge)])


def choices_in(decisions: Sequence[Decision]) -> Candidates:
    """With each plan, the most promising discard comes first."""
    candidates = [candidate for each in decisions for candidate in each.candidates]
    shapes = shapes_of([candidate.hand for candidate in candidates])
    counts = np.array([len(candidate.hand.discards) for candidate in candidates])
    of = np.arange(len(counts)).repeat(counts)
    place = np.arange(len(of)) - (counts.cumsum() - counts)[of]
    is_kept = place < np.array([candidate.most for candidate in candidates])[of]
    rows = np.lexsort((-promise(shapes), of))[is_kept]
    seat_of = np.arange(len(decisions)).repeat([len(each.candidates) for each in decisions])
    seats = [each.knowledge for each in decisions]
    return Candidates(seats, candidates, seat_of[of[rows]], of[rows], shapes.only(rows))


def choices(knowledge: SeatKnowledge) -> Candidates:
    return choices_in([decision(knowledge)])


def with_plan(knowledge: SeatKnowledge, plan: Plan) -> Candidates:
    return choices_in([Decision(knowledge, [_candidate(knowledge, plan)])])


def choice_of(knowledge: SeatKnowledge, move: Draw | Play) -> Candidates:
    """Any legal move, in a row of its own."""
    if isinstance(move, Draw):
        return choices_in([waiting(knowledge)])
    laid = check_play(knowledge.table, knowledge.view.hand, move).laid
    plan = Plan(move.steps, laid.hand, laid.melds)
    return choices_in([Decision(knowledge, [_candidate(knowledge, plan, (move.discard,))])])
