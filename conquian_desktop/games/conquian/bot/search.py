"""The expert's search: a short ending is solved, and other choices are tried on imagined deals."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from conquian_desktop.games.bots import budget
from conquian_desktop.games.bots.network import Floats
from conquian_desktop.games.conquian.bot import endings, judge
from conquian_desktop.games.conquian.bot.knowledge import Choice, SeatKnowledge
from conquian_desktop.games.conquian.bot.reading import sampled_worlds
from conquian_desktop.games.conquian.bot.stakes import leader_of, stakes_of
from conquian_desktop.games.conquian.bot.trials import WORTH, forced_share, glance, play_on
from conquian_desktop.games.conquian.rules.moves import Force, Take

_LEAST_WORLDS, _FIRST_WORLDS, _ALL_WORLDS = 32, 128, 640
_CANDIDATES, _FINALISTS = 7, 3
_OUT_OF_SIGHT = 0.3  # a choice that the judge puts this far behind is not tried
_STILL_IN = 1.8  # standard errors behind the leader
_FORCING = 0.1  # what the chance to force is taken to be worth, which the judge doesn't know
_NEEDLESS = 0.02  # laying more must gain this much, since people read melds and playouts don't
_TIE = 1e-4


class Estimate(NamedTuple):
    """What the search found of one choice."""

    choice: Choice
    chances: Floats  # of a win, a draw and a loss
    worth: float  # by the stakes
    error: float  # of its gap to the best


def first_look(knowledge: SeatKnowledge, choices: list[Choice], values: Floats) -> Floats:
    """The judge's values, with what it leaves out: forcing, and that laid cards are stuck."""
    takes = [value for choice, value in zip(choices, values, strict=True) if choice.kind is Take]
    seen = values.copy()
    for index, choice in enumerate(choices):
        if knowledge.may_be_forced(choice) and takes:
            seen[index] = max(takes) - _FORCING
        seen[index] += _FORCING * (choice.kind is Force) - 0.01 * sum(choice.layout).bit_count()
    return seen


def sensible(knowledge: SeatKnowledge, choices: list[Choice]) -> list[Choice]:
    """The choices, less those that hand over a win that shows on the table, unless all do."""
    return [choice for choice in choices if knowledge.winner_after(choice) is None] or choices


def candidates(knowledge: SeatKnowledge, choices: list[Choice]) -> list[Choice]:
    """The best of each kind of move, the best other discards, and one other way to lay."""
    gifts = []
    if (leader := leader_of(knowledge.table, knowledge.view.seat)) is not None:
        # To hand the deal to a seat that trails may be the way to stop the leader.
        gifts = [each for each in choices if knowledge.winner_after(each) not in (None, leader)]
    choices = sensible(knowledge, choices)
    values = judge.worth(glance(knowledge, choices), knowledge.options.players)
    values = first_look(knowledge, choices, values)
    ranked = np.argsort(-values, kind="stable").tolist()
    kinds = {choices[index].kind: index for index in reversed(ranked)}
    kept, layings = set(kinds.values()), Counter[object]()
    for index in ranked:
        choice = choices[index]
        layings[parting := (choice.kind, choice.card, choice.hit)] += 1
        most = 2 if choice.card == choices[kinds[choice.kind]].card else 1
        near = values[index] > values.max() - _OUT_OF_SIGHT or len(kept) < 2 or leader is not None
        if near and layings[parting] <= most and len(kept) < _CANDIDATES:
            kept.add(index)
    return list(dict.fromkeys([choices[index] for index in ranked if index in kept] + gifts[:1]))


