"""The expert's search: the leading choices, tried on the same imagined deals."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from conquian_desktop.games.bots import budget
from conquian_desktop.games.bots.network import Floats
from conquian_desktop.games.conquian.bot import endings, judge
from conquian_desktop.games.conquian.bot.knowledge import Choice, SeatKnowledge
from conquian_desktop.games.conquian.bot.reading import imagine
from conquian_desktop.games.conquian.bot.trials import glance, play_on
from conquian_desktop.games.conquian.rules.moves import Force, Take

_LEAST_WORLDS, _FIRST_WORLDS, _ALL_WORLDS = 32, 128, 640
_CANDIDATES, _FINALISTS = 7, 3
_OUT_OF_SIGHT = 0.3  # a choice that the judge puts this far behind is not tried
_STILL_IN = 1.8  # standard errors behind the leader
_FORCING = 0.1  # what the chance to force is taken to be worth, which the judge doesn't know


class Estimate(NamedTuple):
    choice: Choice
    chances: Floats  # of a win, a draw and a loss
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
    """Without those that hand over a win that shows on the table, unless all do."""
    return [choice for choice in choices if not knowledge.hands_over(choice)] or choices


def candidates(knowledge: SeatKnowledge, choices: list[Choice]) -> list[Choice]:
    """The best of each kind of move, the best other discards, and one other way to lay."""
    values = judge.worth(glance(knowledge, choices), knowledge.options.players)
    values = first_look(knowledge, choices, values)
    ranked = np.argsort(-values, kind="stable").tolist()
    kinds = {choices[index].kind: index for index in reversed(ranked)}
    kept, layings = set(kinds.values()), Counter[object]()
    for index in ranked:
        choice = choices[index]
        layings[parting := (choice.kind, choice.card, choice.hit)] += 1
        most = 2 if choice.card == choices[kinds[choice.kind]].card else 1
        near = values[index] > values.max() - _OUT_OF_SIGHT or len(kept) < 2
        if near and layings[parting] <= most and len(kept) < _CANDIDATES:
            kept.add(index)
    return [choices[index] for index in ranked if index in kept]


class Search:
    """Every candidate is played on in the first worlds, and those still in doubt in all."""

    def __init__(self, knowledge: SeatKnowledge, choices: list[Choice], seed: int) -> None:
        self.knowledge = knowledge
        self.size = budget.samples(_ALL_WORLDS, _LEAST_WORLDS)
        self.worlds = imagine(knowledge, self.size, np.random.default_rng(seed))
        solved = endings.solve(knowledge, choices, self.worlds)
        self.exact = solved is not None
        if solved is not None:
            self.results = dict(zip(choices, solved, strict=True))
            self.best = max(choices, key=self._worth)
            return
        first = self.worlds.part(0, budget.samples(_FIRST_WORLDS, _LEAST_WORLDS))
        self.results = dict(zip(choices, play_on(knowledge, choices, first), strict=True))
        self.best, *rivals = sorted(choices, key=self._worth, reverse=True)
        finalists = [self.best, *filter(self._may_be_best, rivals)][:_FINALISTS]
        if len(finalists) > 1:
            self._play_in_all(finalists)
            self.best = max(finalists, key=self._worth)

    def _worths(self, choice: Choice) -> Floats:
        return judge.worth(self.results[choice].T, self.knowledge.options.players)

    def _worth(self, choice: Choice) -> float:
        return float(self._worths(choice).mean())

    def _may_be_best(self, choice: Choice) -> bool:
        gaps = self._worths(self.best) - self._worths(choice)
        return bool(gaps.mean() < _STILL_IN * gaps.std() / len(gaps) ** 0.5)

    def _play_in_all(self, choices: list[Choice]) -> None:
        """They have all been played in the same number of worlds so far."""
        done = len(self.results[choices[0]])
        if done < self.size:
            more = play_on(self.knowledge, choices, self.worlds.part(done, self.size))
            for choice, results in zip(choices, more, strict=True):
                self.results[choice] = np.concatenate([self.results[choice], results])

    def include(self, choice: Choice) -> None:
        """Weigh a choice against the best in all the worlds. The best stays the best."""
        if choice == self.best:
            return
        if choice not in self.results:
            solved = endings.solve(self.knowledge, [choice], self.worlds) if self.exact else None
            self.results[choice] = np.zeros((0, 3), np.float32) if solved is None else solved[0]
        self._play_in_all([choice])
        self._play_in_all([self.best])

    def _estimate(self, choice: Choice) -> Estimate:
        own, best = self.results[choice], self.results[self.best]
        shared = best[: len(own)]
        values, best_values = own[:, 0] - own[:, 2], shared[:, 0] - shared[:, 2]
        # A choice that was dropped early shares the luck of the first worlds with the best.
        spread = np.cov(values, best_values)
        sharing = np.clip(spread[0, 1] / (spread[1, 1] + 1e-9), 0, 1)
        chances = np.maximum(own.mean(0) + sharing * (best.mean(0) - shared.mean(0)), 0)
        error = float((best_values - values).std()) / len(own) ** 0.5
        return Estimate(choice, chances / chances.sum(), error)

    def estimates(self) -> list[Estimate]:
        """The best, and then the others from the next best down."""
        players = self.knowledge.options.players
        rivals = [self._estimate(choice) for choice in self.results if choice != self.best]
        rivals.sort(key=lambda each: -float(judge.worth(each.chances, players)))
        return [self._estimate(self.best), *rivals]
