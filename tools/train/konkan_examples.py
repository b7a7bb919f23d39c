"""What Konkan's networks learn from a round: the judge by TD(λ), and the reader from the hands."""

from typing import NamedTuple

import numpy as np

from conquian_desktop.games.konkan.bot.engine.choices import HAND, KONKAN
from conquian_desktop.games.konkan.bot.engine.endings import (
    ENDINGS,
    HAND_AT_ONCE,
    OUR_HAND,
    OUR_KONKAN,
    OUR_OUT,
    OUT_AT_ONCE,
    THEIR_HAND,
    THEIR_KONKAN,
    THEIR_OUT,
    add_ending,
)
from conquian_desktop.games.konkan.bot.engine.manners import chance_from
from conquian_desktop.games.konkan.bot.engine.masks import WILD, Pile, each, faces
from conquian_desktop.games.konkan.bot.engine.reading import clues, could_use
from conquian_desktop.games.konkan.bot.engine.sight import Board, Rules, sight_of

LAMBDA = 0.55
_AS_HELD = 12  # points: a partner's cards are only guessed


class Met(NamedTuple):
    """A choice that a learner made, or its hand while another seat played."""

    seat: int
    features: list[float]
    endings: list[float]  # that the judge expected of the best choice
    at_risk: int  # after the choice made
    best_at_risk: int
    follows: bool  # whether the choice was as good as the best, so that its sequel is telling
    waits: bool


class Examples(NamedTuple):
    """Two rings of examples, each overwritten from its start once it is full."""

    counts: np.ndarray  # of all that each has been given
    features: np.ndarray
    endings: np.ndarray
    clues: np.ndarray
    truths: np.ndarray  # 1 if the seat could use the card, and 2 more if it held one


def _real_ending(penalties: list[int], seat: int, winner: int, finish: int, rules: Rules):
    ending, losers, paid = [0.0] * ENDINGS, 0, 0
    is_ours = seat == winner or (rules.partners > 0 and seat % 2 == winner % 2)
    for other, penalty in enumerate(penalties):
        if other != winner and not (rules.partners and other % 2 == winner % 2):
            losers, paid = losers + 1, paid + penalty
    if finish == KONKAN:
        ending[OUR_KONKAN if is_ours else THEIR_KONKAN] = 1.0
    elif is_ours:
        add_ending(ending, OUR_HAND if finish == HAND else OUR_OUT, paid / losers, 1.0)
    else:
        add_ending(ending, THEIR_HAND if finish == HAND else THEIR_OUT, 1.0 * penalties[seat], 1.0)
    return ending


def _a_move_earlier(endings: list[float], at_risk: int) -> list[float]:
    """The same chances as seen from the seat's previous choice, when nothing was "at once"."""
    found = endings.copy()
    add_ending(found, THEIR_OUT, 1.0 * at_risk, endings[OUT_AT_ONCE])
    add_ending(found, THEIR_HAND, 1.0 * at_risk, endings[HAND_AT_ONCE])
    found[OUT_AT_ONCE] = found[HAND_AT_ONCE] = 0.0
    return found


def add_trail(
    examples: Examples,
    trail: list[Met],
    penalties: list[int],
    winner: int,
    finish: int,
    rules: Rules,
) -> None:
    """Each choice's target is partly the next choice's target, and partly what that expected."""
    for seat in range(len(penalties) if len(examples.features) else 0):
        target, is_last = _real_ending(penalties, seat, winner, finish, rules), True
        for met in trail[::-1]:
            if met.seat != seat:
                continue
            as_held = abs(penalties[seat] - met.at_risk) <= _AS_HELD
            if is_last and as_held and sum(target[:OUR_OUT]) > 0.5:
                target = [0.0] * ENDINGS
                target[HAND_AT_ONCE if finish == HAND else OUT_AT_ONCE] = 1.0
            row = examples.counts[0] % len(examples.features)
            examples.counts[0] += 1
            for column, feature in enumerate(met.features):
                examples.features[row, column] = feature
            for column, chance in enumerate(target):
                examples.endings[row, column] = chance
            if not met.waits:
                later, share = _a_move_earlier(target, met.at_risk), LAMBDA * met.follows
                target, is_last = _a_move_earlier(met.endings, met.best_at_risk), False
                for ending in range(ENDINGS):
                    target[ending] += share * (later[ending] - target[ending])


def add_reading(examples: Examples, board: Board, hands: list[Pile], seat: int, seed: int) -> None:
    """The truth about the next seat, for a few cards that `seat` holds and a few of any kind."""
    sight = sight_of(board, seat, hands[seat], True)
    following, held = hands[board.turn], each(faces(hands[seat]))
    for which in range(8):
        chance = chance_from(seed, 20 + which)
        card = held[int(chance * len(held))] if which % 2 else WILD >> int(chance * 53)
        row = examples.counts[1] % len(examples.clues)
        examples.counts[1] += 1
        for column, clue in enumerate(clues(sight, sight.others[0], card)):
            examples.clues[row, column] = clue
        uses = could_use(sight_of(board, board.turn, following, True), card)
        examples.truths[row] = uses + 2 * (faces(following) & card > 0)
