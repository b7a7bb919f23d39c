"""Reading the values of a record, with a refusal that names whichever is mistyped."""

import json
from collections.abc import Collection, Iterable
from typing import Any

from conquian_desktop.rules.cards import FACES, Card, Cards
from conquian_desktop.rules.refusal import CommonReason, Refusal

Written = dict[str, Any]

_CODES = {card: card for card in FACES} | {f"10{card[1]}": card for card in FACES if card[0] == "T"}
_LONGEST_QUOTE = 40
_MORE_THAN_ANY_PACK = 256


def shortened(text: str) -> str:
    """Fit to stand in a sentence: short, on one line, and with nothing unprintable."""
    text = "".join(
        " " if c.isspace() else c if c.isprintable() else "?" for c in text[: _LONGEST_QUOTE + 1]
    )
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"


def quoted(value: object) -> str:
    """A value as the file has it, kept short."""
    if isinstance(value, list | dict) and value:
        return "[…]" if isinstance(value, list) else "{…}"
    return shortened(json.dumps(value, ensure_ascii=False))


def as_object(value: object, key: str) -> Written:
    if not isinstance(value, dict):
        raise Refusal(CommonReason.NOT_AN_OBJECT, key=key, value=quoted(value))
    return value


def item_as_object(value: object, key: str) -> Written:
    if not isinstance(value, dict):
        raise Refusal(CommonReason.NOT_OBJECTS, key=key, value=quoted(value))
    return value


def expect_keys(written: Written, needed: Collection[str], optional: Collection[str] = ()) -> None:
    for key in written:
        if key not in needed and key not in optional:
            raise Refusal(CommonReason.UNKNOWN_KEY, key=shortened(key))
    require_keys(written, needed)


def require_keys(written: Written, needed: Collection[str]) -> None:
    for key in needed:
        if key not in written:
            raise Refusal(CommonReason.MISSING_KEY, key=key)


def as_list(value: object, key: str) -> list[Any]:
    if not isinstance(value, list):
        raise Refusal(CommonReason.NOT_A_LIST, key=key, value=quoted(value))
    return value


def as_index(value: object, key: str, most: int) -> int:
    if type(value) is not int or not 0 <= value <= most:
        raise Refusal(CommonReason.NOT_A_NUMBER, key=key, most=most, value=quoted(value))
    return value


def as_flag(value: object, key: str) -> bool:
    if not isinstance(value, bool):
        raise Refusal(CommonReason.NOT_A_FLAG, key=key, value=quoted(value))
    return value


def as_cards(value: object, key: str) -> Cards:
    if not isinstance(value, str):
        raise Refusal(CommonReason.NOT_TEXT, key=key, value=quoted(value))
    cards, words = [], value.split(maxsplit=_MORE_THAN_ANY_PACK)
    if len(words) > _MORE_THAN_ANY_PACK:
        raise Refusal(CommonReason.TOO_MANY_CARDS, key=key)
    for word in words:
        # Outside ASCII, upper() turns some other letters into S.
        card = _CODES.get(word.upper()) if word.isascii() else None
        if card is None:
            raise Refusal(CommonReason.NOT_A_CARD, text=quoted(word))
        cards.append(card)
    return tuple(cards)


def item_as_cards(value: object, key: str) -> Cards:
    if not isinstance(value, str):
        raise Refusal(CommonReason.NOT_TEXTS, key=key, value=quoted(value))
    return as_cards(value, key)


def as_card(value: object, key: str) -> Card:
    cards = as_cards(value, key)
    if len(cards) != 1:
        raise Refusal(CommonReason.NOT_ONE_CARD, key=key)
    return cards[0]


def spaced(cards: Iterable[Card]) -> str:
    return " ".join(cards)
