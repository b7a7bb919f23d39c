"""Telling whether two records are of one game, and which of them is further on."""

from hashlib import sha256

from conquian_desktop.rules.written import spaced
from conquian_desktop.storage.records import Record


def cards_id(record: Record, deal: int) -> str:
    """The same for a deal wherever it is played, and from whichever seat."""
    dealt = record.sitting.deals[deal].deal
    cards = [*sorted(map(spaced, map(sorted, dealt.hands))), spaced(dealt.stock)]
    return sha256("/".join(cards).encode()).hexdigest()[:16]


def game_id(record: Record) -> str:
    """The id of the record's last game in a history."""
    sitting = record.sitting
    return f"{sitting_id(record)}/{sitting.deals[0 if sitting.is_match else -1].standing.scored}"


def sitting_id(record: Record) -> str:
    """The same for every deal of a sitting, and for a game taken up from the history."""
    return record.notes.id.partition("/")[0]


def how_far(record: Record) -> tuple[int, int]:
    """Of two copies of one game, this is greater for the one further on."""
    sitting = record.sitting
    return sitting.deals[0].standing.scored + len(sitting.deals), len(sitting.moves)


def is_under_way(record: Record) -> bool:
    """Whether a person has moved in a game that isn't over."""
    sitting, people = record.sitting, record.notes.people
    deals = sitting.deals if sitting.is_match else sitting.deals[-1:]
    return not sitting.finished and any(m.seat in people for deal in deals for m in deal.moves)


def further_copy(one: Record, other: Record) -> Record:
    """The copy that is further on, or else `one`, with the help that either has had."""
    kept, dropped = (other, one) if how_far(other) > how_far(one) else (one, other)
    shift = dropped.sitting.deals[0].standing.scored - kept.sitting.deals[0].standing.scored
    kept.notes.helped |= {deal + shift for deal in dropped.notes.helped if deal + shift >= 0}
    return kept
