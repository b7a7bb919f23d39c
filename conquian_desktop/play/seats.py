"""The people at the table."""

from collections.abc import Sequence

from conquian_desktop.bots.levels import LEVELS
from conquian_desktop.drafts.draft import Draft, Drafts
from conquian_desktop.drafts.picture import Cast
from conquian_desktop.play.stage import YOU, SeatFacts
from conquian_desktop.rules.cards import Cards
from conquian_desktop.storage.notes import Player
from conquian_desktop.words import Phrase

# The computer players are named after animals, so that nobody takes them for people.
USUAL_NAMES = (Phrase("You"), Phrase("Coyote"), Phrase("Falcon"), Phrase("Jaguar"))


def cast_of(players: Sequence[Player]) -> Cast:
    return Cast([player.name or USUAL_NAMES[seat] for seat, player in enumerate(players)])


def seat_facts(
    drafts: Drafts,
    draft: Draft,
    players: Sequence[Player],
    groups: tuple[Cards, ...],
    acting: int | None,
) -> tuple[SeatFacts, ...]:
    table = draft.view.table
    totals = table.standing.plus(table.outcome) if table.outcome else table.standing.totals
    return tuple(
        SeatFacts(
            name=name,
            level=None if seat == YOU else LEVELS[players[seat].level],
            progress=draft.progress(seat, groups),
            score=drafts.score(totals[seat]),
            deals=seat == table.dealer,
            acts=seat == acting,
        )
        for seat, name in enumerate(cast_of(players).names)
    )