class Sampled:
    """Every candidate is played on in the first worlds, and those still in doubt in all."""

    def __init__(
        self, knowledge: SeatKnowledge, choices: list[Choice], seed: int, worlds: int = _ALL_WORLDS
    ) -> None:
        self._knowledge, self._size = knowledge, budget.samples(worlds, _LEAST_WORLDS)
        self._worlds = sampled_worlds(knowledge, self._size, seed)
        first = self._worlds.part(0, budget.samples(_FIRST_WORLDS, _LEAST_WORLDS))
        self._played = dict(zip(choices, play_on(knowledge, choices, first), strict=True))
        takes = [choice for choice in choices if choice.kind is Take]
        # The best take is also what the seat makes if it is forced.
        self._take = max(takes, key=lambda c: self._played[c][:, WORTH].mean(), default=None)
        self.best, *rivals = sorted(choices, key=self._worth, reverse=True)
        finalists = [self.best, *filter(self._may_be_best, rivals)][:_FINALISTS]
        if len(finalists) > 1:
            self._play_in_all(finalists)
            takes = [each for each in takes if len(self._played[each]) == self._size]
            self._take = max(takes, key=self._worth, default=self._take)
            self.best = max(finalists, key=self._worth)
        if plainer := next(filter(self._lays_less_as_well, choices), None):
            self.include(plainer)
            self.best = plainer if self._lays_less_as_well(plainer) else self.best

    @property
    def choices(self) -> list[Choice]:
        return list(self._played)

    def _if_forced(self, choice: Choice) -> Choice | None:
        """The take that follows a pass that may be forced. Its cost is then the take's alone."""
        if not (self._take and self._knowledge.may_be_forced(choice)):
            return None
        return self._knowledge.take_after(choice, self._take)

    def _results(self, choice: Choice) -> Floats:
        own: Floats = self._played[choice]
        if (take := self._if_forced(choice)) is None:
            return own
        forced = forced_share(self._knowledge, choice, self._worlds.part(0, len(own)))[:, None]
        return np.asarray(forced * self._played[take][: len(own)] + (1 - forced) * own, np.float32)

    def _worth(self, choice: Choice) -> float:
        return float(self._results(choice)[:, WORTH].mean())

    def _may_be_best(self, choice: Choice) -> bool:
        gaps = (self._results(self.best) - self._results(choice))[:, WORTH]
        return bool(gaps.mean() < _STILL_IN * gaps.std() / len(gaps) ** 0.5)

    def _lays_less_as_well(self, choice: Choice) -> bool:
        """Whether it is the best choice less some laying that gains next to nothing."""
        best = self.best
        if (choice.kind, choice.card, choice.hit) != (best.kind, best.card, best.hit):
            return False
        less = choice.hand != best.hand and not best.hand & ~choice.hand
        return less and self.estimate(choice).worth > self._worth(best) - _NEEDLESS

    def _play_in_all(self, choices: list[Choice]) -> None:
        wanted = dict.fromkeys([*choices, *filter(None, map(self._if_forced, choices))])
        for choice in wanted:
            self._played.setdefault(choice, self._played[self.best][:0])
        for done in sorted({len(self._played[each]) for each in wanted} - {self._size}):
            batch = [each for each in wanted if len(self._played[each]) == done]
            more = play_on(self._knowledge, batch, self._worlds.part(done, self._size))
            for choice, results in zip(batch, more, strict=True):
                self._played[choice] = np.concatenate([self._played[choice], results])

    def include(self, choice: Choice) -> None:
        """Weigh a choice against the best in all the worlds. The best stays the best."""
        if choice != self.best:
            self._play_in_all([choice, self.best])

    def estimate(self, choice: Choice) -> Estimate:
        own, best = self._results(choice), self._results(self.best)
        shared = best[: len(own)]
        values, best_values = own[:, 0] - own[:, 2], shared[:, 0] - shared[:, 2]
        # A choice that was dropped early shares the luck of the first worlds with the best.
        spread = np.cov(values, best_values)
        sharing = np.clip(spread[0, 1] / (spread[1, 1] + 1e-9), 0, 1)
        figures = own.mean(0) + sharing * (best.mean(0) - shared.mean(0))
        chances = np.maximum(figures[:WORTH], 0)
        error = float((best_values - values).std()) / len(own) ** 0.5
        return Estimate(choice, chances / chances.sum(), float(figures[WORTH]), error)


class Solved:
    """The exact outcomes of an ending. Of equal moves, the best is the one that tempts errors."""

    def __init__(
        self,
        knowledge: SeatKnowledge,
        ending: endings.Ending,
        outcomes: dict[Choice, endings.Outcome],
        seed: int,
    ) -> None:
        self._knowledge, self._ending, self._outcomes = knowledge, ending, outcomes
        worths = {choice: self.estimate(choice).worth for choice in outcomes}
        most = max(worths.values())
        equal = [choice for choice, worth in worths.items() if worth > most - _TIE]
        equal = candidates(knowledge, equal) if len(equal) > 1 else equal
        settled = len(equal) == 1 or most > 1 - _TIE
        self.best = equal[0] if settled else Sampled(knowledge, equal, seed, _FIRST_WORLDS).best

    @property
    def choices(self) -> list[Choice]:
        return list(self._outcomes)

    def include(self, choice: Choice) -> None:
        if choice not in self._outcomes:
            self._outcomes[choice] = self._ending.outcome(choice)

    def estimate(self, choice: Choice) -> Estimate:
        outcome, seat = np.array(self._outcomes[choice]), self._knowledge.view.seat
        chances = np.array([outcome[seat], outcome[-1], np.delete(outcome[:-1], seat).sum()])
        worth = float(outcome @ stakes_of(self._knowledge.table, seat))
        return Estimate(choice, chances.astype(np.float32), worth, 0)


Search = Sampled | Solved


def search(knowledge: SeatKnowledge, choices: list[Choice], seed: int) -> Search:
    if found := endings.solved(knowledge, choices):
        return Solved(knowledge, *found, seed)
    return Sampled(knowledge, candidates(knowledge, choices) if choices[1:] else choices, seed)


def estimates(found: Search) -> list[Estimate]:
    """The best choice's estimate, and then the others' from the next best down."""
    rivals = [found.estimate(choice) for choice in found.choices if choice != found.best]
    return [found.estimate(found.best), *sorted(rivals, key=lambda each: -round(each.worth, 6))]
