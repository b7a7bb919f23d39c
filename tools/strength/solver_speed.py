"""How many hands of fifteen Konkan's solver solves in a second of processor time.

python -m tools.strength.solver_speed
"""

import time
from random import Random

from conquian_desktop.games.konkan.rules.melds import PACK, real
from conquian_desktop.games.konkan.rules.solver import packings
from conquian_desktop.rules.cards import JOKER, Cards

HANDS = 5000


def rate(hands: list[Cards]) -> float:
    started = time.process_time()
    for hand in hands:
        packings(hand, 11, 2)
    return len(hands) / (time.process_time() - started)


def main() -> None:
    rng = Random(0)
    print(f"as dealt: {rate([tuple(rng.sample(PACK, 15)) for _ in range(HANDS)]):.0f}")
    for jokers in range(3):
        hands = [(*rng.sample(real(PACK), 15 - jokers), *[JOKER] * jokers) for _ in range(HANDS)]
        print(f"jokers {jokers}: {rate(hands):.0f}")


if __name__ == "__main__":
    main()
