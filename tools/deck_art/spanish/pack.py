"""The files that make up a Spanish deck, whatever its finish."""

from collections.abc import Callable

_NUMBERS = {"A": "1", "T": "10", "J": "10", "Q": "11", "K": "12"}


def pack(
    folder: str, name: str, face: Callable[[str, str, str], str], joker: str, back: str
) -> dict[str, str]:
    """`face` draws a card from its rank, its suit and the label of its index."""
    cards = [(rank, suit) for suit in "DHSC" for rank in "A23456789TJQK"]
    drawn = {
        f"{rank}{suit}.svg": face(rank, suit, _NUMBERS.get(rank, rank)) for rank, suit in cards
    }
    drawn |= {"X.svg": joker, "back.svg": back}
    # With all 52 cards in play, a sota marked 10 would pass for the ten.
    drawn |= {
        f"full-pack/{rank}{suit}.svg": face(rank, suit, rank)
        for rank, suit in cards
        if rank in "AJQK"
    }
    drawn["deck.toml"] = (
        f'version = 1\nname = "{name}"\nauthor = "The Conquian Desktop developers"\n'
        'licence = "MIT"\nsuits = "spanish"\n'
    )
    return {f"decks/{folder}/{file}": text for file, text in drawn.items()}


def count_of(rank: str) -> int:
    return 10 if rank == "T" else int(rank)
