"""Check Konkan's reasons against the rules and the real cards, and count their forms.

python -m tools.strength.konkan_reasons [--hints N] [--seed S] [--show N]

Each hint is explained against every move weighed, as a review might have to.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from random import Random

from conquian_desktop.coach.advice import choose, weigh
from conquian_desktop.games.bots.bot import WeighedMove
from conquian_desktop.games.konkan.bot import player
from conquian_desktop.games.konkan.rules.game import GAME
from conquian_desktop.rules.game import State
from conquian_desktop.words import Phrase
from tools.strength.konkan_reasons.truths import checked, sentences
from tools.train.konkan import pick_round


def real_choices(seed: int) -> Iterator[tuple[State, list[WeighedMove]]]:
    """Those of an expert among hard players, at every kind of table."""
    rng = Random(f"reasons/{seed}")
    while True:
        state = pick_round(rng)
        while state.table.outcome is None:
            view, move = state.view(state.table.turn), GAME.chance(state, "")
            if move is None and view.seat == 0 and player.is_choice(view):
                yield state, (weighed := weigh(GAME.name, view))
                move = weighed[0].move
            state = GAME.apply(state, move or choose(GAME.name, view, "hard", seed))


def form_of(reason: Phrase) -> str:
    """The first sentence after the move."""
    return sentences(reason)[1].text


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.strength.konkan_reasons")
    parser.add_argument("--hints", type=int, default=500)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--show", type=int, default=0, help="how many hints to print")
    given, forms, reasons = parser.parse_args(), Counter(), 0
    for index, (state, (best, *rivals)) in zip(
        range(given.hints), real_choices(given.seed), strict=False
    ):
        hint = checked(state, best, *rivals)
        others = [checked(state, best, other) for other in rivals[1:]]
        forms[form_of(hint)] += 1
        reasons += 1 + len(others)
        if index < given.show:
            view = state.view(0)
            print(*view.hand, view.hand_sizes, f"\n    {hint}")
    for form, times in forms.most_common():
        print(f"{times / given.hints:6.1%} {form}")
    print(f"All {reasons} reasons are true.")


if __name__ == "__main__":
    main()
